# A window of 80x24, for the other tapes.
Set FontFamily "DejaVu Sans Mono"
Set FontSize 20
Set LetterSpacing 0
Set LineHeight 1
Set Width 996
Set Height 604
Set Padding 0
Set Framerate 20
Set TypingSpeed 200ms
