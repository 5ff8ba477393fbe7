news-it-is-in-the-menu = It is in the menu.

## Values that follow the other player's name in a list, in about 20 columns. Most say what that player has done.

news-row-has-come = has come to play
news-row-your-turn = your turn
news-row-their-turn = their turn
news-row-offers-rematch = offers a rematch
news-row-rematch-offered = rematch offered
news-row-play-again = play again?
news-row-lost-to-you = lost to you
news-row-beat-you = beat you
news-row-called-off = game called off
news-row-declined = declined
news-row-passed-on = game passed on

## Labels of rows, each with its value.

news-row-challenge = Your challenge
news-row-challenge-ended = ended
news-row-game-by-post = Your game by post
news-row-game-by-post-lapsed = lapsed
news-row-invitation = Your invitation
news-row-invitation-lapsed = lapsed

## The same in full. $name is the other player.

news-invitation-opened = Your invitation has been opened by { $name }.
news-your-turn = It is your turn against { $name }.
news-their-turn = Your game waits for { $name }.
news-rematch-offered-to-you = { $name } offers a rematch.
news-rematch-offered-to-them = Your offer of a rematch waits for { $name }.
news-rematch-possible = You can still have a rematch with { $name }.
news-won = Your game against { $name } has ended in a win.
news-lost = Your game against { $name } has ended in a loss.
news-called-off = Your game against { $name } was called off.
news-declined = Your offer of a game was declined by { $name }.
news-offer-passed-on = The game by post from { $name } went to someone else while you were away.
news-offer-lapsed = Nobody took up the game that you left by post, and it has lapsed.
news-challenged-has-gone = The player that you challenged has left this server.
news-invitation-lapsed = Nobody opened your invitation, and it has lapsed.
# Follows the result of a hunt. "Play people" is the row of the menu that opens the lobby.
news-it-is-in-the-lobby = It is under Play people.
