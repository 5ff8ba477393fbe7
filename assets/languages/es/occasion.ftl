occasion-daily = Flota del { $date }
occasion-challenge-of = Reto de { $name }
occasion-challenge = Reto
occasion-shared-daily = Batalla naval del día #{ $number }
occasion-shared-daily-by-date = Batalla naval del { $date }
occasion-shared-challenge = Batalla naval: tu flota { $code }...
