# The main menu and the pages under it.

# "Play" is menu-play.
menu-main-help = Each player hides a fleet of ships. You take turns firing at the other's waters, and the first to sink every ship wins. Choose Play to begin.
menu-browser-help = Choose a row. The words under it say what it does.
menu-help = Choose a row. The words under the list say what it does.
# The titles of pages, which are also the labels of the rows that open them. A row's label and its value share about
# 36 columns.
menu-page-main = Main menu
menu-page-play = Play
menu-page-rules = Rules
menu-page-friends = Play a friend
menu-page-coach = Coach
menu-page-logbook = Logbook
menu-page-settings = Settings
menu-page-more-settings = More settings
menu-page-account = Account
menu-page-themes = Theme
# Of the keyboard.
menu-page-keys = Keys
# Labels of rows.
menu-continue = Continue
menu-play = Play
menu-start = Start
menu-reset-keys = Reset all keys
# The computer's strength.
menu-level = Level
menu-rules = Rules
menu-training = Training
menu-advisor = Advisor
menu-daily = Daily fleet
menu-daily-puzzle = Daily puzzle
menu-puzzles = Puzzles
menu-campaign = Campaign
menu-lobby = Play people
menu-link-key = Link another device
menu-recovery-code = Recovery code
menu-delete-account = Delete account
menu-quit = Quit
menu-make-rules = Make rules
menu-rules-file = Open a file
menu-send-link = Send a link
menu-host = Host a game
menu-join = Join a game
menu-set-challenge = Set a challenge
menu-take-challenge = Take a challenge
# The list of stored games.
menu-games = Games
menu-statistics = Statistics
menu-name = Name
menu-theme = Theme
menu-animation = Animation
# Unicode or ASCII.
menu-characters = Characters
menu-colours = Colours
menu-compact = Compact boards
menu-mouse = Mouse
menu-bell = Bell on a hit
menu-remarks = Computer speaks
menu-learning = Admiral learns
# Whether players may see the odds in a network game that this player hosts.
menu-network-odds = Hints when hosting
menu-forget = Make admiral forget
menu-share-screen = Share this screen
menu-share-keyboard = Share this keyboard
# Values of rows.
menu-campaign-start-here = start here
menu-no-recovery-code = none yet
menu-theme-in-use = in use
menu-characters-auto = Auto
menu-on = On
menu-off = Off
menu-animation-off = Off
menu-animation-fast = Fast
menu-animation-normal = Normal
menu-animation-slow = Slow
menu-colours-auto = Auto
menu-colours-none = None
# All colours.
menu-colours-full = Full
# A browser or an SSH key that opens the account. $hash is ten letters that tell it from others.
menu-account-browser = Browser { $hash }
menu-account-ssh-key = Key { $hash }
menu-account-key-in-use = in use
# Descriptions stand under the list, in two lines of about 40 columns.
menu-about-cadet = Easy. It fires in clumps, and is slow to finish a ship.
menu-about-officer = Medium. It fires at random, and follows up its hits.
menu-about-captain = Hard. It spreads its shots, and follows up its hits.
menu-about-admiral = Hardest. It finds the best shot, and learns your habits.
menu-about-play-for-newcomer = Play the computer. New to it? The Campaign starts with a lesson.
menu-about-more-settings-in-browser = What the admiral remembers.
menu-about-friends-on-server = Send a link or a challenge, or share this screen.
menu-about-settings-by-touch = Your name, the theme, animation and more.
menu-about-settings = Your name, the theme, animation, keys and more.
menu-about-account-key = This opens your account. Choose it to remove it.
menu-about-theme-preview = Nothing changes until you choose.
menu-about-start = Hide your ships, and play the computer.
menu-about-reset-keys = Put every key back as it was at first.
menu-about-more-settings = For unusual terminals, and what the admiral remembers.
menu-about-friends = At this keyboard, by a code that you send, or over a network.
menu-about-coach = Practise choosing shots, or get advice for a game on paper.
menu-about-logbook = Your games to replay and review, and your statistics.
menu-about-lobby = Challenges, rated games, games by post and tournaments.
menu-about-account = Your name on this server, and the devices that open your account.
menu-about-link-key = Get a code that lets another browser, or an SSH key, into this account.
menu-about-recovery-code = Get a new code that lets you back in if you lose your devices.
menu-about-delete-account = Remove all that this server keeps about you.
menu-about-keys = Choose the key for each command.
menu-about-training = Ten positions: find the best shot in each.
menu-about-advisor = Tells you where to fire in a game that you are playing elsewhere.
menu-about-puzzles = Find a fleet from the totals of its rows and columns.
menu-about-campaign = Twelve missions, from a first lesson to the admiral.
menu-about-quit = An unfinished game is kept for next time.
menu-about-make-rules = Change the rules in use, and save them as your own.
menu-about-rules-file = Rules that you or a friend saved in a file.
menu-about-send-link = Your friend opens it on a phone or a computer, and you play.
menu-about-hot-seat = Two players take turns at this screen.
menu-about-host = Wait for a friend to join over the network.
menu-about-join = With the address and the code from your friend's screen.
menu-about-set-challenge = Hide a fleet, and send a code for a friend to find it.
menu-about-take-challenge = Find the fleet that a friend has hidden in a code.
menu-about-games = Replay, review or continue any of your games.
menu-about-statistics = Your wins, your rank and your habits.
menu-about-name = The name that other players see.
menu-about-theme = The colours.
menu-about-animation = How fast shots fly. Off makes each turn instant.
menu-about-characters = Choose ASCII if the boards look garbled.
menu-about-colours = Try another choice if the colours look wrong.
menu-about-forget = The admiral starts afresh with you. No game is deleted.
menu-about-compact = Small boards of symbols, in place of drawn ones.
menu-about-mouse = With it off, the terminal selects text as usual.
menu-about-bell = Rings the terminal's bell.
menu-about-remarks = Whether your opponent says a few words now and then.
menu-about-learning = Whether the admiral studies your finished games.
menu-about-network-odds = Whether both players may see the best shots in a game that you host.
menu-about-daily = One try a day at a hidden fleet. Today: { $rules }.
menu-daily-streak =
    Streak: { $days ->
        [one] { $days } day
       *[other] { $days } days
    }.
