review-best-aim = { $aim } — лучший выбор.
review-better-aim = { $aim } — выбор лучше, чем { $at }.
review-best-shot = Шанс был { $chance }: лучший выстрел.
review-as-good-as-the-best = Шанс был { $chance }: не хуже лучшего.
review-worse-than-the-best = Шанс был { $chance }; лучший выстрел — { $best }, { $best_chance }.
review-fault-no-room = ни один из оставшихся кораблей не помещается на { $at }
review-fault-left-unfinished = { $at } не рядом с попаданием { $hit }, и корабль не добит
review-fault-off-the-line = попадания { $behind } и { $hit } на одной линии, а { $at } в стороне
review-fault-wrong-direction = после попадания в { $hit } клетка { $best } вероятнее, чем { $at }
review-fault-less-room = на { $best } кораблю просторнее, чем на { $at }
review-lucky-mistake = Повезло: { $fault }.
review-big-mistake = Грубая ошибка: { $fault }.
review-mistake = Ошибка: { $fault }.
review-plan-hunt = { $likelier } вероятнее, но { $best } помогает найти и самый малый корабль.
review-plan-ending = { $likelier } вероятнее, но { $best } скорее ведёт к победе.
review-plan-salvo = { $likelier } вероятнее, но с { $best } залп ложится шире.
review-plan-totals = { $likelier } вероятнее, но { $best } даёт больше сведений.
review-shot-choice = выбор цели { $score } из 100 ({ $verdict })
review-verdict-excellent = отлично
review-verdict-good = хорошо
review-verdict-fair = средне
review-verdict-weak = слабо
review-verdict-wild = наугад
review-lucky-hit = Повезло.
review-good-luck =
    удача сберегла около { $shots ->
        [one] { $shots } выстрела
        [few] { $shots } выстрелов
       *[many] { $shots } выстрелов
    }
review-bad-luck =
    невезение стоило около { $shots ->
        [one] { $shots } выстрела
        [few] { $shots } выстрелов
       *[many] { $shots } выстрелов
    }
review-no-luck = везение обычное
review-no-mistakes = без ошибок
review-small-mistakes =
    { $mistakes ->
        [one] { $mistakes } мелкая ошибка
        [few] { $mistakes } мелкие ошибки
       *[many] { $mistakes } мелких ошибок
    }
review-big-mistakes =
    { $mistakes ->
        [one] { $mistakes } грубая ошибка
        [few] { $mistakes } грубые ошибки
       *[many] { $mistakes } грубых ошибок
    }
review-mixed-mistakes =
    { $mistakes ->
        [one] { $mistakes } ошибка
        [few] { $mistakes } ошибки
       *[many] { $mistakes } ошибок
    }, из них грубых: { $big_ones }
review-lead-changed = Лидер окончательно сменился на { $turn }-м ходу. { $shot }
review-game-swung = Перелом — на { $turn }-м ходу. { $shot }
review-close-game =
    Партия равная, решающего выстрела не было: { $you ->
        [yes] вы ведёте
       *[no] { $name } ведёт
    } с { $turn }-го хода.
review-led-from-the-start =
    Игра в одни ворота: { $you ->
        [yes] вы ведёте
       *[no] { $name } ведёт
    } с самого начала.
review-led-from-a-turn =
    Игра в одни ворота: { $you ->
        [yes] вы ведёте
       *[no] { $name } ведёт
    } с { $turn }-го хода.
review-deciding-useful-miss =
    По промаху в { $at } { $you ->
        [yes] вы понимаете
       *[no] { $name } понимает
    }, где стоят корабли.
review-deciding-miss =
    { $you ->
        [yes] Вы бьёте
       *[no] { $name } бьёт
    } в { $at }: мимо.
review-deciding-sonar =
    { $you ->
        [yes] Вы включаете
       *[no] { $name } включает
    } сонар на { $at }.
review-deciding-sinking =
    { $you ->
        [yes] Вы топите
       *[no] { $name } топит
    } корабль на { $at }.
review-deciding-shot =
    { $you ->
        [yes] Вы бьёте
       *[no] { $name } бьёт
    } в { $at }.
review-deciding-hit =
    { $you ->
        [yes] Вы попадаете
       *[no] { $name } попадает
    } в { $at }.
review-swing =
    { $you ->
        [yes] Ваш шанс на победу
       *[no] Шанс игрока { $name } на победу
    }: был { $before }, стал { $after }.
review-help = Листайте партию по ходам. Знак ? — ошибка, ?? — грубая. Число на воде — шанс из 100, что там был корабль. Выбор цели — оценка ваших выстрелов, попали они или нет: 100 — идеал.
review-turn-of = Ход { $turn } из { $last }
review-shots-and-hits =
    { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }, { $hits } в цель
review-win-chance-title =
    { $you ->
        [yes] Ваш шанс на победу
       *[no] { $name }: шанс на победу
    }
review-win-chance =
    { $you ->
        [yes] Ваш шанс на победу: { $chance }
       *[no] { $name }, шанс на победу: { $chance }
    }
review-win-chance-short = Шанс: { $chance }
review-progress = Разбор: готово { $percent }%.
review-fired-here =
    Здесь { $you ->
        [yes] вы бьёте
       *[no] { $name } бьёт
    } в { $at }.
review-cell-and-grade = { $at }: { $grade }
review-give-a-turn = укажите номер хода от 0 до { $last }
review-replay-title = Повтор
review-title = Разбор
review-too-large = Партия слишком велика для разбора на сервере.
review-fleets-in-place = Флоты расставлены.
review-find-a-better-shot = Был выстрел получше. Найдёте?
review-ships-stay-hidden = Партия не окончена, корабли остаются скрытыми.
review-button-worst-mistake = худший ход
review-button-moves = ходы
review-button-step = шаг
review-button-summary = итоги
review-button-try-it = найти
review-button-tell-me = ответ
review-button-next-mistake = ещё ошибка
review-button-try-again = заново
review-button-mistake = ошибка
review-button-odds = шансы
review-button-pause = пауза
review-button-play = пуск
review-button-jump = к ходу
review-no-real-mistake = разбор не нашёл серьёзных ошибок
