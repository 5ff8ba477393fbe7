post-leave-by-post = Personne d'autre ne cherche cette partie. Tu peux placer ta flotte, et laisser la partie par courrier à qui viendra. Elle est classée.
post-row-your-turn = à toi, par courrier
post-row-offered-to-you = offre par courrier
post-row-not-answered = sans réponse
post-row-their-turn = doit jouer
post-row-to-place = à placer
post-row-not-come-yet = pas encore là
post-timing =
    Chacun joue quand il veut, sous { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
post-your-turn =
    C'est à toi de jouer par courrier contre { $name }. Tu as { $unit ->
        [minute]
            { $count ->
                [one] { $count } minute
               *[other] { $count } minutes
            }
        [hour]
            { $count ->
                [one] { $count } heure
               *[other] { $count } heures
            }
       *[day]
            { $count ->
                [one] { $count } jour
               *[other] { $count } jours
            }
    }.
post-offered-to-you =
    { $name } te propose une { $rated ->
        [yes] partie classée
       *[no] partie
    } par courrier ({ $rules }).
post-offered-to-them =
    Ton offre attend { $name } pendant encore { $unit ->
        [minute]
            { $count ->
                [one] { $count } minute
               *[other] { $count } minutes
            }
        [hour]
            { $count ->
                [one] { $count } heure
               *[other] { $count } heures
            }
       *[day]
            { $count ->
                [one] { $count } jour
               *[other] { $count } jours
            }
    }.
post-their-turn =
    C'est à { $name } de jouer par courrier, pendant encore { $unit ->
        [minute]
            { $count ->
                [one] { $count } minute
               *[other] { $count } minutes
            }
        [hour]
            { $count ->
                [one] { $count } heure
               *[other] { $count } heures
            }
       *[day]
            { $count ->
                [one] { $count } jour
               *[other] { $count } jours
            }
    }.
post-to-place-for-anyone = Place ta flotte, pour laisser une partie ({ $rules }) à qui viendra.
post-offered-to-anyone =
    Ta partie ({ $rules }) attend un adversaire pendant encore { $unit ->
        [minute]
            { $count ->
                [one] { $count } minute
               *[other] { $count } minutes
            }
        [hour]
            { $count ->
                [one] { $count } heure
               *[other] { $count } heures
            }
       *[day]
            { $count ->
                [one] { $count } jour
               *[other] { $count } jours
            }
    }.
post-open-offer = { $name } a laissé une partie classée ({ $rules }). Tu peux placer ta flotte et chasser la sienne tout de suite, par courrier.
post-waits-for-anyone =
    Tu peux partir. La partie attend un adversaire pendant { $unit ->
        [minute]
            { $count ->
                [one] { $count } minute
               *[other] { $count } minutes
            }
        [hour]
            { $count ->
                [one] { $count } heure
               *[other] { $count } heures
            }
       *[day]
            { $count ->
                [one] { $count } jour
               *[other] { $count } jours
            }
    }.
post-part-done =
    Tu as fini pour l'instant, et tu peux partir. { $name } a { $unit ->
        [minute]
            { $count ->
                [one] { $count } minute
               *[other] { $count } minutes
            }
        [hour]
            { $count ->
                [one] { $count } heure
               *[other] { $count } heures
            }
       *[day]
            { $count ->
                [one] { $count } jour
               *[other] { $count } jours
            }
    } pour jouer.
post-sink-the-fleet = Coule toute la flotte. { $name } chassera ensuite la tienne, et le camp le plus rapide gagne.
