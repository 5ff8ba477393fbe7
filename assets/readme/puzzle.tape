# The README's picture of a puzzle, half solved and with a hint. record.sh plays it.
Source window.tape

Type@1ms "COLORTERM=truecolor battleship puzzle --size 10 --grade medium --seed 4"
Enter
Sleep 1s
# A hint takes three presses, and the second shows its reason.
Type "ooooooooooooooooooooooooooooooooooooooooooooooooooooooooooo"
Sleep 1s
Screenshot puzzle.png
Sleep 1s
