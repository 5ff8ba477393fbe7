debrief-score-against-par = { $score }. { $verdict }
debrief-won-in-turns =
    { $you ->
        [yes] Ganaste
       *[no] { $name } ganó
    } en { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
debrief-tip-check-the-fit = Consejo: antes de disparar, mira si ahí aún cabe un barco.
debrief-tip-finish-ships = Consejo: cuando toques un barco, húndelo antes de buscar otro.
debrief-tip-follow-hits = Consejo: tras un impacto, prueba por el lado con más espacio.
debrief-tip-open-water = Consejo: dispara a mar abierto, lejos de tus fallos.
debrief-unlucky = Elegiste bien tus disparos, pero no tuviste suerte.
debrief-well-chosen = Elegiste bien tus disparos. Sigue así.
debrief-record-of-pair = Marcador total: { $record }.
debrief-first-win =
    ¡Tu primera victoria contra { $level ->
        [cadet] el cadete
        [officer] la oficial
        [captain] el capitán
       *[admiral] el almirante
    }!
debrief-best-win =
    ¡Tu mejor victoria, con { $shots ->
        [one] { $shots } disparo
       *[other] { $shots } disparos
    } menos!
debrief-games-to-a-rank =
    { $games ->
        [one] Falta { $games } partida
       *[other] Faltan { $games } partidas
    } para tener rango.
debrief-rank = Tu rango: { $rank }.
debrief-admiral-knew-nothing = El almirante solo sabía dónde suele esconderse la gente.
debrief-admiral-found-no-habit = El almirante había estudiado tus partidas sin hallar ningún hábito.
debrief-admiral-noticed = El almirante había notado esto: { $habits }.
debrief-last-fleet-tried-first = Usaste esta flota la última vez, y el almirante empezó por ahí.
debrief-last-fleet-remembered = Usaste esta flota la última vez, y el almirante la recordaba.
debrief-old-fleet-tried-first = Ya habías usado esta flota, y el almirante empezó por ahí.
debrief-old-fleet-remembered = Ya habías usado esta flota, y el almirante la recordaba.
