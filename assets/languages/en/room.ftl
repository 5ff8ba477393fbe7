room-send-link = Send this link to your friend:
room-link-is-local = It works only on the server's own machine, until that is started with --lan or --public-url.
room-invitation-stays = You can leave meanwhile. You will be told when they come.
room-invitation-cancelled = Your invitation is cancelled.
room-no-invitation = Your invitation is no longer open.

## A room is a word that two friends meet by, and $room is that word.
## $conditions is a list of labels, such as "Classic, rated, fast clock", which can stand after a colon.

# $count is a number of $unit, which is minute, hour or day.
room-waiting-for-a-time =
    { $unit ->
        [minute]
            { $count ->
                [one] Waiting for an opponent in room { $room }, for { $count } minute more.
               *[other] Waiting for an opponent in room { $room }, for { $count } minutes more.
            }
        [hour]
            { $count ->
                [one] Waiting for an opponent in room { $room }, for { $count } hour more.
               *[other] Waiting for an opponent in room { $room }, for { $count } hours more.
            }
       *[day]
            { $count ->
                [one] Waiting for an opponent in room { $room }, for { $count } day more.
               *[other] Waiting for an opponent in room { $room }, for { $count } days more.
            }
    }
room-waiting-while-here = Waiting for an opponent in room { $room }, for as long as you stay.
room-game = The game is { $conditions }.
room-invitation-from = You are invited by { $name } to a game: { $conditions }.

## The screen on which a player waits for their friend. Buttons are in lower case, and must be short.

room-help = The game begins when your friend opens the link, or points a phone's camera at the square. You can go back and play something else while you wait.
room-title = Play a friend
room-button-share = share the link
room-button-clock = clock
room-button-cancel = cancel
room-cancel-warning = The link stops working, and whoever opens it is told so.
# "It" is the invitation.
room-keep = Keep it
room-confirm-cancel = Cancel it

## What a host may not have meant to do.
## A message that begins in lower case is shown with a capital and a full stop.

room-earlier-invitation-cancelled = you can have one invitation, so the one to room { $room } is cancelled
room-link-has-new-rules = the link that you had already now leads to a game of { $rules }
# $fate is what became of an earlier invitation, a whole sentence without its full stop.
room-taken-over = { $fate }. This room is yours now
