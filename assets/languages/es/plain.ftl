plain-your-choice = Tu elección
plain-back-at-page = De vuelta en: { $title }.
plain-nothing-has-changed = { $title }: no hay cambios.
plain-you-can-type = Puedes escribir: { $commands }.
plain-can-type-row = el número o el nombre de una opción
plain-can-type-step = siguiente { $number } o anterior { $number } para cambiar un valor
plain-can-type-text = un texto como { $example }
plain-can-type-back = volver
plain-can-type-picture = imagen
plain-can-type-sideways = siguiente o anterior ({ $label })
plain-no-more = No hay más.
plain-page-help = Escribe lista para oír la página otra vez, menú para ir al menú principal, o salir.
plain-more-rows =
    Escribe más para oír { $count ->
        [one] la opción que sigue
       *[other] las { $count } opciones que siguen
    }.
plain-values = Puede ser: { $values }.
plain-empty-line-keeps = Una línea vacía conserva { $value }.
plain-leave-field = Escribe volver para dejarlo.
plain-name-a-key = Indica la tecla para: { $meaning }. Escribe un carácter, o un nombre como Space.
plain-row-has-gone = { $label } ya no aparece. Escribe lista para oír la página otra vez.
plain-no-such-row = No hay opción { $wanted }. Van de { $first } a { $last }.
plain-several-rows = Varias opciones se llaman así. Escribe uno de sus números: { $numbers }.
plain-button-needs-a-row = Escribe el número de una opción después de { $button }.
plain-button-is-disabled = Eso no se puede hacer ahora.
plain-row-has-no-values = { $label } no tiene valores que recorrer.
plain-step-to-change = Escribe siguiente { $label } o anterior { $label } para cambiar su valor.
plain-no-such-value = { $label } no admite «{ $text }».
plain-no-such-choice = «{ $text }» no es una opción. Escribe volver, o una de estas: { $labels }.
plain-game-help =
    Una casilla es { $columns ->
        [yes] una letra de columna y un número de fila
       *[no] una letra de fila y un número de columna
    }, como B4. Para un barco, escribe sus dos puntas, como B4-B6,
    o un inicio y una dirección, como B4 abajo. Caben varios barcos en una línea.
    tablero    los dos tableros: . sin disparar, M agua, H tocado, X hundido, S tu barco, - no cabe un barco
    fila { $row }     una fila de los dos tableros, en palabras
    columna { $column }  una columna de los dos tableros, en palabras
    impactos   los impactos en barcos aún sin hundir
    flota      el estado de las dos flotas
    último     el último turno de cada bando
    pista      el mejor tiro y su probabilidad; la partida queda como jugada con ayuda
    azar       al colocar: coloca los barcos que faltan
    deshacer   al colocar: quita el último barco
    rendirse   deja esta partida, que cuenta como derrota
    menú       va al menú principal, con los ajustes y las demás pantallas (o escribe volver)
    salir      sale; la batalla se guarda, y --resume vuelve a ella
plain-network-help =
    decir TEXTO envía una línea de chat
    silenciar  oculta el chat de tu rival, o vuelve a mostrarlo
    abandonar  cierra una partida si tu rival no vuelve
    reclamar   en un servidor, gana una partida sin reloj si tu rival no vuelve
plain-totals-help =
    En el tablero, ? es un disparo de una salva que tocó algo.
    salvas     cada una de tus salvas con sus totales, y tus notas
    sospecha B4, libre B4, borrar B4   pone una nota en las casillas que quieras, o la borra
plain-shapes-help = Para un barco que no es recto, escribe todas sus casillas, como B4+B5+C4, girado o reflejado como quieras.
plain-weapons-help = armas      lo que le queda a cada bando, y cómo se usa
plain-land-help = En el tablero, ^ es tierra.
plain-training-help =
    Escribe la casilla donde sea más probable que haya un barco, como B4.
    tablero  la posición otra vez: . sin disparar, M agua, H tocado, X hundido
    menú     el menú principal (o escribe volver)
    salir    sale; lo que resolviste se guarda
