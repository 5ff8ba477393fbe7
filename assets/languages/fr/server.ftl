server-needs-a-key = il faut un compte en partie classée ; reviens avec une clé SSH ou un navigateur qui garde les cookies, ou entre dans une salle
server-no-leaders = Personne n'est encore à ce palmarès.
server-recovery-code-use = Garde ce code en lieu sûr. Il te rend l'accès à ton compte depuis tout navigateur, ou avec ssh HÔTE link CODE.
server-deleting-an-account = Ton nom, tes clés, tes cotes, tes parties et tes réglages quittent ce serveur pour de bon.
server-no-results = Aucune partie n'a encore été gagnée.
server-label-rated = classée
server-label-fast-clock = chrono rapide
server-label-slow-clock = chrono lent
server-label-no-clock = sans chrono
server-label-in-tournament = tournoi { $tournament }
server-label-void = invalidée
server-game-is-rated = Partie classée.
server-game-is-not-rated = Partie amicale.
server-own-rules = Ces règles sont personnalisées.
server-clock-is-fast = Chrono rapide : 30 secondes par tour.
server-clock-is-normal = Chrono normal.
server-clock-is-slow = Chrono lent : 5 minutes par tour.
server-clock-is-none = Il n'y a pas de chrono.
server-clock-fast = Rapide
server-clock-normal = Normal
server-clock-slow = Lent
server-clock-none = Aucun
server-waiting-for-anyone = On attend un adversaire pour une partie classée ({ $rules }).
server-waiting-in-tournament = On attend ton prochain adversaire du tournoi { $tournament }.
server-waiting-for-person = Partie proposée à { $name } : { $conditions }.
server-challenge-from = { $name } te défie : { $conditions }
server-hunter-sank =
    { $name } a coulé ta flotte ({ $rules }) en { $unit ->
        [turn]
            { $count ->
                [one] { $count } tour
               *[other] { $count } tours
            }
       *[shot]
            { $count ->
                [one] { $count } tir
               *[other] { $count } tirs
            }
    }.
server-hunter-sank-with-par =
    { $name } a coulé ta flotte ({ $rules }) en { $unit ->
        [turn]
            { $count ->
                [one] { $count } tour
               *[other] { $count } tours
            }
       *[shot]
            { $count ->
                [one] { $count } tir
               *[other] { $count } tirs
            }
    } (par { $par }).
server-hunter-gave-up =
    { $name } a capitulé face à ta flotte ({ $rules }) après { $unit ->
        [turn]
            { $count ->
                [one] { $count } tour
               *[other] { $count } tours
            }
       *[shot]
            { $count ->
                [one] { $count } tir
               *[other] { $count } tirs
            }
    }.
server-hunter-gave-up-with-par =
    { $name } a capitulé face à ta flotte ({ $rules }) après { $unit ->
        [turn]
            { $count ->
                [one] { $count } tour
               *[other] { $count } tours
            }
       *[shot]
            { $count ->
                [one] { $count } tir
               *[other] { $count } tirs
            }
    } (par { $par }).
server-state-waiting = en attente
server-state-news = du neuf
server-state-others-here = { $count } ici
server-nobody-else-here = Personne d'autre n'est là.
server-here-now = En ligne : { $names }.
server-here-now-and-more =
    En ligne : { $names } et { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }.
server-activity-wants = veut : { $rules }
server-activity-bot = bot
server-activity-playing = en jeu
server-activity-bot-playing = bot, en jeu
server-versus = { $one } - { $two }
server-rated-pairing =
    { $by_post ->
        [yes] Partie classée par courrier
       *[no] Partie classée
    } contre { $name } ({ $rating }).
server-rated-pairing-in-tournament =
    { $by_post ->
        [yes] Partie classée par courrier
       *[no] Partie classée
    } contre { $name } ({ $rating }), tournoi { $tournament }.
server-unrated-pairing =
    { $by_post ->
        [yes] Partie amicale par courrier
       *[no] Partie amicale
    } contre { $name }.
server-unrated-pairing-in-tournament =
    { $by_post ->
        [yes] Partie amicale par courrier
       *[no] Partie amicale
    } contre { $name }, tournoi { $tournament }.
server-placing-accepts-own-rules = Ses règles sont personnalisées, et tu les acceptes en plaçant ta flotte.
server-pairing-with-anyone = Partie classée par courrier, pour qui viendra.
server-pairing-by-your-invitation = Partie amicale contre { $name }, qui a ouvert ton invitation.
server-pairing-by-their-invitation = Partie amicale contre { $name }, qui t'invite.
server-new-rating =
    { $you ->
        [yes] Toi
       *[no] { $name }
    } { $rating } ({ $change })
server-new-ratings = Cotes : { $one }, { $two }.
server-time-left =
    { $you ->
        [yes] Ton temps { $time }
       *[no] { $name } : { $time }
    }
server-time-left-short =
    { $you ->
        [yes] Toi { $time }
       *[no] Adv. { $time }
    }
server-todays-fleet = Flotte du jour
server-fleet-of-date =
    Flotte du { $weekday ->
        [1] lun.
        [2] mar.
        [3] mer.
        [4] jeu.
        [5] ven.
        [6] sam.
       *[7] dim.
    } { $day } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year }
server-games-played =
    { $count ->
        [one] { $count } match
       *[other] { $count } matchs
    }
server-daily-score =
    { $count ->
        [one] { $count } tir
       *[other] { $count } tirs
    }, par { $par }
server-provisional-note = Une cote avec ? est provisoire : il lui faut plus de parties, ou de plus récentes.
server-recovery-code-is = Ton code de secours est :
server-way-back = Si ta connexion coupe, la commande resume { $code } te ramène ici.
server-former-player = Ancien compte
server-next-player = Adversaire
server-challenged-is-unknown = ton défi attend, car { $name } n'a jamais visité ce serveur ; vérifie l'orthographe
server-challenged-is-away = ton défi attend, car { $name } n'est pas encore là
server-challenged-is-playing = ton défi attend, car { $name } est en pleine partie
server-offer-left-already = tu as déjà laissé une partie avec ces règles
