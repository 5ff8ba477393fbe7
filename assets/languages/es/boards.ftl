boards-your-fleet = Tu flota
boards-heading = { $title }:
boards-give-a-row = Indica una fila entre { $first } y { $last }, como fila { $example }.
boards-give-a-column = Indica una columna entre { $first } y { $last }, como columna { $example }.
boards-enemy-hits = Impactos en barcos enemigos aún sin hundir: { $cells }.
boards-own-hits = Impactos en tus barcos a flote: { $ships }.
boards-no-hits = ninguno
boards-ship-hit-at = { $ship } en { $cells }
boards-salvo = Salva { $number }, { $cells }: { $outcome }.
boards-no-salvo = Aún no hay totales de ninguna salva.
boards-suspected-cells = Bajo sospecha: { $cells }.
boards-cells-noted-clear = Anotadas como libres: { $cells }.
boards-afloat = A flote: { $ships }.
boards-row = fila { $letter }
boards-column = columna { $number }
boards-enemy-line = Aguas enemigas, { $line }: { $cells }.
boards-own-line = Tu flota, { $line }: { $cells }.
boards-cells-alike = { $kind } en { $cells }
boards-all-not-fired-at = sin disparos
boards-rest-not-fired-at = el resto, sin disparos
boards-all-open-water = mar abierto
boards-rest-open-water = el resto, mar abierto
boards-cell-sonar-contact = contacto de sonar
boards-cell-suspected = sospecha
boards-cell-noted-clear = anotada libre
boards-cell-of-salvo = salva { $number }
boards-cell-hit-on =
    { $ship } { $gender ->
        [feminine] tocada
       *[other] tocado
    }
boards-cell-no-ship-possible = ningún barco posible
boards-enemy-ship =
    { $ship } { $gender ->
        [feminine] enemiga
       *[other] enemigo
    }, { $build }: { $state }.
boards-own-ship = Tu { $ship } en { $place }: { $state }.
boards-own-ship-not-placed = Tu { $ship }: sin colocar.
boards-ship-sunk =
    { $gender ->
        [feminine] hundida
       *[other] hundido
    }
boards-ship-not-known-sunk = no se sabe si se hundió
boards-ship-afloat = a flote
boards-ship-hits =
    { $hits ->
        [one] { $hits } impacto
       *[other] { $hits } impactos
    }
boards-mark-unknown = sin disparar
boards-mark-clear = no cabe un barco
boards-mark-miss = agua
boards-mark-hit = tocado
boards-mark-sunk = hundido
boards-mark-untold = disparo
boards-mark-land = tierra
