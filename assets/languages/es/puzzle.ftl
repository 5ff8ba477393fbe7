puzzle-printed-title = Puzles de Batalla naval
puzzle-printed-answers = Soluciones
puzzle-step-taken = Esa es la técnica. Ahora termina el tablero.
puzzle-rules = Encuentra la flota oculta. Cada total dice cuántas casillas de su fila o columna tienen barco. Los barcos son rectos y nunca se tocan, ni por una esquina.
puzzle-kind =
    { $grade ->
        [easy] { $width }x{ $height } fácil
        [medium] { $width }x{ $height } medio
        [hard] { $width }x{ $height } difícil
       *[expert] { $width }x{ $height } experto
    }
puzzle-grade-easy = fácil
puzzle-grade-medium = medio
puzzle-grade-hard = difícil
puzzle-grade-expert = experto
puzzle-grade-easy-explained = Bastan los totales y las casillas dadas.
puzzle-grade-medium-explained = También hay que pensar qué barcos faltan.
puzzle-grade-hard-explained = Hay que comparar los lugares donde puede ir un barco.
puzzle-grade-expert-explained = Hay que probar algo y ver que falla.
puzzle-score =
    { $hints ->
        [0] { $time }, sin pistas
        [one] { $time }, { $hints } pista
       *[other] { $time }, { $hints } pistas
    }
puzzle-your-time = Tu tiempo: { $score }.
puzzle-your-best = Tu récord en { $kind } es { $score }.
puzzle-new-best = ¡Es tu récord en { $kind }!
puzzle-streak =
    Racha: { $days ->
        [one] { $days } día
       *[other] { $days } días
    }.
puzzle-day-solved = resuelto
puzzle-day-begun = en curso
puzzle-day-new = nuevo
puzzle-of-the-day = Lógica, sin suerte. Hoy: { $kind }.
puzzle-no-ship-left = No falta ningún barco.
puzzle-ships-left = Faltan: { $lengths }
puzzle-shared = Puzle de Batalla naval ({ $kind }): { $score }
puzzle-shared-daily = Puzle de Batalla naval #{ $number } ({ $kind }): { $score }
puzzle-shared-streak =
    racha de { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
puzzle-help = Encuentra la flota oculta. Cada total dice cuántas casillas de su fila o columna tienen barco. Los barcos son rectos y nunca se tocan, ni por una esquina. Un círculo es un barco de una casilla; un cuadrado, un centro; una pieza redondeada, una punta; y un rombo, cualquier parte. Un clic marca agua, otro marca barco, y al arrastrar marcas toda una línea. Elige un total para llenar de agua el resto de su línea.
puzzle-help-for-touch = Encuentra la flota oculta. Cada total dice cuántas casillas de su fila o columna tienen barco. Los barcos son rectos y nunca se tocan, ni por una esquina. Un círculo es un barco de una casilla; un cuadrado, un centro; una pieza redondeada, una punta; y un rombo, cualquier parte. Un toque marca agua, otro marca barco, y al arrastrar marcas toda una línea. Toca un total para llenar de agua el resto de su línea. Con dos dedos amplías y mueves la cuadrícula.
puzzle-title = Puzle
puzzle-title-of-technique = Técnica
puzzle-lesson = Lección
puzzle-title-of-daily = Puzle del día
puzzle-getting-ready = Preparando el puzle.
puzzle-looking-for-hint = Buscando una pista.
puzzle-solved = ¡Resuelto!
puzzle-lesson-wrong-mark = Esa marca está mal. Deshazla o bórrala.
puzzle-lesson-tap-total = Toca su total para rellenarla.
puzzle-lesson-choose-total = Elige su total para rellenarla.
puzzle-lesson-tap-cells = Marca las casillas iluminadas. Un toque es agua, y dos, barco.
puzzle-lesson-click-cells = Marca las casillas iluminadas. Un clic es agua, y dos, barco.
puzzle-lesson-offer = Tu primer puzle
puzzle-lesson-accept = Enséñame
puzzle-lesson-decline = Ya sé jugar
puzzle-nothing-to-undo = no hay nada que deshacer
puzzle-nothing-to-redo = no hay nada que rehacer
puzzle-guess-dropped = volviste a donde empezó la prueba
puzzle-marks-cleared = tus marcas se borraron; deshacer las recupera
puzzle-guess-kept = tu prueba se conserva
puzzle-guess-begun = haz una prueba; puedes volver a este punto
puzzle-grid-cleared = la cuadrícula se borró; usa deshacer en ella para recuperarla
puzzle-no-such-key = una pieza es una de ~ o = < > ^ v #, y un total es un número
puzzle-piece-needs-a-cell = ve a una casilla para poner una pieza
puzzle-total-needs-an-edge = los totales van a la derecha de la cuadrícula y debajo
puzzle-button-done = listo
puzzle-button-copy-result = copiar resultado
puzzle-button-next = otro puzle
puzzle-button-ship = barco
puzzle-button-water = agua
puzzle-button-fill = llenar de agua
puzzle-button-hint = pista
puzzle-button-undo = deshacer
puzzle-button-redo = rehacer
puzzle-button-guess = probar
puzzle-button-keep-guess = conservar
puzzle-button-drop-guess = descartar
puzzle-button-clear = limpiar
puzzle-button-send = enviar
puzzle-button-fill-in = marcarlo
puzzle-button-go-on = seguir
puzzle-button-learn = aprender
puzzle-button-skip = saltar
puzzle-button-play = jugar
puzzle-button-type = escribir
puzzle-button-open-page = abrir página
puzzle-menu-title = Puzles
puzzle-continue = Continuar
puzzle-continue-explained = Tus marcas siguen como las dejaste.
puzzle-new = Nuevo puzle
puzzle-new-explained = Tiene una sola solución, y nunca hay que adivinar.
puzzle-enter = Escribir un puzle
puzzle-enter-explained = Uno de un periódico, o que te hayan enviado.
puzzle-lesson-explained = Un puzle pequeño que explica cada paso.
puzzle-techniques = Técnicas
puzzle-techniques-explained = Un tablero pequeño para aprender cada una.
puzzle-print = Imprimir puzles
puzzle-print-explained = Puzles nuevos en papel, con sus soluciones.
puzzle-size = Tamaño
puzzle-size-explained = Una cuadrícula mayor tiene más barcos.
puzzle-grade = Nivel
puzzle-setup-size-explained = Cuántas columnas tiene, y otras tantas filas.
puzzle-setup-rows = Filas
puzzle-setup-rows-explained = Cámbialo si la cuadrícula no es cuadrada.
puzzle-setup-fleet = Flota
puzzle-setup-fleet-explained = Una flota habitual se deduce de los totales.
puzzle-setup-fleet-value =
    { $ships ->
        [one] { $ships } barco
       *[other] { $ships } barcos
    }, { $cells ->
        [one] { $cells } casilla
       *[other] { $cells } casillas
    }
puzzle-setup-grid = Llenar cuadrícula
puzzle-setup-grid-explained = Pon los totales y las piezas.
puzzle-setup-paste = Pegar
puzzle-setup-paste-explained = Un ID, una dirección de puzz.link o una cuadrícula escrita.
puzzle-setup-clear = Reiniciar
puzzle-setup-clear-explained = Borra los totales, las piezas y la flota.
