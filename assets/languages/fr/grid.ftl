grid-line =
    { $axis ->
        [row] ligne { $label }
       *[column] colonne { $label }
    }
grid-piece-water = eau
grid-piece-single = un navire entier d'une case
grid-piece-top = le haut d'un navire
grid-piece-bottom = le bas d'un navire
grid-piece-left = le bout gauche d'un navire
grid-piece-right = le bout droit d'un navire
grid-piece-middle = le milieu d'un navire
grid-piece-any = un morceau de navire
grid-no-cells = aucune case
grid-line-in-words =
    { $axis ->
        [row] Ligne
       *[column] Colonne
    } { $label }, total { $total }. Navire : { $ship }. Sans marque : { $unmarked }.
grid-totals-add-up = Les totaux concordent.
grid-totals-so-far =
    Les lignes ont { $rows ->
        [one] { $rows } case
       *[other] { $rows } cases
    } sur { $fleet }, et les colonnes { $columns }.
grid-lengths-of-ships = Longueurs des navires : { $lengths }.
grid-totals =
    Totaux des { $axis ->
        [row] lignes
       *[column] colonnes
    } : { $totals }.
grid-count-of-givens =
    Elle a { $count ->
        [one] { $count } case donnée
       *[other] { $count } cases données
    }.
grid-title = Ton énigme
grid-help = Donne chaque total, et pose les pièces imprimées. Laisse tel quel un total caché. Pour un total de 12, donne dix puis 2. Choisis à nouveau une case pour faire défiler ses pièces.
grid-typing-example = lignes 2 0 3, colonnes 1 4 0 ou B4 o
grid-looking-for-solutions = Recherche des solutions.
grid-one-solution =
    Il y a une seule solution, de niveau { $grade ->
        [easy] facile
        [medium] moyen
        [hard] difficile
       *[expert] expert
    }.
grid-several-solutions = Plusieurs solutions : { $at } peut être navire ou eau.
grid-several-solutions-so-far = Il y a encore plusieurs solutions.
grid-too-few-clues = Trop peu de données pour compter les solutions.
grid-no-solution = Aucune solution. Vérifie les totaux, les pièces et la flotte.
grid-key-water = eau
grid-key-single = seul
grid-key-middle = milieu
grid-key-left = gauche
grid-key-right = droite
grid-key-top = haut
grid-key-bottom = bas
grid-key-any = autre
grid-key-ten = dix
grid-key-none = rien
grid-no-such-line = « { $text } » ne désigne ni une ligne ni une colonne.
grid-cell-is-outside = { $at } est hors de la grille.
grid-not-in-one-line = { $start } et { $end } ne sont pas alignées.
grid-clue-is-incomplete = Donne une case et sa pièce, comme B4 o, ou des totaux, comme lignes 2 0 3.
grid-no-such-piece = « { $text } » n'est pas une pièce. Utilise . ~ o ^ v < > = ou #.
grid-wrong-count-of-totals =
    La grille a { $axis ->
        [row]
            { $lines ->
                [one] { $lines } ligne
               *[other] { $lines } lignes
            }
       *[column]
            { $lines ->
                [one] { $lines } colonne
               *[other] { $lines } colonnes
            }
    }, et tu donnes { $totals ->
        [one] { $totals } total
       *[other] { $totals } totaux
    }.
grid-not-a-total = « { $text } » n'est pas un total.
grid-total-is-too-large =
    le total de { $axis ->
        [row] la ligne { $label }
       *[column] la colonne { $label }
    } est { $total }, plus qu'elle n'a de cases
grid-totals-are-unequal = les totaux des lignes font { $rows }, mais ceux des colonnes font { $columns }
grid-totals-are-not-the-fleets =
    les totaux des { $axis ->
        [row] lignes
       *[column] colonnes
    } font { $sum }, mais la flotte a { $fleet ->
        [one] { $fleet } case
       *[other] { $fleet } cases
    }
grid-unplayable-totals = cette énigme n'a pas de solution : { $cause }
grid-unplayable-no-solution = cette énigme n'a pas de solution ; vérifie ses totaux, sa flotte et ses cases données
grid-unplayable-several-solutions = cette énigme a plusieurs solutions, et { $at } peut être navire ou eau ; vérifie s'il manque une case donnée
grid-unplayable-too-hard = cette énigme demande une recherche trop longue ; elle a peut-être trop peu de données
grid-bad-width = la largeur doit être un nombre, pas « { $text } »
grid-bad-height = la hauteur doit être un nombre, pas « { $text } »
grid-bad-longest-ship = la longueur du plus grand navire doit être un nombre, pas « { $text } »
grid-bad-ships-of-a-length = une quantité de navires doit être un nombre, pas « { $text } »
grid-bad-count-of-ships = la quantité de navires doit être un nombre, pas « { $text } »
grid-bad-length = la longueur d'un navire doit être un nombre, pas « { $text } »
grid-bad-total = un total doit être un nombre, pas « { $text } »
grid-bad-total-of-line =
    le total de { $axis ->
        [row] la ligne { $label }
       *[column] la colonne { $label }
    } doit être un nombre, pas « { $text } »
