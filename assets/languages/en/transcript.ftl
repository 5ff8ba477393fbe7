## A game told line by line. Where a message has $you, it is "yes" if the player is the reader, and otherwise $name is
## that player's name. $gender is that of the $ship or $weapon in the message.

# $aim is a cell, or weapons-aim-with-heading.
transcript-used-weapon =
    { $you ->
        [yes] You used { $weapon } { $aim }.
       *[no] { $name } used { $weapon } { $aim }.
    }
# Follows the news that a ship is sunk, and $gender is that ship's. $place is such as A1-A5.
transcript-wreck = It lay on { $place }.
transcript-ship-hit =
    { $you ->
        [yes] Your { $ship } was hit.
       *[no] { $name }'s { $ship } was hit.
    }
transcript-ship-hit-at =
    { $you ->
        [yes] Your { $ship } was hit at { $at }.
       *[no] { $name }'s { $ship } was hit at { $at }.
    }
transcript-no-shot = No shot has been fired.
transcript-hunted-ships-afloat = The ships afloat: { $ships }.
transcript-ships-afloat =
    { $you ->
        [yes] Your ships afloat: { $ships }.
       *[no] { $name }'s ships afloat: { $ships }.
    }
transcript-players = { $first } against { $second }.
