character-cadet-own-first-hit-1 = ¡Le di a uno! ¿Lo viste?
character-cadet-own-first-hit-2 = ¡Tocado! ¡Y de verdad!
character-cadet-own-first-hit-3 = ¡Bum! ¡Igual que en el libro!
character-cadet-own-first-hit-4 = ¡Ya verás cuando lo cuente en casa!
character-cadet-own-dry-spell-1 = Qué grande es el mar, ¿verdad?
character-cadet-own-dry-spell-2 = A la próxima. ¡Lo presiento!
character-cadet-own-dry-spell-3 = ¡Otro chapuzón! Me encantan.
character-cadet-own-dry-spell-4 = ¿No estará al revés este cañón?
character-cadet-own-sinking-1 = ¡Lo hundí! ¡Perdón! ¡Pero lo hundí!
character-cadet-own-sinking-2 = ¡Al fondo! ¡Y yo solito!
character-cadet-own-sinking-3 = ¡Un barco entero! ¿Dan medalla?
character-cadet-own-sinking-4 = ¡Hurra! ¿Están todos en los botes?
character-cadet-own-last-ship-1 = ¿Solo falta uno? ¡Qué nervios!
character-cadet-own-last-ship-2 = ¡Uno más! ¡Calma, calma!
character-cadet-own-last-ship-3 = ¡Me falta uno! ¡Allá voy!
character-cadet-own-last-ship-4 = ¡Sal, barquito, estés donde estés!
character-cadet-own-comeback-1 = ¡Te alcancé! ¿Cómo lo hice?
character-cadet-own-comeback-2 = ¡Mira, mira, voy ganando!
character-cadet-own-comeback-3 = ¡Lo de no rendirse funciona!
character-cadet-own-comeback-4 = ¡Iba perdiendo y ya no!
character-cadet-own-win-1 = ¿Gané? ¡Gané! ¿Jugamos otra?
character-cadet-own-win-2 = ¡La mejor partida de mi vida!
character-cadet-own-win-3 = ¡Gracias! ¡Aprendí un montón!
character-cadet-own-win-4 = ¡En la escuela no me van a creer!
character-cadet-player-first-hit-1 = ¡Ay! ¿Cómo lo sabías?
character-cadet-player-first-hit-2 = ¡Uy! ¿Es normal que eche humo?
character-cadet-player-first-hit-3 = ¡Buen tiro! Digo... ¡oh, no!
character-cadet-player-first-hit-4 = ¿Dónde están los salvavidas?
character-cadet-player-dry-spell-1 = ¡Sigue! Yo también fallo mucho.
character-cadet-player-dry-spell-2 = ¡No te rindas! Por aquí andan.
character-cadet-player-dry-spell-3 = ¡Pero qué bien salpicas!
character-cadet-player-dry-spell-4 = Pronto le darás a uno. ¡Seguro!
character-cadet-player-sinking-1 = ¡Lo acababa de pintar!
character-cadet-player-sinking-2 = ¡Guau! ¿Me enseñas a hacer eso?
character-cadet-player-sinking-3 = ¡Menos mal que sé nadar!
character-cadet-player-sinking-4 = Ay. ¿Quién se lo dice al capitán?
character-cadet-player-last-ship-1 = ¡Queda un barco! ¡A sujetarse!
character-cadet-player-last-ship-2 = ¡Ay, ay! ¡Solo me queda uno!
character-cadet-player-last-ship-3 = ¡El último! No tengo miedo. Casi.
character-cadet-player-last-ship-4 = Si cierro los ojos, ¿aún lo ves?
character-cadet-player-comeback-1 = ¡Oye, si iba ganando yo!
character-cadet-player-comeback-2 = ¡Me alcanzaste! ¡Increíble!
character-cadet-player-comeback-3 = ¿Cómo hiciste para pasarme?
character-cadet-player-comeback-4 = ¡Guau, qué remontada!
character-cadet-player-win-1 = ¡Jugaste genial! ¿Otra más?
character-cadet-player-win-2 = ¡Bravo! Voy a practicar toda la noche.
character-cadet-player-win-3 = ¡Ganaste! ¿Me das tu autógrafo?
character-cadet-player-win-4 = ¡Algún día jugaré como tú!
character-officer-own-first-hit-1 = Contacto. Queda anotado.
character-officer-own-first-hit-2 = Primer impacto, a la hora prevista.
character-officer-own-first-hit-3 = Objetivo a la vista. Con calma.
character-officer-own-first-hit-4 = Un impacto. Para eso se entrena.
character-officer-own-dry-spell-1 = Diez fallos. Revisaré los mapas.
character-officer-own-dry-spell-2 = Solo agua. Seguimos adelante.
character-officer-own-dry-spell-3 = Sin novedad en mis cañones.
character-officer-own-dry-spell-4 = Esto no viene en el manual.
character-officer-own-sinking-1 = Barco hundido. Botes al agua.
character-officer-own-sinking-2 = Objetivo hundido. Impecable.
character-officer-own-sinking-3 = Lo tacho de la lista.
character-officer-own-sinking-4 = Hundido según el manual, tomo cuatro.
character-officer-own-last-ship-1 = Queda un objetivo. Atención.
character-officer-own-last-ship-2 = Falta uno. Nada de aplausos aún.
character-officer-own-last-ship-3 = Resta un barco. Sigan buscando.
character-officer-own-last-ship-4 = Último de la lista. Ojos abiertos.
character-officer-own-comeback-1 = Rumbo corregido.
character-officer-own-comeback-2 = Ventaja anulada. Buen trabajo.
character-officer-own-comeback-3 = En cabeza, con algo de retraso.
character-officer-own-comeback-4 = Orden restablecido.
character-officer-own-win-1 = Fin del ejercicio. Gracias por jugar.
character-officer-own-win-2 = Anoto la victoria. Luchaste bien.
character-officer-own-win-3 = Descansen. ¿Mañana a la misma hora?
character-officer-own-win-4 = Listo. Chocolate para ambos bandos.
character-officer-player-first-hit-1 = Nos dieron. ¡Todos a sus puestos!
character-officer-player-first-hit-2 = Informe de daños, por favor.
character-officer-player-first-hit-3 = Impacto válido. Anoto la hora.
character-officer-player-first-hit-4 = Eso no estaba en el plan.
character-officer-player-dry-spell-1 = Paciencia. Cada fallo es un dato.
character-officer-player-dry-spell-2 = Sigue un método. Ya llegará.
character-officer-player-dry-spell-3 = Una mala racha. Nos pasa a todos.
character-officer-player-dry-spell-4 = Ánimo. Cada vez queda menos mar.
character-officer-player-sinking-1 = Barco perdido. Todos a salvo.
character-officer-player-sinking-2 = Esto va a ser mucho papeleo.
character-officer-player-sinking-3 = Buen tiro. Constará en mi informe.
character-officer-player-sinking-4 = ¡A los botes, en fila de a uno!
character-officer-player-last-ship-1 = Queda un barco. Que nadie corra.
character-officer-player-last-ship-2 = Solo uno. Nadie deja su puesto.
character-officer-player-last-ship-3 = Último barco. Chalecos puestos.
character-officer-player-last-ship-4 = Paso lista: un barco. Presente.
character-officer-player-comeback-1 = Me alcanzaste. Cambio de plan.
character-officer-player-comeback-2 = No contaba con eso.
character-officer-player-comeback-3 = Buena remontada. De manual.
character-officer-player-comeback-4 = Corrijo el acta: vas ganando.
character-officer-player-win-1 = Ganaste. Mis respetos.
character-officer-player-win-2 = Buen combate. Lo estudiaré.
character-officer-player-win-3 = Victoria merecida. Constará en acta.
character-officer-player-win-4 = Nota máxima. Solicito revancha.
character-captain-own-first-hit-1 = ¡Ja! ¡Por allí resopla!
character-captain-own-first-hit-2 = ¡Huele a humo, y no es mi pipa!
character-captain-own-first-hit-3 = ¡Picó! Ahora, a tirar de la caña.
character-captain-own-first-hit-4 = ¡Toc, toc, grumete!
character-captain-own-dry-spell-1 = ¡Por mil ballenas! Solo hay peces.
character-captain-own-dry-spell-2 = Con la red me iba mejor.
character-captain-own-dry-spell-3 = ¿Quién me movió el océano?
character-captain-own-dry-spell-4 = Diez al agua. ¡Esas gaviotas!
character-captain-own-sinking-1 = ¡A pique! Y era un buen barco.
character-captain-own-sinking-2 = ¡Casa nueva para los cangrejos!
character-captain-own-sinking-3 = ¡Jo, jo! ¡Échenles un cabo!
character-captain-own-sinking-4 = ¡Esta la cuento en el puerto!
character-captain-own-last-ship-1 = ¡Queda un pez en este mar!
character-captain-own-last-ship-2 = Solo queda uno. ¿Dónde se metió?
character-captain-own-last-ship-3 = ¡Uno más y a cenar!
character-captain-own-last-ship-4 = ¡Daré con el último, por mis barbas!
character-captain-own-comeback-1 = ¡Cambió la marea, grumete!
character-captain-own-comeback-2 = ¡Este lobo de mar aún muerde!
character-captain-own-comeback-3 = ¡Ahora voy viento en popa!
character-captain-own-comeback-4 = ¡Un viejo marino nunca se rinde!
character-captain-own-win-1 = ¡Gran batalla! Sube, que hay sopa.
character-captain-own-win-2 = Hoy gano yo. Mañana, quizá tú.
character-captain-own-win-3 = Bien navegado, grumete. ¿Otra?
character-captain-own-win-4 = ¡Jo, jo! Un día tendrás tu barco.
character-captain-player-first-hit-1 = ¡Uf! ¡Me tiraste el café!
character-captain-player-first-hit-2 = ¡Rayos y centellas, nos dieron!
character-captain-player-first-hit-3 = ¡Cuidado con la pintura!
character-captain-player-first-hit-4 = Conque tienes buen ojo. ¡Bien!
character-captain-player-dry-spell-1 = Calma chicha. Ya soplará el viento.
character-captain-player-dry-spell-2 = Yo fallé una semana entera. ¡Fuego!
character-captain-player-dry-spell-3 = Los peces te mandan saludos.
character-captain-player-dry-spell-4 = Aguanta, grumete. Ya picarán.
character-captain-player-sinking-1 = ¡Mil medusas! Ese me gustaba.
character-captain-player-sinking-2 = ¡Salven al cocinero! ¡Y las galletas!
character-captain-player-sinking-3 = Me quito la gorra. ¡Qué tiro!
character-captain-player-sinking-4 = Bah, siempre tuvo goteras.
character-captain-player-last-ship-1 = ¡Queda uno, y de él no me bajo!
character-captain-player-last-ship-2 = ¡Cierren escotillas! No hay otro.
character-captain-player-last-ship-3 = He visto peores tormentas. Una.
character-captain-player-last-ship-4 = ¡El último a flote! ¡A sacar agua!
character-captain-player-comeback-1 = ¿Qué viento te trajo hasta aquí?
character-captain-player-comeback-2 = ¡Me robaste el viento!
character-captain-player-comeback-3 = ¡Truenos, me diste alcance!
character-captain-player-comeback-4 = ¡A eso le llamo yo navegar!
character-captain-player-win-1 = ¡Bien ganado! Choca esos cinco.
character-captain-player-win-2 = Llevas el mar en las venas.
character-captain-player-win-3 = ¡Bravo! ¿Quién tiene una toalla?
character-captain-player-win-4 = ¡Esto se cantará en los puertos!
character-admiral-own-first-hit-1 = Ah. Ahí estabas.
character-admiral-own-first-hit-2 = Me parece que ese era tuyo.
character-admiral-own-first-hit-3 = Disculpa. ¿Eso era un barco?
character-admiral-own-first-hit-4 = Así empieza. Continúa, por favor.
character-admiral-own-dry-spell-1 = Estoy sondeando el mar. A fondo.
character-admiral-own-dry-spell-2 = Eran disparos de advertencia.
character-admiral-own-dry-spell-3 = Te escondes bien. Qué fastidio.
character-admiral-own-dry-spell-4 = Ya soy toda una autoridad en agua.
character-admiral-own-sinking-1 = Lo lamento. Era un barco elegante.
character-admiral-own-sinking-2 = Parece que se ha ido al sótano.
character-admiral-own-sinking-3 = Uno menos al que sacar brillo.
character-admiral-own-sinking-4 = Me permitiré una galletita.
character-admiral-own-last-ship-1 = Queda uno. No tengo prisa.
character-admiral-own-last-ship-2 = Tu flota ya es fácil de contar.
character-admiral-own-last-ship-3 = Uno más, y luego el té.
character-admiral-own-last-ship-4 = Una flota de uno. Muy selecta.
character-admiral-own-comeback-1 = Solo estaba siendo cortés.
character-admiral-own-comeback-2 = Esto ya se parece a lo habitual.
character-admiral-own-comeback-3 = Prefiero la vista desde delante.
character-admiral-own-comeback-4 = Disculpa la demora.
character-admiral-own-win-1 = Gracias. Un paseo de lo más grato.
character-admiral-own-win-2 = Vuelve pronto. Lo digo en serio.
character-admiral-own-win-3 = Tengo más práctica, eso es todo.
character-admiral-own-win-4 = Un día me ganarás. Puedo esperar.
character-admiral-player-first-hit-1 = Mmm. Una corriente de aire.
character-admiral-player-first-hit-2 = Y estaba recién barnizado.
character-admiral-player-first-hit-3 = Tomo nota, con leve sorpresa.
character-admiral-player-first-hit-4 = Qué atrevimiento el tuyo.
character-admiral-player-dry-spell-1 = Paciencia. Yo tuve un año así.
character-admiral-player-dry-spell-2 = El mar es grande. No es culpa tuya.
character-admiral-player-dry-spell-3 = Vas descartando. Muy sensato.
character-admiral-player-dry-spell-4 = Hasta yo fallo. Se comenta poco.
character-admiral-player-sinking-1 = A ese le tenía cierto cariño.
character-admiral-player-sinking-2 = Desde hoy lo llamaremos submarino.
character-admiral-player-sinking-3 = Muy fino. Quizá levante una ceja.
character-admiral-player-sinking-4 = Adiós a mis mejores tazas.
character-admiral-player-last-ship-1 = Un barco. Se ahorra en señales.
character-admiral-player-last-ship-2 = Esto se pone casi emocionante.
character-admiral-player-last-ship-3 = Parece que se me acaba la armada.
character-admiral-player-last-ship-4 = Será mejor que deje la taza.
character-admiral-player-comeback-1 = Ibas detrás. Eso me agradaba.
character-admiral-player-comeback-2 = Quizá me relajé antes de tiempo.
character-admiral-player-comeback-3 = Vaya. Esto es nuevo.
character-admiral-player-comeback-4 = Parece que vas delante. Qué raro.
character-admiral-player-win-1 = Bien jugado. No suelo decirlo.
character-admiral-player-win-2 = Puedes quedarte con el sombrero.
character-admiral-player-win-3 = Vencido. Qué sensación tan curiosa.
character-admiral-player-win-4 = Culparé al clima. Te felicito.
character-observes-same-fleet-1 = Creo que esa flota y yo ya nos conocíamos.
character-observes-same-fleet-2 = Podrías mover tus barcos de vez en cuando.
character-observes-habit-1 = Por cierto, { $habit }.
character-observes-habit-2 = Me he fijado en que { $habit }.
character-habit-you-favour-the-rim = prefieres los bordes
character-habit-you-keep-away-from-the-rim = evitas los bordes
character-habit-you-favour-the-top = prefieres la parte de arriba
character-habit-you-favour-the-bottom = prefieres la parte de abajo
character-habit-you-favour-the-left = prefieres la izquierda
character-habit-you-favour-the-right = prefieres la derecha
character-habit-your-ships-lie-across = tus barcos van en horizontal
character-habit-your-ships-lie-up-and-down = tus barcos van en vertical
character-habit-you-hide-where-the-last-search-ended = te escondes donde acabó la última búsqueda
character-habit-you-hide-where-the-last-search-began = te escondes donde empezó la última búsqueda
character-habit-you-have-favourite-waters = tienes aguas favoritas
character-habit-you-change-little-between-games = cambias poco entre partidas
character-habit-you-avoid-your-last-waters = evitas las aguas de la vez anterior
character-habit-your-ships-never-touch = tus barcos nunca se tocan
character-habit-your-ships-seldom-lie-side-by-side = tus barcos rara vez van lado a lado
character-habit-your-ships-huddle-together = tus barcos se amontonan
character-habit-you-keep-a-fleet-for-a-few-games = mantienes una flota varias partidas
character-habit-you-use-the-same-fleet-every-game = usas siempre la misma flota
character-habit-you-go-back-to-old-fleets = vuelves a flotas antiguas
character-habit-you-search-the-rim-first = buscas primero por los bordes
character-habit-you-search-the-rim-last = dejas los bordes para el final
character-cadet-looks =
    El cadete parece { $expression ->
        [pleased] contento
        [worried] preocupado
        [beaten] derrotado
       *[calm] tranquilo
    }.
character-officer-looks =
    La oficial parece { $expression ->
        [pleased] contenta
        [worried] preocupada
        [beaten] derrotada
       *[calm] tranquila
    }.
character-captain-looks =
    El capitán parece { $expression ->
        [pleased] contento
        [worried] preocupado
        [beaten] derrotado
       *[calm] tranquilo
    }.
character-admiral-looks =
    El almirante parece { $expression ->
        [pleased] contento
        [worried] preocupado
        [beaten] derrotado
       *[calm] tranquilo
    }.
character-quoted = «{ $line }»
