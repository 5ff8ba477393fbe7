game-enemy-waters = Eaux ennemies
game-dead-end = Les navires posés ne laissent pas de place aux autres
game-group-separator = { "\u00A0; " }
game-versus = { $first } contre { $second }
game-hunted-fleet = La flotte
game-fleet-of =
    { $you ->
        [yes] Ta flotte
       *[no] Flotte : { $name }
    }
game-last-enemy-ship = Dernier ennemi
game-last-ship-of =
    { $you ->
        [yes] Ton dernier navire
       *[no] { $name } : plus qu'un
    }
game-miss = à l'eau
game-hit = touché
game-hit-ship =
    { $ship } { $gender ->
        [feminine] touchée
       *[other] touché
    }
game-sunk-ship =
    { $ship } { $gender ->
        [feminine] coulée
       *[other] coulé
    }
game-hit-your-ship =
    { $gender ->
        [feminine] ta { $ship } touchée
       *[other] ton { $ship } touché
    }
game-sunk-your-ship =
    { $gender ->
        [feminine] ta { $ship } coulée
       *[other] ton { $ship } coulé
    }
game-not-told = non annoncé
game-hits-on-ship = { $ship } { $hits }
game-sonar-contact = contact
game-sonar-clear = vide
game-no-hit = aucun impact
game-cell-and-outcome = { $at } { $outcome }
game-missed-cells = { $cells } à l'eau
game-untold-shots =
    { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }
game-hits-of-shots = { $hits } sur { $shots } au but
game-banner-sunk =
    { $ships } { $count ->
        [one]
            { $gender ->
                [feminine] coulée
               *[other] coulé
            }
       *[other] coulés
    }
game-firing =
    { $you ->
        [yes] Tu tires
       *[no] { $name } tire
    }
game-fired-at =
    { $you ->
        [yes] Tu as
       *[no] { $name } a
    } tiré en { $cells } : { $outcome }.
game-fired-untold =
    { $you ->
        [yes] Tu as
       *[no] { $name } a
    } tiré en { $cells }.
game-fired-salvo =
    { $you ->
        [yes] Tu as
       *[no] { $name } a
    } tiré : { $outcomes }.
game-ended-salvo =
    { $you ->
        [yes] Tu as
       *[no] { $name } a
    } fini la salve en { $at } : { $outcome }.
game-used-weapon =
    { $you ->
        [yes] Tu as
       *[no] { $name } a
    } joué { $weapon } { $aim } : { $outcome }.
game-brief-volley = { $player } : { $outcomes }.
game-waiting-moves = Prochains tirs : { $moves }.
game-many-waiting-moves = Prochains tirs : { $moves } et { $more } de plus.
game-not-finished = La partie n'est pas finie.
game-called-off = La partie a été annulée, et n'est pas classée.
game-abandoned = La partie est close sans résultat.
game-win-unchecked = { $name } : sa flotte n'a pas pu être vérifiée, et la victoire ne compte pas.
game-you-lost = Tu as perdu.
game-won =
    { $you ->
        [yes] Tu as
       *[no] { $name } a
    } gagné.
game-resigned =
    { $you ->
        [yes] Tu as
       *[no] { $name } a
    } capitulé.
game-out-of-time =
    { $you ->
        [yes] Tu as épuisé ton temps.
       *[no] { $name } a épuisé son temps.
    }
game-stayed-away =
    { $you ->
        [yes] Tu as
       *[no] { $name } a
    } trop tardé à revenir.
game-bot-forfeits = { $name } perd par forfait ({ $fault }).
game-shooting-record =
    { $player } : { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }, { $hits ->
        [one] { $hits } impact
       *[other] { $hits } impacts
    }
