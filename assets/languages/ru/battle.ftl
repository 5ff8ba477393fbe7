battle-help = Стреляйте по очереди. Побеждает тот, кто первым потопит флот врага. Выстрел вне очереди ждёт вашего хода. Партия сохраняется.
battle-help-with-finger = Стреляйте по очереди. Побеждает тот, кто первым потопит флот врага. Выстрел вне очереди ждёт вашего хода. Партия сохраняется. Первое касание — прицел, второе — выстрел.
battle-hunt-help = Потопите флот врага: чем меньше выстрелов, тем лучше. В ответ не стреляют. Норма — счёт сильнейшего компьютера. Можно стрелять, пока снаряд ещё летит.
battle-hunt-help-with-finger = Потопите флот врага: чем меньше выстрелов, тем лучше. В ответ не стреляют. Норма — счёт сильнейшего компьютера. Можно стрелять, пока снаряд ещё летит. Первое касание — прицел, второе — выстрел.
battle-post-help = По переписке один из вас сначала топит весь флот другого. Затем второй ведёт обычный бой против этих выстрелов. Можно уйти в любой момент и вернуться через пункт «Игра онлайн», пока не вышел срок.
battle-turn = Ход { $number }
battle-shot-of =
    { $you ->
        [yes] Ваш ход
       *[no] Ходит { $name }
    }
battle-weapon-of =
    { $you ->
        [yes]
            { $gender ->
                [masculine] Ваш { $weapon }
                [feminine] Ваша { $weapon }
                [neuter] Ваше { $weapon }
               *[other] Вы: { $weapon }
            }
       *[no] { $name }: { $weapon }
    }
battle-salvo-of =
    { $you ->
        [yes] Ваш залп { $marks }/{ $shots }
       *[no] { $name }: залп { $marks }/{ $shots }
    }
battle-salvo-short = Залп { $marks }/{ $shots }
battle-firing-short = Огонь
battle-next-player = Далее: { $name }
battle-turn-over-short = Конец хода
battle-computer-aims = { $name } целится
battle-computer-places = { $name } расставляет флот
battle-waiting-short = Ждём
battle-best-move = Совет: { $best }
battle-weapon-guidance = { $aimed }: { $effect }.
battle-salvo-ready = Залп готов.
battle-mark-more =
    Отметьте ещё { $cells ->
        [one] { $cells } клетку
        [few] { $cells } клетки
       *[many] { $cells } клеток
    }.
battle-time-running-out = Ваше время истекает: { $time }.
battle-lesson-place-by-touch = Перетащите корабль или нажмите клетку и «Ставить».
battle-lesson-place-by-keys = Стрелки двигают корабль, { $confirm } ставит его.
battle-lesson-rotate-by-touch = Нажмите «Поворот» и перетащите его на место.
battle-lesson-rotate-by-keys = { $rotate } поворачивает корабль, { $confirm } ставит его.
battle-lesson-fire-by-touch = Одно касание — прицел, второе — выстрел.
battle-lesson-fire-by-keys = Наведите прицел стрелками и нажмите { $confirm }.
battle-remark-practice = без зачёта
battle-remark-resume = resume { $code }
battle-remark-by-post = переписка
battle-remark-rated = рейтинг
battle-remark-assisted = с помощью
battle-button-talk = чат
battle-button-leave-or-claim = уйти/засчитать
battle-button-mute-chat = скрыть чат
battle-button-unmute-chat = вернуть чат
battle-button-mute = скрыть
battle-button-unmute = вернуть
battle-button-standings = таблица
battle-button-lobby = лобби
battle-button-fire = огонь
battle-button-mark = метка
battle-button-unmark = снять
battle-button-undo = отмена
battle-button-type-a-cell = ввод клетки
battle-button-type = ввод
battle-button-weapon = оружие
battle-button-use = пуск
battle-button-turn = курс
battle-button-next-weapon = другое
battle-button-put-away = убрать
battle-button-skip = далее
battle-button-hide-my-fleet-and-pass = скрыть флот и передать
battle-button-note = знак
battle-button-odds = шансы
battle-button-log = ходы
battle-button-resign = сдаться
battle-button-take-back = отменить
battle-odds-question = Вы увидите, где вероятнее всего стоят корабли. Партия получит пометку «с помощью» и не пойдёт в зачёт.
battle-odds-declined = Без помощи
battle-odds-accepted = Показать шансы
battle-resign-hunt-question = Попытка закончится, и вы увидите флот.
battle-resign-question = Это будет поражение.
battle-resign-declined = Играть
battle-resign-accepted = Сдаться
battle-other-game-kept = Другая партия сохранена.
battle-chat-muted = сообщения игрока { $name } скрыты
battle-chat-unmuted = сообщения игрока { $name } снова видны
battle-chat-not-sent = нет связи, сообщение «{ $text }» не отправлено
battle-too-late-to-call-off = эту партию уже нельзя отменить
battle-no-win-to-claim = в этой партии нельзя засчитать победу
battle-closed-with-result = партия закрыта, её результат в силе
battle-closed-as-abandoned = партия прервана и никому не засчитана
battle-cannot-abandon = прервать можно только сетевую партию, когда соперника нет в игре
battle-cannot-resign = сдаться нельзя: боя нет или он идёт за одной клавиатурой
battle-opponent-uses-odds = { $name } смотрит шансы
battle-opponent-is-back = победу не засчитать: { $name } снова в игре
battle-noted = помечено: { $cells }
battle-no-notes = пометки есть только в правилах, где не говорят, какой выстрел попал
battle-needs-no-note = пометка на { $at } не нужна: вы знаете, что там
battle-daily-not-yet = флот на { $date } ещё не вышел в море; сегодня { $today }
battle-cell-twice = клетка { $at } указана дважды
battle-cell-already-waiting = выстрел в { $at } уже ждёт очереди
battle-no-weapon-left = оружия не осталось
battle-typed-text = «{ $text }»
battle-shot-after-the-end = партия окончена, выстрела не было
battle-too-many-waiting = в очереди слишком много выстрелов
battle-waiting-shot-dropped = выстрел снят с очереди: { $reason }
battle-nothing-fired-at = выстрела в { $target } не было: { $reason }
battle-unfired-as-turn-passed = ход перешёл, выстрела в { $cells } не было
battle-unfired-as-turn-over = ваш ход окончен, выстрела в { $cells } не было
battle-unfired-as-game-over = партия окончена, выстрела в { $cells } не было
battle-chat-line = { $player }: { $text }
battle-handover-title = Смена игрока
battle-handover-help = Сейчас на экран смотрит только названный игрок.
battle-pass-the-screen = Экран берёт { $name }.
battle-pass-the-keyboard = Клавиатуру берёт { $name }.
battle-look-away = { $name }, отвернитесь.
battle-tap-to-place = { $name }, нажмите «Готово» и расставьте флот.
battle-press-to-place = { $name }, нажмите { $confirm } и расставьте флот.
battle-tap-to-take-turn = { $name }, нажмите «Готово» и ходите.
battle-press-to-take-turn = { $name }, нажмите { $confirm } и ходите.
battle-button-ready = готово
battle-connecting-help = Один игрок создаёт игру, а другой входит по строке с его экрана.
battle-joining-title = Вход
battle-hosting-title = Ваша игра: { $rules }
battle-friend-runs-one-of = Пусть друг пробует эти строки по порядку:
battle-friend-runs = Пусть друг запустит:
battle-friend-types = Или введёт адрес и код: Игра с другом, Войти в игру.
battle-button-choose-a-line = выбор строки
battle-button-stop-hosting = закрыть игру
