weapons-effect-of-strike = бьёт сразу по всем отмеченным клеткам
weapons-effect-of-sonar = ищет корабль в отмеченных клетках
weapons-effect-of-torpedo = идёт от края до попадания
weapons-aim-with-heading =
    { $at } { $heading ->
        [left] влево
        [up] вверх
        [down] вниз
       *[right] вправо
    }
weapons-used-up = { $weapon }: зарядов нет.
weapons-lost = { $weapon }: на дне, как и { $ship }.
weapons-left-while-afloat =
    { $weapon }: ещё { $uses ->
        [one] { $uses } заряд
        [few] { $uses } заряда
       *[many] { $uses } зарядов
    }, пока { $ship } на плаву.
weapons-left =
    { $weapon }: ещё { $uses ->
        [one] { $uses } заряд
        [few] { $uses } заряда
       *[many] { $uses } зарядов
    }.
weapons-explained = { $weapon }: { $effect }. Зарядов: { $uses }.
weapons-explained-with-ship = { $weapon }: { $effect }. Зарядов: { $uses }, пока { $ship } на плаву.
weapons-found-clear = { $weapon } показывает, что на { $at } пусто
weapons-touches-a-wreck = { $at } касается потопленного корабля, там пусто
