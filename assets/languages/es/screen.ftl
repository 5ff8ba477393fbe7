screen-more-ships = y { $count } más
screen-chart-last-and-most = { $title }: último { $last }, máx. { $most }
screen-star-earned = lograda
screen-star-not-earned = no lograda
screen-day-not-played = sin jugar
screen-day-unfinished = sin terminar
screen-day-given-up = te rendiste
screen-day-made-par = par logrado
screen-day-sunk = flota hundida
screen-day-and-outcome =
    { $weekday ->
        [1] Lunes
        [2] Martes
        [3] Miércoles
        [4] Jueves
        [5] Viernes
        [6] Sábado
       *[7] Domingo
    } { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }, { $outcome }
screen-calendar-key = Elige un día y juega. Estrella: par logrado.
screen-calendar-title = Últimas semanas
screen-moves-title = Jugadas
screen-move-by = tiro de { $name }
screen-ships-title = Los barcos
screen-board-title = El tablero
screen-cell-filled = llena
screen-cell-empty = vacía
screen-cell-aim = el blanco
screen-heat-up-to = hasta { $percent }
screen-ships-to-find = Por encontrar
screen-puzzle-title = El puzle
screen-key-for-total =
    para el total de la { $axis ->
        [row] fila
       *[column] columna
    } { $label }
screen-key-for-cell = para la casilla
screen-keypad-title = Teclado
screen-cell-not-marked = sin marcar
screen-cell-given = dada
screen-cell-a-guess = de prueba
screen-cell-lit = iluminada
screen-cell-will-be-ship = será barco
screen-cell-will-be-water = será agua
screen-cell-in-the-place-that-is-shown = en el lugar que se muestra
screen-cell-against-the-rules = contra las reglas
screen-total =
    { $axis ->
        [row] Fila
       *[column] Columna
    } { $label }: total { $total }, con { $marked ->
        [one] { $marked } marcada
       *[other] { $marked } marcadas
    }{ $is_wrong ->
        [yes] , lo que no puede ser
       *[no] { "" }
    }
screen-ship-sunk =
    { $gender ->
        [feminine] hundida
       *[other] hundido
    }
screen-ship-afloat = a flote
screen-ship-hits =
    { $hits ->
        [one] { $hits } impacto
       *[other] { $hits } impactos
    }
screen-ship-not-placed = sin colocar
screen-ship-not-found = sin encontrar
screen-ship-found = encontrado
screen-ship-hit-by = salva { $salvos }
screen-dock-title = Muelle
screen-fleet-title = La flota
screen-window-too-small = El juego necesita { $narrow } o { $low }; esta ventana es de { $size }. Agrándala para seguir, o pulsa Ctrl-C.
screen-ships-afloat =
    { $count ->
        [one] { $count } barco a flote
       *[other] { $count } barcos a flote
    }
screen-ships-afloat-short = { $count } a flote
screen-weapon-used =
    { $gender ->
        [feminine] usada
       *[other] usado
    }
screen-weapon-lost =
    { $gender ->
        [feminine] perdida
       *[other] perdido
    }
screen-ship-at = en { $cell }
screen-ship-in-hand = en mano
screen-shots-to-par = margen { $shots }
screen-shots-over-par = { $shots } de más
screen-press-key = Pulsa la tecla para: { $meaning }
screen-log-is-empty = Aún no ha pasado nada.
screen-large-solved = bravo
screen-cell-ship-nearly-sunk = { $ship }, a punto de hundirse
screen-cell-ship-in-hand = { $ship } en mano
screen-cell-ship-refused = { $ship } en mano, que no puede ir aquí
screen-cell-labelled = con la etiqueta { $label }
screen-cell-latest-shot = último disparo
screen-cell-best-shot = mejor tiro
screen-cell-marked = marcada
screen-cell-in-weapons-reach = al alcance del arma
screen-cell-sonar-contact = contacto de sonar
screen-cell-noted-as-a-ship = anotada como barco
screen-cell-noted-as-water = anotada como agua
screen-sample-title = Muestra
screen-chart-last = { $title }: último { $last }
screen-move-miss = agua
screen-move-clear = libre
screen-move-echo = eco
screen-move-sunk = hundido
screen-move-none = nada
screen-move-hits = tocados
screen-move-hit = tocado
