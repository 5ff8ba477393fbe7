screen-more-ships = и ещё { $count }
screen-chart-last-and-most = { $title }: посл. { $last }, макс. { $most }
screen-star-earned = получена
screen-star-not-earned = не получена
screen-day-not-played = не сыграно
screen-day-unfinished = не окончено
screen-day-given-up = вы сдались
screen-day-made-par = в норме
screen-day-sunk = потоплен
screen-day-and-outcome =
    { $weekday ->
        [1] Понедельник
        [2] Вторник
        [3] Среда
        [4] Четверг
        [5] Пятница
        [6] Суббота
       *[7] Воскресенье
    }, { $day } { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    }, { $outcome }
screen-calendar-key = Выберите день. Звезда — за норму.
screen-calendar-title = Последние недели
screen-moves-title = Ходы
screen-move-by = стрелок: { $name }
screen-ships-title = Корабли
screen-board-title = Поле
screen-cell-filled = закрашена
screen-cell-empty = пустая
screen-cell-aim = прицел
screen-heat-up-to = до { $percent }
screen-ships-to-find = Найти корабли
screen-puzzle-title = Задача
screen-key-for-total =
    для числа { $axis ->
        [row] ряда
       *[column] столбца
    } { $label }
screen-key-for-cell = для клетки
screen-keypad-title = Клавиши
screen-cell-not-marked = без метки
screen-cell-given = дано
screen-cell-a-guess = проба
screen-cell-lit = подсвечена
screen-cell-will-be-ship = будет корабль
screen-cell-will-be-water = будет вода
screen-cell-in-the-place-that-is-shown = в показанном месте
screen-cell-against-the-rules = против правил
screen-total =
    { $axis ->
        [row] Ряд
       *[column] Столбец
    } { $label }: число { $total }, отмечено { $marked }{ $is_wrong ->
        [yes] , так быть не может
       *[no] { "" }
    }
screen-ship-sunk = на дне
screen-ship-afloat = на плаву
screen-ship-hits =
    { $hits ->
        [one] { $hits } попадание
        [few] { $hits } попадания
       *[many] { $hits } попаданий
    }
screen-ship-not-placed = не на поле
screen-ship-not-found = ещё ищем
screen-ship-found = уже на поле
screen-ship-hit-by = залпы { $salvos }
screen-dock-title = Док
screen-fleet-title = Флот
screen-window-too-small = Игре нужно окно { $narrow } или { $low }, а сейчас { $size }. Увеличьте его или нажмите Ctrl-C.
screen-ships-afloat = На плаву: { $count }
screen-ships-afloat-short = { $count } на плаву
screen-weapon-used = 0
screen-weapon-lost = нет
screen-ship-at = на { $cell }
screen-ship-in-hand = ставим
screen-shots-to-par = в запасе { $shots }
screen-shots-over-par = лишних { $shots }
screen-press-key = Нажмите клавишу: { $meaning }
screen-log-is-empty = Пока ничего не произошло.
screen-large-solved = решено
screen-cell-ship-nearly-sunk = { $ship }, почти на дне
screen-cell-ship-in-hand = { $ship }, ставим
screen-cell-ship-refused = { $ship }, сюда нельзя ставить
screen-cell-labelled = подпись { $label }
screen-cell-latest-shot = последний выстрел
screen-cell-best-shot = лучший выстрел
screen-cell-marked = отмечена
screen-cell-in-weapons-reach = в зоне оружия
screen-cell-sonar-contact = контакт сонара
screen-cell-noted-as-a-ship = пометка «корабль»
screen-cell-noted-as-water = пометка «вода»
screen-sample-title = Образец
screen-chart-last = { $title }: посл. { $last }
screen-move-miss = мимо
screen-move-clear = пусто
screen-move-echo = эхо
screen-move-sunk = убил
screen-move-none = мимо
screen-move-hits = ранил
screen-move-hit = ранил
