debrief-score-against-par = { $score }. { $verdict }
debrief-won-in-turns =
    { $you ->
        [yes] Tu as gagné
       *[no] { $name } a gagné
    } en { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }.
debrief-tip-check-the-fit = Astuce : avant de tirer, vérifie qu'un navire peut encore tenir là.
debrief-tip-finish-ships = Astuce : quand tu touches un navire, coule-le avant d'en chercher un autre.
debrief-tip-follow-hits = Astuce : après un impact, essaie le côté où il y a le plus de place.
debrief-tip-open-water = Astuce : tire au large, loin de tes tirs ratés.
debrief-unlucky = Tu as bien choisi tes tirs, mais la chance t'a manqué.
debrief-well-chosen = Tu as bien choisi tes tirs. Continue !
debrief-record-of-pair = Toutes vos parties : { $record }.
debrief-first-win =
    Ta première victoire contre { $level ->
        [cadet] le mousse
        [officer] l'officier
        [captain] le capitaine
       *[admiral] l'amiral
    } !
debrief-best-win =
    Ta meilleure victoire, avec { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    } de moins !
debrief-games-to-a-rank =
    Encore { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } pour avoir un grade.
debrief-rank = Ton grade : { $rank }.
debrief-admiral-knew-nothing = L'amiral ne connaissait que les cachettes courantes.
debrief-admiral-found-no-habit = L'amiral avait étudié tes parties, sans y trouver d'habitude.
debrief-admiral-noticed = L'amiral l'avait remarqué : { $habits }.
debrief-last-fleet-tried-first = C'était ta flotte de la dernière partie, et l'amiral a commencé par là.
debrief-last-fleet-remembered = C'était ta flotte de la dernière partie, et l'amiral s'en souvenait.
debrief-old-fleet-tried-first = Cette flotte t'avait déjà servi, et l'amiral a commencé par là.
debrief-old-fleet-remembered = Cette flotte t'avait déjà servi, et l'amiral s'en souvenait.
