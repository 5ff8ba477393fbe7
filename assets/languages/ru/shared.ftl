shared-heading = { $title } ({ $rules })
shared-heading-of-practice = { $title } ({ $rules }, без зачёта)
shared-gave-up-after-shots =
    Сдаюсь после { $shots ->
        [one] { $shots } выстрела
        [few] { $shots } выстрелов
       *[many] { $shots } выстрелов
    }
shared-gave-up-after-turns =
    Сдаюсь после { $turns ->
        [one] { $turns } хода
        [few] { $turns } ходов
       *[many] { $turns } ходов
    }
shared-streak =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    } подряд
