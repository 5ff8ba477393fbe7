boards-your-fleet = Ta flotte
boards-heading = { $title } :
boards-give-a-row = Donne une ligne entre { $first } et { $last }, comme ligne { $example }.
boards-give-a-column = Donne une colonne entre { $first } et { $last }, comme colonne { $example }.
boards-enemy-hits = Impacts sur des navires ennemis pas encore coulés : { $cells }.
boards-own-hits = Impacts sur tes navires à flot : { $ships }.
boards-no-hits = aucun
boards-ship-hit-at = { $ship } en { $cells }
boards-salvo = Salve { $number }, { $cells } : { $outcome }.
boards-no-salvo = Aucune salve n'a été annoncée par totaux.
boards-suspected-cells = Cases suspectes : { $cells }.
boards-cells-noted-clear = Cases notées vides : { $cells }.
boards-afloat = À flot : { $ships }.
boards-row = ligne { $letter }
boards-column = colonne { $number }
boards-enemy-line = Eaux ennemies, { $line } : { $cells }.
boards-own-line = Ta flotte, { $line } : { $cells }.
boards-cells-alike = { $kind } en { $cells }
boards-all-not-fired-at = aucun tir
boards-rest-not-fired-at = aucun tir ailleurs
boards-all-open-water = eau libre
boards-rest-open-water = eau libre ailleurs
boards-cell-sonar-contact = contact sonar
boards-cell-suspected = suspect
boards-cell-noted-clear = noté vide
boards-cell-of-salvo = salve { $number }
boards-cell-hit-on = impact sur { $ship }
boards-cell-no-ship-possible = aucun navire possible
boards-enemy-ship = { $ship } adverse, { $build } : { $state }.
boards-own-ship =
    { $gender ->
        [feminine] Ta
       *[other] Ton
    } { $ship } en { $place } : { $state }.
boards-own-ship-not-placed =
    { $gender ->
        [feminine] Ta
       *[other] Ton
    } { $ship } : à placer.
boards-ship-sunk =
    { $gender ->
        [feminine] coulée
       *[other] coulé
    }
boards-ship-not-known-sunk = sort inconnu
boards-ship-afloat = à flot
boards-ship-hits =
    { $hits ->
        [one] { $hits } impact
       *[other] { $hits } impacts
    }
boards-mark-unknown = aucun tir
boards-mark-clear = aucun navire ici
boards-mark-miss = à l'eau
boards-mark-hit = touché
boards-mark-sunk = coulé
boards-mark-untold = tiré
boards-mark-land = terre
