post-leave-by-post = Noch sucht niemand so eine Partie. Du kannst jetzt deine Flotte setzen und sie als Fernpartie für die nächste Person hinterlegen. Sie wird gewertet.

post-row-your-turn = Fernpartie: dein Zug
post-row-offered-to-you = bietet Fernpartie an
post-row-not-answered = keine Antwort
post-row-their-turn = ist dran
post-row-to-place = Flotte setzen
post-row-not-come-yet = noch nicht da

post-timing =
    { $days ->
        [one] Ihr spielt, wann ihr wollt, jeweils binnen { $days } Tag.
       *[other] Ihr spielt, wann ihr wollt, jeweils binnen { $days } Tagen.
    }
post-your-turn =
    Du bist in der Fernpartie gegen { $name } dran. Du hast { $count } { $unit ->
        [minute] { $count ->
            [one] Minute
           *[other] Minuten
        }
        [hour] { $count ->
            [one] Stunde
           *[other] Stunden
        }
       *[day] { $count ->
            [one] Tag
           *[other] Tage
        }
    } Zeit.
post-offered-to-you =
    { $rated ->
        [yes] { $name } bietet dir eine gewertete Fernpartie an: { $rules }.
       *[no] { $name } bietet dir eine Fernpartie an: { $rules }.
    }
post-offered-to-them =
    Dein Angebot wartet noch { $count } { $unit ->
        [minute] { $count ->
            [one] Minute
           *[other] Minuten
        }
        [hour] { $count ->
            [one] Stunde
           *[other] Stunden
        }
       *[day] { $count ->
            [one] Tag
           *[other] Tage
        }
    } auf { $name }.
post-their-turn =
    { $name } ist in der Fernpartie dran, noch { $count } { $unit ->
        [minute] { $count ->
            [one] Minute
           *[other] Minuten
        }
        [hour] { $count ->
            [one] Stunde
           *[other] Stunden
        }
       *[day] { $count ->
            [one] Tag
           *[other] Tage
        }
    }.
post-to-place-for-anyone = Setze deine Flotte, um eine Partie ({ $rules }) für die nächste Person zu hinterlegen.
post-offered-to-anyone =
    Deine Partie ({ $rules }) wartet noch { $count } { $unit ->
        [minute] { $count ->
            [one] Minute
           *[other] Minuten
        }
        [hour] { $count ->
            [one] Stunde
           *[other] Stunden
        }
       *[day] { $count ->
            [one] Tag
           *[other] Tage
        }
    } auf die nächste Person.
post-open-offer = Eine gewertete Fernpartie von { $name } wartet ({ $rules }). Du kannst jetzt deine Flotte setzen und die andere jagen.
post-waits-for-anyone =
    Du kannst jetzt gehen. Die Partie wartet { $count } { $unit ->
        [minute] { $count ->
            [one] Minute
           *[other] Minuten
        }
        [hour] { $count ->
            [one] Stunde
           *[other] Stunden
        }
       *[day] { $count ->
            [one] Tag
           *[other] Tage
        }
    } auf die nächste Person.
post-part-done =
    Dein Teil ist vorerst getan, du kannst gehen. { $name } hat { $count } { $unit ->
        [minute] { $count ->
            [one] Minute
           *[other] Minuten
        }
        [hour] { $count ->
            [one] Stunde
           *[other] Stunden
        }
       *[day] { $count ->
            [one] Tag
           *[other] Tage
        }
    } Zeit.
post-sink-the-fleet = Versenke die ganze Flotte. Danach jagt { $name } deine, und wer schneller ist, gewinnt.
