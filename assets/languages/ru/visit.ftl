visit-server-failed = на сервере что-то сломалось; ваши партии сохранены
visit-no-guests = этот сервер не принимает гостей; войдите с ключом SSH или из браузера, который хранит cookie
visit-account-is-a-bots = { $name } — аккаунт бота, он играет только через команду bot
visit-no-unfinished-game = у вас нет неоконченных партий
visit-account-deleted = Ваш аккаунт удалён.
visit-over = сеанс окончен
visit-window-too-large = сервер использует не больше { $width }x{ $height } от окна
visit-games-unread = не удалось прочитать ваши партии: { $cause }
visit-game-gone = этой партии больше нет в вашем журнале
visit-rules-name-taken = у вас уже есть правила «{ $name }»; выберите другое название
visit-too-many-rules =
    сервер хранит для каждого { $count ->
        [one] { $count } набор
        [few] { $count } набора
       *[many] { $count } наборов
    } правил; измените один из своих
visit-mistake-in-settings = ваши настройки: { $cause }
visit-mistake-in-setting = ваша настройка { $key }: { $cause }
