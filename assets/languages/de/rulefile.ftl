rulefile-out-of-range = { $key } ist { $number }; erlaubt ist { $least } bis { $most }
rulefile-drawing-too-large =
    { $key ->
        [pattern] das Muster
       *[shape] die Form
    } ist { $width } breit und { $height } hoch; erlaubt ist je höchstens { $max_side }
rulefile-drawing-has-other-symbols =
    { $key ->
        [pattern] zeichne das Muster mit # für ein Feld und . für eine Lücke
       *[shape] zeichne die Form mit # für ein Feld und . für eine Lücke
    }
rulefile-drawing-is-empty =
    { $key ->
        [pattern] das Muster hat kein Feld; zeichne jedes mit #
       *[shape] die Form hat kein Feld; zeichne jedes mit #
    }
rulefile-name-length = der Name hat { $length } Zeichen; erlaubt sind 1 bis { $most }
rulefile-name-has-hash =
    { $owner ->
        [weapon] # beginnt in Schusslisten einen Kommentar; lass es im Namen einer Waffe weg
       *[ship] # beginnt in Schusslisten einen Kommentar; lass es im Namen eines Schiffs weg
    }

rulefile-name-has-comma = Komma und Semikolon trennen die Summen einer Salve; lass sie im Namen weg
rulefile-namesake-of-other-length = ein Schiff anderer Länge heißt schon { $name }; benenne eins um
rulefile-namesake-of-other-shape = ein Schiff anderer Form heißt schon { $name }; benenne eins um
rulefile-bad-letter = der Buchstabe muss ein sichtbares Zeichen sein, etwa "c"
rulefile-too-many-ships = das macht { $count } Schiffe; erlaubt sind { $most }
rulefile-ship-too-long = „{ $name }“ ist länger als das { $size }-Spielfeld; erlaubt ist höchstens { $longest }
rulefile-ship-in-pieces = „{ $name }“ zerfällt in Stücke; verbinde die Felder Seite an Seite
rulefile-ship-too-large = „{ $name }“ ist größer als das { $size }-Spielfeld; verkleinere das Schiff
rulefile-length-and-shape = „{ $name }“ hat Länge und Form; entferne eins davon
rulefile-no-length = „{ $name }“ hat keine Länge; ergänze sie oder eine Form
rulefile-no-ships = es gibt keine Schiffe; ergänze eine Tabelle [[ships]] mit name und length
rulefile-too-few-cells =
    { $has_land ->
        [yes] die Flotte braucht { $cells } Felder, das { $size }-Spielfeld hat { $water } mit Wasser; entferne ein Schiff oder etwas Land
       *[no] die Flotte braucht { $cells } Felder, das { $size }-Spielfeld hat { $water }; vergrößere es oder entferne ein Schiff
    }
rulefile-no-arrangement =
    das { $size }-Spielfeld hat genug { $has_land ->
        [yes] Wasser
       *[no] Felder
    }, aber keine Aufstellung dieser Schiffe { $apart ->
        [yes] passt ohne Berührung
       *[no] passt
    }; { $has_land ->
        [yes] entferne ein Schiff oder etwas Land
       *[no] vergrößere es oder entferne ein Schiff
    }
rulefile-fit-unsettled =
    es ist so eng, dass die Suche nicht klären konnte, ob die Flotte { $apart ->
        [yes] ohne Berührung passt
       *[no] passt
    }; { $has_land ->
        [yes] entferne ein Schiff oder etwas Land
       *[no] vergrößere das Spielfeld oder entferne ein Schiff
    }

rulefile-too-many-weapons = erlaubt sind höchstens { $most } Waffen
rulefile-weapon-namesake = eine andere Waffe heißt schon { $name }; benenne eine um
rulefile-name-like-a-cell = „{ $word }“ würde als Feld gelesen; beginne den Namen mit einem Wort
rulefile-torpedo-with-pattern = ein Torpedo läuft geradeaus; entferne sein Muster
rulefile-no-pattern = „{ $name }“ hat kein Muster; ergänze eins, etwa pattern = [".#.", "###", ".#."]
rulefile-no-such-ship = die Flotte hat kein Schiff „{ $given }“; nenne eins ihrer Schiffe
rulefile-pattern-has-no-middle = das Muster ist { $width } breit und { $height } hoch, hat also keine Mitte; mach beides ungerade

rulefile-shots-without-salvo = nur eine Salve hat eine Schusszahl; mach den Zug zur Salve oder lass sie weg
rulefile-totals-without-salvo = Summen gibt es nur bei Salven; mach den Zug zur Salve
rulefile-totals-with-outline = ein Wrack würde die Treffer verraten, die Summen verbergen; wähle beim Versenken „Schiff genannt“ (name) oder „keine Meldung“ (silent)
rulefile-totals-with-weapons = eine Waffe meldet jedes Feld, was Summen verbergen; entferne die Waffen oder melde Treffer einzeln (cell oder ship)
rulefile-silent-with-shots-by-ships = ein Schuss je Schiff würde ungemeldetes Versenken verraten; leg die Schusszahl fest, etwa salvo = 3
rulefile-silent-with-tied-weapon = eine Waffe, die mit ihrem Schiff sinkt, würde ungemeldetes Versenken verraten; binde sie an kein Schiff

rulefile-land-unreadable = Land besteht aus Feldern und geraden Strecken: { $error }
rulefile-land-off-the-board = { $at } liegt außerhalb, das Spielfeld geht von A1 bis { $last }; verschiebe dieses Land
