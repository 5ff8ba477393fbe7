server-needs-a-key = rated games need an account; come back with an SSH key or a browser that keeps cookies, or meet in a room
server-no-leaders = Nobody is on this board yet.
server-recovery-code-use = Keep this code somewhere safe. It lets you back into your account from any browser, or with ssh HOST link CODE.
server-deleting-an-account = Your name, keys, ratings, games and settings leave this server for good.
server-no-results = No game has been won yet.

## The conditions of a game. The first few are labels in a list, as in "Classic, rated, fast clock".

# The game changes its players' ratings.
server-label-rated = rated
server-label-fast-clock = fast clock
server-label-slow-clock = slow clock
server-label-no-clock = no clock
server-label-in-tournament = in { $tournament }
# A tournament's organiser has struck the result from the standings.
server-label-void = void
# "It" is a game.
server-game-is-rated = It is rated.
server-game-is-not-rated = It is not rated.
server-own-rules = These are a player's own rules.
server-clock-is-fast = The clock is fast: 30 seconds a turn.
server-clock-is-normal = The clock is the normal one.
server-clock-is-slow = The clock is slow: 5 minutes a turn.
server-clock-is-none = There is no clock.
# The values of the row "Clock".
server-clock-fast = Fast
server-clock-normal = Normal
server-clock-slow = Slow
server-clock-none = None

## Looking for a game. $rules is the name of a set of rules, such as Classic.
## $conditions is a list of labels, such as "Classic, rated, fast clock", which can stand after a colon.

server-waiting-for-anyone = Waiting for an opponent in a rated game of { $rules }.
server-waiting-in-tournament = Waiting for your next opponent in { $tournament }.
server-waiting-for-person = Waiting for { $name } to accept a game of { $conditions }.
# A challenge here asks one person for a live game.
server-challenge-from = Challenge from { $name }: { $conditions }

## How $name did against a fleet that the reader hid, under the rules called $rules.
## $count is a number of $unit, which is shot or turn. $par is the number to beat.

server-hunter-sank =
    { $unit ->
        [turn]
            { $count ->
                [one] { $name } sank your { $rules } fleet in { $count } turn.
               *[other] { $name } sank your { $rules } fleet in { $count } turns.
            }
       *[shot]
            { $count ->
                [one] { $name } sank your { $rules } fleet in { $count } shot.
               *[other] { $name } sank your { $rules } fleet in { $count } shots.
            }
    }
server-hunter-sank-with-par =
    { $unit ->
        [turn]
            { $count ->
                [one] { $name } sank your { $rules } fleet in { $count } turn (par { $par }).
               *[other] { $name } sank your { $rules } fleet in { $count } turns (par { $par }).
            }
       *[shot]
            { $count ->
                [one] { $name } sank your { $rules } fleet in { $count } shot (par { $par }).
               *[other] { $name } sank your { $rules } fleet in { $count } shots (par { $par }).
            }
    }
server-hunter-gave-up =
    { $unit ->
        [turn]
            { $count ->
                [one] { $name } gave up on your { $rules } fleet after { $count } turn.
               *[other] { $name } gave up on your { $rules } fleet after { $count } turns.
            }
       *[shot]
            { $count ->
                [one] { $name } gave up on your { $rules } fleet after { $count } shot.
               *[other] { $name } gave up on your { $rules } fleet after { $count } shots.
            }
    }
server-hunter-gave-up-with-par =
    { $unit ->
        [turn]
            { $count ->
                [one] { $name } gave up on your { $rules } fleet after { $count } turn (par { $par }).
               *[other] { $name } gave up on your { $rules } fleet after { $count } turns (par { $par }).
            }
       *[shot]
            { $count ->
                [one] { $name } gave up on your { $rules } fleet after { $count } shot (par { $par }).
               *[other] { $name } gave up on your { $rules } fleet after { $count } shots (par { $par }).
            }
    }

