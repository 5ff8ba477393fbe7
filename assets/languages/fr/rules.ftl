rules-straight-ship =
    { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    }
rules-shaped-ship =
    { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    } en forme de { $rows }
rules-shape-row-separator = { " " }puis{ " " }
rules-fleet-and-board =
    { $ships ->
        [one] { $ships } navire
       *[other] { $ships } navires
    }{ $shaped ->
        [yes] { " " }de forme libre
       *[no] { "" }
    } sur une grille { $size }{ $islands ->
        [yes] , avec des îles.
       *[no] .
    }
rules-fixed-salvo =
    À chaque tour, tu as { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }.
rules-weapons = Armes : { $weapons }.
rules-named = { $name } : { $gameplay }
rules-preset-classic = Cinq navires, un tir par tour, et tu vois chaque navire coulé.
rules-preset-tabletop = On te dit quel navire a coulé, mais pas où il était.
rules-preset-named = Comme au jeu de société, on te dit quel navire est touché.
rules-preset-patrol = Quatre navires, pour une partie plus courte.
rules-preset-quick = Deux navires sur une mini-grille, pour jouer en une minute.
rules-preset-russian = Dix petits navires jamais collés, et qui touche rejoue.
rules-preset-german = Dix navires plus grands, jamais collés, et qui touche rejoue.
rules-preset-pocket = Sept navires espacés sur une petite grille, et qui touche rejoue.
rules-preset-salvo = À chaque tour, tu as un tir par navire encore à flot.
rules-preset-pencil = Tu as plusieurs tirs, sans savoir lesquels ont touché.
rules-preset-archipelago = Des navires biscornus se cachent entre les îles.
rules-preset-arsenal = Tu as aussi une bombe, une torpille et un sonar.
rules-never-touch = Les navires ne se touchent pas.
rules-single-shot = Un tir par tour.
rules-fire-again = Si tu touches, tu rejoues.
rules-salvo = À chaque tour, tu as un tir par navire encore à flot.
rules-told-which-ship = On te dit quel navire est touché.
rules-told-totals = On te dit quels navires sont touchés, mais pas par quels tirs.
rules-told-name-of-sunk = On te dit quel navire a coulé, mais pas où il était.
rules-silent-sinking = On ne te dit pas quand un navire coule.
rules-group-single = Un tir par tour
rules-group-again = Qui touche rejoue
rules-group-salvo = Plusieurs tirs par tour
rules-group-adventure = Îles et armes
rules-group-own = Tes règles
