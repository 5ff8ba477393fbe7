# The README's recording. record.sh plays it.
Output demo.gif
Set FontFamily "DejaVu Sans Mono"
Set FontSize 14
Set LetterSpacing 0
Set LineHeight 1
Set Width 1160
Set Height 780
Set Padding 0
Set Framerate 25
Set TypingSpeed 90ms

Hide
Type@1ms "COLORTERM=truecolor battleship --seed 3"
Enter
Sleep 1s
Show
Sleep 1.8s
Enter
Sleep 500ms
Down 2
Right 2
Enter
Type "r"
Down 2
Enter
Sleep 400ms
Type "s"
Sleep 700ms
Enter
Sleep 600ms
Enter
Sleep 1.4s
Up
Left
Enter
Sleep 1.5s
Type@700ms "oo"
Sleep 1.4s
Type "o"
Down
Enter
Sleep 1.5s
Down
Enter
Sleep 1.5s
Down
Enter
Sleep 3s