grid-has-no-cells = cette grille n'a aucune case ; la limite est { $limit }x{ $limit }
grid-is-too-large = cette grille est trop grande ; la limite est { $limit }x{ $limit }
grid-bad-fleet = une flotte a des navires de 1 à { $longest } cases, au moins un en tout et au plus { $most } par longueur
grid-total-is-far-too-large =
    le total de { $axis ->
        [row] la ligne { $label }
       *[column] la colonne { $label }
    } dépasse son nombre de cases
grid-too-many-cells = il y a plus de cases que dans une grille { $width }x{ $height }
grid-fleet-is-unknown =
    avec des totaux cachés, la flotte est inconnue ; { $is_address ->
        [yes] donne l'adresse entière, qui finit par la flotte
       *[no] ajoute une ligne comme : fleet 3 2 2 1 1 1
    }
grid-fleet-is-unusual =
    les totaux font { $sum }, et une flotte habituelle a 10, 20 ou 35 cases ; vérifie-les, ou { $is_address ->
        [yes] donne l'adresse entière, qui finit par la flotte
       *[no] ajoute une ligne comme : fleet 3 2 2 1 1 1
    }
grid-text-is-too-long = le texte d'une énigme fait au plus { $most } octets
grid-several-puzzles = il y a ici { $count } énigmes ; donne-les une par une
grid-id-has-no-colon = cet ID n'a pas de deux-points, donc pas de totaux
grid-id-has-wrong-totals =
    cet ID a { $found ->
        [one] { $found } total
       *[other] { $found } totaux
    }, et il en faut { $needed } pour ses colonnes et ses lignes
grid-id-has-wrong-fleet =
    cet ID compte des navires de { $given ->
        [one] { $given } longueur
       *[other] { $given } longueurs
    }, mais dit que le plus long fait { $longest }
grid-id-has-bad-cell = « { $letter } » n'est pas une case dans un ID, où majuscules et minuscules diffèrent
grid-address-is-cut-short = cette adresse est tronquée ; il lui faut une largeur, une hauteur et les données
grid-address-lacks-totals = cette adresse est tronquée dans ses totaux
grid-address-has-a-corner = une case donnée est le coin d'un navire coudé, et seuls les navires droits se jouent ici
grid-address-has-bent-fleet = la flotte « { $text } » a des navires coudés, et seuls les navires droits se jouent ici
grid-address-has-bent-ship = le navire « { $text } » est coudé, et seuls les navires droits se jouent ici
grid-address-has-bad-text = « { $text } » n'a pas de sens dans une adresse puzz.link
grid-address-has-wrong-fleet = le nombre de navires annoncé par cette adresse est { $promised }, mais elle en donne { $listed }
grid-no-puzzle-here = il n'y a pas d'énigme ici ; donne un ID Boats, une adresse puzz.link, ou une grille avec un total par ligne et une ligne de totaux pour les colonnes
grid-lacks-column-totals = il manque la ligne des totaux des colonnes
grid-in-line = ligne { $number } : { $cause }
grid-line-has-only-totals = ligne { $number } : elle n'a que des totaux, or ceux des colonnes ne figurent qu'une fois, au-dessus ou au-dessous de la grille
grid-line-has-wrong-width =
    ligne { $number } : elle a { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    }, et la ligne { $first } en a { $width }
grid-line-has-no-total = ligne { $number } : elle n'a de total à aucun bout ; écris - pour un total caché
grid-line-has-two-totals = ligne { $number } : elle a un second total parmi ses cases ; un navire d'une case est la lettre o, et une case vide est un point
grid-line-has-wrong-totals =
    ligne { $number } : elle a { $totals ->
        [one] { $totals } total
       *[other] { $totals } totaux
    }, pour { $width ->
        [one] { $width } colonne
       *[other] { $width } colonnes
    }
grid-no-such-cell = « { $character } » dans « { $field } » n'est pas une case ; utilise . ~ o ^ v < > = ou #
