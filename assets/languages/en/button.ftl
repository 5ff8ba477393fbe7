# Buttons that many screens have. A terminal shows them in a row, so each must be short.

button-help = help
button-back = back
button-menu = menu
button-quit = quit
button-copy = copy
button-move = move
button-scroll = scroll
button-aim = aim
button-choose = choose
button-change = change
button-more = more
