hunt-send-back = Renvoie ton résultat, et cache une flotte à ton tour.
hunt-calendar-key = * par atteint, x capitulé
hunt-send-link = Envoie ce lien à quelqu'un. Tu verras son résultat dans Jouer en ligne.
hunt-send-line = Partage cette ligne, à lancer telle quelle ou à coller dans le jeu :
hunt-gave-up =
    Tu as capitulé après { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }.
hunt-sank =
    Tu as coulé la flotte en { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }.
hunt-sank-in-turns =
    Tu as coulé la flotte en { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    } et { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }.
hunt-shots =
    { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }
hunt-turns =
    { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
hunt-score-with-par = { $score } (par { $par })
hunt-beat-par = Tu bats le par de { $gap } !
hunt-matched-par = Tu égales le par !
hunt-over-par = C'est { $gap } de trop.
hunt-next-fleet-in-minutes = Prochaine flotte dans { $minutes } min.
hunt-next-fleet-in-hours = Prochaine flotte dans { $hours } h { $minutes } min.
hunt-streak =
    Série : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }, record { $best }.
hunt-today-new = nouvelle
hunt-today-begun = en cours
hunt-today-given-up = capitulé
hunt-today-done = finie en { $shots }
hunt-weekday =
    { $weekday ->
        [1] Lu
        [2] Ma
        [3] Me
        [4] Je
        [5] Ve
        [6] Sa
       *[7] Di
    }
hunt-week =
    { $day }/{ $month ->
        [1] 01
        [2] 02
        [3] 03
        [4] 04
        [5] 05
        [6] 06
        [7] 07
        [8] 08
        [9] 09
        [10] 10
        [11] 11
       *[12] 12
    }
hunt-date =
    { $weekday ->
        [1] Lun.
        [2] Mar.
        [3] Mer.
        [4] Jeu.
        [5] Ven.
        [6] Sam.
       *[7] Dim.
    } { $day } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    }
hunt-play-today = { $date } : flotte du jour
hunt-play-earlier-day = { $date } : pour t'entraîner
hunt-calendar-key-in-words = Tirs par jour ; * par atteint, x capitulé.
