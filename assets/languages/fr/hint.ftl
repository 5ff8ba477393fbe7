hint-look-for-supposition = Fais un essai en { $cells }.
hint-look-at-piece = Regarde la pièce donnée en { $at }.
hint-look-round = Regarde autour de { $run }.
hint-look-at-line =
    Regarde { $axis ->
        [row] la ligne { $label }
       *[column] la colonne { $label }
    } et son total.
hint-look-at-fleet = Regarde quels navires il reste.
hint-look-at-hidden-totals =
    Regarde les { $axis ->
        [row] lignes
       *[column] colonnes
    } sans total.
hint-look-for-places =
    Cherche où placer { $ships ->
        [1] le navire manquant
       *[other] les { $ships } navires manquants
    } de { $or_more ->
        [yes]
            { $length ->
                [one] { $length } case
               *[other] { $length } cases
            } ou plus
       *[no]
            { $length ->
                [one] { $length } case
               *[other] { $length } cases
            }
    }.
hint-so = { $because }, donc { $decision }.
hint-so-the-rest-is-water = { $because }, donc le reste est de l'eau.
hint-so-all-is-water =
    le total de { $axis ->
        [row] la ligne { $label }
       *[column] la colonne { $label }
    } est 0, donc il n'y a que de l'eau.
hint-whichever-place =
    { $ships ->
        [1] Quelle que soit sa place
       *[other] Quelles que soient leurs places
    }, { $decision }.
hint-if-then =
    si { $at } est { $is_ship ->
        [yes] une case navire
       *[no] de l'eau
    }, { $steps ->
        [0] alors
        [one] alors, après { $steps } étape,
       *[other] alors, après { $steps } étapes,
    } { $fault }
hint-but-then = Mais alors { $fault }.
hint-now = Maintenant, { $places }.
hint-with-places-named = { $places } ({ $names })
hint-places-but-crowded = { $places }, mais { $crowding }
hint-both-crowdings = { $one }, et { $other }
hint-because-middle-lies-one-way = { $at } est le milieu d'un navire qui n'a qu'un sens possible
hint-because-of-piece =
    { $at } est { $piece ->
        [water] de l'eau
        [single] un navire entier d'une case
        [top] le haut d'un navire
        [bottom] le bas d'un navire
        [left] le bout gauche d'un navire
        [right] le bout droit d'un navire
        [middle] le milieu d'un navire
       *[any] un morceau de navire
    }
hint-because-ships-never-touch = aucun autre navire ne peut toucher { $run }, même par un coin
hint-because-line-is-full =
    { $axis ->
        [row] la ligne { $label }
       *[column] la colonne { $label }
    } a déjà { $total ->
        [0] son compte
        [one] sa case navire
       *[other] ses { $total } cases navire
    }
hint-because-line-needs-all =
    { $axis ->
        [row] la ligne { $label }
       *[column] la colonne { $label }
    } a besoin de toutes ses cases libres pour atteindre { $total }
hint-because-fleet-is-found = tous les navires sont trouvés
hint-because-middle-has-no-room =
    le total de { $axis ->
        [row] la ligne { $label }
       *[column] la colonne { $label }
    } ne laisse pas de place aux deux côtés du milieu en { $at }
hint-because-run-cannot-grow = aucun navire restant n'est plus long que { $run }
hint-because-run-must-grow =
    il ne reste aucun navire de { $length ->
        [one] { $length } case
       *[other] { $length } cases
    }, et { $run } ne peut grandir que d'un côté
hint-because-no-ship-fits = aucun navire restant ne tient là
hint-because-line-is-crowded =
    un navire à cet endroit priverait { $axis ->
        [row] la ligne { $label }
       *[column] la colonne { $label }
    } de cases nécessaires
hint-because-of-hidden-totals =
    les autres totaux laissent { $cells ->
        [one] { $cells } case navire
       *[other] { $cells } cases navire
    } aux { $axis ->
        [row] lignes
       *[column] colonnes
    } sans total
hint-places-of-missing-ships =
    { $places ->
        [0] il ne reste aucune place
       *[other]
            { $is_tight ->
                [yes]
                    il ne reste que { $places ->
                        [one] { $places } place
                       *[other] { $places } places
                    }
               *[no]
                    il reste { $places ->
                        [one] { $places } place
                       *[other] { $places } places
                    }
            }
    } pour { $ships ->
        [1] le navire manquant
       *[other] les { $ships } navires manquants
    } de { $or_more ->
        [yes]
            { $length ->
                [one] { $length } case
               *[other] { $length } cases
            } ou plus
       *[no]
            { $length ->
                [one] { $length } case
               *[other] { $length } cases
            }
    }
