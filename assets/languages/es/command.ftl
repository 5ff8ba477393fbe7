command-rules-flag-unused = --rules no se usa aquí, porque esta partida tiene sus propias reglas
command-settings-unread = { $cause }. El archivo se deja como está y se usan los valores predeterminados
command-no-unfinished-game = no hay ninguna partida sin terminar; ejecuta battleship para empezar una
command-no-finished-game = aún no hay ninguna partida terminada; juega una o indica un archivo
command-needs-more =
    Falta { $what ->
        [number] un número
        [name] un nombre
        [player] un nombre
        [code] un código
       *[other] algo
    } después.
command-not-understood = no se entendió el comando ({ $cause })
command-game-counts =
    { $finished ->
        [one] { $finished } partida terminada
       *[other] { $finished } partidas terminadas
    }, { $unfinished } sin terminar.
command-attendance =
    { $visitors ->
        [one] { $visitors } visitante
       *[other] { $visitors } visitantes
    } aquí, { $games ->
        [one] { $games } partida pública
       *[other] { $games } partidas públicas
    }.
