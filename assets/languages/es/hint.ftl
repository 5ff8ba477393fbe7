hint-look-for-supposition = Haz una prueba en { $cells }.
hint-look-at-piece = Mira la pieza dada en { $at }.
hint-look-round = Mira alrededor de { $run }.
hint-look-at-line =
    { $axis ->
        [row] Mira la fila { $label } y su total.
       *[column] Mira la columna { $label } y su total.
    }
hint-look-at-fleet = Mira qué barcos faltan.
hint-look-at-hidden-totals =
    { $axis ->
        [row] Mira las filas sin total.
       *[column] Mira las columnas sin total.
    }
hint-look-for-places =
    Busca dónde { $ships ->
        [1] puede ir el barco
       *[other] pueden ir los { $ships } barcos
    } de { $or_more ->
        [yes] { $length } casillas o más
       *[no] { $length ->
            [one] { $length } casilla
           *[other] { $length } casillas
        }
    } que { $ships ->
        [1] falta
       *[other] faltan
    }.
hint-so = { $because }, así que { $decision }.
hint-so-the-rest-is-water = { $because }, así que el resto es agua.
hint-so-all-is-water =
    { $axis ->
        [row] el total de la fila { $label } es 0, así que toda es agua.
       *[column] el total de la columna { $label } es 0, así que toda es agua.
    }
hint-whichever-place =
    { $ships ->
        [1] Vaya donde vaya, { $decision }.
       *[other] Vayan donde vayan, { $decision }.
    }
hint-if-then =
    si { $at } es { $is_ship ->
        [yes] barco
       *[no] agua
    }, { $steps ->
        [0] entonces
        [one] tras { $steps } paso
       *[other] tras { $steps } pasos
    } { $fault }
hint-but-then = Pero entonces { $fault }.
hint-now = Ahora { $places }.
hint-with-places-named = { $places } ({ $names })
hint-places-but-crowded = { $places }, pero { $crowding }
hint-both-crowdings = { $one }, y { $other }
hint-because-middle-lies-one-way = { $at } es el centro de un barco que solo cabe en una dirección
hint-because-of-piece =
    { $piece ->
        [water] { $at } es agua
        [single] { $at } es un barco entero de una casilla
        [top] { $at } es la punta superior de un barco
        [bottom] { $at } es la punta inferior de un barco
        [left] { $at } es la punta izquierda de un barco
        [right] { $at } es la punta derecha de un barco
        [middle] { $at } es el centro de un barco
       *[any] { $at } es parte de un barco
    }
hint-because-ships-never-touch = ningún otro barco puede tocar { $run }, ni por una esquina
hint-because-line-is-full =
    { $axis ->
        [row] la fila { $label }
       *[column] la columna { $label }
    } ya tiene { $total ->
        [one] su única casilla
       *[other] sus { $total } casillas
    } de barco
hint-because-line-needs-all =
    { $axis ->
        [row] la fila { $label } necesita todas las casillas que quedan para llegar a { $total }
       *[column] la columna { $label } necesita todas las casillas que quedan para llegar a { $total }
    }
hint-because-fleet-is-found = ya están todos los barcos
hint-because-middle-has-no-room =
    { $axis ->
        [row] el total de la fila { $label } no permite barco a ambos lados del centro { $at }
       *[column] el total de la columna { $label } no permite barco a ambos lados del centro { $at }
    }
hint-because-run-cannot-grow = no falta ningún barco más largo que { $run }
hint-because-run-must-grow =
    no falta ningún barco de { $length ->
        [one] { $length } casilla
       *[other] { $length } casillas
    }, y { $run } solo puede crecer hacia un lado
hint-because-no-ship-fits = ahí no cabe ninguno de los barcos que faltan
hint-because-line-is-crowded =
    { $axis ->
        [row] un barco ahí quitaría casillas que la fila { $label } necesita
       *[column] un barco ahí quitaría casillas que la columna { $label } necesita
    }
hint-because-of-hidden-totals =
    los demás totales dejan { $cells ->
        [one] { $cells } casilla
       *[other] { $cells } casillas
    } de barco para las { $axis ->
        [row] filas
       *[column] columnas
    } sin total
hint-places-of-missing-ships =
    { $ships ->
        [1] el barco
       *[other] los { $ships } barcos
    } de { $or_more ->
        [yes] { $length } casillas o más
       *[no] { $length ->
            [one] { $length } casilla
           *[other] { $length } casillas
        }
    } que { $ships ->
        [1] falta
       *[other] faltan
    } { $places ->
        [0] { $ships ->
            [1] ya no tiene lugar
           *[other] ya no tienen lugar
        }
       *[other] { $ships ->
            [1] tiene
           *[other] tienen
        } { $is_tight ->
            [yes] solo { $places }
           *[no] { $places }
        } { $places ->
            [one] lugar posible
           *[other] lugares posibles
        }
    }
