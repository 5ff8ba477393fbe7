game-enemy-waters = Gegnergewässer
game-dead-end = Die gesetzten Schiffe lassen keinen Platz für den Rest

game-group-separator = ;{ " " }
game-versus = { $first } vs. { $second }

game-hunted-fleet = Die Flotte
game-fleet-of =
    { $you ->
        [yes] Deine Flotte
       *[no] Flotte: { $name }
    }
game-last-enemy-ship = Letztes Ziel
game-last-ship-of =
    { $you ->
        [yes] Dein letztes Schiff
       *[no] { $name }: letztes Schiff
    }

game-miss = Wasser
game-hit = Treffer
game-hit-ship = Treffer { $ship }
game-sunk-ship = { $ship } versenkt
game-hit-your-ship =
    { $gender ->
        [masculine] dein
        [feminine] deine
        [neuter] dein
       *[other] dein Schiff
    } { $ship } getroffen
game-sunk-your-ship =
    { $gender ->
        [masculine] dein
        [feminine] deine
        [neuter] dein
       *[other] dein Schiff
    } { $ship } versenkt
game-not-told = ohne Meldung
game-hits-on-ship = { $ship } { $hits }
game-sonar-contact = Kontakt
game-sonar-clear = frei
game-no-hit = kein Treffer
game-cell-and-outcome = { $at } { $outcome }
game-missed-cells = Wasser auf { $cells }
game-untold-shots =
    { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüsse
    }
game-hits-of-shots = { $hits } von { $shots } getroffen
game-banner-sunk = { $ships } versenkt

game-firing =
    { $you ->
        [yes] Du schießt
       *[no] { $name } schießt
    }
game-fired-at =
    { $you ->
        [yes] Du schießt auf { $cells }: { $outcome }.
       *[no] { $name } schießt auf { $cells }: { $outcome }.
    }
game-fired-untold =
    { $you ->
        [yes] Du schießt auf { $cells }.
       *[no] { $name } schießt auf { $cells }.
    }
game-fired-salvo =
    { $you ->
        [yes] Du schießt: { $outcomes }.
       *[no] { $name } schießt: { $outcomes }.
    }
game-ended-salvo =
    { $you ->
        [yes] Du beendest die Salve auf { $at }: { $outcome }.
       *[no] { $name } beendet die Salve auf { $at }: { $outcome }.
    }
game-used-weapon =
    { $you ->
        [yes] Du nutzt { $weapon } { $aim }: { $outcome }.
       *[no] { $name } nutzt { $weapon } { $aim }: { $outcome }.
    }
game-brief-volley = { $player }: { $outcomes }.
game-waiting-moves = Vorgemerkt: { $moves }.
game-many-waiting-moves = Vorgemerkt: { $moves } und noch { $more }.

game-not-finished = Die Partie ist nicht zu Ende.
game-called-off = Die Partie wurde abgesagt und nicht gewertet.
game-abandoned = Die Partie wurde abgebrochen.
game-win-unchecked = Die Flotte von { $name } ließ sich nicht prüfen, daher zählt der Sieg nicht.
game-you-lost = Du hast verloren.
game-won =
    { $you ->
        [yes] Du hast gewonnen.
       *[no] { $name } hat gewonnen.
    }
game-resigned =
    { $you ->
        [yes] Du hast aufgegeben.
       *[no] { $name } hat aufgegeben.
    }
game-out-of-time =
    { $you ->
        [yes] Deine Zeit ist um.
       *[no] Die Zeit von { $name } ist um.
    }
game-stayed-away =
    { $you ->
        [yes] Du warst zu lange weg.
       *[no] { $name } war zu lange weg.
    }
game-bot-forfeits = { $name } verliert kampflos ({ $fault }).
game-shooting-record =
    { $player }: { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüsse
    }, { $hits } Treffer
