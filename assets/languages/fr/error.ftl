error-no-cell =
    aucune case n'est donnée ; écris { $columns ->
        [yes] une lettre de colonne et un numéro de ligne
       *[no] une lettre de ligne et un numéro de colonne
    }, comme B4
error-not-a-cell =
    « { $text } » n'est pas une case ; écris { $columns ->
        [yes] une lettre de colonne et un numéro de ligne
       *[no] une lettre de ligne et un numéro de colonne
    }, comme B4
error-cell-out-of-range = « { $text } » est hors de la grille ; on compte à partir de A1, en haut à gauche
error-not-one-cell =
    cela fait { $count ->
        [one] { $count } case
       *[other] { $count } cases
    } ; n'en donne qu'une
error-broken-line = ces cases ne forment pas une ligne continue ; donne les deux bouts, comme B4-B6
error-not-a-shot = « { $text } » n'est pas un tir ; écris B4 eau, B4 touché ou B6 coulé Croiseur B4-B6
error-unknown-ship = « { $given } » n'est pas un navire ; dans ces règles, il y a : { $known }
error-not-a-shape = ces cases ne forment pas un navire ; donne chacune une fois, sur { $side } lignes et { $side } colonnes au plus
error-not-an-aim =
    pointe { $gender ->
        [feminine] la { $weapon }
        [masculine] le { $weapon }
       *[other] « { $weapon } »
    } sur une seule case, comme { $weapon } B4
error-not-a-torpedo-run =
    pour { $gender ->
        [feminine] la { $weapon }
        [masculine] le { $weapon }
       *[other] « { $weapon } »
    }, donne une case du bord et une direction vers l'intérieur, comme { $weapon } { $at } droite
error-not-totals = « { $text } » n'est pas une salve avec ses totaux ; écris B4 C7: eau, ou B4 C7: Croiseur 1, Torpilleur 1; coulé Torpilleur
error-not-a-place = « { $text } » n'est pas une position de navire ; écris ses bouts, comme B4-B6, ou un départ et une direction, comme B4 bas
error-ship-runs-off =
    un navire de { $length ->
        [one] { $length } case
       *[other] { $length } cases
    } qui part de { $start } vers { $direction ->
        [left] la gauche
        [up] le haut
        [down] le bas
       *[right] la droite
    } sort de la grille
error-not-a-shaped-place = « { $text } » n'est pas une position pour un navire de forme libre ; donne toutes ses cases, comme B4+B5+C4
error-too-many-ships = la flotte n'a pas autant de navires
error-blank-name = un nom doit avoir au moins un caractère visible
error-line-too-long = cette ligne est trop longue ; la limite est de { $limit } octets
error-line-not-text = cette ligne n'est pas du texte UTF-8
error-off-the-board = { $at } est hors de la grille, qui va de A1 à { $last }
error-already-fired-at = il y a déjà eu un tir en { $at }
error-wrong-number-of-shots =
    ce tour compte { $allowed ->
        [one] { $allowed } tir
       *[other] { $allowed } tirs
    }, pas { $given }
error-game-over = la partie est finie
error-impossible-result = « { $result } » est impossible : { $reason }
error-land = { $at } est sur la terre ferme
error-weapon-spent = { $weapon } : il n'y en a plus
error-weapon-lost =
    { $gender ->
        [feminine] la { $weapon }
        [masculine] le { $weapon }
       *[other] « { $weapon } »
    } a coulé avec { $ship_gender ->
        [feminine] la { $ship }
        [masculine] le { $ship }
       *[other] « { $ship } »
    }
error-nothing-in-reach =
    { $gender ->
        [feminine] la { $weapon }
        [masculine] le { $weapon }
       *[other] « { $weapon } »
    } n'atteindrait là aucune case inexplorée
error-results-for-other-cells = les résultats ne portent pas sur les cases visées
error-no-odds-in-a-hunt = une chasse se joue sans voir les chances
error-no-odds-when-rated = les chances sont masquées en partie classée
error-no-odds-by-host = l'hôte ne permet pas de voir les chances dans cette partie
error-no-post-with-shots-by-ships = ces règles ne se jouent pas par courrier, car chaque chasse dépend de l'autre : elles donnent un tir par navire à flot
error-no-post-with-tied-weapon = ces règles ne se jouent pas par courrier, car chaque chasse dépend de l'autre : une arme y est liée à un navire
error-result-too-few-cells = il resterait trop peu de cases pour les navires à flot
error-result-cell-found-clear = un sonar a trouvé cette case vide
error-result-touches-a-wreck = cette case touche un navire coulé
error-result-any-ship-would-sink = n'importe quel navire à flot aurait coulé
error-result-cells-unaccounted-for = des cases de navire resteraient inexpliquées
error-result-sinking-told-as-hit = ces règles disent « touché » même quand un navire coule
error-result-no-sinking-told = ces règles n'annoncent pas les navires coulés
error-result-only-totals-told = ces règles ne donnent que les totaux d'une salve
error-result-each-shot-told = ces règles donnent le résultat de chaque tir
error-result-ship-not-named = ces règles ne nomment pas le navire
error-result-more-hits-than-shots = cela fait plus d'impacts que de tirs
error-result-sunk-without-a-hit = un navire aurait coulé sans être touché
error-result-no-such-ship-afloat = aucun navire de ce type n'est à flot
error-result-more-hits-than-cells = cela fait plus d'impacts que le navire n'a de cases
error-result-ship-would-sink = ce navire aurait coulé
error-result-too-few-hits-to-sink = ce navire n'a pas été assez touché pour couler
error-result-needs-outline = ces règles montrent où était un navire coulé ; ajoute ses cases, comme B4-B6
error-result-hits-are-not-that-ship = les impacts à cet endroit ne forment pas ce navire
error-result-needs-name = ces règles nomment le navire, comme B4 touché Croiseur
error-result-differs-from-fleet = la flotte donne un autre résultat
error-diagonal = de { $from } à { $to }, c'est en diagonale ; un navire suit une ligne ou une colonne
error-too-short =
    c'est trop court : { $gender ->
        [feminine] la { $ship }
        [masculine] le { $ship }
       *[other] « { $ship } »
    } fait { $length ->
        [one] { $length } case
       *[other] { $length } cases
    }, pas { $given }
error-too-long =
    c'est trop long : { $gender ->
        [feminine] la { $ship }
        [masculine] le { $ship }
       *[other] « { $ship } »
    } fait { $length ->
        [one] { $length } case
       *[other] { $length } cases
    }, pas { $given }
error-overlap =
    cela chevauche { $gender ->
        [feminine] la { $ship }
        [masculine] le { $ship }
       *[other] « { $ship } »
    } en { $at }
error-touching =
    cela touche { $gender ->
        [feminine] la { $ship }
        [masculine] le { $ship }
       *[other] « { $ship } »
    } ; ces règles l'interdisent
error-no-such-ship = la flotte n'a pas de navire numéro { $number }
error-under-fire = les navires ne bougent plus après le premier tir
error-wrong-shape =
    ce n'est pas la forme { $gender ->
        [feminine] de la { $ship }
        [masculine] du { $ship }
       *[other] de « { $ship } »
    }, qui pourrait être { $example }
error-misplaced =
    { $gender ->
        [feminine] la { $ship }
        [masculine] le { $ship }
       *[other] « { $ship } »
    } est mal { $gender ->
        [feminine] placée
       *[other] placé
    } : { $why }
error-wrong-number-of-ships =
    les règles prévoient { $expected ->
        [one] { $expected } navire
       *[other] { $expected } navires
    }, pas { $given }
