boards-your-fleet = Deine Flotte
boards-heading = { $title }:
boards-give-a-row = Nenne eine Zeile von { $first } bis { $last }, etwa: Zeile { $example }.
boards-give-a-column = Nenne eine Spalte von { $first } bis { $last }, etwa: Spalte { $example }.
boards-enemy-hits = Treffer auf noch nicht versenkten Schiffen des Gegners: { $cells }.
boards-own-hits = Treffer auf deinen übrigen Schiffen: { $ships }.
boards-no-hits = keine
boards-ship-hit-at = { $ship } auf { $cells }
boards-salvo = Salve { $number }, { $cells }: { $outcome }.
boards-no-salvo = Noch keine Salve wurde in Summen gemeldet.
boards-suspected-cells = Verdacht: { $cells }.
boards-cells-noted-clear = Als frei notiert: { $cells }.
boards-afloat = Übrig: { $ships }.

boards-row = Zeile { $letter }
boards-column = Spalte { $number }
boards-enemy-line = Gegnergewässer, { $line }: { $cells }.
boards-own-line = Deine Flotte, { $line }: { $cells }.
boards-cells-alike = { $kind } auf { $cells }
boards-all-not-fired-at = unbeschossen
boards-rest-not-fired-at = der Rest unbeschossen
boards-all-open-water = offene See
boards-rest-open-water = der Rest offene See
boards-cell-sonar-contact = Sonarkontakt
boards-cell-suspected = Verdacht
boards-cell-noted-clear = als frei notiert
boards-cell-of-salvo = Salve { $number }
boards-cell-hit-on = { $ship } getroffen
boards-cell-no-ship-possible = kein Schiff möglich

boards-enemy-ship = { $ship } des Gegners, { $build }: { $state }.
boards-own-ship =
    { $gender ->
        [masculine] Dein
        [feminine] Deine
        [neuter] Dein
       *[other] Dein Schiff
    } { $ship } auf { $place }: { $state }.
boards-own-ship-not-placed =
    { $gender ->
        [masculine] Dein
        [feminine] Deine
        [neuter] Dein
       *[other] Dein Schiff
    } { $ship }: nicht gesetzt.
boards-ship-sunk = versenkt
boards-ship-not-known-sunk = nicht als versenkt bekannt
boards-ship-afloat = schwimmt
boards-ship-hits = { $hits } Treffer

boards-mark-unknown = unbeschossen
boards-mark-clear = kein Schiff passt
boards-mark-miss = Wasser
boards-mark-hit = Treffer
boards-mark-sunk = versenkt
boards-mark-untold = beschossen
boards-mark-land = Land
