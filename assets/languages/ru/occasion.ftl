occasion-daily = Флот { $date }
occasion-challenge-of = Вызов: { $name }
occasion-challenge = Вызов
occasion-shared-daily = Морской бой, флот дня №{ $number }
occasion-shared-daily-by-date = Морской бой, флот дня { $date }
occasion-shared-challenge = Морской бой: ваш флот { $code }...
