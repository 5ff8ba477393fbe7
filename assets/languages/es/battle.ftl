battle-help = Se dispara por turnos. Gana quien hunda primero todos los barcos enemigos. Si disparas antes de tiempo, el disparo espera a tu turno. La partida se guarda con cada disparo.
battle-help-with-finger = Se dispara por turnos. Gana quien hunda primero todos los barcos enemigos. Si disparas antes de tiempo, el disparo espera a tu turno. La partida se guarda con cada disparo. Con el dedo, toca una vez para apuntar y otra para disparar.
battle-hunt-help = Encuentra y hunde la flota oculta con el menor número de disparos. Nadie te dispara. El par es lo que necesita el mejor nivel de la máquina. Puedes volver a disparar sin esperar a que caiga el disparo anterior.
battle-hunt-help-with-finger = Encuentra y hunde la flota oculta con el menor número de disparos. Nadie te dispara. El par es lo que necesita el mejor nivel de la máquina. Puedes volver a disparar sin esperar a que caiga el disparo anterior. Con el dedo, toca una vez para apuntar y otra para disparar.
battle-post-help = Por correo, una persona caza primero toda la flota de la otra. Después, la otra juega una batalla normal contra esos disparos. Puedes irte cuando quieras y volver desde Jugar en línea antes de que se acabe tu plazo.
battle-turn = Turno { $number }
battle-shot-of =
    { $you ->
        [yes] Te toca
       *[no] Turno de { $name }
    }
battle-weapon-of =
    { $you ->
        [yes] Tu { $weapon }
       *[no] { $weapon } de { $name }
    }
battle-salvo-of =
    { $you ->
        [yes] Tu salva { $marks }/{ $shots }
       *[no] Salva de { $name } { $marks }/{ $shots }
    }
battle-salvo-short = Salva { $marks }/{ $shots }
battle-firing-short = ¡Fuego!
battle-next-player = Ahora { $name }
battle-turn-over-short = Fin de turno
battle-computer-aims = { $name } apunta
battle-computer-places = { $name } coloca su flota
battle-waiting-short = En espera
battle-best-move = Mejor: { $best }
battle-weapon-guidance = { $aimed }: { $effect }.
battle-salvo-ready = La salva está lista.
battle-mark-more =
    Marca { $cells ->
        [one] { $cells } casilla
       *[other] { $cells } casillas
    } más.
