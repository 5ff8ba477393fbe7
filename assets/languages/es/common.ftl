common-sentence = { $text }.
common-list = { $others } y { $last }
common-list-separator = ,{ " " }
common-you = Tú
common-player = Jugador
common-friend = Amigo
common-colon = :{ " " }
