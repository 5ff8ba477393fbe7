## Plain mode, which prints lines and reads typed ones, for screen readers. A comment that lists typed words says that
## the player will type them, so each must be translated as it is in typed.ftl. A command that begins with "battleship"
## or "--" is for a shell, and stays as it is. A question has no full stop, as "> " follows it.

## Reading a page out, and choosing on it. A row here is an item of a list or a table, and $label is its label.

# A question.
plain-your-choice = Your choice
# $title is a page's title, which cannot be inflected.
plain-back-at-page = Back at { $title }.
plain-nothing-has-changed = { $title }: nothing has changed.
# $commands lists the labels of buttons and the plain-can-type messages, with commas. It may follow a colon.
plain-you-can-type = You can type { $commands }.
plain-can-type-row = a row's number or name
# Typed words: next, previous
plain-can-type-step = next { $number } or previous { $number } to change a value
plain-can-type-text = text such as { $example }
# Typed words: back
plain-can-type-back = back
# Typed words: picture
plain-can-type-picture = picture
# $label says what they step through.
# Typed words: next, previous
plain-can-type-sideways = next or previous ({ $label })
plain-no-more = There is no more.
# Typed words: list, menu, quit
plain-page-help = Type list to hear the page again, menu for the main menu, or quit.
# Typed words: more
plain-more-rows =
    Type more for the { $count ->
        [one] { $count } row
       *[other] { $count } rows
    } after these.
# $values lists what a setting can be.
plain-values = It can be { $values }.
# $value is what a field holds now.
plain-empty-line-keeps = An empty line keeps { $value }.
# "It" is a field to type in.
# Typed words: back
plain-leave-field = Type back to leave it.
# "Space" is a key's name, and stays in English.
plain-name-a-key = Name the key for: { $meaning }. Type a character, or a name such as Space.
# Typed words: list
plain-row-has-gone = { $label } is no longer listed. Type list to hear the page again.
plain-no-such-row = There is no row { $wanted }. The rows go from { $first } to { $last }.
plain-several-rows = Several rows have that name. Type one of their numbers: { $numbers }.
# $button is the word that was typed.
plain-button-needs-a-row = Give a row's number after { $button }.
plain-button-is-disabled = That cannot be done now.
plain-row-has-no-values = { $label } has no values to step through.
# The label is typed after the word.
# Typed words: next, previous
plain-step-to-change = Type next { $label } or previous { $label } to change it.
plain-no-such-value = { $label } cannot be "{ $text }".
# Typed words: back
plain-no-such-choice = "{ $text }" is not a choice. Type back, or one of these: { $labels }.

## Commands, and the help for them. In a help, each line begins with what is typed, and its explanations are lined up
## with spaces. A word in capitals stands for the player's own text.

# The symbols of the board stay as they are.
# Typed words: down, board, row, column, hits, fleet, last, hint, random, undo, resign, menu, back, quit
# $columns is yes if the player has the letters on the columns. $row and $column are labels such as B and 4.
plain-game-help =
    A cell is { $columns ->
        [yes] a column letter and a row number
       *[no] a row letter and a column number
    }, such as B4. A ship is its two ends, such as B4-B6,
    or a start and a direction, such as B4 down. Several ships can share a line.
    board    both boards: . not fired at, M miss, H hit, X sunk, S your ship, - cannot hold a ship
    row { $row }    one row of both boards, in words
    column { $column } one column of both boards, in words
    hits     the hits on ships that are not yet sunk
    fleet    the state of both fleets
    last     the last turn of each side
    hint     the best shot and its chance; this marks the game as assisted
    random   while placing: place the ships that are left
    undo     while placing: take back the last ship
    resign   give up this game, which counts as a loss
    menu     leave for the main menu, with the settings and every other screen; back leaves too
    quit     leave; a battle is kept, and --resume goes back to it
# Typed words: say, mute, abandon, claim
plain-network-help =
    say TEXT send a line of chat
    mute        hide the other player's chat, or show it again
    abandon  close a game whose other player does not come back
    claim    on a server, win a game with no clock whose other player stays away
# Typed words: salvos, suspect, clear, erase
plain-totals-help =
    On the board, ? is a shot of a salvo that hit something.
    salvos   each of your salvos with its totals, and your notes
    suspect B4, clear B4, erase B4   makes a note on any cells, or rubs it out
plain-shapes-help = A shaped ship is all its cells, such as B4+B5+C4, turned or mirrored as you like.
# Typed words: weapons
plain-weapons-help = weapons  what each side has left, and how to use one
plain-land-help = On the board, ^ is land.
# The symbols of the board stay as they are.
# Typed words: board, menu, back, quit
plain-training-help =
    Type the cell that is likeliest to hold a ship, such as B4.
    board    the position again: . not fired at, M miss, H hit, X sunk
    menu     the main menu; back leaves too
    quit     leave; what you have solved is kept
