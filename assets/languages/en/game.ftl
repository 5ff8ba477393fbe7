game-enemy-waters = Enemy waters
game-dead-end = The ships that are down leave no room for the rest

## Where a message has $you, it is "yes" if the player is the reader, and otherwise $name is that player's name.
## $gender is that of the $ship or $weapon in the message.

# Parts the items of a list that have commas within them.
game-group-separator = ;{ " " }
# Two players.
game-versus = { $first } v { $second }

## The titles of boards. A small board has room for about 20 columns.

# In a daily or a challenge, where nobody fires back.
game-hunted-fleet = The fleet
game-fleet-of =
    { $you ->
        [yes] Your fleet
       *[no] { $name }'s fleet
    }
game-last-enemy-ship = Last enemy ship
game-last-ship-of =
    { $you ->
        [yes] Your last ship
       *[no] { $name }'s last ship
    }

## What a shot did. Each stands alone, after a colon or in a list, and is given to other messages as $outcome.

game-miss = miss
game-hit = hit
game-hit-ship = hit { $ship }
game-sunk-ship = sunk { $ship }
game-hit-your-ship = hit on your { $ship }
game-sunk-your-ship = sunk your { $ship }
# Under some rules the shooter is not told which shots of a salvo hit.
game-not-told = not told
# How many shots of such a salvo hit one ship.
game-hits-on-ship = { $ship } { $hits }
# The sonar found a ship.
game-sonar-contact = contact
# The sonar found no ship.
game-sonar-clear = clear
# A weapon hit nothing.
game-no-hit = no hit
# Such as "B4 miss".
game-cell-and-outcome = { $at } { $outcome }
# The $count cells of a salvo that were misses.
game-missed-cells = missed { $cells }
game-untold-shots =
    { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }
game-hits-of-shots = { $hits } of { $shots } hit
# Called out across the board, so it must be short. $count is the number of $ships, usually one, and $gender is that
# of the first.
game-banner-sunk = { $ships } sunk

## Shots, as the log tells them. $cells is one cell or several.

# The status while a shell is in the air.
game-firing =
    { $you ->
        [yes] You fire
       *[no] { $name } fires
    }
game-fired-at =
    { $you ->
        [yes] You fired at { $cells }: { $outcome }.
       *[no] { $name } fired at { $cells }: { $outcome }.
    }
game-fired-untold =
    { $you ->
        [yes] You fired at { $cells }.
       *[no] { $name } fired at { $cells }.
    }
game-fired-salvo =
    { $you ->
        [yes] You fired: { $outcomes }.
       *[no] { $name } fired: { $outcomes }.
    }
# $at is its last cell, and $outcome is for the whole salvo.
game-ended-salvo =
    { $you ->
        [yes] You ended the salvo at { $at }: { $outcome }.
       *[no] { $name } ended the salvo at { $at }: { $outcome }.
    }
# $aim is a cell, or weapons-aim-with-heading.
game-used-weapon =
    { $you ->
        [yes] You used { $weapon } { $aim }: { $outcome }.
       *[no] { $name } used { $weapon } { $aim }: { $outcome }.
    }
# For a narrow window. $player is a name, or common-you.
game-brief-volley = { $player }: { $outcomes }.
# The shots that the player has chosen ahead of their turn.
game-waiting-moves = To be fired next: { $moves }.
game-many-waiting-moves = To be fired next: { $moves } and { $more } more.

## How a game ended. Why it ended may follow who won, as a second sentence.

game-not-finished = The game is not finished.
game-called-off = The game was called off, and is not rated.
game-abandoned = The game was abandoned.
game-win-unchecked = { $name }'s fleet could not be checked, so the win does not count.
game-you-lost = You lost.
game-won =
    { $you ->
        [yes] You won.
       *[no] { $name } won.
    }
game-resigned =
    { $you ->
        [yes] You resigned.
       *[no] { $name } resigned.
    }
game-out-of-time =
    { $you ->
        [yes] You ran out of time.
       *[no] { $name } ran out of time.
    }
game-stayed-away =
    { $you ->
        [yes] You stayed away too long.
       *[no] { $name } stayed away too long.
    }
# $name is a program. $fault is stored with the game and is always in English, such as "went away", so put it in
# brackets or after a colon.
game-bot-forfeits = { $name } forfeits, as it { $fault }.
# $player is a name, or common-you.
game-shooting-record =
    { $player }: { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }, { $hits ->
        [one] { $hits } hit
       *[other] { $hits } hits
    }
