room-send-link = Envía este enlace a tu rival:
room-link-is-local = Solo funciona en el equipo del servidor, hasta que este se inicie con --lan o --public-url.
room-invitation-stays = Puedes irte mientras tanto. Te avisaremos cuando llegue.
room-invitation-cancelled = Tu invitación se canceló.
room-no-invitation = Tu invitación ya no está abierta.
room-waiting-for-a-time =
    Esperando rival en la sala { $room } durante { $unit ->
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
    } más.
room-waiting-while-here = Esperando rival en la sala { $room } mientras sigas aquí.
room-game = La partida: { $conditions }.
room-invitation-from = { $name } te invita a una partida: { $conditions }.
room-help = La partida empieza cuando tu rival abre el enlace o escanea el código QR con el teléfono. Puedes volver y jugar a otra cosa mientras esperas.
room-title = Jugar con amigos
room-button-share = compartir enlace
room-button-clock = reloj
room-button-cancel = cancelar
room-cancel-warning = El enlace dejará de servir, y se avisará a quien lo abra.
room-keep = Conservar
room-confirm-cancel = Cancelarla
room-earlier-invitation-cancelled = solo puedes tener una invitación, así que se canceló la de la sala { $room }
room-link-has-new-rules = el enlace que ya tenías lleva ahora a una partida en modo { $rules }
room-taken-over = { $fate }. Ahora esta sala es tuya
