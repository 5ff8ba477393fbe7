grid-line =
    { $axis ->
        [row] Zeile { $label }
       *[column] Spalte { $label }
    }

grid-piece-water = Wasser
grid-piece-single = ein ganzes Schiff aus einem Feld
grid-piece-top = das obere Ende eines Schiffs
grid-piece-bottom = das untere Ende eines Schiffs
grid-piece-left = das linke Ende eines Schiffs
grid-piece-right = das rechte Ende eines Schiffs
grid-piece-middle = die Mitte eines Schiffs
grid-piece-any = ein Teil eines Schiffs

grid-no-cells = keine
grid-line-in-words =
    { $axis ->
        [row] Zeile
       *[column] Spalte
    } { $label }, Summe { $total }. Schiff: { $ship }. Nicht markiert: { $unmarked }.
grid-totals-add-up = Die Summen gehen auf.
grid-totals-so-far = Die Zeilen haben { $rows } von { $fleet } Feldern, die Spalten { $columns }.
grid-lengths-of-ships = Die Schiffslängen sind { $lengths }.
grid-totals =
    { $axis ->
        [row] Die Zeilensummen sind { $totals }.
       *[column] Die Spaltensummen sind { $totals }.
    }
grid-count-of-givens =
    { $count ->
        [one] { $count } Feld ist
       *[other] { $count } Felder sind
    } vorgegeben.

grid-title = Dein Rätsel
grid-help = Trag jede Summe und die gedruckten Teile ein. Lass verdeckte Summen, wie sie sind. Für die Summe 12 wähle „zehn“ und dann 2. Wähle ein Feld erneut, um durch die Teile zu wechseln.
grid-typing-example = Zeilen 2 0 3, Spalten 1 4 0 oder B4 o
grid-looking-for-solutions = Lösungen werden gesucht.
grid-one-solution =
    Es gibt eine Lösung, und sie ist { $grade ->
        [easy] leicht
        [medium] mittelschwer
        [hard] schwer
       *[expert] für Profis
    }.
grid-several-solutions = Es gibt mehrere Lösungen: { $at } kann Schiff oder Wasser sein.
grid-several-solutions-so-far = Bisher gibt es mehrere Lösungen.
grid-too-few-clues = Zu wenige Vorgaben, um die Lösungen zu zählen.
grid-no-solution = Es gibt keine Lösung. Prüfe Summen, Teile und Flotte.

grid-key-water = Wasser
grid-key-single = Einer
grid-key-middle = Mitte
grid-key-left = links
grid-key-right = rechts
grid-key-top = oben
grid-key-bottom = unten
grid-key-any = Teil
grid-key-ten = zehn
grid-key-none = leer

grid-no-such-line = „{ $text }“ bezeichnet keine Zeile und keine Spalte.
grid-cell-is-outside = { $at } liegt außerhalb des Gitters.
grid-not-in-one-line = { $start } und { $end } liegen nicht auf einer Linie.
grid-clue-is-incomplete = Nenne ein Feld und sein Teil, etwa B4 o, oder Summen, etwa Zeilen 2 0 3.
grid-no-such-piece = „{ $text }“ ist kein Teil. Nimm . ~ o ^ v < > = oder #.
grid-wrong-count-of-totals =
    Das Gitter hat { $axis ->
        [row] { $lines ->
            [one] { $lines } Zeile
           *[other] { $lines } Zeilen
        }
       *[column] { $lines ->
            [one] { $lines } Spalte
           *[other] { $lines } Spalten
        }
    }, aber das { $totals ->
        [one] ist { $totals } Summe
       *[other] sind { $totals } Summen
    }.
grid-not-a-total = „{ $text }“ ist keine Summe.

grid-total-is-too-large =
    { $axis ->
        [row] Zeile
       *[column] Spalte
    } { $label } hat die Summe { $total }, aber nicht so viele Felder
grid-totals-are-unequal = die Zeilensummen ergeben { $rows }, die Spaltensummen aber { $columns }
grid-totals-are-not-the-fleets =
    die { $axis ->
        [row] Zeilensummen
       *[column] Spaltensummen
    } ergeben { $sum }, aber die Flotte hat { $fleet ->
        [one] { $fleet } Feld
       *[other] { $fleet } Felder
    }
grid-unplayable-totals = dieses Rätsel hat keine Lösung: { $cause }
grid-unplayable-no-solution = dieses Rätsel hat keine Lösung; prüfe Summen, Flotte und vorgegebene Felder
grid-unplayable-several-solutions = dieses Rätsel hat mehrere Lösungen, und { $at } kann Schiff oder Wasser sein; prüfe, ob eine Vorgabe fehlt
grid-unplayable-too-hard = die Suche dauert bei diesem Rätsel zu lange; vielleicht hat es zu wenige Vorgaben