# Typed words: join, play, post, standings, results, choices, leave, start, end, remove, void, menu, quit
plain-tournament-help =
    join       put your name down
    play       wait for your next game
    post NAME  in a league, play that person by post
    standings  the table as it is now
    results    who has beaten whom
    choices    all that you can do in it now; a player's name gives what you can do about them
    leave      play no more games in it
    start, end, remove NAME, void NUMBER   for the organiser
    menu       the main menu
    quit       stop following it; you stay in it
# Typed words: random
plain-placing-hint = Ships that keep apart are not found together. Type random to have them placed for you.
# Typed words: quit
plain-at-main-menu = This is the main menu. Type quit to leave.
# Typed words: quit, cancel
plain-nobody-has-come = Nobody has come yet. Type quit to leave the invitation open, or cancel.
# Typed words: quit
plain-game-has-not-begun = The game has not begun. Type quit to stop waiting.
# Typed words: help
plain-game-is-over = The game is over. Type help for the commands.
# Typed words: help
plain-no-such-command = That is no command here. Type help for the commands.
# Typed words: help
plain-not-your-turn = It is not your turn. Type help for the commands.
plain-no-hint-now = There is a hint only when it is your shot.
# The choice that confirms deleting an account.
plain-delete-account = Delete

## A game. Where a message has $you, it is yes if the player called $name is the reader.

# Typed words: board, last, back
plain-watching-help = You are watching. Type board or last to hear more, or back to stop.
# "Them" is a friend. Commands for a shell follow, one for each address of this machine.
plain-have-them-run = Have them run the first line that reaches you:
# $occasion is the name of a daily or a challenge.
plain-title-of-practice = Battleship: { $occasion }, for practice.
plain-title-of-hunt = Battleship: { $occasion }.
plain-title-of-game =
    { $you ->
        [yes] Battleship: You against { $other }.
       *[no] Battleship: { $name } against { $other }.
    }
plain-had-your-try = You have had your try. The next fleet comes at midnight.
# Typed words: help
plain-type-help = Type help for the commands.
plain-your-clock = This game has clocks, and yours stands at { $time }.
plain-game-goes-on = The game goes on.
# A question. $ship has $gender. $build is such as "3 cells", and $example is a place, such as A1-A3.
# Typed words: random
plain-ask-for-ship =
    { $you ->
        [yes] Your { $ship }, { $build }, such as { $example }, or random
       *[no] { $name }'s { $ship }, { $build }, such as { $example }, or random
    }
# A question.
plain-ask-for-salvo =
    { $you ->
        [yes] Your salvo of { $shots }
       *[no] { $name }'s salvo of { $shots }
    }
# A question.
plain-ask-for-shot =
    { $you ->
        [yes] Your shot
       *[no] { $name }'s shot
    }
# A question.
plain-ask-to-hand-over = Press Enter to clear the screen for { $name }
# A question.
# Typed words: rematch, quit
plain-ask-for-rematch = Type rematch or quit
# A question.
# Typed words: next, quit
plain-ask-for-next-game = Type next for your next game, or quit
# A question.
# Typed words: next, quit
plain-ask-for-next-mission = Type next to sail on, or quit
# A question.
# Typed words: again, quit
plain-ask-for-retry = Type again for another try, or quit
# A question.
# Typed words: set, quit
plain-ask-for-own-challenge = Type set to hide a fleet of your own, or quit
# A question.
# Typed words: quit, abandon
plain-ask-for-patience = Wait for them, or type quit or abandon
# Begins a position in training.
plain-drill = Position { $number }.
# $shot is a cell with its chance, or a weapon with its aim.
plain-best-shot = The best shot is { $shot }.
plain-no-weapons = These rules have no weapons.
# $weapon has $gender.
plain-weapon-used-up =
    { $yours ->
        [yes] Your
       *[no] Enemy
    } { $weapon }: used up.
# $weapon has $gender, and $ship, which carries it, has $ship_gender.
plain-weapon-lost =
    { $yours ->
        [yes] Your
       *[no] Enemy
    } { $weapon }: lost with the { $ship }.
# $weapon has $gender, and $ship, which carries it, has $ship_gender.
plain-weapon-left-while-afloat =
    { $yours ->
        [yes] Your
       *[no] Enemy
    } { $weapon }: { $count ->
        [one] { $count } use
       *[other] { $count } uses
    } left, while the { $ship } is afloat.
