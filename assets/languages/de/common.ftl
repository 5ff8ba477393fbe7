common-sentence = { $text }.
common-list = { $others } und { $last }
common-list-separator = ,{ " " }
common-you = Du
common-player = Spieler
common-friend = Freund
common-colon = :{ " " }
