# A visit to a server. Those that begin in lower case are errors, which get their capital and their full stop when they are shown.

visit-server-failed = something went wrong on the server; your games are kept
visit-no-guests = this server has no guests; come with an SSH key, or with a browser that keeps cookies
# The command is called bot in every language.
visit-account-is-a-bots = { $name } is a bot's account, which plays only through the bot command
visit-no-unfinished-game = you have no unfinished game
visit-account-deleted = Your account is deleted.
visit-over = the visit is over
# The size is in columns and rows of a terminal.
visit-window-too-large = this server draws on at most { $width }x{ $height } of a window
visit-games-unread = your games cannot be read: { $cause }
visit-game-gone = that game is no longer in your logbook
# $name is the name of a set of rules that the player has saved.
visit-rules-name-taken = you already have { $name }; choose another name
visit-too-many-rules = this server keeps { $count } sets of rules for each visitor; change one of yours
visit-mistake-in-settings = your settings: { $cause }
# $key is the English key of a setting, such as theme.
visit-mistake-in-setting = your setting for { $key }: { $cause }
