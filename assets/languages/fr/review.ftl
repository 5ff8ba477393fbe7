review-best-aim = { $aim } était le meilleur choix.
review-better-aim = { $aim } valait mieux que { $at }.
review-best-shot = { $chance } de chances : le meilleur tir.
review-as-good-as-the-best = { $chance } de chances : un des meilleurs.
review-worse-than-the-best = { $chance } de chances ; le meilleur était { $best }, à { $best_chance }.
review-fault-no-room = aucun navire restant ne tient en { $at }
review-fault-left-unfinished = { $at } n'est pas à côté de { $hit }, où un navire reste à couler
review-fault-off-the-line = les impacts en { $behind } et { $hit } forment une ligne, et { $at } n'y est pas
review-fault-wrong-direction = après l'impact en { $hit }, { $best } est plus probable que { $at }
review-fault-less-room = il y a plus de place pour un navire en { $best } qu'en { $at }
review-lucky-mistake = Coup de chance : { $fault }.
review-big-mistake = Grosse erreur : { $fault }.
review-mistake = Erreur : { $fault }.
review-plan-hunt = { $likelier } était plus probable, mais { $best } aide aussi à trouver le plus petit navire.
review-plan-ending = { $likelier } était plus probable, mais { $best } abrège la partie.
review-plan-salvo = { $likelier } était plus probable, mais { $best } espace mieux les tirs.
review-plan-totals = { $likelier } était plus probable, mais { $best } t'en apprend plus.
review-shot-choice = choix des tirs { $score }/100 ({ $verdict })
review-verdict-excellent = excellent
review-verdict-good = bon
review-verdict-fair = moyen
review-verdict-weak = faible
review-verdict-wild = au hasard
review-lucky-hit = Coup de chance.
review-good-luck =
    chance : environ { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    } de moins
review-bad-luck =
    malchance : environ { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    } de plus
review-no-luck = ni chance ni malchance
review-no-mistakes = aucune erreur
review-small-mistakes =
    { $mistakes ->
        [one] { $mistakes } petite erreur
       *[other] { $mistakes } petites erreurs
    }
review-big-mistakes =
    { $mistakes ->
        [one] { $mistakes } grosse erreur
       *[other] { $mistakes } grosses erreurs
    }
review-mixed-mistakes =
    { $mistakes } erreurs, dont { $big_ones ->
        [one] { $big_ones } grosse
       *[other] { $big_ones } grosses
    }
review-lead-changed = L'avantage a changé de camp pour de bon au tour { $turn }. { $shot }
review-game-swung = La partie a basculé au tour { $turn }. { $shot }
review-close-game =
    Partie serrée, sans tir décisif : { $you ->
        [yes] tu as
       *[no] { $name } a
    } pris l'avantage dès le tour { $turn }.
review-led-from-the-start =
    Partie à sens unique : { $you ->
        [yes] tu as
       *[no] { $name } a
    } mené dès le début.
review-led-from-a-turn =
    Partie à sens unique : { $you ->
        [yes] tu as
       *[no] { $name } a
    } mené dès le tour { $turn }.
review-deciding-useful-miss =
    { $you ->
        [yes] Tu as
       *[no] { $name } a
    } situé les navires grâce à un tir à l'eau en { $at }.
review-deciding-miss =
    { $you ->
        [yes] Tu as
       *[no] { $name } a
    } tiré à l'eau en { $at }.
review-deciding-sonar =
    { $you ->
        [yes] Tu as
       *[no] { $name } a
    } utilisé un sonar en { $at }.
review-deciding-sinking =
    { $you ->
        [yes] Tu as
       *[no] { $name } a
    } coulé un navire en { $at }.
review-deciding-shot =
    { $you ->
        [yes] Tu as
       *[no] { $name } a
    } tiré en { $at }.
review-deciding-hit =
    { $you ->
        [yes] Tu as
       *[no] { $name } a
    } touché en { $at }.
review-swing =
    { $you ->
        [yes] Tes chances de gagner
       *[no] Pour { $name }, les chances de gagner
    } sont passées de { $before } à { $after }.
review-help = Parcours la partie. Un ? marque une erreur, et ?? une grosse. Un nombre sur l'eau donne les chances, sur 100, qu'un navire ait été là. Le choix des tirs note tes tirs, qu'ils aient touché ou non : 100, c'est parfait.
review-turn-of = Tour { $turn } sur { $last }
review-shots-and-hits =
    { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }, { $hits ->
        [one] { $hits } impact
       *[other] { $hits } impacts
    }
review-win-chance-title =
    { $you ->
        [yes] Tes chances de gagner
       *[no] { $name } : chances de gagner
    }
review-win-chance =
    { $you ->
        [yes] Tes chances de gagner : { $chance }
       *[no] { $name } : { $chance } de chances de gagner
    }
review-win-chance-short = Gain : { $chance }
review-progress = Analyse : { $percent }%.
review-fired-here =
    Ici, { $you ->
        [yes] tu as
       *[no] { $name } a
    } tiré en { $at }.
review-cell-and-grade = { $at } : { $grade }
review-give-a-turn = donne le numéro d'un tour, de 0 à { $last }
review-replay-title = Revoir
review-title = Analyse
review-too-large = Cette partie est trop grande pour que le serveur l'analyse.
review-fleets-in-place = Les flottes sont en place.
review-find-a-better-shot = Il y avait un meilleur tir. Lequel ?
review-ships-stay-hidden = La partie n'est pas finie : les navires cachés le restent.
review-button-worst-mistake = pire erreur
review-button-moves = revoir
review-button-step = coup
review-button-summary = bilan
review-button-try-it = essayer
review-button-tell-me = réponse
review-button-next-mistake = autre erreur
review-button-try-again = réessayer
review-button-mistake = erreur
review-button-odds = chances
review-button-pause = pause
review-button-play = lire
review-button-jump = aller
review-no-real-mistake = l'analyse n'a trouvé aucune vraie erreur
