logbook-help = Alle deine Partien. Wähle eine, um sie anzusehen oder fortzusetzen.
logbook-title = Partien
logbook-empty = Noch keine Partien. Alles, was du spielst, landet hier.
logbook-loading = Partien werden gelesen.
logbook-unfinished-game = Offene Partie
logbook-continue = Fortsetzen
logbook-replay-so-far = Bisheriges ansehen
logbook-no-review-yet = die Partie ist nicht zu Ende und hat noch keine Analyse
logbook-keep = Behalten
logbook-delete = Löschen
logbook-keeps-challenge = das ist dein erster Versuch an der Aufgabe, darum bleibt er
logbook-keeps-daily-today = das ist dein einziger Versuch an der Tagesflotte, darum bleibt er bis Tagesende
logbook-keeps-daily-two-days = das ist dein einziger Versuch an der Tagesflotte, darum bleibt er noch zwei Tage
logbook-button-leap = Seite
logbook-button-open = öffnen
logbook-button-replay = ansehen
logbook-button-review = Analyse
logbook-button-delete = löschen
logbook-result-sunk = Versenkt
logbook-result-given-up = Aufgegeben
logbook-result-won = Sieg
logbook-result-lost = Verloren
logbook-result-not-verified = Ungeprüft
logbook-result-unfinished = Offen
logbook-result-abandoned = Abgebrochen
logbook-result-winner = Sieg: { $name }
logbook-result-of-practice = { $result }, Übung
logbook-result-assisted = { $result }, mit Hilfe
logbook-confirm-delete = { $players }, { $rules }, { $ago } begonnen. Die Partie verschwindet für immer aus Logbuch, Statistik und dem Gedächtnis des Admirals.
logbook-unreadable-files =
    { $files ->
        [one] { $files } unlesbare Datei bleibt
       *[other] { $files } unlesbare Dateien bleiben
    } unverändert. { $first }
logbook-heading-begun = Beginn
logbook-heading-against = Gegen
logbook-heading-rules = Regeln
logbook-heading-shots = Schuss
logbook-heading-result = Ergebnis
