statistics-help = Ton bilan à ce jour. Ton grade est le niveau de l'ordinateur dont tes dernières parties sont le plus proches. Les parties où tu as vu les chances sont comptées à part.
statistics-working = Calcul en cours.
statistics-title = Statistiques
statistics-loading = Lecture de tes parties.
statistics-button-other-rules = autres règles
statistics-admiral-not-learning = L'amiral n'étudie pas tes parties.
statistics-nothing-noticed = L'amiral ne t'a trouvé aucune habitude.
statistics-no-record = Termine une partie, et ton bilan commencera ici.
statistics-you = Toi
statistics-opponents = Adversaires
statistics-best-puzzle-times = Records aux énigmes
statistics-placements = Tes cachettes
statistics-first-shots = Tes premiers tirs
statistics-shots-to-win = Tirs pour gagner
statistics-no-wins = Aucune victoire.
statistics-shot-choice = Choix des tirs
statistics-noticed = L'amiral l'a remarqué : { $habits }
statistics-habit-separator = { "\u00A0; " }
statistics-network-opponent = Réseau
statistics-assisted = avec aide
statistics-only-wins =
    { $wins ->
        [one] { $wins } gagnée
       *[other] { $wins } gagnées
    }
statistics-only-losses =
    { $losses ->
        [one] { $losses } perdue
       *[other] { $losses } perdues
    }
