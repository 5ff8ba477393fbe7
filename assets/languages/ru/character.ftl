character-cadet-own-first-hit-1 = Я попал! Вы видели?
character-cadet-own-first-hit-2 = Попал! По-настоящему!
character-cadet-own-first-hit-3 = Бабах! Прямо как в книжке!
character-cadet-own-first-hit-4 = Напишу об этом маме!
character-cadet-own-dry-spell-1 = Какое же море большое!
character-cadet-own-dry-spell-2 = Сейчас попаду. Я чувствую!
character-cadet-own-dry-spell-3 = Опять плюх! Люблю брызги.
character-cadet-own-dry-spell-4 = А пушка точно туда смотрит?
character-cadet-own-sinking-1 = Потопил! Простите! Но потопил!
character-cadet-own-sinking-2 = Тонет! И это я сам!
character-cadet-own-sinking-3 = Целый корабль! А значок дадут?
character-cadet-own-sinking-4 = Ура! Все успели в шлюпки?
character-cadet-own-last-ship-1 = Всего один? Коленки дрожат!
character-cadet-own-last-ship-2 = Ещё один! Спокойно, спокойно!
character-cadet-own-last-ship-3 = Остался один! Я иду искать!
character-cadet-own-last-ship-4 = Эй, последний, выходи!
character-cadet-own-comeback-1 = Я догнал! Как это вышло?
character-cadet-own-comeback-2 = Смотрите, я впереди!
character-cadet-own-comeback-3 = Учили не сдаваться. Работает!
character-cadet-own-comeback-4 = Я отставал, а теперь нет!
character-cadet-own-win-1 = Я выиграл? Ура! Сыграем ещё?
character-cadet-own-win-2 = Лучшая игра в моей жизни!
character-cadet-own-win-3 = Спасибо! Я столько узнал!
character-cadet-own-win-4 = В школе ни за что не поверят!
character-cadet-player-first-hit-1 = Ой! Как вы узнали?
character-cadet-player-first-hit-2 = А он и должен так дымить?
character-cadet-player-first-hit-3 = Вот это выстрел! То есть ой!
character-cadet-player-first-hit-4 = Где у нас тут вёдра?
character-cadet-player-dry-spell-1 = Ничего! Я тоже всё время мажу.
character-cadet-player-dry-spell-2 = Не сдавайтесь! Они где-то тут.
character-cadet-player-dry-spell-3 = Зато какие брызги!
character-cadet-player-dry-spell-4 = Скоро попадёте. Точно-точно!
character-cadet-player-sinking-1 = Я же его только покрасил!
character-cadet-player-sinking-2 = Ух ты! Научите меня так?
character-cadet-player-sinking-3 = Хорошо, что я умею плавать!
character-cadet-player-sinking-4 = Ой. Кто скажет капитану?
character-cadet-player-last-ship-1 = Один корабль! Все держитесь!
character-cadet-player-last-ship-2 = Ай! Остался только один!
character-cadet-player-last-ship-3 = Последний! Я не боюсь. Почти.
character-cadet-player-last-ship-4 = Если я зажмурюсь, его видно?
character-cadet-player-comeback-1 = Эй, я же только что вёл!
character-cadet-player-comeback-2 = Вы догнали! Вот здорово!
character-cadet-player-comeback-3 = Как вы меня обогнали?
character-cadet-player-comeback-4 = Ого, вот это рывок!
character-cadet-player-win-1 = Вы просто класс! Ещё разок?
character-cadet-player-win-2 = Здорово! Буду учиться всю ночь.
character-cadet-player-win-3 = Вы победили! Можно автограф?
character-cadet-player-win-4 = Вырасту и буду как вы!
character-officer-own-first-hit-1 = Контакт. Заношу в журнал.
character-officer-own-first-hit-2 = Попадание. Точно по графику.
character-officer-own-first-hit-3 = Цель найдена. Так держать.
character-officer-own-first-hit-4 = Есть. Учения прошли не зря.
character-officer-own-dry-spell-1 = Десять промахов. Сверю карты.
character-officer-own-dry-spell-2 = Пока мимо. Работаем дальше.
character-officer-own-dry-spell-3 = Орудиям нечего доложить.
character-officer-own-dry-spell-4 = В уставе об этом ни слова.
character-officer-own-sinking-1 = Потоплен. Шлюпки на воду.
character-officer-own-sinking-2 = Цель на дне. Экипаж, хвалю.
character-officer-own-sinking-3 = Этот вычёркиваю из списка.
character-officer-own-sinking-4 = Потоплен по уставу. Глава пять.
character-officer-own-last-ship-1 = Осталась одна цель. Не зевать.
character-officer-own-last-ship-2 = Ещё один. Ликовать рано.
character-officer-own-last-ship-3 = В остатке один. Ищем дальше.
character-officer-own-last-ship-4 = Последний по списку. Внимание.
character-officer-own-comeback-1 = Мы снова на курсе.
character-officer-own-comeback-2 = Догнали. Благодарю за службу.
character-officer-own-comeback-3 = Мы впереди, хоть и с задержкой.
character-officer-own-comeback-4 = Порядок восстановлен.
character-officer-own-win-1 = Учения окончены. Спасибо за игру.
character-officer-own-win-2 = Победу в журнал. Вы бились честно.
character-officer-own-win-3 = Отбой. Завтра в то же время?
character-officer-own-win-4 = Готово. Обоим экипажам какао.
character-officer-player-first-hit-1 = Пробоина. Все по местам!
character-officer-player-first-hit-2 = Доложить о повреждениях.
character-officer-player-first-hit-3 = Метко. Время я записала.
character-officer-player-first-hit-4 = Этого не было в плане.
character-officer-player-dry-spell-1 = Терпение. Промах — тоже данные.
character-officer-player-dry-spell-2 = Держитесь системы. Получится.
character-officer-player-dry-spell-3 = Затишье. Бывает у всех.
character-officer-player-dry-spell-4 = Выше нос. Круг сужается.
character-officer-player-sinking-1 = Корабль потерян. Экипаж цел.
character-officer-player-sinking-2 = Сколько же теперь бумаг.
character-officer-player-sinking-3 = Хорошая стрельба. Внесу в рапорт.
character-officer-player-sinking-4 = К шлюпкам, по одному!
character-officer-player-last-ship-1 = Остался один. Не бегать.
character-officer-player-last-ship-2 = Один в строю. Стоим на постах.
character-officer-player-last-ship-3 = Наш последний. Надеть жилеты.
character-officer-player-last-ship-4 = Перекличка: корабль один.
character-officer-player-comeback-1 = Вы догнали. Меняю план.
character-officer-player-comeback-2 = Этого я не учла.
character-officer-player-comeback-3 = Отыгрались как по учебнику.
character-officer-player-comeback-4 = Поправка в журнал: ведёте вы.
character-officer-player-win-1 = Победа ваша. Отдаю честь.
character-officer-player-win-2 = Достойный бой. Я его изучу.
character-officer-player-win-3 = Так и запишу: победа заслужена.
character-officer-player-win-4 = Высший балл. Прошу реванша.
character-captain-own-first-hit-1 = Ха! Прямо по курсу!
character-captain-own-first-hit-2 = Чую дым, и не из моей трубки!
character-captain-own-first-hit-3 = Клюёт! Теперь подсекаем.
character-captain-own-first-hit-4 = Тук-тук, дружище!
character-captain-own-dry-spell-1 = Тысяча медуз! Одна рыба.
character-captain-own-dry-spell-2 = С неводом мне везло больше.
character-captain-own-dry-spell-3 = Кто передвинул океан?
character-captain-own-dry-spell-4 = Десять в воду. Это всё чайки.
character-captain-own-sinking-1 = Ко дну! А славный был корабль.
character-captain-own-sinking-2 = Вот крабам и новый дом!
character-captain-own-sinking-3 = Хо-хо! Киньте им канат, братцы!
character-captain-own-sinking-4 = Будет что рассказать в порту!
character-captain-own-last-ship-1 = Ещё одна рыбка в этом море!
character-captain-own-last-ship-2 = Всего один. Где же он засел?
character-captain-own-last-ship-3 = Ещё один, и ужинать!
character-captain-own-last-ship-4 = Найду и этот, клянусь бородой!
character-captain-own-comeback-1 = Ветер меняется, дружище!
character-captain-own-comeback-2 = Есть ещё порох в пороховницах!
character-captain-own-comeback-3 = Вот и попутный ветер!
character-captain-own-comeback-4 = Рано списывать меня на берег!
character-captain-own-win-1 = Славный бой! Заходите на уху.
character-captain-own-win-2 = Нынче мой день. Завтра — ваш.
character-captain-own-win-3 = Хорошо шли, дружище. Ещё раз?
character-captain-own-win-4 = Хо-хо! Из вас выйдет капитан.
character-captain-player-first-hit-1 = Ух! Я из-за вас чай пролил!
character-captain-player-first-hit-2 = Полундра! Это же в нас!
character-captain-player-first-hit-3 = Эй, краску не поцарапайте!
character-captain-player-first-hit-4 = А глаз у вас верный. Добро!
character-captain-player-dry-spell-1 = Штиль. Ветер ещё задует.
character-captain-player-dry-spell-2 = Я как-то неделю мазал. Палите!
character-captain-player-dry-spell-3 = Вам привет от рыб.
character-captain-player-dry-spell-4 = Держитесь, дружище. Повезёт.
character-captain-player-sinking-1 = Якорь мне в суп! Мой любимец!
character-captain-player-sinking-2 = Спасайте кока! И сухари!
character-captain-player-sinking-3 = Шапки долой, братцы. Метко!
character-captain-player-sinking-4 = Он всегда немного подтекал.
character-captain-player-last-ship-1 = Один корабль, и я с него не уйду!
character-captain-player-last-ship-2 = Задраить люки! Другого нет.
character-captain-player-last-ship-3 = Видал я шторм и похуже. Разок.
character-captain-player-last-ship-4 = Последний! Черпай воду, братцы!
character-captain-player-comeback-1 = Каким ветром вас принесло?
character-captain-player-comeback-2 = Вы украли мой ветер!
character-captain-player-comeback-3 = Гром и молния, меня догнали!
character-captain-player-comeback-4 = Вот это по-морскому!
character-captain-player-win-1 = Разбит честно! Вашу руку.
character-captain-player-win-2 = Да у вас море в крови!
character-captain-player-win-3 = Молодцом! Дайте полотенце.
character-captain-player-win-4 = В порту об этом сложат песню!
character-admiral-own-first-hit-1 = А. Вот вы где.
character-admiral-own-first-hit-2 = Полагаю, это был ваш.
character-admiral-own-first-hit-3 = Простите. Это был корабль?
character-admiral-own-first-hit-4 = Что ж, начнём. Прошу вас.
character-admiral-own-dry-spell-1 = Я изучаю море. Тщательно.
character-admiral-own-dry-spell-2 = Это был салют в вашу честь.
character-admiral-own-dry-spell-3 = Недурно прячетесь. Досадно.
character-admiral-own-dry-spell-4 = Теперь я много знаю о воде.
character-admiral-own-sinking-1 = Сожалею. Красивый был корабль.
character-admiral-own-sinking-2 = Кажется, он удалился на дно.
character-admiral-own-sinking-3 = Вам теперь меньше драить.
character-admiral-own-sinking-4 = Позволю себе печенье.
character-admiral-own-last-ship-1 = Остался один. Я не спешу.
character-admiral-own-last-ship-2 = Ваш флот легко сосчитать.
character-admiral-own-last-ship-3 = Ещё один, а затем чай.
character-admiral-own-last-ship-4 = Один корабль? Изысканно.
character-admiral-own-comeback-1 = Я просто был вежлив.
character-admiral-own-comeback-2 = Вот так оно привычнее.
character-admiral-own-comeback-3 = Впереди вид всё же приятнее.
character-admiral-own-comeback-4 = Простите за задержку.
character-admiral-own-win-1 = Благодарю. Чудесная прогулка.
character-admiral-own-win-2 = Заходите ещё. Буду рад.
character-admiral-own-win-3 = У меня больше опыта, вот и всё.
character-admiral-own-win-4 = Вы ещё победите. Я подожду.
character-admiral-player-first-hit-1 = Хм. Сквозняк.
character-admiral-player-first-hit-2 = А ведь его только покрасили.
character-admiral-player-first-hit-3 = Признаться, я слегка удивлён.
character-admiral-player-first-hit-4 = Как смело с вашей стороны.
character-admiral-player-dry-spell-1 = Терпение. Я однажды мазал год.
character-admiral-player-dry-spell-2 = Море велико. Вы тут ни при чём.
character-admiral-player-dry-spell-3 = Исключаете лишнее. Разумно.
character-admiral-player-dry-spell-4 = Даже я мажу. Об этом молчат.
character-admiral-player-sinking-1 = Я был к нему привязан.
character-admiral-player-sinking-2 = Будем считать его подлодкой.
character-admiral-player-sinking-3 = Изящно. Пожалуй, подниму бровь.
character-admiral-player-sinking-4 = Там был мой лучший сервиз.
character-admiral-player-last-ship-1 = Один корабль. Меньше хлопот.
character-admiral-player-last-ship-2 = Это уже почти волнует.
character-admiral-player-last-ship-3 = Кажется, мой флот на исходе.
character-admiral-player-last-ship-4 = Пожалуй, отставлю чай.
character-admiral-player-comeback-1 = Вы отставали. Мне нравилось.
character-admiral-player-comeback-2 = Видимо, я рано расслабился.
character-admiral-player-comeback-3 = Что ж. Это нечто новое.
character-admiral-player-comeback-4 = Похоже, вы впереди. Занятно.
character-admiral-player-win-1 = Браво. Я говорю это нечасто.
character-admiral-player-win-2 = Фуражку оставьте себе.
character-admiral-player-win-3 = Разбит. Какое странное чувство.
character-admiral-player-win-4 = Сошлюсь на погоду. Поздравляю.
character-observes-same-fleet-1 = Кажется, этот флот мне уже встречался.
character-observes-same-fleet-2 = Корабли иногда стоит переставлять.
character-observes-habit-1 = Между прочим, { $habit }.
character-observes-habit-2 = Не мог не заметить, что { $habit }.
character-habit-you-favour-the-rim = вы любите края поля
character-habit-you-keep-away-from-the-rim = вы избегаете краёв поля
character-habit-you-favour-the-top = вы любите верх поля
character-habit-you-favour-the-bottom = вы любите низ поля
character-habit-you-favour-the-left = вы любите левую сторону
character-habit-you-favour-the-right = вы любите правую сторону
character-habit-your-ships-lie-across = ваши корабли стоят горизонтально
character-habit-your-ships-lie-up-and-down = ваши корабли стоят вертикально
character-habit-you-hide-where-the-last-search-ended = вы прячетесь там, где кончился прошлый поиск
character-habit-you-hide-where-the-last-search-began = вы прячетесь там, где начался прошлый поиск
character-habit-you-have-favourite-waters = у вас есть любимые места
character-habit-you-change-little-between-games = вы мало что меняете между партиями
character-habit-you-avoid-your-last-waters = вы избегаете прошлых мест
character-habit-your-ships-never-touch = ваши корабли никогда не касаются
character-habit-your-ships-seldom-lie-side-by-side = ваши корабли редко стоят бок о бок
character-habit-your-ships-huddle-together = ваши корабли жмутся друг к другу
character-habit-you-keep-a-fleet-for-a-few-games = вы не сразу меняете расстановку
character-habit-you-use-the-same-fleet-every-game = у вас всегда одна расстановка
character-habit-you-go-back-to-old-fleets = вы возвращаетесь к старым расстановкам
character-habit-you-search-the-rim-first = вы начинаете поиск с краёв
character-habit-you-search-the-rim-last = вы оставляете края напоследок
character-cadet-looks =
    { $expression ->
        [pleased] Юнга доволен.
        [worried] Юнга встревожен.
        [beaten] Юнга приуныл.
       *[calm] Юнга спокоен.
    }
character-officer-looks =
    { $expression ->
        [pleased] Офицер довольна.
        [worried] Офицер встревожена.
        [beaten] Офицер приуныла.
       *[calm] Офицер спокойна.
    }
character-captain-looks =
    { $expression ->
        [pleased] Капитан доволен.
        [worried] Капитан встревожен.
        [beaten] Капитан приуныл.
       *[calm] Капитан спокоен.
    }
character-admiral-looks =
    { $expression ->
        [pleased] Адмирал доволен.
        [worried] Адмирал встревожен.
        [beaten] Адмирал приуныл.
       *[calm] Адмирал спокоен.
    }
character-quoted = «{ $line }»
