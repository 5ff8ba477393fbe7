history-just-now = hace poco
history-minutes-ago = hace { $minutes } min
history-hours-ago =
    hace { $hours ->
        [one] { $hours } hora
       *[other] { $hours } horas
    }
history-days-ago =
    hace { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
history-both-players = { $one } y { $two }
history-daily = Día { $date }
history-challenge = Reto
history-versus = { $one } vs { $two }
history-pair-record = { $one } { $wins_of_one }, { $two } { $wins_of_two }
history-shots =
    { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }
history-games =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
history-heat-map = { $title }, en porcentaje de partidas:
history-wins-and-losses = { $wins } gan., { $losses } perd.
history-winning-streak = { $games } gan., récord { $best }
history-losing-streak = { $games } perd., récord { $best }
history-dailies-done =
    { $done ->
        [one] { $done } hecha
       *[other] { $done } hechas
    }, { $at_par } al par
history-daily-streak = { $days }, récord { $best }
history-missions-won = { $won } gan., { $stars }/{ $total } estrellas
history-positions-solved =
    { $solved ->
        [one] { $solved } resuelta
       *[other] { $solved } resueltas
    }
history-games-until-rank =
    { $games ->
        [one] falta { $games } partida
       *[other] faltan { $games } partidas
    }
history-label-record = Balance
history-label-streak = Racha
history-label-beaten = Vencidos
history-no-level-beaten = ningún nivel
history-every-level-beaten = todos
history-label-assisted = Con ayuda
history-label-abandoned = Abandonadas
history-label-one-keyboard = En un teclado
history-label-dailies = Del día
history-label-days-in-a-row = Días seguidos
history-label-missions = Misiones
history-label-training = Entrenar
history-label-rank = Rango
history-label-best-win = Mejor marca
