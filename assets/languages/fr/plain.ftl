plain-your-choice = Ton choix
plain-back-at-page = Retour : { $title }.
plain-nothing-has-changed = { $title } : rien n'a changé.
plain-you-can-type = Tu peux taper : { $commands }.
plain-can-type-row = le numéro ou le nom d'une ligne
plain-can-type-step = suivant { $number } ou précédent { $number } pour changer une valeur
plain-can-type-text = du texte comme { $example }
plain-can-type-back = retour
plain-can-type-picture = image
plain-can-type-sideways = suivant ou précédent ({ $label })
plain-no-more = Il n'y a rien de plus.
plain-page-help = Tape liste pour réentendre la page, menu pour le menu principal, ou quitter.
plain-more-rows =
    Tape suite pour { $count ->
        [one] la ligne suivante
       *[other] les { $count } lignes suivantes
    }.
plain-values = Valeurs possibles : { $values }.
plain-empty-line-keeps = Une ligne vide garde { $value }.
plain-leave-field = Tape retour pour en sortir.
plain-name-a-key = Donne la touche pour : { $meaning }. Tape un caractère, ou un nom comme Space.
plain-row-has-gone = { $label } n'est plus dans la liste. Tape liste pour réentendre la page.
plain-no-such-row = Il n'y a pas de ligne { $wanted }. Les lignes vont de { $first } à { $last }.
plain-several-rows = Plusieurs lignes ont ce nom. Tape un de leurs numéros : { $numbers }.
plain-button-needs-a-row = Donne un numéro de ligne après { $button }.
plain-button-is-disabled = Ce n'est pas possible pour l'instant.
plain-row-has-no-values = { $label } n'a pas de valeurs à faire défiler.
plain-step-to-change = Tape suivant { $label } ou précédent { $label } pour changer sa valeur.
plain-no-such-value = { $label } ne peut pas valoir « { $text } ».
plain-no-such-choice = « { $text } » n'est pas un choix. Tape retour, ou l'un de ceux-ci : { $labels }.
plain-game-help =
    Une case, c'est { $columns ->
        [yes] une lettre de colonne et un numéro de ligne
       *[no] une lettre de ligne et un numéro de colonne
    }, comme B4. Pour un navire, donne ses deux bouts, comme B4-B6,
    ou un départ et une direction, comme B4 bas. On peut en donner plusieurs à la fois.
    grille     les deux grilles : . aucun tir, M à l'eau, H touché, X coulé, S ton navire, - aucun navire possible
    ligne { $row }    une ligne des deux grilles, en mots
    colonne { $column }  une colonne des deux grilles, en mots
    impacts    les impacts sur les navires pas encore coulés
    flotte     l'état des deux flottes
    dernier    le dernier tour de chaque camp
    indice     le meilleur tir et ses chances ; la partie est alors notée « avec aide »
    hasard     pendant le placement : place les navires restants
    annuler    pendant le placement : reprend le dernier navire
    capituler  renonce à cette partie, qui compte comme une défaite
    menu       va au menu principal, avec les réglages et tous les autres écrans ; retour sort aussi
    quitter    quitte ; la bataille est gardée, et --resume y ramène
plain-network-help =
    dire TEXTE envoie un message dans le tchat
    masquer    masque le tchat de l'adversaire, ou le réaffiche
    clore      clôt une partie dont l'adversaire ne revient pas
    réclamer   sur un serveur, gagne une partie sans chrono dont l'adversaire ne revient pas
plain-totals-help =
    Sur la grille, ? est un tir d'une salve qui a touché quelque chose.
    salves     chacune de tes salves avec ses totaux, et tes notes
    suspect B4, vide B4, effacer B4   met une note sur des cases, ou l'efface
plain-shapes-help = Pour un navire de forme libre, donne toutes ses cases, comme B4+B5+C4. Tu peux le tourner ou le retourner.
plain-weapons-help = armes      ce qui reste à chaque camp, et comment s'en servir
plain-land-help = Sur la grille, ^ est la terre.
plain-training-help =
    Tape la case qui a le plus de chances de cacher un navire, comme B4.
    grille     redonne la position : . aucun tir, M à l'eau, H touché, X coulé
    menu       le menu principal ; retour sort aussi
    quitter    quitte ; ce que tu as résolu est gardé
