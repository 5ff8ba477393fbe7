editor-help = Ändere Spielfeld, Schiffe und den Ablauf eines Zugs. Wähle dann „Sichern und nutzen“.
editor-title = Eigene Regeln
editor-rules = Regeln
editor-name-of-copy = { $rules } (eigene)
editor-not-legal = Noch nicht
editor-legal = Die Flotte passt
editor-button-fill = füllen/leeren
editor-button-done = fertig
editor-button-type = eingeben
editor-name = Name
editor-width = Breite
editor-height = Höhe
editor-land = Land
editor-no-land = keins
editor-touching = Berühren
editor-may-touch = erlaubt
editor-never-touch = verboten
editor-turn = Ein Zug
editor-turn-single = ein Schuss
editor-turn-again = bis zum Fehlschuss
editor-turn-salvo = eine Salve
editor-salvo = Eine Salve
editor-salvo-for-each-ship = ein Schuss je Schiff
editor-hit = Bei Treffer
editor-hit-only = nur „Treffer“
editor-hit-totals = nur Summen
editor-hit-names-ship = Schiff genannt
editor-sinking = Beim Versenken
editor-sinking-outline = Wrack gezeigt
editor-sinking-name = Schiff genannt
editor-sinking-silent = keine Meldung
editor-add-ship = + Neues Schiff
editor-add-weapon = + Neue Waffe
editor-save = Sichern und nutzen
editor-length = Länge, gerade
editor-not-straight = nein
editor-shape = Form zeichnen
editor-count = Anzahl
editor-kind = Art
editor-kind-bomb = Bombe
editor-kind-sonar = Sonar
editor-kind-torpedo = Torpedo
editor-pattern = Muster zeichnen
editor-uses = Vorrat
editor-tied-to = Sinkt mit
editor-tied-to-no-ship = keinem
editor-remove = Löschen
editor-done = Fertig
editor-cells =
    { $cells ->
        [one] { $cells } Feld
       *[other] { $cells } Felder
    }
editor-salvo-shots =
    { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüsse
    }
editor-ship-summary =
    { $shaped ->
        [yes]
            { $count } × { $cells ->
                [one] { $cells } Feld
               *[other] { $cells } Felder
            }, Form
       *[no]
            { $count } × { $cells ->
                [one] { $cells } Feld
               *[other] { $cells } Felder
            }
    }
editor-weapon-summary = { $kind }, { $uses }-mal
editor-saved = gespeichert als { $file }
editor-off-the-grid = { $at } liegt außerhalb, das Gitter endet bei { $last }
editor-filled = Gefüllt: { $cells }.
editor-nothing-filled = Kein Feld ist gefüllt.
