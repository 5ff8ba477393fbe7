post-leave-by-post = Такую партию больше никто не ищет. Можно расставить флот и сыграть по переписке с тем, кто придёт следующим. Игра на рейтинг.
post-row-your-turn = ваш ход, переписка
post-row-offered-to-you = зовёт по переписке
post-row-not-answered = нет ответа
post-row-their-turn = ход соперника
post-row-to-place = нужен флот
post-row-not-come-yet = пока нет
post-timing =
    Каждый играет, когда удобно, в течение { $days ->
        [one] { $days } дня
        [few] { $days } дней
       *[many] { $days } дней
    }.
post-your-turn =
    Ваш ход по переписке, соперник — { $name }. У вас { $unit ->
        [minute]
            { $count ->
                [one] { $count } минута
                [few] { $count } минуты
               *[many] { $count } минут
            }
        [hour]
            { $count ->
                [one] { $count } час
                [few] { $count } часа
               *[many] { $count } часов
            }
       *[day]
            { $count ->
                [one] { $count } день
                [few] { $count } дня
               *[many] { $count } дней
            }
    }.
post-offered-to-you =
    { $name } предлагает { $rated ->
        [yes] рейтинговую партию
       *[no] партию
    } по переписке: { $rules }.
post-offered-to-them =
    Ваше предложение ждёт игрока { $name } ещё { $unit ->
        [minute]
            { $count ->
                [one] { $count } минуту
                [few] { $count } минуты
               *[many] { $count } минут
            }
        [hour]
            { $count ->
                [one] { $count } час
                [few] { $count } часа
               *[many] { $count } часов
            }
       *[day]
            { $count ->
                [one] { $count } день
                [few] { $count } дня
               *[many] { $count } дней
            }
    }.
post-their-turn =
    По переписке ходит { $name }, на ход ещё { $unit ->
        [minute]
            { $count ->
                [one] { $count } минута
                [few] { $count } минуты
               *[many] { $count } минут
            }
        [hour]
            { $count ->
                [one] { $count } час
                [few] { $count } часа
               *[many] { $count } часов
            }
       *[day]
            { $count ->
                [one] { $count } день
                [few] { $count } дня
               *[many] { $count } дней
            }
    }.
post-to-place-for-anyone = Расставьте флот, чтобы оставить партию ({ $rules }) следующему игроку.
post-offered-to-anyone =
    Ваша партия ({ $rules }) ждёт следующего игрока ещё { $unit ->
        [minute]
            { $count ->
                [one] { $count } минуту
                [few] { $count } минуты
               *[many] { $count } минут
            }
        [hour]
            { $count ->
                [one] { $count } час
                [few] { $count } часа
               *[many] { $count } часов
            }
       *[day]
            { $count ->
                [one] { $count } день
                [few] { $count } дня
               *[many] { $count } дней
            }
    }.
post-open-offer = { $name } ждёт соперника в рейтинговой партии ({ $rules }). Можно расставить флот и начать охоту сейчас, по переписке.
post-waits-for-anyone =
    Можно уходить. Партия будет ждать следующего игрока { $unit ->
        [minute]
            { $count ->
                [one] { $count } минуту
                [few] { $count } минуты
               *[many] { $count } минут
            }
        [hour]
            { $count ->
                [one] { $count } час
                [few] { $count } часа
               *[many] { $count } часов
            }
       *[day]
            { $count ->
                [one] { $count } день
                [few] { $count } дня
               *[many] { $count } дней
            }
    }.
post-part-done =
    Вы своё сыграли, пока можно уйти. У игрока { $name } есть { $unit ->
        [minute]
            { $count ->
                [one] { $count } минута
                [few] { $count } минуты
               *[many] { $count } минут
            }
        [hour]
            { $count ->
                [one] { $count } час
                [few] { $count } часа
               *[many] { $count } часов
            }
       *[day]
            { $count ->
                [one] { $count } день
                [few] { $count } дня
               *[many] { $count } дней
            }
    }.
post-sink-the-fleet = Потопите весь флот. Потом { $name } поохотится на ваш; кто быстрее, тот и победил.