plain-tournament-help =
    rejoindre     t'inscrit
    jouer         attend ta prochaine partie
    courrier NOM  en ligue, joue par courrier contre cette personne
    classement    le classement actuel
    résultats     qui a battu qui
    choix         tout ce que tu peux y faire ; le nom d'une personne donne les choix qui la concernent
    partir        n'y joue plus aucune partie
    lancer, terminer, exclure NOM, invalider NUMÉRO   pour qui organise
    menu          le menu principal
    quitter       cesse de le suivre ; tu y gardes ta place
plain-placing-hint = Bien espacés, tes navires ne seront pas trouvés ensemble. Tape hasard pour les faire placer.
plain-at-main-menu = C'est le menu principal. Tape quitter pour sortir.
plain-nobody-has-come = Personne n'est encore là. Tape quitter pour laisser l'invitation ouverte, ou retirer.
plain-game-has-not-begun = La partie n'a pas commencé. Tape quitter pour ne plus attendre.
plain-game-is-over = La partie est finie. Tape aide pour les commandes.
plain-no-such-command = Cette commande n'existe pas ici. Tape aide pour les commandes.
plain-not-your-turn = Ce n'est pas ton tour. Tape aide pour les commandes.
plain-no-hint-now = Il n'y a d'indice que quand c'est à toi de tirer.
plain-delete-account = Supprimer
plain-watching-help = Tu suis la partie. Tape grille ou dernier pour en savoir plus, ou retour pour arrêter.
plain-have-them-run = Fais-lui lancer la première ligne qui marche :
plain-title-of-practice = Bataille navale : { $occasion }, pour t'entraîner.
plain-title-of-hunt = Bataille navale : { $occasion }.
plain-title-of-game =
    Bataille navale : { $you ->
        [yes] toi
       *[no] { $name }
    } contre { $other }.
plain-had-your-try = Tu as déjà fait ton essai. La prochaine flotte arrive à minuit.
plain-type-help = Tape aide pour les commandes.
plain-your-clock = Cette partie est chronométrée, et il te reste { $time }.
plain-game-goes-on = La partie continue.
plain-ask-for-ship =
    { $you ->
        [yes]
            { $gender ->
                [feminine] Ta { $ship }
               *[other] Ton { $ship }
            }
       *[no]
            { $name }, { $gender ->
                [feminine] ta { $ship }
               *[other] ton { $ship }
            }
    }, { $build } (par exemple { $example }), ou hasard
plain-ask-for-salvo =
    { $you ->
        [yes] Ta salve
       *[no] { $name }, ta salve
    } de { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }
plain-ask-for-shot =
    { $you ->
        [yes] Ton tir
       *[no] { $name }, ton tir
    }
plain-ask-to-hand-over = Appuie sur Entrée pour effacer l'écran et passer la main à { $name }
plain-ask-for-rematch = Tape revanche ou quitter
plain-ask-for-next-game = Tape suivant pour ta prochaine partie, ou quitter
plain-ask-for-next-mission = Tape suivant pour reprendre la mer, ou quitter
plain-ask-for-retry = Tape encore pour réessayer, ou quitter
plain-ask-for-own-challenge = Tape défier pour cacher ta propre flotte, ou quitter
plain-ask-for-patience = Attends son retour, ou tape quitter ou clore
plain-drill = Position { $number }.
plain-best-shot = Le meilleur tir est { $shot }.
plain-no-weapons = Ces règles n'ont pas d'armes.
plain-weapon-used-up =
    { $yours ->
        [yes]
            { $gender ->
                [feminine] Ta { $weapon }
               *[other] Ton { $weapon }
            }
       *[no] { $weapon } adverse
    } : il n'y en a plus.
plain-weapon-lost =
    { $yours ->
        [yes]
            { $gender ->
                [feminine] Ta { $weapon }
               *[other] Ton { $weapon }
            }
       *[no] { $weapon } adverse
    } a coulé avec { $ship_gender ->
        [feminine] la { $ship }
        [masculine] le { $ship }
       *[other] « { $ship } »
    }.
plain-weapon-left-while-afloat =
    { $yours ->
        [yes]
            { $gender ->
                [feminine] Ta { $weapon }
               *[other] Ton { $weapon }
            }
       *[no] { $weapon } adverse
    } : encore { $count ->
        [one] { $count } charge
       *[other] { $count } charges
    }, tant que { $ship_gender ->
        [feminine] la { $ship }
        [masculine] le { $ship }
       *[other] « { $ship } »
    } est à flot.
