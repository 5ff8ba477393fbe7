odds-all-sunk = Todos los barcos están hundidos.
odds-percent = { $figure }%
odds-chance-of-cell = { $at } ({ $percent })
odds-map-key = Probabilidad en porcentaje, de menor a mayor: . : + #.
odds-map-key-with-best = Probabilidad en porcentaje, de menor a mayor: . : + # y el mejor tiro, *.
odds-sampled = por muestreo: demasiadas disposiciones
odds-rough = aproximado: tablero muy lleno para contar o muestrear
odds-layouts =
    { $count ->
        [one] { $figure } disposición
       *[other] { $figure } disposiciones
    }
odds-thousands-separator = { " " }
odds-very-many-layouts = { $figure } disposiciones
