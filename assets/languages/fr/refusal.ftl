refusal-visit-finished = la session est finie
refusal-visit-disconnected = la connexion est fermée
refusal-visit-replaced = tu as ouvert le jeu ailleurs, et la partie continue là-bas
refusal-visit-idle = rien n'a été tapé depuis longtemps, et la session est finie ; tes parties sont gardées
refusal-visit-flooding = personne ne peut taper autant, et la session est finie ; tes parties sont gardées
refusal-visit-stopping = le serveur s'arrête ; tes parties sont gardées, et aucun chrono ne tourne avant ton retour
refusal-visit-banned = ce compte est banni de ce serveur
refusal-visit-key-removed = la clé que tu utilisais a été retirée
refusal-visit-deleted = ton compte est supprimé
refusal-too-many-requests = trop de demandes ; attends quelques secondes
refusal-chat-too-fast = trop rapide : ce message n'a pas été envoyé ; attends quelques secondes
refusal-listener-has-left = ce message n'a pas été envoyé, car { $name } n'est plus là
refusal-not-stored = l'enregistrement a échoué, et rien n'a été fait ; réessaie ({ $cause })
refusal-no-seat = tu ne joues dans aucune partie
refusal-no-seat-at-this-game = tu ne joues pas dans cette partie
refusal-no-seat-at-that-game = tu ne joues pas dans cette partie-là
refusal-game-over = cette partie est finie
refusal-no-unfinished-game = tu n'as aucune partie en cours
refusal-cannot-claim-win = on ne peut réclamer la victoire que si l'adversaire ne revient pas
refusal-cannot-call-off = cette partie ne peut plus être annulée
refusal-nobody-to-watch = personne du nom de « { $name } » n'est en partie publique
refusal-too-many-spectators = cette partie n'a plus de place pour le public
refusal-too-many-open-games =
    { $name } a déjà { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    } en cours
refusal-player-has-gone = cette personne n'est plus là
refusal-hunt-not-kept = cette chasse n'est plus gardée
refusal-fleet-already-set = quelqu'un a déjà caché cette même flotte et en recevrait les résultats ; caches-en une autre
refusal-logbook-full =
    ton carnet est plein, avec { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    } ; supprimes-en une
refusal-that-is-you = c'est toi ; choisis quelqu'un d'autre
refusal-too-many-challenges = { $name } doit d'abord répondre à d'autres défis
refusal-not-taking-challenges = { $name } n'accepte pas tes défis
refusal-challenge-withdrawn = ce défi a été retiré ou modifié
refusal-no-offer = il n'y a aucune offre entre { $name } et toi
refusal-too-many-blocked = tu peux bloquer { $count } personnes ; débloque d'abord quelqu'un
refusal-guest-by-post = { $name } n'a pas de compte, et il en faut un pour jouer par courrier
refusal-bot-by-post = { $name } est un bot, et ne joue qu'en direct
refusal-offer-gone = cette partie vient d'être prise par quelqu'un d'autre, ou retirée
refusal-no-offer-in-queue = tu n'as aucune partie par courrier dans la file
refusal-bot-plays-only = le bot { $name } ne joue qu'avec ces règles : { $rules }
refusal-bot-needs-preset = le bot { $name } ne joue qu'avec les règles prédéfinies
refusal-bot-needs-unrated = le bot { $name } ne joue que des parties amicales
refusal-bot-needs-clock = le bot { $name } ne joue qu'avec un chrono
refusal-rated-without-clock = une partie sans chrono ne peut pas être classée
refusal-rated-with-guest = { $name } n'a pas de compte, et il en faut un en partie classée ; reviens avec une clé SSH ou un navigateur qui garde les cookies, ou entre dans une salle
refusal-rated-with-bot = les parties contre un bot ne sont pas classées
refusal-rated-with-own-rules = les parties aux règles personnalisées ne sont pas classées
refusal-no-rated-games = ce serveur n'a pas de parties classées
refusal-rates-only = ce serveur ne classe que ces règles : { $presets }
refusal-invitation-host-has-left = cette invitation a pris fin, car son hôte a quitté ce serveur
refusal-invitation-taken-up = l'invitation envoyée par { $host } a été acceptée, et la partie est finie
refusal-invitation-cancelled = l'invitation envoyée par { $host } a été annulée
refusal-invitation-lapsed = l'invitation envoyée par { $host } a expiré, car elle ne dure qu'un jour
refusal-link-used-up = { $fate }. Demande un nouveau lien, ou envoie le tien
refusal-own-invitation-in-the-way = { $fate }. Pour utiliser cette salle, annule d'abord ta propre invitation
refusal-room-name-length = un nom de salle a de 1 à { $count } caractères
refusal-room-in-use = { $friend } a accepté l'invitation envoyée par { $host }, et leur partie est en cours. Si l'un de ces comptes est le tien, connecte-toi à ce compte
refusal-no-invitation = tu n'as plus d'invitation ouverte
refusal-tournament-needs-preset = un tournoi se joue avec des règles prédéfinies
refusal-tournament-needs-clock = un tournoi exige un chrono, pour que chaque partie ait une fin
refusal-tournament-name-taken = un tournoi s'appelle déjà { $tournament }
refusal-too-many-own-tournaments =
    tu as déjà { $count ->
        [one] { $count } tournoi
       *[other] { $count } tournois
    } ; termines-en d'abord un
