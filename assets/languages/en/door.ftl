# What a browser is asked or told on its way into a server.

## Questions

door-ask-name = What is your name?
# Settings, Account and Link another device are rows of the game's menus.
door-ask-members-code = This server is for members. Give your recovery code, or a link code. The game gives you one under Settings, Account, Link another device.
door-ask-to-take-over = You have since opened the game on another page or device. Do you want to play here instead?
door-ask-to-replace-code = Do you want a new recovery code? Any that you have now stops working.
# $old and $new are the names of accounts. The next two messages may follow it.
door-ask-to-change-account = This browser is { $old }'s. Should it become { $new }'s?
door-deletes-account = That deletes the account { $name } for good, with its settings and puzzles.
# $tournaments are the names of $count tournaments, joined by door-tournament-separator.
door-leaves-tournaments = { $name } organises { $tournaments }. Whoever joined first takes that over, or it ends if nobody has.
door-tournament-separator = { " " }and{ " " }
# The answer that web-type-yes-or-no tells the player to type. Any other answer is a no.
door-yes = yes
door-welcome-back = Welcome back, { $name }.

## Errors, which get their capital and their full stop when they are shown

# After a no to door-ask-to-take-over.
door-game-goes-on-there = the game goes on there
door-no-cookies = this browser keeps no cookies, so it cannot hold an account
door-not-a-members-code = that code is not a member's
# $reason is a whole sentence, which says why it does not work as a code either.
door-name-like-a-code = that looks like a code, so it cannot be a name. { $reason }
door-name-taken = the name { $name } is taken. If it is yours, your recovery code lets you back in
door-no-such-page = this link leads nowhere: the game has no such page
# $cause is in English.
door-bad-link = this link leads nowhere: { $cause }
# $command is the first word of the link's path, such as rename.
door-link-would-change-account = a link cannot do "{ $command }"; it is in the game's menus
door-too-slow = it took too long to log in
door-outdated = the game has been updated; reload this page to go on
door-malformed-message = the page sent a malformed message, so the visit is over; your games are kept
door-message-too-long = the page sent a message of more than { $count } bytes, so the visit is over; your games are kept
