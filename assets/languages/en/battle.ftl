## The screen of a battle. Where a message has $you, it is "yes" if the player is the reader, and otherwise $name is
## that player's name. $gender is that of the $weapon in the message.

battle-help = Take turns firing. The first to sink every enemy ship wins. A shot fired early waits for your turn. The game is saved at every shot.
# The same, with a sentence for a touch screen.
battle-help-with-finger = Take turns firing. The first to sink every enemy ship wins. A shot fired early waits for your turn. The game is saved at every shot. With a finger, tap once to aim and again to fire.
battle-hunt-help = Find and sink the hidden fleet in as few shots as you can. Nobody fires back. Par is what the best computer player needs. You can fire again before a shot has landed.
# The same, with a sentence for a touch screen.
battle-hunt-help-with-finger = Find and sink the hidden fleet in as few shots as you can. Nobody fires back. Par is what the best computer player needs. You can fire again before a shot has landed. With a finger, tap once to aim and again to fire.
# "By post" is as in correspondence chess. "Play people" is an item of the menu.
battle-post-help = By post, one of you hunts the other's whole fleet first. The other then plays an ordinary battle against those shots. You can leave at any time, and come back under Play people before your days are up.

## The status, beside the title. A message whose id ends in -short takes the place of the longer one in a narrow
## window, and has about 12 columns.

battle-turn = Turn { $number }
# It is this player's turn.
battle-shot-of =
    { $you ->
        [yes] Your shot
       *[no] { $name }'s shot
    }
# The weapon that is being aimed.
battle-weapon-of =
    { $you ->
        [yes] Your { $weapon }
       *[no] { $name }'s { $weapon }
    }
# How many cells of the salvo are marked.
battle-salvo-of =
    { $you ->
        [yes] Your salvo { $marks }/{ $shots }
       *[no] { $name }'s salvo { $marks }/{ $shots }
    }
battle-salvo-short = Salvo { $marks }/{ $shots }
battle-firing-short = Firing
battle-next-player = { $name } is next
battle-turn-over-short = Turn over
# $name is the computer, such as Captain.
battle-computer-aims = { $name } is aiming
battle-computer-places = { $name } is placing its fleet
battle-waiting-short = Waiting

## Guidance under the boards.

# $best is such as "E5 (21%)" or "Bomb E5".
battle-best-move = Best: { $best }
# $aimed is such as "Bomb E5", and $effect is one of weapons-effect-*.
battle-weapon-guidance = { $aimed }: { $effect }.
battle-salvo-ready = The salvo is ready.
battle-mark-more =
    { $cells ->
        [one] Mark { $cells } more cell.
       *[other] Mark { $cells } more cells.
    }
battle-time-running-out = Your time is running out: { $time }.

## How to do what the first mission's lesson asks. $confirm and $rotate are names of keys. Place and Rotate are the
## buttons placement-button-place and placement-button-rotate.

battle-lesson-place-by-touch = Drag the ship there, or tap a cell and then Place.
battle-lesson-place-by-keys = The arrow keys move the ship, and { $confirm } puts it down.
# "It" is the ship.
battle-lesson-rotate-by-touch = Tap Rotate to turn it, and drag it into place.
battle-lesson-rotate-by-keys = Press { $rotate } to rotate it, and { $confirm } to put it down.
battle-lesson-fire-by-touch = Tap a cell to aim, and tap it again to fire.
battle-lesson-fire-by-keys = Aim at enemy waters with the arrow keys, and press { $confirm }.

## A word or two in the title, for what sets this game apart.

battle-remark-practice = practice
# The command that comes back to this game, as in ssh HOST resume CODE. It is never translated.
battle-remark-resume = resume { $code }
battle-remark-by-post = by post
battle-remark-rated = rated
# The player has looked at the odds.
battle-remark-assisted = assisted

## Buttons. A terminal shows them in a row, so each must be short.

# Opens the chat.
battle-button-talk = talk
# Leave, or claim the win from a player who has gone.
battle-button-leave-or-claim = leave or claim
battle-button-mute-chat = mute chat
battle-button-unmute-chat = unmute chat
battle-button-mute = mute
battle-button-unmute = unmute
# Goes back to a tournament's table.
battle-button-standings = standings
battle-button-lobby = lobby
battle-button-fire = fire
# Marks a cell for a salvo.
battle-button-mark = mark
battle-button-unmark = unmark
# Takes the last mark back.
battle-button-undo = undo
battle-button-type-a-cell = type a cell
# Short for "type a cell".
battle-button-type = type
# Takes up a weapon.
battle-button-weapon = weapon
# Uses the weapon.
battle-button-use = use
# Turns a torpedo to run another way.
battle-button-turn = turn
battle-button-next-weapon = next weapon
# Puts the weapon away unused.
battle-button-put-away = put away
# Skips the animation.
battle-button-skip = skip
# Passes the keyboard to the other player.
battle-button-hide-my-fleet-and-pass = hide my fleet and pass
# Puts a note on a cell.
battle-button-note = note
# Shows where the ships are likeliest to be.
battle-button-odds = odds
# Shows all the shots so far.
battle-button-log = log
battle-button-resign = resign
# Takes back a shot that waits for its turn.
battle-button-take-back = take back

