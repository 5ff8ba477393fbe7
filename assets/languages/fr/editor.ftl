editor-help = Modifie la grille, les navires et le déroulement d'un tour. Puis choisis Enregistrer.
editor-title = Créer tes règles
editor-rules = Règles
editor-name-of-copy = { $rules } perso
editor-not-legal = Pas encore
editor-legal = La flotte tient
editor-button-fill = remplir/vider
editor-button-done = fini
editor-button-type = taper
editor-name = Nom
editor-width = Largeur
editor-height = Hauteur
editor-land = Îles
editor-no-land = aucune
editor-touching = Navires
editor-may-touch = contact permis
editor-never-touch = jamais collés
editor-turn = Un tour
editor-turn-single = un tir
editor-turn-again = qui touche rejoue
editor-turn-salvo = une salve
editor-salvo = Une salve
editor-salvo-for-each-ship = un tir par navire
editor-hit = Si touché
editor-hit-only = sans précision
editor-hit-totals = on dit les totaux
editor-hit-names-ship = on dit lequel
editor-sinking = Si coulé
editor-sinking-outline = on voit l'épave
editor-sinking-name = on dit lequel
editor-sinking-silent = on ne dit rien
editor-add-ship = + Autre navire
editor-add-weapon = + Autre arme
editor-save = Enregistrer
editor-length = Longueur, en ligne
editor-not-straight = non
editor-shape = Dessiner la forme
editor-count = Nombre
editor-kind = Type
editor-kind-bomb = bombe
editor-kind-sonar = sonar
editor-kind-torpedo = torpille
editor-pattern = Dessiner la zone
editor-uses = Charges
editor-tied-to = Coule avec
editor-tied-to-no-ship = aucun
editor-remove = Retirer
editor-done = Fini
editor-cells =
    { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    }
editor-salvo-shots =
    { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }
editor-ship-summary =
    { $count } × { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    }{ $shaped ->
        [yes] , forme
       *[no] { "" }
    }
editor-weapon-summary =
    { $kind }, { $uses ->
        [one] { $uses } charge
       *[other] { $uses } charges
    }
editor-saved = enregistré sous { $file }
editor-off-the-grid = { $at } est hors de la grille, qui finit en { $last }
editor-filled = Cases remplies : { $cells }.
editor-nothing-filled = Aucune case n'est remplie.
