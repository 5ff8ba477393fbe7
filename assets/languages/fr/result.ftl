result-help = La partie est finie. L'analyse montre qui avait le plus de chances de gagner au fil du jeu, et reprend tes tirs pour montrer où il y avait mieux.
result-game-over = Partie finie
result-chance-of-winning =
    { $you ->
        [yes] Tes chances de gagner
       *[no] { $name } : chances de gagner
    }
result-large-winner = { $name } gagne
result-large-victory = victoire
result-large-defeat = défaite
result-large-gave-up = abandon
result-large-under-par = par battu
result-large-on-par = au par
result-large-over-par = hors par
result-large-sunk = coulée
result-expected-title = Où l'amiral attendait tes navires
result-expected-key = Chaque nombre : les chances d'un navire selon lui, avant de tirer.
result-expected-fairness = Il ne voit jamais ta flotte pendant une partie. Il retient celles de tes parties finies, sauf si tu le désactives dans Réglages.
result-button-rematch = revanche
result-button-next-game = autre partie
result-button-missions = missions
result-button-try-again = réessayer
result-button-play-that-day = jouer ce jour
result-button-hide-a-fleet = lancer un défi
result-button-review = analyse
result-button-copy-result = copier le score
result-button-boards = grilles
result-button-result = résultat
result-button-day = jour
result-button-his-guess = son pari
