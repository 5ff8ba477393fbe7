hint-look-for-supposition = Probier bei { $cells } etwas aus.
hint-look-at-piece = Sieh dir das vorgegebene Teil auf { $at } an.
hint-look-round = Sieh dich rund um { $run } um.
hint-look-at-line =
    { $axis ->
        [row] Sieh dir Zeile { $label } und ihre Summe an.
       *[column] Sieh dir Spalte { $label } und ihre Summe an.
    }
hint-look-at-fleet = Sieh nach, welche Schiffe fehlen.
hint-look-at-hidden-totals =
    { $axis ->
        [row] Sieh dir die Zeilen ohne Summe an.
       *[column] Sieh dir die Spalten ohne Summe an.
    }
hint-look-for-places =
    Wo ist Platz für { $ships ->
        [1] das fehlende Schiff
       *[other] die { $ships } fehlenden Schiffe
    } { $or_more ->
        [yes] ab Länge { $length }
       *[no] der Länge { $length }
    }?

hint-so = { $because }. Also: { $decision }.
hint-so-the-rest-is-water = { $because }, also ist der Rest Wasser.
hint-so-all-is-water =
    { $axis ->
        [row] Zeile { $label } hat die Summe 0, also ist dort alles Wasser.
       *[column] Spalte { $label } hat die Summe 0, also ist dort alles Wasser.
    }
hint-whichever-place =
    { $ships ->
        [1] In jedem Fall: { $decision }.
       *[other] Wie die Schiffe auch liegen: { $decision }.
    }
hint-if-then =
    wäre { $at } { $is_ship ->
        [yes] Schiff
       *[no] Wasser
    }, { $steps ->
        [0] hieße das
        [one] hieße das nach { $steps } Schritt
       *[other] hieße das nach { $steps } Schritten
    }: { $fault }
hint-but-then = Das hieße aber: { $fault }.
hint-now = Nun gilt: { $places }.
hint-with-places-named = { $places } ({ $names })
hint-places-but-crowded = { $places }, aber { $crowding }
hint-both-crowdings = { $one }, und { $other }

hint-because-middle-lies-one-way = { $at } ist die Mitte eines Schiffs, das nur in einer Richtung liegen kann
hint-because-of-piece =
    { $piece ->
        [water] { $at } ist Wasser
        [single] { $at } ist ein ganzes Schiff aus einem Feld
        [top] { $at } ist das obere Ende eines Schiffs
        [bottom] { $at } ist das untere Ende eines Schiffs
        [left] { $at } ist das linke Ende eines Schiffs
        [right] { $at } ist das rechte Ende eines Schiffs
        [middle] { $at } ist die Mitte eines Schiffs
       *[any] { $at } ist Teil eines Schiffs
    }
hint-because-ships-never-touch = kein anderes Schiff darf { $run } berühren, auch nicht über Eck
hint-because-line-is-full =
    { $axis ->
        [row] Zeile { $label }
       *[column] Spalte { $label }
    } hat schon { $total ->
        [one] { $total } Schiffsfeld
       *[other] ihre { $total } Schiffsfelder
    }
hint-because-line-needs-all =
    { $axis ->
        [row] Zeile { $label } braucht alle übrigen Felder, um auf { $total } zu kommen
       *[column] Spalte { $label } braucht alle übrigen Felder, um auf { $total } zu kommen
    }
hint-because-fleet-is-found = alle Schiffe sind gefunden
hint-because-middle-has-no-room =
    { $axis ->
        [row] die Summe von Zeile { $label } reicht nicht für beide Seiten der Mitte auf { $at }
       *[column] die Summe von Spalte { $label } reicht nicht für beide Seiten der Mitte auf { $at }
    }
hint-because-run-cannot-grow = kein fehlendes Schiff ist länger als { $run }
hint-because-run-must-grow = kein Schiff der Länge { $length } fehlt mehr, und { $run } kann nur in eine Richtung wachsen
hint-because-no-ship-fits = keins der fehlenden Schiffe passt dorthin
hint-because-line-is-crowded =
    { $axis ->
        [row] ein Schiff dort nähme Felder weg, die Zeile { $label } braucht
       *[column] ein Schiff dort nähme Felder weg, die Spalte { $label } braucht
    }
hint-because-of-hidden-totals =
    die anderen Summen lassen { $cells ->
        [one] { $cells } Schiffsfeld
       *[other] { $cells } Schiffsfelder
    } für die { $axis ->
        [row] Zeilen
       *[column] Spalten
    } ohne Summe

hint-places-of-missing-ships =
    { $ships ->
        [1] das fehlende Schiff
       *[other] die { $ships } fehlenden Schiffe
    } { $or_more ->
        [yes] ab Länge { $length }
       *[no] der Länge { $length }
    } { $ships ->
        [1] hat
       *[other] haben
    } { $places ->
        [0] keinen Platz mehr
       *[other] { $is_tight ->
            [yes] nur noch { $places }
           *[no] noch { $places }
        } { $places ->
            [one] Platz
           *[other] Plätze
        }
    }
