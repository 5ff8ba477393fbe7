tournament-tournaments-need-an-account = il faut un compte pour un tournoi ; reviens avec une clé SSH, ou un navigateur qui garde les cookies
tournament-tie-breaks = Une victoire vaut 2 points. À égalité, le plus de victoires entre ex æquo l'emporte, puis le moins de défaites. Sans partie jouée, on ferme la marche.
tournament-waiting-for-the-start = Tu participes. Ta première partie viendra au lancement du tournoi.
tournament-no-entrants = Aucune inscription pour l'instant.
tournament-format-rolling = Arène
tournament-format-league = Ligue
tournament-about-rolling = On enchaîne les parties, à scores voisins. Retardataires admis.
tournament-about-league = Tous s'affrontent une fois, en direct ou par courrier, sans ordre fixe.
tournament-phase-gathering = ouvert
tournament-phase-running = en cours
tournament-phase-finishing = fin proche
tournament-phase-over = fini
tournament-listing =
    { $format ->
        [league] ligue
       *[rolling] arène
    }, { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }, { $phase }
tournament-size =
    { $format ->
        [league] Une ligue
       *[rolling] Un tournoi
    } à { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }.
tournament-join-or-watch = Participe, ou regarde.
tournament-see-standings = Vois le classement.
tournament-clock-not-started = Pas commencé
tournament-clock-gathering = Pas commencé, inscrits : { $count }
tournament-clock-time-left =
    Reste { $unit ->
        [minute]
            { $count ->
                [one] { $count } minute
               *[other] { $count } minutes
            }
        [hour]
            { $count ->
                [one] { $count } heure
               *[other] { $count } heures
            }
       *[day]
            { $count ->
                [one] { $count } jour
               *[other] { $count } jours
            }
    }
tournament-clock-last-games = Fin proche
tournament-clock-over = Fini
tournament-terms =
    { $conditions }, pendant { $unit ->
        [minute]
            { $count ->
                [one] { $count } minute
               *[other] { $count } minutes
            }
        [hour]
            { $count ->
                [one] { $count } heure
               *[other] { $count } heures
            }
       *[day]
            { $count ->
                [one] { $count } jour
               *[other] { $count } jours
            }
    }.
tournament-bots-may-join = Les bots sont admis.
tournament-winner = { $name } remporte le tournoi { $tournament }.
tournament-winners = { $names } se partagent la première place.
tournament-played-out = Toutes les rencontres sont jouées. Il reste ouvert jusqu'à la fin du temps, sauf si { $organiser } le termine avant.
tournament-join-at = Inscription : { $address }
tournament-bot-entrant = { $name } (bot)
tournament-player-ready = dispo
tournament-player-playing = en jeu
tournament-player-left = retrait
tournament-yet-to-play = { $name } doit encore affronter { $opponents }.
tournament-yet-to-play-and-more =
    { $name } doit encore affronter { $opponents } et { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }.
tournament-headline-not-started = { $tournament } : pas commencé.
tournament-headline-time-left =
    { $tournament } : il reste { $unit ->
        [minute]
            { $count ->
                [one] { $count } minute
               *[other] { $count } minutes
            }
        [hour]
            { $count ->
                [one] { $count } heure
               *[other] { $count } heures
            }
       *[day]
            { $count ->
                [one] { $count } jour
               *[other] { $count } jours
            }
    }.
tournament-headline-last-games = { $tournament } : dernières parties.
tournament-headline-over = { $tournament } : fini.
tournament-organiser = Il est organisé par { $name }.
tournament-heading-place = Rang
tournament-heading-name = Nom
tournament-heading-points = Points
tournament-heading-wins = Vict.
tournament-heading-losses = Déf.
tournament-help = Rejoins le tournoi, et choisis Jouer dès que tu veux une partie. Une victoire vaut 2 points. À égalité, le plus de victoires entre ex æquo l'emporte, puis le moins de défaites. Choisis quelqu'un pour suivre sa partie ou, en ligue, l'affronter par courrier.
tournament-standings = Classement
tournament-place = rang { $place }
tournament-won-and-lost =
    { $wins ->
        [one] { $wins } gagnée
       *[other] { $wins } gagnées
    }, { $losses ->
        [one] { $losses } perdue
       *[other] { $losses } perdues
    }
tournament-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
tournament-button-join = rejoindre
tournament-button-play = jouer
tournament-button-play-part = jouer ton tour
tournament-button-choices = choix
tournament-button-results = résultats
tournament-watch-player = Suivre { $name }
tournament-play-player-by-post = Défier { $name } par courrier
tournament-remove-player = Exclure { $name }
tournament-confirm-remove = Exclure
tournament-remove-warning = Cette personne quitte le classement pour de bon, mais finit toute partie commencée.
tournament-start = Lancer le tournoi
tournament-join = Rejoindre
tournament-play-now = Jouer tout de suite
tournament-play-part = Jouer ton tour par courrier
tournament-play-by-post = Jouer par courrier
tournament-watch-top-game = Suivre la partie de tête
tournament-see-results = Résultats
tournament-share-link = Partager le lien
tournament-take-a-break = Faire une pause
tournament-leave = Quitter le tournoi
tournament-confirm-leave = Partir
tournament-leave-warning = Tu n'y joueras plus. Tes points restent, et tu pourras revenir.
tournament-end = Terminer le tournoi
tournament-confirm-end = Terminer
tournament-end-warning = Plus aucune partie ne commencera. Celles en cours comptent encore, puis le classement sera définitif.
tournament-plan-help = Prépare un tournoi, et choisis Créer. Tu reçois alors un lien d'inscription à partager. C'est toi qui le lances, et tu peux exclure quelqu'un ou invalider un résultat.
tournament-plan-title = Nouveau tournoi
tournament-plan-name = Nom
tournament-plan-format = Format
tournament-plan-length = Durée
tournament-plan-rules = Règles
tournament-plan-clock = Chrono
tournament-plan-rated = Classé
tournament-plan-bots = Bots admis
tournament-plan-create = Créer
tournament-plan-yes = Oui
tournament-plan-no = Non
tournament-plan-about-name = Il figure dans le lien d'inscription.
tournament-plan-about-length = Le temps court dès que tu le lances.
tournament-plan-about-rated = Ses parties changent-elles les cotes ?
tournament-plan-about-bots = Un bot est un programme écrit pour jouer.
tournament-plan-about-create = On peut alors s'inscrire, et tu le lances quand tout le monde est là.
tournament-made = Le tournoi { $tournament } est créé. Lance-le après les inscriptions.
tournament-joined = Tu participes au tournoi { $tournament }.
tournament-left = Tu as quitté le tournoi { $tournament }. Tes points restent, et tu peux revenir.
tournament-left-and-resigned = Tu as quitté le tournoi { $tournament }, et capitulé dans toute partie en cours. Tes résultats restent.
tournament-started = Le tournoi { $tournament } a commencé.
tournament-ended = Plus aucune partie ne commence dans le tournoi { $tournament }. Celles en cours comptent encore.
tournament-entrant-removed = Tu as exclu { $name } du tournoi { $tournament }. Toute partie commencée ira à son terme.
tournament-void-set =
    Le résultat { $number } { $is_void ->
        [yes] est invalidé.
       *[no] compte de nouveau.
    }
tournament-heading-won-lost = V-D