plain-tournament-help =
    unirse         te inscribe
    jugar          espera tu próxima partida
    correo NOMBRE  en una liga, juega por correo con esa persona
    tabla          cómo va la tabla
    resultados     quién ganó a quién
    opciones       todo lo que puedes hacer ahora; un nombre da tus opciones con esa persona
    retirarse      no juegas más partidas en él
    empezar, terminar, expulsar NOMBRE, anular NÚMERO   para quien organiza
    menú           el menú principal
    salir          dejas de seguirlo, pero aún participas
plain-placing-hint = Los barcos separados no se encuentran a la vez. Escribe azar para que se coloquen solos.
plain-at-main-menu = Este es el menú principal. Escribe salir para irte.
plain-nobody-has-come = Aún no ha llegado nadie. Escribe salir para dejar abierta la invitación, o cancelar.
plain-game-has-not-begun = La partida no ha empezado. Escribe salir para no esperar más.
plain-game-is-over = La partida terminó. Escribe ayuda para ver los comandos.
plain-no-such-command = Eso no es un comando aquí. Escribe ayuda para verlos.
plain-not-your-turn = No es tu turno. Escribe ayuda para ver los comandos.
plain-no-hint-now = Solo hay pista cuando te toca disparar.
plain-delete-account = Eliminar
plain-watching-help = Estás mirando. Escribe tablero o último para oír más, o volver para dejarlo.
plain-have-them-run = Pide a tu rival que pruebe estas líneas hasta que una conecte:
plain-title-of-practice = Batalla naval: { $occasion }, de práctica.
plain-title-of-hunt = Batalla naval: { $occasion }.
plain-title-of-game =
    { $you ->
        [yes] Batalla naval: tú contra { $other }.
       *[no] Batalla naval: { $name } contra { $other }.
    }
plain-had-your-try = Ya hiciste tu intento. La próxima flota llega a medianoche.
plain-type-help = Escribe ayuda para ver los comandos.
plain-your-clock = Esta partida tiene relojes, y el tuyo marca { $time }.
plain-game-goes-on = La partida continúa.
plain-ask-for-ship =
    { $you ->
        [yes] Tu { $ship }, { $build }, como { $example }, o azar
       *[no] { $ship } de { $name }, { $build }, como { $example }, o azar
    }
plain-ask-for-salvo =
    { $you ->
        [yes] Tu salva de { $shots }
       *[no] { $name }, tu salva de { $shots }
    }
plain-ask-for-shot =
    { $you ->
        [yes] Tu disparo
       *[no] Disparo de { $name }
    }
plain-ask-to-hand-over = Pulsa Enter para limpiar la pantalla y pasarla a { $name }
plain-ask-for-rematch = Escribe revancha o salir
plain-ask-for-next-game = Escribe siguiente para tu próxima partida, o salir
plain-ask-for-next-mission = Escribe siguiente para seguir navegando, o salir
plain-ask-for-retry = Escribe repetir para otro intento, o salir
plain-ask-for-own-challenge = Escribe esconder para ocultar tu propia flota, o salir
plain-ask-for-patience = Espera a tu rival, o escribe salir o abandonar
plain-drill = Posición { $number }.
plain-best-shot = El mejor tiro es { $shot }.
plain-no-weapons = Estas reglas no tienen armas.
plain-weapon-used-up =
    { $yours ->
        [yes] Tu { $weapon }
       *[no] { $weapon } rival
    }: se agotó.
plain-weapon-lost =
    { $yours ->
        [yes] Tu { $weapon }: se perdió con tu { $ship }.
       *[no] { $weapon } rival: se perdió con su { $ship }.
    }
plain-weapon-left-while-afloat =
    { $yours ->
        [yes] Tu { $weapon }
       *[no] { $weapon } rival
    }: { $count ->
        [one] queda { $count } uso
       *[other] quedan { $count } usos
    }, mientras { $yours ->
        [yes] tu
       *[no] su
    } { $ship } siga a flote.
