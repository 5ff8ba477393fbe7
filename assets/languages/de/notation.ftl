notation-foreign-letter =
    der Buchstabe „{ $letter }“ ist { $script ->
        [Greek] griechisch
        [Cyrillic] kyrillisch
        [Hebrew] hebräisch
        [Arabic] arabisch
        [Korean] koreanisch
       *[other] aus einer anderen Schrift ({ $script })
    }; die { $columns ->
        [yes] Spalten
       *[no] Zeilen
    } haben die lateinischen Buchstaben A bis { $last }
