## The words that a player types. The English word is always accepted too, and letter case and accents make no
## difference.
## A command is one word. No translation has a digit or is a single Latin letter. Each may list alternatives with
## commas, such as "salir, terminar". Where a message tells the player to type a word, it must use one from here.

## Commands, which begin a line. Each word must differ from the others in this section, and from their English.

# Leaves the program.
typed-quit = quit
# Tells what can be typed.
typed-help = help
# Leaves a page or a dialog. In a puzzle, it drops a guess.
typed-back = back
# Goes to the main menu.
typed-menu = menu
# Reads the page out again.
typed-list = list
# Reads on in a long table.
typed-more = more
# Describes the page's picture.
typed-picture = picture
# Steps a value on, or goes on to the next game or mission.
typed-next = next
# Steps a value back.
typed-previous = previous
# Agrees to a question.
typed-yes = yes
# Refuses a question.
typed-no = no
# Shows the boards, or a puzzle's grid.
typed-board = board
# Reads out one row, as in "row B".
typed-row = row
# Reads out one column, as in "column 4".
typed-column = column
# Lists the hits on ships that are not yet sunk.
typed-hits = hits
# Tells the state of the fleets.
typed-fleet = fleet
# Tells the last turn of each side.
typed-last = last
# Tells what weapons are left.
typed-weapons = weapons
# Lists the player's salvos.
typed-salvos = salvos
# Asks for a hint.
typed-hint = hint
# Places the remaining ships at random.
typed-random = random
# Takes back a ship or a mark.
typed-undo = undo
# Notes that a cell may hold a ship.
typed-suspect = suspect
# Notes that a cell has no ship, and is a sonar's result when it finds none. In a puzzle, it rubs out every mark. Give a
# word for each meaning if they differ.
typed-clear = clear
# Rubs out a note or a mark.
typed-erase = erase
# Gives up a game.
typed-resign = resign
# Closes a game whose other player does not come back.
typed-abandon = abandon
# Claims the win when the other player stays away.
typed-claim = claim
# Sends a line of chat.
typed-say = say
# Hides the other player's chat.
typed-mute = mute
# Shows that chat again.
typed-unmute = unmute
# Offers or accepts another game.
typed-rematch = rematch
# Tries a mission again.
typed-again = again
# Sets a challenge, by hiding a fleet of one's own.
typed-set = set
# Marks cells of a puzzle as ship.
typed-ship = ship
# Marks cells of a puzzle as water.
typed-water = water
# Fills the rest of a puzzle's row or column with water.
typed-fill = fill
# Opens the page of a hint's technique.
typed-learn = learn
# Brings back a mark that was taken back.
typed-redo = redo
# Marks a point in a puzzle to come back to.
typed-guess = guess
# Keeps a guess.
typed-keep = keep
# Gives the line that sends a puzzle to a friend.
typed-id = id
# Comes before the totals of all the rows of a puzzle that is being entered.
typed-rows = rows
# Comes before the totals of all its columns.
typed-columns = columns
# Takes back an invitation.
typed-cancel = cancel
# Plays a game by post, a move now and then.
typed-post = post
# Goes back to a game on a server.
typed-resume = resume
# Turns down a player's challenge.
typed-decline = decline
# Changes the name of the player's account.
typed-rename = rename
# Blocks a player.
typed-block = block
# Ends that block.
typed-unblock = unblock
# Deletes the player's account, or a game in the logbook.
typed-delete = delete
# Enters a tournament.
typed-join = join
# Waits for the next game of a tournament.
typed-play = play
# Follows a tournament.
typed-watch = watch
# Shows a tournament's table.
typed-standings = standings
# Shows who has beaten whom.
typed-results = results
# Lists what can be done in a tournament.
typed-choices = choices
# Plays no more games in a tournament.
typed-leave = leave
# Starts a tournament.
typed-start = start
# Ends a tournament.
typed-end = end
# Removes a player from a tournament.
typed-remove = remove
# Strikes out a tournament's game.
typed-void = void

## Notation, which follows a cell. Each word must differ from the others in this section, from their English and from
## typed-clear, and must not be part of a ship's name. It may be the same as a command, so one word can serve for "miss"
## and "water".

# A shot hit a ship, as in "B4 hit".
typed-hit = hit
# A shot hit nothing.
typed-miss = miss
# A shot sank a ship.
typed-sunk = sunk
# A sonar found a ship.
typed-contact = contact
# A ship lies along its row, as in "A1 across".
typed-across = across
# A ship or a torpedo goes down its column, as in "A1 down".
typed-down = down
# It goes up its column.
typed-up = up
# It goes to the left.
typed-left = left
# It goes to the right.
typed-right = right
