rulefile-out-of-range = { $key } es { $number }; debe ir de { $least } a { $most }
rulefile-drawing-too-large =
    { $key ->
        [pattern] el patrón
       *[shape] la forma
    } mide { $width } de ancho y { $height } de alto; el máximo es { $max_side } por lado
rulefile-drawing-has-other-symbols =
    { $key ->
        [pattern] dibuja el patrón con # para una casilla y . para un hueco
       *[shape] dibuja la forma con # para una casilla y . para un hueco
    }
rulefile-drawing-is-empty =
    { $key ->
        [pattern] el patrón no tiene casillas; dibuja cada una con #
       *[shape] la forma no tiene casillas; dibuja cada una con #
    }
rulefile-name-length = el nombre tiene { $length } caracteres; debe tener de 1 a { $most }
rulefile-name-has-hash =
    { $owner ->
        [weapon] # inicia un comentario en una lista de disparos; quítalo del nombre del arma
       *[ship] # inicia un comentario en una lista de disparos; quítalo del nombre del barco
    }
rulefile-name-has-comma = la coma y el punto y coma separan los totales de una salva; no los uses en el nombre
rulefile-namesake-of-other-length = ya hay un barco de otro largo llamado { $name }; cambia el nombre de uno
rulefile-namesake-of-other-shape = ya hay un barco de otra forma llamado { $name }; cambia el nombre de uno
rulefile-bad-letter = la letra debe ser un solo carácter visible, como "c"
rulefile-too-many-ships = así son { $count } barcos; el máximo es { $most }
rulefile-ship-too-long = el barco «{ $name }» es más largo que el tablero de { $size }; debe medir { $longest } como máximo
rulefile-ship-in-pieces = el barco «{ $name }» está en pedazos; une sus casillas lado con lado
rulefile-ship-too-large = el barco «{ $name }» es más grande que el tablero de { $size }; hazlo más pequeño
rulefile-length-and-shape = el barco «{ $name }» tiene largo y forma; quita una de las dos cosas
rulefile-no-length = el barco «{ $name }» no tiene largo; dale uno, o una forma
rulefile-no-ships = no hay barcos; añade una tabla [[ships]] con un nombre y un largo
rulefile-too-few-cells =
    { $has_land ->
        [yes] la flota necesita { $cells } casillas y el tablero de { $size } tiene { $water } de agua; quita un barco o algo de tierra
       *[no] la flota necesita { $cells } casillas y el tablero de { $size } tiene { $water }; agranda el tablero o quita un barco
    }
rulefile-no-arrangement =
    el tablero de { $size } tiene { $has_land ->
        [yes] agua suficiente
       *[no] casillas suficientes
    }, pero no hay forma de que estos barcos { $apart ->
        [yes] quepan sin tocarse
       *[no] quepan
    }; { $has_land ->
        [yes] quita un barco o algo de tierra
       *[no] agranda el tablero o quita un barco
    }
rulefile-fit-unsettled =
    la flota va tan justa que la búsqueda no pudo decidir si { $apart ->
        [yes] los barcos caben sin tocarse
       *[no] cabe
    }; { $has_land ->
        [yes] quita un barco o algo de tierra
       *[no] agranda el tablero o quita un barco
    }
rulefile-too-many-weapons = el máximo de armas es { $most }
rulefile-weapon-namesake = ya hay otra arma llamada { $name }; cambia el nombre de una
rulefile-name-like-a-cell = «{ $word }» se leería como una casilla; empieza el nombre con una palabra
rulefile-torpedo-with-pattern = un torpedo avanza en línea recta; quita su patrón
rulefile-no-pattern = el arma «{ $name }» no tiene patrón; añade uno, como pattern = [".#.", "###", ".#."]
rulefile-no-such-ship = la flota no tiene ningún «{ $given }»; nombra uno de sus barcos
rulefile-pattern-has-no-middle = el patrón mide { $width } de ancho y { $height } de alto, así que no tiene centro; ambos deben ser impares
rulefile-shots-without-salvo = solo una salva tiene número de disparos; haz que el turno sea una salva, o quita el número
rulefile-totals-without-salvo = los totales son los de una salva; haz que el turno sea una salva
rulefile-totals-with-outline = ver el barco hundido revelaría qué disparos acertaron, y los totales lo ocultan; al hundir, que se diga qué barco (name) o nada (silent)
rulefile-totals-with-weapons = un arma da el resultado de cada casilla, y los totales lo ocultan; quita las armas, o informa por casilla (cell) o por barco (ship)
rulefile-silent-with-shots-by-ships = un tiro por barco a flote delataría un hundimiento que no se anuncia; fija los tiros de la salva, como salvo = 3
rulefile-silent-with-tied-weapon = un arma que se pierde con su barco delataría un hundimiento que no se anuncia; no la ligues a ningún barco
rulefile-land-unreadable = la tierra son casillas y tramos rectos de casillas: { $error }
rulefile-land-off-the-board = { $at } está fuera del tablero, que va de A1 a { $last }; mueve esa tierra
