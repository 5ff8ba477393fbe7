shared-heading = { $title } ({ $rules })
shared-heading-of-practice = { $title } ({ $rules }, exercice)
shared-gave-up-after-shots =
    Capitulation après { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }
shared-gave-up-after-turns =
    Capitulation après { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
shared-streak =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } de suite