## Who is here

# These three stand beside "Play people" in the menu, in about 12 columns. The reader is waiting for an opponent.
server-state-waiting = waiting
server-state-news = news
# $count other people are on the server.
server-state-others-here = { $count } here
server-nobody-else-here = Nobody else is here just now.
server-here-now = Here now: { $names }.
server-here-now-and-more = Here now: { $names } and { $count } more.
# These four follow a person's name in a list. This one is waiting for a game under these rules.
server-activity-wants = wants { $rules }
server-activity-bot = bot
server-activity-playing = playing
server-activity-bot-playing = bot, playing
# The two players of a game, in a list.
server-versus = { $one } v { $two }

## Said as a game begins. $name is the opponent, and $rating is theirs. In a game by post, each plays when they like, over days.

server-rated-pairing =
    { $by_post ->
        [yes] A rated game by post against { $name } ({ $rating }).
       *[no] A rated game against { $name } ({ $rating }).
    }
server-rated-pairing-in-tournament =
    { $by_post ->
        [yes] A rated game by post against { $name } ({ $rating }), in { $tournament }.
       *[no] A rated game against { $name } ({ $rating }), in { $tournament }.
    }
server-unrated-pairing =
    { $by_post ->
        [yes] An unrated game by post against { $name }.
       *[no] An unrated game against { $name }.
    }
server-unrated-pairing-in-tournament =
    { $by_post ->
        [yes] An unrated game by post against { $name }, in { $tournament }.
       *[no] An unrated game against { $name }, in { $tournament }.
    }
# "It" is the game.
server-placing-accepts-own-rules = It has a player's own rules, and placing your fleet accepts them.
server-pairing-with-anyone = A rated game by post, for whoever comes next.
server-pairing-by-your-invitation = An unrated game against { $name }, who has opened your invitation.
server-pairing-by-their-invitation = An unrated game against { $name }, who has invited you.

## Clocks and ratings

# As in "Bo 1338 (-162)".
server-new-rating =
    { $you ->
        [yes] You { $rating } ({ $change })
       *[no] { $name } { $rating } ({ $change })
    }
# $one and $two are each a server-new-rating.
server-new-ratings = Ratings: { $one }, { $two }.
# $time is what is left on the clock, such as 1:29.
server-time-left =
    { $you ->
        [yes] Your time { $time }
       *[no] { $name }'s time { $time }
    }
# The same for a narrow window, with at most 6 columns before the time. The other is the opponent's.
server-time-left-short =
    { $you ->
        [yes] Yours { $time }
       *[no] Theirs { $time }
    }

## Leaderboards

server-todays-fleet = Today's fleet
# The title of an earlier day's leaderboard. $weekday is 1 for Monday, and $month is 1 for January.
server-fleet-of-date =
    The fleet of { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    } { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }
# Follows a rating, in 10 columns.
server-games-played =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
server-daily-score =
    { $count ->
        [one] { $count } shot, par { $par }
       *[other] { $count } shots, par { $par }
    }
server-provisional-note = A rating with ? is not yet sure: it needs more games, or recent ones.

## Ways back

# The code follows on the next line.
server-recovery-code-is = Your recovery code is:
# "resume" is a command for ssh HOST, and is not translated.
server-way-back = If your connection drops, the command resume { $code } brings you back.

## Stand-ins for a name

# Someone who has deleted their account.
server-former-player = Former player
# Whoever will take up a game that was left by post.
server-next-player = Next player

## Notices. $name is another player.
## A message that begins in lower case is shown with a capital and a full stop.

server-challenged-is-unknown = your challenge waits, as { $name } has not come to this server before; check the spelling
server-challenged-is-away = your challenge waits, as { $name } is not here yet
server-challenged-is-playing = your challenge waits, as { $name } is in a game
# The game was left by post, for whoever comes next.
server-offer-left-already = you have left a game under these rules already
