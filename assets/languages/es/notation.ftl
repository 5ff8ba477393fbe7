notation-foreign-letter =
    la letra «{ $letter }» es { $script ->
        [Greek] griega
        [Cyrillic] cirílica
        [Hebrew] hebrea
        [Arabic] árabe
        [Korean] coreana
       *[other] de otra escritura ({ $script })
    }; las { $columns ->
        [yes] columnas
       *[no] filas
    } llevan las letras latinas de la A a la { $last }
