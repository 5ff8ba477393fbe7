shared-heading = { $title } ({ $rules })
shared-heading-of-practice = { $title } ({ $rules }, práctica)
shared-gave-up-after-shots =
    { $shots ->
        [one] Me rendí tras { $shots } tiro
       *[other] Me rendí tras { $shots } tiros
    }
shared-gave-up-after-turns =
    { $turns ->
        [one] Me rendí tras { $turns } turno
       *[other] Me rendí tras { $turns } turnos
    }
shared-streak =
    { $days ->
        [one] { $days } día de racha
       *[other] { $days } días seguidos
    }
