account-name-like-code = eso parece un código, así que no sirve como nombre
account-empty-name = un nombre no puede estar vacío
account-mixed-directions-in-name = esos caracteres no pueden ir juntos en un nombre; usa un solo sentido de escritura
account-space-in-name = un nombre no puede llevar espacios; sí letras, cifras y { $allowed }
account-character-in-name = un nombre no puede llevar «{ $character }»; sí letras, cifras y { $allowed }
account-unseen-character-in-name = un nombre no puede llevar el carácter invisible { $code }; sí letras, cifras y { $allowed }
account-name-too-long =
    un nombre tiene como máximo { $count ->
        [one] { $count } carácter
       *[other] { $count } caracteres
    }
account-bad-start-of-name = un nombre empieza con una letra o una cifra
account-name-reserved = el propio juego usa el nombre { $name }; elige otro
account-name-taken = el nombre { $name } ya está en uso
account-name-too-alike = el nombre { $name } se parece demasiado a { $other }, que ya está en uso
account-too-many-renames = son demasiados cambios de nombre; espera unos segundos
account-tournament-name-length = el nombre de un torneo tiene de 1 a { $count } caracteres
account-bad-start-of-tournament-name = el nombre de un torneo empieza con una letra o una cifra
account-control-in-tournament-name = el nombre de un torneo no puede llevar caracteres de control
account-tournament-name-is-command = { $name } es un comando de los torneos; elige otro nombre
account-no-key-opens-it = { $name } tiene una cuenta aquí y ninguna de tus claves la abre, así que no se cambió nada. Si es tuya, usa su código de recuperación o uno de vinculación: ssh HOST link CÓDIGO. Para crear otra cuenta, entra con otro nombre: ssh NOMBRE@HOST
account-needs-another-name = { $reason }. Para crear una cuenta, entra con otro nombre: ssh NOMBRE@HOST
account-no-game-under-code = ninguna partida espera con ese código; quizá ya terminó
account-too-many-from-address = se han creado demasiadas cuentas desde tu dirección; inténtalo más tarde
account-no-room-for-accounts = en este servidor no caben más cuentas; puedes entrar sin cuenta con ssh -o PubkeyAuthentication=no
account-no-such-account = ninguna cuenta se llama «{ $name }»
account-has-gone = la cuenta ya no existe
account-guest-has-no-account = entraste sin cuenta; vuelve con una clave
account-in-use-elsewhere = esta cuenta se está usando en otro lugar
account-changed-meanwhile = tu cuenta cambió mientras tanto; inténtalo de nuevo
account-code-length =
    ese código está mal: tiene { $count ->
        [one] { $count } letra o cifra
       *[other] { $count } letras y cifras
    }, no { $short } ni { $long }
account-too-many-wrong-codes = llegaron demasiados códigos incorrectos desde tu dirección; inténtalo en unos minutos
account-wrong-link-code = ese código está mal, ya se usó o caducó; pide otro desde un dispositivo de la cuenta
account-wrong-recovery-code = ese código de recuperación está mal o se cambió por otro
account-code-just-used = ese código se acaba de usar
account-browser-is-only-way-in = este navegador es el único acceso a la cuenta { $name }, que tiene sus propias partidas; antes vincúlale otro dispositivo o elimínala en Ajustes, Cuenta
account-key-is-only-way-in = esta clave tiene una cuenta con sus propias partidas; antes ejecuta: delete-account { $name }
account-no-such-key = no tienes ninguna clave «{ $key }»; para verlas, usa: keys
account-ambiguous-key = varias de tus claves empiezan con «{ $key }»; escribe un poco más
account-only-key = es tu única clave; vincula otra antes o elimina la cuenta
account-too-many-keys =
    una cuenta puede tener { $count ->
        [one] { $count } clave
       *[other] { $count } claves
    }; quita una antes
account-welcome-browser = Este navegador te recordará, { $name }.
account-welcome-key = Hola, { $name }. Tu clave es nueva aquí y desde ahora es tu cuenta.
account-welcome-no-key = Hola, { $name }. Sin clave no tienes puntuación y no se guarda nada.
account-welcome-no-cookie = Hola, { $name }. Este navegador no guarda cookies, así que no tienes puntuación y no se guarda nada.
account-welcome-password = Hola, { $name }. Aquí no se usan contraseñas. Sin clave no tienes puntuación y no se guarda nada.
account-welcome-locked-key = Hola, { $name }. Tu ssh no desbloqueó su clave, así que no tienes puntuación y no se guarda nada.
account-welcome-sha-1 = Hola, { $name }. Tu ssh firma con SHA-1, que no se admite, así que no tienes puntuación y no se guarda nada.
account-settings-can-rename = Puedes cambiar tu nombre en Ajustes.
account-renamed = Ahora te llamas { $name }.
account-key-removed = La clave { $key } ya no abre tu cuenta.
account-blocked = No recibirás mensajes ni retos de { $name }.
account-unblocked = Desbloqueaste a { $name }.
account-link-code =
    Tienes { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    } para usar esto en otro navegador, en «Ya he jugado aquí», o tras un comando ssh: link { $code }
