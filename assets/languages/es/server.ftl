server-needs-a-key = las partidas puntuables exigen una cuenta; vuelve con una clave SSH o un navegador que guarde cookies, o usa una sala
server-no-leaders = Aún no hay nadie en esta clasificación.
server-recovery-code-use = Guarda este código en un lugar seguro. Con él vuelves a tu cuenta desde cualquier navegador, o con ssh HOST link CÓDIGO.
server-deleting-an-account = Tu nombre, claves, puntuaciones, partidas y ajustes se borran de este servidor para siempre.
server-no-results = Nadie ha ganado aún una partida.
server-label-rated = puntuable
server-label-fast-clock = reloj rápido
server-label-slow-clock = reloj lento
server-label-no-clock = sin reloj
server-label-in-tournament = en { $tournament }
server-label-void = anulada
server-game-is-rated = Es puntuable.
server-game-is-not-rated = Es amistosa.
server-own-rules = Son reglas personalizadas.
server-clock-is-fast = El reloj es rápido: 30 segundos por turno.
server-clock-is-normal = El reloj es el normal.
server-clock-is-slow = El reloj es lento: 5 minutos por turno.
server-clock-is-none = No hay reloj.
server-clock-fast = Rápido
server-clock-normal = Normal
server-clock-slow = Lento
server-clock-none = No hay
server-waiting-for-anyone = Esperando rival para una partida puntuable en modo { $rules }.
server-waiting-in-tournament = Esperando a tu siguiente rival en { $tournament }.
server-waiting-for-person = Esperando a que { $name } acepte una partida: { $conditions }.
server-challenge-from = Reto de { $name }: { $conditions }
server-hunter-sank =
    { $name } hundió tu flota del modo { $rules } en { $unit ->
        [turn]
            { $count ->
                [one] { $count } turno
               *[other] { $count } turnos
            }
       *[shot]
            { $count ->
                [one] { $count } disparo
               *[other] { $count } disparos
            }
    }.
server-hunter-sank-with-par =
    { $name } hundió tu flota del modo { $rules } en { $unit ->
        [turn]
            { $count ->
                [one] { $count } turno
               *[other] { $count } turnos
            }
       *[shot]
            { $count ->
                [one] { $count } disparo
               *[other] { $count } disparos
            }
    } (par { $par }).
server-hunter-gave-up =
    { $name } se rindió ante tu flota del modo { $rules } tras { $unit ->
        [turn]
            { $count ->
                [one] { $count } turno
               *[other] { $count } turnos
            }
       *[shot]
            { $count ->
                [one] { $count } disparo
               *[other] { $count } disparos
            }
    }.
server-hunter-gave-up-with-par =
    { $name } se rindió ante tu flota del modo { $rules } tras { $unit ->
        [turn]
            { $count ->
                [one] { $count } turno
               *[other] { $count } turnos
            }
       *[shot]
            { $count ->
                [one] { $count } disparo
               *[other] { $count } disparos
            }
    } (par { $par }).
server-state-waiting = en espera
server-state-news = novedades
server-state-others-here = { $count } aquí
server-nobody-else-here = Ahora no hay nadie más.
server-here-now = Ahora aquí: { $names }.
server-here-now-and-more = Ahora aquí: { $names } y { $count } más.
server-activity-wants = busca { $rules }
server-activity-bot = bot
server-activity-playing = jugando
server-activity-bot-playing = bot, jugando
server-versus = { $one } vs { $two }
server-rated-pairing =
    { $by_post ->
        [yes] Partida puntuable por correo contra { $name } ({ $rating }).
       *[no] Partida puntuable contra { $name } ({ $rating }).
    }
server-rated-pairing-in-tournament =
    { $by_post ->
        [yes] Partida puntuable por correo contra { $name } ({ $rating }), en { $tournament }.
       *[no] Partida puntuable contra { $name } ({ $rating }), en { $tournament }.
    }
server-unrated-pairing =
    { $by_post ->
        [yes] Partida amistosa por correo contra { $name }.
       *[no] Partida amistosa contra { $name }.
    }
server-unrated-pairing-in-tournament =
    { $by_post ->
        [yes] Partida amistosa por correo contra { $name }, en { $tournament }.
       *[no] Partida amistosa contra { $name }, en { $tournament }.
    }
server-placing-accepts-own-rules = Tiene reglas personalizadas, y al colocar tu flota las aceptas.
server-pairing-with-anyone = Partida puntuable por correo, para quien llegue después.
server-pairing-by-your-invitation = Partida amistosa contra { $name }, que abrió tu invitación.
server-pairing-by-their-invitation = Partida amistosa contra { $name }, que te invitó.
server-new-rating =
    { $you ->
        [yes] Tú { $rating } ({ $change })
       *[no] { $name } { $rating } ({ $change })
    }
server-new-ratings = Puntuaciones: { $one }, { $two }.
server-time-left =
    { $you ->
        [yes] Tu tiempo { $time }
       *[no] Tiempo de { $name } { $time }
    }
server-time-left-short =
    { $you ->
        [yes] Tú { $time }
       *[no] Rival { $time }
    }
server-todays-fleet = Flota de hoy
server-fleet-of-date =
    Flota del { $weekday ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    } { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    } { $year }
server-games-played =
    { $count ->
        [one] { $count } partida
       *[other] { $count } part.
    }
server-daily-score =
    { $count ->
        [one] { $count } tiro, par { $par }
       *[other] { $count } tiros, par { $par }
    }
server-provisional-note = Una puntuación con ? es provisional: hay pocas partidas, o pocas recientes.
server-recovery-code-is = Tu código de recuperación es:
server-way-back = Si se corta la conexión, el comando resume { $code } te trae de vuelta.
server-former-player = Cuenta borrada
server-next-player = Quien llegue
server-challenged-is-unknown = tu reto espera, porque { $name } nunca ha entrado en este servidor; revisa cómo se escribe
server-challenged-is-away = tu reto espera, porque { $name } aún no está
server-challenged-is-playing = tu reto espera, porque { $name } está en una partida
server-offer-left-already = ya dejaste una partida por correo con estas reglas
