history-just-now = только что
history-minutes-ago = { $minutes } мин назад
history-hours-ago =
    { $hours ->
        [one] { $hours } час
        [few] { $hours } часа
       *[many] { $hours } часов
    } назад
history-days-ago =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    } назад
history-both-players = { $one } и { $two }
history-daily = День { $date }
history-challenge = Вызов
history-versus = { $one } — { $two }
history-pair-record = { $one } { $wins_of_one }, { $two } { $wins_of_two }
history-shots =
    { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }
history-games =
    { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    }
history-heat-map = { $title }, в процентах партий:
history-wins-and-losses = побед { $wins }, поражений { $losses }
history-winning-streak = побед { $games }, рекорд { $best }
history-losing-streak = поражений { $games }, рекорд { $best }
history-dailies-done = { $done }, в норме { $at_par }
history-daily-streak = { $days }, рекорд { $best }
history-missions-won = побед { $won }, звёзд { $stars }/{ $total }
history-positions-solved = решено { $solved }
history-games-until-rank =
    через { $games ->
        [one] { $games } партию
        [few] { $games } партии
       *[many] { $games } партий
    }
history-label-record = Счёт
history-label-streak = Серия
history-label-beaten = Обыграны
history-no-level-beaten = пока никто
history-every-level-beaten = все уровни
history-label-assisted = С помощью
history-label-abandoned = Прервано
history-label-one-keyboard = Вдвоём
history-label-dailies = Флот дня
history-label-days-in-a-row = Дней подряд
history-label-missions = Миссии
history-label-training = Тренировка
history-label-rank = Звание
history-label-best-win = Рекорд
