door-ask-name = ¿Cómo te llamas?
door-ask-members-code = Este servidor es para miembros. Escribe tu código de recuperación o uno de vinculación. El juego te da uno en Ajustes, Cuenta, Vincular dispositivo.
door-ask-to-take-over = Abriste el juego en otra página u otro dispositivo. ¿Prefieres jugar aquí?
door-ask-to-replace-code = ¿Quieres un nuevo código de recuperación? El que tengas ahora dejará de servir.
door-ask-to-change-account = Este navegador es de { $old }. ¿Quieres que pase a ser de { $new }?
door-deletes-account = Eso elimina para siempre la cuenta { $name }, con sus ajustes y sus puzles.
door-leaves-tournaments =
    { $name } organiza { $tournaments }. { $count ->
        [one] Pasará a quien se unió primero, o terminará si no hay nadie.
       *[other] Cada uno pasará a quien se unió primero, o terminará si no hay nadie.
    }
door-tournament-separator = { " " }y{ " " }
door-yes = sí
door-welcome-back = Hola de nuevo, { $name }.
door-game-goes-on-there = la partida sigue allí
door-no-cookies = este navegador no guarda cookies, así que no puede tener una cuenta
door-not-a-members-code = ese código no es de ningún miembro
door-name-like-a-code = eso parece un código, así que no sirve como nombre. { $reason }
door-name-taken = el nombre { $name } ya está en uso. Si es tuyo, puedes entrar con tu código de recuperación
door-no-such-page = este enlace no lleva a ninguna parte: el juego no tiene esa página
door-bad-link = este enlace no lleva a ninguna parte: { $cause }
door-link-would-change-account = un enlace no puede hacer «{ $command }»; búscalo en los menús del juego
door-too-slow = se agotó el tiempo para entrar
door-outdated = el juego se actualizó; recarga esta página para seguir
door-malformed-message = la página envió un mensaje mal formado, así que la sesión terminó; tus partidas quedan guardadas
door-message-too-long = la página envió un mensaje de más de { $count } bytes, así que la sesión terminó; tus partidas quedan guardadas
