server-needs-a-key = gewertete Partien brauchen ein Konto; komm mit einem SSH-Schlüssel oder einem Browser mit Cookies wieder, oder trefft euch in einem Raum
server-no-leaders = Noch steht niemand auf dieser Liste.
server-recovery-code-use = Bewahre diesen Code sicher auf. Er öffnet dein Konto in jedem Browser oder mit ssh HOST link CODE.
server-deleting-an-account = Name, Schlüssel, Wertungen, Partien und Einstellungen verschwinden für immer von diesem Server.
server-no-results = Noch wurde keine Partie gewonnen.

server-label-rated = gewertet
server-label-fast-clock = schnelle Uhr
server-label-slow-clock = langsame Uhr
server-label-no-clock = ohne Uhr
server-label-in-tournament = bei { $tournament }
server-label-void = ungültig
server-game-is-rated = Gewertete Partie.
server-game-is-not-rated = Ungewertete Partie.
server-own-rules = Das sind selbst gemachte Regeln.
server-clock-is-fast = Schnelle Uhr: 30 Sekunden pro Zug.
server-clock-is-normal = Es gilt die normale Uhr.
server-clock-is-slow = Langsame Uhr: 5 Minuten pro Zug.
server-clock-is-none = Es gibt keine Uhr.
server-clock-fast = Schnell
server-clock-normal = Normal
server-clock-slow = Langsam
server-clock-none = Keine

server-waiting-for-anyone = Warten auf einen Gegner für eine gewertete Partie ({ $rules }).
server-waiting-in-tournament = Warten auf deinen nächsten Gegner bei { $tournament }.
server-waiting-for-person = Warten, bis { $name } die Partie annimmt: { $conditions }.
server-challenge-from = { $name } fordert dich heraus: { $conditions }

server-hunter-sank =
    { $name } hat deine Flotte ({ $rules }) { $unit ->
        [turn] { $count ->
            [one] in { $count } Zug
           *[other] in { $count } Zügen
        }
       *[shot] { $count ->
            [one] mit { $count } Schuss
           *[other] mit { $count } Schüssen
        }
    } versenkt.
server-hunter-sank-with-par =
    { $name } hat deine Flotte ({ $rules }) { $unit ->
        [turn] { $count ->
            [one] in { $count } Zug
           *[other] in { $count } Zügen
        }
       *[shot] { $count ->
            [one] mit { $count } Schuss
           *[other] mit { $count } Schüssen
        }
    } versenkt (Par { $par }).
server-hunter-gave-up =
    { $name } hat bei deiner Flotte ({ $rules }) nach { $count } { $unit ->
        [turn] { $count ->
            [one] Zug
           *[other] Zügen
        }
       *[shot] { $count ->
            [one] Schuss
           *[other] Schüssen
        }
    } aufgegeben.
server-hunter-gave-up-with-par =
    { $name } hat bei deiner Flotte ({ $rules }) nach { $count } { $unit ->
        [turn] { $count ->
            [one] Zug
           *[other] Zügen
        }
       *[shot] { $count ->
            [one] Schuss
           *[other] Schüssen
        }
    } aufgegeben (Par { $par }).

server-state-waiting = wartend
server-state-news = Neues
server-state-others-here = { $count } hier
server-nobody-else-here = Sonst ist gerade niemand hier.
server-here-now = Gerade hier: { $names }.
server-here-now-and-more = Gerade hier: { $names } und noch { $count }.
server-activity-wants = sucht: { $rules }
server-activity-bot = Bot
server-activity-playing = spielt
server-activity-bot-playing = Bot, spielt
server-versus = { $one } vs. { $two }

server-rated-pairing =
    { $by_post ->
        [yes] Gewertete Fernpartie gegen { $name } ({ $rating }).
       *[no] Gewertete Partie gegen { $name } ({ $rating }).
    }
server-rated-pairing-in-tournament =
    { $by_post ->
        [yes] Gewertete Fernpartie gegen { $name } ({ $rating }), bei { $tournament }.
       *[no] Gewertete Partie gegen { $name } ({ $rating }), bei { $tournament }.
    }
server-unrated-pairing =
    { $by_post ->
        [yes] Ungewertete Fernpartie gegen { $name }.
       *[no] Ungewertete Partie gegen { $name }.
    }
server-unrated-pairing-in-tournament =
    { $by_post ->
        [yes] Ungewertete Fernpartie gegen { $name }, bei { $tournament }.
       *[no] Ungewertete Partie gegen { $name }, bei { $tournament }.
    }
server-placing-accepts-own-rules = Sie hat selbst gemachte Regeln, die du mit dem Setzen deiner Flotte annimmst.
server-pairing-with-anyone = Gewertete Fernpartie, für die nächste Person.
server-pairing-by-your-invitation = { $name } hat deine Einladung geöffnet. Die Partie ist ungewertet.
server-pairing-by-their-invitation = { $name } hat dich eingeladen. Die Partie ist ungewertet.

server-new-rating =
    { $you ->
        [yes] Du { $rating } ({ $change })
       *[no] { $name } { $rating } ({ $change })
    }
server-new-ratings = Wertung: { $one }, { $two }.
server-time-left =
    { $you ->
        [yes] Deine Zeit { $time }
       *[no] Zeit von { $name } { $time }
    }
server-time-left-short =
    { $you ->
        [yes] Du { $time }
       *[no] Gegner { $time }
    }

server-todays-fleet = Heutige Flotte
server-fleet-of-date =
    Flotte vom { $weekday ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }, { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sep.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    } { $year }
server-games-played =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
server-daily-score =
    { $count ->
        [one] { $count } Schuss, Par { $par }
       *[other] { $count } Schüsse, Par { $par }
    }
server-provisional-note = Eine Wertung mit ? ist vorläufig: Sie braucht mehr oder neuere Partien.

server-recovery-code-is = Dein Rettungscode:
server-way-back = Reißt die Verbindung ab, bringt dich der Befehl resume { $code } zurück.

server-former-player = Gelöschtes Konto
server-next-player = Nächste Person

server-challenged-is-unknown = deine Herausforderung wartet, denn { $name } war noch nie auf diesem Server; prüfe die Schreibweise
server-challenged-is-away = deine Herausforderung wartet, denn { $name } ist noch nicht da
server-challenged-is-playing = deine Herausforderung wartet, denn { $name } spielt gerade
server-offer-left-already = du hast schon eine Partie mit diesen Regeln hinterlegt
