editor-help = Измените поле, корабли и порядок хода. Затем выберите «Сохранить правила».
editor-title = Свои правила
editor-rules = Правила
editor-name-of-copy = { $rules } (мои)
editor-not-legal = Не готово
editor-legal = Флот помещается
editor-button-fill = вкл/выкл
editor-button-done = готово
editor-button-type = ввод
editor-name = Имя
editor-width = Ширина
editor-height = Высота
editor-land = Суша
editor-no-land = нет
editor-touching = Корабли
editor-may-touch = можно рядом
editor-never-touch = не касаются
editor-turn = Ход
editor-turn-single = один выстрел
editor-turn-again = до промаха
editor-turn-salvo = залп
editor-salvo = В залпе
editor-salvo-for-each-ship = по числу кораблей
editor-hit = При попадании
editor-hit-only = только «ранил»
editor-hit-totals = только итог
editor-hit-names-ship = назван корабль
editor-sinking = При потоплении
editor-sinking-outline = виден корабль
editor-sinking-name = назван корабль
editor-sinking-silent = не сообщают
editor-add-ship = + Ещё корабль
editor-add-weapon = + Ещё оружие
editor-save = Сохранить правила
editor-length = Длина
editor-not-straight = нет
editor-shape = Задать форму
editor-count = Сколько
editor-kind = Вид
editor-kind-bomb = бомба
editor-kind-sonar = сонар
editor-kind-torpedo = торпеда
editor-pattern = Задать область
editor-uses = Заряды
editor-tied-to = Носитель
editor-tied-to-no-ship = нет
editor-remove = Удалить
editor-done = Готово
editor-cells =
    { $cells ->
        [one] { $cells } клетка
        [few] { $cells } клетки
       *[many] { $cells } клеток
    }
editor-salvo-shots =
    { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }
editor-ship-summary =
    { $shaped ->
        [yes]
            { $count } × { $cells ->
                [one] { $cells } клетка
                [few] { $cells } клетки
               *[many] { $cells } клеток
            }, фигура
       *[no]
            { $count } × { $cells ->
                [one] { $cells } клетка
                [few] { $cells } клетки
               *[many] { $cells } клеток
            }
    }
editor-weapon-summary =
    { $kind }, { $uses ->
        [one] { $uses } заряд
        [few] { $uses } заряда
       *[many] { $uses } зарядов
    }
editor-saved = сохранено: { $file }
editor-off-the-grid = { $at } вне поля, оно кончается на { $last }
editor-filled = Закрашено: { $cells }.
editor-nothing-filled = Ничего не закрашено.
