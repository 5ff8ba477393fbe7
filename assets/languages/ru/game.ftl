game-enemy-waters = Поле врага
game-dead-end = Остальным кораблям не осталось места
game-group-separator = ;{ " " }
game-versus = { $first } — { $second }
game-hunted-fleet = Флот
game-fleet-of =
    { $you ->
        [yes] Ваш флот
       *[no] Флот: { $name }
    }
game-last-enemy-ship = Последний у врага
game-last-ship-of =
    { $you ->
        [yes] Ваш последний
       *[no] { $name }: последний
    }
game-miss = мимо
game-hit = ранил
game-hit-ship = ранил ({ $ship })
game-sunk-ship = убил ({ $ship })
game-hit-your-ship =
    { $gender ->
        [masculine] ранен ваш
        [feminine] ранена ваша
        [neuter] ранено ваше
       *[other] ранен ваш корабль
    } { $ship }
game-sunk-your-ship =
    { $gender ->
        [masculine] убит ваш
        [feminine] убита ваша
        [neuter] убито ваше
       *[other] убит ваш корабль
    } { $ship }
game-not-told = неизвестно
game-hits-on-ship = { $ship } { $hits }
game-sonar-contact = контакт
game-sonar-clear = пусто
game-no-hit = мимо
game-cell-and-outcome = { $at } { $outcome }
game-missed-cells = мимо { $cells }
game-untold-shots =
    { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }
game-hits-of-shots = в цель { $hits } из { $shots }
game-banner-sunk = { $ships } на дне
game-firing =
    { $you ->
        [yes] Вы стреляете
       *[no] { $name } стреляет
    }
game-fired-at =
    { $you ->
        [yes] Вы бьёте в { $cells }: { $outcome }.
       *[no] { $name } бьёт в { $cells }: { $outcome }.
    }
game-fired-untold =
    { $you ->
        [yes] Вы бьёте в { $cells }.
       *[no] { $name } бьёт в { $cells }.
    }
game-fired-salvo =
    { $you ->
        [yes] Вы бьёте: { $outcomes }.
       *[no] { $name } бьёт: { $outcomes }.
    }
game-ended-salvo =
    { $you ->
        [yes] Вы завершаете залп на { $at }: { $outcome }.
       *[no] { $name } завершает залп на { $at }: { $outcome }.
    }
game-used-weapon =
    { $you ->
        [yes] Вы: { $weapon } { $aim } — { $outcome }.
       *[no] { $name }: { $weapon } { $aim } — { $outcome }.
    }
game-brief-volley = { $player }: { $outcomes }.
game-waiting-moves = На очереди: { $moves }.
game-many-waiting-moves = На очереди: { $moves } и ещё { $more }.
game-not-finished = Партия не окончена.
game-called-off = Партия отменена и не идёт в рейтинг.
game-abandoned = Партия прервана.
game-win-unchecked = Флот игрока { $name } не удалось проверить, победа не засчитана.
game-you-lost = Вы проиграли.
game-won =
    { $you ->
        [yes] Вы победили.
       *[no] Побеждает { $name }.
    }
game-resigned =
    { $you ->
        [yes] Вы сдались.
       *[no] { $name } сдаётся.
    }
game-out-of-time =
    { $you ->
        [yes] Ваше время вышло.
       *[no] У игрока { $name } вышло время.
    }
game-stayed-away =
    { $you ->
        [yes] Вас не было слишком долго.
       *[no] Игрока { $name } не было слишком долго.
    }
game-bot-forfeits = { $name }: техническое поражение ({ $fault }).
game-shooting-record =
    { $player }: { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }, { $hits } в цель