hint-places-of-ship-on =
    el barco de { $run } { $places ->
        [0] ya no tiene lugar
       *[other] tiene { $is_tight ->
            [yes] solo { $places }
           *[no] { $places }
        } { $places ->
            [one] lugar posible
           *[other] lugares posibles
        }
    }
hint-crowding-by-touching =
    los lugares de la { $axis ->
        [row] fila
       *[column] columna
    } { $label } se pisan o se tocan, por lo que solo { $usable ->
        [one] se puede
       *[other] se pueden
    } usar { $usable }
hint-crowding-by-touching-in-each =
    en cada línea ({ $lines }) los lugares se pisan o se tocan, por lo que solo { $usable ->
        [one] se puede
       *[other] se pueden
    } usar { $usable }
hint-crowding-by-total =
    { $axis ->
        [row] el total de la fila { $label } solo permite { $usable } ahí
       *[column] el total de la columna { $label } solo permite { $usable } ahí
    }
hint-crowding-by-totals = los totales ({ $lines }) solo permiten { $usable } en cada línea
hint-fault-too-many =
    { $axis ->
        [row] la fila { $label } supera su total de { $total }
       *[column] la columna { $label } supera su total de { $total }
    }
hint-fault-too-few =
    { $axis ->
        [row] la fila { $label } no puede llegar a su total de { $total }
       *[column] la columna { $label } no puede llegar a su total de { $total }
    }
hint-fault-touching = dos barcos se tocan en una esquina de { $at }
hint-fault-wrong-shape =
    { $piece ->
        [water] { $at } no puede ser agua
        [single] { $at } no puede ser un barco entero de una casilla
        [top] { $at } no puede ser la punta superior de un barco
        [bottom] { $at } no puede ser la punta inferior de un barco
        [left] { $at } no puede ser la punta izquierda de un barco
        [right] { $at } no puede ser la punta derecha de un barco
        [middle] { $at } no puede ser el centro de un barco
       *[any] { $at } no puede ser parte de un barco
    }
hint-fault-no-such-ship = la flota no tiene ningún barco tan largo como { $run }
hint-fault-extra-ship =
    sobra un barco de { $length ->
        [one] { $length } casilla
       *[other] { $length } casillas
    }
hint-fault-no-ship-for-run = ninguno de los barcos que faltan puede ir en { $run }
hint-fault-no-room = no hay espacio para los barcos que faltan
hint-decision-ship =
    { $count ->
        [1] { $cells } es barco
       *[other] { $cells } son barco
    }
hint-decision-water =
    { $count ->
        [1] { $cells } es agua
       *[other] { $cells } son agua
    }
hint-decision-both =
    { $ship_count ->
        [1] { $ship } es barco
       *[other] { $ship } son barco
    }, y { $water_count ->
        [1] { $water } es agua
       *[other] { $water } son agua
    }
hint-cell-and-more = { $first } y { $more } más
hint-suppose =
    { $is_ship ->
        [yes] Supón que { $at } es barco.
       *[no] Supón que { $at } es agua.
    }
hint-conclusion =
    { $is_ship ->
        [yes] Por tanto, { $at } tiene que ser barco.
       *[no] Por tanto, { $at } tiene que ser agua.
    }
hint-only-place = Es { $place }.
hint-numbered-place = El lugar { $number } es { $place }.
hint-places-blocked =
    Las marcas supuestas bloquean { $count ->
        [one] el único lugar
       *[other] los { $count } lugares
    } de antes.
hint-named-places-blocked =
    Las marcas supuestas bloquean { $count ->
        [one] el único lugar
       *[other] los { $count } lugares
    } de antes ({ $names }).
hint-wrong-mark-in-line =
    { $axis ->
        [row] Hay una marca incorrecta en la fila { $label }.
       *[column] Hay una marca incorrecta en la columna { $label }.
    }
hint-wrong-mark =
    { $is_marked_ship ->
        [yes] { $at } no es barco.
       *[no] { $at } no es agua.
    }
hint-too-long = Desde aquí el razonamiento es demasiado largo. La próxima pista revela una casilla.
hint-cell-given-away = { $at } es parte de un barco.
hint-under-technique = { $technique }. { $text }
hint-still-supposing = Seguimos suponiendo. { $text }
