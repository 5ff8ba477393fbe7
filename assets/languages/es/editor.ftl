editor-help = Cambia el tablero, los barcos y cómo es cada turno. Luego elige Guardar y usar.
editor-title = Crear reglas
editor-rules = Reglas
editor-name-of-copy = Mi modo { $rules }
editor-not-legal = Aún no vale
editor-legal = La flota cabe
editor-button-fill = llenar/vaciar
editor-button-done = listo
editor-button-type = escribir
editor-name = Nombre
editor-width = Ancho
editor-height = Alto
editor-land = Tierra
editor-no-land = no hay
editor-touching = Los barcos
editor-may-touch = pueden tocarse
editor-never-touch = no se tocan
editor-turn = Cada turno
editor-turn-single = un disparo
editor-turn-again = hasta fallar
editor-turn-salvo = una salva
editor-salvo = Cada salva
editor-salvo-for-each-ship = un tiro por barco
editor-hit = Al tocar
editor-hit-only = solo se dice eso
editor-hit-totals = solo los totales
editor-hit-names-ship = se dice qué barco
editor-sinking = Al hundir
editor-sinking-outline = se ve el barco
editor-sinking-name = se dice qué barco
editor-sinking-silent = no se dice nada
editor-add-ship = + Añadir barco
editor-add-weapon = + Añadir arma
editor-save = Guardar y usar
editor-length = Largo, si es recto
editor-not-straight = no
editor-shape = Dibujar la forma
editor-count = Cantidad
editor-kind = Tipo
editor-kind-bomb = bomba
editor-kind-sonar = sonar
editor-kind-torpedo = torpedo
editor-pattern = Dibujar el patrón
editor-uses = Usos
editor-tied-to = Se hunde con
editor-tied-to-no-ship = ningún barco
editor-remove = Quitar
editor-done = Listo
editor-cells =
    { $cells ->
        [one] { $cells } casilla
       *[other] { $cells } casillas
    }
editor-salvo-shots =
    { $shots ->
        [one] { $shots } disparo
       *[other] { $shots } disparos
    }
editor-ship-summary =
    { $shaped ->
        [yes]
            { $count } × { $cells ->
                [one] { $cells } casilla
               *[other] { $cells } casillas
            }, forma
       *[no]
            { $count } × { $cells ->
                [one] { $cells } casilla
               *[other] { $cells } casillas
            }
    }
editor-weapon-summary =
    { $kind }, { $uses ->
        [one] { $uses } uso
       *[other] { $uses } usos
    }
editor-saved = se guardó como { $file }
editor-off-the-grid = { $at } está fuera de la cuadrícula, que acaba en { $last }
editor-filled = Llenas: { $cells }.
editor-nothing-filled = No hay ninguna casilla llena.
