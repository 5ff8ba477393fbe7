dialog-help = Hilfe
dialog-more = Mehr
dialog-log = Züge
dialog-new-key = Neue Taste
dialog-done = fertig
dialog-copied = Kopiert
dialog-select-by-hand = selbst markieren
dialog-time-to-select = Du hast { $seconds } Sekunden, um den Text mit der Maus zu markieren.
dialog-copy-advice = Klappt das Einfügen nicht, kann dein Terminal nicht kopieren: Markiere selbst.
dialog-confirm-title = { $verb }?
dialog-not-now = Später
dialog-recovery-code = Rettungscode
dialog-recovery-code-saved = Ist gesichert

dialog-ship = Setze auf
dialog-cell = Ziel
dialog-shot = Schuss
dialog-shot-example = B4 Treffer
dialog-sketch = Füllen/leeren
dialog-jump = Gehe zu Zug
dialog-chat = Chat

dialog-name = Dein Name
dialog-name-explanation = Wie soll das Spiel dich nennen?
dialog-introduction-explanation = Dein Gegenüber sieht ihn. Du wirst nur einmal gefragt.
dialog-room = Raum
dialog-room-explanation = Ein Wort, das ihr beide ausgemacht habt.
dialog-opponent = Person suchen
dialog-opponent-explanation = Ein Name auf diesem Server. Die Person muss nicht gerade da sein.
dialog-tournament = Neues Turnier
dialog-tournament-explanation = Wie soll es heißen?
dialog-puzzle = Rätsel einfügen
dialog-puzzle-explanation-by-lines = Gib die ID oder die puzz.link-Adresse an. Oder die Zeilen, jede mit ihrer Summe, dann die Spaltensummen und dann eine Leerzeile. Die Felder sind . ~ o ^ v < > = und #.
dialog-puzzle-explanation = Füge ID, puzz.link-Adresse oder Gitter ein. Oder gib die Zeilen mit / dazwischen ein, jede mit ihrer Summe, und dann die Spaltensummen. Die Felder sind . ~ o ^ v < > = und #.
dialog-clues = Vorgaben
dialog-clues-explanation = Gib Summen an, etwa Zeilen 2 0 3 oder Spalte 4 2. Oder Felder und ein Teil, etwa B4 o. Die Teile sind ~ o ^ v < > = und #, und . radiert eins aus.
dialog-fleet = Flotte
dialog-fleet-explanation = Die Länge jedes Schiffs, etwa 3 2 2 1 1 1.
dialog-first-player = Erste Person
dialog-first-player-explanation = Wer setzt und schießt zuerst?
dialog-second-player = Zweite Person
dialog-second-player-explanation = Und wer spielt mit?
dialog-rules-file = Regeldatei
dialog-rules-file-explanation = Der Name der Datei, mit Ordner.
dialog-new-name = Name
dialog-new-name-explanation = Bis zu 24 Zeichen.
dialog-challenge = Aufgabe lösen
dialog-challenge-explanation = Füge die erhaltene Zeile ein oder gib ihren Code ein.
dialog-invitation = Beitreten
dialog-invitation-explanation = Adresse und Code vom Bildschirm des Hosts.