# $players is the opponent, the mission or both players. $ago is when it was last played, such as "3 days ago".
menu-about-continue =
    { $players }, { $rules }: { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    } so far, { $ago }.
menu-button-level-and-rules = level and rules
menu-confirm-replace-recovery-code = You get a new recovery code, and the one that you have stops working.
menu-replace-recovery-code = Replace
menu-keep-recovery-code = Keep it
# "It" is a browser or an SSH key.
menu-confirm-remove-key = It will no longer open your account, and a visit with it ends. If someone else has used it, replace your recovery code too.
menu-keep-account-key = Keep it
menu-remove-account-key = Remove
menu-keep-account = Keep it
menu-delete-account-for-good = Delete
menu-admiral-has-forgotten = the admiral has forgotten your habits; your games are all still there
menu-names-must-differ = give the two players different names
menu-seating-question = Will you both watch the screen, with the ships hidden? Or will each look away in turn, so that you see your own ships?
menu-seating-side-by-side = Side by side
# "It" is a phone or a tablet.
menu-seating-pass-device = Pass it to and fro
menu-seating-pass-keyboard = Pass the keyboard
menu-give-address-and-code = give the address and the code, such as 192.168.1.5:7447 7K2QF-M9XWD
menu-keys-reset = every key is back as it was at first
# $command is one of menu-command-*. $keys have menu-key-separator between them.
menu-key-taken = the key { $key } was for "{ $command }", which now has { $keys }
menu-last-key-taken = the key { $key } was for "{ $command }", which now has no key
menu-key-separator = { " " }or{ " " }
# The commands that keys can be chosen for. No two may be alike.
menu-command-up = up
menu-command-down = down
menu-command-left = left
menu-command-right = right
menu-command-confirm = confirm
menu-command-select = select
menu-command-rotate = rotate
menu-command-next = next
menu-command-previous = previous
# Places the ships at random.
menu-command-shuffle = shuffle
menu-command-undo = undo
# A verb: to type text.
menu-command-type = type
menu-command-odds = odds
menu-command-review = review
menu-command-chat = chat
menu-command-discard = discard
menu-command-mirror = mirror
menu-command-weapon = weapon
# Pencils a mark on a cell.
menu-command-note = note
menu-command-copy = copy
menu-command-mute = mute
menu-command-hint = hint
menu-command-redo = redo
menu-command-guess = guess
# Goes to the start, and the next to the end.
menu-command-first = first
menu-command-last = last
menu-command-help = help
menu-command-back = back
menu-command-quit = quit

## Choosing a language. The code adds the English word to menu-language and to menu-page-settings.

menu-language = Language
# At most 8 columns, as its row has the English label too.
menu-language-of-system = As the system
menu-language-chosen = chosen
menu-about-language = The language of the game's words.
menu-about-language-of-system = The language that your system or your browser asks for.
menu-about-language-in-ascii = A terminal that has only ASCII shows only English.

# The setting for which edge of a board has the letters, and its two values.
menu-letters = Letters
menu-letters-on-rows = Rows
menu-letters-on-columns = Columns
menu-about-letters = Whether B4 is in row B or in column B. It is the same cell for both players.
