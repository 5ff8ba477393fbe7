output-best-puzzle-times = Mejores tiempos en puzles, y cuántos resolviste:
output-record-with-assisted = { $record }; con ayuda, { $assisted }
output-pair-record = en un teclado: { $record }
output-shots-to-win = Disparos para ganar en modo { $rules }, lo más reciente al final:
output-shot-choice = Elección de tiro, lo más reciente al final:
output-first-shots = Adónde disparas primero
output-noticed = El almirante ha notado esto: { $habits }.
output-game-is-unfinished = esa partida no ha terminado, y las notas serían pistas; termínala o usa replay
output-no-such-shot = indica el número de un disparo, de 1 a { $last }
output-nothing-was-expected = solo el almirante prevé algo, y esa partida no fue contra él
output-own-fleet = Tus barcos estaban en { $fleet }.
output-players = { $one } contra { $two }, { $rules }.
output-each-shot-with-chance = Cada disparo, con la probabilidad de ganar después ({ $name }):
output-each-shot = Cada disparo:
output-mistake = Disparo { $number } a { $cell }, en el turno { $turn }: { $mistake }.
output-best-shot = Mejor tiro: { $chances }.
output-unsolved-lines =
    { $count ->
        [one] no se pudo resolver { $count } línea
       *[other] no se pudieron resolver { $count } líneas
    }
output-no-solution-because = No tiene solución: { $cause }.
output-no-solution = No tiene solución.
output-one-solution = Tiene una solución.
output-counted-solutions = Tiene { $count } soluciones, y esta es una de ellas.
output-several-solutions = Tiene más de una solución, y esta es una de ellas.
output-grade = Su nivel es { $grade }.
output-no-account = aún no tienes cuenta aquí; se crea con tu primera partida
output-day-is-to-come = ese día aún no ha llegado
output-no-challenge-results = Nadie ha terminado aún un reto tuyo.
output-no-key-to-link = entraste sin clave, así que no hay ninguna que vincular
output-key-is-linked-already = esta clave ya es de { $name }; ejecuta eso en el otro equipo
output-key-is-the-only-one = esta es la única clave de la cuenta { $name }, que se perdería; si es lo que quieres, antes ejecuta: delete-account { $name }
output-key-linked = Esta clave ahora es de { $name }.
output-key-in-use = { $key } (esta)
output-nobody-blocked = No has bloqueado a nadie.
output-offer-declined = La propuesta queda cancelada.
output-offers-withdrawn = Ya no hay partidas tuyas en la cola.
output-name-differs = la cuenta de esta clave se llama { $name }; escribe ese nombre para eliminarla
output-tournament = Torneo { $name }: { $listing }
output-heading-number = N.º
output-heading-ended = Fin
output-heading-winner = Ganó
output-heading-loser = Perdió
output-heading-game = Juego