plain-weapon-left =
    { $yours ->
        [yes] Tu { $weapon }
       *[no] { $weapon } rival
    }: { $count ->
        [one] queda { $count } uso
       *[other] quedan { $count } usos
    }.
plain-use-of-strike = Dispara a la vez a todas las casillas marcadas, { $pattern }; escribe { $example }.
plain-use-of-sonar = Te dice si hay un barco en las casillas marcadas, { $pattern }; escribe { $example }.
plain-use-of-torpedo = Avanza desde el borde hasta que toca algo; escribe { $example }.
plain-pattern-separator = { " " }sobre{ " " }
plain-score =
    { $you ->
        [yes] Marcador: tú { $wins }, { $other } { $other_wins }.
       *[no] Marcador: { $name } { $wins }, { $other } { $other_wins }.
    }
plain-ask-in-tournament = Escribe unirse, jugar, tabla, ayuda o salir
plain-connection-ended = la conexión terminó: { $reason }
plain-fleet-is-placed = Tu flota está colocada.
plain-over-to = Le toca a { $name }.
plain-ask-for-best-shot = El mejor tiro
plain-says = { $name } dice: { $text }
plain-type-post = Escribe correo para hacerlo.
plain-type-cancel = Escribe cancelar para retirarla.
plain-to-share = Para compartir:
plain-command-for-challenge = El comando para eso es: battleship challenge
plain-command-for-expected = battleship review --expected muestra dónde esperaba encontrar tus barcos.
plain-player-is-back = { $name } volvió, y la partida continúa.
plain-connected = Conexión establecida.
plain-way-out-of-dead-end = Escribe deshacer, o azar para empezar de nuevo.
plain-par = El par es { $par }: lo que necesita el almirante.
plain-campaign = La campaña: { $stars }.
plain-mission =
    { $title }, { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }.
plain-command-for-mission = Para elegir una misión, indica su número: battleship campaign 1
plain-goals = Una estrella por objetivo: { $goals }.
plain-how-to-place = Escribe las dos puntas del barco, como B2-B4.
plain-how-to-rotate = Escribe una casilla y una dirección, como D5 abajo.
plain-how-to-fire = Escribe una casilla para disparar, como C3, o tablero para ver los dos tableros.
plain-ask-for-mark = Tu marca, como barco B4, o pista
plain-puzzle-help =
    Una casilla es una letra de fila y un número de columna, como B4. B4-B6 son esas dos y las de en medio.
    barco B4, agua B4, borrar B4   marca las casillas que quieras, o borra sus marcas
    rellenar B, rellenar 4   llena de agua el resto de esa fila o columna
    tablero   la cuadrícula: . sin marcar, ~ agua, o barco de una casilla, ^ v < > puntas, = centro, # cualquier parte
    fila B, columna 4   una línea, en palabras
    flota     el largo de los barcos que faltan
    pista     dónde mirar; otra vez para el motivo, y otra para marcarlo
    aprender  tras el motivo de una pista, un tablero pequeño que enseña su técnica
    deshacer, rehacer, limpiar
    probar    marca un punto al que regresar; luego, volver descarta lo probado, y conservar lo mantiene
    id        la línea para dar este puzle a alguien
    menú      el menú principal
    salir     sale; el puzle se guarda, y se retoma con la línea que da id
plain-technique = Técnica: { $technique }. Termina este tablero o escribe volver.
plain-title-of-puzzle = Puzle de Batalla naval, { $kind }.
plain-marked-ship = Barco: { $cells }.
plain-marked-water = Agua: { $cells }.
plain-rubbed-out = Borrado: { $cells }.
plain-marks-are-unchanged = Eso no cambia nada: esas casillas vienen dadas o ya están marcadas así.
plain-nothing-to-learn = Escribe pista hasta que dé su motivo, y luego aprender.
plain-guessing-already = Ya estás haciendo una prueba. Antes escribe conservar o volver.
plain-not-guessing = No estás haciendo ninguna prueba.
plain-no-such-puzzle-command = Eso no es un comando aquí. Escribe barco o agua y una casilla, o ayuda.
