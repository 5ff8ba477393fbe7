statistics-help = Deine bisherige Bilanz. Dein Rang ist die Computerstufe, der deine letzten Partien am meisten ähneln. Partien, in denen du die Chancen gesehen hast, zählen getrennt.
statistics-working = Wird berechnet.
statistics-title = Statistik
statistics-loading = Partien werden gelesen.
statistics-button-other-rules = andere Regeln
statistics-admiral-not-learning = Der Admiral studiert deine Partien nicht.
statistics-nothing-noticed = Dem Admiral fiel keine Gewohnheit auf.
statistics-no-record = Spiel eine Partie zu Ende, dann beginnt hier deine Bilanz.
statistics-you = Du
statistics-opponents = Gegner
statistics-best-puzzle-times = Rätsel-Bestzeiten
statistics-placements = Wo du setzt
statistics-first-shots = Erste Schüsse
statistics-shots-to-win = Schüsse je Sieg
statistics-no-wins = Noch kein Sieg.
statistics-shot-choice = Schusswahl
statistics-noticed = Dem Admiral fiel auf: { $habits }
statistics-habit-separator = ;{ " " }
statistics-network-opponent = Netzwerk
statistics-assisted = mit Hilfe
statistics-only-wins =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }
statistics-only-losses = { $losses } verloren
