account-name-like-code = это похоже на код и не может быть именем
account-empty-name = имя не может быть пустым
account-mixed-directions-in-name = эти символы нельзя сочетать в имени; пишите в одном направлении
account-space-in-name = в имени не может быть пробела; можно буквы, цифры и { $allowed }
account-character-in-name = в имени не может быть «{ $character }»; можно буквы, цифры и { $allowed }
account-unseen-character-in-name = в имени не может быть невидимого символа { $code }; можно буквы, цифры и { $allowed }
account-name-too-long =
    имя длиннее { $count ->
        [one] { $count } символа
        [few] { $count } символов
       *[many] { $count } символов
    }
account-bad-start-of-name = начните имя с буквы или цифры
account-name-reserved = имя { $name } занято самой игрой; выберите другое
account-name-taken = имя { $name } занято
account-name-too-alike = имя { $name } слишком похоже на занятое имя { $other }
account-too-many-renames = слишком частая смена имени; подождите несколько секунд
account-tournament-name-length =
    в названии турнира от 1 до { $count ->
        [one] { $count } символа
        [few] { $count } символов
       *[many] { $count } символов
    }
account-bad-start-of-tournament-name = начните название турнира с буквы или цифры
account-control-in-tournament-name = в названии турнира не может быть управляющих символов
account-tournament-name-is-command = { $name } — это команда турнира; выберите другое название
account-no-key-opens-it = Аккаунт { $name } здесь уже есть, но ваши ключи к нему не подходят, поэтому ничего не изменилось. Если он ваш, дайте код восстановления или привязки: ssh HOST link CODE. Для нового аккаунта войдите под другим именем: ssh NAME@HOST
account-needs-another-name = { $reason }. Для нового аккаунта войдите под другим именем: ssh NAME@HOST
account-no-game-under-code = партии с таким кодом нет; возможно, она окончена
account-too-many-from-address = с вашего адреса создано слишком много аккаунтов; попробуйте позже
account-no-room-for-accounts = на сервере нет места для новых аккаунтов; заходите гостем: ssh -o PubkeyAuthentication=no
account-no-such-account = аккаунта «{ $name }» нет
account-has-gone = аккаунта больше нет
account-guest-has-no-account = у гостя нет аккаунта; возвращайтесь с ключом
account-in-use-elsewhere = этот аккаунт открыт в другом месте
account-changed-meanwhile = ваш аккаунт успел измениться; попробуйте ещё раз
account-code-length = код неверный: букв и цифр в нём { $count }, а нужно { $short } или { $long }
account-too-many-wrong-codes = с вашего адреса пришло слишком много неверных кодов; попробуйте через несколько минут
account-wrong-link-code = код неверный, использован или устарел; получите новый на устройстве, где открыт аккаунт
account-wrong-recovery-code = код восстановления неверный или уже заменён
account-code-just-used = этот код только что использован
account-browser-is-only-way-in = этот браузер — единственный вход в аккаунт { $name }, где есть свои партии; сначала привяжите к нему другое устройство или удалите его: Настройки, Аккаунт
account-key-is-only-way-in = у этого ключа есть аккаунт со своими партиями; сначала выполните: delete-account { $name }
account-no-such-key = у вас нет ключа «{ $key }»; список ключей: keys
account-ambiguous-key = с «{ $key }» начинается несколько ваших ключей; введите больше символов
account-only-key = это ваш единственный ключ; сначала привяжите другой или удалите аккаунт
account-too-many-keys =
    у аккаунта не больше { $count ->
        [one] { $count } ключа
        [few] { $count } ключей
       *[many] { $count } ключей
    }; сначала удалите один
account-welcome-browser = Этот браузер запомнит вас, { $name }.
account-welcome-key = Здравствуйте, { $name }. Ваш ключ здесь впервые, теперь это ваш аккаунт.
account-welcome-no-key = Здравствуйте, { $name }. Без ключа нет рейтинга и ничего не сохраняется.
account-welcome-no-cookie = Здравствуйте, { $name }. Браузер не хранит cookie: рейтинга нет, ничего не сохраняется.
account-welcome-password = Здравствуйте, { $name }. Паролей здесь нет. Без ключа нет рейтинга и ничего не сохраняется.
account-welcome-locked-key = Здравствуйте, { $name }. Ваш ssh не разблокировал ключ: рейтинга нет, ничего не сохраняется.
account-welcome-sha-1 = Здравствуйте, { $name }. Подпись SHA-1 от вашего ssh не принята: рейтинга нет, ничего не сохраняется.
account-settings-can-rename = Имя меняется в настройках.
account-renamed = Теперь вы { $name }.
account-key-removed = Ключ { $key } больше не открывает ваш аккаунт.
account-blocked = { $name } не сможет писать вам и вызывать вас.
account-unblocked = Блокировка снята: { $name }.
account-link-code =
    В течение { $minutes ->
        [one] { $minutes } минуты
        [few] { $minutes } минут
       *[many] { $minutes } минут
    } введите это в другом браузере, нажав «У меня уже есть аккаунт», или после команды ssh: link { $code }
