# What is wrong with a typed cell or ship.

notation-foreign-letter =
    the letter "{ $letter }" is { $script ->
        [Greek] Greek
        [Cyrillic] Cyrillic
        [Hebrew] Hebrew
        [Arabic] Arabic
        [Korean] Korean
       *[other] { $script }
    }; the { $columns ->
        [yes] columns
       *[no] rows
    } have the Latin letters A to { $last }
