screen-more-ships = und noch { $count }
screen-chart-last-and-most = { $title }: zuletzt { $last }, max. { $most }

screen-star-earned = erreicht
screen-star-not-earned = nicht erreicht

screen-day-not-played = nicht gespielt
screen-day-unfinished = offen
screen-day-given-up = aufgegeben
screen-day-made-par = Par geschafft
screen-day-sunk = versenkt
screen-day-and-outcome =
    { $weekday ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }, { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }, { $outcome }
screen-calendar-key = Wähle einen Tag. Ein Stern steht für Par.
screen-calendar-title = Letzte Wochen
screen-moves-title = Die Züge
screen-move-by = Zug: { $name }
screen-ships-title = Die Schiffe
screen-board-title = Spielfeld

screen-cell-filled = gefüllt
screen-cell-empty = leer
screen-cell-aim = das Ziel
screen-heat-up-to = bis { $percent }
screen-ships-to-find = Gesucht
screen-puzzle-title = Das Rätsel

screen-key-for-total = für die Summe von { $axis ->
        [row] Zeile
       *[column] Spalte
    } { $label }
screen-key-for-cell = für das Feld
screen-keypad-title = Tasten

screen-cell-not-marked = nicht markiert
screen-cell-given = vorgegeben
screen-cell-a-guess = eine Annahme
screen-cell-lit = hervorgehoben
screen-cell-will-be-ship = wird Schiff
screen-cell-will-be-water = wird Wasser
screen-cell-in-the-place-that-is-shown = auf dem gezeigten Platz
screen-cell-against-the-rules = gegen die Regeln
screen-total =
    { $axis ->
        [row] Zeile
       *[column] Spalte
    } { $label }: Summe { $total }, { $marked } markiert{ $is_wrong ->
        [yes] , das kann nicht stimmen
       *[no] { "" }
    }

screen-ship-sunk = versenkt
screen-ship-afloat = schwimmt
screen-ship-hits = { $hits } Treffer
screen-ship-not-placed = nicht gesetzt
screen-ship-not-found = nicht gefunden
screen-ship-found = gefunden
screen-ship-hit-by = Salve { $salvos }

screen-dock-title = Dock
screen-fleet-title = Die Flotte
screen-window-too-small = Das Spiel braucht { $narrow } oder { $low }; dieses Fenster hat { $size }. Vergrößere es oder drücke Strg+C.
screen-ships-afloat = { $count ->
        [one] { $count } Schiff übrig
       *[other] { $count } Schiffe übrig
    }
screen-ships-afloat-short = { $count } übrig
screen-weapon-used = leer
screen-weapon-lost = weg
screen-ship-at = auf { $cell }
screen-ship-in-hand = dran
screen-shots-to-par = { $shots } bis Par
screen-shots-over-par = { $shots } drüber
screen-press-key = Drücke die Taste für: { $meaning }
screen-log-is-empty = Noch ist nichts passiert.
screen-large-solved = fertig

screen-cell-ship-nearly-sunk = { $ship }, fast versenkt
screen-cell-ship-in-hand = { $ship } wird gesetzt
screen-cell-ship-refused = { $ship } wird gesetzt, passt hier aber nicht
screen-cell-labelled = beschriftet mit { $label }
screen-cell-latest-shot = der letzte Schuss
screen-cell-best-shot = bester Schuss
screen-cell-marked = markiert
screen-cell-in-weapons-reach = in Reichweite der Waffe
screen-cell-sonar-contact = Sonarkontakt
screen-cell-noted-as-a-ship = als Schiff notiert
screen-cell-noted-as-water = als Wasser notiert

screen-sample-title = Muster
screen-chart-last = { $title }: zuletzt { $last }

screen-move-miss = Wasser
screen-move-clear = frei
screen-move-echo = Kontakt
screen-move-sunk = versenkt
screen-move-none = Wasser
screen-move-hits = Treffer
screen-move-hit = Treffer
