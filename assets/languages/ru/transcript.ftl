transcript-used-weapon =
    { $you ->
        [yes] Вы
       *[no] { $name }
    }: { $weapon } { $aim }.
transcript-wreck =
    { $gender ->
        [feminine] Она стояла
        [neuter] Оно стояло
       *[other] Он стоял
    } на { $place }.
transcript-ship-hit =
    { $you ->
        [yes] У вас
       *[no] У игрока { $name }
    } { $gender ->
        [masculine] ранен
        [feminine] ранена
        [neuter] ранено
       *[other] ранен корабль
    } { $ship }.
transcript-ship-hit-at =
    { $you ->
        [yes] У вас
       *[no] У игрока { $name }
    } { $gender ->
        [masculine] ранен
        [feminine] ранена
        [neuter] ранено
       *[other] ранен корабль
    } { $ship } на { $at }.
transcript-no-shot = Выстрелов не было.
transcript-hunted-ships-afloat = На плаву: { $ships }.
transcript-ships-afloat =
    { $you ->
        [yes] У вас на плаву
       *[no] На плаву ({ $name })
    }: { $ships }.
transcript-players = Играют { $first } и { $second }.
