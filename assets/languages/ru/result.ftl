result-help = Партия окончена. Разбор покажет, у кого по ходу игры было больше шансов и где у вас был выстрел получше.
result-game-over = Конец игры
result-chance-of-winning =
    { $you ->
        [yes] Ваш шанс на победу
       *[no] { $name }: шанс на победу
    }
result-large-winner = { $name } побеждает
result-large-victory = победа
result-large-defeat = поражение
result-large-gave-up = сдались
result-large-under-par = лучше нормы
result-large-on-par = норма
result-large-over-par = хуже нормы
result-large-sunk = потоплен
result-expected-title = Где адмирал ждал ваши корабли
result-expected-key = Число — шанс корабля в клетке по его оценке до стрельбы.
result-expected-fairness = В игре он не видит ваш флот. Он помнит флоты оконченных партий, если не отключить это в настройках.
result-button-rematch = реванш
result-button-next-game = дальше
result-button-missions = миссии
result-button-try-again = заново
result-button-play-that-day = сыграть
result-button-hide-a-fleet = спрятать флот
result-button-review = разбор
result-button-copy-result = копировать
result-button-boards = поля
result-button-result = итог
result-button-day = день
result-button-his-guess = его прогноз
