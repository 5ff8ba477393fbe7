### What is wrong with a player's own rules, in the editor or in a file. Each is a clause with no full stop.
### The keys and values of the file, such as [[ships]] or salvo = 3, are never translated.
### $name is a name that the player gave, so its gender is unknown. $size is a board's, such as 10x10.

## Values

# $key is a key of the file, such as width.
rulefile-out-of-range = { $key } is { $number }; make it { $least } to { $most }
# A weapon has a pattern of cells, and a ship has a shape.
rulefile-drawing-too-large =
    { $key ->
        [pattern] the pattern is { $width } wide and { $height } high; keep it within { $max_side } each way
       *[shape] the shape is { $width } wide and { $height } high; keep it within { $max_side } each way
    }
rulefile-drawing-has-other-symbols =
    { $key ->
        [pattern] draw the pattern with # for a cell and . for a gap
       *[shape] draw the shape with # for a cell and . for a gap
    }
rulefile-drawing-is-empty =
    { $key ->
        [pattern] the pattern has no cell; draw each with a #
       *[shape] the shape has no cell; draw each with a #
    }
rulefile-name-length = the name has { $length } characters; give it 1 to { $most }
rulefile-name-has-hash =
    { $owner ->
        [weapon] # starts a comment in a list of shots; leave it out of a weapon's name
       *[ship] # starts a comment in a list of shots; leave it out of a ship's name
    }

## Ships

rulefile-name-has-comma = a comma or a semicolon parts a salvo's totals; leave it out of the name
rulefile-namesake-of-other-length = a ship of another length is called { $name }; rename one of them
rulefile-namesake-of-other-shape = a ship of another shape is called { $name }; rename one of them
# The letter stands for the ship on a board.
rulefile-bad-letter = make the letter one visible character, such as "c"
rulefile-too-many-ships = that makes { $count } ships; keep the fleet to { $most }
rulefile-ship-too-long = the { $name } is longer than the { $size } board; make it at most { $longest }
rulefile-ship-in-pieces = the { $name } is in pieces; join its cells side to side
rulefile-ship-too-large = the { $name } is larger than the { $size } board; make it smaller
rulefile-length-and-shape = the { $name } has a length and a shape; take one of them out
rulefile-no-length = the { $name } has no length; add one, or a shape
rulefile-no-ships = there are no ships; add a [[ships]] table with a name and a length
# $water is the number of cells that are not land.
rulefile-too-few-cells =
    { $has_land ->
        [yes] the fleet needs { $cells } cells and the water of the { $size } board has { $water }; take out a ship or some land
       *[no] the fleet needs { $cells } cells and the { $size } board has { $water }; enlarge the board or take out a ship
    }
# $apart is whether the rules keep ships from touching.
rulefile-no-arrangement =
    { $has_land ->
        [yes]
            { $apart ->
                [yes] the water of the { $size } board has cells enough, but no arrangement of these ships fits without touching; take out a ship or some land
               *[no] the water of the { $size } board has cells enough, but no arrangement of these ships fits; take out a ship or some land
            }
       *[no]
            { $apart ->
                [yes] the { $size } board has cells enough, but no arrangement of these ships fits without touching; enlarge the board or take out a ship
               *[no] the { $size } board has cells enough, but no arrangement of these ships fits; enlarge the board or take out a ship
            }
    }
rulefile-fit-unsettled =
    { $has_land ->
        [yes]
            { $apart ->
                [yes] the fleet is so tight that the search could not settle whether it fits without touching; take out a ship or some land
               *[no] the fleet is so tight that the search could not settle whether it fits; take out a ship or some land
            }
       *[no]
            { $apart ->
                [yes] the fleet is so tight that the search could not settle whether it fits without touching; enlarge the board or take out a ship
               *[no] the fleet is so tight that the search could not settle whether it fits; enlarge the board or take out a ship
            }
    }

## Weapons

rulefile-too-many-weapons = keep the weapons to { $most }
rulefile-weapon-namesake = another weapon is called { $name }; rename one of them
rulefile-name-like-a-cell = "{ $word }" would be read as a cell; begin the name with a word
rulefile-torpedo-with-pattern = a torpedo runs along a line; take its pattern out
rulefile-no-pattern = the { $name } has no pattern; add one, such as pattern = [".#.", "###", ".#."]
rulefile-no-such-ship = the fleet has no "{ $given }"; name one of its ships
rulefile-pattern-has-no-middle = the pattern is { $width } wide and { $height } high, so it has no middle; make both odd

## Rules that do not go together. They name the choices of the editor: turn (salvo), report (cell, ship, totals) and
## sinking (outline, name, silent).

rulefile-shots-without-salvo = only a salvo has a number of shots; make the turn a salvo, or leave it out
rulefile-totals-without-salvo = totals are those of a salvo; make the turn a salvo
rulefile-totals-with-outline = an outline would show which shots hit, and totals hide that; make the sinking name or silent
rulefile-totals-with-weapons = a weapon tells each cell's result, and totals hide that; take out the weapons, or report by cell or ship
rulefile-silent-with-shots-by-ships = a shot for each ship afloat would give a silent sinking away; fix the shots of a salvo, such as salvo = 3
rulefile-silent-with-tied-weapon = a weapon that is lost with its ship would give a silent sinking away; tie it to no ship

## Land

# $error says why the cells could not be read.
rulefile-land-unreadable = land is cells and straight runs of them: { $error }
rulefile-land-off-the-board = { $at } is off the board, which runs from A1 to { $last }; move that land
