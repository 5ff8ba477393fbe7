post-leave-by-post = Nadie más busca esta partida. Puedes colocar tu flota ahora y dejarla por correo para quien llegue después. Es puntuable.
post-row-your-turn = te toca, por correo
post-row-offered-to-you = te reta por correo
post-row-not-answered = sin respuesta
post-row-their-turn = le toca
post-row-to-place = por colocar
post-row-not-come-yet = aún no llega
post-timing =
    { $days ->
        [one] Cada cual juega cuando quiere, en un plazo de { $days } día.
       *[other] Cada cual juega cuando quiere, en un plazo de { $days } días.
    }
post-your-turn =
    Te toca por correo contra { $name }. Tienes { $unit ->
        [minute]
            { $count ->
                [one] { $count } minuto
               *[other] { $count } minutos
            }
        [hour]
            { $count ->
                [one] { $count } hora
               *[other] { $count } horas
            }
       *[day]
            { $count ->
                [one] { $count } día
               *[other] { $count } días
            }
    }.
post-offered-to-you =
    { $rated ->
        [yes] { $name } te propone una partida puntuable por correo en modo { $rules }.
       *[no] { $name } te propone una partida por correo en modo { $rules }.
    }
post-offered-to-them =
    Tu propuesta espera a { $name } durante { $unit ->
        [minute]
            { $count ->
                [one] { $count } minuto
               *[other] { $count } minutos
            }
        [hour]
            { $count ->
                [one] { $count } hora
               *[other] { $count } horas
            }
       *[day]
            { $count ->
                [one] { $count } día
               *[other] { $count } días
            }
    } más.
post-their-turn =
    Le toca por correo a { $name }, que tiene { $unit ->
        [minute]
            { $count ->
                [one] { $count } minuto
               *[other] { $count } minutos
            }
        [hour]
            { $count ->
                [one] { $count } hora
               *[other] { $count } horas
            }
       *[day]
            { $count ->
                [one] { $count } día
               *[other] { $count } días
            }
    } más.
post-to-place-for-anyone = Coloca tu flota para dejar una partida en modo { $rules } a quien llegue después.
post-offered-to-anyone =
    Tu partida en modo { $rules } espera a quien llegue durante { $unit ->
        [minute]
            { $count ->
                [one] { $count } minuto
               *[other] { $count } minutos
            }
        [hour]
            { $count ->
                [one] { $count } hora
               *[other] { $count } horas
            }
       *[day]
            { $count ->
                [one] { $count } día
               *[other] { $count } días
            }
    } más.
post-open-offer = { $name } dejó en espera una partida puntuable en modo { $rules }. Puedes colocar tu flota y cazar la suya ahora, por correo.
post-waits-for-anyone =
    Ya puedes irte. La partida espera { $unit ->
        [minute]
            { $count ->
                [one] { $count } minuto
               *[other] { $count } minutos
            }
        [hour]
            { $count ->
                [one] { $count } hora
               *[other] { $count } horas
            }
       *[day]
            { $count ->
                [one] { $count } día
               *[other] { $count } días
            }
    } a quien llegue después.
post-part-done =
    Por ahora ya hiciste tu parte y puedes irte. { $name } tiene { $unit ->
        [minute]
            { $count ->
                [one] { $count } minuto
               *[other] { $count } minutos
            }
        [hour]
            { $count ->
                [one] { $count } hora
               *[other] { $count } horas
            }
       *[day]
            { $count ->
                [one] { $count } día
               *[other] { $count } días
            }
    } para jugar.
post-sink-the-fleet = Hunde toda la flota. Después { $name } caza la tuya, y gana quien tarde menos.
