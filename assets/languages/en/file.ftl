### Trouble with files. Each is a clause with no full stop, and many follow a file's name and a colon.
### $reason and $error say why, and may be in English. Keys, values and names of files are never translated.
### "battleship" is the name of the program.

## Reading and writing

file-not-text = this is not UTF-8 text; save it as UTF-8
file-at-line = line { $line }: { $message }
# It is a folder, a pipe or a device.
file-not-ordinary = { $path }: not an ordinary file
file-cannot-be-opened = cannot be opened
file-cannot-be-read = cannot be read
file-too-large = too large; keep it to { $kibibytes } KiB
file-cannot-write = cannot write { $path }
file-cannot-be-deleted = { $path } cannot be deleted
file-game-open-elsewhere = that game is open in another copy of battleship; close it there first
# BATTLESHIP_HOME is an environment variable.
file-no-home-folder = there is no home folder; set BATTLESHIP_HOME to one
file-no-current-folder = cannot find the current folder
file-read-only = { $path } is read-only
file-not-a-table = { $key } is not a [table] in { $file }
# "It" is the file.
file-from-newer-version = it is from a newer battleship; upgrade to use it

## Saving

file-move-not-stored = that move could not be stored, so it was not made: { $reason }
file-game-cannot-begin = the game cannot begin: { $reason }
file-puzzles-being-saved-elsewhere = another copy of battleship is in the middle of saving a puzzle
file-training-not-saved = training is not being saved: { $error }
file-settings-not-saved = settings are not being saved: { $error }
file-puzzle-open-elsewhere = that puzzle is open in another copy of battleship; close it there first
file-too-many-puzzles = you have { $count } puzzles under way; finish one, or clear its marks
file-puzzles-too-large = the unfinished puzzles take too much room; finish one, or clear its marks

## A damaged file of puzzles

# A colon and what is wrong with the puzzle follow.
file-puzzle-number = puzzle { $number }
file-puzzle-cells-off-grid = "{ $cells }" is off its grid
# A stroke is one marking of cells, which can be undone.
file-puzzle-strokes-miscounted = it counts more strokes than it has

## Saved games. Each file-damage message is a $reason for file-game-damaged.

file-game-from-newer-version = saved by a newer battleship (format { $version }, and this one reads up to { $newest }); upgrade to open it
file-game-damaged = the game is damaged: { $reason }
file-damage-player-number = a player is 1 or 2
# The seed is that of the random numbers.
file-damage-seed = the seed is not a number
file-damage-fleet-missing = a fleet is missing
file-damage-not-a-move = that is not a move
# The belief is what the computer expects of the player's fleet.
file-damage-belief = the belief does not suit the rules
file-damage-refereed = a refereed game needs [refereed]
file-damage-daily-without-date = a daily needs its date
file-damage-mode = only a computer game has a level, and only a network game has [network]
file-damage-weapon-in-mid-turn = a weapon is used in the middle of a turn

## Rules and themes

# $choices lists the names that can be typed.
file-unknown-name =
    { $kind ->
        [themes]
            { $takes_a_path ->
                [yes] "{ $name }" is not among the themes; choose { $choices }, or give the path of a file
               *[no] "{ $name }" is not among the themes; choose { $choices }
            }
       *[rules]
            { $takes_a_path ->
                [yes] "{ $name }" is not among the rules; choose { $choices }, or give the path of a file
               *[no] "{ $name }" is not among the rules; choose { $choices }
            }
    }
file-name-needs-a-letter = put a letter or a digit in the name
# A preset is one of the built-in sets of rules.
file-name-of-a-preset = a preset is called { $name }; choose another name
file-name-taken = you already have { $stem }.toml; choose another name
# The words in quotes are never translated.
file-not-a-colour = "{ $text }" is not a colour; write "#1a2b3c", "default", or a name such as "blue" or "bright-red"

## Mistakes in a TOML file. $key and $value are as the player wrote them, and true and false are never translated.

file-curly-quotes = { $key } has curly quotes; write it in straight ones, "like this"
file-backslash = { $key } has a \ between double quotes; write it in single ones
file-not-a-setting = "{ $line }" is not a setting; write key = value, or take the line out
file-missing-field = missing field { $field }; add it
file-wrong-kind-of-line =
    { $wanted ->
        [switch] { $line } is the wrong kind of thing here; write true or false, without quotes
        [list] { $line } is the wrong kind of thing here; write a list, or [[tables]] with double brackets
        [table] { $line } is the wrong kind of thing here; write it as a [table] with keys under it
       *[string] { $line } is the wrong kind of thing here; write it in quotes
    }
file-wrong-kind-of-value =
    { $wanted ->
        [switch] { $key } cannot be { $value }; write true or false, without quotes
        [list] { $key } cannot be { $value }; write a list, or [[tables]] with double brackets
        [table] { $key } cannot be { $value }; write it as a [table] with keys under it
       *[string] { $key } cannot be { $value }; write it in quotes
    }
file-expected-time = write a date or a time, such as 2026-01-31 or 2026-01-31T18:00:00Z

## The English of these four is also in the code, in serde's `expecting`, and the two must be the same.

file-expected-word = write one word, in quotes
file-expected-number = write a whole number without quotes, such as 4
file-expected-list = write a list, with each entry in quotes
# A key of the keyboard. "Space" is never translated.
file-expected-keys = write a key in quotes, or a list such as ["r", "Space"]
