campaign-mission-title = Misión { $number }: { $name }
campaign-opponent =
    { $level ->
        [cadet] Contra el cadete.
        [officer] Contra la oficial.
        [captain] Contra el capitán.
       *[admiral] Contra el almirante.
    }
campaign-opponent-fires-first =
    { $level ->
        [cadet] El cadete
        [officer] La oficial
        [captain] El capitán
       *[admiral] El almirante
    } dispara primero.
campaign-goal-win = gana
campaign-goal-shot-choice = elige bien tus tiros: { $least } de 100
campaign-goal-shot-choice-scored = elige bien: { $score }, mínimo { $least }
campaign-goal-win-within =
    gana en { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    } o menos
campaign-goal-keep-afloat =
    gana con { $gender ->
        [feminine] una
       *[other] un
    } { $ship } a flote
campaign-goal-sink-first =
    hunde primero { $gender ->
        [feminine] la
       *[other] el
    } { $ship }
campaign-goal-met = Logrado: { $goal }
campaign-goal-missed = No logrado: { $goal }
campaign-stars =
    { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }
campaign-stars-of = { $stars } de { $total } estrellas
campaign-stars-earned =
    { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    } de 3:
campaign-mission-not-open = la misión { $number } aún está cerrada; antes gana una estrella en la misión { $furthest }
campaign-lesson-place = Primero esconde tus barcos donde el enemigo no piense buscar.
campaign-lesson-rotate = Un barco puede ir en horizontal o en vertical. Gira este.
campaign-lesson-fire = El enemigo escondió los mismos barcos. Húndelos antes de perder los tuyos.
campaign-lesson-spread-out = Agua. Todo barco mide dos casillas o más, así que separa tus disparos.
campaign-lesson-try-beside = ¡Tocado! El barco sigue arriba, abajo, a la izquierda o a la derecha.
campaign-lesson-follow-the-line = Dos impactos muestran su dirección. Dispara a un extremo de la línea.
campaign-lesson-find-the-next = ¡Hundido! Busca el siguiente donde haya más mar abierto.
campaign-help = Cada misión tiene tres estrellas, que se van sumando entre tus intentos. Una estrella abre la siguiente misión. El entrenador puntúa sobre 100 cómo eliges tus disparos, acierten o no.
campaign-title = Campaña
campaign-loading = Desplegando el mapa.
campaign-not-open = aún cerrada
campaign-how-to-open = Se abre con una estrella en la misión anterior.
campaign-button-continue = continuar
campaign-button-begin = zarpar
campaign-button-mission = misión
