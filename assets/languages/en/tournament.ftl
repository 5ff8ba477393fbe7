tournament-tournaments-need-an-account = a tournament needs an account; come back with an SSH key, or with a browser that keeps cookies
tournament-tie-breaks = A win is 2 points. Of players who are level, the one with more wins against the others is ahead, and then the one with fewer losses. Anyone who has not played is last.
tournament-waiting-for-the-start = You are in. Your first game comes when the organiser starts it.
tournament-no-entrants = Nobody has joined yet.

## A rolling tournament lasts an evening, and a league lasts weeks. $format is rolling or league.
## $tournament is the name that its organiser gave it. $count is a number of $unit, which is minute, hour or day.

# The values of the row "Format".
tournament-format-rolling = Rolling
tournament-format-league = League
tournament-about-rolling = Whoever is free plays someone near in points. You can join late.
tournament-about-league = Everyone meets everyone once, live or by post, in any order.
# These four follow a tournament's name in a list.
tournament-phase-gathering = join now
tournament-phase-running = under way
tournament-phase-finishing = last games
tournament-phase-over = over
# $phase is one of the four labels above.
tournament-listing =
    { $format ->
        [league]
            { $count ->
                [one] league, { $count } player, { $phase }
               *[other] league, { $count } players, { $phase }
            }
       *[rolling]
            { $count ->
                [one] rolling, { $count } player, { $phase }
               *[other] rolling, { $count } players, { $phase }
            }
    }
tournament-size =
    { $format ->
        [league]
            { $count ->
                [one] A league with { $count } player.
               *[other] A league with { $count } players.
            }
       *[rolling]
            { $count ->
                [one] A tournament with { $count } player.
               *[other] A tournament with { $count } players.
            }
    }
tournament-join-or-watch = Join in, or watch.
tournament-see-standings = See the standings.
# These four stand in the corner of a tournament's screen.
tournament-clock-not-started = Not started
tournament-clock-gathering = Not started, { $count } joined
tournament-clock-time-left =
    { $unit ->
        [minute]
            { $count ->
                [one] { $count } minute left
               *[other] { $count } minutes left
            }
        [hour]
            { $count ->
                [one] { $count } hour left
               *[other] { $count } hours left
            }
       *[day]
            { $count ->
                [one] { $count } day left
               *[other] { $count } days left
            }
    }
tournament-clock-last-games = Last games
tournament-clock-over = Over
# $conditions is a list of labels, such as "Classic, rated, fast clock", which can stand after a colon. The time is how long the tournament runs.
tournament-terms =
    { $unit ->
        [minute]
            { $count ->
                [one] { $conditions }, for { $count } minute.
               *[other] { $conditions }, for { $count } minutes.
            }
        [hour]
            { $count ->
                [one] { $conditions }, for { $count } hour.
               *[other] { $conditions }, for { $count } hours.
            }
       *[day]
            { $count ->
                [one] { $conditions }, for { $count } day.
               *[other] { $conditions }, for { $count } days.
            }
    }
tournament-bots-may-join = Bots may join.
tournament-winner = { $name } has won { $tournament }.
tournament-winners = First place is shared by { $names }.
tournament-played-out = Everyone has met. It stays open until its time is up, or until { $organiser } ends it.
tournament-join-at = Join at { $address }
tournament-bot-entrant = { $name } (bot)
# These three follow a player's name in the standings.
tournament-player-ready = ready
tournament-player-playing = playing
# The player has left the tournament.
tournament-player-left = left
# $opponents is a list of names.
tournament-yet-to-play = { $name } has yet to play { $opponents }.
tournament-yet-to-play-and-more = { $name } has yet to play { $opponents } and { $count } more.
tournament-headline-not-started = { $tournament }: not started.
tournament-headline-time-left =
    { $unit ->
        [minute]
            { $count ->
                [one] { $tournament }: { $count } minute left.
               *[other] { $tournament }: { $count } minutes left.
            }
        [hour]
            { $count ->
                [one] { $tournament }: { $count } hour left.
               *[other] { $tournament }: { $count } hours left.
            }
       *[day]
            { $count ->
                [one] { $tournament }: { $count } day left.
               *[other] { $tournament }: { $count } days left.
            }
    }
