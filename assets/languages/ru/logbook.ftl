logbook-help = Все ваши партии. Выберите одну, чтобы пересмотреть или продолжить.
logbook-title = Партии
logbook-empty = Партий пока нет. Здесь хранятся все ваши партии.
logbook-loading = Читаем ваши партии.
logbook-unfinished-game = Партия не окончена
logbook-continue = Продолжить
logbook-replay-so-far = Смотреть повтор
logbook-no-review-yet = партия не окончена, разбора пока нет
logbook-keep = Оставить
logbook-delete = Удалить
logbook-keeps-challenge = это ваша первая попытка в вызове, она остаётся
logbook-keeps-daily-today = это ваша единственная попытка с флотом дня, она останется до конца дня
logbook-keeps-daily-two-days = это ваша единственная попытка с флотом дня, она останется ещё на два дня
logbook-button-leap = листать
logbook-button-open = открыть
logbook-button-replay = повтор
logbook-button-review = разбор
logbook-button-delete = удалить
logbook-result-sunk = Потоплен
logbook-result-given-up = Сдались
logbook-result-won = Победа
logbook-result-lost = Поражение
logbook-result-not-verified = Не проверена
logbook-result-unfinished = Не окончена
logbook-result-abandoned = Прервана
logbook-result-winner = Победа: { $name }
logbook-result-of-practice = { $result }, без зачёта
logbook-result-assisted = { $result }, с помощью
logbook-confirm-delete = { $players }, { $rules }, начата { $ago }. Партия навсегда исчезнет из журнала, статистики и памяти адмирала.
logbook-unreadable-files =
    { $files ->
        [one] { $files } нечитаемый файл не тронут
        [few] { $files } нечитаемых файла не тронуты
       *[many] { $files } нечитаемых файлов не тронуты
    }. { $first }
logbook-heading-begun = Начата
logbook-heading-against = Соперник
logbook-heading-rules = Правила
logbook-heading-shots = Выстр.
logbook-heading-result = Итог
