### German. The player is "du", and nobody's gender is assumed. The perfect ("hast gewonnen") tells what happened.
### Quotes are „these“. A player's name takes no genitive: "Flotte von Ada", or a colon.
###
### Battleship (the game) = Schiffe versenken; game = Partie; set of rules = Regeln; preset = Vorlage
### miss = Wasser (the result), Fehlschuss (counted); hit = Treffer; sunk = versenkt; afloat = übrig, schwimmt
### fleet = Flotte; ship = Schiff; board = Spielfeld; grid = Gitter; cell = Feld; row = Zeile; column = Spalte
### shot = Schuss; to fire = schießen; salvo = Salve; turn = Zug; weapon = Waffe; to place = setzen
### Carrier = Träger; Battleship = Schlachtschiff (a ship has 12 columns); Cruiser = Kreuzer; Submarine = U-Boot;
### Destroyer = Zerstörer
### Cadet = Kadett; Officer = Offizier (the level), die Offizierin (the character); Captain = Kapitän; level = Stufe
### opponent = Gegner; host = Host; resign = aufgeben; claim the win = den Sieg fordern; rematch = Revanche
### coach = Trainer; advisor = Berater; review = Analyse; replay = Verlauf, ansehen; log = Züge
### undo = rückgängig; redo = wiederholen; to tap = tippen (never for typing)
### odds = Chancen; assisted = mit Hilfe; shot choice = Schusswahl; par = Par
### daily = Tagesflotte; challenge = Aufgabe (a hidden fleet), Herausforderung (in the lobby); hunt = Jagd
### logbook = Logbuch; settings = Einstellungen; theme = Design; account = Konto; recovery code = Rettungscode
### lobby = Lobby; room = Raum; game by post = Fernpartie; Play people = Online spielen; tournament = Turnier
### rated = gewertet; rating = Wertung; standings = Tabelle; leaderboard = Rangliste
### puzzle = Rätsel; hint = Tipp; clues = Vorgaben; total = Summe; guess = Annahme; piece = Teil; mark = Markierung
### key = Taste (keyboard), Schlüssel (SSH); to link = koppeln; link code = Kopplungscode; to type = eingeben

language-name = Deutsch
