refusal-visit-finished = сеанс окончен
refusal-visit-disconnected = соединение закрыто
refusal-visit-replaced = вы вошли из другого места, игра продолжается там
refusal-visit-idle = вы долго ничего не вводили, сеанс окончен; ваши партии сохранены
refusal-visit-flooding = так быстро не печатает никто, сеанс окончен; ваши партии сохранены
refusal-visit-stopping = сервер останавливается; партии сохранены, а часы стоят до вашего возвращения
refusal-visit-banned = этому аккаунту закрыт доступ на сервер
refusal-visit-key-removed = ключ, с которым вы вошли, удалён
refusal-visit-deleted = ваш аккаунт удалён
refusal-too-many-requests = слишком много запросов; подождите несколько секунд
refusal-chat-too-fast = слишком часто, сообщение не отправлено; подождите несколько секунд
refusal-listener-has-left = не отправлено: { $name } уже не в игре
refusal-not-stored = не удалось сохранить, поэтому не выполнено; попробуйте ещё раз ({ $cause })
refusal-no-seat = вы не участвуете в партии
refusal-no-seat-at-this-game = вы не участвуете в этой партии
refusal-no-seat-at-that-game = вы не участвуете в той партии
refusal-game-over = эта партия окончена
refusal-no-unfinished-game = у вас нет неоконченных партий
refusal-cannot-claim-win = победу можно засчитать, только пока соперника долго нет
refusal-cannot-call-off = эту партию уже нельзя отменить
refusal-nobody-to-watch = в открытых партиях нет игрока «{ $name }»
refusal-too-many-spectators = в этой партии больше нет мест для зрителей
refusal-too-many-open-games =
    у игрока { $name } уже { $count ->
        [one] { $count } начатая партия
        [few] { $count } начатые партии
       *[many] { $count } начатых партий
    }
refusal-player-has-gone = этого игрока больше нет
refusal-hunt-not-kept = эта охота больше не хранится
refusal-fleet-already-set = точно такой флот уже спрятал другой игрок, и результаты уйдут ему; спрячьте другой
refusal-logbook-full =
    журнал полон: в нём { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[many] { $count } партий
    }; удалите лишние
refusal-that-is-you = это вы; выберите другого игрока
refusal-too-many-challenges = у игрока { $name } слишком много вызовов
refusal-not-taking-challenges = { $name } не принимает ваши вызовы
refusal-challenge-withdrawn = этот вызов отозван или изменён
refusal-no-offer = между вами и игроком { $name } нет предложений
refusal-too-many-blocked =
    можно блокировать не больше { $count ->
        [one] { $count } игрока
        [few] { $count } игроков
       *[many] { $count } игроков
    }; сначала разблокируйте кого-нибудь
refusal-guest-by-post = { $name } — гость, а для игры по переписке нужен аккаунт
refusal-bot-by-post = { $name } — бот и не играет по переписке
refusal-offer-gone = эту партию только что принял кто-то другой, или её отозвали
refusal-no-offer-in-queue = ваших партий по переписке в очереди нет
refusal-bot-plays-only = бот { $name } играет только по правилам: { $rules }
refusal-bot-needs-preset = бот { $name } играет только по встроенным правилам
refusal-bot-needs-unrated = бот { $name } играет только без рейтинга
refusal-bot-needs-clock = бот { $name } играет только с часами
refusal-rated-without-clock = партия без часов не может быть рейтинговой
refusal-rated-with-guest = { $name } — гость, а для рейтинга нужен аккаунт; войдите с ключом SSH или из браузера, который хранит cookie, либо встретьтесь в комнате
refusal-rated-with-bot = партии с ботом не идут в рейтинг
refusal-rated-with-own-rules = партии по своим правилам не идут в рейтинг
refusal-no-rated-games = на этом сервере нет рейтинговых партий
refusal-rates-only = на этом сервере рейтинг есть только для правил: { $presets }
refusal-invitation-host-has-left = приглашение не действует: его автора больше нет на сервере
refusal-invitation-taken-up = приглашение от игрока { $host } уже принято, и партия окончена
refusal-invitation-cancelled = приглашение от игрока { $host } отозвано
refusal-invitation-lapsed = приглашение от игрока { $host } истекло: оно действует сутки
refusal-link-used-up = { $fate }. Попросите новую ссылку или пошлите свою
refusal-own-invitation-in-the-way = { $fate }. Чтобы занять эту комнату, сначала отзовите своё приглашение
refusal-room-name-length =
    в названии комнаты от 1 до { $count ->
        [one] { $count } символа
        [few] { $count } символов
       *[many] { $count } символов
    }
refusal-room-in-use = по этому приглашению уже играют { $host } и { $friend }. Если один из них — вы, войдите в тот аккаунт
refusal-no-invitation = у вас нет действующего приглашения
refusal-tournament-needs-preset = турнир играют по встроенным правилам
refusal-tournament-needs-clock = турниру нужны часы, чтобы каждая партия закончилась
refusal-tournament-name-taken = турнир «{ $tournament }» уже есть
refusal-too-many-own-tournaments =
    у вас уже { $count ->
        [one] { $count } турнир
        [few] { $count } турнира
       *[many] { $count } турниров
    }; сначала завершите один
refusal-too-many-tournaments = на сервере нет места для нового турнира, пока не кончится другой
refusal-not-organiser = это может только организатор турнира «{ $tournament }»
refusal-tournament-started-already = турнир «{ $tournament }» уже начался
refusal-closed-to-bots = турнир «{ $tournament }» закрыт для ботов
refusal-tournament-full =
    в турнире «{ $tournament }» нет мест: в нём { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[many] { $count } игроков
    }
refusal-no-such-entrant = в турнире «{ $tournament }» нет игрока { $name }
refusal-cannot-remove-rival = нельзя исключить того, кто вас победил или играет с вами
refusal-cannot-void-own-loss = нельзя снять партию, которую вы проиграли
refusal-cannot-void-rivals-win = нельзя снять победу того, кто вас победил
refusal-pair-has-played-again = эти двое уже переиграли, а результат у пары один; сначала снимите новый
refusal-pair-is-playing-again = эти двое переигрывают, а результат у пары один
refusal-tournament-time-up = время турнира «{ $tournament }» вышло
refusal-tournament-over = турнир «{ $tournament }» окончен
refusal-standings-final = турнир «{ $tournament }» окончен, его таблица не меняется
refusal-removed-from-tournament = вас исключили из турнира «{ $tournament }»
refusal-not-in-tournament = вы не в турнире «{ $tournament }»; сначала вступите
refusal-played-everyone = вы сыграли со всеми в турнире «{ $tournament }»
refusal-post-needs-league = по переписке играют только в лиге
refusal-league-not-started = лига «{ $tournament }» ещё не началась
refusal-no-post-game-against = у вас не осталось партии по переписке с игроком «{ $name }»
refusal-nobody-left-by-post = больше некому предложить партию по переписке
refusal-no-such-tournament = турнира «{ $tournament }» нет
refusal-no-such-player-or-tournament = нет ни игрока, ни турнира «{ $name }»
refusal-no-such-result = в турнире нет результата номер { $number }; номера покажет команда results
refusal-address-is-full = с вашего адреса слишком много соединений; закройте одно и возвращайтесь
refusal-server-is-full = сервер заполнен; попробуйте через несколько минут
