output-best-puzzle-times = Лучшее время в задачах и сколько решено:
output-record-with-assisted = { $record }; с помощью: { $assisted }
output-pair-record = за одной клавиатурой: { $record }
output-shots-to-win = Выстрелов до победы ({ $rules }), новые в конце:
output-shot-choice = Выбор цели, новые в конце:
output-first-shots = Первые выстрелы
output-noticed = Адмирал заметил: { $habits }.
output-game-is-unfinished = партия не окончена, и оценки стали бы подсказками; доиграйте её или используйте replay
output-no-such-shot = укажите номер выстрела от 1 до { $last }
output-nothing-was-expected = прогноз есть только у адмирала, а эта партия была не с ним
output-own-fleet = Ваши корабли стояли на { $fleet }.
output-players = { $one } — { $two }, { $rules }.
output-each-shot-with-chance = Выстрелы и шансы на победу после каждого ({ $name }):
output-each-shot = Выстрелы:
output-mistake = Выстрел { $number } в { $cell }, ход { $turn }: { $mistake }.
output-best-shot = Лучший выстрел: { $chances }.
output-unsolved-lines =
    не удалось решить { $count ->
        [one] { $count } строку
        [few] { $count } строки
       *[many] { $count } строк
    }
output-no-solution-because = Решения нет: { $cause }.
output-no-solution = Решения нет.
output-one-solution = Решение одно.
output-counted-solutions = Решений: { $count }, вот одно из них.
output-several-solutions = Решений несколько, вот одно из них.
output-grade = Сложность: { $grade }.
output-no-account = у вас здесь ещё нет аккаунта; он появится с первой партией
output-day-is-to-come = этот день ещё не настал
output-no-challenge-results = Ваши вызовы пока никто не доиграл.
output-no-key-to-link = вы вошли без ключа, привязывать нечего
output-key-is-linked-already = этот ключ уже привязан к аккаунту { $name }; выполните это на другом компьютере
output-key-is-the-only-one = это единственный ключ аккаунта { $name }, и аккаунт пропадёт; если так и надо, сначала выполните: delete-account { $name }
output-key-linked = Ключ привязан к аккаунту { $name }.
output-key-in-use = { $key } (этот)
output-nobody-blocked = Вы никого не блокировали.
output-offer-declined = Предложение снято.
output-offers-withdrawn = Ваших партий в очереди больше нет.
output-name-differs = аккаунт этого ключа называется { $name }; чтобы удалить его, укажите это имя
output-tournament = Турнир { $name }: { $listing }
output-heading-number = №
output-heading-ended = Конец
output-heading-winner = Победа
output-heading-loser = Поражение
output-heading-game = Партия
