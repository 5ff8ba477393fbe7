error-no-cell = kein Feld angegeben; schreib { $columns ->
        [yes] Spaltenbuchstabe und Zeilennummer
       *[no] Zeilenbuchstabe und Spaltennummer
    }, etwa B4
error-not-a-cell = „{ $text }“ ist kein Feld; schreib { $columns ->
        [yes] Spaltenbuchstabe und Zeilennummer
       *[no] Zeilenbuchstabe und Spaltennummer
    }, etwa B4
error-cell-out-of-range = „{ $text }“ liegt außerhalb des Spielfelds; gezählt wird ab A1 oben links
error-not-one-cell = das sind { $count } Felder; gib eins an
error-broken-line = diese Felder bilden keine lückenlose Linie; gib die Enden an, etwa B4-B6
error-not-a-shot = „{ $text }“ ist kein Schuss; schreib B4 Wasser, B4 Treffer oder B6 versenkt Kreuzer B4-B6
error-unknown-ship = „{ $given }“ ist kein Schiff; diese Regeln kennen { $known }
error-not-a-shape = diese Felder sind kein Schiff; nenne jedes einmal, innerhalb von { $side } Zeilen und { $side } Spalten
error-not-an-aim = { $weapon }: Ziele auf ein Feld, etwa { $weapon } B4
error-not-a-torpedo-run = { $weapon }: Nenne ein Randfeld und eine Richtung nach innen, etwa { $weapon } { $at } rechts
error-not-totals = „{ $text }“ ist keine Salve mit Summen; schreib B4 C7: Wasser, oder B4 C7: Kreuzer 1, Zerstörer 1; versenkt Zerstörer
error-not-a-place = „{ $text }“ ist kein Platz für ein Schiff; schreib die Enden, etwa B4-B6, oder Anfang und Richtung, etwa B4 runter
error-ship-runs-off =
    ein Schiff der Länge { $length } ragt von { $start } nach { $direction ->
        [left] links
        [up] oben
        [down] unten
       *[right] rechts
    } über den Rand
error-not-a-shaped-place = „{ $text }“ ist kein Platz für ein geformtes Schiff; nenne alle Felder, etwa B4+B5+C4
error-too-many-ships = so viele Schiffe hat die Flotte nicht
error-blank-name = ein Name braucht mindestens ein sichtbares Zeichen
error-line-too-long = die Zeile ist zu lang; erlaubt sind { $limit } Bytes
error-line-not-text = die Zeile ist kein UTF-8-Text

error-off-the-board = { $at } liegt außerhalb, das Spielfeld geht von A1 bis { $last }
error-already-fired-at = auf { $at } wurde schon geschossen
error-wrong-number-of-shots =
    { $allowed ->
        [one] dieser Zug hat { $allowed } Schuss, nicht { $given }
       *[other] dieser Zug hat { $allowed } Schüsse, nicht { $given }
    }
error-game-over = die Partie ist vorbei
error-impossible-result = „{ $result }“ ist unmöglich: { $reason }
error-land = { $at } ist Land
error-weapon-spent =
    { $gender ->
        [masculine] es ist kein { $weapon } mehr übrig
        [feminine] es ist keine { $weapon } mehr übrig
        [neuter] es ist kein { $weapon } mehr übrig
       *[other] die Waffe { $weapon } ist aufgebraucht
    }
error-weapon-lost =
    { $gender ->
        [masculine] der
        [feminine] die
        [neuter] das
       *[other] die Waffe
    } { $weapon } ist mit { $ship_gender ->
        [masculine] dem
        [feminine] der
        [neuter] dem
       *[other] dem Schiff
    } { $ship } gesunken
error-nothing-in-reach =
    { $gender ->
        [masculine] der
        [feminine] die
        [neuter] das
       *[other] die Waffe
    } { $weapon } erreicht dort kein offenes Feld
error-results-for-other-cells = die Ergebnisse gehören nicht zu den beschossenen Feldern
error-no-odds-in-a-hunt = bei einer Jagd werden keine Chancen gezeigt
error-no-odds-when-rated = gewertete Partien zeigen keine Chancen
error-no-odds-by-host = der Host hat die Chancen hier nicht erlaubt
error-no-post-with-shots-by-ships = diese Regeln gehen nicht als Fernpartie, weil eine Jagd von der anderen abhängt: Es gibt einen Schuss je übrigem Schiff
error-no-post-with-tied-weapon = diese Regeln gehen nicht als Fernpartie, weil eine Jagd von der anderen abhängt: Eine Waffe ist an ein Schiff gebunden

error-result-too-few-cells = es blieben zu wenige Felder für die übrigen Schiffe
error-result-cell-found-clear = laut Sonar ist das Feld frei
error-result-touches-a-wreck = das Feld berührt ein versenktes Schiff
error-result-any-ship-would-sink = jedes übrige Schiff wäre gesunken
error-result-cells-unaccounted-for = dann blieben Schiffsfelder ungeklärt
error-result-sinking-told-as-hit = diese Regeln melden Versenken als Treffer
error-result-no-sinking-told = diese Regeln melden kein Versenken
error-result-only-totals-told = diese Regeln melden nur die Summen einer Salve
error-result-each-shot-told = diese Regeln melden jeden Schuss einzeln
error-result-ship-not-named = diese Regeln nennen das Schiff nicht
error-result-more-hits-than-shots = das sind mehr Treffer als Schüsse
error-result-sunk-without-a-hit = ein Schiff wäre ohne Treffer gesunken
error-result-no-such-ship-afloat = kein solches Schiff ist übrig
error-result-more-hits-than-cells = das sind mehr Treffer, als das Schiff Felder hat
error-result-ship-would-sink = das Schiff wäre gesunken
error-result-too-few-hits-to-sink = das Schiff hat zu wenige Treffer, um zu sinken
error-result-needs-outline = diese Regeln zeigen, wo ein versenktes Schiff lag, also ergänze seine Felder, etwa B4-B6
error-result-hits-are-not-that-ship = die Treffer dort ergeben nicht dieses Schiff
error-result-needs-name = diese Regeln nennen das Schiff, etwa B4 Treffer Kreuzer
error-result-differs-from-fleet = die Flotte ergibt etwas anderes

error-diagonal = { $from } bis { $to } ist schräg; ein Schiff liegt in einer Zeile oder Spalte
error-too-short =
    { $length ->
        [one] zu kurz: { $ship } braucht { $length } Feld, nicht { $given }
       *[other] zu kurz: { $ship } braucht { $length } Felder, nicht { $given }
    }
error-too-long =
    { $length ->
        [one] zu lang: { $ship } braucht { $length } Feld, nicht { $given }
       *[other] zu lang: { $ship } braucht { $length } Felder, nicht { $given }
    }
error-overlap =
    auf { $at } liegt schon { $gender ->
        [masculine] der
        [feminine] die
        [neuter] das
       *[other] das Schiff
    } { $ship }
error-touching =
    das berührt { $gender ->
        [masculine] den
        [feminine] die
        [neuter] das
       *[other] das Schiff
    } { $ship }; diese Regeln verlangen Abstand
error-no-such-ship = die Flotte hat kein Schiff Nummer { $number }
error-under-fire = nach dem ersten Schuss bleiben die Schiffe liegen
error-wrong-shape = falsche Form für { $ship }; möglich wäre { $example }
error-misplaced = { $ship } liegt falsch: { $why }
error-wrong-number-of-ships =
    { $expected ->
        [one] die Regeln haben { $expected } Schiff, nicht { $given }
       *[other] die Regeln haben { $expected } Schiffe, nicht { $given }
    }
