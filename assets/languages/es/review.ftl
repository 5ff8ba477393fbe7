review-best-aim = { $aim } era la mejor jugada.
review-better-aim = { $aim } era mejor jugada que { $at }.
review-best-shot = Era el mejor tiro (probabilidad: { $chance }).
review-as-good-as-the-best = Tan bueno como el mejor (probabilidad: { $chance }).
review-worse-than-the-best = Probabilidad de acertar: { $chance }. Lo mejor era { $best } ({ $best_chance }).
review-fault-no-room = en { $at } no cabe ninguno de los barcos que quedan
review-fault-left-unfinished = { $at } no está junto al impacto de { $hit }, así que deja ese barco sin rematar
review-fault-off-the-line = los impactos de { $behind } y { $hit } están en línea, y { $at } queda fuera
review-fault-wrong-direction = tras el impacto en { $hit }, { $best } es más probable que { $at }
review-fault-less-room = hay más espacio para un barco en { $best } que en { $at }
review-lucky-mistake = Acierto con suerte: { $fault }.
review-big-mistake = Error grave: { $fault }.
review-mistake = Error: { $fault }.
review-plan-hunt = { $likelier } era más probable, pero { $best } también ayuda a hallar el barco más pequeño.
review-plan-ending = { $likelier } era más probable, pero { $best } acaba antes la partida.
review-plan-salvo = { $likelier } era más probable, pero { $best } cubre más mar.
review-plan-totals = { $likelier } era más probable, pero { $best } revela más.
review-shot-choice = elección de tiro { $score } de 100 ({ $verdict })
review-verdict-excellent = excelente
review-verdict-good = buena
review-verdict-fair = regular
review-verdict-weak = floja
review-verdict-wild = a ciegas
review-lucky-hit = Acierto con suerte.
review-good-luck =
    la suerte ahorró { $shots ->
        [one] cerca de { $shots } tiro
       *[other] unos { $shots } tiros
    }
review-bad-luck =
    la mala suerte costó { $shots ->
        [one] cerca de { $shots } tiro
       *[other] unos { $shots } tiros
    }
review-no-luck = ni buena ni mala suerte
review-no-mistakes = sin errores
review-small-mistakes =
    { $mistakes ->
        [one] { $mistakes } error leve
       *[other] { $mistakes } errores leves
    }
review-big-mistakes =
    { $mistakes ->
        [one] { $mistakes } error grave
       *[other] { $mistakes } errores graves
    }
review-mixed-mistakes =
    { $mistakes } errores, { $big_ones } de ellos { $big_ones ->
        [one] grave
       *[other] graves
    }
review-lead-changed = La ventaja cambió de manos por última vez en el turno { $turn }. { $shot }
review-game-swung = La partida dio un vuelco en el turno { $turn }. { $shot }
review-close-game =
    { $you ->
        [yes] Ningún tiro decidió esta partida reñida: lideraste desde el turno { $turn }.
       *[no] Ningún tiro decidió esta partida reñida: { $name } lideró desde el turno { $turn }.
    }
review-led-from-the-start =
    { $you ->
        [yes] Partida desigual: dominaste desde el principio.
       *[no] Partida desigual: { $name } dominó desde el principio.
    }
review-led-from-a-turn =
    { $you ->
        [yes] Partida desigual: dominaste desde el turno { $turn }.
       *[no] Partida desigual: { $name } dominó desde el turno { $turn }.
    }
review-deciding-useful-miss =
    { $you ->
        [yes] Supiste dónde estaban los barcos por un fallo en { $at }.
       *[no] { $name } supo dónde estaban los barcos por un fallo en { $at }.
    }
review-deciding-miss =
    { $you ->
        [yes] Fallaste en { $at }.
       *[no] { $name } falló en { $at }.
    }
review-deciding-sonar =
    { $you ->
        [yes] Usaste un sonar en { $at }.
       *[no] { $name } usó un sonar en { $at }.
    }
review-deciding-sinking =
    { $you ->
        [yes] Hundiste un barco en { $at }.
       *[no] { $name } hundió un barco en { $at }.
    }
review-deciding-shot =
    { $you ->
        [yes] Disparaste a { $at }.
       *[no] { $name } disparó a { $at }.
    }
review-deciding-hit =
    { $you ->
        [yes] Acertaste en { $at }.
       *[no] { $name } acertó en { $at }.
    }
review-swing =
    { $you ->
        [yes] Tus opciones de ganar pasaron del { $before } al { $after }.
       *[no] Las opciones de ganar de { $name } pasaron del { $before } al { $after }.
    }
review-help = Recorre la partida paso a paso. Un ? marca un error, y ?? uno grave. Un número en el agua es la probabilidad, sobre 100, de que hubiera un barco ahí. La elección de tiro mide la calidad de tus disparos, acertaran o no: 100 es perfecto.
review-turn-of = Turno { $turn } de { $last }
review-shots-and-hits =
    { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }, { $hits ->
        [one] { $hits } impacto
       *[other] { $hits } impactos
    }
review-win-chance-title =
    { $you ->
        [yes] Tus opciones de ganar
       *[no] { $name }: opciones de ganar
    }
review-win-chance =
    { $you ->
        [yes] Tus opciones de ganar: { $chance }
       *[no] Opciones de ganar de { $name }: { $chance }
    }
review-win-chance-short = Ganar: { $chance }
review-progress = Analizando: { $percent }%.
review-fired-here =
    { $you ->
        [yes] Aquí disparaste a { $at }.
       *[no] Aquí { $name } disparó a { $at }.
    }
review-cell-and-grade = { $at }: { $grade }
review-give-a-turn = indica un turno, de 0 a { $last }
review-replay-title = Repetición
review-title = Análisis
review-too-large = Esta partida es demasiado grande para que el servidor la analice.
review-fleets-in-place = Las flotas están en posición.
review-find-a-better-shot = Había un tiro mejor. ¿Lo encuentras?
review-ships-stay-hidden = La partida no ha terminado, así que los barcos siguen ocultos.
review-button-worst-mistake = peor error
review-button-moves = jugadas
review-button-step = paso
review-button-summary = resumen
review-button-try-it = probar
review-button-tell-me = dímelo
review-button-next-mistake = otro error
review-button-try-again = repetir
review-button-mistake = error
review-button-odds = prob.
review-button-pause = pausa
review-button-play = ver
review-button-jump = ir a
review-no-real-mistake = el análisis no halló ningún error de verdad
