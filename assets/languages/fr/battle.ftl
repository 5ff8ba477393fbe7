battle-help = On tire à tour de rôle. Pour gagner, coule toute la flotte ennemie. Un tir joué trop tôt attend ton tour. La partie est enregistrée à chaque tir.
battle-help-with-finger = On tire à tour de rôle. Pour gagner, coule toute la flotte ennemie. Un tir joué trop tôt attend ton tour. La partie est enregistrée à chaque tir. Au doigt, appuie une fois pour viser, et encore pour tirer.
battle-hunt-help = Trouve et coule la flotte cachée en un minimum de tirs. Personne ne riposte. Le par est le score du meilleur niveau de l'ordinateur. Tu peux tirer sans attendre la fin du tir précédent.
battle-hunt-help-with-finger = Trouve et coule la flotte cachée en un minimum de tirs. Personne ne riposte. Le par est le score du meilleur niveau de l'ordinateur. Tu peux tirer sans attendre la fin du tir précédent. Au doigt, appuie une fois pour viser, et encore pour tirer.
battle-post-help = Par courrier, un camp chasse d'abord toute la flotte adverse. L'autre joue ensuite une bataille normale contre ces tirs. Tu peux partir quand tu veux, et revenir par Jouer en ligne avant la fin du délai.
battle-turn = Tour { $number }
battle-shot-of =
    { $you ->
        [yes] À toi
       *[no] À { $name }
    }
battle-weapon-of =
    { $you ->
        [yes]
            { $gender ->
                [feminine] Ta { $weapon }
               *[other] Ton { $weapon }
            }
       *[no] { $name } : { $weapon }
    }
battle-salvo-of =
    { $you ->
        [yes] Ta salve { $marks }/{ $shots }
       *[no] { $name } : salve { $marks }/{ $shots }
    }
battle-salvo-short = Salve { $marks }/{ $shots }
battle-firing-short = Feu !
battle-next-player = Ensuite : { $name }
battle-turn-over-short = Tour fini
battle-computer-aims = { $name } vise
battle-computer-places = { $name } place sa flotte
battle-waiting-short = Attente
battle-best-move = Idéal : { $best }
battle-weapon-guidance = { $aimed } : { $effect }.
battle-salvo-ready = La salve est prête.
battle-mark-more =
    Cible encore { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    }.
