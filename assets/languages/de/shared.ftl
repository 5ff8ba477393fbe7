shared-heading = { $title } ({ $rules })
shared-heading-of-practice = { $title } ({ $rules }, Übung)
shared-gave-up-after-shots =
    { $shots ->
        [one] Nach { $shots } Schuss aufgegeben
       *[other] Nach { $shots } Schüssen aufgegeben
    }
shared-gave-up-after-turns =
    { $turns ->
        [one] Nach { $turns } Zug aufgegeben
       *[other] Nach { $turns } Zügen aufgegeben
    }
shared-streak =
    { $days ->
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
