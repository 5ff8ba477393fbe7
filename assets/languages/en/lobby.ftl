## A server's lobby. A row has a label and a value, which share about 36 columns, and a description.
## A challenge asks one person for a live game. $name is another player.

lobby-help = Find someone to play, or watch a game. A rated game changes your rating, which rises as you win.
lobby-title = Lobby
# The title of the list of ways to a game.
lobby-list-play = Play
lobby-list-games = Games: { $count }
lobby-list-people = People: { $count }
lobby-no-games = No public game is being played.
lobby-button-next-list = next list
lobby-stop-waiting = Stop waiting
lobby-rated-game = Rated game
lobby-rules = Rules
lobby-clock = Clock
lobby-meet-in-a-room = Meet in a room
lobby-challenge-by-name = Challenge by name
lobby-play-the-computer = Play the computer
lobby-leaderboards = Leaderboards
lobby-results = Results
lobby-new-tournament = New tournament
# Follows the reader's own name in the list of people.
lobby-person-is-you = you
lobby-person-is-blocked = blocked
# Their try at a fleet that the reader hid.
lobby-hunt = { $name }'s hunt
lobby-about-waiting = You can go anywhere while you wait. The game will come to you.
lobby-about-unrated-rules = These rules are not rated here. Choose others, or challenge someone.
lobby-about-missing-clock = A rated game needs a clock. Choose one, or challenge someone.
lobby-about-rated-game = Against the next who asks for the same rules and clock.
lobby-about-room = An unrated, private game with whoever names the same word.
lobby-about-challenge-by-name = Play someone now or by post, even if they are away. Or block them.
lobby-about-computer = You keep your place in any queue, and the game is saved.
lobby-about-leaderboards = For each set of rules, and for each day's fleet.
lobby-about-results = Who has beaten whom lately.
# "One" is a tournament.
lobby-about-new-tournament = Run one for an evening, or a league for a month.
# "It" is a hunt.
lobby-about-hunt = Watch it again.
lobby-about-game = Watch it live. The fleets stay hidden until the end.
# "Them" is one person.
lobby-about-person = Challenge them, watch them or block them.

## What is waiting for the reader, as rows of the lobby and of the main menu.

lobby-back-to-game = Back to your game
lobby-about-back-to-game = Your game is under way, and it has a clock.
# Follows the challenger's name.
lobby-challenges-you = challenges you
lobby-invitation = Your invitation
# The value of the row above.
lobby-invitation-waiting = waiting
# Its value is the name of whoever left the game by post.
lobby-open-offer = A game is waiting
# "It" is a game, which is left for whoever comes next.
lobby-leave-by-post = Leave it by post
# Follows the description of something that waits. $command is for ssh HOST, and comes last so that it can be copied.
lobby-command-for-it = The command for it is: { $command }

## Questions about an offer of a game, and their answers. "It" is the game, and "they" is one person.

lobby-offer-not-answered = They have not answered your offer yet.
lobby-offer-not-taken-up = Nobody has taken up your game yet.
lobby-wait = Wait
lobby-call-off = Call it off
lobby-play-by-post-question = Play by post?
lobby-play-open-offer = Play it
lobby-keep-waiting = Keep waiting
lobby-not-now = Not now
lobby-accept = Accept
lobby-decline = Decline
lobby-block-challenger = Block them
lobby-challenge-title = { $name } challenges you
lobby-post-offer-title = By post, from { $name }

## What the reader can do about one other person. The choices are verbs.
## $conditions is a list of labels, such as "Classic, rated, fast clock", which can stand after a colon.

lobby-that-is-you = that is you; choose someone else
lobby-watch-person = Watch their game
lobby-challenge = Challenge
lobby-challenge-rated = Challenge, rated
lobby-play-by-post = Play by post
lobby-play-by-post-rated = Play by post, rated
lobby-block = Block
lobby-unblock = Unblock
lobby-play-wanted-game = Play { $conditions }
lobby-game-would-be = The game would be { $conditions }. By post, each of you plays when you like.

## Leaderboards

lobby-leaderboard-help = The best players on this server, for each set of rules. To the left of those are today's fleet and the days before it.
lobby-leaderboard-title = Leaderboard
lobby-button-other-leaderboards = other boards
# A rank, as it is read out.
lobby-leaderboard-place = place { $place }

## Results. An organiser can void a result, so that it does not count in their tournament. "It" is the result.

lobby-results-help = The latest games between people. A private game is listed only for its players.
lobby-result = { $winner } beat { $loser }
# Marks a result in the list.
lobby-result-is-void = void
lobby-button-count = count it
lobby-button-void = void it
lobby-confirm-count = Count it
lobby-confirm-void = Void it
# Leaves the result as it is.
lobby-leave-result = Leave it
lobby-count-warning = It will count in the standings again.
lobby-void-warning = It will not count in the standings. In a league, the two can play again.