battle-time-running-out = Se te acaba el tiempo: { $time }.
battle-lesson-place-by-touch = Arrastra el barco, o toca una casilla y luego Poner.
battle-lesson-place-by-keys = Las flechas mueven el barco y { $confirm } lo coloca.
battle-lesson-rotate-by-touch = Toca Girar y arrástralo a su lugar.
battle-lesson-rotate-by-keys = Pulsa { $rotate } para girarlo y { $confirm } para colocarlo.
battle-lesson-fire-by-touch = Toca una casilla para apuntar, y otra vez para disparar.
battle-lesson-fire-by-keys = Apunta a las aguas enemigas con las flechas y pulsa { $confirm }.
battle-remark-practice = práctica
battle-remark-resume = resume { $code }
battle-remark-by-post = por correo
battle-remark-rated = puntuable
battle-remark-assisted = con ayuda
battle-button-talk = chat
battle-button-leave-or-claim = irse o reclamar
battle-button-mute-chat = silenciar chat
battle-button-unmute-chat = activar chat
battle-button-mute = silenciar
battle-button-unmute = escuchar
battle-button-standings = tabla
battle-button-lobby = vestíbulo
battle-button-fire = fuego
battle-button-mark = marcar
battle-button-unmark = quitar
battle-button-undo = deshacer
battle-button-type-a-cell = escribir tiro
battle-button-type = escribir
battle-button-weapon = arma
battle-button-use = usar
battle-button-turn = girar
battle-button-next-weapon = otra arma
battle-button-put-away = dejarla
battle-button-skip = saltar
battle-button-hide-my-fleet-and-pass = ocultar flota y pasar
battle-button-note = nota
battle-button-odds = prob.
battle-button-log = registro
battle-button-resign = rendirse
battle-button-take-back = retirar
battle-odds-question = Verás dónde es más probable que estén los barcos. La partida quedará como jugada con ayuda y no contará para tu historial.
battle-odds-declined = Jugar sin ayuda
battle-odds-accepted = Mostrar
battle-resign-hunt-question = Se muestra la flota y termina este intento.
battle-resign-question = Cuenta como derrota.
battle-resign-declined = Seguir jugando
battle-resign-accepted = Rendirse
battle-other-game-kept = Tu otra partida queda guardada.
battle-chat-muted = el chat de { $name } está silenciado
battle-chat-unmuted = el chat de { $name } ya no está silenciado
battle-chat-not-sent = no hay conexión, así que no se envió «{ $text }»
battle-too-late-to-call-off = esta partida ya no se puede cancelar
battle-no-win-to-claim = en esta partida no hay victoria que reclamar
battle-closed-with-result = la partida se cerró y su resultado se mantiene
battle-closed-as-abandoned = la partida se cerró por abandono y no cuenta para nadie
battle-cannot-abandon = solo se puede abandonar una partida en red cuando tu rival no está
battle-cannot-resign = no hay batalla en la que rendirse, o es una con teclado compartido
battle-opponent-uses-odds = { $name } está usando las probabilidades
battle-opponent-is-back = no hay victoria que reclamar, porque { $name } volvió
battle-noted = nota en { $cells }
battle-no-notes = las notas son solo para reglas que no dicen qué disparos aciertan
battle-needs-no-note = { $at } no necesita nota: ya sabes qué hay ahí
battle-daily-not-yet = la flota del { $date } aún no ha zarpado; hoy es { $today }
battle-cell-twice = { $at } aparece dos veces
battle-cell-already-waiting = ya hay un disparo en espera para { $at }
battle-no-weapon-left = no te quedan armas
battle-typed-text = «{ $text }»
battle-shot-after-the-end = la partida terminó, así que no hubo disparo
battle-too-many-waiting = ya hay demasiados disparos en espera
battle-waiting-shot-dropped = se descartó un disparo en espera: { $reason }
battle-nothing-fired-at = no se disparó a { $target }: { $reason }
battle-unfired-as-turn-passed = el turno pasó, así que no se disparó a { $cells }
battle-unfired-as-turn-over = tu turno terminó, así que no se disparó a { $cells }
battle-unfired-as-game-over = la partida terminó, así que no se disparó a { $cells }
battle-chat-line = { $player }: { $text }
battle-handover-title = Cambio de turno
battle-handover-help = Ahora solo debe mirar la pantalla la persona nombrada.
battle-pass-the-screen = Pasa la pantalla a { $name }.
battle-pass-the-keyboard = Pasa el teclado a { $name }.
battle-look-away = { $name }, no mires.
battle-tap-to-place = { $name }, toca Listo para colocar tu flota.
battle-press-to-place = { $name }, pulsa { $confirm } para colocar tu flota.
battle-tap-to-take-turn = { $name }, toca Listo para jugar tu turno.
battle-press-to-take-turn = { $name }, pulsa { $confirm } para jugar tu turno.
battle-button-ready = listo
battle-connecting-help = Una persona crea la partida, y la otra se une con la línea que aparece en la pantalla del anfitrión.
battle-joining-title = Conectando
battle-hosting-title = Tu partida: { $rules }
battle-friend-runs-one-of = Pídele que pruebe estas líneas en orden:
battle-friend-runs = Pídele que ejecute:
battle-friend-types = O que escriba la dirección y el código en Jugar con amigos, Unirse.
battle-button-choose-a-line = elegir línea
battle-button-stop-hosting = no esperar más
