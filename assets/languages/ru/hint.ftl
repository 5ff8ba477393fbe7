hint-look-for-supposition = Сделайте пробу на { $cells }.
hint-look-at-piece = Посмотрите на открытую клетку { $at }.
hint-look-round = Посмотрите вокруг { $run }.
hint-look-at-line =
    Посмотрите на { $axis ->
        [row] ряд
       *[column] столбец
    } { $label } и его число.
hint-look-at-fleet = Посмотрите, какие корабли остались.
hint-look-at-hidden-totals =
    Посмотрите на { $axis ->
        [row] ряды
       *[column] столбцы
    } без чисел.
hint-look-for-places =
    Поищите, куда поставить { $ships ->
        [1] оставшийся корабль
        [one] ещё { $ships } корабль
        [few] ещё { $ships } корабля
       *[many] ещё { $ships } кораблей
    } длиной { $or_more ->
        [yes] от { $length }
       *[no] { $length }
    }.
hint-so = { $because }, значит, { $decision }.
hint-so-the-rest-is-water = { $because }, значит, остальное — вода.
hint-so-all-is-water =
    число { $axis ->
        [row] ряда
       *[column] столбца
    } { $label } — 0, значит, там только вода.
hint-whichever-place =
    { $ships ->
        [1] Где бы он ни стоял, { $decision }.
       *[other] Как бы они ни стояли, { $decision }.
    }
hint-if-then =
    если на { $at } { $is_ship ->
        [yes] корабль
       *[no] вода
    }, { $steps ->
        [0] то
        [one] то через { $steps } шаг
        [few] то через { $steps } шага
       *[many] то через { $steps } шагов
    } { $fault }
hint-but-then = Но тогда { $fault }.
hint-now = Теперь { $places }.
hint-with-places-named = { $places } ({ $names })
hint-places-but-crowded = { $places }, но { $crowding }
hint-both-crowdings = { $one }, а { $other }
hint-because-middle-lies-one-way = { $at } — середина корабля, который может стоять лишь в одном направлении
hint-because-of-piece =
    { $at } — { $piece ->
        [water] вода
        [single] однопалубный корабль
        [top] верхний конец корабля
        [bottom] нижний конец корабля
        [left] левый конец корабля
        [right] правый конец корабля
        [middle] середина корабля
       *[any] часть корабля
    }
hint-because-ships-never-touch = другие корабли не касаются { $run } даже углом
hint-because-line-is-full =
    в { $axis ->
        [row] ряду
       *[column] столбце
    } { $label } корабли уже занимают { $total ->
        [one] { $total } клетку
        [few] { $total } клетки
       *[many] { $total } клеток
    }
hint-because-line-needs-all =
    { $axis ->
        [row] ряду
       *[column] столбцу
    } { $label } нужны все оставшиеся клетки, чтобы набрать { $total }
hint-because-fleet-is-found = все корабли найдены
hint-because-middle-has-no-room =
    число { $axis ->
        [row] ряда
       *[column] столбца
    } { $label } мало для корабля с серединой на { $at }
hint-because-run-cannot-grow = кораблей длиннее { $run } не осталось
hint-because-run-must-grow = кораблей длиной { $length } не осталось, а { $run } можно продлить лишь в одну сторону
hint-because-no-ship-fits = ни один из оставшихся кораблей туда не помещается
hint-because-line-is-crowded =
    корабль там отнял бы клетки, нужные { $axis ->
        [row] ряду
       *[column] столбцу
    } { $label }
hint-because-of-hidden-totals =
    остальные числа оставляют { $axis ->
        [row] рядам
       *[column] столбцам
    } без чисел { $cells ->
        [one] { $cells } клетку
        [few] { $cells } клетки
       *[many] { $cells } клеток
    } кораблей
hint-places-of-missing-ships =
    для { $ships ->
        [1] оставшегося корабля
        [one] { $ships } оставшегося корабля
        [few] { $ships } оставшихся кораблей
       *[many] { $ships } оставшихся кораблей
    } длиной { $or_more ->
        [yes] от { $length }
       *[no] { $length }
    } { $places ->
        [0] нет места
       *[other]
            { $is_tight ->
                [yes] есть лишь
               *[no] есть
            } { $places ->
                [one] { $places } место
                [few] { $places } места
               *[many] { $places } мест
            }
    }
hint-places-of-ship-on =
    для корабля на { $run } { $places ->
        [0] нет места
       *[other]
            { $is_tight ->
                [yes] есть лишь
               *[no] есть
            } { $places ->
                [one] { $places } место
                [few] { $places } места
               *[many] { $places } мест
            }
    }
hint-crowding-by-touching =
    места в { $axis ->
        [row] ряду
       *[column] столбце
    } { $label } пересекаются или касаются, и занять можно лишь { $usable }
hint-crowding-by-touching-in-each = в каждой линии ({ $lines }) места пересекаются или касаются, и занять можно лишь { $usable }
hint-crowding-by-total =
    число { $axis ->
        [row] ряда
       *[column] столбца
    } { $label } позволяет занять там лишь { $usable }
hint-crowding-by-totals = числа линий ({ $lines }) позволяют занять в каждой лишь { $usable }
hint-fault-too-many =
    в { $axis ->
        [row] ряду
       *[column] столбце
    } { $label } клеток кораблей больше, чем { $total }
hint-fault-too-few =
    в { $axis ->
        [row] ряду
       *[column] столбце
    } { $label } не набрать { $total }
hint-fault-touching = два корабля касаются углом у { $at }
hint-fault-wrong-shape =
    { $at } не может быть { $piece ->
        [water] водой
        [single] однопалубным кораблём
        [top] верхним концом корабля
        [bottom] нижним концом корабля
        [left] левым концом корабля
        [right] правым концом корабля
        [middle] серединой корабля
       *[any] частью корабля
    }
hint-fault-no-such-ship = во флоте нет корабля такой длины, как { $run }
hint-fault-extra-ship = получается лишний корабль длиной { $length }
hint-fault-no-ship-for-run = ни один из оставшихся кораблей не встаёт на { $run }
hint-fault-no-room = оставшимся кораблям не хватает места
hint-decision-ship = на { $cells } корабль
hint-decision-water = на { $cells } вода
hint-decision-both = на { $ship } корабль, а на { $water } вода
hint-cell-and-more = { $first } (и ещё { $more })
hint-suppose =
    Допустим, на { $at } { $is_ship ->
        [yes] корабль
       *[no] вода
    }.
hint-conclusion =
    Значит, на { $at } { $is_ship ->
        [yes] корабль
       *[no] вода
    }.
hint-only-place = Это { $place }.
hint-numbered-place = Место { $number }: { $place }.
hint-places-blocked =
    Пробные метки закрыли { $count ->
        [one] { $count } прежнее место
        [few] { $count } прежних места
       *[many] { $count } прежних мест
    }.
hint-named-places-blocked =
    Пробные метки закрыли { $count ->
        [one] { $count } прежнее место
        [few] { $count } прежних места
       *[many] { $count } прежних мест
    } ({ $names }).
hint-wrong-mark-in-line =
    В { $axis ->
        [row] ряду
       *[column] столбце
    } { $label } есть неверная метка.
hint-wrong-mark =
    На { $at } не { $is_marked_ship ->
        [yes] корабль
       *[no] вода
    }.
hint-too-long = Дальше рассуждение слишком длинное. Следующая подсказка откроет клетку.
hint-cell-given-away = { $at } — часть корабля.
hint-under-technique = { $technique }. { $text }
hint-still-supposing = Проба продолжается. { $text }
