# What is written on and round the pictures.

# Under the pictures of the ships that there was room for.
screen-more-ships = and { $count } more

# The title of a bar chart of games, with the latest value and the greatest.
screen-chart-last-and-most = { $title }: last { $last }, most { $most }

# Said of a star, for a screen reader.
screen-star-earned = earned
screen-star-not-earned = not earned

# How a day's fleet went, for a screen reader.
screen-day-not-played = not played
screen-day-unfinished = unfinished
screen-day-given-up = given up
screen-day-made-par = made par
screen-day-sunk = sunk

# A day of the calendar, for a screen reader. $outcome is one of the five messages above.
screen-day-and-outcome =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    } { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }, { $outcome }
screen-calendar-key = Choose a day to play it. A star is for par.
screen-calendar-title = The last weeks
screen-moves-title = The moves

# Follows a move in a list, for a screen reader. $name may be common-you.
screen-move-by = by { $name }
screen-ships-title = The ships
screen-board-title = The board

# A cell of a shape that is being drawn, for a screen reader.
screen-cell-filled = filled
screen-cell-empty = empty

# The cell of a weapon's pattern that is aimed at.
screen-cell-aim = the aim

# Follows the title of a map: the share that its brightest cell stands for.
screen-heat-up-to = up to { $percent }
screen-ships-to-find = Ships to find
screen-puzzle-title = The puzzle

# What a key of the keypad is for, for a screen reader.
screen-key-for-total = for the total of { $axis ->
        [row] row
       *[column] column
    } { $label }
screen-key-for-cell = for the cell
screen-keypad-title = Keypad

# These describe a puzzle's cell for a screen reader, with commas between them.
screen-cell-not-marked = not marked
screen-cell-given = given
screen-cell-a-guess = a guess
screen-cell-lit = lit
screen-cell-will-be-ship = will be ship
screen-cell-will-be-water = will be water
screen-cell-in-the-place-that-is-shown = in the place that is shown
screen-cell-against-the-rules = against the rules

# A puzzle's total, for a screen reader.
screen-total =
    { $axis ->
        [row] Row
       *[column] Column
    } { $label }: total { $total }, with { $marked } marked{ $is_wrong ->
        [yes] , which cannot be right
       *[no] { "" }
    }

# These follow a ship's name and size, for a screen reader. The first has the ship's $gender.
screen-ship-sunk = sunk
screen-ship-afloat = afloat
screen-ship-hits = { $hits ->
        [one] { $hits } hit
       *[other] { $hits } hits
    }
screen-ship-not-placed = not placed
screen-ship-not-found = not found
screen-ship-found = found

# Under a ship: the numbers of the salvos that hit it.
screen-ship-hit-by = hit by { $salvos }

# The panel of the ships that are to be placed.
screen-dock-title = Dock
screen-fleet-title = The fleet
screen-window-too-small = Battleship needs { $narrow } or { $low }; this window is { $size }. Enlarge it to go on, or press Ctrl-C.
screen-ships-afloat = { $count ->
        [one] { $count } ship afloat
       *[other] { $count } ships afloat
    }

# At most 12 columns.
screen-ships-afloat-short = { $count } afloat

# Follows a weapon's name and a colon. $gender is the weapon's. Where there is no room, 0 stands in its place.
screen-weapon-used = used

# The weapon went down with its ship. The same limit holds.
screen-weapon-lost = lost

# Where a shaped ship lies. At most 7 columns with a cell such as J10.
screen-ship-at = at { $cell }

# The ship that is being placed. At most 7 columns.
screen-ship-in-hand = in hand

# Beside a bar: the shots that are left before par is reached. At most 12 columns.
screen-shots-to-par = { $shots } to par
screen-shots-over-par = { $shots } over
screen-press-key = Press the key for: { $meaning }
screen-log-is-empty = Nothing has happened yet.

# Drawn in large letters over a puzzle. At most 6 letters.
screen-large-solved = solved

# These describe a board's cell for a screen reader, with commas between them.
screen-cell-ship-nearly-sunk = { $ship }, nearly sunk
screen-cell-ship-in-hand = { $ship } in hand
screen-cell-ship-refused = { $ship } in hand, which cannot go here
screen-cell-labelled = labelled { $label }
screen-cell-latest-shot = the latest shot
screen-cell-best-shot = best shot
screen-cell-marked = marked
screen-cell-in-weapons-reach = in the weapon's reach
screen-cell-sonar-contact = sonar contact
screen-cell-noted-as-a-ship = noted as a ship
screen-cell-noted-as-water = noted as water

# A small board that shows a theme's colours.
screen-sample-title = Sample
screen-chart-last = { $title }: last { $last }

# The results in a list of moves. A list with no room for the longest of them shows only the cells.
screen-move-miss = miss

# A sonar found nothing.
screen-move-clear = clear

# A sonar found a ship.
screen-move-echo = echo
screen-move-sunk = sunk

# A salvo hit nothing.
screen-move-none = none

# A salvo made several hits.
screen-move-hits = hits
screen-move-hit = hit