tournament-headline-last-games = { $tournament }: last games.
tournament-headline-over = { $tournament }: over.
# "Its" is the tournament's.
tournament-organiser = Its organiser is { $name }.

## The standings. Headings must be short.

# A rank, such as first.
tournament-heading-place = Place
tournament-heading-name = Name
tournament-heading-points = Points
tournament-heading-wins = Wins
tournament-heading-losses = Losses
tournament-help = Join, and choose Play whenever you are ready for a game. A win is 2 points. Of players who are level, the one with more wins against the others is ahead, and then the one with fewer losses. Choose a player to watch them or, in a league, to play them by post.
tournament-standings = Standings
# A rank, as it is read out.
tournament-place = place { $place }
# Numbers of games.
tournament-won-and-lost = { $wins } won, { $losses } lost
tournament-points = { $points } points

## The buttons of a tournament's screen, which must be short, and its choices.

tournament-button-join = join
tournament-button-play = play
# The reader's turn in a game by post.
tournament-button-play-part = play your part
tournament-button-choices = choices
tournament-button-results = results
tournament-watch-player = Watch { $name }
tournament-play-player-by-post = Play { $name } by post
tournament-remove-player = Remove { $name }
tournament-confirm-remove = Remove
# "They" is the one player who would be removed.
tournament-remove-warning = They leave the standings for good, but finish any game that has begun.
tournament-start = Start the tournament
tournament-join = Join
tournament-play-now = Play a game now
tournament-play-part = Play your part by post
tournament-play-by-post = Play a game by post
tournament-watch-top-game = Watch the top game
tournament-see-results = Results
tournament-share-link = Share the link
tournament-take-a-break = Take a break
tournament-leave = Leave the tournament
tournament-confirm-leave = Leave
tournament-leave-warning = You get no more games in it. Your points stand, and you can join again.
# "It" is the tournament.
tournament-end = End it now
tournament-confirm-end = End it
tournament-end-warning = No more games will begin. Those under way still count, and then the standings are final.

## The form that plans a tournament. "It" is the tournament.

tournament-plan-help = Plan a tournament, and choose Make it. You then get a link for people to join by. As its organiser you start it, and you can remove a player or void a result.
tournament-plan-title = New tournament
tournament-plan-name = Name
tournament-plan-format = Format
# How long it runs.
tournament-plan-length = Length
tournament-plan-rules = Rules
tournament-plan-clock = Clock
tournament-plan-rated = Rated
tournament-plan-bots = Bots may join
tournament-plan-create = Make it
tournament-plan-yes = Yes
tournament-plan-no = No
# Here "it" is the name.
tournament-plan-about-name = It is in the link that people join by.
tournament-plan-about-length = The time runs from when you start it.
tournament-plan-about-rated = Whether its games change the players' ratings.
tournament-plan-about-bots = A bot is a program that someone has written to play.
tournament-plan-about-create = People can then join, and you start it when they are ready.

## What has been done

tournament-made = The tournament { $tournament } is made. Start it when people have joined.
tournament-joined = You are in { $tournament }.
tournament-left = You have left { $tournament }. Your points stand, and you can join again.
tournament-left-and-resigned = You have left { $tournament }, and resigned any game in it. Your results stand.
tournament-started = The tournament { $tournament } has started.
tournament-ended = No more games begin in { $tournament }. Those under way still count.
tournament-entrant-removed = You have removed { $name } from { $tournament }. Any game that they have begun is played to its end.
tournament-void-set =
    { $is_void ->
        [yes] Result { $number } is void.
       *[no] Result { $number } counts again.
    }
# A column's heading, at most 8 columns.
tournament-heading-won-lost = Won-lost
