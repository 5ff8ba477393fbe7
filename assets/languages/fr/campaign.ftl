campaign-mission-title = Mission { $number } : { $name }
campaign-opponent =
    { $level ->
        [cadet] Contre le mousse.
        [officer] Contre l'officier.
        [captain] Contre le capitaine.
       *[admiral] Contre l'amiral.
    }
campaign-opponent-fires-first =
    { $level ->
        [cadet] Le mousse commence.
        [officer] L'officier commence.
        [captain] Le capitaine commence.
       *[admiral] L'amiral commence.
    }
campaign-goal-win = gagne
campaign-goal-shot-choice = choisis bien tes tirs : { $least } sur 100
campaign-goal-shot-choice-scored = choix des tirs : { $score }, il faut { $least }
campaign-goal-win-within = gagne en { $turns } tours au plus
campaign-goal-keep-afloat =
    gagne avec { $gender ->
        [feminine] une { $ship }
       *[other] un { $ship }
    } à flot
campaign-goal-sink-first =
    coule d'abord { $gender ->
        [feminine] la { $ship }
        [masculine] le { $ship }
       *[other] « { $ship } »
    }
campaign-goal-met = Réussi : { $goal }
campaign-goal-missed = Manqué : { $goal }
campaign-stars =
    { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }
campaign-stars-of =
    { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    } sur { $total }
campaign-stars-earned =
    { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    } sur 3 :
campaign-mission-not-open = la mission { $number } n'est pas encore ouverte ; gagne d'abord une étoile à la mission { $furthest }
campaign-lesson-place = Cache d'abord tes navires, là où l'ennemi n'ira pas chercher.
campaign-lesson-rotate = Un navire peut être horizontal ou vertical. Tourne celui-ci.
campaign-lesson-fire = L'ennemi a caché les mêmes navires. Coule-les avant de perdre les tiens.
campaign-lesson-spread-out = À l'eau. Un navire fait au moins deux cases, alors espace tes tirs.
campaign-lesson-try-beside = Touché ! Le navire continue en haut, en bas, à gauche ou à droite.
campaign-lesson-follow-the-line = Deux impacts montrent son sens. Tire à un bout de la ligne.
campaign-lesson-find-the-next = Coulé ! Cherche le suivant là où il reste le plus de place.
campaign-help = Chaque mission offre trois étoiles, qui se cumulent d'un essai à l'autre. Une étoile ouvre la mission suivante. Le coach note le choix de tes tirs sur 100, qu'ils touchent ou non.
campaign-title = Campagne
campaign-loading = On déroule la carte.
campaign-not-open = verrouillée
campaign-how-to-open = Une étoile à la mission d'avant ouvre celle-ci.
campaign-button-continue = continuer
campaign-button-begin = embarquer
campaign-button-mission = mission
