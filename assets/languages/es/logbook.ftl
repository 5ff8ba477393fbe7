logbook-help = Todas las partidas que has jugado. Elige una para volver a verla o para continuarla.
logbook-title = Partidas
logbook-empty = Aún no hay partidas. Aquí se guardan todas las que juegues.
logbook-loading = Leyendo tus partidas.
logbook-unfinished-game = Partida sin terminar
logbook-continue = Continuar
logbook-replay-so-far = Ver lo jugado
logbook-no-review-yet = esa partida no ha terminado, así que aún no tiene análisis
logbook-keep = Conservar
logbook-delete = Eliminar
logbook-keeps-challenge = es tu primer intento en ese reto, así que se conserva
logbook-keeps-daily-today = es tu único intento con la flota del día, así que se conserva hasta que acabe el día
logbook-keeps-daily-two-days = es tu único intento con la flota del día, así que se conserva dos días más
logbook-button-leap = salto
logbook-button-open = abrir
logbook-button-replay = ver
logbook-button-review = análisis
logbook-button-delete = eliminar
logbook-result-sunk = Hundida
logbook-result-given-up = Rendición
logbook-result-won = Ganada
logbook-result-lost = Perdida
logbook-result-not-verified = Sin comprobar
logbook-result-unfinished = A medias
logbook-result-abandoned = Abandono
logbook-result-winner = Ganó { $name }
logbook-result-of-practice = { $result }, práctica
logbook-result-assisted = { $result }, con ayuda
logbook-confirm-delete = { $players }, { $rules }, empezada { $ago }. Desaparecerá para siempre de la bitácora, las estadísticas y la memoria del almirante.
logbook-unreadable-files =
    { $files ->
        [one] { $files } archivo ilegible queda como estaba.
       *[other] { $files } archivos ilegibles quedan como estaban.
    } { $first }
logbook-heading-begun = Inicio
logbook-heading-against = Contra
logbook-heading-rules = Reglas
logbook-heading-shots = Tiros
logbook-heading-result = Resultado
