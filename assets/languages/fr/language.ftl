### French. The player is "tu", and nobody's gender is assumed. The passé composé with "avoir" tells what happened.
### A no-break space stands before : ; ! ? and inside « guillemets ». No "de" comes before a player's name, as it
### could not be elided.
###
### Battleship (the game) = Bataille navale; game = partie; set of rules = règles
### miss = à l'eau (typed as "eau"); hit = touché (the result), impact (counted); sunk = coulé
### fleet = flotte; ship = navire; board, grid = grille; cell = case; row = ligne; column = colonne
### shot = tir; salvo = salve; turn = tour; weapon = arme; use of a weapon = charge
### Carrier = Porte-avions; Battleship = Cuirassé; Cruiser = Croiseur; Submarine = Sous-marin; Destroyer = Torpilleur
### Cadet = Mousse; Officer = Officier; Captain = Capitaine (a level has 8 columns); Admiral = Amiral
### the computer = l'ordinateur; opponent = adversaire; host = hôte; resign = capituler; abandon = clore
### coach = coach; advisor = conseiller; training = entraînement; review = analyse; replay = revoir
### odds = chances; assisted = avec aide; shot choice = choix des tirs; par = par
### daily = flotte du jour; challenge = défi; hunt = chasse; logbook = carnet; log = journal; settings = réglages
### lobby = salon; room = salle; by post = par courrier; Play people = Jouer en ligne; chat = tchat
### rated = classée; unrated = amicale; rating = cote; standings = classement; leaderboard = palmarès
### puzzle = énigme; hint = indice; clues = données; guess = essai; piece = pièce; end = bout; middle = milieu
### key = touche (keyboard), clé (SSH); link code = code de liaison; recovery code = code de secours
### visit (a connection to a server) = session

language-name = Français