# $weapon has $gender.
plain-weapon-left =
    { $yours ->
        [yes] Your
       *[no] Enemy
    } { $weapon }: { $count ->
        [one] { $count } use
       *[other] { $count } uses
    } left.
# In these three, "it" is a weapon, which has $gender. $pattern is its rows of cells as symbols, and $example is what to
# type.
plain-use-of-strike = It fires at all the marked cells at once, { $pattern }; type { $example }.
plain-use-of-sonar = It tells you if a ship is in the marked cells, { $pattern }; type { $example }.
plain-use-of-torpedo = It runs in from the edge until it hits; type { $example }.
# Stands between one row of a pattern and the row below it.
plain-pattern-separator = { " " }over{ " " }
plain-score =
    { $you ->
        [yes] Score: You { $wins }, { $other } { $other_wins }.
       *[no] Score: { $name } { $wins }, { $other } { $other_wins }.
    }
# A question.
# Typed words: join, play, standings, help, quit
plain-ask-in-tournament = Type join, play, standings, help or quit
# It is given a capital and a full stop.
plain-connection-ended = the connection ended: { $reason }
plain-fleet-is-placed = Your fleet is placed.
# Two players share a keyboard, and it is now this one's turn.
plain-over-to = Over to { $name }.
# A question, in training.
plain-ask-for-best-shot = The best shot
plain-says = { $name } says: { $text }
# Follows an offer to play by post.
# Typed words: post
plain-type-post = Type post to do that.
# "It" is an invitation.
# Typed words: cancel
plain-type-cancel = Type cancel to take it back.
# A result to paste into a chat follows.
plain-to-share = To share:
# Follows hunt-send-back.
plain-command-for-challenge = The command for that is: battleship challenge
# "It" is the admiral, the computer's strongest level.
plain-command-for-expected = battleship review --expected shows where it expected your ships.
plain-player-is-back = The game goes on, with { $name } at the table.
plain-connected = Connected.
# Typed words: undo, random
plain-way-out-of-dead-end = Type undo, or random to start afresh.
# $par is a count of shots.
plain-par = Par is { $par }: that is what the admiral needs.

## The campaign.

# $stars is such as "7 of 36 stars".
plain-campaign = The campaign: { $stars }.
plain-mission =
    { $title }, { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }.
plain-command-for-mission = To choose a mission, give its number: battleship campaign 1
# $goals lists a mission's three goals.
plain-goals = A star for each: { $goals }.
plain-how-to-place = Type the two ends of the ship, such as B2-B4.
# Typed words: down
plain-how-to-rotate = Type a cell and a direction, such as D5 down.
# Typed words: board
plain-how-to-fire = Type a cell to fire at, such as C3, or board to see both boards.

## The puzzle.

# A question.
# Typed words: ship, hint
plain-ask-for-mark = Your mark, such as ship B4, or hint
# The symbols of the grid stay as they are.
# Typed words: ship, water, erase, fill, board, row, column, fleet, hint, learn, undo, redo, clear, guess, back, keep,
# id, menu, quit
plain-puzzle-help =
    A cell is a row letter and a column number, such as B4. B4-B6 is those two and all between them.
    ship B4, water B4, erase B4   mark any cells, or rub their marks out
    fill B, fill 4   fill the rest of that row or column with water
    board    the grid: . not marked, ~ water, o a ship of one cell, ^ v < > ends, = a middle, # any part
    row B, column 4   one line, in words
    fleet    the lengths of the ships that are left
    hint     where to look; again for the reason, and again to fill it in
    learn    after a hint's reason, a small board that teaches its technique
    undo, redo, clear
    guess    mark a point to come back to; then back returns to it, and keep keeps the guess
    id       the line that gives a friend this puzzle
    menu     the main menu
    quit     leave; the puzzle is kept, and its line goes back to it
# Typed words: back
plain-technique = Technique: { $technique }. Finish this board, or type back.
# $kind is such as "10x10 hard".
plain-title-of-puzzle = Battleship puzzle, { $kind }.
# These three list the cells whose marks have just changed.
plain-marked-ship = Ship: { $cells }.
plain-marked-water = Water: { $cells }.
plain-rubbed-out = Rubbed out: { $cells }.
plain-marks-are-unchanged = That changes nothing: those cells are given, or are marked so already.
# Typed words: hint, learn
plain-nothing-to-learn = Type hint until it gives its reason, and then learn.
# Typed words: keep, back
plain-guessing-already = You are trying a guess already. Type keep or back first.
plain-not-guessing = You are trying no guess.
# Typed words: ship, water, help
plain-no-such-puzzle-command = That is no command here. Type ship or water and a cell, or help.
