campaign-mission-title = Mission { $number }: { $name }
campaign-opponent =
    { $level ->
        [cadet] Gegen den Kadetten.
        [officer] Gegen die Offizierin.
        [captain] Gegen den Kapitän.
       *[admiral] Gegen den Admiral.
    }
campaign-opponent-fires-first =
    { $level ->
        [cadet] Der Kadett beginnt.
        [officer] Die Offizierin beginnt.
        [captain] Der Kapitän beginnt.
       *[admiral] Der Admiral beginnt.
    }
campaign-goal-win = gewinnen
campaign-goal-shot-choice = klug schießen: { $least } von 100
campaign-goal-shot-choice-scored = klug schießen: { $score }, nötig { $least }
campaign-goal-win-within = in höchstens { $turns } Zügen siegen
campaign-goal-keep-afloat =
    siegen und { $gender ->
        [masculine] einen { $ship }
        [feminine] eine { $ship }
        [neuter] ein { $ship }
       *[other] „{ $ship }“
    } retten
campaign-goal-sink-first = { $ship } zuerst versenken
campaign-goal-met = Erreicht: { $goal }
campaign-goal-missed = Verfehlt: { $goal }
campaign-stars =
    { $stars ->
        [one] { $stars } Stern
       *[other] { $stars } Sterne
    }
campaign-stars-of = { $stars } von { $total } Sternen
campaign-stars-earned = { $stars } von 3 Sternen:
campaign-mission-not-open = Mission { $number } ist noch gesperrt; hol erst einen Stern in Mission { $furthest }
campaign-lesson-place = Versteck zuerst deine Schiffe, wo der Gegner nicht sucht.
campaign-lesson-rotate = Schiffe liegen waagerecht oder senkrecht. Dreh dieses.
campaign-lesson-fire = Der Gegner hat die gleichen Schiffe. Versenke sie, ehe deine sinken.
campaign-lesson-spread-out = Wasser. Jedes Schiff hat zwei Felder oder mehr, also lass Lücken.
campaign-lesson-try-beside = Treffer! Das Schiff geht oben, unten, links oder rechts weiter.
campaign-lesson-follow-the-line = Zwei Treffer zeigen, wie es liegt. Schieß an einem Ende weiter.
campaign-lesson-find-the-next = Versenkt! Such das nächste Schiff, wo am meisten Platz ist.
campaign-help = Jede Mission hat drei Sterne, die du über mehrere Versuche sammeln kannst. Ein Stern öffnet die nächste Mission. Der Trainer gibt für deine Schusswahl bis zu 100 Punkte, egal ob du triffst.
campaign-title = Kampagne
campaign-loading = Die Seekarte wird entrollt.
campaign-not-open = noch gesperrt
campaign-how-to-open = Ein Stern in der Mission davor öffnet diese.
campaign-button-continue = weiter
campaign-button-begin = starten
campaign-button-mission = Mission
