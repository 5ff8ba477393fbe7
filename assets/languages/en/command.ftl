# The command line, and commands that are typed in plain mode. Flags such as --rules, and the command battleship, are never translated.

command-rules-flag-unused = --rules is not used here, as this game has rules of its own
# $cause says why the file of settings cannot be read. It has no full stop.
command-settings-unread = { $cause }. The file is left as it is, and the defaults are used
command-no-unfinished-game = there is no unfinished game; run battleship to start one
command-no-finished-game = there is no finished game yet; play one, or name a file
# A typed command lacks its last word. $what is an English key for that word, such as number. Select on it, or leave it out.
command-needs-more = That needs a { $what } after it.
# $cause is in English. In another language, say that the command was not understood, and put $cause after that in brackets.
command-not-understood = { $cause }
# The first line of a player's record.
command-game-counts =
    { $finished ->
        [one] { $finished } game finished, { $unfinished } unfinished.
       *[other] { $finished } games finished, { $unfinished } unfinished.
    }
# Who is on the server.
command-attendance =
    { $visitors ->
        [one] { $visitors } visitor
       *[other] { $visitors } visitors
    } here, { $games ->
        [one] { $games } public game
       *[other] { $games } public games
    }.
