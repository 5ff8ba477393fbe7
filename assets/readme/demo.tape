# The README's recording, in a window of 80x24. record.sh plays it.
Output demo.gif
Set FontFamily "DejaVu Sans Mono"
Set FontSize 20
Set LetterSpacing 0
Set LineHeight 1
Set Width 996
Set Height 604
Set Padding 0
Set Framerate 20
Set TypingSpeed 200ms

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
