### Spanish for both Spain and Latin America. The player is "tú", and nobody's gender is assumed.
### No "vosotros" and no "coger". The simple past ("ganaste") tells what happened. Quotes are «these».
###
### Battleship (the game) = Batalla naval; game = partida; set of rules = reglas, or "modo" before its name
### hit = tocado (the result), impacto (counted); miss = agua (the result), fallo (counted); sunk = hundido
### fleet = flota; ship = barco; board = tablero; grid = cuadrícula; cell = casilla; row = fila; column = columna
### shot = disparo ("tiro" where space is short); salvo = salva; turn = turno; weapon = arma
### Carrier = Portaaviones; Battleship = Acorazado; Cruiser = Crucero; Submarine = Submarino; Destroyer = Destructor
### Cadet = Cadete; Officer = Oficial; Captain = Capitán; Admiral = Almirante
### the computer = la máquina; opponent = rival; host = anfitrión; resign = rendirse
### coach = entrenador; advisor = asesor; training = entrenamiento; review = análisis; replay = repetición
### odds = probabilidades; assisted = con ayuda; shot choice = elección de tiro; par = par
### daily = flota del día; challenge = reto; hunt = caza; logbook = bitácora; settings = ajustes
### lobby = vestíbulo; room = sala; game by post = partida por correo; Play people = Jugar en línea
### rated = puntuable; unrated = amistosa; rating = puntuación; standings = tabla; leaderboard = clasificación
### puzzle = puzle; hint = pista; clues = datos; guess = prueba; piece = pieza; end = punta; middle = centro
### key = tecla (keyboard), clave (SSH); link = enlace; link code = código de vinculación

language-name = Español
