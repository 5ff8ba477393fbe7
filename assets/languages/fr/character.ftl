character-cadet-own-first-hit-1 = J'en ai touché un ! Tu as vu ?
character-cadet-own-first-hit-2 = Touché ! Pour de vrai !
character-cadet-own-first-hit-3 = Boum ! Comme dans le livre !
character-cadet-own-first-hit-4 = Je vais l'écrire à maman !
character-cadet-own-dry-spell-1 = C'est drôlement grand, la mer !
character-cadet-own-dry-spell-2 = Au prochain. Je le sens !
character-cadet-own-dry-spell-3 = Encore plouf ! J'adore ça.
character-cadet-own-dry-spell-4 = Il est dans le bon sens, ce canon ?
character-cadet-own-sinking-1 = Coulé ! Pardon ! Mais coulé !
character-cadet-own-sinking-2 = Je l'ai coulé ! Tout seul !
character-cadet-own-sinking-3 = Un navire entier ! J'ai un badge ?
character-cadet-own-sinking-4 = Hourra ! Ils ont tous un canot ?
character-cadet-own-last-ship-1 = Plus qu'un ? J'en tremble !
character-cadet-own-last-ship-2 = Encore un ! Du calme, du calme !
character-cadet-own-last-ship-3 = Plus qu'un à trouver ! J'arrive !
character-cadet-own-last-ship-4 = Dernier navire, où es-tu ?
character-cadet-own-comeback-1 = Je remonte ! Comment j'ai fait ?
character-cadet-own-comeback-2 = Regarde, je suis devant !
character-cadet-own-comeback-3 = Il faut y croire, et ça marche !
character-cadet-own-comeback-4 = J'étais derrière, et hop !
character-cadet-own-win-1 = J'ai gagné ? Youpi ! On rejoue ?
character-cadet-own-win-2 = La plus belle partie de ma vie !
character-cadet-own-win-3 = Merci ! J'ai tant appris !
character-cadet-own-win-4 = À l'école, on ne va pas me croire !
character-cadet-player-first-hit-1 = Aïe ! Comment tu as su ?
character-cadet-player-first-hit-2 = Oh ! C'est normal que ça fume ?
character-cadet-player-first-hit-3 = Joli tir ! Euh, oh non !
character-cadet-player-first-hit-4 = Où range-t-on les seaux ?
character-cadet-player-dry-spell-1 = Continue ! Moi aussi, je rate.
character-cadet-player-dry-spell-2 = Courage ! Ils sont bien quelque part.
character-cadet-player-dry-spell-3 = Ça fait de jolis ploufs !
character-cadet-player-dry-spell-4 = Tu vas y arriver, j'en suis sûr !
character-cadet-player-sinking-1 = Je venais de le repeindre !
character-cadet-player-sinking-2 = Waouh ! Tu m'apprends ?
character-cadet-player-sinking-3 = Ouf, je sais nager !
character-cadet-player-sinking-4 = Oh là là. Qui le dit au capitaine ?
character-cadet-player-last-ship-1 = Plus qu'un navire ! Tenez bon !
character-cadet-player-last-ship-2 = Hiii ! Il n'en reste qu'un !
character-cadet-player-last-ship-3 = Mon dernier ! Même pas peur. Si.
character-cadet-player-last-ship-4 = Si je ferme les yeux, tu le vois ?
character-cadet-player-comeback-1 = Hé, je gagnais, il y a une minute !
character-cadet-player-comeback-2 = Tu m'as rattrapé ! Trop fort !
character-cadet-player-comeback-3 = Comment tu m'as doublé ?
character-cadet-player-comeback-4 = Waouh, quelle remontée !
character-cadet-player-win-1 = C'était génial ! Encore une ?
character-cadet-player-win-2 = Bravo ! Ce soir, je m'entraîne.
character-cadet-player-win-3 = Tu as gagné ! Un autographe ?
character-cadet-player-win-4 = Un jour, je jouerai comme toi !
character-officer-own-first-hit-1 = Contact. Noté au journal.
character-officer-own-first-hit-2 = Premier impact, pile à l'heure.
character-officer-own-first-hit-3 = Cible repérée. Restons calmes.
character-officer-own-first-hit-4 = Un impact. L'exercice paie.
character-officer-own-dry-spell-1 = Dix à l'eau. Je vérifie les cartes.
character-officer-own-dry-spell-2 = Tirs sans effet. On continue.
character-officer-own-dry-spell-3 = Mes canons n'ont rien à signaler.
character-officer-own-dry-spell-4 = Le manuel ne prévoit pas ce cas.
character-officer-own-sinking-1 = Navire coulé. Canots à la mer.
character-officer-own-sinking-2 = Cible coulée. Travail soigné.
character-officer-own-sinking-3 = Je le raye de la liste.
character-officer-own-sinking-4 = Coulé dans les règles. Article 4.
character-officer-own-last-ship-1 = Reste une cible. Ouvrez l'œil.
character-officer-own-last-ship-2 = Plus qu'un. Pas de relâchement.
character-officer-own-last-ship-3 = Il reste un navire. Cherchons.
character-officer-own-last-ship-4 = Dernier de la liste. Vigilance.
character-officer-own-comeback-1 = Nous avons repris le cap.
character-officer-own-comeback-2 = Écart comblé. Bon travail.
character-officer-own-comeback-3 = En tête, avec un léger retard.
character-officer-own-comeback-4 = L'ordre est rétabli.
character-officer-own-win-1 = Fin de l'exercice. Merci à toi.
character-officer-own-win-2 = Victoire notée. Tu as bien lutté.
character-officer-own-win-3 = Repos. Demain, même heure ?
character-officer-own-win-4 = Terminé. Chocolat chaud pour tous.
character-officer-player-first-hit-1 = Touchés. Chacun à son poste !
character-officer-player-first-hit-2 = Rapport des avaries, je vous prie.
character-officer-player-first-hit-3 = Tir valable. J'ai noté l'heure.
character-officer-player-first-hit-4 = Ce n'était pas au programme.
character-officer-player-dry-spell-1 = Patience. Chaque tir te renseigne.
character-officer-player-dry-spell-2 = De la méthode. Cela va venir.
character-officer-player-dry-spell-3 = Un temps mort. Cela arrive à tous.
character-officer-player-dry-spell-4 = Tête haute. La mer rétrécit.
character-officer-player-sinking-1 = Navire perdu. Équipage au complet.
character-officer-player-sinking-2 = Que de paperasse en vue.
character-officer-player-sinking-3 = Beau tir. Il sera dans mon rapport.
character-officer-player-sinking-4 = Aux canots, en file indienne !
character-officer-player-last-ship-1 = Reste un navire. On ne court pas.
character-officer-player-last-ship-2 = Plus qu'un. Nous tiendrons bon.
character-officer-player-last-ship-3 = Dernier navire. Mettez les gilets.
character-officer-player-last-ship-4 = Appel rapide : un navire présent.
character-officer-player-comeback-1 = Tu remontes. Je revois mon plan.
character-officer-player-comeback-2 = Je n'avais pas prévu cela.
character-officer-player-comeback-3 = Belle remontée. Un cas d'école.
character-officer-player-comeback-4 = Je corrige le journal : tu mènes.
character-officer-player-win-1 = Tu gagnes. Je te salue.
character-officer-player-win-2 = Beau combat. Je vais l'étudier.
character-officer-player-win-3 = Victoire méritée. C'est consigné.
character-officer-player-win-4 = Vingt sur vingt. Revanche demandée.
character-captain-own-first-hit-1 = Ha ! Navire en vue !
character-captain-own-first-hit-2 = Ça fume, et c'est pas ma pipe !
character-captain-own-first-hit-3 = Ça mord ! Y a plus qu'à ferrer.
character-captain-own-first-hit-4 = Toc, toc, matelot !
character-captain-own-dry-spell-1 = Nom d'un bulot ! Que du poisson.
character-captain-own-dry-spell-2 = J'ai plus de veine au filet.
character-captain-own-dry-spell-3 = Qui a déplacé l'océan ?
character-captain-own-dry-spell-4 = Dix à la baille. Fichues mouettes !
character-captain-own-sinking-1 = Par le fond ! Un beau rafiot.
character-captain-own-sinking-2 = Un logis tout neuf pour les crabes !
character-captain-own-sinking-3 = Ho ho ! Lancez-leur une bouée !
character-captain-own-sinking-4 = Je vais raconter ça au port !
character-captain-own-last-ship-1 = Encore un poisson à pêcher !
character-captain-own-last-ship-2 = Plus qu'un. Où se cache-t-il ?
character-captain-own-last-ship-3 = Encore un, et à la soupe !
character-captain-own-last-ship-4 = Par ma barbe, j'aurai le dernier !
character-captain-own-comeback-1 = La marée a tourné, matelot !
character-captain-own-comeback-2 = Le vieux loup de mer mord encore !
character-captain-own-comeback-3 = J'ai le vent en poupe !
character-captain-own-comeback-4 = Un vieux marin, ça s'accroche !
character-captain-own-win-1 = Belle bagarre ! Viens souper à bord.
character-captain-own-win-2 = Ce coup-ci moi, demain toi !
character-captain-own-win-3 = Bien navigué, matelot. On remet ça ?
character-captain-own-win-4 = Ho ho ! Tu finiras capitaine.
character-captain-player-first-hit-1 = Hé ! Tu as renversé mon café !
character-captain-player-first-hit-2 = Mille sabords, c'était nous !
character-captain-player-first-hit-3 = Gare à la peinture !
character-captain-player-first-hit-4 = Tu as l'œil, toi. Tant mieux !
character-captain-player-dry-spell-1 = Calme plat. Le vent va se lever.
character-captain-player-dry-spell-2 = Moi, j'ai raté huit jours durant !
character-captain-player-dry-spell-3 = Les poissons te disent bonjour.
character-captain-player-dry-spell-4 = Tiens bon, matelot. Ça va venir.
character-captain-player-sinking-1 = Nom d'une algue ! Je l'aimais bien.
character-captain-player-sinking-2 = Sauvez le cuistot ! Et les crêpes !
character-captain-player-sinking-3 = Chapeau bas, les gars. Joli tir.
character-captain-player-sinking-4 = Bah, il prenait déjà l'eau.
character-captain-player-last-ship-1 = Plus qu'un, et je reste à bord !
character-captain-player-last-ship-2 = Tenez bon ! On n'a plus que lui.
character-captain-player-last-ship-3 = J'ai vu pire tempête. Une fois.
character-captain-player-last-ship-4 = Dernier à flot. Écopez, les gars !
character-captain-player-comeback-1 = Quel vent t'amène si vite ?
character-captain-player-comeback-2 = Tu m'as volé mon vent !
character-captain-player-comeback-3 = Tonnerre, tu m'as rattrapé !
character-captain-player-comeback-4 = Ça, c'est naviguer !
character-captain-player-win-1 = Battu à la loyale ! Tope là.
character-captain-player-win-2 = Tu as le pied marin, toi !
character-captain-player-win-3 = Bravo ! Qui a une serviette ?
character-captain-player-win-4 = On en fera une chanson au port !
character-admiral-own-first-hit-1 = Ah. Te voilà.
character-admiral-own-first-hit-2 = Il était à toi, ce me semble.
character-admiral-own-first-hit-3 = Pardon. Était-ce un navire ?
character-admiral-own-first-hit-4 = Nous y voilà. Je t'en prie, joue.
character-admiral-own-dry-spell-1 = Je sonde la mer. Avec soin.
character-admiral-own-dry-spell-2 = C'étaient des tirs de semonce.
character-admiral-own-dry-spell-3 = Tu te caches bien. C'est fâcheux.
character-admiral-own-dry-spell-4 = J'étudie l'eau, voilà tout.
character-admiral-own-sinking-1 = Mes regrets. Un bien beau navire.
character-admiral-own-sinking-2 = Il prend l'eau, dirait-on.
character-admiral-own-sinking-3 = Un de moins à astiquer.
character-admiral-own-sinking-4 = Je m'accorde un petit biscuit.
character-admiral-own-last-ship-1 = Plus qu'un. Rien ne presse.
character-admiral-own-last-ship-2 = Ta flotte est facile à compter.
character-admiral-own-last-ship-3 = Encore un, et puis le thé.
character-admiral-own-last-ship-4 = Un seul navire. Très distingué.
character-admiral-own-comeback-1 = C'était pure politesse.
character-admiral-own-comeback-2 = Voilà qui est plus habituel.
character-admiral-own-comeback-3 = La vue est plus belle en tête.
character-admiral-own-comeback-4 = Pardonne ce retard.
character-admiral-own-win-1 = Merci. Une sortie fort agréable.
character-admiral-own-win-2 = Reviens me voir. J'y tiens.
character-admiral-own-win-3 = J'ai plus de métier, voilà tout.
character-admiral-own-win-4 = Tu me battras un jour. J'attendrai.
character-admiral-player-first-hit-1 = Hum. Un courant d'air.
character-admiral-player-first-hit-2 = La peinture était toute fraîche.
character-admiral-player-first-hit-3 = Me voilà un brin surpris.
character-admiral-player-first-hit-4 = Voilà qui est cavalier.
character-admiral-player-dry-spell-1 = Patience. J'ai connu cela, jadis.
character-admiral-player-dry-spell-2 = La mer est vaste. Tu n'y peux rien.
character-admiral-player-dry-spell-3 = Tu élimines des cases. Fort bien.
character-admiral-player-dry-spell-4 = Même moi, je rate. On le dit peu.
character-admiral-player-sinking-1 = J'y étais assez attaché.
character-admiral-player-sinking-2 = Disons que c'est un sous-marin.
character-admiral-player-sinking-3 = Joli. J'en lève un sourcil.
character-admiral-player-sinking-4 = Adieu, mon beau service à thé.
character-admiral-player-last-ship-1 = Un navire. Moins de signaux à faire.
character-admiral-player-last-ship-2 = Cela devient presque palpitant.
character-admiral-player-last-ship-3 = Ma flotte se fait rare.
character-admiral-player-last-ship-4 = Je ferais bien de poser ma tasse.
character-admiral-player-comeback-1 = Je menais. Cela me plaisait.
character-admiral-player-comeback-2 = Je me suis détendu un peu tôt.
character-admiral-player-comeback-3 = Tiens. Voilà du nouveau.
character-admiral-player-comeback-4 = Tu sembles mener. C'est curieux.
character-admiral-player-win-1 = Bien joué. Je le dis rarement.
character-admiral-player-win-2 = Tu peux garder le bicorne.
character-admiral-player-win-3 = Battu. Quelle étrange sensation.
character-admiral-player-win-4 = J'accuserai la météo. Bravo.
character-observes-same-fleet-1 = Je crois avoir déjà croisé cette flotte.
character-observes-same-fleet-2 = Tu pourrais déplacer tes navires de temps à autre.
character-observes-habit-1 = À propos, { $habit }.
character-observes-habit-2 = Je n'ai pu m'empêcher de remarquer que { $habit }.
character-habit-you-favour-the-rim = tu préfères les bords
character-habit-you-keep-away-from-the-rim = tu évites les bords
character-habit-you-favour-the-top = tu préfères le haut
character-habit-you-favour-the-bottom = tu préfères le bas
character-habit-you-favour-the-left = tu préfères la gauche
character-habit-you-favour-the-right = tu préfères la droite
character-habit-your-ships-lie-across = tes navires sont à l'horizontale
character-habit-your-ships-lie-up-and-down = tes navires sont à la verticale
character-habit-you-hide-where-the-last-search-ended = tu te caches là où la dernière chasse a fini
character-habit-you-hide-where-the-last-search-began = tu te caches là où la dernière chasse a commencé
character-habit-you-have-favourite-waters = tu as tes coins favoris
character-habit-you-change-little-between-games = tu changes peu d'une partie à l'autre
character-habit-you-avoid-your-last-waters = tu évites tes dernières cachettes
character-habit-your-ships-never-touch = tes navires ne se touchent jamais
character-habit-your-ships-seldom-lie-side-by-side = tes navires sont rarement côte à côte
character-habit-your-ships-huddle-together = tes navires sont groupés
character-habit-you-keep-a-fleet-for-a-few-games = tu gardes une flotte quelques parties
character-habit-you-use-the-same-fleet-every-game = tu gardes toujours la même flotte
character-habit-you-go-back-to-old-fleets = tu reprends d'anciennes flottes
character-habit-you-search-the-rim-first = tu fouilles les bords en premier
character-habit-you-search-the-rim-last = tu fouilles les bords en dernier
character-cadet-looks =
    { $expression ->
        [pleased] Le mousse a l'air content.
        [worried] Le mousse a l'air inquiet.
        [beaten] Le mousse a l'air abattu.
       *[calm] Le mousse a l'air calme.
    }
character-officer-looks =
    { $expression ->
        [pleased] L'officier a l'air contente.
        [worried] L'officier a l'air inquiète.
        [beaten] L'officier a l'air abattue.
       *[calm] L'officier a l'air calme.
    }
character-captain-looks =
    { $expression ->
        [pleased] Le capitaine a l'air content.
        [worried] Le capitaine a l'air inquiet.
        [beaten] Le capitaine a l'air abattu.
       *[calm] Le capitaine a l'air calme.
    }
character-admiral-looks =
    { $expression ->
        [pleased] L'amiral a l'air content.
        [worried] L'amiral a l'air inquiet.
        [beaten] L'amiral a l'air abattu.
       *[calm] L'amiral a l'air calme.
    }
character-quoted = “{ $line }”
