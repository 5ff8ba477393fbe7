grid-line =
    { $axis ->
        [row] ряд { $label }
       *[column] столбец { $label }
    }
grid-piece-water = вода
grid-piece-single = однопалубный корабль
grid-piece-top = верхний конец корабля
grid-piece-bottom = нижний конец корабля
grid-piece-left = левый конец корабля
grid-piece-right = правый конец корабля
grid-piece-middle = середина корабля
grid-piece-any = часть корабля
grid-no-cells = нет
grid-line-in-words =
    { $axis ->
        [row] Ряд
       *[column] Столбец
    } { $label }, число { $total }. Корабль: { $ship }. Без меток: { $unmarked }.
grid-totals-add-up = Числа сходятся.
grid-totals-so-far = Клеток в рядах: { $rows } из { $fleet }, в столбцах: { $columns }.
grid-lengths-of-ships = Длины кораблей: { $lengths }.
grid-totals =
    { $axis ->
        [row] Числа рядов: { $totals }.
       *[column] Числа столбцов: { $totals }.
    }
grid-count-of-givens =
    В ней { $count ->
        [one] { $count } открытая клетка
        [few] { $count } открытые клетки
       *[many] { $count } открытых клеток
    }.
grid-title = Ваша задача
grid-help = Введите числа и поставьте напечатанные части. Скрытое число не трогайте. Для 12 нажмите «десять», затем 2. Выбирайте клетку снова, чтобы перебрать части.
grid-typing-example = ряды 2 0 3, столбцы 1 4 0 или B4 o
grid-looking-for-solutions = Ищем решения.
grid-one-solution =
    Решение одно, задача { $grade ->
        [easy] лёгкая
        [medium] средняя
        [hard] трудная
       *[expert] для знатоков
    }.
grid-several-solutions = Решений несколько: на { $at } может быть и корабль, и вода.
grid-several-solutions-so-far = Пока решений несколько.
grid-too-few-clues = Данных мало, чтобы сосчитать решения.
grid-no-solution = Решения нет. Проверьте числа, части и флот.
grid-key-water = вода
grid-key-single = один
grid-key-middle = центр
grid-key-left = лево
grid-key-right = право
grid-key-top = верх
grid-key-bottom = низ
grid-key-any = любая
grid-key-ten = десять
grid-key-none = пусто
grid-no-such-line = «{ $text }» — не буква ряда и не номер столбца.
grid-cell-is-outside = { $at } вне поля.
grid-not-in-one-line = { $start } и { $end } не на одной линии.
grid-clue-is-incomplete = Укажите клетку и часть, как B4 o, или числа, как ряды 2 0 3.
grid-no-such-piece = «{ $text }» — не часть. Можно . ~ o ^ v < > = или #.
grid-wrong-count-of-totals =
    На поле { $axis ->
        [row]
            { $lines ->
                [one] { $lines } ряд
                [few] { $lines } ряда
               *[many] { $lines } рядов
            }
       *[column]
            { $lines ->
                [one] { $lines } столбец
                [few] { $lines } столбца
               *[many] { $lines } столбцов
            }
    }, а здесь { $totals ->
        [one] { $totals } число
        [few] { $totals } числа
       *[many] { $totals } чисел
    }.
grid-not-a-total = «{ $text }» — не число.
grid-total-is-too-large =
    число { $axis ->
        [row] ряда
       *[column] столбца
    } { $label } равно { $total }, а в нём нет столько клеток
grid-totals-are-unequal = сумма по рядам — { $rows }, а по столбцам — { $columns }
grid-totals-are-not-the-fleets =
    сумма по { $axis ->
        [row] рядам
       *[column] столбцам
    } — { $sum }, а во флоте { $fleet ->
        [one] { $fleet } клетка
        [few] { $fleet } клетки
       *[many] { $fleet } клеток
    }
grid-unplayable-totals = у задачи нет решения: { $cause }
grid-unplayable-no-solution = у задачи нет решения; проверьте числа, флот и открытые клетки
grid-unplayable-several-solutions = у задачи несколько решений: на { $at } может быть и корабль, и вода; проверьте, не пропущена ли открытая клетка
grid-unplayable-too-hard = задача требует слишком долгого перебора; возможно, в условии мало данных
grid-bad-width = ширина должна быть числом, а не «{ $text }»
grid-bad-height = высота должна быть числом, а не «{ $text }»
grid-bad-longest-ship = наибольшая длина корабля должна быть числом, а не «{ $text }»
grid-bad-ships-of-a-length = количество кораблей одной длины должно быть числом, а не «{ $text }»
grid-bad-count-of-ships = количество кораблей должно быть числом, а не «{ $text }»
grid-bad-length = длина корабля должна быть числом, а не «{ $text }»
grid-bad-total = у ряда или столбца должно быть число, а не «{ $text }»
grid-bad-total-of-line =
    у { $axis ->
        [row] ряда
       *[column] столбца
    } { $label } должно быть число, а не «{ $text }»
