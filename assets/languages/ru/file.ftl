file-not-text = это не текст в UTF-8; сохраните его в UTF-8
file-at-line = строка { $line }: { $message }
file-not-ordinary = { $path }: это не обычный файл
file-cannot-be-opened = не удалось открыть
file-cannot-be-read = не удалось прочитать
file-too-large = файл слишком велик; предел — { $kibibytes } КиБ
file-cannot-write = не удалось записать { $path }
file-cannot-be-deleted = не удалось удалить { $path }
file-game-open-elsewhere = эта партия открыта в другой копии battleship; сначала закройте её там
file-no-home-folder = нет домашней папки; укажите её в BATTLESHIP_HOME
file-no-current-folder = не удалось найти текущую папку
file-read-only = { $path } только для чтения
file-not-a-table = { $key } в { $file } — не [таблица]
file-from-newer-version = файл из более новой версии battleship; обновите программу
file-move-not-stored = ход не удалось сохранить, и он не сделан: { $reason }
file-game-cannot-begin = партию не начать: { $reason }
file-puzzles-being-saved-elsewhere = другая копия battleship сейчас сохраняет задачу
file-training-not-saved = тренировка не сохраняется: { $error }
file-settings-not-saved = настройки не сохраняются: { $error }
file-puzzle-open-elsewhere = эта задача открыта в другой копии battleship; сначала закройте её там
file-too-many-puzzles =
    у вас { $count ->
        [one] { $count } начатая задача
        [few] { $count } начатые задачи
       *[many] { $count } начатых задач
    }; решите одну или сотрите её метки
file-puzzles-too-large = начатые задачи занимают слишком много места; решите одну или сотрите её метки
file-puzzle-number = задача { $number }
file-puzzle-cells-off-grid = «{ $cells }» вне её поля
file-puzzle-strokes-miscounted = в ней указано больше действий, чем записано
file-game-from-newer-version = сохранено более новой версией battleship (формат { $version }, а эта читает до { $newest }); обновите программу
file-game-damaged = партия повреждена: { $reason }
file-damage-player-number = номер игрока — 1 или 2
file-damage-seed = зерно генератора — не число
file-damage-fleet-missing = не хватает флота
file-damage-not-a-move = это не ход
file-damage-belief = ожидания компьютера не подходят к правилам
file-damage-refereed = партии с судьёй нужен раздел [refereed]
file-damage-daily-without-date = флоту дня нужна дата
file-damage-mode = уровень есть только у партии с компьютером, а [network] — только у сетевой
file-damage-weapon-in-mid-turn = оружие применено посреди хода
file-unknown-name =
    { $kind ->
        [themes] темы
       *[rules] правил
    } «{ $name }» нет; { $takes_a_path ->
        [yes] выберите { $choices } или укажите путь к файлу
       *[no] выберите { $choices }
    }
file-name-needs-a-letter = в названии нужна буква или цифра
file-name-of-a-preset = встроенные правила «{ $name }» уже есть; выберите другое название
file-name-taken = у вас уже есть { $stem }.toml; выберите другое название
file-not-a-colour = «{ $text }» — не цвет; пишите "#1a2b3c", "default" или название вроде "blue" или "bright-red"
file-curly-quotes = в { $key } типографские кавычки; нужны прямые, "вот такие"
file-backslash = в { $key } знак \ стоит в двойных кавычках; нужны одинарные
file-not-a-setting = «{ $line }» — не настройка; пишите ключ = значение или уберите строку
file-missing-field = нет поля { $field }; добавьте его
file-wrong-kind-of-line =
    { $line } здесь не подходит; { $wanted ->
        [switch] пишите true или false без кавычек
        [list] нужен список или [[таблицы]] в двойных скобках
        [table] нужна [таблица] с ключами под ней
       *[string] пишите в кавычках
    }
file-wrong-kind-of-value =
    { $key } не может быть { $value }; { $wanted ->
        [switch] пишите true или false без кавычек
        [list] нужен список или [[таблицы]] в двойных скобках
        [table] нужна [таблица] с ключами под ней
       *[string] пишите в кавычках
    }
file-expected-time = укажите дату или время, например 2026-01-31 или 2026-01-31T18:00:00Z
file-expected-word = напишите одно слово в кавычках
file-expected-number = напишите целое число без кавычек, например 4
file-expected-list = напишите список, каждый элемент в кавычках
file-expected-keys = напишите клавишу в кавычках или список вроде ["r", "Space"]
