server-needs-a-key = для рейтинга нужен аккаунт; войдите с ключом SSH или из браузера, который хранит cookie, либо встретьтесь в комнате
server-no-leaders = В этой таблице пока никого нет.
server-recovery-code-use = Сохраните этот код в надёжном месте. С ним вы войдёте в аккаунт из любого браузера или командой ssh HOST link CODE.
server-deleting-an-account = Ваше имя, ключи, рейтинги, партии и настройки навсегда исчезнут с сервера.
server-no-results = Побед пока не было.
server-label-rated = на рейтинг
server-label-fast-clock = быстрые часы
server-label-slow-clock = долгие часы
server-label-no-clock = без часов
server-label-in-tournament = турнир { $tournament }
server-label-void = снят
server-game-is-rated = Игра на рейтинг.
server-game-is-not-rated = Без рейтинга.
server-own-rules = Эти правила придуманы игроком.
server-clock-is-fast = Часы быстрые: 30 секунд на ход.
server-clock-is-normal = Часы обычные.
server-clock-is-slow = Часы долгие: 5 минут на ход.
server-clock-is-none = Часов нет.
server-clock-fast = Быстрые
server-clock-normal = Обычные
server-clock-slow = Долгие
server-clock-none = Нет
server-waiting-for-anyone = Ждём соперника для рейтинговой партии: { $rules }.
server-waiting-in-tournament = Ждём следующего соперника в турнире «{ $tournament }».
server-waiting-for-person = Ждём, примет ли { $name } вызов: { $conditions }.
server-challenge-from = { $name } вызывает вас: { $conditions }
server-hunter-sank =
    { $name } топит ваш флот ({ $rules }) за { $unit ->
        [turn]
            { $count ->
                [one] { $count } ход
                [few] { $count } хода
               *[many] { $count } ходов
            }
       *[shot]
            { $count ->
                [one] { $count } выстрел
                [few] { $count } выстрела
               *[many] { $count } выстрелов
            }
    }.
server-hunter-sank-with-par =
    { $name } топит ваш флот ({ $rules }) за { $unit ->
        [turn]
            { $count ->
                [one] { $count } ход
                [few] { $count } хода
               *[many] { $count } ходов
            }
       *[shot]
            { $count ->
                [one] { $count } выстрел
                [few] { $count } выстрела
               *[many] { $count } выстрелов
            }
    } (норма { $par }).
server-hunter-gave-up =
    { $name } бросает охоту на ваш флот ({ $rules }) после { $unit ->
        [turn]
            { $count ->
                [one] { $count } хода
                [few] { $count } ходов
               *[many] { $count } ходов
            }
       *[shot]
            { $count ->
                [one] { $count } выстрела
                [few] { $count } выстрелов
               *[many] { $count } выстрелов
            }
    }.
server-hunter-gave-up-with-par =
    { $name } бросает охоту на ваш флот ({ $rules }) после { $unit ->
        [turn]
            { $count ->
                [one] { $count } хода
                [few] { $count } ходов
               *[many] { $count } ходов
            }
       *[shot]
            { $count ->
                [one] { $count } выстрела
                [few] { $count } выстрелов
               *[many] { $count } выстрелов
            }
    } (норма { $par }).
server-state-waiting = ждём
server-state-news = новости
server-state-others-here = здесь { $count }
server-nobody-else-here = Сейчас здесь больше никого нет.
server-here-now = Сейчас здесь: { $names }.
server-here-now-and-more = Сейчас здесь: { $names } и ещё { $count }.
server-activity-wants = ищет: { $rules }
server-activity-bot = бот
server-activity-playing = играет
server-activity-bot-playing = бот, играет
server-versus = { $one } — { $two }
server-rated-pairing =
    Рейтинговая { $by_post ->
        [yes] партия по переписке
       *[no] партия
    }, соперник — { $name } ({ $rating }).
server-rated-pairing-in-tournament =
    Рейтинговая { $by_post ->
        [yes] партия по переписке
       *[no] партия
    } в турнире «{ $tournament }», соперник — { $name } ({ $rating }).
server-unrated-pairing =
    { $by_post ->
        [yes] Партия по переписке
       *[no] Партия
    } без рейтинга, соперник — { $name }.
server-unrated-pairing-in-tournament =
    { $by_post ->
        [yes] Партия по переписке
       *[no] Партия
    } без рейтинга в турнире «{ $tournament }», соперник — { $name }.
server-placing-accepts-own-rules = Правила придуманы игроком; расставив флот, вы их принимаете.
server-pairing-with-anyone = Рейтинговая партия по переписке с тем, кто придёт следующим.
server-pairing-by-your-invitation = Партия без рейтинга по вашему приглашению, соперник — { $name }.
server-pairing-by-their-invitation = Партия без рейтинга, вас приглашает { $name }.
server-new-rating =
    { $you ->
        [yes] вы
       *[no] { $name }
    } { $rating } ({ $change })
server-new-ratings = Рейтинг: { $one }, { $two }.
server-time-left =
    { $you ->
        [yes] Ваше время { $time }
       *[no] { $name }: { $time }
    }
server-time-left-short =
    { $you ->
        [yes] Вы { $time }
       *[no] Враг { $time }
    }
server-todays-fleet = Флот дня
server-fleet-of-date =
    Флот дня: { $weekday ->
        [1] пн
        [2] вт
        [3] ср
        [4] чт
        [5] пт
        [6] сб
       *[7] вс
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
    } { $year }
server-games-played =
    { $count ->
        [one] { $count } игра
        [few] { $count } игры
       *[many] { $count } игр
    }
server-daily-score = { $count } выстр., норма { $par }
server-provisional-note = Рейтинг со знаком ? ещё неточен: партий мало или они давние.
server-recovery-code-is = Ваш код восстановления:
server-way-back = Если связь оборвётся, вас вернёт команда resume { $code }
server-former-player = Бывший игрок
server-next-player = Любой игрок
server-challenged-is-unknown = вызов ждёт: игрока { $name } на этом сервере ещё не было; проверьте написание
server-challenged-is-away = вызов ждёт: { $name } пока не в сети
server-challenged-is-playing = вызов ждёт: { $name } сейчас играет
server-offer-left-already = вы уже оставили партию по этим правилам
