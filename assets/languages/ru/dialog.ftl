dialog-help = Помощь
dialog-more = Ещё
dialog-log = Ходы
dialog-new-key = Клавиша
dialog-done = готово
dialog-copied = В буфере
dialog-select-by-hand = выделить вручную
dialog-time-to-select =
    Мышь отдана терминалу на { $seconds ->
        [one] { $seconds } секунду
        [few] { $seconds } секунды
       *[many] { $seconds } секунд
    }: выделите текст.
dialog-copy-advice = Если не вставляется, терминал не умеет копировать: выделите вручную.
dialog-confirm-title = { $verb }?
dialog-not-now = Не сейчас
dialog-recovery-code = Код восстановления
dialog-recovery-code-saved = Код записан
dialog-ship = Место
dialog-cell = Цель
dialog-shot = Ход
dialog-shot-example = B4 ранил
dialog-sketch = Клетка
dialog-jump = К ходу
dialog-chat = Чат
dialog-name = Ваше имя
dialog-name-explanation = Как вас называть в игре?
dialog-introduction-explanation = Его увидит друг. Спросим лишь раз.
dialog-room = Комната
dialog-room-explanation = Слово, о котором вы условились с другом.
dialog-opponent = Найти игрока
dialog-opponent-explanation = Имя игрока с этого сервера, даже если его сейчас нет.
dialog-tournament = Новый турнир
dialog-tournament-explanation = Как он называется?
dialog-puzzle = Вставить задачу
dialog-puzzle-explanation-by-lines = Введите её ID или адрес puzz.link. Или ряды, каждый с числом, затем числа столбцов и пустую строку. Клетки: . ~ o ^ v < > = и #.
dialog-puzzle-explanation = Вставьте её ID, адрес puzz.link или поле. Или введите ряды через /, каждый с числом, а затем числа столбцов. Клетки: . ~ o ^ v < > = и #.
dialog-clues = Ввод условия
dialog-clues-explanation = Введите числа: ряды 2 0 3 или столбец 4 2. Или клетки и часть: B4 o. Части: ~ o ^ v < > = и #, а . стирает.
dialog-fleet = Флот
dialog-fleet-explanation = Длины кораблей, например 3 2 2 1 1 1.
dialog-first-player = Первый игрок
dialog-first-player-explanation = Кто первым ставит флот и стреляет?
dialog-second-player = Второй игрок
dialog-second-player-explanation = А кто соперник?
dialog-rules-file = Файл правил
dialog-rules-file-explanation = Имя файла вместе с папкой.
dialog-new-name = Имя
dialog-new-name-explanation = До 24 символов.
dialog-challenge = Принять вызов
dialog-challenge-explanation = Вставьте строку друга или введите код.
dialog-invitation = Войти в игру
dialog-invitation-explanation = Адрес и код с экрана хозяина игры.
