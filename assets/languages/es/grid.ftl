grid-line =
    { $axis ->
        [row] fila
       *[column] columna
    } { $label }
grid-piece-water = agua
grid-piece-single = un barco entero de una casilla
grid-piece-top = la punta superior de un barco
grid-piece-bottom = la punta inferior de un barco
grid-piece-left = la punta izquierda de un barco
grid-piece-right = la punta derecha de un barco
grid-piece-middle = el centro de un barco
grid-piece-any = parte de un barco
grid-no-cells = ninguna
grid-line-in-words =
    { $axis ->
        [row] Fila
       *[column] Columna
    } { $label }, total { $total }. Con barco: { $ship }. Sin marcar: { $unmarked }.
grid-totals-add-up = Los totales cuadran.
grid-totals-so-far =
    Las filas suman { $rows } de { $fleet ->
        [one] { $fleet } casilla
       *[other] { $fleet } casillas
    }, y las columnas, { $columns }.
grid-lengths-of-ships = Los barcos miden { $lengths }.
grid-totals =
    Los totales de las { $axis ->
        [row] filas
       *[column] columnas
    } son { $totals }.
grid-count-of-givens =
    Tiene { $count ->
        [one] { $count } casilla dada
       *[other] { $count } casillas dadas
    }.
grid-title = Tu puzle
grid-help = Escribe cada total y pon las piezas que vienen impresas. Si un total está oculto, déjalo como está. Para un total de 12, elige diez y luego 2. Vuelve a elegir una casilla para cambiar de pieza.
grid-typing-example = filas 2 0 3, columnas 1 4 0, B4 o
grid-looking-for-solutions = Buscando soluciones.
grid-one-solution =
    Hay una solución, de nivel { $grade ->
        [easy] fácil
        [medium] medio
        [hard] difícil
       *[expert] experto
    }.
grid-several-solutions = Hay varias soluciones: { $at } puede ser barco o agua.
grid-several-solutions-so-far = Por ahora hay varias soluciones.
grid-too-few-clues = Faltan datos para contar las soluciones.
grid-no-solution = No hay solución. Revisa los totales, las piezas y la flota.
grid-key-water = agua
grid-key-single = entero
grid-key-middle = centro
grid-key-left = izq.
grid-key-right = der.
grid-key-top = arriba
grid-key-bottom = abajo
grid-key-any = parte
grid-key-ten = diez
grid-key-none = nada
grid-no-such-line = «{ $text }» no es la letra de una fila ni el número de una columna.
grid-cell-is-outside = { $at } está fuera de la cuadrícula.
grid-not-in-one-line = { $start } y { $end } no están en la misma línea.
grid-clue-is-incomplete = Pon una casilla y su pieza, como «B4 o», o totales, como «filas 2 0 3».
grid-no-such-piece = «{ $text }» no es una pieza. Usa una de estas: . ~ o ^ v < > = #.
grid-wrong-count-of-totals =
    La cuadrícula tiene { $axis ->
        [row]
            { $lines ->
                [one] { $lines } fila
               *[other] { $lines } filas
            }
       *[column]
            { $lines ->
                [one] { $lines } columna
               *[other] { $lines } columnas
            }
    }, y diste { $totals ->
        [one] { $totals } total
       *[other] { $totals } totales
    }.
grid-not-a-total = «{ $text }» no es un total.
grid-total-is-too-large =
    el total de { $axis ->
        [row] la fila
       *[column] la columna
    } { $label } es { $total }, más casillas de las que tiene
grid-totals-are-unequal = los totales de las filas suman { $rows }, pero los de las columnas suman { $columns }
grid-totals-are-not-the-fleets =
    los totales de las { $axis ->
        [row] filas
       *[column] columnas
    } suman { $sum }, pero la flota tiene { $fleet ->
        [one] { $fleet } casilla
       *[other] { $fleet } casillas
    }
grid-unplayable-totals = este puzle no tiene solución: { $cause }
grid-unplayable-no-solution = este puzle no tiene solución; revisa sus totales, su flota y sus casillas dadas
grid-unplayable-several-solutions = este puzle tiene más de una solución, y { $at } puede ser barco o agua; mira si falta alguna casilla dada
grid-unplayable-too-hard = este puzle exige más búsqueda de la que permite el límite; quizá le falten datos
grid-bad-width = el ancho debe ser un número, y es «{ $text }»
grid-bad-height = el alto debe ser un número, y es «{ $text }»
grid-bad-longest-ship = el barco más largo debe ser un número, y es «{ $text }»
grid-bad-ships-of-a-length = cada cantidad de barcos debe ser un número, y una es «{ $text }»
grid-bad-count-of-ships = la cantidad de barcos debe ser un número, y es «{ $text }»
grid-bad-length = el largo de un barco debe ser un número, y es «{ $text }»
grid-bad-total = un total debe ser un número, y es «{ $text }»
grid-bad-total-of-line =
    el total de { $axis ->
        [row] la fila
       *[column] la columna
    } { $label } debe ser un número, y es «{ $text }»
