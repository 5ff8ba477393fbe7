rulefile-out-of-range = { $key } равно { $number }; нужно от { $least } до { $most }
rulefile-drawing-too-large =
    { $key ->
        [pattern] область
       *[shape] форма
    } имеет ширину { $width } и высоту { $height }; нужно не больше { $max_side } в каждую сторону
rulefile-drawing-has-other-symbols =
    рисуйте { $key ->
        [pattern] область
       *[shape] форму
    } знаками # для клетки и . для пропуска
rulefile-drawing-is-empty =
    в { $key ->
        [pattern] области
       *[shape] форме
    } нет клеток; рисуйте их знаком #
rulefile-name-length =
    в имени { $length ->
        [one] { $length } символ
        [few] { $length } символа
       *[many] { $length } символов
    }; нужно от 1 до { $most }
rulefile-name-has-hash =
    с # в списке выстрелов начинается комментарий; уберите его из имени { $owner ->
        [weapon] оружия
       *[ship] корабля
    }
rulefile-name-has-comma = запятая и точка с запятой разделяют итоги залпа; уберите их из имени
rulefile-namesake-of-other-length = имя «{ $name }» носит корабль другой длины; переименуйте один из них
rulefile-namesake-of-other-shape = имя «{ $name }» носит корабль другой формы; переименуйте один из них
rulefile-bad-letter = буква должна быть одним видимым символом, например "c"
rulefile-too-many-ships =
    выходит { $count ->
        [one] { $count } корабль
        [few] { $count } корабля
       *[many] { $count } кораблей
    }; нужно не больше { $most }
rulefile-ship-too-long = корабль «{ $name }» длиннее поля { $size }; нужно не больше { $longest }
rulefile-ship-in-pieces = корабль «{ $name }» разорван; соедините его клетки сторонами
rulefile-ship-too-large = корабль «{ $name }» больше поля { $size }; уменьшите его
rulefile-length-and-shape = у корабля «{ $name }» есть и длина, и форма; оставьте одно
rulefile-no-length = у корабля «{ $name }» нет длины; задайте длину или форму
rulefile-no-ships = кораблей нет; добавьте таблицу [[ships]] с name и length
rulefile-too-few-cells =
    флот занимает { $cells ->
        [one] { $cells } клетку
        [few] { $cells } клетки
       *[many] { $cells } клеток
    }, а на поле { $size } { $has_land ->
        [yes] клеток воды { $water }; уберите корабль или часть суши
       *[no] их { $water }; увеличьте поле или уберите корабль
    }
rulefile-no-arrangement =
    { $has_land ->
        [yes] воды
       *[no] клеток
    } на поле { $size } хватает, но эти корабли никак не { $apart ->
        [yes] расставить без касаний
       *[no] расставить
    }; { $has_land ->
        [yes] уберите корабль или часть суши
       *[no] увеличьте поле или уберите корабль
    }
rulefile-fit-unsettled =
    флоту так тесно, что не удалось выяснить, { $apart ->
        [yes] поместится ли он без касаний
       *[no] поместится ли он
    }; { $has_land ->
        [yes] уберите корабль или часть суши
       *[no] увеличьте поле или уберите корабль
    }
rulefile-too-many-weapons = видов оружия должно быть не больше { $most }
rulefile-weapon-namesake = имя «{ $name }» носит другое оружие; переименуйте одно из них
rulefile-name-like-a-cell = «{ $word }» читается как клетка; начните имя со слова
rulefile-torpedo-with-pattern = торпеда идёт по прямой; уберите её область
rulefile-no-pattern = у оружия «{ $name }» нет области; добавьте её, например pattern = [".#.", "###", ".#."]
rulefile-no-such-ship = во флоте нет корабля «{ $given }»; назовите один из его кораблей
rulefile-pattern-has-no-middle = у области шириной { $width } и высотой { $height } нет центра; оба числа должны быть нечётными
rulefile-shots-without-salvo = число выстрелов есть только у залпа; сделайте ход залпом (salvo) или уберите число
rulefile-totals-without-salvo = итог бывает только у залпа; сделайте ход залпом (salvo)
rulefile-totals-with-outline = контур корабля выдаст попадания, а итог их скрывает; при потоплении называйте корабль (name) или молчите (silent)
rulefile-totals-with-weapons = оружие даёт ответ по каждой клетке, а итог их скрывает; уберите оружие или отвечайте по клеткам (cell) или кораблям (ship)
rulefile-silent-with-shots-by-ships = залп по числу кораблей выдаст скрытое потопление; задайте число выстрелов, например salvo = 3
rulefile-silent-with-tied-weapon = оружие, тонущее с кораблём, выдаст скрытое потопление; оставьте его без носителя
rulefile-land-unreadable = суша — это клетки и их прямые отрезки: { $error }
rulefile-land-off-the-board = { $at } вне поля: клетки от A1 до { $last }; передвиньте эту сушу
