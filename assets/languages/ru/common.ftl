common-sentence = { $text }.
common-list = { $others } и { $last }
common-list-separator = ,{ " " }
common-you = Вы
common-player = Игрок
common-friend = Друг
common-colon = :{ " " }