grid-has-no-cells = esta cuadrícula no tiene casillas; el límite es {{ $limit }}x{ $limit }
grid-is-too-large = esta cuadrícula es demasiado grande; el límite es {{ $limit }}x{ $limit }
grid-bad-fleet = una flota tiene barcos de 1 a { $longest } casillas: al menos uno, y como máximo { $most } de cada largo
grid-total-is-far-too-large =
    el total de { $axis ->
        [row] la fila
       *[column] la columna
    } { $label } supera las casillas que tiene
grid-too-many-cells = tiene más casillas que una cuadrícula de {{ $width }}x{ $height }
grid-fleet-is-unknown =
    con totales ocultos no se sabe cuál es la flota; { $is_address ->
        [yes] pega la dirección completa, que termina con la flota
       *[no] añade una línea como: fleet 3 2 2 1 1 1
    }
grid-fleet-is-unusual =
    los totales suman { $sum }, y una flota habitual tiene 10, 20 o 35 casillas; revísalos o { $is_address ->
        [yes] pega la dirección completa, que termina con la flota
       *[no] añade una línea como: fleet 3 2 2 1 1 1
    }
grid-text-is-too-long = el texto de un puzle tiene como máximo { $most } bytes
grid-several-puzzles = aquí hay { $count } puzles; pon solo uno
grid-id-has-no-colon = este ID no lleva dos puntos, así que no tiene totales
grid-id-has-wrong-totals =
    este ID tiene { $found ->
        [one] { $found } total
       *[other] { $found } totales
    }, y sus columnas y filas necesitan { $needed }
grid-id-has-wrong-fleet =
    este ID cuenta barcos de { $given ->
        [one] { $given } largo
       *[other] { $given } largos
    }, pero dice que el mayor mide { $longest }
grid-id-has-bad-cell = «{ $letter }» no es una casilla en un ID, que distingue mayúsculas y minúsculas
grid-address-is-cut-short = esta dirección está cortada; necesita un ancho, un alto y los datos
grid-address-lacks-totals = esta dirección se corta en los totales
grid-address-has-a-corner = una casilla dada es el codo de un barco doblado, y aquí solo se juega con barcos rectos
grid-address-has-bent-fleet = la flota «{ $text }» tiene barcos doblados, y aquí solo se juega con barcos rectos
grid-address-has-bent-ship = el barco «{ $text }» está doblado, y aquí solo se juega con barcos rectos
grid-address-has-bad-text = «{ $text }» no significa nada en una dirección de puzz.link
grid-address-has-wrong-fleet = el número de barcos que anuncia esta dirección es { $promised }, pero enumera { $listed }
grid-no-puzzle-here = aquí no hay ningún puzle; pega un ID de Boats, una dirección de puzz.link o una cuadrícula con un total junto a cada fila y una línea de totales para las columnas
grid-lacks-column-totals = falta la línea con los totales de las columnas
grid-in-line = línea { $number }: { $cause }
grid-line-has-only-totals = línea { $number }: solo tiene totales, y los de las columnas van una sola vez, encima o debajo de la cuadrícula
grid-line-has-wrong-width =
    línea { $number }: tiene { $cells ->
        [one] { $cells } casilla
       *[other] { $cells } casillas
    }, y la línea { $first } tiene { $width }
grid-line-has-no-total = línea { $number }: no tiene total en ningún extremo; escribe - si está oculto
grid-line-has-two-totals = línea { $number }: tiene otro total entre sus casillas; un barco de una casilla es la letra o, y una casilla vacía es un punto
grid-line-has-wrong-totals =
    línea { $number }: tiene { $totals ->
        [one] { $totals } total
       *[other] { $totals } totales
    } para { $width ->
        [one] { $width } columna
       *[other] { $width } columnas
    }
grid-no-such-cell = «{ $character }» en «{ $field }» no es una casilla; usa una de estas: . ~ o ^ v < > = #
