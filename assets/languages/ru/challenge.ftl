challenge-code-missing = здесь нет кода; вставьте всю строку, полученную от друга
challenge-code-too-long =
    слишком длинно для кода; предел — { $limit ->
        [one] { $limit } символ
        [few] { $limit } символа
       *[many] { $limit } символов
    }
challenge-code-mistyped = код не прошёл проверку: какой-то символ неверный, лишний или пропущен. Скопируйте ещё раз
challenge-code-newer = этот код из более новой версии battleship; обновите программу
challenge-code-illegal = флот в этом коде нарушает правила
