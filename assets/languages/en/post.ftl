post-leave-by-post = Nobody else is looking for this game. You can place your fleet now, and leave the game by post for whoever comes next. It is rated.

## In a game by post, each player does their part when they like, over days.
## These values follow the other player's name in a list, in about 20 columns.

post-row-your-turn = your turn, by post
post-row-offered-to-you = offers by post
post-row-not-answered = not answered
post-row-their-turn = their turn
# The reader has yet to place their fleet.
post-row-to-place = to place
# Follows "Next player".
post-row-not-come-yet = not come yet

## $name is the other player, and $rules is the name of a set of rules.
## $count is a number of $unit, which is minute, hour or day.

post-timing =
    { $days ->
        [one] Each of you plays when you like, within { $days } day.
       *[other] Each of you plays when you like, within { $days } days.
    }
post-your-turn =
    { $unit ->
        [minute]
            { $count ->
                [one] It is your turn by post against { $name }. You have { $count } minute.
               *[other] It is your turn by post against { $name }. You have { $count } minutes.
            }
        [hour]
            { $count ->
                [one] It is your turn by post against { $name }. You have { $count } hour.
               *[other] It is your turn by post against { $name }. You have { $count } hours.
            }
       *[day]
            { $count ->
                [one] It is your turn by post against { $name }. You have { $count } day.
               *[other] It is your turn by post against { $name }. You have { $count } days.
            }
    }
post-offered-to-you =
    { $rated ->
        [yes] There is an offer from { $name }: a rated game of { $rules } by post.
       *[no] There is an offer from { $name }: a game of { $rules } by post.
    }
post-offered-to-them =
    { $unit ->
        [minute]
            { $count ->
                [one] Your offer waits for { $name }, for { $count } minute more.
               *[other] Your offer waits for { $name }, for { $count } minutes more.
            }
        [hour]
            { $count ->
                [one] Your offer waits for { $name }, for { $count } hour more.
               *[other] Your offer waits for { $name }, for { $count } hours more.
            }
       *[day]
            { $count ->
                [one] Your offer waits for { $name }, for { $count } day more.
               *[other] Your offer waits for { $name }, for { $count } days more.
            }
    }
post-their-turn =
    { $unit ->
        [minute]
            { $count ->
                [one] It is { $name }'s turn by post, for { $count } minute more.
               *[other] It is { $name }'s turn by post, for { $count } minutes more.
            }
        [hour]
            { $count ->
                [one] It is { $name }'s turn by post, for { $count } hour more.
               *[other] It is { $name }'s turn by post, for { $count } hours more.
            }
       *[day]
            { $count ->
                [one] It is { $name }'s turn by post, for { $count } day more.
               *[other] It is { $name }'s turn by post, for { $count } days more.
            }
    }
post-to-place-for-anyone = Place your fleet, to leave a game of { $rules } for whoever comes next.
post-offered-to-anyone =
    { $unit ->
        [minute]
            { $count ->
                [one] Your game of { $rules } waits for whoever comes next, for { $count } minute more.
               *[other] Your game of { $rules } waits for whoever comes next, for { $count } minutes more.
            }
        [hour]
            { $count ->
                [one] Your game of { $rules } waits for whoever comes next, for { $count } hour more.
               *[other] Your game of { $rules } waits for whoever comes next, for { $count } hours more.
            }
       *[day]
            { $count ->
                [one] Your game of { $rules } waits for whoever comes next, for { $count } day more.
               *[other] Your game of { $rules } waits for whoever comes next, for { $count } days more.
            }
    }
post-open-offer = A rated game of { $rules } is waiting, left by { $name }. You can place your fleet and hunt theirs now, by post.
post-waits-for-anyone =
    { $unit ->
        [minute]
            { $count ->
                [one] You can leave now. The game waits { $count } minute for whoever comes next.
               *[other] You can leave now. The game waits { $count } minutes for whoever comes next.
            }
        [hour]
            { $count ->
                [one] You can leave now. The game waits { $count } hour for whoever comes next.
               *[other] You can leave now. The game waits { $count } hours for whoever comes next.
            }
       *[day]
            { $count ->
                [one] You can leave now. The game waits { $count } day for whoever comes next.
               *[other] You can leave now. The game waits { $count } days for whoever comes next.
            }
    }
post-part-done =
    { $unit ->
        [minute]
            { $count ->
                [one] Your part is done for now, and you can leave. { $name } has { $count } minute to play.
               *[other] Your part is done for now, and you can leave. { $name } has { $count } minutes to play.
            }
        [hour]
            { $count ->
                [one] Your part is done for now, and you can leave. { $name } has { $count } hour to play.
               *[other] Your part is done for now, and you can leave. { $name } has { $count } hours to play.
            }
       *[day]
            { $count ->
                [one] Your part is done for now, and you can leave. { $name } has { $count } day to play.
               *[other] Your part is done for now, and you can leave. { $name } has { $count } days to play.
            }
    }
post-sink-the-fleet = Sink the whole fleet. { $name } hunts yours afterwards, and whoever is quicker wins.
