placement-help = Cache tes navires. Déplace chacun, tourne-le si tu veux, et pose-le. Tu peux aussi les faire glisser.
placement-status = Place tes navires
placement-status-short = Placement
placement-status-ready = Parés
placement-dead-end-by-touch = Appuie sur Annuler pour en reprendre un, ou sur Hasard pour tous les placer.
placement-dead-end-by-keys = Appuie sur { $undo } pour en reprendre un, ou sur { $shuffle } pour tout placer au hasard.
placement-drag =
    Fais glisser { $gender ->
        [feminine] la { $ship }
        [masculine] le { $ship }
       *[other] « { $ship } »
    }, ou appuie sur Hasard.
placement-move =
    Place { $gender ->
        [feminine] la { $ship }
        [masculine] le { $ship }
       *[other] « { $ship } »
    } et appuie sur { $confirm }, ou sur { $shuffle } pour une flotte au hasard.
placement-move-short =
    Place { $gender ->
        [feminine] la { $ship }
        [masculine] le { $ship }
       *[other] « { $ship } »
    }.
placement-ready-by-touch = Flotte prête. Fais glisser un navire pour le déplacer.
placement-ready-for-code = Flotte prête. { $confirm } affiche son code.
placement-ready = Flotte prête. Appuie sur { $confirm } pour jouer.
placement-ready-short = La flotte est prête.
placement-placed-afresh = faute de place pour le reste, toute la flotte a été replacée
placement-button-move = bouger
placement-button-place = placer
placement-button-rotate = tourner
placement-button-mirror = miroir
placement-button-random = hasard
placement-button-undo = annuler
placement-button-next = autre
placement-button-type = taper
placement-button-start = jouer
placement-button-shuffle = mélanger
placement-button-move-a-ship = déplacer
placement-challenge-help = Ta flotte est cachée dans ce code. Qui a le code peut essayer de la couler à tout moment.
placement-challenge-title = Ton défi : { $rules }
placement-challenge-printed = Elle s'affiche aussi quand tu quittes.