## Questions, each with its two answers.

battle-odds-question = This shows where the ships are likeliest to be. The game will then be marked as assisted, and will not count for your record.
battle-odds-declined = Play unaided
battle-odds-accepted = Show the odds
battle-resign-hunt-question = The fleet is shown, and this try is over.
battle-resign-question = It counts as a loss.
battle-resign-declined = Play on
battle-resign-accepted = Resign

## Notices and refusals. A capital and a full stop are added where they are missing.

battle-other-game-kept = Your other game is kept.
battle-chat-muted = chat from { $name } is muted
battle-chat-unmuted = chat from { $name } is no longer muted
battle-chat-not-sent = there is no connection, so "{ $text }" was not sent
battle-too-late-to-call-off = this game can no longer be called off
battle-no-win-to-claim = there is no win to claim in this game
battle-closed-with-result = the game is closed, and its result stands
battle-closed-as-abandoned = the game is closed as abandoned, and counts for nobody
battle-cannot-abandon = only a network game whose other player is away can be abandoned
# Two people who share a keyboard cannot resign.
battle-cannot-resign = there is no battle to resign, or it is one at this keyboard
battle-opponent-uses-odds = the odds are being used by { $name }
battle-opponent-is-back = there is no win to claim, as { $name } is back
# The player has put a note on $count cells.
battle-noted = noted { $cells }
battle-no-notes = notes are only for rules that do not tell you which shots hit
battle-needs-no-note = { $at } needs no note, as you know what is there
# The player asked for the daily of a day to come. The dates are such as 2027-01-31.
battle-daily-not-yet = the fleet of { $date } has not sailed yet; today is { $today }
battle-cell-twice = { $at } is given twice
battle-cell-already-waiting = { $at } is already waiting to be fired at
battle-no-weapon-left = you have no weapon left
# What the player typed in place of a cell, in the same quotes as the other messages use.
battle-typed-text = "{ $text }"
battle-shot-after-the-end = the game is over, so nothing was fired
battle-too-many-waiting = too many shots are waiting already
# $reason is another refusal.
battle-waiting-shot-dropped = a waiting shot was dropped: { $reason }
# $target is some cells, or battle-typed-text.
battle-nothing-fired-at = nothing was fired at { $target }: { $reason }
battle-unfired-as-turn-passed = the turn has passed, so nothing was fired at { $cells }
battle-unfired-as-turn-over = your turn is over, so nothing was fired at { $cells }
battle-unfired-as-game-over = the game is over, so nothing was fired at { $cells }

## The chat.

# $player is a name, or common-you.
battle-chat-line = { $player }: { $text }

## Two people share a keyboard or a screen, and change places between turns. $confirm is the name of a key, and Ready
## is the button below.

battle-handover-title = Change places
battle-handover-help = Only the player who is named should look at the screen now.
battle-pass-the-screen = Pass the screen to { $name }.
battle-pass-the-keyboard = Pass the keyboard to { $name }.
battle-look-away = { $name }, look away.
battle-tap-to-place = { $name }, tap Ready to place your fleet.
battle-press-to-place = { $name }, press { $confirm } to place your fleet.
battle-tap-to-take-turn = { $name }, tap Ready to take your turn.
battle-press-to-take-turn = { $name }, press { $confirm } to take your turn.
battle-button-ready = ready

## Hosting a game for a friend on another machine, or joining one. The friend runs a command that is shown as a line.

battle-connecting-help = One player hosts, and the other joins with the line from the host's screen.
battle-joining-title = Joining
battle-hosting-title = Hosting: { $rules }
# Each line has another of this machine's addresses.
battle-friend-runs-one-of = Have them run the first of these that reaches you:
battle-friend-runs = Have them run:
# "Play a friend" and "Join" are items of the menu.
battle-friend-types = Or type the address and code under Play a friend, Join.
battle-button-choose-a-line = choose a line
battle-button-stop-hosting = stop hosting
