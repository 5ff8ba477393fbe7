output-best-puzzle-times = Meilleurs temps aux énigmes, avec le nombre d'énigmes résolues :
output-record-with-assisted = { $record } ; avec aide, { $assisted }
output-pair-record = sur le même clavier : { $record }
output-shots-to-win = Tirs pour gagner ({ $rules }), du plus ancien au plus récent :
output-shot-choice = Choix des tirs, du plus ancien au plus récent :
output-first-shots = Tes premiers tirs
output-noticed = L'amiral l'a remarqué : { $habits }.
output-game-is-unfinished = cette partie n'est pas finie, et les notes seraient des indices ; termine-la, ou utilise replay
output-no-such-shot = donne le numéro d'un tir, de 1 à { $last }
output-nothing-was-expected = seul l'amiral fait des prévisions, et cette partie n'était pas contre lui
output-own-fleet = Tes navires étaient en { $fleet }.
output-players = { $one } contre { $two }, { $rules }.
output-each-shot-with-chance = Chaque tir, suivi des chances de victoire pour { $name } :
output-each-shot = Chaque tir :
output-mistake = Tir { $number } en { $cell }, au tour { $turn } : { $mistake }.
output-best-shot = Meilleur tir : { $chances }.
output-unsolved-lines =
    { $count ->
        [one] { $count } ligne n'a pas pu être résolue
       *[other] { $count } lignes n'ont pas pu être résolues
    }
output-no-solution-because = Elle n'a pas de solution : { $cause }.
output-no-solution = Elle n'a pas de solution.
output-one-solution = Elle a une seule solution.
output-counted-solutions = Elle a { $count } solutions, dont celle-ci.
output-several-solutions = Elle a plusieurs solutions, dont celle-ci.
output-grade = Son niveau : { $grade }.
output-no-account = tu n'as pas encore de compte ici ; tu en auras un à ta première partie
output-day-is-to-come = ce jour n'est pas encore arrivé
output-no-challenge-results = Personne n'a encore terminé un de tes défis.
output-no-key-to-link = tu es ici sans clé, il n'y a donc rien à lier
output-key-is-linked-already = cette clé est déjà à { $name } ; lance cette commande sur l'autre machine
output-key-is-the-only-one = c'est la seule clé du compte { $name }, qui serait perdu ; si c'est voulu, lance d'abord : delete-account { $name }
output-key-linked = Cette clé est désormais à { $name }.
output-key-in-use = { $key } (celle-ci)
output-nobody-blocked = Tu n'as bloqué personne.
output-offer-declined = L'offre est annulée.
output-offers-withdrawn = Tu n'as plus de partie dans la file.
output-name-differs = le compte de cette clé s'appelle { $name } ; donne ce nom pour le supprimer
output-tournament = Tournoi { $name } : { $listing }
output-heading-number = N°
output-heading-ended = Fin
output-heading-winner = Victoire
output-heading-loser = Défaite
output-heading-game = Partie