hint-places-of-ship-on =
    das Schiff auf { $run } hat { $places ->
        [0] keinen Platz mehr
       *[other] { $is_tight ->
            [yes] nur noch { $places }
           *[no] noch { $places }
        } { $places ->
            [one] Platz
           *[other] Plätze
        }
    }

hint-crowding-by-touching =
    die Plätze in { $axis ->
        [row] Zeile
       *[column] Spalte
    } { $label } überlappen oder berühren sich, also { $usable ->
        [one] ist
       *[other] sind
    } nur { $usable } nutzbar
hint-crowding-by-touching-in-each =
    in { $lines } überlappen oder berühren sich die Plätze jeweils, also { $usable ->
        [one] ist
       *[other] sind
    } nur { $usable } nutzbar
hint-crowding-by-total =
    { $axis ->
        [row] die Summe von Zeile { $label } erlaubt dort nur { $usable }
       *[column] die Summe von Spalte { $label } erlaubt dort nur { $usable }
    }
hint-crowding-by-totals = die Summen von { $lines } erlauben nur je { $usable }

hint-fault-too-many =
    { $axis ->
        [row] Zeile { $label } hat mehr Schiffsfelder als ihre Summe { $total }
       *[column] Spalte { $label } hat mehr Schiffsfelder als ihre Summe { $total }
    }
hint-fault-too-few =
    { $axis ->
        [row] Zeile { $label } kommt nicht auf ihre Summe { $total }
       *[column] Spalte { $label } kommt nicht auf ihre Summe { $total }
    }
hint-fault-touching = zwei Schiffe berühren sich an einer Ecke von { $at }
hint-fault-wrong-shape =
    { $piece ->
        [water] { $at } kann nicht Wasser sein
        [single] { $at } kann kein ganzes Schiff aus einem Feld sein
        [top] { $at } kann nicht das obere Ende eines Schiffs sein
        [bottom] { $at } kann nicht das untere Ende eines Schiffs sein
        [left] { $at } kann nicht das linke Ende eines Schiffs sein
        [right] { $at } kann nicht das rechte Ende eines Schiffs sein
        [middle] { $at } kann nicht die Mitte eines Schiffs sein
       *[any] { $at } kann nicht Teil eines Schiffs sein
    }
hint-fault-no-such-ship = kein Schiff der Flotte ist so lang wie { $run }
hint-fault-extra-ship = es gibt ein Schiff der Länge { $length } zu viel
hint-fault-no-ship-for-run = kein fehlendes Schiff kann auf { $run } liegen
hint-fault-no-room = für die fehlenden Schiffe ist zu wenig Platz

hint-decision-ship =
    { $count ->
        [1] { $cells } ist Schiff
       *[other] { $cells } sind Schiff
    }
hint-decision-water =
    { $count ->
        [1] { $cells } ist Wasser
       *[other] { $cells } sind Wasser
    }
hint-decision-both =
    { $ship_count ->
        [1] { $ship } ist Schiff
       *[other] { $ship } sind Schiff
    }, und { $water_count ->
        [1] { $water } ist Wasser
       *[other] { $water } sind Wasser
    }
hint-cell-and-more = { $first } und { $more } weitere

hint-suppose =
    { $is_ship ->
        [yes] Angenommen, { $at } ist Schiff.
       *[no] Angenommen, { $at } ist Wasser.
    }
hint-conclusion =
    { $is_ship ->
        [yes] Also muss { $at } Schiff sein.
       *[no] Also muss { $at } Wasser sein.
    }
hint-only-place = Das ist { $place }.
hint-numbered-place = Platz { $number } ist { $place }.
hint-places-blocked =
    Die Annahme versperrt { $count ->
        [one] den Platz
       *[other] die { $count } Plätze
    } von vorhin.
hint-named-places-blocked =
    Die Annahme versperrt { $count ->
        [one] den Platz
       *[other] die { $count } Plätze
    } von vorhin ({ $names }).
hint-wrong-mark-in-line =
    { $axis ->
        [row] In Zeile { $label } ist etwas falsch markiert.
       *[column] In Spalte { $label } ist etwas falsch markiert.
    }
hint-wrong-mark =
    { $is_marked_ship ->
        [yes] { $at } ist kein Schiff.
       *[no] { $at } ist kein Wasser.
    }
hint-too-long = Ab hier wird die Begründung zu lang. Der nächste Tipp verrät ein Feld.
hint-cell-given-away = { $at } ist Teil eines Schiffs.
hint-under-technique = { $technique }: { $text }
hint-still-supposing = Weiter angenommen: { $text }
