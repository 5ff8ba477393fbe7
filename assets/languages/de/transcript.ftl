transcript-used-weapon =
    { $you ->
        [yes] Du nutzt { $weapon } { $aim }.
       *[no] { $name } nutzt { $weapon } { $aim }.
    }
transcript-wreck = Das Schiff lag auf { $place }.
transcript-ship-hit =
    { $you ->
        [yes] { $gender ->
                [masculine] Dein
                [feminine] Deine
                [neuter] Dein
               *[other] Dein Schiff
            } { $ship } wurde getroffen.
       *[no] { $ship } von { $name } wurde getroffen.
    }
transcript-ship-hit-at =
    { $you ->
        [yes] { $gender ->
                [masculine] Dein
                [feminine] Deine
                [neuter] Dein
               *[other] Dein Schiff
            } { $ship } wurde auf { $at } getroffen.
       *[no] { $ship } von { $name } wurde auf { $at } getroffen.
    }
transcript-no-shot = Noch ist kein Schuss gefallen.
transcript-hunted-ships-afloat = Übrige Schiffe: { $ships }.
transcript-ships-afloat =
    { $you ->
        [yes] Deine übrigen Schiffe: { $ships }.
       *[no] Übrige Schiffe ({ $name }): { $ships }.
    }
transcript-players = { $first } gegen { $second }.
