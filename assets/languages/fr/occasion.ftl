occasion-daily = Flotte du { $date }
occasion-challenge-of = Défi : { $name }
occasion-challenge = Défi
occasion-shared-daily = Bataille navale du jour #{ $number }
occasion-shared-daily-by-date = Bataille navale du { $date }
occasion-shared-challenge = Bataille navale : ta flotte { $code }...
