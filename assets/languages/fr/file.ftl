file-not-text = ce n'est pas du texte UTF-8 ; enregistre-le en UTF-8
file-at-line = ligne { $line } : { $message }
file-not-ordinary = { $path } : ce n'est pas un fichier ordinaire
file-cannot-be-opened = ouverture impossible
file-cannot-be-read = lecture impossible
file-too-large = trop gros ; ne dépasse pas { $kibibytes } Kio
file-cannot-write = impossible d'écrire { $path }
file-cannot-be-deleted = impossible de supprimer { $path }
file-game-open-elsewhere = cette partie est ouverte dans un autre battleship ; ferme-la d'abord là-bas
file-no-home-folder = il n'y a pas de dossier personnel ; indiques-en un dans BATTLESHIP_HOME
file-no-current-folder = le dossier courant est introuvable
file-read-only = { $path } est en lecture seule
file-not-a-table = { $key } n'est pas une [table] dans { $file }
file-from-newer-version = il vient d'une version plus récente de battleship ; fais la mise à jour
file-move-not-stored = ce coup n'a pas pu être enregistré, et n'a donc pas été joué : { $reason }
file-game-cannot-begin = la partie ne peut pas commencer : { $reason }
file-puzzles-being-saved-elsewhere = un autre battleship est en train d'enregistrer une énigme
file-training-not-saved = l'entraînement n'est pas enregistré : { $error }
file-settings-not-saved = les réglages ne sont pas enregistrés : { $error }
file-puzzle-open-elsewhere = cette énigme est ouverte dans un autre battleship ; ferme-la d'abord là-bas
file-too-many-puzzles = tu as { $count } énigmes en cours ; termines-en une, ou efface ses marques
file-puzzles-too-large = les énigmes en cours prennent trop de place ; termines-en une, ou efface ses marques
file-puzzle-number = énigme { $number }
file-puzzle-cells-off-grid = « { $cells } » est hors de sa grille
file-puzzle-strokes-miscounted = elle compte plus de coups qu'elle n'en contient
file-game-from-newer-version = enregistrée par une version plus récente de battleship (format { $version }, et celle-ci lit jusqu'au { $newest }) ; fais la mise à jour pour l'ouvrir
file-game-damaged = la partie est abîmée : { $reason }
file-damage-player-number = un joueur porte le numéro 1 ou 2
file-damage-seed = la graine n'est pas un nombre
file-damage-fleet-missing = il manque une flotte
file-damage-not-a-move = ce n'est pas un coup
file-damage-belief = les prévisions de l'ordinateur ne vont pas avec les règles
file-damage-refereed = une partie arbitrée doit avoir [refereed]
file-damage-daily-without-date = une flotte du jour doit avoir sa date
file-damage-mode = seule une partie contre l'ordinateur a un niveau, et seule une partie en réseau a [network]
file-damage-weapon-in-mid-turn = une arme est utilisée au milieu d'un tour
file-unknown-name =
    « { $name } » ne fait pas partie des { $kind ->
        [themes] thèmes
       *[rules] règles
    } ; choisis { $takes_a_path ->
        [yes] { $choices }, ou donne le chemin d'un fichier
       *[no] { $choices }
    }
file-name-needs-a-letter = mets une lettre ou un chiffre dans le nom
file-name-of-a-preset = des règles du jeu s'appellent déjà { $name } ; choisis un autre nom
file-name-taken = tu as déjà { $stem }.toml ; choisis un autre nom
file-not-a-colour = « { $text } » n'est pas une couleur ; écris "#1a2b3c", "default", ou un nom comme "blue" ou "bright-red"
file-curly-quotes = { $key } a des guillemets typographiques ; mets des guillemets droits, "comme ceci"
file-backslash = { $key } a un \ entre guillemets doubles ; mets des guillemets simples
file-not-a-setting = « { $line } » n'est pas un réglage ; écris clé = valeur, ou retire la ligne
file-missing-field = il manque le champ { $field } ; ajoute-le
file-wrong-kind-of-line =
    { $line } ne convient pas ici ; { $wanted ->
        [switch] écris true ou false, sans guillemets
        [list] écris une liste, ou des [[tables]] à doubles crochets
        [table] écris une [table] avec des clés en dessous
       *[string] écris-le entre guillemets droits
    }
file-wrong-kind-of-value =
    { $key } ne peut pas valoir { $value } ; { $wanted ->
        [switch] écris true ou false, sans guillemets
        [list] écris une liste, ou des [[tables]] à doubles crochets
        [table] écris une [table] avec des clés en dessous
       *[string] écris-le entre guillemets droits
    }
file-expected-time = écris une date ou une heure, comme 2026-01-31 ou 2026-01-31T18:00:00Z
file-expected-word = écris un seul mot, entre guillemets droits
file-expected-number = écris un nombre entier sans guillemets, comme 4
file-expected-list = écris une liste, avec chaque élément entre guillemets droits
file-expected-keys = écris une touche entre guillemets droits, ou une liste comme ["r", "Space"]
