common-sentence = { $text }.
common-list = { $others } et { $last }
common-list-separator = ,{ " " }
common-you = Toi
common-player = Joueur
common-friend = Ami
common-colon = { "\u00A0" }:{ " " }
