odds-all-sunk = Every ship is sunk.
# $figure is such as 21 or <1.
odds-percent = { $figure }%
odds-chance-of-cell = { $at } ({ $percent })
# Under a board in text, whose cells are shaded with these signs.
odds-map-key = Chances in percent, rising through . : + #.
odds-map-key-with-best = Chances in percent, rising through . : + # to the best shot, *.

## A layout is one way in which the whole fleet could lie. The odds come from counting them, or else from a sample.

odds-sampled = sampled: too many layouts to count
odds-rough = rough: the board is too full to count or sample
# $figure is $count with its thousands parted.
odds-layouts =
    { $count ->
        [one] { $figure } layout
       *[other] { $figure } layouts
    }
# For a space, write { " " }.
odds-thousands-separator = ,
# $figure is such as 1.234e17.
odds-very-many-layouts = { $figure } layouts
