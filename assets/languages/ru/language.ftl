### Russian. The player is "вы", in lower case, and nobody's gender is assumed: what a named player did is told in the
### present tense or with a noun. Names arrive in the nominative, so they follow a colon or a word such as "игрок" or
### "корабль", or stand in brackets. Quotes are «these», and ё is written. A plural has one, few and many.
###
### Battleship (the game) = Морской бой; game = партия; set of rules = правила
### miss / hit / sunk = мимо / ранил / убил (the calls, which never change); промах, попадание, потоплен (in prose)
### fleet = флот; ship = корабль; board and grid = поле; cell = клетка; row = ряд; column = столбец
### shot = выстрел; salvo = залп; turn = ход; weapon = оружие; note = пометка; log = ходы
### Carrier = Авианосец; Battleship = Линкор; Cruiser = Крейсер; Submarine = Подлодка; Destroyer = Эсминец
### Cadet = Юнга; Officer = Офицер; Captain = Капитан; Admiral = Адмирал; rank = звание
### opponent = соперник; host = хозяин; resign = сдаться; rematch = реванш
### coach = тренер; advisor = советник; training = тренировка; review = разбор; replay = повтор
### odds = шансы; assisted = с помощью; shot choice = выбор цели; par = норма
### daily = флот дня; challenge = вызов; hunt = охота; logbook = журнал; settings = настройки
### lobby = лобби; room = комната; by post = по переписке; Play people = Игра онлайн; Play a friend = Игра с другом
### rated = рейтинговая; unrated = без рейтинга; standings = таблица; leaderboard = лидеры
### puzzle = задача; hint = подсказка; clues = условие; total = число; guess = проба; technique = приём
### mark = метка; piece = часть; end = конец; middle = середина
### Where a button has no room: hint = совет; note = знак
### account = аккаунт; key = клавиша (keyboard), ключ (SSH); link code = код привязки; recovery code = код восстановления

language-name = Русский