hint-places-of-ship-on =
    { $places ->
        [0] il ne reste aucune place
       *[other]
            { $is_tight ->
                [yes]
                    il ne reste que { $places ->
                        [one] { $places } place
                       *[other] { $places } places
                    }
               *[no]
                    il reste { $places ->
                        [one] { $places } place
                       *[other] { $places } places
                    }
            }
    } pour le navire en { $run }
hint-crowding-by-touching =
    les places de { $axis ->
        [row] la ligne { $label }
       *[column] la colonne { $label }
    } se chevauchent ou se touchent, et on ne peut en utiliser que { $usable }
hint-crowding-by-touching-in-each = dans chaque rangée ({ $lines }), les places se chevauchent ou se touchent, et on ne peut en utiliser que { $usable }
hint-crowding-by-total =
    le total de { $axis ->
        [row] la ligne { $label }
       *[column] la colonne { $label }
    } n'en permet là que { $usable }
hint-crowding-by-totals = les totaux ({ $lines }) n'en permettent que { $usable } par rangée
hint-fault-too-many =
    { $axis ->
        [row] la ligne { $label }
       *[column] la colonne { $label }
    } dépasse son total, qui est { $total }
hint-fault-too-few =
    { $axis ->
        [row] la ligne { $label }
       *[column] la colonne { $label }
    } ne peut pas atteindre son total de { $total }
hint-fault-touching = deux navires se touchent en diagonale ({ $at })
hint-fault-wrong-shape =
    { $at } ne peut pas être { $piece ->
        [water] de l'eau
        [single] un navire entier d'une case
        [top] le haut d'un navire
        [bottom] le bas d'un navire
        [left] le bout gauche d'un navire
        [right] le bout droit d'un navire
        [middle] le milieu d'un navire
       *[any] un morceau de navire
    }
hint-fault-no-such-ship = la flotte n'a aucun navire aussi long que { $run }
hint-fault-extra-ship =
    il y a un navire de { $length ->
        [one] { $length } case
       *[other] { $length } cases
    } en trop
hint-fault-no-ship-for-run = aucun navire restant ne peut occuper { $run }
hint-fault-no-room = il n'y a pas assez de place pour les navires restants
hint-decision-ship =
    { $count ->
        [1] { $cells } est une case navire
       *[other] { $cells } sont des cases navire
    }
hint-decision-water =
    { $count ->
        [1] { $cells } est de l'eau
       *[other] { $cells } sont de l'eau
    }
hint-decision-both =
    { $ship_count ->
        [1] { $ship } est une case navire
       *[other] { $ship } sont des cases navire
    }, et { $water_count ->
        [1] { $water } est de l'eau
       *[other] { $water } sont de l'eau
    }
hint-cell-and-more = { $first } et { $more } autres
hint-suppose =
    Supposons que { $at } soit { $is_ship ->
        [yes] une case navire
       *[no] de l'eau
    }.
hint-conclusion =
    Donc { $at } est forcément { $is_ship ->
        [yes] une case navire
       *[no] de l'eau
    }.
hint-only-place = C'est { $place }.
hint-numbered-place = Place { $number } : { $place }.
hint-places-blocked =
    Les marques supposées ont bloqué { $count ->
        [one] la place
       *[other] les { $count } places
    } d'avant.
hint-named-places-blocked =
    Les marques supposées ont bloqué { $count ->
        [one] la place
       *[other] les { $count } places
    } d'avant ({ $names }).
hint-wrong-mark-in-line =
    Il y a une marque fausse dans { $axis ->
        [row] la ligne { $label }
       *[column] la colonne { $label }
    }.
hint-wrong-mark =
    { $at } n'est pas { $is_marked_ship ->
        [yes] une case navire
       *[no] de l'eau
    }.
hint-too-long = La suite du raisonnement est trop longue. Le prochain indice dévoile une case.
hint-cell-given-away = { $at } est un morceau de navire.
hint-under-technique = { $technique }. { $text }
hint-still-supposing = On suppose toujours. { $text }
