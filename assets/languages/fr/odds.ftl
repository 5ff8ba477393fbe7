odds-all-sunk = Tous les navires sont coulés.
odds-percent = { $figure }%
odds-chance-of-cell = { $at } ({ $percent })
odds-map-key = Chances en pourcentage, dans l'ordre croissant . : + #.
odds-map-key-with-best = Chances en pourcentage, dans l'ordre croissant . : + # jusqu'au meilleur tir, *.
odds-sampled = estimé : trop de dispositions à compter
odds-rough = approché : grille trop pleine pour compter ou estimer
odds-layouts =
    { $count ->
        [one] { $figure } disposition
       *[other] { $figure } dispositions
    }
odds-thousands-separator = { "\u00A0" }
odds-very-many-layouts = { $figure } dispositions
