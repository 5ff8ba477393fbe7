error-no-cell =
    клетка не указана; нужны { $columns ->
        [yes] буква столбца и номер ряда
       *[no] буква ряда и номер столбца
    }, например B4
error-not-a-cell =
    «{ $text }» — не клетка; нужны { $columns ->
        [yes] буква столбца и номер ряда
       *[no] буква ряда и номер столбца
    }, например B4
error-cell-out-of-range = «{ $text }» вне поля; отсчёт идёт от A1 в левом верхнем углу
error-not-one-cell =
    здесь { $count ->
        [one] { $count } клетка
        [few] { $count } клетки
       *[many] { $count } клеток
    }; укажите одну
error-broken-line = эти клетки не идут подряд; укажите два конца, например B4-B6
error-not-a-shot = «{ $text }» — не выстрел; пишите B4 мимо, B4 ранил или B6 убил Крейсер B4-B6
error-unknown-ship = корабля «{ $given }» нет; в этих правилах есть { $known }
error-not-a-shape = эти клетки — не корабль; укажите каждую один раз, в квадрате { $side } на { $side }
error-not-an-aim = { $weapon } наводится на одну клетку, например { $weapon } B4
error-not-a-torpedo-run = { $weapon } идёт от края: укажите клетку и курс, например { $weapon } { $at } вправо
error-not-totals = «{ $text }» — не залп с итогом; пишите B4 C7: мимо или B4 C7: Крейсер 1, Эсминец 1; убил Эсминец
error-not-a-place = «{ $text }» — не место для корабля; укажите концы, как B4-B6, или начало и направление, как B4 вниз
error-ship-runs-off =
    корабль длиной { $length } от { $start } { $direction ->
        [left] влево
        [up] вверх
        [down] вниз
       *[right] вправо
    } выходит за поле
error-not-a-shaped-place = «{ $text }» — не место для фигурного корабля; укажите все его клетки, например B4+B5+C4
error-too-many-ships = во флоте нет столько кораблей
error-blank-name = в имени нужен хотя бы один видимый символ
error-line-too-long =
    строка слишком длинная; предел — { $limit ->
        [one] { $limit } байт
        [few] { $limit } байта
       *[many] { $limit } байт
    }
error-line-not-text = эта строка — не текст в UTF-8
error-off-the-board = { $at } вне поля: клетки от A1 до { $last }
error-already-fired-at = в { $at } уже стреляли
error-wrong-number-of-shots =
    в этом ходу { $allowed ->
        [one] { $allowed } выстрел
        [few] { $allowed } выстрела
       *[many] { $allowed } выстрелов
    }, а не { $given }
error-game-over = партия окончена
error-impossible-result = «{ $result }» невозможно: { $reason }
error-land = { $at } — суша
error-weapon-spent = { $weapon }: зарядов больше нет
error-weapon-lost = { $ship } на дне, и { $weapon } тоже
error-nothing-in-reach = там { $weapon } не заденет ни одной новой клетки
error-results-for-other-cells = ответы даны не для тех клеток, в которые стреляли
error-no-odds-in-a-hunt = на охоте шансы не показываются
error-no-odds-when-rated = в рейтинговых партиях шансы отключены
error-no-odds-by-host = хозяин игры не разрешил смотреть шансы
error-no-post-with-shots-by-ships = по переписке так играть нельзя, ведь ваши ходы зависят от ходов соперника: выстрелов столько, сколько кораблей на плаву
error-no-post-with-tied-weapon = по переписке так играть нельзя, ведь ваши ходы зависят от ходов соперника: оружие привязано к кораблю
error-result-too-few-cells = кораблям на плаву не хватит клеток
error-result-cell-found-clear = сонар показал, что там пусто
error-result-touches-a-wreck = клетка касается потопленного корабля
error-result-any-ship-would-sink = любой из оставшихся кораблей затонул бы
error-result-cells-unaccounted-for = часть клеток останется без корабля
error-result-sinking-told-as-hit = по этим правилам вместо «убил» говорят «ранил»
error-result-no-sinking-told = по этим правилам о потоплении не сообщают
error-result-only-totals-told = по этим правилам сообщают только итог залпа
error-result-each-shot-told = по этим правилам отвечают на каждый выстрел
error-result-ship-not-named = по этим правилам корабль не называют
error-result-more-hits-than-shots = попаданий больше, чем выстрелов
error-result-sunk-without-a-hit = корабль затонул без попадания
error-result-no-such-ship-afloat = такого корабля на плаву нет
error-result-more-hits-than-cells = попаданий больше, чем клеток у корабля
error-result-ship-would-sink = этот корабль затонул бы
error-result-too-few-hits-to-sink = попаданий мало, чтобы этот корабль затонул
error-result-needs-outline = по этим правилам потопленный корабль показывают; добавьте его клетки, например B4-B6
error-result-hits-are-not-that-ship = эти попадания не складываются в такой корабль
error-result-needs-name = по этим правилам корабль называют, например B4 ранил Крейсер
error-result-differs-from-fleet = по расстановке ответ другой
error-diagonal = от { $from } до { $to } — диагональ; корабль стоит в одном ряду или столбце
error-too-short =
    слишком коротко: { $ship } занимает { $length ->
        [one] { $length } клетку
        [few] { $length } клетки
       *[many] { $length } клеток
    }, а не { $given }
error-too-long =
    слишком длинно: { $ship } занимает { $length ->
        [one] { $length } клетку
        [few] { $length } клетки
       *[many] { $length } клеток
    }, а не { $given }
error-overlap = на { $at } уже стоит { $ship }
error-touching = рядом стоит { $ship }, а касаться по этим правилам нельзя
error-no-such-ship = во флоте нет корабля номер { $number }
error-under-fire = после начала стрельбы корабли не двигают
error-wrong-shape = { $ship } имеет другую форму, например { $example }
error-misplaced = { $ship } стоит неверно: { $why }
error-wrong-number-of-ships =
    в правилах { $expected ->
        [one] { $expected } корабль
        [few] { $expected } корабля
       *[many] { $expected } кораблей
    }, а не { $given }
