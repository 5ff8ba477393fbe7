rulefile-out-of-range = { $key } vaut { $number } ; mets une valeur de { $least } à { $most }
rulefile-drawing-too-large =
    { $key ->
        [pattern] la zone
       *[shape] la forme
    } fait { $width } de large et { $height } de haut ; ne dépasse pas { $max_side } dans chaque sens
rulefile-drawing-has-other-symbols =
    dessine { $key ->
        [pattern] la zone
       *[shape] la forme
    } avec # pour une case et . pour un vide
rulefile-drawing-is-empty =
    { $key ->
        [pattern] la zone
       *[shape] la forme
    } n'a aucune case ; dessine chacune avec un #
rulefile-name-length =
    le nom a { $length ->
        [one] { $length } caractère
       *[other] { $length } caractères
    } ; il en faut de 1 à { $most }
rulefile-name-has-hash =
    # ouvre un commentaire dans une liste de tirs ; retire-le du nom { $owner ->
        [weapon] de l'arme
       *[ship] du navire
    }
rulefile-name-has-comma = la virgule et le point-virgule séparent les totaux d'une salve ; retire-les du nom
rulefile-namesake-of-other-length = un navire d'une autre longueur s'appelle { $name } ; renomme l'un des deux
rulefile-namesake-of-other-shape = un navire d'une autre forme s'appelle { $name } ; renomme l'un des deux
rulefile-bad-letter = la lettre doit être un seul caractère visible, comme "c"
rulefile-too-many-ships = cela fait { $count } navires ; n'en mets pas plus de { $most }
rulefile-ship-too-long = le navire « { $name } » est plus long que la grille { $size } ; ne dépasse pas { $longest }
rulefile-ship-in-pieces = le navire « { $name } » est en morceaux ; relie ses cases par leurs côtés
rulefile-ship-too-large = le navire « { $name } » est plus grand que la grille { $size } ; réduis-le
rulefile-length-and-shape = le navire « { $name } » a une longueur et une forme ; retire l'une des deux
rulefile-no-length = le navire « { $name } » n'a pas de longueur ; ajoutes-en une, ou une forme
rulefile-no-ships = il n'y a aucun navire ; ajoute une table [[ships]] avec name et length
rulefile-too-few-cells =
    il faut { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    } à la flotte, et la grille { $size } en a { $has_land ->
        [yes] { $water } d'eau ; retire un navire ou de la terre
       *[no] { $water } ; agrandis la grille ou retire un navire
    }
rulefile-no-arrangement =
    la grille { $size } a assez de { $has_land ->
        [yes] cases d'eau
       *[no] cases
    }, mais ces navires ne peuvent pas tous y { $apart ->
        [yes] tenir sans se toucher
       *[no] tenir
    } ; { $has_land ->
        [yes] retire un navire ou de la terre
       *[no] agrandis la grille ou retire un navire
    }
rulefile-fit-unsettled =
    la flotte est si serrée que la recherche n'a pas pu dire si elle { $apart ->
        [yes] tient sans contact
       *[no] tient
    } ; { $has_land ->
        [yes] retire un navire ou de la terre
       *[no] agrandis la grille ou retire un navire
    }
rulefile-too-many-weapons = ne mets pas plus de { $most } armes
rulefile-weapon-namesake = une autre arme s'appelle { $name } ; renomme l'une des deux
rulefile-name-like-a-cell = « { $word } » serait lu comme une case ; commence le nom par un mot
rulefile-torpedo-with-pattern = une torpille file en ligne droite ; retire sa zone (pattern)
rulefile-no-pattern = l'arme « { $name } » n'a pas de zone ; ajoutes-en une, comme pattern = [".#.", "###", ".#."]
rulefile-no-such-ship = la flotte n'a pas de navire « { $given } » ; nomme l'un des siens
rulefile-pattern-has-no-middle = la zone fait { $width } de large et { $height } de haut, et n'a donc pas de centre ; prends deux nombres impairs
rulefile-shots-without-salvo = seule une salve a un nombre de tirs ; fais du tour une salve, ou retire ce nombre
rulefile-totals-without-salvo = les totaux sont ceux d'une salve ; fais du tour une salve
rulefile-totals-with-outline = l'épave montrerait quels tirs ont touché, ce que les totaux cachent ; pour un navire coulé, dis lequel (name) ou ne dis rien (silent)
rulefile-totals-with-weapons = une arme donne le résultat de chaque case, ce que les totaux cachent ; retire les armes, ou annonce par case (cell) ou par navire (ship)
rulefile-silent-with-shots-by-ships = un tir par navire à flot trahirait un naufrage non annoncé ; fixe le nombre de tirs d'une salve, comme salvo = 3
rulefile-silent-with-tied-weapon = une arme perdue avec son navire trahirait un naufrage non annoncé ; ne la lie à aucun navire
rulefile-land-unreadable = la terre est faite de cases et de lignes droites de cases : { $error }
rulefile-land-off-the-board = { $at } est hors de la grille, qui va de A1 à { $last } ; déplace cette terre
