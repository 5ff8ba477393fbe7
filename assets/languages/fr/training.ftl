training-task-finish-ship = Un navire est touché. Où tirer pour le toucher encore ?
training-task-certain-cell = Une case cache forcément un navire. Laquelle ?
training-task-no-room = Il ne reste que de longs navires. Où ont-ils le plus de place ?
training-task-last-destroyer = Il ne reste que le Torpilleur. Où chercher ?
training-task-played = Ici, tu as tiré en { $at }. Vois-tu un meilleur tir ?
training-wrong = Non, le mieux est { $best } : { $best_chance } de chances, contre { $chance } pour ton tir.
training-right = Exact ! Il y a { $chance } de chances de toucher en { $answer }.
training-reason-certain = Où que soient les navires, l'un d'eux couvre { $answer }.
training-reason-likeliest-beside-hit = Le navire touché en { $hit } a le plus de chances de continuer en { $answer }.
training-reason-tied-beside-hit = Le navire touché en { $hit } peut continuer en { $answer }, et aucune case n'est plus probable.
training-reason-tied = Aucune case n'offre plus de place à un navire que { $answer }.
training-reason-near-enough = { $answer } est presque aussi probable que { $best }.
training-reason-farsighted = { $best } est plus probable, mais { $answer } abrège davantage la partie.
training-reason-long-ship = Un long navire ne tient pas dans un petit trou. C'est en { $at } qu'il y a le plus de place.
training-reason-destroyer = Il faut deux cases côte à côte au Torpilleur. { $at } a le plus de voisines libres.
training-reason-most-room = Il faut de la place aux navires. C'est en { $at } qu'il y en a le plus.
training-score =
    { $right ->
        [one] { $right } bonne réponse
       *[other] { $right } bonnes réponses
    } sur { $asked }.
training-praise-perfect = Parfait !
training-praise-good = Bravo !
training-praise-keep-going = Ça viendra en t'entraînant.
training-help = Choisis la case qui a le plus de chances de cacher un navire. Après ta réponse, chaque case montre ses chances sur 100.
training-position-of = { $number } sur { $total }
training-score-lettered = { $right } sur { $asked }
training-title = Entraînement
training-no-layout = aucune disposition de la flotte ne correspond à cette position
training-preparing = Préparation d'une position.
training-second-try = Second essai
training-give-one-cell = donne une seule case, comme B4
training-button-answer = répondre
training-button-type = taper la case
training-button-done = fini
training-button-next = suite
training-button-ten-more = dix autres
