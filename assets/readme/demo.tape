# The README's recording. record.sh plays it.
Output demo.gif
Source window.tape

Hide
Type@1ms "COLORTERM=truecolor battleship --seed 3"
Enter
Sleep 1s
Show
Sleep 1.8s
Enter
Sleep 800ms
Type "s"
Sleep 1s
Enter
Sleep 800ms

# A miss, two hits and a sinking.
Enter
Sleep 1.6s
Left
Enter
Sleep 1.6s
Up
Enter
Sleep 1.6s
Down 2
Enter
Sleep 4s
