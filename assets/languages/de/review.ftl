review-best-aim = { $aim } war die beste Wahl.
review-better-aim = { $aim } wäre besser gewesen als { $at }.
review-best-shot = Die Chance war { $chance }: der beste Schuss.
review-as-good-as-the-best = Die Chance war { $chance }: so gut wie der beste.
review-worse-than-the-best = Die Chance war { $chance }; am besten war { $best } mit { $best_chance }.
review-fault-no-room = Auf { $at } passt keins der übrigen Schiffe
review-fault-left-unfinished = { $at } liegt nicht neben dem Treffer auf { $hit }, das Schiff schwimmt also weiter
review-fault-off-the-line = Die Treffer auf { $behind } und { $hit } bilden eine Linie, { $at } liegt daneben
review-fault-wrong-direction = Nach dem Treffer auf { $hit } hat { $best } mehr Chancen als { $at }
review-fault-less-room = Auf { $best } ist mehr Platz für ein Schiff als auf { $at }
review-lucky-mistake = Glückstreffer: { $fault }.
review-big-mistake = Grober Fehler: { $fault }.
review-mistake = Fehler: { $fault }.
review-plan-hunt = { $likelier } hatte mehr Chancen, aber { $best } hilft auch, das kleinste Schiff zu finden.
review-plan-ending = { $likelier } hatte mehr Chancen, aber { $best } beendet die Partie früher.
review-plan-salvo = { $likelier } hatte mehr Chancen, aber { $best } verteilt die Schüsse besser.
review-plan-totals = { $likelier } hatte mehr Chancen, aber { $best } verrät dir mehr.
review-shot-choice = Schusswahl { $score } von 100 ({ $verdict })
review-verdict-excellent = sehr gut
review-verdict-good = gut
review-verdict-fair = mittel
review-verdict-weak = schwach
review-verdict-wild = planlos
review-lucky-hit = Ein Glückstreffer.
review-good-luck =
    Glück sparte etwa { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüsse
    }
review-bad-luck =
    Pech kostete etwa { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüsse
    }
review-no-luck = weder Glück noch Pech
review-no-mistakes = keine Fehler
review-small-mistakes =
    { $mistakes ->
        [one] { $mistakes } kleiner Fehler
       *[other] { $mistakes } kleine Fehler
    }
review-big-mistakes =
    { $mistakes ->
        [one] { $mistakes } grober Fehler
       *[other] { $mistakes } grobe Fehler
    }
review-mixed-mistakes = { $mistakes } Fehler, { $big_ones } davon grob
review-lead-changed = In Zug { $turn } wechselte die Führung endgültig: { $shot }
review-game-swung = In Zug { $turn } kippte die Partie: { $shot }
review-close-game =
    { $you ->
        [yes] Kein einzelner Schuss entschied diese knappe Partie: Du zogst ab Zug { $turn } davon.
       *[no] Kein einzelner Schuss entschied diese knappe Partie: { $name } zog ab Zug { $turn } davon.
    }
review-led-from-the-start =
    { $you ->
        [yes] Eine klare Sache: Du lagst von Anfang an vorn.
       *[no] Eine klare Sache: { $name } lag von Anfang an vorn.
    }
review-led-from-a-turn =
    { $you ->
        [yes] Eine klare Sache: Du lagst ab Zug { $turn } vorn.
       *[no] Eine klare Sache: { $name } lag ab Zug { $turn } vorn.
    }
review-deciding-useful-miss =
    { $you ->
        [yes] Ein Fehlschuss auf { $at } verriet dir, wo die Schiffe lagen.
       *[no] Ein Fehlschuss auf { $at } verriet { $name }, wo die Schiffe lagen.
    }
review-deciding-miss =
    { $you ->
        [yes] Du hast auf { $at } ins Wasser geschossen.
       *[no] { $name } hat auf { $at } ins Wasser geschossen.
    }
review-deciding-sonar =
    { $you ->
        [yes] Du hast auf { $at } ein Sonar genutzt.
       *[no] { $name } hat auf { $at } ein Sonar genutzt.
    }
review-deciding-sinking =
    { $you ->
        [yes] Du hast auf { $at } ein Schiff versenkt.
       *[no] { $name } hat auf { $at } ein Schiff versenkt.
    }
review-deciding-shot =
    { $you ->
        [yes] Du hast auf { $at } geschossen.
       *[no] { $name } hat auf { $at } geschossen.
    }
review-deciding-hit =
    { $you ->
        [yes] Du hast auf { $at } getroffen.
       *[no] { $name } hat auf { $at } getroffen.
    }
review-swing =
    { $you ->
        [yes] Deine Siegchance: erst { $before }, dann { $after }.
       *[no] Die Siegchance von { $name }: erst { $before }, dann { $after }.
    }
review-help = Geh die Partie Schritt für Schritt durch. Ein ? steht für einen Fehler, ?? für einen groben. Eine Zahl im Wasser ist die Chance in Prozent, dass dort ein Schiff lag. Die Schusswahl sagt, wie gut deine Schüsse waren, egal ob sie trafen: 100 ist perfekt.
review-turn-of = Zug { $turn } von { $last }
review-shots-and-hits =
    { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüsse
    }, { $hits } Treffer
review-win-chance-title =
    { $you ->
        [yes] Deine Siegchance
       *[no] Siegchance von { $name }
    }
review-win-chance =
    { $you ->
        [yes] Deine Siegchance: { $chance }
       *[no] Siegchance von { $name }: { $chance }
    }
review-win-chance-short = Sieg: { $chance }
review-progress = Analyse: { $percent }% fertig.
review-fired-here =
    { $you ->
        [yes] Hier hast du auf { $at } geschossen.
       *[no] Hier hat { $name } auf { $at } geschossen.
    }
review-cell-and-grade = { $at }: { $grade }
review-give-a-turn = gib die Nummer eines Zugs an, von 0 bis { $last }
review-replay-title = Verlauf
review-title = Analyse
review-too-large = Diese Partie ist zu groß für die Analyse auf dem Server.
review-fleets-in-place = Die Flotten sind gesetzt.
review-find-a-better-shot = Es gab einen besseren Schuss. Findest du ihn?
review-ships-stay-hidden = Die Partie läuft noch, darum bleiben versteckte Schiffe verdeckt.
review-button-worst-mistake = größter Fehler
review-button-moves = Züge
review-button-step = Schuss
review-button-summary = Fazit
review-button-try-it = Versuch
review-button-tell-me = Lösung
review-button-next-mistake = nächster Fehler
review-button-try-again = nochmal
review-button-mistake = Fehler
review-button-odds = Chance
review-button-pause = Pause
review-button-play = Start
review-button-jump = zu Zug
review-no-real-mistake = die Analyse fand keinen echten Fehler
