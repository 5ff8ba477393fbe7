# Ends a clause that is shown as a sentence of its own.
common-sentence = { $text }.
# $others are joined by common-list-separator.
common-list = { $others } and { $last }
common-list-separator = ,{ " " }
# What a player is called on their own screen, in place of their name.
common-you = You
# The names of two players who have given none.
common-player = Player
common-friend = Friend
# Stands between a label and its value.
common-colon = :{ " " }
