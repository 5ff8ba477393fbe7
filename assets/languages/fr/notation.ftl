notation-foreign-letter =
    la lettre « { $letter } » est { $script ->
        [Greek] grecque
        [Cyrillic] cyrillique
        [Hebrew] hébraïque
        [Arabic] arabe
        [Korean] coréenne
       *[other] d'un autre alphabet ({ $script })
    } ; les { $columns ->
        [yes] colonnes
       *[no] lignes
    } portent les lettres latines de A à { $last }
