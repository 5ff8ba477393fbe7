door-ask-name = Как вас зовут?
door-ask-members-code = Этот сервер только для своих. Введите код восстановления или код привязки. Его выдаёт игра: Настройки, Аккаунт, Привязать устройство.
door-ask-to-take-over = Вы открыли игру на другой странице или устройстве. Хотите играть здесь?
door-ask-to-replace-code = Нужен новый код восстановления? Прежний перестанет действовать.
door-ask-to-change-account = В этом браузере аккаунт { $old }. Сменить на { $new }?
door-deletes-account = Аккаунт { $name } будет удалён навсегда вместе с настройками и задачами.
door-leaves-tournaments =
    { $name } проводит { $count ->
        [1] турнир
       *[other] турниры
    } { $tournaments }. Организатором станет первый вступивший, а турнир без участников завершится.
door-tournament-separator = { " " }и{ " " }
door-yes = да
door-welcome-back = С возвращением, { $name }.
door-game-goes-on-there = игра продолжается там
door-no-cookies = этот браузер не хранит cookie, поэтому не может хранить аккаунт
door-not-a-members-code = это не код участника
door-name-like-a-code = это похоже на код и не может быть именем. { $reason }
door-name-taken = имя { $name } занято. Если оно ваше, войдите по коду восстановления
door-no-such-page = ссылка никуда не ведёт: такой страницы в игре нет
door-bad-link = ссылка никуда не ведёт ({ $cause })
door-link-would-change-account = по ссылке нельзя выполнить «{ $command }»; это есть в меню игры
door-too-slow = вход занял слишком много времени
door-outdated = игра обновилась; перезагрузите страницу
door-malformed-message = страница прислала неверное сообщение, сеанс окончен; ваши партии сохранены
door-message-too-long =
    страница прислала сообщение длиннее { $count ->
        [one] { $count } байта
        [few] { $count } байт
       *[many] { $count } байт
    }, сеанс окончен; ваши партии сохранены
