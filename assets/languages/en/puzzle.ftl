puzzle-printed-title = Battleship puzzles
puzzle-printed-answers = Answers
puzzle-step-taken = That is the technique. Now finish the board.
puzzle-rules = Find the hidden fleet. Each total says how many cells of its row or column hold a ship. Ships are straight, and never touch, not even at a corner.
