command-rules-flag-unused = --rules здесь не действует: у этой партии свои правила
command-settings-unread = { $cause }. Файл не тронут, действуют настройки по умолчанию
command-no-unfinished-game = неоконченных партий нет; запустите battleship, чтобы начать
command-no-finished-game = оконченных партий пока нет; сыграйте или укажите файл
command-needs-more =
    { $what ->
        [number] После команды нужно число.
        [name] После команды нужно имя.
        [code] После команды нужен код.
       *[other] После команды нужно ещё одно слово.
    }
command-not-understood = команда не понята ({ $cause })
command-game-counts = Партий окончено: { $finished }, не окончено: { $unfinished }.
command-attendance =
    Здесь { $visitors ->
        [one] { $visitors } посетитель
        [few] { $visitors } посетителя
       *[many] { $visitors } посетителей
    }, { $games ->
        [one] { $games } открытая партия
        [few] { $games } открытые партии
       *[many] { $games } открытых партий
    }.
