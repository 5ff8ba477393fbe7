result-help = La partida terminó. El análisis muestra quién tenía más opciones de ganar en cada momento, y repasa tus disparos para ver dónde había uno mejor.
result-game-over = Fin del juego
result-chance-of-winning =
    { $you ->
        [yes] Tus opciones de ganar
       *[no] { $name }: opciones de ganar
    }
result-large-winner = gana { $name }
result-large-victory = victoria
result-large-defeat = derrota
result-large-gave-up = rendición
result-large-under-par = bajo par
result-large-on-par = al par
result-large-over-par = sobre par
result-large-sunk = hundida
result-expected-title = Dónde esperaba el almirante tus barcos
result-expected-key = Cada número es la probabilidad de barco que calculó antes de disparar.
result-expected-fairness = Nunca ve tu flota durante la partida. Recuerda las flotas de tus partidas terminadas, salvo que lo desactives en Ajustes.
result-button-rematch = revancha
result-button-next-game = otra partida
result-button-missions = misiones
result-button-try-again = repetir
result-button-play-that-day = jugar ese día
result-button-hide-a-fleet = esconder flota
result-button-review = análisis
result-button-copy-result = copiar resultado
result-button-boards = tableros
result-button-result = resultado
result-button-day = día
result-button-his-guess = su cálculo
