weapons-effect-of-strike = frappe toutes les cases marquées
weapons-effect-of-sonar = dit si les cases marquées cachent un navire
weapons-effect-of-torpedo = file du bord jusqu'au premier impact
weapons-aim-with-heading =
    { $at } { $heading ->
        [left] gauche
        [up] haut
        [down] bas
       *[right] droite
    }
weapons-used-up = { $weapon } : il n'y en a plus.
weapons-lost =
    { $weapon } : a coulé avec { $ship_gender ->
        [feminine] la { $ship }
        [masculine] le { $ship }
       *[other] « { $ship } »
    }.
weapons-left-while-afloat =
    { $weapon } : encore { $uses ->
        [one] { $uses } charge
       *[other] { $uses } charges
    }, tant que { $ship_gender ->
        [feminine] la { $ship }
        [masculine] le { $ship }
       *[other] « { $ship } »
    } est à flot.
weapons-left =
    { $weapon } : encore { $uses ->
        [one] { $uses } charge
       *[other] { $uses } charges
    }.
weapons-explained = { $weapon } : { $effect }. Tu en as { $uses }.
weapons-explained-with-ship =
    { $weapon } : { $effect }. Tu en as { $uses }, tant que { $ship_gender ->
        [feminine] ta { $ship }
       *[other] ton { $ship }
    } est à flot.
weapons-found-clear =
    { $gender ->
        [feminine] la { $weapon }
        [masculine] le { $weapon }
       *[other] « { $weapon } »
    } n'a rien trouvé en { $at }
weapons-touches-a-wreck = { $at } touche un navire coulé : aucun navire ne peut s'y trouver
