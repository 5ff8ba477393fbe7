output-best-puzzle-times = Rätsel-Bestzeiten und wie viele du gelöst hast:
output-record-with-assisted = { $record }; mit Hilfe: { $assisted }
output-pair-record = an einem Gerät: { $record }
output-shots-to-win = Schüsse bis zum Sieg ({ $rules }), neueste zuletzt:
output-shot-choice = Schusswahl, neueste zuletzt:
output-first-shots = Wohin du zuerst schießt
output-noticed = Dem Admiral fiel auf: { $habits }.

output-game-is-unfinished = die Partie ist nicht zu Ende, und Noten wären Tipps; spiel sie zu Ende oder nimm replay
output-no-such-shot = gib die Nummer eines Schusses an, von 1 bis { $last }
output-nothing-was-expected = nur der Admiral hat Erwartungen, und diese Partie war nicht gegen ihn
output-own-fleet = Deine Schiffe lagen auf { $fleet }.
output-players = { $one } gegen { $two }, { $rules }.
output-each-shot-with-chance = Jeder Schuss, mit der Siegchance danach ({ $name }):
output-each-shot = Jeder Schuss:
output-mistake = Schuss { $number } auf { $cell }, in Zug { $turn }: { $mistake }.
output-best-shot = Bester Schuss: { $chances }.

output-unsolved-lines =
    { $count ->
        [one] { $count } Zeile ließ sich nicht lösen
       *[other] { $count } Zeilen ließen sich nicht lösen
    }
output-no-solution-because = Es hat keine Lösung: { $cause }.
output-no-solution = Es hat keine Lösung.
output-one-solution = Es hat eine Lösung.
output-counted-solutions = Es hat { $count } Lösungen, dies ist eine davon.
output-several-solutions = Es hat mehrere Lösungen, dies ist eine davon.
output-grade = Schwierigkeit: { $grade }.

output-no-account = du hast hier noch kein Konto; du bekommst eins mit deiner ersten Partie
output-day-is-to-come = dieser Tag kommt erst noch
output-no-challenge-results = Noch hat niemand eine deiner Aufgaben beendet.
output-no-key-to-link = du bist ohne Schlüssel gekommen, also gibt es nichts zu koppeln
output-key-is-linked-already = dieser Schlüssel gehört schon zu { $name }; führe das auf dem anderen Rechner aus
output-key-is-the-only-one = dies ist der einzige Schlüssel des Kontos { $name }, das verloren ginge; willst du das, führe erst aus: delete-account { $name }
output-key-linked = Dieser Schlüssel gehört jetzt zu { $name }.
output-key-in-use = { $key } (dieser)
output-nobody-blocked = Du hast niemanden blockiert.
output-offer-declined = Das Angebot ist abgesagt.
output-offers-withdrawn = Keine deiner Partien steht mehr in der Warteschlange.
output-name-differs = das Konto dieses Schlüssels heißt { $name }; gib diesen Namen an, um es zu löschen
output-tournament = Turnier { $name }: { $listing }
output-heading-number = Nr.
output-heading-ended = Ende
output-heading-winner = Sieg
output-heading-loser = Gegen
output-heading-game = Partie
