### What opens in front of a screen.

## Titles and buttons

dialog-help = Help
# The title over the buttons that did not fit on the screen.
dialog-more = More
# The title over the list of shots and chat.
dialog-log = Log
# The title while the game waits for a key of the keyboard.
dialog-new-key = New key
# The button that accepts what was typed.
dialog-done = done
# The title over text that was sent to the clipboard.
dialog-copied = Copied
# A button.
dialog-select-by-hand = select by hand
dialog-time-to-select = The terminal has the mouse for { $seconds } seconds: select the text.
dialog-copy-advice = If it does not paste, your terminal cannot copy: select it by hand.
# The title of a question. $verb is the label of the answer that goes ahead, such as Quit or Resign.
dialog-confirm-title = { $verb }?
# The answer that declines.
dialog-not-now = Not now
dialog-recovery-code = Recovery code
dialog-recovery-code-saved = I have saved it

## The label of a field that is typed in on one line, under the boards. What is typed follows it, so it must be short.

# The cells of a ship follow.
dialog-ship = Place at
dialog-cell = Fire at
# A shot and its result follow.
dialog-shot = Shot
# Typed words: hit
dialog-shot-example = B4 hit
# In the editor of rules: a cell of a shape, or of land, follows.
dialog-sketch = Fill or empty
# In a replay: the turn's number follows.
dialog-jump = Go to turn
dialog-chat = Say

## The title of a field, and the explanation that goes with it

dialog-name = Your name
dialog-name-explanation = What should the game call you?
# Under the title dialog-name.
dialog-introduction-explanation = Your friend will see it. You are asked only once.
dialog-room = Room
dialog-room-explanation = A word that you and your friend have agreed on.
dialog-opponent = Find a player
dialog-opponent-explanation = The name of someone on this server, who need not be here now.
dialog-tournament = New tournament
dialog-tournament-explanation = What is it called?
dialog-puzzle = Paste a puzzle
# puzz.link is a web site. Keep the symbols as they are.
dialog-puzzle-explanation-by-lines = Give its ID or its puzz.link address. Or give the rows, each with its total, then the totals of the columns, and then an empty line. The cells are . ~ o ^ v < > = and #.
dialog-puzzle-explanation = Paste its ID, its puzz.link address or its grid. Or type the rows with a / between them, each with its total, and then the totals of the columns. The cells are . ~ o ^ v < > = and #.
dialog-clues = Type clues
# Keep the symbols as they are.
# Typed words: rows, column
dialog-clues-explanation = Give totals, such as rows 2 0 3 or column 4 2. Or give cells and a piece, such as B4 o. The pieces are ~ o ^ v < > = and #, and . rubs one out.
dialog-fleet = Fleet
dialog-fleet-explanation = The length of each ship, such as 3 2 2 1 1 1.
dialog-first-player = First player
dialog-first-player-explanation = Who places and fires first?
dialog-second-player = Second player
dialog-second-player-explanation = And who plays against them?
dialog-rules-file = Rules file
dialog-rules-file-explanation = The name of the file, with its folder.
# Of a set of rules, a ship or a weapon.
dialog-new-name = Name
dialog-new-name-explanation = Up to 24 characters.
dialog-challenge = Take a challenge
# The line is the line of text that the friend sent.
dialog-challenge-explanation = Paste your friend's line, or type its code.
dialog-invitation = Join a game
dialog-invitation-explanation = The address and the code from the host's screen.
