tournament-tournaments-need-an-account = für ein Turnier brauchst du ein Konto; komm mit einem SSH-Schlüssel oder einem Browser mit Cookies wieder
tournament-tie-breaks = Ein Sieg gibt 2 Punkte. Bei Gleichstand liegt vorn, wer im direkten Vergleich mehr Siege hat, dann, wer weniger Niederlagen hat. Wer nicht gespielt hat, steht hinten.
tournament-waiting-for-the-start = Du bist dabei. Deine erste Partie kommt, wenn das Turnier startet.
tournament-no-entrants = Noch ist niemand dabei.

tournament-format-rolling = Arena
tournament-format-league = Liga
tournament-about-rolling = Wer frei ist, spielt gegen ähnlich Platzierte. Einstieg jederzeit.
tournament-about-league = Alle einmal gegen alle, live oder als Fernpartie, in freier Folge.
tournament-phase-gathering = Anmeldung
tournament-phase-running = läuft
tournament-phase-finishing = Endspurt
tournament-phase-over = vorbei
tournament-listing =
    { $format ->
        [league] Liga
       *[rolling] Arena
    }, { $count } dabei, { $phase }
tournament-size =
    { $format ->
        [league] Eine Liga
       *[rolling] Ein Turnier
    } mit { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }.
tournament-join-or-watch = Mach mit oder schau zu.
tournament-see-standings = Sieh dir die Tabelle an.
tournament-clock-not-started = Vor dem Start
tournament-clock-gathering = Vor dem Start, { $count } dabei
tournament-clock-time-left =
    noch { $count } { $unit ->
        [minute] { $count ->
            [one] Minute
           *[other] Minuten
        }
        [hour] { $count ->
            [one] Stunde
           *[other] Stunden
        }
       *[day] { $count ->
            [one] Tag
           *[other] Tage
        }
    }
tournament-clock-last-games = Endspurt
tournament-clock-over = Vorbei
tournament-terms =
    { $conditions }, { $count } { $unit ->
        [minute] { $count ->
            [one] Minute
           *[other] Minuten
        }
        [hour] { $count ->
            [one] Stunde
           *[other] Stunden
        }
       *[day] { $count ->
            [one] Tag
           *[other] Tage
        }
    } lang.
tournament-bots-may-join = Bots sind erlaubt.
tournament-winner = { $name } hat { $tournament } gewonnen.
tournament-winners = Den ersten Platz teilen sich { $names }.
tournament-played-out = Alle Partien sind gespielt. Das Turnier bleibt offen, bis die Zeit um ist oder { $organiser } es abschließt.
tournament-join-at = Mitmachen: { $address }
tournament-bot-entrant = { $name } (Bot)
tournament-player-ready = bereit
tournament-player-playing = spielt
tournament-player-left = raus
tournament-yet-to-play = { $name } spielt noch gegen { $opponents }.
tournament-yet-to-play-and-more = { $name } spielt noch gegen { $opponents } und { $count } weitere.
tournament-headline-not-started = { $tournament }: vor dem Start.
tournament-headline-time-left =
    { $tournament }: noch { $count } { $unit ->
        [minute] { $count ->
            [one] Minute
           *[other] Minuten
        }
        [hour] { $count ->
            [one] Stunde
           *[other] Stunden
        }
       *[day] { $count ->
            [one] Tag
           *[other] Tage
        }
    }.
tournament-headline-last-games = { $tournament }: letzte Partien.
tournament-headline-over = { $tournament }: vorbei.
tournament-organiser = Turnierleitung: { $name }.

tournament-heading-place = Platz
tournament-heading-name = Name
tournament-heading-points = Punkte
tournament-heading-wins = Siege
tournament-heading-losses = Nied.
tournament-help = Mach mit und wähle „spielen“, wenn du bereit bist. Ein Sieg gibt 2 Punkte. Bei Gleichstand liegt vorn, wer im direkten Vergleich mehr Siege hat, dann, wer weniger Niederlagen hat. Wähle eine Person zum Zuschauen oder, in einer Liga, für eine Fernpartie.
tournament-standings = Tabelle
tournament-place = Platz { $place }
tournament-won-and-lost = { $wins } gewonnen, { $losses } verloren
tournament-points = { $points } Punkte

tournament-button-join = mitmachen
tournament-button-play = spielen
tournament-button-play-part = dein Zug
tournament-button-choices = Optionen
tournament-button-results = Ergebnisse
tournament-watch-player = { $name } zusehen
tournament-play-player-by-post = Fernpartie gegen { $name }
tournament-remove-player = { $name } entfernen
tournament-confirm-remove = Entfernen
tournament-remove-warning = Die Person fällt endgültig aus der Tabelle, spielt Begonnenes aber zu Ende.
tournament-start = Turnier starten
tournament-join = Mitmachen
tournament-play-now = Jetzt spielen
tournament-play-part = Fernpartie fortsetzen
tournament-play-by-post = Fernpartie spielen
tournament-watch-top-game = Spitzenspiel ansehen
tournament-see-results = Ergebnisse
tournament-share-link = Link teilen
tournament-take-a-break = Pause machen
tournament-leave = Turnier verlassen
tournament-confirm-leave = Gehen
tournament-leave-warning = Du bekommst keine Partien mehr. Deine Punkte bleiben, und du kannst wieder einsteigen.
tournament-end = Abschließen
tournament-confirm-end = Schluss
tournament-end-warning = Keine Partie beginnt mehr. Laufende zählen noch, dann steht die Tabelle fest.

tournament-plan-help = Plane ein Turnier und wähle „Anlegen“. Du bekommst dann einen Link zum Mitmachen. Als Turnierleitung startest du es und kannst Personen entfernen oder Ergebnisse streichen.
tournament-plan-title = Neues Turnier
tournament-plan-name = Name
tournament-plan-format = Modus
tournament-plan-length = Dauer
tournament-plan-rules = Regeln
tournament-plan-clock = Uhr
tournament-plan-rated = Wertung
tournament-plan-bots = Bots erlaubt
tournament-plan-create = Anlegen
tournament-plan-yes = Ja
tournament-plan-no = Nein
tournament-plan-about-name = Er steht im Link zum Mitmachen.
tournament-plan-about-length = Die Zeit läuft, sobald du es startest.
tournament-plan-about-rated = Ob die Partien die Wertungen ändern.
tournament-plan-about-bots = Ein Bot ist ein Programm, das jemand zum Spielen geschrieben hat.
tournament-plan-about-create = Dann können andere beitreten, und du startest, wenn alle bereit sind.

tournament-made = Das Turnier { $tournament } ist angelegt. Starte es, wenn genug dabei sind.
tournament-joined = Du bist bei { $tournament } dabei.
tournament-left = Du hast { $tournament } verlassen. Deine Punkte bleiben, und du kannst wieder einsteigen.
tournament-left-and-resigned = Du hast { $tournament } verlassen und offene Partien darin aufgegeben. Deine Ergebnisse bleiben.
tournament-started = Das Turnier { $tournament } hat begonnen.
tournament-ended = Bei { $tournament } beginnt keine Partie mehr. Laufende zählen noch.
tournament-entrant-removed = Du hast { $name } aus { $tournament } entfernt. Begonnene Partien werden zu Ende gespielt.
tournament-void-set =
    { $is_void ->
        [yes] Ergebnis { $number } ist gestrichen.
       *[no] Ergebnis { $number } zählt wieder.
    }
tournament-heading-won-lost = Bilanz
