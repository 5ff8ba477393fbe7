transcript-used-weapon =
    { $you ->
        [yes] Tu as
       *[no] { $name } a
    } joué { $weapon } { $aim }.
transcript-wreck =
    { $gender ->
        [feminine] Elle
       *[other] Il
    } était en { $place }.
transcript-ship-hit =
    { $you ->
        [yes]
            { $gender ->
                [feminine] Ta { $ship } a été touchée.
               *[other] Ton { $ship } a été touché.
            }
       *[no]
            { $name } : { $gender ->
                [feminine] sa { $ship } a été touchée.
               *[other] son { $ship } a été touché.
            }
    }
transcript-ship-hit-at =
    { $you ->
        [yes]
            { $gender ->
                [feminine] Ta { $ship } a été touchée
               *[other] Ton { $ship } a été touché
            }
       *[no]
            { $name } : { $gender ->
                [feminine] sa { $ship } a été touchée
               *[other] son { $ship } a été touché
            }
    } en { $at }.
transcript-no-shot = Aucun tir n'a eu lieu.
transcript-hunted-ships-afloat = Navires à flot : { $ships }.
transcript-ships-afloat =
    { $you ->
        [yes] Tes navires à flot
       *[no] Navires à flot pour { $name }
    } : { $ships }.
transcript-players = { $first } contre { $second }.
