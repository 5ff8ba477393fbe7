error-no-cell =
    falta la casilla; escribe { $columns ->
        [yes] la letra de la columna y el número de la fila
       *[no] la letra de la fila y el número de la columna
    }, como B4
error-not-a-cell =
    «{ $text }» no es una casilla; escribe { $columns ->
        [yes] la letra de la columna y el número de la fila
       *[no] la letra de la fila y el número de la columna
    }, como B4
error-cell-out-of-range = «{ $text }» está fuera del tablero; filas y columnas se cuentan desde A1, arriba a la izquierda
error-not-one-cell =
    ahí hay { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }; indica una
error-broken-line = esas casillas no forman una línea continua; indica los dos extremos, como B4-B6
error-not-a-shot = «{ $text }» no es un disparo; escribe B4 agua, B4 tocado o B6 hundido Crucero B4-B6
error-unknown-ship = «{ $given }» no es ningún barco; estas reglas tienen { $known }
error-not-a-shape = esas casillas no forman un barco; indica cada una una vez, sin pasar de { $side } filas y { $side } columnas
error-not-an-aim =
    apunta { $gender ->
        [feminine] la
       *[other] el
    } { $weapon } a una casilla, como { $weapon } B4
error-not-a-torpedo-run =
    dale { $gender ->
        [feminine] a la
       *[other] al
    } { $weapon } una casilla del borde y una dirección de entrada, como { $weapon } { $at } derecha
error-not-totals = «{ $text }» no es una salva con sus totales; escribe B4 C7: agua, o B4 C7: Crucero 1, Destructor 1; hundido Destructor
error-not-a-place = «{ $text }» no es un lugar para un barco; escribe sus extremos, como B4-B6, o un inicio y una dirección, como B4 abajo
error-ship-runs-off =
    un barco de { $length } que va desde { $start } hacia { $direction ->
        [left] la izquierda
        [up] arriba
        [down] abajo
       *[right] la derecha
    } se sale del tablero
error-not-a-shaped-place = «{ $text }» no es un lugar para un barco con forma; indica todas sus casillas, como B4+B5+C4
error-too-many-ships = son más barcos de los que tiene la flota
error-blank-name = un nombre necesita al menos un carácter visible
error-line-too-long = esa línea es demasiado larga; el límite es de { $limit } bytes
error-line-not-text = esa línea no es texto UTF-8
error-off-the-board = { $at } está fuera del tablero, que va de A1 a { $last }
error-already-fired-at = ya se disparó a { $at }
error-wrong-number-of-shots =
    este turno tiene { $allowed ->
        [one] { $allowed } disparo
       *[other] { $allowed } disparos
    }, no { $given }
error-game-over = la partida terminó
error-impossible-result = «{ $result }» es imposible: { $reason }
error-land = { $at } es tierra
error-weapon-spent =
    no queda { $gender ->
        [feminine] ninguna
       *[other] ningún
    } { $weapon }
error-weapon-lost =
    { $gender ->
        [feminine] la
       *[other] el
    } { $weapon } se hundió con { $ship_gender ->
        [feminine] la
       *[other] el
    } { $ship }
error-nothing-in-reach =
    ahí { $gender ->
        [feminine] la
       *[other] el
    } { $weapon } no alcanzaría ninguna casilla sin explorar
error-results-for-other-cells = los resultados no son de las casillas a las que se disparó
error-no-odds-in-a-hunt = una caza se juega sin ver las probabilidades
error-no-odds-when-rated = en las partidas puntuables no hay probabilidades
error-no-odds-by-host = el anfitrión no permite las probabilidades en esta partida
error-no-post-with-shots-by-ships = estas reglas no sirven por correo, porque la caza de cada bando depende de la otra: dan un disparo por cada barco a flote
error-no-post-with-tied-weapon = estas reglas no sirven por correo, porque la caza de cada bando depende de la otra: tienen un arma ligada a un barco
error-result-too-few-cells = deja muy pocas casillas para los barcos a flote
error-result-cell-found-clear = un sonar vio libre esa casilla
error-result-touches-a-wreck = esa casilla toca un barco hundido
error-result-any-ship-would-sink = cualquier barco a flote se habría hundido
error-result-cells-unaccounted-for = quedan casillas de barco sin explicar
error-result-sinking-told-as-hit = con estas reglas, un hundido se anuncia como tocado
error-result-no-sinking-told = estas reglas no anuncian los hundimientos
error-result-only-totals-told = estas reglas solo dan los totales de la salva
error-result-each-shot-told = estas reglas dan el resultado de cada disparo
error-result-ship-not-named = estas reglas no nombran el barco
error-result-more-hits-than-shots = son más impactos que disparos
error-result-sunk-without-a-hit = un barco se hundió sin recibir impactos
error-result-no-such-ship-afloat = no hay ningún barco así a flote
error-result-more-hits-than-cells = son más impactos que casillas tiene el barco
error-result-ship-would-sink = ese barco se habría hundido
error-result-too-few-hits-to-sink = a ese barco le faltan impactos para hundirse
error-result-needs-outline = estas reglas muestran dónde estaba el barco hundido; añade sus casillas, como B4-B6
error-result-hits-are-not-that-ship = esos impactos no forman ese barco
error-result-needs-name = estas reglas nombran el barco, como B4 tocado Crucero
error-result-differs-from-fleet = la flota da otro resultado
error-diagonal = de { $from } a { $to } hay una diagonal; un barco va en una sola fila o columna
error-too-short =
    es muy corto: { $gender ->
        [feminine] la
       *[other] el
    } { $ship } necesita { $length ->
        [one] { $length } casilla
       *[other] { $length } casillas
    }, no { $given }
error-too-long =
    es muy largo: { $gender ->
        [feminine] la
       *[other] el
    } { $ship } necesita { $length ->
        [one] { $length } casilla
       *[other] { $length } casillas
    }, no { $given }
error-overlap =
    queda encima { $gender ->
        [feminine] de la
       *[other] del
    } { $ship } en { $at }
error-touching =
    toca { $gender ->
        [feminine] la
       *[other] el
    } { $ship }; con estas reglas los barcos van separados
error-no-such-ship = la flota no tiene un barco número { $number }
error-under-fire = los barcos no se mueven una vez abierto el fuego
error-wrong-shape =
    esa no es la forma { $gender ->
        [feminine] de la
       *[other] del
    } { $ship }, que podría ser { $example }
error-misplaced =
    { $gender ->
        [feminine] la
       *[other] el
    } { $ship } está mal { $gender ->
        [feminine] colocada
       *[other] colocado
    }: { $why }
error-wrong-number-of-ships =
    las reglas tienen { $expected ->
        [one] { $expected } barco
       *[other] { $expected } barcos
    }, no { $given }
