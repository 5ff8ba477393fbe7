rules-straight-ship =
    { $cells ->
        [one] { $cells } Feld
       *[other] { $cells } Felder
    }
rules-shaped-ship =
    { $cells ->
        [one] { $cells } Feld
       *[other] { $cells } Felder
    } in der Form { $rows }
rules-shape-row-separator = { " " }über{ " " }
rules-fleet-and-board =
    { $ships ->
        [1] Ein
        [2] Zwei
        [3] Drei
        [4] Vier
        [5] Fünf
        [6] Sechs
        [7] Sieben
        [8] Acht
        [9] Neun
        [10] Zehn
       *[other] { $ships }
    } { $shaped ->
        [yes]
            { $ships ->
                [one] geformtes Schiff
               *[other] geformte Schiffe
            }
       *[no]
            { $ships ->
                [one] Schiff
               *[other] Schiffe
            }
    } auf { $size } { $islands ->
        [yes] Feldern, mit Inseln.
       *[no] Feldern.
    }
rules-fixed-salvo =
    Pro Zug hast du { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüsse
    }.
rules-weapons = Waffen: { $weapons }.
rules-named = { $name }: { $gameplay }
rules-preset-classic = Fünf Schiffe, ein Schuss pro Zug, und du siehst jedes versenkte Schiff.
rules-preset-tabletop = Du erfährst, welches Schiff sank, aber nicht, wo es lag.
rules-preset-named = Wie im gekauften Spiel erfährst du, welches Schiff du triffst.
rules-preset-patrol = Vier Schiffe für eine kürzere Partie.
rules-preset-quick = Zwei Schiffe auf winzigem Spielfeld, für eine Minute.
rules-preset-russian = Zehn kleine Schiffe berühren sich nie, und wer trifft, darf noch mal.
rules-preset-german = Zehn größere Schiffe berühren sich nie, und wer trifft, darf noch mal.
rules-preset-pocket = Sieben Schiffe mit Abstand auf engem Raum, und wer trifft, darf noch mal.
rules-preset-salvo = Pro Zug hast du einen Schuss für jedes deiner übrigen Schiffe.
rules-preset-pencil = Du schießt mehrmals und erfährst nicht, welche Schüsse treffen.
rules-preset-archipelago = Seltsam geformte Schiffe liegen zwischen Inseln.
rules-preset-arsenal = Du hast zusätzlich Bombe, Torpedo und Sonar.
rules-never-touch = Schiffe berühren sich nie.
rules-single-shot = Ein Schuss pro Zug.
rules-fire-again = Wer trifft, darf noch mal.
rules-salvo = Pro Zug hast du einen Schuss für jedes deiner übrigen Schiffe.
rules-told-which-ship = Du erfährst, welches Schiff du triffst.
rules-told-totals = Du erfährst, welche Schiffe du triffst, aber nicht, mit welchem Schuss.
rules-told-name-of-sunk = Du erfährst, welches Schiff sank, aber nicht, wo es lag.
rules-silent-sinking = Du erfährst nicht, wenn ein Schiff sinkt.
rules-group-single = Ein Schuss pro Zug
rules-group-again = Wer trifft, darf noch mal
rules-group-salvo = Mehrere Schüsse pro Zug
rules-group-adventure = Inseln und Waffen
rules-group-own = Eigene
