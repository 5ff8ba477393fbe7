logbook-help = Toutes tes parties. Choisis-en une pour la revoir ou la continuer.
logbook-title = Parties
logbook-empty = Aucune partie pour l'instant. Elles seront toutes gardées ici.
logbook-loading = Lecture de tes parties.
logbook-unfinished-game = Partie en cours
logbook-continue = Continuer
logbook-replay-so-far = Revoir le début
logbook-no-review-yet = cette partie n'est pas finie, et n'a donc pas encore d'analyse
logbook-keep = Garder
logbook-delete = Supprimer
logbook-keeps-challenge = c'est ton premier essai à ce défi : il est gardé
logbook-keeps-daily-today = c'est ton seul essai à la flotte du jour : il est gardé jusqu'à la fin de la journée
logbook-keeps-daily-two-days = c'est ton seul essai à la flotte du jour : il est gardé encore deux jours
logbook-button-leap = saut
logbook-button-open = ouvrir
logbook-button-replay = revoir
logbook-button-review = analyse
logbook-button-delete = supprimer
logbook-result-sunk = Coulée
logbook-result-given-up = Capitulé
logbook-result-won = Gagnée
logbook-result-lost = Perdue
logbook-result-not-verified = Non vérifiée
logbook-result-unfinished = En cours
logbook-result-abandoned = Close
logbook-result-winner = { $name } gagne
logbook-result-of-practice = { $result }, exercice
logbook-result-assisted = { $result }, avec aide
logbook-confirm-delete = { $players }, { $rules }, commencée { $ago }. Elle disparaît pour de bon du carnet, des statistiques et de la mémoire de l'amiral.
logbook-unreadable-files =
    { $files ->
        [one] { $files } fichier illisible, laissé tel quel
       *[other] { $files } fichiers illisibles, laissés tels quels
    }. { $first }
logbook-heading-begun = Début
logbook-heading-against = Contre
logbook-heading-rules = Règles
logbook-heading-shots = Tirs
logbook-heading-result = Résultat
