weapons-effect-of-strike = dispara a la vez a las casillas marcadas
weapons-effect-of-sonar = dice si hay un barco en las casillas marcadas
weapons-effect-of-torpedo = avanza desde el borde hasta tocar algo
weapons-aim-with-heading =
    { $at } { $heading ->
        [left] izquierda
        [up] arriba
        [down] abajo
       *[right] derecha
    }
weapons-used-up = { $weapon }: se agotó.
weapons-lost = { $weapon }: se perdió con su barco ({ $ship }).
weapons-left-while-afloat =
    { $uses ->
        [one] { $weapon }: queda { $uses } uso, mientras su barco ({ $ship }) siga a flote.
       *[other] { $weapon }: quedan { $uses } usos, mientras su barco ({ $ship }) siga a flote.
    }
weapons-left =
    { $uses ->
        [one] { $weapon }: queda { $uses } uso.
       *[other] { $weapon }: quedan { $uses } usos.
    }
weapons-explained = { $weapon }: { $effect }. Tienes { $uses }.
weapons-explained-with-ship = { $weapon }: { $effect }. Tienes { $uses }, hasta que se hunda tu { $ship }.
weapons-found-clear = tu { $weapon } no halló nada en { $at }
weapons-touches-a-wreck = { $at } toca un barco hundido, así que ahí no puede haber otro