plain-weapon-left =
    { $yours ->
        [yes]
            { $gender ->
                [feminine] Ta { $weapon }
               *[other] Ton { $weapon }
            }
       *[no] { $weapon } adverse
    } : encore { $count ->
        [one] { $count } charge
       *[other] { $count } charges
    }.
plain-use-of-strike = Cette arme frappe toutes les cases marquées à la fois, { $pattern } ; tape { $example }.
plain-use-of-sonar = Cette arme dit si les cases marquées cachent un navire, { $pattern } ; tape { $example }.
plain-use-of-torpedo = Cette arme file du bord jusqu'au premier impact ; tape { $example }.
plain-pattern-separator = { " " }puis{ " " }
plain-score =
    Score : { $you ->
        [yes] toi
       *[no] { $name }
    } { $wins }, { $other } { $other_wins }.
plain-ask-in-tournament = Tape rejoindre, jouer, classement, aide ou quitter
plain-connection-ended = la connexion a pris fin : { $reason }
plain-fleet-is-placed = Ta flotte est placée.
plain-over-to = À { $name }.
plain-ask-for-best-shot = Le meilleur tir
plain-says = { $name } dit : { $text }
plain-type-post = Pour cela, tape courrier.
plain-type-cancel = Tape retirer pour l'annuler.
plain-to-share = À partager :
plain-command-for-challenge = La commande est : battleship challenge
plain-command-for-expected = battleship review --expected montre où il attendait tes navires.
plain-player-is-back = La partie continue, { $name } est là.
plain-connected = Connexion établie.
plain-way-out-of-dead-end = Tape annuler, ou hasard pour tout replacer.
plain-par = Le par est de { $par } : c'est ce qu'il faut à l'amiral.
plain-campaign = La campagne : { $stars }.
plain-mission =
    { $title }, { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }.
plain-command-for-mission = Pour choisir une mission, donne son numéro : battleship campaign 1
plain-goals = Une étoile par objectif : { $goals }.
plain-how-to-place = Tape les deux bouts du navire, comme B2-B4.
plain-how-to-rotate = Tape une case et une direction, comme D5 bas.
plain-how-to-fire = Tape la case à viser, comme C3, ou grille pour voir les deux grilles.
plain-ask-for-mark = Ta marque (par exemple navire B4), ou indice
plain-puzzle-help =
    Une case, c'est une lettre de ligne et un numéro de colonne, comme B4. B4-B6 va de l'une à l'autre.
    navire B4, eau B4, effacer B4   marque des cases, ou efface leurs marques
    remplir B, remplir 4   remplit d'eau le reste de cette ligne ou colonne
    grille     la grille : . sans marque, ~ eau, o navire d'une case, ^ v < > bouts, = milieu, # morceau
    ligne B, colonne 4   une rangée, en mots
    flotte     les longueurs des navires restants
    indice     où regarder ; une deuxième fois pour la raison, une troisième pour remplir
    apprendre  après la raison d'un indice, une petite grille qui enseigne sa technique
    annuler, rétablir, vider
    essai      marque un point où revenir ; ensuite retour y ramène, et garder conserve l'essai
    id         la ligne pour envoyer cette énigme à quelqu'un
    menu       le menu principal
    quitter    quitte ; l'énigme est gardée, et sa ligne y ramène
plain-technique = Technique : { $technique }. Termine cette grille, ou tape retour.
plain-title-of-puzzle = Énigme de bataille navale, { $kind }.
plain-marked-ship = Navire : { $cells }.
plain-marked-water = Eau : { $cells }.
plain-rubbed-out = Effacé : { $cells }.
plain-marks-are-unchanged = Cela ne change rien : ces cases sont données, ou déjà marquées ainsi.
plain-nothing-to-learn = Tape indice jusqu'à obtenir la raison, puis apprendre.
plain-guessing-already = Tu fais déjà un essai. Tape d'abord garder ou retour.
plain-not-guessing = Aucun essai n'est en cours.
plain-no-such-puzzle-command = Cette commande n'existe pas ici. Tape navire ou eau et une case, ou aide.
