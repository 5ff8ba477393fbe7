refusal-visit-finished = der Besuch ist beendet
refusal-visit-disconnected = die Verbindung wurde geschlossen
refusal-visit-replaced = du hast dich woanders angemeldet, und das Spiel geht dort weiter
refusal-visit-idle = lange kam keine Eingabe, daher endet der Besuch; deine Partien bleiben erhalten
refusal-visit-flooding = so viel kann niemand tippen, daher endet der Besuch; deine Partien bleiben erhalten
refusal-visit-stopping = der Server fährt herunter; deine Partien bleiben erhalten, und keine Uhr läuft, bis du zurück bist
refusal-visit-banned = dieses Konto ist auf diesem Server gesperrt
refusal-visit-key-removed = der Schlüssel, mit dem du gekommen bist, wurde entfernt
refusal-visit-deleted = dein Konto ist gelöscht
refusal-too-many-requests = das sind zu viele Anfragen; warte ein paar Sekunden
refusal-chat-too-fast = das war zu schnell und wurde nicht gesendet; warte ein paar Sekunden
refusal-listener-has-left = nicht gesendet, denn { $name } ist gegangen
refusal-not-stored = das ließ sich nicht speichern und wurde nicht ausgeführt; versuch es noch einmal ({ $cause })

refusal-no-seat = du spielst nirgends mit
refusal-no-seat-at-this-game = in dieser Partie spielst du nicht mit
refusal-no-seat-at-that-game = in der Partie spielst du nicht mit
refusal-game-over = die Partie ist vorbei
refusal-no-unfinished-game = du hast keine offene Partie
refusal-cannot-claim-win = den Sieg kannst du nur fordern, solange der Gegner wegbleibt
refusal-cannot-call-off = die Partie lässt sich nicht mehr absagen
refusal-nobody-to-watch = niemand namens „{ $name }“ spielt gerade öffentlich
refusal-too-many-spectators = bei der Partie ist kein Platz mehr zum Zuschauen
refusal-too-many-open-games = { $name } hat schon { $count } offene Partien
refusal-player-has-gone = die Person ist nicht mehr da
refusal-hunt-not-kept = die Jagd ist nicht mehr gespeichert
refusal-fleet-already-set = genau diese Flotte hat schon jemand versteckt und bekäme die Ergebnisse; verstecke eine andere
refusal-logbook-full =
    { $count ->
        [one] dein Logbuch ist mit { $count } Partie voll; lösche etwas
       *[other] dein Logbuch ist mit { $count } Partien voll; lösche ein paar
    }

refusal-that-is-you = das bist du; wähle jemand anderen
refusal-too-many-challenges = { $name } muss erst andere Herausforderungen beantworten
refusal-not-taking-challenges = { $name } nimmt von dir keine Herausforderungen an
refusal-challenge-withdrawn = die Herausforderung wurde zurückgezogen oder geändert
refusal-no-offer = zwischen dir und { $name } gibt es kein Angebot
refusal-too-many-blocked = du kannst { $count } Personen blockieren; gib erst jemanden frei
refusal-guest-by-post = { $name } ist Gast, und eine Fernpartie braucht ein Konto
refusal-bot-by-post = { $name } ist ein Bot und spielt nur live
refusal-offer-gone = die Partie wurde gerade anderweitig vergeben oder zurückgezogen
refusal-no-offer-in-queue = keine Fernpartie von dir steht in der Warteschlange
refusal-bot-plays-only = der Bot { $name } spielt nur { $rules }
refusal-bot-needs-preset = der Bot { $name } spielt nur die Regelvorlagen
refusal-bot-needs-unrated = der Bot { $name } spielt nur ungewertete Partien
refusal-bot-needs-clock = der Bot { $name } spielt nur mit Uhr

refusal-rated-without-clock = eine Partie ohne Uhr kann nicht gewertet werden
refusal-rated-with-guest = { $name } ist Gast, und gewertete Partien brauchen ein Konto; komm mit einem SSH-Schlüssel oder einem Browser mit Cookies wieder, oder trefft euch in einem Raum
refusal-rated-with-bot = Partien gegen Bots werden nicht gewertet
refusal-rated-with-own-rules = Partien mit eigenen Regeln werden nicht gewertet
refusal-no-rated-games = dieser Server hat keine gewerteten Partien
refusal-rates-only = dieser Server wertet nur { $presets }

