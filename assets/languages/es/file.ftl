file-not-text = esto no es texto UTF-8; guárdalo como UTF-8
file-at-line = línea { $line }: { $message }
file-not-ordinary = { $path }: no es un archivo normal
file-cannot-be-opened = no se puede abrir
file-cannot-be-read = no se puede leer
file-too-large = es demasiado grande; no pases de { $kibibytes } KiB
file-cannot-write = no se puede escribir { $path }
file-cannot-be-deleted = no se puede eliminar { $path }
file-game-open-elsewhere = esa partida está abierta en otra copia de battleship; ciérrala allí primero
file-no-home-folder = no hay carpeta personal; indica una en BATTLESHIP_HOME
file-no-current-folder = no se encuentra la carpeta actual
file-read-only = { $path } es de solo lectura
file-not-a-table = { $key } no es una [tabla] en { $file }
file-from-newer-version = es de un battleship más nuevo; actualiza para usarlo
file-move-not-stored = no se pudo guardar esa jugada, así que no se hizo: { $reason }
file-game-cannot-begin = la partida no puede empezar: { $reason }
file-puzzles-being-saved-elsewhere = otra copia de battleship está guardando un puzle
file-training-not-saved = el entrenamiento no se está guardando: { $error }
file-settings-not-saved = los ajustes no se están guardando: { $error }
file-puzzle-open-elsewhere = ese puzle está abierto en otra copia de battleship; ciérralo allí primero
file-too-many-puzzles =
    tienes { $count ->
        [one] { $count } puzle
       *[other] { $count } puzles
    } a medias; termina uno o borra sus marcas
file-puzzles-too-large = los puzles sin terminar ocupan demasiado; termina uno o borra sus marcas
file-puzzle-number = puzle { $number }
file-puzzle-cells-off-grid = «{ $cells }» está fuera de su cuadrícula
file-puzzle-strokes-miscounted = cuenta más trazos de los que tiene
file-game-from-newer-version = se guardó con un battleship más nuevo (formato { $version }, y este lee hasta el { $newest }); actualiza para abrirla
file-game-damaged = la partida está dañada: { $reason }
file-damage-player-number = el número de jugador es 1 o 2
file-damage-seed = la semilla no es un número
file-damage-fleet-missing = falta una flota
file-damage-not-a-move = eso no es una jugada
file-damage-belief = la previsión de la máquina no encaja con las reglas
file-damage-refereed = una partida arbitrada necesita [refereed]
file-damage-daily-without-date = una flota del día necesita su fecha
file-damage-mode = solo una partida contra la máquina tiene nivel, y solo una en red tiene [network]
file-damage-weapon-in-mid-turn = se usa un arma a mitad de un turno
file-unknown-name =
    «{ $name }» no está entre { $kind ->
        [themes] los temas
       *[rules] las reglas
    }; elige { $takes_a_path ->
        [yes] { $choices }, o indica la ruta de un archivo
       *[no] { $choices }
    }
file-name-needs-a-letter = pon una letra o una cifra en el nombre
file-name-of-a-preset = el juego ya trae unas reglas llamadas { $name }; elige otro nombre
file-name-taken = ya tienes { $stem }.toml; elige otro nombre
file-not-a-colour = «{ $text }» no es un color; escribe "#1a2b3c", "default" o un nombre como "blue" o "bright-red"
file-curly-quotes = { $key } lleva comillas curvas; usa comillas rectas, "así"
file-backslash = { $key } lleva una \ entre comillas dobles; usa comillas simples
file-not-a-setting = «{ $line }» no es un ajuste; escribe clave = valor, o quita la línea
file-missing-field = falta el campo { $field }; añádelo
file-wrong-kind-of-line =
    { $line } no es del tipo que va aquí; { $wanted ->
        [switch] escribe true o false, sin comillas
        [list] escribe una lista, o [[tablas]] con corchetes dobles
        [table] escríbelo como una [tabla] con claves debajo
       *[string] escríbelo entre comillas
    }
file-wrong-kind-of-value =
    { $key } no puede ser { $value }; { $wanted ->
        [switch] escribe true o false, sin comillas
        [list] escribe una lista, o [[tablas]] con corchetes dobles
        [table] escríbelo como una [tabla] con claves debajo
       *[string] escríbelo entre comillas
    }
file-expected-time = escribe una fecha o una hora, como 2026-01-31 o 2026-01-31T18:00:00Z
file-expected-word = escribe una sola palabra, entre comillas
file-expected-number = escribe un número entero sin comillas, como 4
file-expected-list = escribe una lista, con cada elemento entre comillas
file-expected-keys = escribe una tecla entre comillas, o una lista como ["r", "Space"]
