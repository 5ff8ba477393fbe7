## The printed page of puzzles. These name the pieces in its key, each beside its picture.

print-piece-water = water
print-piece-single = a ship of one cell
print-piece-end = the end of a ship
print-piece-middle = a middle
print-piece-any = any part

## For a screen reader.

# $places is such as "A1-A3, C5".
print-places-of-ships = The ships are on { $places }.

## The menu for printing. Each row has a label, and a sentence that explains it.

print-help = The page has new puzzles, with the rules on each sheet, and then their answers on sheets of their own. Print it from a browser, on A4 or on Letter.
print-making = Making the puzzles.
# How many to print.
print-count = Puzzles
print-count-explained = Their answers follow on sheets of their own.
print-save = Save the page
print-save-explained = A new file in the current folder.
print-copy-link = Copy the link
print-copy-link-explained = Open it in a browser, and print from there.
