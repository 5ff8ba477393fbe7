file-not-text = das ist kein UTF-8-Text; speichere ihn als UTF-8
file-at-line = Zeile { $line }: { $message }
file-not-ordinary = { $path }: keine gewöhnliche Datei
file-cannot-be-opened = lässt sich nicht öffnen
file-cannot-be-read = lässt sich nicht lesen
file-too-large = zu groß; erlaubt sind { $kibibytes } KiB
file-cannot-write = { $path } lässt sich nicht schreiben
file-cannot-be-deleted = { $path } lässt sich nicht löschen
file-game-open-elsewhere = die Partie ist in einem anderen battleship geöffnet; schließe sie erst dort
file-no-home-folder = es gibt keinen Home-Ordner; gib einen in BATTLESHIP_HOME an
file-no-current-folder = der aktuelle Ordner ist nicht zu finden
file-read-only = { $path } ist schreibgeschützt
file-not-a-table = { $key } ist in { $file } keine [Tabelle]
file-from-newer-version = die Datei stammt aus einem neueren battleship; aktualisiere es, um sie zu nutzen

file-move-not-stored = der Zug ließ sich nicht speichern und wurde nicht ausgeführt: { $reason }
file-game-cannot-begin = die Partie kann nicht beginnen: { $reason }
file-puzzles-being-saved-elsewhere = ein anderes battleship speichert gerade ein Rätsel
file-training-not-saved = das Training wird nicht gespeichert: { $error }
file-settings-not-saved = die Einstellungen werden nicht gespeichert: { $error }
file-puzzle-open-elsewhere = das Rätsel ist in einem anderen battleship geöffnet; schließe es erst dort
file-too-many-puzzles = du hast { $count } Rätsel angefangen; löse eins oder lösche seine Markierungen
file-puzzles-too-large = die offenen Rätsel brauchen zu viel Platz; löse eins oder lösche seine Markierungen

file-puzzle-number = Rätsel { $number }
file-puzzle-cells-off-grid = „{ $cells }“ liegt außerhalb des Gitters
file-puzzle-strokes-miscounted = es zählt mehr Schritte, als es hat

file-game-from-newer-version = von einem neueren battleship gespeichert (Format { $version }, dieses liest bis { $newest }); aktualisiere es zum Öffnen
file-game-damaged = die Partie ist beschädigt: { $reason }
file-damage-player-number = die Spielernummer ist 1 oder 2
file-damage-seed = der Startwert ist keine Zahl
file-damage-fleet-missing = eine Flotte fehlt
file-damage-not-a-move = das ist kein Zug
file-damage-belief = die Erwartung des Computers passt nicht zu den Regeln
file-damage-refereed = eine Partie mit Schiedsrichter braucht [refereed]
file-damage-daily-without-date = eine Tagesflotte braucht ihr Datum
file-damage-mode = nur eine Computerpartie hat eine Stufe, und nur eine Netzpartie hat [network]
file-damage-weapon-in-mid-turn = eine Waffe wird mitten im Zug eingesetzt

file-unknown-name =
    { $kind ->
        [themes]
            { $takes_a_path ->
                [yes] es gibt kein Design „{ $name }“; wähle { $choices } oder gib einen Dateipfad an
               *[no] es gibt kein Design „{ $name }“; wähle { $choices }
            }
       *[rules]
            { $takes_a_path ->
                [yes] es gibt keine Regeln „{ $name }“; wähle { $choices } oder gib einen Dateipfad an
               *[no] es gibt keine Regeln „{ $name }“; wähle { $choices }
            }
    }
file-name-needs-a-letter = der Name braucht einen Buchstaben oder eine Ziffer
file-name-of-a-preset = eine Vorlage heißt schon { $name }; wähle einen anderen Namen
file-name-taken = du hast schon { $stem }.toml; wähle einen anderen Namen
file-not-a-colour = „{ $text }“ ist keine Farbe; schreib "#1a2b3c", "default" oder einen Namen wie "blue" oder "bright-red"

file-curly-quotes = { $key } hat typografische Anführungszeichen; nimm gerade, "wie hier"
file-backslash = { $key } hat ein \ in doppelten Anführungszeichen; nimm einfache
file-not-a-setting = „{ $line }“ ist keine Einstellung; schreib Schlüssel = Wert oder entferne die Zeile
file-missing-field = der Eintrag { $field } fehlt; ergänze ihn
file-wrong-kind-of-line =
    { $line } passt hier nicht; { $wanted ->
        [switch] schreib true oder false, ohne Anführungszeichen
        [list] schreib eine Liste oder [[Tabellen]] mit doppelten Klammern
        [table] schreib es als [Tabelle] mit Schlüsseln darunter
       *[string] schreib es in Anführungszeichen
    }
file-wrong-kind-of-value =
    { $key } kann nicht { $value } sein; { $wanted ->
        [switch] schreib true oder false, ohne Anführungszeichen
        [list] schreib eine Liste oder [[Tabellen]] mit doppelten Klammern
        [table] schreib es als [Tabelle] mit Schlüsseln darunter
       *[string] schreib es in Anführungszeichen
    }
file-expected-time = schreib ein Datum oder eine Zeit, etwa 2026-01-31 oder 2026-01-31T18:00:00Z

file-expected-word = schreib ein Wort, in Anführungszeichen
file-expected-number = schreib eine ganze Zahl ohne Anführungszeichen, etwa 4
file-expected-list = schreib eine Liste, jeden Eintrag in Anführungszeichen
file-expected-keys = schreib eine Taste in Anführungszeichen oder eine Liste wie ["r", "Space"]
