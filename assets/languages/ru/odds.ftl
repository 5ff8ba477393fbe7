odds-all-sunk = Весь флот потоплен.
odds-percent = { $figure }%
odds-chance-of-cell = { $at } ({ $percent })
odds-map-key = Шансы в процентах, по возрастанию: . : + #.
odds-map-key-with-best = Шансы в процентах, по возрастанию: . : + # и лучший выстрел, *.
odds-sampled = по выборке: расстановок не сосчитать
odds-rough = грубо: поле слишком тесное для подсчёта и выборки
odds-layouts =
    { $figure } { $count ->
        [one] расстановка
        [few] расстановки
       *[many] расстановок
    }
odds-thousands-separator = { " " }
odds-very-many-layouts = { $figure } расстановок
