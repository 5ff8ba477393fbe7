## Why a server does not do what was asked. $name is a player, and $rules is the name of a set of rules.
## A message that begins in lower case is shown with a capital and a full stop.

refusal-visit-finished = the visit is over
refusal-visit-disconnected = the connection has closed
refusal-visit-replaced = you have come in from somewhere else, and the game goes on there
refusal-visit-idle = nothing was typed for a long time, so the visit is over; your games are kept
refusal-visit-flooding = that is more input than anyone can type, so the visit is over; your games are kept
refusal-visit-stopping = the server is stopping; your games are kept, and no clock runs until you are back
refusal-visit-banned = this account is banned from this server
refusal-visit-key-removed = the key that you came with has been removed
refusal-visit-deleted = your account is deleted
refusal-too-many-requests = that is too many requests; wait a few seconds
# "That" is a line of chat.
refusal-chat-too-fast = that was too fast, and was not sent; wait a few seconds
refusal-listener-has-left = that was not sent, as { $name } has left
# $cause is the database's own message, in English.
refusal-not-stored = that could not be stored, so it was not done; try again: { $cause }

## Games

# A seat is a place as one of the two players.
refusal-no-seat = you have no seat
refusal-no-seat-at-this-game = you have no seat at this game
refusal-no-seat-at-that-game = you have no seat at that game
refusal-game-over = that game is over
refusal-no-unfinished-game = you have no unfinished game
refusal-cannot-claim-win = a win can be claimed only while the other player stays away
refusal-cannot-call-off = that game can no longer be called off
refusal-nobody-to-watch = nobody called "{ $name }" is in a public game
refusal-too-many-spectators = that game has all the spectators that it has room for
refusal-too-many-open-games = { $name } has { $count } games open already
refusal-player-has-gone = that player has gone
refusal-hunt-not-kept = that hunt is no longer kept
refusal-fleet-already-set = someone else has set this very fleet, and would get its results; hide another
refusal-logbook-full =
    { $count ->
        [one] your logbook is full at { $count } game; delete some
       *[other] your logbook is full at { $count } games; delete some
    }

## Challenges, which ask one person for a live game, and games by post

refusal-that-is-you = that is you; choose someone else
refusal-too-many-challenges = { $name } has other challenges to answer first
refusal-not-taking-challenges = { $name } is not taking challenges from you
refusal-challenge-withdrawn = that challenge has been withdrawn or changed
refusal-no-offer = there is no offer between you and { $name }
refusal-too-many-blocked = you can block { $count } people; unblock someone first
refusal-guest-by-post = { $name } is a guest, and a game by post needs an account
refusal-bot-by-post = { $name } is a bot, and plays only live games
refusal-offer-gone = that game has just been taken up by someone else, or taken back
refusal-no-offer-in-queue = no game of yours is waiting in the queue by post
refusal-bot-plays-only = the bot { $name } plays only { $rules }
# The presets are the built-in sets of rules.
refusal-bot-needs-preset = the bot { $name } plays only the presets
refusal-bot-needs-unrated = the bot { $name } plays only unrated games
refusal-bot-needs-clock = the bot { $name } plays only with a clock

## Rated games

refusal-rated-without-clock = a game with no clock cannot be rated
refusal-rated-with-guest = { $name } is a guest, and rated games need an account; come back with an SSH key or a browser that keeps cookies, or meet in a room
refusal-rated-with-bot = games against a bot are not rated
refusal-rated-with-own-rules = games under a player's own rules are not rated
refusal-no-rated-games = this server has no rated games
# $presets is a list of sets of rules, as --rules takes them.
refusal-rates-only = this server rates only { $presets }

## Rooms. $fate is one of the first four, a whole sentence without its full stop.

refusal-invitation-host-has-left = that invitation has ended, as its host has left this server
refusal-invitation-taken-up = the invitation from { $host } has been taken up, and that game is over
refusal-invitation-cancelled = the invitation from { $host } has been cancelled
refusal-invitation-lapsed = the invitation from { $host } has lapsed, as it lasts for a day
refusal-link-used-up = { $fate }. Ask for a new link, or send one of your own
refusal-own-invitation-in-the-way = { $fate }. To use this room yourself, first cancel your own invitation
refusal-room-name-length = a room's name has 1 to { $count } characters
refusal-room-in-use = the invitation from { $host } has been taken up by { $friend }, and their game is under way. If one of them is you, come in with that account
refusal-no-invitation = you have no invitation that is still open

## Tournaments. $tournament is the name that its organiser gave it. To void a result is to strike it from the standings.

refusal-tournament-needs-preset = a tournament is played under one of the presets
refusal-tournament-needs-clock = a tournament needs a clock, so that each game comes to an end
refusal-tournament-name-taken = there is a tournament called { $tournament } already
refusal-too-many-own-tournaments = you have { $count } tournaments already; end one of them first
refusal-too-many-tournaments = this server has no room for another tournament until one is over
refusal-not-organiser = only the organiser of { $tournament } can do that
refusal-tournament-started-already = the tournament { $tournament } has started already
refusal-closed-to-bots = the tournament { $tournament } is not open to bots
refusal-tournament-full = the tournament { $tournament } is full, with { $count } players
refusal-no-such-entrant = there is no { $name } in { $tournament }
refusal-cannot-remove-rival = you cannot remove a player who has beaten you, or is playing you
refusal-cannot-void-own-loss = you cannot void a game that you lost
refusal-cannot-void-rivals-win = you cannot void a win of a player who has beaten you
refusal-pair-has-played-again = those two have played again, and a pair has one result; void the new one first
refusal-pair-is-playing-again = those two are playing again, and a pair has one result
refusal-tournament-time-up = the time is up in { $tournament }
refusal-tournament-over = the tournament { $tournament } is over
refusal-standings-final = the tournament { $tournament } is over, and its standings are final
refusal-removed-from-tournament = the organiser has removed you from { $tournament }
refusal-not-in-tournament = you are not in { $tournament }; join it first
refusal-played-everyone = you have played everyone in { $tournament }
refusal-post-needs-league = only a league has games by post
refusal-league-not-started = the league { $tournament } has not started yet
refusal-no-post-game-against = you have no game by post left to play against "{ $name }"
refusal-nobody-left-by-post = you have nobody left to offer a game by post to
refusal-no-such-tournament = no tournament is called "{ $tournament }"
refusal-no-such-player-or-tournament = no player and no tournament is called "{ $name }"
# "results" is a command for ssh HOST, and is not translated.
refusal-no-such-result = this tournament has no result numbered { $number }; the results command lists the numbers

## A server with no room for another connection

refusal-address-is-full = there are too many connections from your address; close one, and come back
refusal-server-is-full = this server is full; please try again in a few minutes
