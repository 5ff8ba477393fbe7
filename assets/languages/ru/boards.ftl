boards-your-fleet = Ваш флот
boards-heading = { $title }:
boards-give-a-row = Укажите ряд от { $first } до { $last }, например: ряд { $example }.
boards-give-a-column = Укажите столбец от { $first } до { $last }, например: столбец { $example }.
boards-enemy-hits = Попадания в ещё не потопленные корабли врага: { $cells }.
boards-own-hits = Попадания в ваши корабли на плаву: { $ships }.
boards-no-hits = нет
boards-ship-hit-at = { $ship } на { $cells }
boards-salvo = Залп { $number }, { $cells }: { $outcome }.
boards-no-salvo = Залпов с общим итогом ещё не было.
boards-suspected-cells = Под подозрением: { $cells }.
boards-cells-noted-clear = Помечены пустыми: { $cells }.
boards-afloat = На плаву: { $ships }.
boards-row = ряд { $letter }
boards-column = столбец { $number }
boards-enemy-line = Поле врага, { $line }: { $cells }.
boards-own-line = Ваш флот, { $line }: { $cells }.
boards-cells-alike = { $kind } на { $cells }
boards-all-not-fired-at = выстрелов не было
boards-rest-not-fired-at = в остальные не стреляли
boards-all-open-water = чистая вода
boards-rest-open-water = остальное — чистая вода
boards-cell-sonar-contact = контакт сонара
boards-cell-suspected = под подозрением
boards-cell-noted-clear = пометка «пусто»
boards-cell-of-salvo = залп { $number }
boards-cell-hit-on = ранил ({ $ship })
boards-cell-no-ship-possible = корабля быть не может
boards-enemy-ship = { $ship } врага, { $build }: { $state }.
boards-own-ship =
    { $gender ->
        [masculine] Ваш
        [feminine] Ваша
        [neuter] Ваше
       *[other] Ваш корабль
    } { $ship } на { $place }: { $state }.
boards-own-ship-not-placed =
    { $gender ->
        [masculine] Ваш
        [feminine] Ваша
        [neuter] Ваше
       *[other] Ваш корабль
    } { $ship }: ещё не на поле.
boards-ship-sunk =
    { $gender ->
        [feminine] потоплена
        [neuter] потоплено
       *[other] потоплен
    }
boards-ship-not-known-sunk = возможно, на плаву
boards-ship-afloat = на плаву
boards-ship-hits =
    { $hits ->
        [one] { $hits } попадание
        [few] { $hits } попадания
       *[many] { $hits } попаданий
    }
boards-mark-unknown = не стреляли
boards-mark-clear = нет места
boards-mark-miss = мимо
boards-mark-hit = ранил
boards-mark-sunk = убил
boards-mark-untold = стреляли
boards-mark-land = суша
