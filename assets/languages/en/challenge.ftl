# Why the code of a challenge cannot be used.

challenge-code-missing = there is no code in that; paste the whole line that your friend sent
challenge-code-too-long = that is too long for a code; the limit is { $limit } characters
challenge-code-mistyped = that code fails its checksum: a character is wrong, missing or extra. Copy it again
# "battleship" is the program's name.
challenge-code-newer = that code is from a newer battleship; upgrade to use it
challenge-code-illegal = that code does not hold a legal fleet
