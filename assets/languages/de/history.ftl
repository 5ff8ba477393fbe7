history-just-now = gerade eben
history-minutes-ago =
    vor { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
history-hours-ago =
    vor { $hours ->
        [one] { $hours } Stunde
       *[other] { $hours } Stunden
    }
history-days-ago =
    vor { $days ->
        [one] { $days } Tag
       *[other] { $days } Tagen
    }
history-both-players = { $one } und { $two }
history-daily = Flotte { $date }
history-challenge = Aufgabe
history-versus = { $one } vs. { $two }
history-pair-record = { $one } { $wins_of_one }, { $two } { $wins_of_two }
history-shots =
    { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüsse
    }
history-games =
    { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }
history-heat-map = { $title }, in Prozent der Partien:
history-wins-and-losses =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }, { $losses } verloren
history-winning-streak =
    { $games ->
        [one] { $games } Sieg
       *[other] { $games } Siege
    }, Rekord { $best }
history-losing-streak = { $games } verloren, Rekord { $best }
history-dailies-done = { $done } fertig, { $at_par }× Par
history-daily-streak = { $days }, Rekord { $best }
history-missions-won =
    { $won ->
        [one] { $won } Sieg
       *[other] { $won } Siege
    }, { $stars }/{ $total } Sterne
history-positions-solved = { $solved } gelöst
history-games-until-rank =
    in { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }
history-label-record = Bilanz
history-label-streak = Serie
history-label-beaten = Besiegt
history-no-level-beaten = noch keine Stufe
history-every-level-beaten = alle Stufen
history-label-assisted = Mit Hilfe
history-label-abandoned = Abgebrochen
history-label-one-keyboard = An einem Gerät
history-label-dailies = Tagesflotte
history-label-days-in-a-row = Tage in Folge
history-label-missions = Missionen
history-label-training = Training
history-label-rank = Rang
history-label-best-win = Bester Sieg
