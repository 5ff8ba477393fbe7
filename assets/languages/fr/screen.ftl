screen-more-ships = et { $count } de plus
screen-chart-last-and-most = { $title } : dernier { $last }, max { $most }
screen-star-earned = gagnée
screen-star-not-earned = à gagner
screen-day-not-played = non jouée
screen-day-unfinished = en cours
screen-day-given-up = capitulation
screen-day-made-par = par atteint
screen-day-sunk = coulée
screen-day-and-outcome =
    { $weekday ->
        [1] Lundi
        [2] Mardi
        [3] Mercredi
        [4] Jeudi
        [5] Vendredi
        [6] Samedi
       *[7] Dimanche
    } { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }, { $outcome }
screen-calendar-key = Choisis un jour. Étoile : par atteint.
screen-calendar-title = Dernières semaines
screen-moves-title = Les coups
screen-move-by = joué par : { $name }
screen-ships-title = Les navires
screen-board-title = La grille
screen-cell-filled = remplie
screen-cell-empty = vide
screen-cell-aim = case visée
screen-heat-up-to = max { $percent }
screen-ships-to-find = À trouver
screen-puzzle-title = L'énigme
screen-key-for-total =
    pour le total de { $axis ->
        [row] la ligne { $label }
       *[column] la colonne { $label }
    }
screen-key-for-cell = pour la case
screen-keypad-title = Clavier
screen-cell-not-marked = sans marque
screen-cell-given = donnée
screen-cell-a-guess = un essai
screen-cell-lit = éclairée
screen-cell-will-be-ship = sera navire
screen-cell-will-be-water = sera eau
screen-cell-in-the-place-that-is-shown = dans la place montrée
screen-cell-against-the-rules = contraire aux règles
screen-total =
    { $axis ->
        [row] Ligne
       *[column] Colonne
    } { $label } : total { $total }, avec { $marked ->
        [one] { $marked } case marquée
       *[other] { $marked } cases marquées
    }{ $is_wrong ->
        [yes] , ce qui est impossible
       *[no] { "" }
    }
screen-ship-sunk =
    { $gender ->
        [feminine] coulée
       *[other] coulé
    }
screen-ship-afloat = à flot
screen-ship-hits =
    { $hits ->
        [one] { $hits } impact
       *[other] { $hits } impacts
    }
screen-ship-not-placed = à placer
screen-ship-not-found = à trouver
screen-ship-found = trouvé
screen-ship-hit-by = salves { $salvos }
screen-dock-title = Quai
screen-fleet-title = La flotte
screen-window-too-small = Le jeu demande { $narrow } ou { $low } ; cette fenêtre fait { $size }. Agrandis-la, ou appuie sur Ctrl-C.
screen-ships-afloat =
    { $count ->
        [one] { $count } navire
       *[other] { $count } navires
    } à flot
screen-ships-afloat-short = { $count } à flot
screen-weapon-used =
    { $gender ->
        [feminine] épuisée
       *[other] épuisé
    }
screen-weapon-lost =
    { $gender ->
        [feminine] perdue
       *[other] perdu
    }
screen-ship-at = en { $cell }
screen-ship-in-hand = en main
screen-shots-to-par = { $shots } de marge
screen-shots-over-par = { $shots } de trop
screen-press-key = Appuie sur la touche pour : { $meaning }
screen-log-is-empty = Il ne s'est encore rien passé.
screen-large-solved = bravo
screen-cell-ship-nearly-sunk = { $ship }, sur le point de couler
screen-cell-ship-in-hand = { $ship } en main
screen-cell-ship-refused = { $ship } en main, qui ne peut pas aller ici
screen-cell-labelled = étiquette { $label }
screen-cell-latest-shot = le dernier tir
screen-cell-best-shot = meilleur tir
screen-cell-marked = marquée
screen-cell-in-weapons-reach = à portée de l'arme
screen-cell-sonar-contact = contact sonar
screen-cell-noted-as-a-ship = notée navire
screen-cell-noted-as-water = notée eau
screen-sample-title = Aperçu
screen-chart-last = { $title } : dernier { $last }
screen-move-miss = à l'eau
screen-move-clear = vide
screen-move-echo = écho
screen-move-sunk = coulé
screen-move-none = rien
screen-move-hits = touchés
screen-move-hit = touché
