## Why a name cannot be had.
## A message that begins in lower case is shown with a capital and a full stop.

account-name-like-code = that looks like a code, so it cannot be a name
account-empty-name = a name cannot be empty
account-mixed-directions-in-name = those characters cannot stand together in a name; keep to one direction of writing
# $allowed is a few marks of punctuation.
account-space-in-name = a name cannot have a space in it; it may have letters, digits and { $allowed }
account-character-in-name = a name cannot have "{ $character }" in it; it may have letters, digits and { $allowed }
# $code is such as U+200B.
account-unseen-character-in-name = a name cannot have the unseen character { $code } in it; it may have letters, digits and { $allowed }
account-name-too-long = a name has at most { $count } characters
account-bad-start-of-name = a name begins with a letter or a digit
account-name-reserved = the game itself uses the name { $name }; choose another
account-name-taken = the name { $name } is taken
account-name-too-alike = the name { $name } looks too like { $other }, which is taken
account-too-many-renames = that is too many new names; wait a few seconds
account-tournament-name-length = a tournament's name has 1 to { $count } characters
account-bad-start-of-tournament-name = a tournament's name begins with a letter or a digit
account-control-in-tournament-name = a tournament's name cannot have control characters in it
account-tournament-name-is-command = { $name } is one of the tournament commands; choose another name

## Accounts, and the SSH keys, browsers and codes that open them.
## Commands and options are not translated: ssh, link CODE, keys, delete-account, -o PubkeyAuthentication=no.

account-no-key-opens-it = { $name } has an account here, and none of your keys opens it, so nothing was changed. If it is yours, give its recovery code or a link code: ssh HOST link CODE. For a new account, come with another name: ssh NAME@HOST
# $reason is why the name cannot be had, a whole sentence without its full stop.
account-needs-another-name = { $reason }. For a new account, come with another name: ssh NAME@HOST
account-no-game-under-code = no game is waiting under that code; it may be over
account-too-many-from-address = too many accounts have been made from your address; please try again later
account-no-room-for-accounts = this server has no room for more accounts; you are welcome as a guest, with ssh -o PubkeyAuthentication=no
account-no-such-account = no account is called "{ $name }"
account-has-gone = the account has gone
account-guest-has-no-account = a guest has no account; come back with a key
account-in-use-elsewhere = this account is in use elsewhere
account-changed-meanwhile = your account has changed meanwhile; try again
account-code-length = that code is wrong: it has { $count } letters and digits, not { $short } or { $long }
account-too-many-wrong-codes = too many wrong codes have come from your address; try again in a few minutes
account-wrong-link-code = that code is wrong, used or out of date; get a new one from a device that is in the account
account-wrong-recovery-code = that recovery code is wrong, or has been replaced
account-code-just-used = that code has just been used
# "Settings" and "Account" are rows of the menu.
account-browser-is-only-way-in = this browser is the only way into the account { $name }, which has games of its own; first link another device to it, or delete it, under Settings, Account
account-key-is-only-way-in = this key has an account with games of its own; first run: delete-account { $name }
account-no-such-key = you have no key "{ $key }"; list them with: keys
account-ambiguous-key = several of your keys begin "{ $key }"; give more of it
account-only-key = that is your only key; link another first, or delete the account
account-too-many-keys = an account may have { $count } keys; remove one first

## Greetings for a newcomer

account-welcome-browser = This browser will remember you, { $name }.
account-welcome-key = Welcome, { $name }. Your key is new here, and is now your account.
account-welcome-no-key = Welcome, { $name }. With no key you are unrated, and nothing is kept.
account-welcome-no-cookie = Welcome, { $name }. This browser keeps no cookies, so you are unrated, and nothing is kept.
account-welcome-password = Welcome, { $name }. No password is used here. With no key you are unrated, and nothing is kept.
account-welcome-locked-key = Welcome, { $name }. Your ssh did not unlock its key, so you are unrated, and nothing is kept.
account-welcome-sha-1 = Welcome, { $name }. Your ssh signs with SHA-1, which is refused, so you are unrated, and nothing is kept.
# "Settings" is a row of the menu.
account-settings-can-rename = Settings can change your name.

## What has been done

account-renamed = You are now { $name }.
account-key-removed = The key { $key } no longer opens your account.
account-blocked = You will get no chat and no challenge from { $name }.
account-unblocked = You no longer block { $name }.
# The words in quotes are those on the browser's first card. "link" is a command, and is not translated.
# The message must end with a colon, "link" and the code, as it can be pasted whole.
account-link-code = Within { $minutes } minutes, give this in another browser under "I have played here before", or after an ssh command: link { $code }
