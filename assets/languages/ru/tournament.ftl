tournament-tournaments-need-an-account = для турнира нужен аккаунт; войдите с ключом SSH или из браузера, который хранит cookie
tournament-tie-breaks = Победа — 2 очка. При равенстве выше тот, у кого больше побед в личных встречах, затем тот, у кого меньше поражений. Не игравшие идут последними.
tournament-waiting-for-the-start = Вы в турнире. Первая партия будет, когда организатор даст старт.
tournament-no-entrants = Участников пока нет.
tournament-format-rolling = Арена
tournament-format-league = Лига
tournament-about-rolling = Пары подбираются по очкам. Можно вступить позже.
tournament-about-league = Каждый с каждым по разу, вживую или по переписке, в любом порядке.
tournament-phase-gathering = идёт набор
tournament-phase-running = идёт
tournament-phase-finishing = доигрывание
tournament-phase-over = конец
tournament-listing =
    { $format ->
        [league] лига
       *[rolling] арена
    }, { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[many] { $count } игроков
    }, { $phase }
tournament-size =
    { $format ->
        [league] В лиге
       *[rolling] В турнире
    } { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[many] { $count } игроков
    }.
tournament-join-or-watch = Вступайте или смотрите.
tournament-see-standings = Смотрите таблицу.
tournament-clock-not-started = Не начат
tournament-clock-gathering = Не начат, игроков: { $count }
tournament-clock-time-left =
    Ещё { $unit ->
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
    }
tournament-clock-last-games = Доигрывание
tournament-clock-over = Конец
tournament-terms =
    { $conditions }, на { $unit ->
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
tournament-bots-may-join = Ботам можно.
tournament-winner = { $name } выигрывает турнир «{ $tournament }».
tournament-winners = Первое место делят { $names }.
tournament-played-out = Все сыграли со всеми. Турнир открыт, пока не выйдет время или { $organiser } его не завершит.
tournament-join-at = Вступить: { $address }
tournament-bot-entrant = { $name } (бот)
tournament-player-ready = ждёт
tournament-player-playing = играет
tournament-player-left = вне игры
tournament-yet-to-play = { $name }, осталось сыграть: { $opponents }.
tournament-yet-to-play-and-more = { $name }, осталось сыграть: { $opponents } и ещё { $count }.
tournament-headline-not-started = { $tournament }: до старта.
tournament-headline-time-left =
    { $tournament }: ещё { $unit ->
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
tournament-headline-last-games = { $tournament }: доигрывание.
tournament-headline-over = { $tournament }: конец.
tournament-organiser = Организатор — { $name }.
tournament-heading-place = Место
tournament-heading-name = Имя
tournament-heading-points = Очки
tournament-heading-wins = Поб.
tournament-heading-losses = Пор.
tournament-help = Вступите и выбирайте «играть», когда готовы к партии. Победа — 2 очка. При равенстве выше тот, у кого больше побед в личных встречах, затем тот, у кого меньше поражений. Выберите игрока, чтобы смотреть партию или, в лиге, сыграть по переписке.
tournament-standings = Таблица
tournament-place = место { $place }
tournament-won-and-lost = побед { $wins }, поражений { $losses }
tournament-points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
tournament-button-join = вступить
tournament-button-play = играть
tournament-button-play-part = сделать ход
tournament-button-choices = действия
tournament-button-results = результаты
tournament-watch-player = Смотреть: { $name }
tournament-play-player-by-post = По переписке: { $name }
tournament-remove-player = Исключить: { $name }
tournament-confirm-remove = Исключить
tournament-remove-warning = Игрок навсегда покинет таблицу, но доиграет начатую партию.
tournament-start = Начать турнир
tournament-join = Вступить
tournament-play-now = Сыграть сейчас
tournament-play-part = Сделать ход по переписке
tournament-play-by-post = Сыграть по переписке
tournament-watch-top-game = Смотреть лидеров
tournament-see-results = Результаты
tournament-share-link = Послать ссылку
tournament-take-a-break = Передохнуть
tournament-leave = Покинуть турнир
tournament-confirm-leave = Покинуть
tournament-leave-warning = Новых партий у вас не будет. Очки останутся, и можно вступить снова.
tournament-end = Завершить
tournament-confirm-end = Завершить
tournament-end-warning = Новых партий не будет. Начатые пойдут в зачёт, и таблица станет итоговой.
tournament-plan-help = Настройте турнир и выберите «Создать». Вы получите ссылку для участников. Как организатор вы даёте старт, можете исключить игрока или снять результат.
tournament-plan-title = Новый турнир
tournament-plan-name = Имя
tournament-plan-format = Формат
tournament-plan-length = Срок
tournament-plan-rules = Правила
tournament-plan-clock = Часы
tournament-plan-rated = Рейтинг
tournament-plan-bots = Пускать ботов
tournament-plan-create = Создать
tournament-plan-yes = Да
tournament-plan-no = Нет
tournament-plan-about-name = Оно будет в ссылке для участников.
tournament-plan-about-length = Время идёт с момента старта.
tournament-plan-about-rated = Меняют ли партии рейтинг игроков.
tournament-plan-about-bots = Бот — это программа, которая играет.
tournament-plan-about-create = Игроки смогут вступать, а вы дадите старт, когда все готовы.
tournament-made = Турнир «{ $tournament }» создан. Начните его, когда соберутся игроки.
tournament-joined = Вы в турнире «{ $tournament }».
tournament-left = Вы покинули турнир «{ $tournament }». Очки останутся, и можно вступить снова.
tournament-left-and-resigned = Вы покинули турнир «{ $tournament }» и сдали начатые партии. Результаты останутся.
tournament-started = Турнир «{ $tournament }» начался.
tournament-ended = В турнире «{ $tournament }» новых партий не будет. Начатые пойдут в зачёт.
tournament-entrant-removed = Вы исключили игрока { $name } из турнира «{ $tournament }». Начатые партии будут доиграны.
tournament-void-set =
    Результат { $number } { $is_void ->
        [yes] снят
       *[no] снова в зачёте
    }.
tournament-heading-won-lost = В-П