grid-has-no-cells = на этом поле нет клеток; предел — { $limit }x{ $limit }
grid-is-too-large = поле слишком велико; предел — { $limit }x{ $limit }
grid-bad-fleet = во флоте нужен хотя бы один корабль; длина — от 1 до { $longest }, кораблей одной длины не больше { $most }
grid-total-is-far-too-large =
    число { $axis ->
        [row] ряда
       *[column] столбца
    } { $label } больше, чем в нём клеток
grid-too-many-cells = здесь больше клеток, чем на поле { $width }x{ $height }
grid-fleet-is-unknown =
    при скрытых числах флот неизвестен; { $is_address ->
        [yes] дайте адрес целиком: флот указан в конце
       *[no] добавьте строку вроде: fleet 3 2 2 1 1 1
    }
grid-fleet-is-unusual =
    сумма чисел — { $sum }, а в обычном флоте 10, 20 или 35 клеток; проверьте их или { $is_address ->
        [yes] дайте адрес целиком: флот указан в конце
       *[no] добавьте строку вроде: fleet 3 2 2 1 1 1
    }
grid-text-is-too-long =
    текст задачи длиннее { $most ->
        [one] { $most } байта
        [few] { $most } байт
       *[many] { $most } байт
    }
grid-several-puzzles =
    здесь { $count ->
        [one] { $count } задача
        [few] { $count } задачи
       *[many] { $count } задач
    }; вводите по одной
grid-id-has-no-colon = в этом ID нет двоеточия, а значит, и чисел
grid-id-has-wrong-totals = чисел в этом ID: { $found }, а для столбцов и рядов нужно { $needed }
grid-id-has-wrong-fleet = в этом ID длин кораблей: { $given }, но наибольшей названа { $longest }
grid-id-has-bad-cell = «{ $letter }» — не клетка в ID, где заглавные и строчные буквы различаются
grid-address-is-cut-short = адрес обрезан; нужны ширина, высота и условие
grid-address-lacks-totals = адрес обрезан на числах
grid-address-has-a-corner = открытая клетка — угол изогнутого корабля, а здесь можно только прямые
grid-address-has-bent-fleet = во флоте «{ $text }» есть изогнутые корабли, а здесь можно только прямые
grid-address-has-bent-ship = корабль «{ $text }» изогнут, а здесь можно только прямые
grid-address-has-bad-text = «{ $text }» ничего не значит в адресе puzz.link
grid-address-has-wrong-fleet = в адресе заявлено кораблей: { $promised }, а перечислено { $listed }
grid-no-puzzle-here = здесь нет задачи; дайте ID из Boats, адрес puzz.link или поле с числом у каждого ряда и строкой чисел для столбцов
grid-lacks-column-totals = нет строки с числами столбцов
grid-in-line = строка { $number }: { $cause }
grid-line-has-only-totals = строка { $number }: в ней только числа, а числа столбцов пишутся один раз, над полем или под ним
grid-line-has-wrong-width =
    строка { $number }: в ней { $cells ->
        [one] { $cells } клетка
        [few] { $cells } клетки
       *[many] { $cells } клеток
    }, а в строке { $first } — { $width }
grid-line-has-no-total = строка { $number }: нет числа ни в начале, ни в конце; вместо скрытого пишите -
grid-line-has-two-totals = строка { $number }: среди клеток есть второе число; однопалубный корабль — это латинская o, а пустая клетка — точка
grid-line-has-wrong-totals =
    строка { $number }: в ней { $totals ->
        [one] { $totals } число
        [few] { $totals } числа
       *[many] { $totals } чисел
    } на { $width ->
        [one] { $width } столбец
        [few] { $width } столбца
       *[many] { $width } столбцов
    }
grid-no-such-cell = «{ $character }» в «{ $field }» — не клетка; можно . ~ o ^ v < > = или #
