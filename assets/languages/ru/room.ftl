room-send-link = Отправьте другу эту ссылку:
room-link-is-local = Она работает только на самом сервере, пока его не запустят с --lan или --public-url.
room-invitation-stays = Пока можно уйти. Мы сообщим, когда друг придёт.
room-invitation-cancelled = Ваше приглашение отозвано.
room-no-invitation = Ваше приглашение больше не действует.
room-waiting-for-a-time =
    Ждём соперника в комнате { $room } ещё { $unit ->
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
room-waiting-while-here = Ждём соперника в комнате { $room }, пока вы здесь.
room-game = Условия: { $conditions }.
room-invitation-from = { $name } приглашает вас сыграть: { $conditions }.
room-help = Партия начнётся, когда друг откроет ссылку или наведёт камеру телефона на квадрат. Пока ждёте, можно вернуться и сыграть во что-то ещё.
room-title = Игра с другом
room-button-share = поделиться
room-button-clock = часы
room-button-cancel = отозвать
room-cancel-warning = Ссылка перестанет работать, и открывший её об этом узнает.
room-keep = Оставить
room-confirm-cancel = Отозвать
room-earlier-invitation-cancelled = приглашение может быть одно, поэтому прежнее, в комнату { $room }, отозвано
room-link-has-new-rules = ваша прежняя ссылка теперь ведёт к партии по правилам «{ $rules }»
room-taken-over = { $fate }. Теперь эта комната ваша
