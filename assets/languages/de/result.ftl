result-help = Die Partie ist vorbei. Die Analyse zeigt, wer wann die besseren Siegchancen hatte und wo es einen besseren Schuss als deinen gab.
result-game-over = Spielende
result-chance-of-winning =
    { $you ->
        [yes] Deine Siegchance
       *[no] Siegchance von { $name }
    }

## Large letters lose their accents, so these have no umlaut.

result-large-winner = { $name } siegt
result-large-victory = Sieg
result-large-defeat = verloren
result-large-gave-up = aufgegeben
result-large-under-par = unter Par
result-large-on-par = genau Par
result-large-over-par = kein Par
result-large-sunk = versenkt

result-expected-title = Wo der Admiral deine Schiffe vermutete
result-expected-key = Jede Zahl ist seine Chance auf ein Schiff, vor dem ersten Schuss.
result-expected-fairness = Während der Partie sieht er deine Flotte nie. Er merkt sich die Flotten beendeter Partien, außer du schaltest das in den Einstellungen ab.

result-button-rematch = Revanche
result-button-next-game = neue Partie
result-button-missions = Missionen
result-button-try-again = nochmal
result-button-play-that-day = spielen
result-button-hide-a-fleet = Aufgabe stellen
result-button-review = Analyse
result-button-copy-result = Ergebnis teilen
result-button-boards = Flotten
result-button-result = Ergebnis
result-button-day = Tag
result-button-his-guess = Vermutung
