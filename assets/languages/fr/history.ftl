history-just-now = à l'instant
history-minutes-ago = il y a { $minutes } min
history-hours-ago = il y a { $hours } h
history-days-ago =
    il y a { $days ->
        [one] { $days } jour
       *[other] { $days } j
    }
history-both-players = { $one } et { $two }
history-daily = Jour { $date }
history-challenge = Défi
history-versus = { $one } contre { $two }
history-pair-record = { $one } { $wins_of_one }, { $two } { $wins_of_two }
history-shots =
    { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }
history-games =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
history-heat-map = { $title }, en pourcentage des parties :
history-wins-and-losses =
    { $wins ->
        [one] { $wins } gagnée
       *[other] { $wins } gagnées
    }, { $losses ->
        [one] { $losses } perdue
       *[other] { $losses } perdues
    }
history-winning-streak =
    { $games ->
        [one] { $games } gagnée
       *[other] { $games } gagnées
    }, record { $best }
history-losing-streak =
    { $games ->
        [one] { $games } perdue
       *[other] { $games } perdues
    }, record { $best }
history-dailies-done =
    { $done ->
        [one] { $done } finie
       *[other] { $done } finies
    }, { $at_par } au par
history-daily-streak = { $days }, record { $best }
history-missions-won =
    { $won ->
        [one] { $won } gagnée
       *[other] { $won } gagnées
    }, { $stars }/{ $total } étoiles
history-positions-solved =
    { $solved ->
        [one] { $solved } résolu
       *[other] { $solved } résolus
    }
history-games-until-rank =
    dans { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
history-label-record = Bilan
history-label-streak = Série
history-label-beaten = Battus
history-no-level-beaten = aucun niveau
history-every-level-beaten = tous les niveaux
history-label-assisted = Avec aide
history-label-abandoned = Sans résultat
history-label-one-keyboard = Même clavier
history-label-dailies = Flotte du jour
history-label-days-in-a-row = Jours de suite
history-label-missions = Missions
history-label-training = Exercices
history-label-rank = Grade
history-label-best-win = Record
