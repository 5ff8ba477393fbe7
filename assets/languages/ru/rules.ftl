rules-straight-ship =
    { $cells ->
        [one] { $cells } клетка
        [few] { $cells } клетки
       *[many] { $cells } клеток
    }
rules-shaped-ship =
    { $cells ->
        [one] { $cells } клетка
        [few] { $cells } клетки
       *[many] { $cells } клеток
    }, форма { $rows }
rules-shape-row-separator = { " " }над{ " " }
rules-fleet-and-board =
    { $shaped ->
        [yes]
            { $ships ->
                [one] { $ships } фигурный корабль
                [few] { $ships } фигурных корабля
               *[many] { $ships } фигурных кораблей
            }
       *[no]
            { $ships ->
                [one] { $ships } корабль
                [few] { $ships } корабля
               *[many] { $ships } кораблей
            }
    } на поле { $islands ->
        [yes] { $size } с островами.
       *[no] { $size }.
    }
rules-fixed-salvo =
    За ход — { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }.
rules-weapons = Оружие: { $weapons }.
rules-named = { $name }: { $gameplay }
rules-preset-classic = Пять кораблей, выстрел за ход, потопленный корабль виден.
rules-preset-tabletop = Вам говорят, какой корабль убит, но не где он стоял.
rules-preset-named = Как в игре из коробки: вам говорят, какой корабль ранен.
rules-preset-patrol = Четыре корабля — партия покороче.
rules-preset-quick = Два корабля на крошечном поле: партия на минуту.
rules-preset-russian = Десять малых кораблей не касаются, попадание даёт ещё выстрел.
rules-preset-german = Десять крупных кораблей не касаются, попадание даёт ещё выстрел.
rules-preset-pocket = Семь кораблей порознь на малом поле, попадание даёт ещё выстрел.
rules-preset-salvo = За ход — по выстрелу на каждый ваш корабль на плаву.
rules-preset-pencil = Выстрелов несколько, но какие попали, не говорят.
rules-preset-archipelago = Корабли странной формы среди островов.
rules-preset-arsenal = У вас есть ещё бомба, торпеда и сонар.
rules-never-touch = Корабли не касаются.
rules-single-shot = Один выстрел за ход.
rules-fire-again = Попали — стреляете снова.
rules-salvo = За ход — по выстрелу на каждый ваш корабль на плаву.
rules-told-which-ship = Вам говорят, какой корабль ранен.
rules-told-totals = Вам говорят, какие корабли ранены, но не какими выстрелами.
rules-told-name-of-sunk = Вам говорят, какой корабль убит, но не где он стоял.
rules-silent-sinking = О потоплении не сообщают.
rules-group-single = Выстрел за ход
rules-group-again = Стрельба до промаха
rules-group-salvo = Стрельба залпами
rules-group-adventure = Острова и оружие
rules-group-own = Ваши
