puzzle-printed-title = Battleship puzzles
puzzle-printed-answers = Answers
puzzle-step-taken = That is the technique. Now finish the board.
puzzle-rules = Find the hidden fleet. Each total says how many cells of its row or column hold a ship. Ships are straight, and never touch, not even at a corner.

## Grades and results. $grade is easy, medium, hard or expert. $kind is puzzle-kind, and $score is puzzle-score.

# A label, such as "10x10 hard".
puzzle-kind =
    { $grade ->
        [easy] { $width }x{ $height } easy
        [medium] { $width }x{ $height } medium
        [hard] { $width }x{ $height } hard
       *[expert] { $width }x{ $height } expert
    }
puzzle-grade-easy = easy
puzzle-grade-medium = medium
puzzle-grade-hard = hard
puzzle-grade-expert = expert
puzzle-grade-easy-explained = The totals and the given cells are all that you need.
puzzle-grade-medium-explained = You also need to think about which ships are left.
puzzle-grade-hard-explained = You need to compare the places where a ship could lie.
puzzle-grade-expert-explained = You need to try something out, and see it fail.
# $time is such as 4:05.
puzzle-score =
    { $hints ->
        [0] { $time }, no hints
        [one] { $time }, { $hints } hint
       *[other] { $time }, { $hints } hints
    }
puzzle-your-time = Your time: { $score }.
puzzle-your-best = Your best at { $kind } is { $score }.
puzzle-new-best = That is your best at { $kind }!
puzzle-streak =
    Streak: { $days ->
        [one] { $days } day
       *[other] { $days } days
    }.
# Stands beside the daily puzzle in the menu.
puzzle-day-solved = solved
# Stands beside the daily puzzle in the menu.
puzzle-day-begun = begun
# Stands beside the daily puzzle in the menu.
puzzle-day-new = new
puzzle-of-the-day = Logic, and no luck. Today: { $kind }.
puzzle-no-ship-left = No ship is left.
# The lengths of the ships still to be found, such as "4 3 3 2".
puzzle-ships-left = Left: { $lengths }
# A result to paste into a chat.
puzzle-shared = Battleship puzzle ({ $kind }): { $score }
puzzle-shared-daily = Battleship puzzle #{ $number } ({ $kind }): { $score }
# Follows a shared result, after a comma.
puzzle-shared-streak =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    } in a row

## The screen on which a puzzle is solved.

puzzle-help = Find the hidden fleet. Each total says how many cells of its row or column hold a ship. Ships are straight, and never touch, not even at a corner. A circle is a ship of one cell, a square is a middle, a rounded piece is an end, and a diamond is any part. One click marks water, a second marks ship, and a drag marks a whole line. Choose a total to fill the rest of its line with water.
puzzle-help-for-touch = Find the hidden fleet. Each total says how many cells of its row or column hold a ship. Ships are straight, and never touch, not even at a corner. A circle is a ship of one cell, a square is a middle, a rounded piece is an end, and a diamond is any part. One tap marks water, a second marks ship, and a drag marks a whole line. Tap a total to fill the rest of its line with water. Two fingers zoom and move the grid.
puzzle-title = Puzzle
puzzle-title-of-technique = Technique
puzzle-lesson = Lesson
puzzle-title-of-daily = Daily puzzle
puzzle-getting-ready = Getting the puzzle ready.
puzzle-looking-for-hint = Looking for a hint.
puzzle-solved = Solved!
puzzle-lesson-wrong-mark = That mark is wrong. Undo it, or rub it out.
# "Its" is of a row or a column.
puzzle-lesson-tap-total = Tap its total to fill it in.
# "Its" is of a row or a column.
puzzle-lesson-choose-total = Choose its total to fill it in.
puzzle-lesson-tap-cells = Mark the lit cells. One tap is water, and two are ship.
puzzle-lesson-click-cells = Mark the lit cells. One click is water, and two are ship.
# The title of a dialog, whose two choices follow.
puzzle-lesson-offer = Your first puzzle
puzzle-lesson-accept = Show me
puzzle-lesson-decline = I know how

## Notices, which are given a capital and a full stop.

puzzle-nothing-to-undo = there is nothing to undo
puzzle-nothing-to-redo = there is nothing to redo
puzzle-guess-dropped = you are back where you began to guess
# "Undo" is puzzle-button-undo.
# Typed words: undo
puzzle-marks-cleared = your marks are cleared; undo brings them back
puzzle-guess-kept = your guess is kept
puzzle-guess-begun = try a guess; you can come back to this point
# "Undo" is puzzle-button-undo.
puzzle-grid-cleared = the grid is cleared; undo on the grid brings it back
# The symbols are keys, and stay as they are.
puzzle-no-such-key = a piece is one of ~ o = < > ^ v #, and a total is a number
puzzle-piece-needs-a-cell = move onto a cell to put a piece down
puzzle-total-needs-an-edge = the totals stand at the right of the grid, and under it

## Buttons. A terminal shows them in a row, so each must be short.

# Leaves a technique's board that is solved.
puzzle-button-done = done
puzzle-button-copy-result = copy result
puzzle-button-next = next puzzle
# Marks a cell as ship.
puzzle-button-ship = ship
puzzle-button-water = water
puzzle-button-fill = fill with water
puzzle-button-hint = hint
puzzle-button-undo = undo
puzzle-button-redo = redo
# Marks a point to come back to.
puzzle-button-guess = guess
puzzle-button-keep-guess = keep guess
puzzle-button-drop-guess = drop guess
# Rubs out every mark.
puzzle-button-clear = clear
# Copies a link to the puzzle, for a friend.
puzzle-button-send = send
# Marks what a hint has decided.
puzzle-button-fill-in = fill it in
# Shows the next part of a hint.
puzzle-button-go-on = go on
# Opens the page of a hint's technique.
puzzle-button-learn = learn
# Goes to the end of a hint.
puzzle-button-skip = skip
puzzle-button-play = play
# Opens a field in which clues are typed.
puzzle-button-type = type
# Opens the page to be printed.
puzzle-button-open-page = open the page

## The menus. Each row has a label, and a sentence that explains it.

puzzle-menu-title = Puzzles
puzzle-continue = Continue
puzzle-continue-explained = Your marks are as you left them.
puzzle-new = New puzzle
puzzle-new-explained = It has one solution, and you never have to guess.
puzzle-enter = Enter a puzzle
puzzle-enter-explained = One from a newspaper, or that a friend has sent.
puzzle-lesson-explained = A small puzzle that explains each step.
puzzle-techniques = Techniques
puzzle-techniques-explained = A small board to learn each one on.
puzzle-print = Print puzzles
puzzle-print-explained = New puzzles for paper, with their answers.
puzzle-size = Size
puzzle-size-explained = A larger grid has more ships.
# How hard a puzzle is.
puzzle-grade = Grade
puzzle-setup-size-explained = How many columns it has, and as many rows.
puzzle-setup-rows = Rows
puzzle-setup-rows-explained = Change this if the grid is not square.
puzzle-setup-fleet = Fleet
puzzle-setup-fleet-explained = A usual fleet follows from the totals.
puzzle-setup-fleet-value =
    { $ships ->
        [one] { $ships } ship
       *[other] { $ships } ships
    }, { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }
puzzle-setup-grid = Fill in the grid
puzzle-setup-grid-explained = Give the totals, and put the pieces down.
puzzle-setup-paste = Paste
puzzle-setup-paste-explained = An ID, a puzz.link address or a typed grid.
puzzle-setup-clear = Start again
puzzle-setup-clear-explained = Rubs out the totals, the pieces and the fleet.
