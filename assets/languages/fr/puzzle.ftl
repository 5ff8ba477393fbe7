puzzle-printed-title = Énigmes de bataille navale
puzzle-printed-answers = Solutions
puzzle-step-taken = Voilà la technique. Termine la grille.
puzzle-rules = Trouve la flotte cachée. Chaque total dit combien de cases de sa ligne ou colonne portent un navire. Les navires sont droits et ne se touchent jamais, même par un coin.
puzzle-kind =
    { $width }x{ $height } { $grade ->
        [easy] facile
        [medium] moyen
        [hard] difficile
       *[expert] expert
    }
puzzle-grade-easy = facile
puzzle-grade-medium = moyen
puzzle-grade-hard = difficile
puzzle-grade-expert = expert
puzzle-grade-easy-explained = Les totaux et les cases données suffisent.
puzzle-grade-medium-explained = Il faut aussi penser aux navires qui restent.
puzzle-grade-hard-explained = Il faut comparer les places possibles d'un navire.
puzzle-grade-expert-explained = Il faut faire un essai, et le voir échouer.
puzzle-score =
    { $time }, { $hints ->
        [0] sans indice
        [one] { $hints } indice
       *[other] { $hints } indices
    }
puzzle-your-time = Ton temps : { $score }.
puzzle-your-best = Ton record en { $kind } : { $score }.
puzzle-new-best = C'est ton record en { $kind } !
puzzle-streak =
    Série : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
puzzle-day-solved = résolue
puzzle-day-begun = en cours
puzzle-day-new = nouvelle
puzzle-of-the-day = De la logique, pas de hasard. Aujourd'hui : { $kind }.
puzzle-no-ship-left = Plus aucun navire.
puzzle-ships-left = Reste : { $lengths }
puzzle-shared = Énigme navale ({ $kind }) : { $score }
puzzle-shared-daily = Énigme navale #{ $number } ({ $kind }) : { $score }
puzzle-shared-streak =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } de suite
puzzle-help = Trouve la flotte cachée. Chaque total dit combien de cases de sa ligne ou colonne portent un navire. Les navires sont droits et ne se touchent jamais, même par un coin. Un rond est un navire d'une case, un carré un milieu, une pièce arrondie un bout, et un losange un morceau quelconque. Un clic marque l'eau, un second un navire, et glisser marque toute une rangée. Choisis un total pour remplir d'eau le reste de sa rangée.
puzzle-help-for-touch = Trouve la flotte cachée. Chaque total dit combien de cases de sa ligne ou colonne portent un navire. Les navires sont droits et ne se touchent jamais, même par un coin. Un rond est un navire d'une case, un carré un milieu, une pièce arrondie un bout, et un losange un morceau quelconque. Un appui marque l'eau, un second un navire, et glisser marque toute une rangée. Appuie sur un total pour remplir d'eau le reste de sa rangée. Zoome et déplace la grille à deux doigts.
puzzle-title = Énigme
puzzle-title-of-technique = Technique
puzzle-lesson = Leçon
puzzle-title-of-daily = Énigme du jour
puzzle-getting-ready = Préparation de l'énigme.
puzzle-looking-for-hint = Recherche d'un indice.
puzzle-solved = Résolue !
puzzle-lesson-wrong-mark = Cette marque est fausse. Annule-la, ou efface-la.
puzzle-lesson-tap-total = Appuie sur son total pour la remplir.
puzzle-lesson-choose-total = Choisis son total pour la remplir.
puzzle-lesson-tap-cells = Marque les cases éclairées. Un appui : eau. Deux : navire.
puzzle-lesson-click-cells = Marque les cases éclairées. Un clic : eau. Deux : navire.
puzzle-lesson-offer = Ta première énigme
puzzle-lesson-accept = Montre-moi
puzzle-lesson-decline = Je sais faire
puzzle-nothing-to-undo = il n'y a rien à annuler
puzzle-nothing-to-redo = il n'y a rien à rétablir
puzzle-guess-dropped = te revoilà au début de ton essai
puzzle-marks-cleared = tes marques sont effacées ; annuler les fait revenir
puzzle-guess-kept = ton essai est gardé
puzzle-guess-begun = fais un essai ; tu pourras revenir ici
puzzle-grid-cleared = la grille est vidée ; annuler, sur la grille, la fait revenir
puzzle-no-such-key = une pièce est l'un des signes ~ o = < > ^ v #, et un total est un nombre
puzzle-piece-needs-a-cell = va sur une case pour poser une pièce
puzzle-total-needs-an-edge = les totaux sont à droite de la grille, et en dessous
puzzle-button-done = fini
puzzle-button-copy-result = copier le score
puzzle-button-next = autre énigme
puzzle-button-ship = navire
puzzle-button-water = eau
puzzle-button-fill = remplir d'eau
puzzle-button-hint = indice
puzzle-button-undo = annuler
puzzle-button-redo = rétablir
puzzle-button-guess = essai
puzzle-button-keep-guess = garder l'essai
puzzle-button-drop-guess = jeter l'essai
puzzle-button-clear = vider
puzzle-button-send = partager
puzzle-button-fill-in = remplir
puzzle-button-go-on = suite
puzzle-button-learn = leçon
puzzle-button-skip = passer
puzzle-button-play = jouer
puzzle-button-type = taper
puzzle-button-open-page = ouvrir la page
puzzle-menu-title = Énigmes
puzzle-continue = Continuer
puzzle-continue-explained = Tes marques sont comme tu les as laissées.
puzzle-new = Nouvelle
puzzle-new-explained = Une seule solution, sans jamais avoir à deviner.
puzzle-enter = Saisir une énigme
puzzle-enter-explained = Tirée d'un journal, ou reçue de quelqu'un.
puzzle-lesson-explained = Une petite énigme qui explique chaque étape.
puzzle-techniques = Techniques
puzzle-techniques-explained = Une petite grille pour apprendre chacune.
puzzle-print = Imprimer
puzzle-print-explained = De nouvelles énigmes sur papier, avec leurs solutions.
puzzle-size = Taille
puzzle-size-explained = Une grille plus grande a plus de navires.
puzzle-grade = Niveau
puzzle-setup-size-explained = Son nombre de colonnes, et autant de lignes.
puzzle-setup-rows = Lignes
puzzle-setup-rows-explained = À changer si la grille n'est pas carrée.
puzzle-setup-fleet = Flotte
puzzle-setup-fleet-explained = Une flotte habituelle se déduit des totaux.
puzzle-setup-fleet-value =
    { $ships ->
        [one] { $ships } navire
       *[other] { $ships } navires
    }, { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    }
puzzle-setup-grid = Remplir la grille
puzzle-setup-grid-explained = Donne les totaux, et pose les pièces.
puzzle-setup-paste = Coller
puzzle-setup-paste-explained = Un ID, une adresse puzz.link ou une grille tapée.
puzzle-setup-clear = Recommencer
puzzle-setup-clear-explained = Efface les totaux, les pièces et la flotte.