battle-time-running-out = Ton temps s'épuise : { $time }.
battle-lesson-place-by-touch = Fais glisser le navire, ou appuie sur une case puis sur Placer.
battle-lesson-place-by-keys = Les flèches déplacent le navire, et { $confirm } le pose.
battle-lesson-rotate-by-touch = Appuie sur Tourner, puis fais-le glisser à sa place.
battle-lesson-rotate-by-keys = Appuie sur { $rotate } pour le tourner, et sur { $confirm } pour le poser.
battle-lesson-fire-by-touch = Appuie sur une case pour viser, et encore pour tirer.
battle-lesson-fire-by-keys = Vise les eaux ennemies avec les flèches, puis appuie sur { $confirm }.
battle-remark-practice = exercice
battle-remark-resume = resume { $code }
battle-remark-by-post = courrier
battle-remark-rated = classée
battle-remark-assisted = avec aide
battle-button-talk = tchat
battle-button-leave-or-claim = partir/réclamer
battle-button-mute-chat = masquer tchat
battle-button-unmute-chat = voir tchat
battle-button-mute = muet
battle-button-unmute = afficher
battle-button-standings = classement
battle-button-lobby = salon
battle-button-fire = tirer
battle-button-mark = cible
battle-button-unmark = ôter
battle-button-undo = annuler
battle-button-type-a-cell = taper la case
battle-button-type = taper
battle-button-weapon = arme
battle-button-use = feu
battle-button-turn = tourner
battle-button-next-weapon = autre arme
battle-button-put-away = ranger
battle-button-skip = passer
battle-button-hide-my-fleet-and-pass = cacher et passer
battle-button-note = noter
battle-button-odds = chances
battle-button-log = tirs
battle-button-resign = capituler
battle-button-take-back = retirer
battle-odds-question = Tu verras où les navires ont le plus de chances d'être. La partie sera notée « avec aide » et ne comptera pas dans ton bilan.
battle-odds-declined = Jouer sans aide
battle-odds-accepted = Voir les chances
battle-resign-hunt-question = La flotte sera dévoilée, et cet essai prendra fin.
battle-resign-question = Cela compte comme une défaite.
battle-resign-declined = Continuer
battle-resign-accepted = Capituler
battle-other-game-kept = Ton autre partie est gardée.
battle-chat-muted = ce qu'écrit { $name } est masqué
battle-chat-unmuted = ce qu'écrit { $name } n'est plus masqué
battle-chat-not-sent = pas de connexion : « { $text } » n'a pas été envoyé
battle-too-late-to-call-off = cette partie ne peut plus être annulée
battle-no-win-to-claim = il n'y a pas de victoire à réclamer dans cette partie
battle-closed-with-result = la partie est close, et son résultat est maintenu
battle-closed-as-abandoned = la partie est close sans résultat, et ne compte pour personne
battle-cannot-abandon = on ne peut clore qu'une partie en réseau dont l'adversaire n'est plus là
battle-cannot-resign = on ne peut capituler que pendant une bataille, et pas à deux sur ce clavier
battle-opponent-uses-odds = { $name } regarde les chances
battle-opponent-is-back = pas de victoire à réclamer : { $name } est de retour
battle-noted = note prise pour { $cells }
battle-no-notes = les notes ne servent que si les règles ne disent pas quels tirs ont touché
battle-needs-no-note = inutile de noter { $at } : tu sais ce qui s'y trouve
battle-daily-not-yet = la flotte du { $date } n'a pas encore pris la mer ; nous sommes le { $today }
battle-cell-twice = { $at } figure deux fois
battle-cell-already-waiting = un tir en { $at } attend déjà
battle-no-weapon-left = tu n'as plus d'arme
battle-typed-text = « { $text } »
battle-shot-after-the-end = la partie est finie : aucun tir n'est parti
battle-too-many-waiting = trop de tirs attendent déjà
battle-waiting-shot-dropped = un tir en attente est annulé : { $reason }
battle-nothing-fired-at = pas de tir en { $target } : { $reason }
battle-unfired-as-turn-passed = le tour est passé : pas de tir en { $cells }
battle-unfired-as-turn-over = ton tour est fini : pas de tir en { $cells }
battle-unfired-as-game-over = la partie est finie : pas de tir en { $cells }
battle-chat-line = { $player } : { $text }
battle-handover-title = On change
battle-handover-help = Seule la personne nommée doit regarder l'écran.
battle-pass-the-screen = Passe l'écran à { $name }.
battle-pass-the-keyboard = Passe le clavier à { $name }.
battle-look-away = { $name }, ne regarde pas.
battle-tap-to-place = { $name }, appuie sur OK pour placer ta flotte.
battle-press-to-place = { $name }, appuie sur { $confirm } pour placer ta flotte.
battle-tap-to-take-turn = { $name }, appuie sur OK pour jouer.
battle-press-to-take-turn = { $name }, appuie sur { $confirm } pour jouer.
battle-button-ready = OK
battle-connecting-help = Une personne héberge, et l'autre la rejoint avec la ligne affichée chez l'hôte.
battle-joining-title = Connexion
battle-hosting-title = Hôte : { $rules }
battle-friend-runs-one-of = Fais-lui lancer la première ligne qui marche :
battle-friend-runs = Fais-lui lancer :
battle-friend-types = Ou taper l'adresse et le code dans Entre amis, Rejoindre.
battle-button-choose-a-line = choisir la ligne
battle-button-stop-hosting = arrêter