grid-bad-width = die Breite muss eine Zahl sein, nicht „{ $text }“
grid-bad-height = die Höhe muss eine Zahl sein, nicht „{ $text }“
grid-bad-longest-ship = die größte Schiffslänge muss eine Zahl sein, nicht „{ $text }“
grid-bad-ships-of-a-length = eine Schiffsanzahl muss eine Zahl sein, nicht „{ $text }“
grid-bad-count-of-ships = die Anzahl der Schiffe muss eine Zahl sein, nicht „{ $text }“
grid-bad-length = eine Schiffslänge muss eine Zahl sein, nicht „{ $text }“
grid-bad-total = eine Summe muss eine Zahl sein, nicht „{ $text }“
grid-bad-total-of-line =
    die Summe von { $axis ->
        [row] Zeile
       *[column] Spalte
    } { $label } muss eine Zahl sein, nicht „{ $text }“
grid-has-no-cells = dieses Gitter hat keine Felder; erlaubt ist bis { $limit }x{ $limit }
grid-is-too-large = dieses Gitter ist zu groß; erlaubt ist bis { $limit }x{ $limit }
grid-bad-fleet = eine Flotte hat Schiffe mit 1 bis { $longest } Feldern, mindestens eins und höchstens { $most } je Länge
grid-total-is-far-too-large =
    die Summe von { $axis ->
        [row] Zeile
       *[column] Spalte
    } { $label } ist größer als die Zahl ihrer Felder
grid-too-many-cells = das sind mehr Felder, als ein Gitter von { $width }x{ $height } hat
grid-fleet-is-unknown =
    bei verdeckten Summen ist die Flotte unbekannt; { $is_address ->
        [yes] gib die ganze Adresse an, die mit der Flotte endet
       *[no] ergänze eine Zeile wie: fleet 3 2 2 1 1 1
    }
grid-fleet-is-unusual =
    die Summen ergeben { $sum }, eine übliche Flotte hat aber 10, 20 oder 35 Felder; prüfe sie oder { $is_address ->
        [yes] gib die ganze Adresse an, die mit der Flotte endet
       *[no] ergänze eine Zeile wie: fleet 3 2 2 1 1 1
    }
grid-text-is-too-long = der Text eines Rätsels hat höchstens { $most } Bytes
grid-several-puzzles = das sind { $count } Rätsel; gib immer nur eins an
grid-id-has-no-colon = diese ID hat keinen Doppelpunkt und damit keine Summen
grid-id-has-wrong-totals = diese ID hat { $found } Summen, ihre Spalten und Zeilen brauchen { $needed }
grid-id-has-wrong-fleet = diese ID zählt Schiffe in { $given } Längen, nennt aber { $longest } als größte
grid-id-has-bad-cell = „{ $letter }“ ist in einer ID kein Feld; Groß- und Kleinschreibung zählt
grid-address-is-cut-short = diese Adresse ist abgeschnitten; sie braucht Breite, Höhe und Vorgaben
grid-address-lacks-totals = diese Adresse bricht in den Summen ab
grid-address-has-a-corner = eine Vorgabe ist die Ecke eines geknickten Schiffs, hier gibt es aber nur gerade
grid-address-has-bent-fleet = die Flotte „{ $text }“ hat geknickte Schiffe, hier gibt es aber nur gerade
grid-address-has-bent-ship = das Schiff „{ $text }“ ist geknickt, hier gibt es aber nur gerade
grid-address-has-bad-text = „{ $text }“ bedeutet in einer puzz.link-Adresse nichts
grid-address-has-wrong-fleet = diese Adresse kündigt { $promised } Schiffe an und nennt { $listed }
grid-no-puzzle-here = das ist kein Rätsel; gib eine Boats-ID an, eine puzz.link-Adresse oder ein Gitter mit einer Summe neben jeder Zeile und einer Zeile mit den Spaltensummen
grid-lacks-column-totals = die Zeile mit den Spaltensummen fehlt

grid-in-line = Zeile { $number }: { $cause }
grid-line-has-only-totals = Zeile { $number }: Sie hat nur Summen, und die Spaltensummen stehen nur einmal, über oder unter dem Gitter
grid-line-has-wrong-width = Zeile { $number }: Sie hat { $cells } Felder, Zeile { $first } aber { $width }
grid-line-has-no-total = Zeile { $number }: Sie hat an keinem Ende eine Summe; schreib - für eine verdeckte
grid-line-has-two-totals = Zeile { $number }: Zwischen den Feldern steht eine zweite Summe; ein Einer ist der Buchstabe o, ein leeres Feld ein Punkt
grid-line-has-wrong-totals = Zeile { $number }: Sie hat { $totals } Summen für { $width } Spalten
grid-no-such-cell = „{ $character }“ in „{ $field }“ ist kein Feld; nimm . ~ o ^ v < > = oder #
