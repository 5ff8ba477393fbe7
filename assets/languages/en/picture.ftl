## The titles of charts of how a game went.

picture-ahead-of-par = Ahead of par
# How much of the fleet had been hit.
picture-fleet-found = Fleet found
picture-lead-in-hits = Lead in hits

## A field to type in.

picture-field-with-example = { $label } (such as { $example })

## Pictures in words, for plain mode and for a screen reader.

# $last is the cell in the far corner of a small grid.
picture-sketch = { $title }, from A1 to { $last }.
# $goal is what a mission's star is given for.
picture-star-earned = { $goal }: earned.
picture-star-not-earned = { $goal }: not earned.
# $reason is a sentence that says why a bar chart is empty.
picture-no-bars = { $title }: { $reason }
picture-bars = { $title }, latest last: { $values }.
# $build is its size, such as "3 cells".
picture-ship = { $ship }, { $build }
picture-ships = The ships: { $ships }.
picture-board-with-land = The board, on which ^ is land:
# $shares are percentages.
picture-course = { $title }. From the start to the end: { $shares }.