refusal-too-many-tournaments = ce serveur n'aura de place pour un autre tournoi que quand l'un d'eux sera fini
refusal-not-organiser = seule la personne qui organise { $tournament } peut le faire
refusal-tournament-started-already = le tournoi { $tournament } a déjà commencé
refusal-closed-to-bots = le tournoi { $tournament } n'est pas ouvert aux bots
refusal-tournament-full = le tournoi { $tournament } est complet, avec { $count } joueurs
refusal-no-such-entrant = { $name } ne participe pas au tournoi { $tournament }
refusal-cannot-remove-rival = tu ne peux pas exclure quelqu'un qui a gagné ou qui joue contre toi
refusal-cannot-void-own-loss = tu ne peux pas invalider une partie que tu as perdue
refusal-cannot-void-rivals-win = tu ne peux pas invalider une victoire de quelqu'un qui a gagné contre toi
refusal-pair-has-played-again = ces deux-là ont rejoué, et une paire n'a qu'un résultat ; invalide d'abord le nouveau
refusal-pair-is-playing-again = ces deux-là sont en train de rejouer, et une paire n'a qu'un résultat
refusal-tournament-time-up = le temps du tournoi { $tournament } est écoulé
refusal-tournament-over = le tournoi { $tournament } est fini
refusal-standings-final = le tournoi { $tournament } est fini, et son classement est définitif
refusal-removed-from-tournament = l'organisation du tournoi { $tournament } a décidé de t'exclure
refusal-not-in-tournament = tu ne participes pas au tournoi { $tournament } ; rejoins-le d'abord
refusal-played-everyone = tu as affronté tout le monde dans le tournoi { $tournament }
refusal-post-needs-league = seule une ligue a des parties par courrier
refusal-league-not-started = la ligue { $tournament } n'a pas encore commencé
refusal-no-post-game-against = tu n'as plus de partie par courrier à jouer contre « { $name } »
refusal-nobody-left-by-post = il ne reste personne à qui proposer une partie par courrier
refusal-no-such-tournament = aucun tournoi ne s'appelle « { $tournament } »
refusal-no-such-player-or-tournament = aucun joueur ni aucun tournoi ne s'appelle « { $name } »
refusal-no-such-result = ce tournoi n'a pas de résultat numéro { $number } ; la commande results donne les numéros
refusal-address-is-full = il y a trop de connexions depuis ton adresse ; fermes-en une, et reviens
refusal-server-is-full = ce serveur est plein ; réessaie dans quelques minutes
