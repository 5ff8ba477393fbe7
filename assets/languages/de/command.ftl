command-rules-flag-unused = --rules gilt hier nicht, denn diese Partie hat eigene Regeln
command-settings-unread = { $cause }. Die Datei bleibt unverändert, und es gelten die Standardwerte
command-no-unfinished-game = es gibt keine offene Partie; starte battleship, um eine zu beginnen
command-no-finished-game = es gibt noch keine beendete Partie; spiele eine oder nenne eine Datei
command-needs-more = Dahinter fehlt noch eine Angabe.
command-not-understood = Befehl nicht verstanden ({ $cause })
command-game-counts =
    { $finished ->
        [one] { $finished } Partie beendet, { $unfinished } offen.
       *[other] { $finished } Partien beendet, { $unfinished } offen.
    }
command-attendance =
    { $visitors ->
        [one] { $visitors } Person
       *[other] { $visitors } Personen
    } hier, { $games ->
        [one] { $games } öffentliche Partie
       *[other] { $games } öffentliche Partien
    }.
