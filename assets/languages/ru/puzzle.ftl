puzzle-printed-title = Задачи «Морской бой»
puzzle-printed-answers = Ответы
puzzle-step-taken = Вот и весь приём. Теперь решите до конца.
puzzle-rules = Найдите спрятанный флот. Число показывает, сколько клеток в ряду или столбце занято кораблями. Корабли прямые и не касаются даже углами.
puzzle-kind =
    { $width }x{ $height } { $grade ->
        [easy] легко
        [medium] средне
        [hard] трудно
       *[expert] эксперт
    }
puzzle-grade-easy = легко
puzzle-grade-medium = средне
puzzle-grade-hard = трудно
puzzle-grade-expert = эксперт
puzzle-grade-easy-explained = Хватит чисел и открытых клеток.
puzzle-grade-medium-explained = Надо ещё учитывать, какие корабли остались.
puzzle-grade-hard-explained = Надо сравнивать места, где может стоять корабль.
puzzle-grade-expert-explained = Надо сделать пробу и найти противоречие.
puzzle-score =
    { $time }, { $hints ->
        [0] без подсказок
        [one] { $hints } подсказка
        [few] { $hints } подсказки
       *[many] { $hints } подсказок
    }
puzzle-your-time = Ваше время: { $score }.
puzzle-your-best = Ваш рекорд ({ $kind }): { $score }.
puzzle-new-best = Это ваш рекорд ({ $kind })!
puzzle-streak =
    Серия: { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }.
puzzle-day-solved = решена
puzzle-day-begun = начата
puzzle-day-new = новая
puzzle-of-the-day = Логика без везения. Сегодня: { $kind }.
puzzle-no-ship-left = Все корабли найдены.
puzzle-ships-left = Ещё: { $lengths }
puzzle-shared = Морской бой, задача ({ $kind }): { $score }
puzzle-shared-daily = Морской бой, задача №{ $number } ({ $kind }): { $score }
puzzle-shared-streak =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    } подряд
puzzle-help = Найдите спрятанный флот. Число показывает, сколько клеток в ряду или столбце занято кораблями. Корабли прямые и не касаются даже углами. Круг — однопалубный корабль, квадрат — середина, скруглённая часть — конец, ромб — любая часть. Один щелчок — вода, второй — корабль. Проведите мышью, чтобы отметить линию. Выберите число, чтобы залить остаток линии водой.
puzzle-help-for-touch = Найдите спрятанный флот. Число показывает, сколько клеток в ряду или столбце занято кораблями. Корабли прямые и не касаются даже углами. Круг — однопалубный корабль, квадрат — середина, скруглённая часть — конец, ромб — любая часть. Одно касание — вода, второе — корабль. Ведите пальцем, чтобы отметить линию. Коснитесь числа, чтобы залить остаток линии водой. Два пальца двигают и увеличивают поле.
puzzle-title = Задача
puzzle-title-of-technique = Приём
puzzle-lesson = Урок
puzzle-title-of-daily = Задача дня
puzzle-getting-ready = Готовим задачу.
puzzle-looking-for-hint = Ищем подсказку.
puzzle-solved = Решено!
puzzle-lesson-wrong-mark = Метка неверная. Отмените или сотрите её.
puzzle-lesson-tap-total = Коснитесь числа, чтобы заполнить.
puzzle-lesson-choose-total = Выберите число, чтобы заполнить.
puzzle-lesson-tap-cells = Отметьте яркие клетки. Касание — вода, два — корабль.
puzzle-lesson-click-cells = Отметьте яркие клетки. Щелчок — вода, два — корабль.
puzzle-lesson-offer = Ваша первая задача
puzzle-lesson-accept = Покажите
puzzle-lesson-decline = Я умею
puzzle-nothing-to-undo = отменять нечего
puzzle-nothing-to-redo = возвращать нечего
puzzle-guess-dropped = вы вернулись к началу пробы
puzzle-marks-cleared = метки стёрты; «отмена» вернёт их
puzzle-guess-kept = проба принята
puzzle-guess-begun = пробуйте; сюда можно будет вернуться
puzzle-grid-cleared = поле очищено; «отмена» на поле вернёт всё
puzzle-no-such-key = часть — один из знаков ~ o = < > ^ v #, а число — цифры
puzzle-piece-needs-a-cell = чтобы поставить часть, перейдите на клетку
puzzle-total-needs-an-edge = числа стоят справа от поля и под ним
puzzle-button-done = готово
puzzle-button-copy-result = копировать
puzzle-button-next = следующая
puzzle-button-ship = корабль
puzzle-button-water = вода
puzzle-button-fill = залить водой
puzzle-button-hint = совет
puzzle-button-undo = отмена
puzzle-button-redo = вернуть
puzzle-button-guess = проба
puzzle-button-keep-guess = оставить
puzzle-button-drop-guess = снять пробу
puzzle-button-clear = сброс
puzzle-button-send = другу
puzzle-button-fill-in = заполнить
puzzle-button-go-on = дальше
puzzle-button-learn = приём
puzzle-button-skip = к концу
puzzle-button-play = решать
puzzle-button-type = ввод
puzzle-button-open-page = открыть
puzzle-menu-title = Задачи
puzzle-continue = Продолжить
puzzle-continue-explained = Ваши метки на месте.
puzzle-new = Новая задача
puzzle-new-explained = Решение одно, и гадать не придётся.
puzzle-enter = Ввести задачу
puzzle-enter-explained = Из газеты или от друга.
puzzle-lesson-explained = Маленькая задача с разбором шагов.
puzzle-techniques = Приёмы
puzzle-techniques-explained = Для каждого — своё учебное поле.
puzzle-print = Печать задач
puzzle-print-explained = Новые задачи на листах, с ответами.
puzzle-size = Размер
puzzle-size-explained = Больше поле — больше кораблей.
puzzle-grade = Уровень
puzzle-setup-size-explained = Сколько столбцов; рядов столько же.
puzzle-setup-rows = Ряды
puzzle-setup-rows-explained = Измените, если поле не квадратное.
puzzle-setup-fleet = Флот
puzzle-setup-fleet-explained = Обычный флот определяется по числам.
puzzle-setup-fleet-value =
    { $ships ->
        [one] { $ships } корабль
        [few] { $ships } корабля
       *[many] { $ships } кораблей
    }, { $cells } кл.
puzzle-setup-grid = Заполнить поле
puzzle-setup-grid-explained = Введите числа и поставьте части.
puzzle-setup-paste = Вставить
puzzle-setup-paste-explained = ID, адрес puzz.link или поле текстом.
puzzle-setup-clear = Начать заново
puzzle-setup-clear-explained = Стирает числа, части и флот.
