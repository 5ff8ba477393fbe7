# A replay, and the coach's review of a game. $you says whether the player called $name is the reader.

# $aim is such as "Bomb E5". It cannot be inflected, so it may go after a colon.
review-best-aim = { $aim } was the best aim.
review-better-aim = { $aim } was a better aim than { $at }.
# The chance that the shot just told of would hit, such as "35%".
review-best-shot = Its chance was { $chance }: the best shot.
review-as-good-as-the-best = Its chance was { $chance }: as good as the best.
# $best is a cell.
review-worse-than-the-best = Its chance was { $chance }; the best was { $best } at { $best_chance }.
# A fault is shown after a colon, or as a sentence of its own. Every argument is a cell, and $at is the one fired at.
review-fault-no-room = no ship that is left can fit at { $at }
review-fault-left-unfinished = { $at } is not next to the hit at { $hit }, so it leaves that ship unfinished
review-fault-off-the-line = the hits at { $behind } and { $hit } are in a line, and { $at } is off it
review-fault-wrong-direction = after the hit at { $hit }, { $best } is likelier than { $at }
review-fault-less-room = there is more room for a ship at { $best } than at { $at }
# $fault is one of the faults above.
review-lucky-mistake = A lucky hit: { $fault }.
review-big-mistake = Big mistake: { $fault }.
review-mistake = Mistake: { $fault }.
# $likelier and $best are cells.
review-plan-hunt = { $likelier } was likelier, but { $best } also helps to find the smallest ship.
review-plan-ending = { $likelier } was likelier, but { $best } ends the game sooner.
review-plan-salvo = { $likelier } was likelier, but { $best } keeps the shots apart.
review-plan-totals = { $likelier } was likelier, but { $best } tells you more.
# "Shot choice" is the coach's score for how well the shots were chosen. $verdict is one of the five below.
review-shot-choice = shot choice { $score } of 100 ({ $verdict })
review-verdict-excellent = excellent
review-verdict-good = good
review-verdict-fair = fair
review-verdict-weak = weak
review-verdict-wild = wild
review-lucky-hit = A lucky hit.
review-good-luck =
    luck saved about { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }
review-bad-luck =
    bad luck cost about { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }
review-no-luck = neither lucky nor unlucky
review-no-mistakes = no mistakes
review-small-mistakes =
    { $mistakes ->
        [one] { $mistakes } small mistake
       *[other] { $mistakes } small mistakes
    }
review-big-mistakes =
    { $mistakes ->
        [one] { $mistakes } big mistake
       *[other] { $mistakes } big mistakes
    }
review-mixed-mistakes = { $mistakes } mistakes, { $big_ones } of them big
# $shot is a whole sentence, one of review-deciding-*.
review-lead-changed = The lead changed for good on turn { $turn }: { $shot }
review-game-swung = The game swung on turn { $turn }: { $shot }
review-close-game =
    { $you ->
        [yes] No one shot decided this close game: You drew ahead from turn { $turn } on.
       *[no] No one shot decided this close game: { $name } drew ahead from turn { $turn } on.
    }
review-led-from-the-start =
    { $you ->
        [yes] The game was one-sided: You led from the start.
       *[no] The game was one-sided: { $name } led from the start.
    }
review-led-from-a-turn =
    { $you ->
        [yes] The game was one-sided: You led from turn { $turn } on.
       *[no] The game was one-sided: { $name } led from turn { $turn } on.
    }
review-deciding-useful-miss =
    { $you ->
        [yes] You learned where the ships lay from a miss at { $at }.
       *[no] { $name } learned where the ships lay from a miss at { $at }.
    }
review-deciding-miss =
    { $you ->
        [yes] You missed at { $at }.
       *[no] { $name } missed at { $at }.
    }
review-deciding-sonar =
    { $you ->
        [yes] You used a sonar at { $at }.
       *[no] { $name } used a sonar at { $at }.
    }
review-deciding-sinking =
    { $you ->
        [yes] You sank a ship at { $at }.
       *[no] { $name } sank a ship at { $at }.
    }
review-deciding-shot =
    { $you ->
        [yes] You fired at { $at }.
       *[no] { $name } fired at { $at }.
    }
review-deciding-hit =
    { $you ->
        [yes] You hit at { $at }.
       *[no] { $name } hit at { $at }.
    }
# $before and $after are percentages.
review-swing =
    { $you ->
        [yes] Your chance of winning went from { $before } to { $after }.
       *[no] { $name }'s chance of winning went from { $before } to { $after }.
    }
review-help = Step through the game. A ? marks a mistake, and ?? a bad one. A number on the water is the chance, out of 100, that a ship was there. Shot choice says how good your shots were, whether or not they hit: 100 is perfect.
review-turn-of = Turn { $turn } of { $last }
review-shots-and-hits =
    { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }, { $hits ->
        [one] { $hits } hit
       *[other] { $hits } hits
    }
# The title of a graph.
review-win-chance-title =
    { $you ->
        [yes] Your chance of winning
       *[no] { $name }'s chance of winning
    }
review-win-chance =
    { $you ->
        [yes] Your chance of winning: { $chance }
       *[no] { $name }'s chance of winning: { $chance }
    }
# The same, in about 12 columns.
review-win-chance-short = Win: { $chance }
review-progress = Reviewing: { $percent }% done.
# "Here" is at this point in the game.
review-fired-here =
    { $you ->
        [yes] You fired at { $at } here.
       *[no] { $name } fired at { $at } here.
    }
# $grade is a whole sentence, such as review-best-shot.
review-cell-and-grade = { $at }: { $grade }
review-give-a-turn = give the number of a turn, from 0 to { $last }
# A noun, as is the next.
review-replay-title = Replay
review-title = Review
review-too-large = This game is too large for the server to review.
review-fleets-in-place = The fleets are in place.
review-find-a-better-shot = There was a better shot. Can you find it?
review-ships-stay-hidden = The game is not finished, so the hidden ships stay hidden.
review-button-worst-mistake = worst mistake
# Shows the moves of the game.
review-button-moves = moves
# Goes one shot on or back.
review-button-step = step
review-button-summary = summary
review-button-try-it = try it
review-button-tell-me = tell me
review-button-next-mistake = next mistake
review-button-try-again = try again
# Goes to the next mistake.
review-button-mistake = mistake
review-button-odds = odds
review-button-pause = pause
# Starts the replay, as one plays a film.
review-button-play = play
# Goes to a turn by its number.
review-button-jump = jump
review-no-real-mistake = the review found no real mistake
