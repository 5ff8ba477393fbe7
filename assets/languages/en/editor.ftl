# The editor of rules.

# "Save and use" is editor-save.
editor-help = Change the board, the ships and how a turn goes. Then choose Save and use.
editor-title = Make rules
editor-rules = Rules
# The first name of rules that are made from a preset. 24 characters at most.
editor-name-of-copy = My { $rules }
# The title over what is still wrong with the rules.
editor-not-legal = Not yet
editor-legal = The fleet fits
# What it does to a cell of a drawing.
editor-button-fill = fill or empty
editor-button-done = done
editor-button-type = type
# Of the rules, a ship or a weapon. From here on, a row's label and its value share about 36 columns.
editor-name = Name
editor-width = Width
editor-height = Height
# Islands on the board.
editor-land = Land
editor-no-land = none
# Its value is one of the next two.
editor-touching = Ships
editor-may-touch = may touch
editor-never-touch = never touch
# Its value is one of the next three.
editor-turn = A turn is
editor-turn-single = one shot
editor-turn-again = shots until a miss
editor-turn-salvo = a salvo
# Its value is the next message, or editor-salvo-shots.
editor-salvo = A salvo has
editor-salvo-for-each-ship = a shot for each ship
# Its value says what the shooter is told: only that it hit, which ship it hit, or only a salvo's totals.
editor-hit = After a hit
editor-hit-only = told only that
editor-hit-totals = told only totals
editor-hit-names-ship = told which ship
# Its value is one of the next three.
editor-sinking = After a sinking
editor-sinking-outline = wreck is shown
editor-sinking-name = told which ship
editor-sinking-silent = told nothing
editor-add-ship = + Add a ship
editor-add-weapon = + Add a weapon
editor-save = Save and use
editor-length = Length, straight
# The value of the row above, for a ship that has a shape.
editor-not-straight = no
editor-shape = Draw a shape
editor-count = How many
# Of a weapon. Its value is one of the next three.
editor-kind = Kind
editor-kind-bomb = bomb
editor-kind-sonar = sonar
editor-kind-torpedo = torpedo
# The cells that a weapon reaches.
editor-pattern = Draw the pattern
# How many times a weapon can be used.
editor-uses = Uses
# The ship with which a weapon is lost. Its value is a ship's name, or the next message.
editor-tied-to = Goes down with
editor-tied-to-no-ship = no ship
editor-remove = Remove
editor-done = Done
editor-cells =
    { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }
editor-salvo-shots =
    { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }
# $count ships of this size.
editor-ship-summary =
    { $shaped ->
        [yes]
            { $count } × { $cells ->
                [one] { $cells } cell
               *[other] { $cells } cells
            }, shaped
       *[no]
            { $count } × { $cells ->
                [one] { $cells } cell
               *[other] { $cells } cells
            }
    }
# $kind is one of editor-kind-*.
editor-weapon-summary =
    { $kind }, { $uses ->
        [one] { $uses } use
       *[other] { $uses } uses
    }
editor-saved = saved as { $file }
editor-off-the-grid = { $at } is off the grid, which ends at { $last }
editor-filled = Filled: { $cells }.
editor-nothing-filled = No cell is filled.
