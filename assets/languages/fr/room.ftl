room-send-link = Envoie ce lien à ton adversaire :
room-link-is-local = Il ne marche que sur la machine du serveur, tant que celui-ci n'est pas lancé avec --lan ou --public-url.
room-invitation-stays = Tu peux partir en attendant. On te préviendra de son arrivée.
room-invitation-cancelled = Ton invitation est annulée.
room-no-invitation = Ton invitation n'est plus ouverte.
room-waiting-for-a-time =
    On attend un adversaire (salle { $room }) pendant encore { $unit ->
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
room-waiting-while-here = On attend un adversaire (salle { $room }) tant que tu restes.
room-game = La partie : { $conditions }.
room-invitation-from = { $name } t'invite à une partie : { $conditions }.
room-help = La partie commence quand ton adversaire ouvre le lien, ou scanne le QR code avec un téléphone. Tu peux revenir en arrière et jouer à autre chose en attendant.
room-title = Entre amis
room-button-share = partager le lien
room-button-clock = chrono
room-button-cancel = retirer
room-cancel-warning = Le lien ne marchera plus, et le dira à qui l'ouvrira.
room-keep = Garder
room-confirm-cancel = Retirer
room-earlier-invitation-cancelled = tu ne peux avoir qu'une invitation : celle de la salle { $room } est annulée
room-link-has-new-rules = le lien que tu avais déjà mène désormais aux règles « { $rules } »
room-taken-over = { $fate }. Cette salle est maintenant à toi
