occasion-daily = Tagesflotte { $date }
occasion-challenge-of = Aufgabe von { $name }
occasion-challenge = Aufgabe

occasion-shared-daily = Schiffe versenken, Tag #{ $number }
occasion-shared-daily-by-date = Schiffe versenken, { $date }
occasion-shared-challenge = Schiffe versenken: deine Flotte { $code }...
