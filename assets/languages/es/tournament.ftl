tournament-tournaments-need-an-account = los torneos exigen una cuenta; vuelve con una clave SSH o con un navegador que guarde cookies
tournament-tie-breaks = Una victoria vale 2 puntos. En caso de empate, va delante quien ganó más entre los empatados, y luego quien perdió menos. Quien no ha jugado va al final.
tournament-waiting-for-the-start = Ya estás dentro. Tu primera partida llegará cuando quien organiza dé la salida.
tournament-no-entrants = Aún no se ha unido nadie.
tournament-format-rolling = Continuo
tournament-format-league = Liga
tournament-about-rolling = Se empareja por puntos a quienes están libres. Puedes unirte más tarde.
tournament-about-league = Todos contra todos una vez, en vivo o por correo, en cualquier orden.
tournament-phase-gathering = únete ya
tournament-phase-running = en curso
tournament-phase-finishing = recta final
tournament-phase-over = terminó
tournament-listing =
    { $format ->
        [league] liga
       *[rolling] continuo
    }, { $count ->
        [one] { $count } persona
       *[other] { $count } personas
    }, { $phase }
tournament-size =
    { $format ->
        [league] Una liga
       *[rolling] Un torneo
    } con { $count ->
        [one] { $count } participante
       *[other] { $count } participantes
    }.
tournament-join-or-watch = Únete o mira.
tournament-see-standings = Mira la tabla.
tournament-clock-not-started = Sin empezar
tournament-clock-gathering = Sin empezar; inscritos: { $count }
tournament-clock-time-left =
    { $count ->
        [one] Queda
       *[other] Quedan
    } { $unit ->
        [minute]
            { $count ->
                [one] { $count } minuto
               *[other] { $count } minutos
            }
        [hour]
            { $count ->
                [one] { $count } hora
               *[other] { $count } horas
            }
       *[day]
            { $count ->
                [one] { $count } día
               *[other] { $count } días
            }
    }
tournament-clock-last-games = Recta final
tournament-clock-over = Fin
tournament-terms =
    { $conditions }, durante { $unit ->
        [minute]
            { $count ->
                [one] { $count } minuto
               *[other] { $count } minutos
            }
        [hour]
            { $count ->
                [one] { $count } hora
               *[other] { $count } horas
            }
       *[day]
            { $count ->
                [one] { $count } día
               *[other] { $count } días
            }
    }.
tournament-bots-may-join = Se admiten bots.
tournament-winner = { $name } ganó { $tournament }.
tournament-winners = Comparten el primer puesto { $names }.
tournament-played-out = Ya se jugaron todos los cruces. Sigue en marcha hasta que se acabe el tiempo o { $organiser } le ponga fin.
tournament-join-at = Únete en { $address }
tournament-bot-entrant = { $name } (bot)
tournament-player-ready = libre
tournament-player-playing = jugando
tournament-player-left = se fue
tournament-yet-to-play = A { $name } le falta jugar contra { $opponents }.
tournament-yet-to-play-and-more = A { $name } le falta jugar contra { $opponents } y { $count } más.
tournament-headline-not-started = { $tournament }: sin empezar.
tournament-headline-time-left =
    { $tournament }: { $count ->
        [one] queda
       *[other] quedan
    } { $unit ->
        [minute]
            { $count ->
                [one] { $count } minuto
               *[other] { $count } minutos
            }
        [hour]
            { $count ->
                [one] { $count } hora
               *[other] { $count } horas
            }
       *[day]
            { $count ->
                [one] { $count } día
               *[other] { $count } días
            }
    }.
tournament-headline-last-games = { $tournament }: últimas partidas.
tournament-headline-over = { $tournament }: terminó.
tournament-organiser = Organiza { $name }.
tournament-heading-place = Pos.
tournament-heading-name = Nombre
tournament-heading-points = Puntos
tournament-heading-wins = Gan.
tournament-heading-losses = Perd.
tournament-help = Únete y elige Jugar cada vez que quieras una partida. Una victoria vale 2 puntos. En caso de empate, va delante quien ganó más entre los empatados, y luego quien perdió menos. Elige a alguien para ver su partida o, en una liga, para jugar por correo.
tournament-standings = Tabla
tournament-place = puesto { $place }
tournament-won-and-lost =
    { $wins ->
        [one] { $wins } ganada
       *[other] { $wins } ganadas
    }, { $losses ->
        [one] { $losses } perdida
       *[other] { $losses } perdidas
    }
tournament-points = { $points } puntos
tournament-button-join = unirse
tournament-button-play = jugar
tournament-button-play-part = jugar tu parte
tournament-button-choices = opciones
tournament-button-results = resultados
tournament-watch-player = Ver a { $name }
tournament-play-player-by-post = Por correo con { $name }
tournament-remove-player = Expulsar a { $name }
tournament-confirm-remove = Expulsar
tournament-remove-warning = Sale de la tabla para siempre, pero termina las partidas ya empezadas.
tournament-start = Empezar el torneo
tournament-join = Unirse
tournament-play-now = Jugar ahora
tournament-play-part = Jugar tu parte por correo
tournament-play-by-post = Jugar por correo
tournament-watch-top-game = Ver la mejor partida
tournament-see-results = Resultados
tournament-share-link = Compartir enlace
tournament-take-a-break = Descansar
tournament-leave = Retirarse del torneo
tournament-confirm-leave = Retirarse
tournament-leave-warning = No tendrás más partidas en él. Conservas tus puntos y puedes volver a unirte.
tournament-end = Terminarlo ya
tournament-confirm-end = Terminar
tournament-end-warning = No empezarán más partidas. Las que están en curso cuentan, y después la tabla será definitiva.
tournament-plan-help = Prepara un torneo y elige Crear. Recibirás un enlace para que la gente se una. Como lo organizas tú, das la salida y puedes expulsar a alguien o anular un resultado.
tournament-plan-title = Nuevo torneo
tournament-plan-name = Nombre
tournament-plan-format = Formato
tournament-plan-length = Duración
tournament-plan-rules = Reglas
tournament-plan-clock = Reloj
tournament-plan-rated = Puntuable
tournament-plan-bots = Admite bots
tournament-plan-create = Crear
tournament-plan-yes = Sí
tournament-plan-no = No
tournament-plan-about-name = Aparece en el enlace para unirse.
tournament-plan-about-length = El tiempo corre desde que das la salida.
tournament-plan-about-rated = Con Sí, cambian las puntuaciones.
tournament-plan-about-bots = Un bot es un programa que alguien escribió para jugar.
tournament-plan-about-create = La gente podrá unirse, y tú das la salida cuando esté lista.
tournament-made = Se creó el torneo { $tournament }. Empiézalo cuando se haya unido la gente.
tournament-joined = Ya participas en { $tournament }.
tournament-left = Te retiraste de { $tournament }. Conservas tus puntos y puedes volver a unirte.
tournament-left-and-resigned = Te retiraste de { $tournament } y te rendiste en las partidas pendientes. Tus resultados se mantienen.
tournament-started = Empezó el torneo { $tournament }.
tournament-ended = No empiezan más partidas en { $tournament }. Las que están en curso cuentan.
tournament-entrant-removed = Expulsaste a { $name } de { $tournament }. Sus partidas ya empezadas se juegan hasta el final.
tournament-void-set =
    { $is_void ->
        [yes] El resultado { $number } queda anulado.
       *[no] El resultado { $number } vuelve a contar.
    }
tournament-heading-won-lost = G-P
