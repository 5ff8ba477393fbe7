# The page in a browser. Its script fills most of these arguments in, so a message cannot select on them.

# The name that the game has in your country.
web-game-name = Battleship
# For the game's icon on a home screen.
web-app-description = Play a friend or the computer.
web-needs-script = The game needs JavaScript.

## What a chat program shows for a link

web-link-description = Play a friend or the computer. There is nothing to install.
web-room-link-title = Play Battleship with me
web-room-link-description = Give a name, hide your ships, and take turns firing. There is nothing to install.
web-challenge-link-title = A Battleship challenge
web-challenge-link-description = A fleet is hidden in this link. How few shots do you need to sink it?
web-daily-link-title = The daily Battleship
web-daily-link-description = One try a day at a hidden fleet. Can you beat par?
web-tournament-link-title = A Battleship tournament
web-tournament-link-description = See the standings, and join in. There is nothing to install.
web-puzzle-link-title = A Battleship puzzle
web-puzzle-link-description = Find the fleet from the totals, by logic alone.
web-watch-link-title = Watch a game of Battleship
web-watch-link-description = Follow it shot by shot.

## The card before and after a visit

web-play = Play
web-played-before = I have played here before
web-give-code = Give your recovery code, or a link code from a device that is in your account.
web-show-code = Show the code
web-open-account = Open my account
web-new-here = I am new here
web-no = No
web-yes = Yes
web-back-to-game = Back to the game
web-games-kept = Your games are kept for next time.

## The recovery code, and copying

# Only a screen reader says it.
web-account = Your account
web-save-code = Save your recovery code
web-code-use = It lets you back into your account if this browser forgets you. It is not shown again.
web-save-password = Save it as a password
web-copy = Copy
# Takes the place of Copy on its button.
web-copied = Copied
web-text-copied = Copied.
web-copy-this = Copy this text:
web-done = Done

## The connection

web-lost = The connection is lost.
# $reason is one or two whole sentences, such as web-lost.
web-trying-again = { $reason } Trying again.
web-offline = The server cannot be reached. Your games are kept there, and this page keeps trying.
web-try-again = Try again now
web-socket-blocked = The server answers, but the game's connection does not reach it. A proxy or this network may be blocking WebSockets.
# Flags such as --public-url, and .local, are never translated.
web-wrong-origin = The server does not know the address that this page was opened at. Its operator can name that with --public-url.
# Flags such as --public-url, and .local, are never translated.
web-wrong-host = This server does not go by that name. Its operator can give it one with --public-url, or admit a home network with --lan.
# Flags such as --public-url, and .local, are never translated.
web-wrong-host-on-a-lan = This server does not go by that name. Use the link that it printed, or its machine's name with .local after it.
web-busy-making-puzzles = The server is busy making other puzzles. Try again in a moment.

## The game

web-plain-text = Play in plain text
web-notify = Notify me when a friend arrives or it is my turn
web-notify-blocked = Your browser's settings block notifications from this page.
web-mute = Mute the sound
web-unmute = Turn the sound on
# In an empty field.
web-such-as = such as { $example }
web-log-empty = Nothing has happened yet.
# $meaning is what the key is to do.
web-press-the-key = Press the key for: { $meaning }.
# A heading in the help, over the keyboard's keys.
web-keys = Keys
# A line under that heading. $label is a button's.
web-keys-and-use = { $keys }: { $label }
# Between two keys that do the same.
web-key-separator = { " " }or{ " " }

## Only a screen reader says these

# Names the link to plain text.
web-other-ways = Other ways to play
web-sound = Sound
# Names the slider that chooses a shot of a replay.
web-shot = Shot
web-qr-code = A QR code of the link
# Each of a pair of buttons. $label is what they step through.
web-step-back = { $label }: previous
web-step-on = { $label }: next
# The arrows beside a setting. $label is the setting's name, of any gender, so it may go after a colon.
web-previous = Previous { $label }
web-next = Next { $label }
# A port on the campaign's chart. $label is the mission's name, and $value says how it stands.
web-mission = { $label }, mission { $number }, { $value }
# Of a puzzle.
web-row-totals = The totals of the rows
web-column-totals = The totals of the columns
# $name says who the computer's character is, and $line is what they say.
web-quote = { $name } "{ $line }"

## The page in plain text

# Only a screen reader says it.
web-log = The game
web-your-answer = Your answer
# Names the links that follow, for a screen reader.
web-ways-to-play = Ways to play
web-go-computer = The computer
web-go-friend = A friend
web-go-rated-game = A rated game
web-go-daily = The daily fleet
web-go-campaign = The campaign
web-go-training = Training
web-go-set-challenge = Set a challenge
web-go-challenges = Your challenges
web-go-leaderboard = The leaderboard
web-go-link-device = Link another device
web-go-new-code = A new recovery code
web-go-pictures = The game in pictures
# Follows the question for a name.
web-or-give-code = If you have played here before, give your recovery code or a link code.
# Typed words: yes, no. The word for yes must be that of door-yes.
web-type-yes-or-no = Type yes or no.
web-keep-code = Keep this recovery code. It lets you back in if this browser forgets you: { $code }
web-connected-again = Connected again.
web-begin-again = Press Enter to begin again, or choose from the links below.
web-not-sent = That was not sent, as there is no connection.
