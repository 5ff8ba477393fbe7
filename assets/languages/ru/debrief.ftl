debrief-score-against-par = { $score }. { $verdict }
debrief-won-in-turns =
    { $you ->
        [yes] Вы победили
       *[no] { $name } побеждает
    } за { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
       *[many] { $turns } ходов
    }.
debrief-tip-check-the-fit = Совет: перед выстрелом проверьте, поместится ли там корабль.
debrief-tip-finish-ships = Совет: ранили корабль — потопите его, а потом ищите другой.
debrief-tip-follow-hits = Совет: после попадания бейте туда, где кораблю просторнее.
debrief-tip-open-water = Совет: бейте туда, где просторно, подальше от промахов.
debrief-unlucky = Вы хорошо выбирали цели, но вам не везло.
debrief-well-chosen = Вы хорошо выбирали цели. Так держать!
debrief-record-of-pair = Общий счёт: { $record }.
debrief-first-win =
    { $level ->
        [cadet] Ваша первая победа над юнгой!
        [officer] Ваша первая победа над офицером!
        [captain] Ваша первая победа над капитаном!
       *[admiral] Ваша первая победа над адмиралом!
    }
debrief-best-win =
    Ваш рекорд улучшен на { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }!
debrief-games-to-a-rank =
    До звания ещё { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    }.
debrief-rank = Ваше звание: { $rank }.
debrief-admiral-knew-nothing = Адмирал знал лишь, где флот прячут чаще.
debrief-admiral-found-no-habit = Адмирал изучил ваши партии и не нашёл привычек.
debrief-admiral-noticed = Адмирал заметил: { $habits }.
debrief-last-fleet-tried-first = Так флот стоял в прошлой партии, и адмирал начал оттуда.
debrief-last-fleet-remembered = Так флот стоял в прошлой партии, и адмирал это вспомнил.
debrief-old-fleet-tried-first = Так флот уже стоял, и адмирал начал оттуда.
debrief-old-fleet-remembered = Так флот уже стоял, и адмирал это вспомнил.
