hunt-send-back = Schick dein Ergebnis zurück und versteck selbst eine Flotte.
hunt-calendar-key = * Par, x aufgegeben

hunt-send-link = Verschicke diesen Link. Das Ergebnis siehst du unter „Online spielen“.
hunt-send-line = Verschicke diese Zeile, zum Ausführen oder zum Einfügen im Menü:
hunt-gave-up =
    { $shots ->
        [one] Du hast nach { $shots } Schuss aufgegeben.
       *[other] Du hast nach { $shots } Schüssen aufgegeben.
    }
hunt-sank =
    { $shots ->
        [one] Du hast die Flotte mit { $shots } Schuss versenkt.
       *[other] Du hast die Flotte mit { $shots } Schüssen versenkt.
    }
hunt-sank-in-turns =
    Du hast die Flotte mit { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüssen
    } in { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Zügen
    } versenkt.
hunt-shots =
    { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüsse
    }
hunt-turns =
    { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }
hunt-score-with-par = { $score } (Par { $par })
hunt-beat-par = { $gap } unter Par!
hunt-matched-par = Genau Par!
hunt-over-par = { $gap } über Par.
hunt-next-fleet-in-minutes = Neue Flotte in { $minutes } min.
hunt-next-fleet-in-hours = Neue Flotte in { $hours } h { $minutes } min.
hunt-streak =
    { $days ->
        [one] Serie: { $days } Tag, Rekord { $best }.
       *[other] Serie: { $days } Tage, Rekord { $best }.
    }

hunt-today-new = neu
hunt-today-begun = läuft
hunt-today-given-up = aufgegeben
hunt-today-done =
    { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüsse
    }

hunt-weekday =
    { $weekday ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }
hunt-week = { $day }.{ $month }.
hunt-date =
    { $weekday ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }, { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sep.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    }
hunt-play-today = { $date }: heutige Flotte
hunt-play-earlier-day = { $date }: zur Übung spielen
hunt-calendar-key-in-words = Schüsse je Tag; * Par geschafft, x aufgegeben.
