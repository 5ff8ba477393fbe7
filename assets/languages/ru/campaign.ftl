campaign-mission-title = Миссия { $number }: { $name }
campaign-opponent =
    { $level ->
        [cadet] Против юнги.
        [officer] Против офицера.
        [captain] Против капитана.
       *[admiral] Против адмирала.
    }
campaign-opponent-fires-first =
    { $level ->
        [cadet] Начинает юнга.
        [officer] Начинает офицер.
        [captain] Начинает капитан.
       *[admiral] Начинает адмирал.
    }
campaign-goal-win = победить
campaign-goal-shot-choice = выбор цели: { $least } из 100
campaign-goal-shot-choice-scored = выбор цели: { $score }, нужно { $least }
campaign-goal-win-within =
    победить за { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
       *[many] { $turns } ходов
    }
campaign-goal-keep-afloat = победа, { $ship } на плаву
campaign-goal-sink-first =
    { $gender ->
        [feminine] первой
       *[other] первым
    } тонет { $ship }
campaign-goal-met = Есть: { $goal }
campaign-goal-missed = Не вышло: { $goal }
campaign-stars =
    { $stars ->
        [one] { $stars } звезда
        [few] { $stars } звезды
       *[many] { $stars } звёзд
    }
campaign-stars-of = Звёзд: { $stars } из { $total }
campaign-stars-earned =
    { $stars ->
        [one] { $stars } звезда
        [few] { $stars } звезды
       *[many] { $stars } звёзд
    } из 3:
campaign-mission-not-open = миссия { $number } ещё закрыта; сначала получите звезду в миссии { $furthest }
campaign-lesson-place = Сначала спрячьте корабли там, где враг не станет искать.
campaign-lesson-rotate = Корабль стоит вдоль или поперёк. Поверните этот.
campaign-lesson-fire = У врага такие же корабли. Потопите их, пока целы ваши.
campaign-lesson-spread-out = Мимо. В каждом корабле хотя бы две клетки, так что стреляйте через одну.
campaign-lesson-try-beside = Ранил! Корабль продолжается выше, ниже, левее или правее.
campaign-lesson-follow-the-line = Два попадания задают линию. Стреляйте с её края.
campaign-lesson-find-the-next = Убил! Ищите следующий корабль там, где просторнее.
campaign-help = В каждой миссии три звезды, и они копятся за все попытки. Одна звезда открывает следующую миссию. Тренер оценивает выбор цели из 100, попали вы или нет.
campaign-title = Кампания
campaign-loading = Разворачиваем карту.
campaign-not-open = ещё закрыта
campaign-how-to-open = Её откроет звезда в предыдущей миссии.
campaign-button-continue = продолжить
campaign-button-begin = в путь
campaign-button-mission = миссия
