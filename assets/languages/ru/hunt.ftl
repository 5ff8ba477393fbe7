hunt-send-back = Отправьте результат в ответ и спрячьте свой флот.
hunt-calendar-key = * в норме, x сдались
hunt-send-link = Отправьте ссылку другу. Результат появится в разделе «Игра онлайн».
hunt-send-line = Отправьте другу строку: её можно запустить или вставить в меню:
hunt-gave-up =
    Вы сдались после { $shots ->
        [one] { $shots } выстрела
        [few] { $shots } выстрелов
       *[many] { $shots } выстрелов
    }.
hunt-sank =
    Флот потоплен за { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }.
hunt-sank-in-turns =
    Флот потоплен за { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    } и { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
       *[many] { $turns } ходов
    }.
hunt-shots =
    { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }
hunt-turns =
    { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
       *[many] { $turns } ходов
    }
hunt-score-with-par = { $score } (норма { $par })
hunt-beat-par = Лучше нормы на { $gap }!
hunt-matched-par = Точно по норме!
hunt-over-par = Хуже нормы на { $gap }.
hunt-next-fleet-in-minutes = Новый флот через { $minutes } мин.
hunt-next-fleet-in-hours = Новый флот через { $hours } ч { $minutes } мин.
hunt-streak =
    Серия: { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }, рекорд { $best }.
hunt-today-new = новый
hunt-today-begun = начат
hunt-today-given-up = вы сдались
hunt-today-done = итог: { $shots }
hunt-weekday =
    { $weekday ->
        [1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
       *[7] Вс
    }
hunt-week =
    { $day } { $month ->
        [1] янв
        [2] фев
        [3] мар
        [4] апр
        [5] мая
        [6] июн
        [7] июл
        [8] авг
        [9] сен
        [10] окт
        [11] ноя
       *[12] дек
    }
hunt-date =
    { $weekday ->
        [1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
       *[7] Вс
    }, { $day } { $month ->
        [1] янв
        [2] фев
        [3] мар
        [4] апр
        [5] мая
        [6] июн
        [7] июл
        [8] авг
        [9] сен
        [10] окт
        [11] ноя
       *[12] дек
    }
hunt-play-today = { $date }: сегодняшний флот
hunt-play-earlier-day = { $date }: игра без зачёта
hunt-calendar-key-in-words = Выстрелы по дням; * в норме, x сдались.
