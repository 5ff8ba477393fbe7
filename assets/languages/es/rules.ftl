rules-straight-ship =
    { $cells ->
        [one] { $cells } casilla
       *[other] { $cells } casillas
    }
rules-shaped-ship =
    { $cells ->
        [one] { $cells } casilla
       *[other] { $cells } casillas
    } con forma { $rows }
rules-shape-row-separator = { " " }sobre{ " " }
rules-fleet-and-board =
    { $ships ->
        [1] Un barco
        [2] Dos barcos
        [3] Tres barcos
        [4] Cuatro barcos
        [5] Cinco barcos
        [6] Seis barcos
        [7] Siete barcos
        [8] Ocho barcos
        [9] Nueve barcos
        [10] Diez barcos
       *[other] { $ships } barcos
    } { $shaped ->
        [yes] de forma rara en
       *[no] en
    } un tablero de { $islands ->
        [yes] { $size }, con islas.
       *[no] { $size }.
    }
rules-fixed-salvo =
    En cada turno haces { $shots ->
        [one] { $shots } disparo
       *[other] { $shots } disparos
    }.
rules-weapons = Armas: { $weapons }.
rules-named = { $name }. { $gameplay }
rules-preset-classic = Cinco barcos, un tiro por turno, y ves cada barco que hundes.
rules-preset-tabletop = Sabes qué barco se hundió, pero no dónde estaba.
rules-preset-named = Como en el juego de mesa, sabes qué barco tocaste.
rules-preset-patrol = Cuatro barcos para una partida más corta.
rules-preset-quick = Dos barcos en un tablero diminuto: se juega en un minuto.
rules-preset-russian = Diez barcos pequeños que no se tocan, y si aciertas, repites.
rules-preset-german = Diez barcos más grandes que no se tocan, y si aciertas, repites.
rules-preset-pocket = Siete barcos separados en un tablero pequeño, y si aciertas, repites.
rules-preset-salvo = En cada turno tienes un tiro por cada barco tuyo a flote.
rules-preset-pencil = Haces varios disparos y no sabes cuáles acertaron.
rules-preset-archipelago = Barcos de formas raras se esconden entre islas.
rules-preset-arsenal = Tienes además una bomba, un torpedo y un sonar.
rules-never-touch = Los barcos nunca se tocan.
rules-single-shot = Un tiro por turno.
rules-fire-again = Si aciertas, vuelves a disparar.
rules-salvo = En cada turno tienes un tiro por cada barco tuyo a flote.
rules-told-which-ship = Sabes qué barco tocaste.
rules-told-totals = Sabes qué barcos tocaste, pero no con qué disparos.
rules-told-name-of-sunk = Sabes qué barco se hundió, pero no dónde estaba.
rules-silent-sinking = No se avisa cuando un barco se hunde.
rules-group-single = Un tiro por turno
rules-group-again = Si aciertas, repites
rules-group-salvo = Varios tiros por turno
rules-group-adventure = Islas y armas
rules-group-own = Las tuyas
