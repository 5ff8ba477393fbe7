debrief-score-against-par = { $score }. { $verdict }
debrief-won-in-turns =
    { $you ->
        [yes] Du hast
       *[no] { $name } hat
    } in { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Zügen
    } gewonnen.
debrief-tip-check-the-fit = Tipp: Prüfe vor dem Schuss, ob dort noch ein Schiff hinpasst.
debrief-tip-finish-ships = Tipp: Versenke ein getroffenes Schiff, bevor du das nächste suchst.
debrief-tip-follow-hits = Tipp: Versuch es nach einem Treffer dort, wo am meisten Platz ist.
debrief-tip-open-water = Tipp: Schieß in die offene See, fern von deinen Fehlschüssen.
debrief-unlucky = Du hast klug geschossen, aber Pech gehabt.
debrief-well-chosen = Du hast klug geschossen. Weiter so.
debrief-record-of-pair = Alle eure Partien: { $record }.
debrief-first-win =
    { $level ->
        [cadet] Dein erster Sieg gegen den Kadetten!
        [officer] Dein erster Sieg gegen die Offizierin!
        [captain] Dein erster Sieg gegen den Kapitän!
       *[admiral] Dein erster Sieg gegen den Admiral!
    }
debrief-best-win =
    { $shots ->
        [one] Dein bester Sieg: { $shots } Schuss weniger!
       *[other] Dein bester Sieg: { $shots } Schüsse weniger!
    }
debrief-games-to-a-rank =
    { $games ->
        [one] Noch { $games } Partie bis zum Rang.
       *[other] Noch { $games } Partien bis zum Rang.
    }
debrief-rank = Dein Rang: { $rank }.

debrief-admiral-knew-nothing = Der Admiral kannte nur die üblichen Verstecke.
debrief-admiral-found-no-habit = Der Admiral fand in deinen Partien keine Gewohnheit.
debrief-admiral-noticed = Dem Admiral fiel auf: { $habits }.
debrief-last-fleet-tried-first = Diese Flotte hattest du zuletzt, und der Admiral suchte zuerst dort.
debrief-last-fleet-remembered = Diese Flotte hattest du zuletzt, und der Admiral wusste es noch.
debrief-old-fleet-tried-first = Diese Flotte hattest du schon mal, und der Admiral suchte zuerst dort.
debrief-old-fleet-remembered = Diese Flotte hattest du schon mal, und der Admiral wusste es noch.