refusal-invitation-host-has-left = die Einladung gilt nicht mehr, denn ihr Host hat diesen Server verlassen
refusal-invitation-taken-up = die Einladung von { $host } wurde schon angenommen, und die Partie ist vorbei
refusal-invitation-cancelled = die Einladung von { $host } wurde zurückgezogen
refusal-invitation-lapsed = die Einladung von { $host } ist verfallen, sie gilt nur einen Tag
refusal-link-used-up = { $fate }. Bitte um einen neuen Link oder sende selbst einen
refusal-own-invitation-in-the-way = { $fate }. Um den Raum selbst zu nutzen, zieh erst deine eigene Einladung zurück
refusal-room-name-length = ein Raumname hat 1 bis { $count } Zeichen
refusal-room-in-use = { $friend } hat die Einladung von { $host } angenommen, und die Partie läuft. Gehörst du dazu, melde dich mit dem passenden Konto an
refusal-no-invitation = du hast keine offene Einladung

refusal-tournament-needs-preset = ein Turnier wird nach einer der Regelvorlagen gespielt
refusal-tournament-needs-clock = ein Turnier braucht eine Uhr, damit jede Partie ein Ende findet
refusal-tournament-name-taken = es gibt schon ein Turnier namens { $tournament }
refusal-too-many-own-tournaments = du hast schon { $count } Turniere; schließe erst eins ab
refusal-too-many-tournaments = dieser Server hat erst wieder Platz für ein Turnier, wenn eins vorbei ist
refusal-not-organiser = das kann nur die Leitung von { $tournament }
refusal-tournament-started-already = das Turnier { $tournament } hat schon begonnen
refusal-closed-to-bots = das Turnier { $tournament } lässt keine Bots zu
refusal-tournament-full = das Turnier { $tournament } ist mit { $count } Personen voll
refusal-no-such-entrant = { $name } ist bei { $tournament } nicht dabei
refusal-cannot-remove-rival = wer dich besiegt hat oder gerade gegen dich spielt, lässt sich nicht entfernen
refusal-cannot-void-own-loss = eine Partie, die du verloren hast, kannst du nicht streichen
refusal-cannot-void-rivals-win = den Sieg einer Person, die dich besiegt hat, kannst du nicht streichen
refusal-pair-has-played-again = die beiden haben neu gespielt, und pro Paar zählt ein Ergebnis; streiche erst das neue
refusal-pair-is-playing-again = die beiden spielen gerade neu, und pro Paar zählt ein Ergebnis
refusal-tournament-time-up = bei { $tournament } ist die Zeit um
refusal-tournament-over = das Turnier { $tournament } ist vorbei
refusal-standings-final = das Turnier { $tournament } ist vorbei, die Tabelle steht fest
refusal-removed-from-tournament = die Turnierleitung hat dich aus { $tournament } entfernt
refusal-not-in-tournament = du bist bei { $tournament } nicht dabei; melde dich erst an
refusal-played-everyone = du hast bei { $tournament } schon gegen alle gespielt
refusal-post-needs-league = Fernpartien gibt es nur in einer Liga
refusal-league-not-started = die Liga { $tournament } hat noch nicht begonnen
refusal-no-post-game-against = gegen „{ $name }“ steht für dich keine Fernpartie mehr aus
refusal-nobody-left-by-post = es ist niemand übrig, dem du eine Fernpartie anbieten kannst
refusal-no-such-tournament = kein Turnier heißt „{ $tournament }“
refusal-no-such-player-or-tournament = keine Person und kein Turnier heißt „{ $name }“
refusal-no-such-result = dieses Turnier hat kein Ergebnis Nummer { $number }; der Befehl results zeigt die Nummern

refusal-address-is-full = von deiner Adresse kommen zu viele Verbindungen; schließe eine und komm wieder
refusal-server-is-full = dieser Server ist voll; versuch es bitte in ein paar Minuten wieder
