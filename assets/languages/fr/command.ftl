command-rules-flag-unused = --rules ne sert pas ici, car cette partie a ses propres règles
command-settings-unread = { $cause }. Le fichier reste tel quel, et les réglages par défaut s'appliquent
command-no-unfinished-game = aucune partie en cours ; lance battleship pour en commencer une
command-no-finished-game = aucune partie terminée pour l'instant ; joues-en une, ou indique un fichier
command-needs-more =
    { $what ->
        [number] Il faut ajouter un nombre.
       *[other] Il manque un mot après cette commande.
    }
command-not-understood = commande non comprise ({ $cause })
command-game-counts =
    { $finished ->
        [one] { $finished } partie terminée
       *[other] { $finished } parties terminées
    }, { $unfinished } en cours.
command-attendance =
    { $visitors ->
        [one] { $visitors } personne
       *[other] { $visitors } personnes
    } ici, { $games ->
        [one] { $games } partie publique
       *[other] { $games } parties publiques
    }.
