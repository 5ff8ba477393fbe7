notation-foreign-letter =
    буква «{ $letter }» { $script ->
        [Greek] греческая
        [Cyrillic] русская
        [Hebrew] из иврита
        [Arabic] арабская
        [Korean] корейская
       *[other] не латинская ({ $script })
    }; у { $columns ->
        [yes] столбцов
       *[no] рядов
    } латинские буквы от A до { $last }
