account-name-like-code = cela ressemble à un code, et ne peut pas servir de nom
account-empty-name = un nom ne peut pas être vide
account-mixed-directions-in-name = ces caractères ne vont pas ensemble dans un nom ; garde un seul sens d'écriture
account-space-in-name = un nom ne peut pas contenir d'espace ; utilise des lettres, des chiffres et { $allowed }
account-character-in-name = un nom ne peut pas contenir « { $character } » ; utilise des lettres, des chiffres et { $allowed }
account-unseen-character-in-name = un nom ne peut pas contenir le caractère invisible { $code } ; utilise des lettres, des chiffres et { $allowed }
account-name-too-long = un nom a au plus { $count } caractères
account-bad-start-of-name = un nom commence par une lettre ou un chiffre
account-name-reserved = le nom { $name } est réservé au jeu ; choisis-en un autre
account-name-taken = le nom { $name } est déjà pris
account-name-too-alike = le nom { $name } ressemble trop à { $other }, qui est déjà pris
account-too-many-renames = trop de changements de nom ; attends quelques secondes
account-tournament-name-length = un nom de tournoi a de 1 à { $count } caractères
account-bad-start-of-tournament-name = un nom de tournoi commence par une lettre ou un chiffre
account-control-in-tournament-name = un nom de tournoi ne peut pas contenir de caractères de contrôle
account-tournament-name-is-command = { $name } est une commande des tournois ; choisis un autre nom
account-no-key-opens-it = { $name } a un compte ici, et aucune de tes clés ne l'ouvre : rien n'a été modifié. Si c'est le tien, donne son code de secours ou un code de liaison : ssh HÔTE link CODE. Pour un nouveau compte, viens sous un autre nom : ssh NOM@HÔTE
account-needs-another-name = { $reason }. Pour un nouveau compte, viens sous un autre nom : ssh NOM@HÔTE
account-no-game-under-code = aucune partie n'attend sous ce code ; elle est peut-être finie
account-too-many-from-address = trop de comptes ont été créés depuis ton adresse ; réessaie plus tard
account-no-room-for-accounts = ce serveur n'a plus de place pour de nouveaux comptes ; tu peux venir sans compte, avec ssh -o PubkeyAuthentication=no
account-no-such-account = aucun compte ne s'appelle « { $name } »
account-has-gone = le compte n'existe plus
account-guest-has-no-account = un invité n'a pas de compte ; reviens avec une clé
account-in-use-elsewhere = ce compte est utilisé ailleurs
account-changed-meanwhile = ton compte a changé entre-temps ; réessaie
account-code-length =
    ce code est faux : il a { $count ->
        [one] { $count } caractère
       *[other] { $count } caractères
    }, au lieu de { $short } ou { $long }
account-too-many-wrong-codes = trop de codes faux sont venus de ton adresse ; réessaie dans quelques minutes
account-wrong-link-code = ce code est faux, déjà utilisé ou périmé ; demandes-en un autre sur un appareil lié au compte
account-wrong-recovery-code = ce code de secours est faux, ou a été remplacé
account-code-just-used = ce code vient d'être utilisé
account-browser-is-only-way-in = ce navigateur est le seul accès au compte { $name }, qui a ses propres parties ; lie d'abord un autre appareil à ce compte, ou supprime-le, dans Réglages, Compte
account-key-is-only-way-in = cette clé a un compte avec ses propres parties ; lance d'abord : delete-account { $name }
account-no-such-key = tu n'as pas de clé « { $key } » ; pour voir la liste : keys
account-ambiguous-key = plusieurs de tes clés commencent par « { $key } » ; donne plus de caractères
account-only-key = c'est ta seule clé ; lies-en d'abord une autre, ou supprime le compte
account-too-many-keys = un compte peut avoir { $count } clés ; retires-en d'abord une
account-welcome-browser = Ce navigateur se souviendra de toi, { $name }.
account-welcome-key = Bienvenue, { $name }. Ta clé est nouvelle ici, et te sert désormais de compte.
account-welcome-no-key = Bienvenue, { $name }. Sans clé, tu n'as pas de cote et rien n'est gardé.
account-welcome-no-cookie = Bienvenue, { $name }. Ce navigateur refuse les cookies : tu n'as pas de cote et rien n'est gardé.
account-welcome-password = Bienvenue, { $name }. Pas de mot de passe ici. Sans clé, tu n'as pas de cote et rien n'est gardé.
account-welcome-locked-key = Bienvenue, { $name }. Ton ssh n'a pas déverrouillé sa clé : tu n'as pas de cote et rien n'est gardé.
account-welcome-sha-1 = Bienvenue, { $name }. Ton ssh signe en SHA-1, qui est refusé : tu n'as pas de cote et rien n'est gardé.
account-settings-can-rename = Tu peux changer de nom dans Réglages.
account-renamed = Tu t'appelles désormais { $name }.
account-key-removed = La clé { $key } n'ouvre plus ton compte.
account-blocked = { $name } ne peut plus t'écrire ni te défier.
account-unblocked = Tu ne bloques plus { $name }.
account-link-code =
    D'ici { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }, donne ceci dans un autre navigateur sous « J'ai déjà joué ici », ou après une commande ssh : link { $code }
