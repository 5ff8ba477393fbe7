## A hunt's result, which the player pastes into a chat.

# $title is one of occasion-shared-*, and $rules is the name of the rules.
shared-heading = { $title } ({ $rules })
shared-heading-of-practice = { $title } ({ $rules }, practice)
# The par may follow in brackets.
shared-gave-up-after-shots =
    { $shots ->
        [one] Gave up after { $shots } shot
       *[other] Gave up after { $shots } shots
    }
shared-gave-up-after-turns =
    { $turns ->
        [one] Gave up after { $turns } turn
       *[other] Gave up after { $turns } turns
    }
shared-streak =
    { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
