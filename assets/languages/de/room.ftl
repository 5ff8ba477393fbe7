room-send-link = Verschicke diesen Link:
room-link-is-local = Er geht nur auf dem Rechner des Servers, solange der nicht mit --lan oder --public-url läuft.
room-invitation-stays = Du musst nicht bleiben. Du erfährst, wenn jemand kommt.
room-invitation-cancelled = Deine Einladung ist zurückgezogen.
room-no-invitation = Deine Einladung ist nicht mehr offen.

room-waiting-for-a-time =
    Du wartest in Raum { $room } auf einen Gegner, noch { $count } { $unit ->
        [minute] { $count ->
            [one] Minute
           *[other] Minuten
        }
        [hour] { $count ->
            [one] Stunde
           *[other] Stunden
        }
       *[day] { $count ->
            [one] Tag
           *[other] Tage
        }
    }.
room-waiting-while-here = Du wartest in Raum { $room } auf einen Gegner, solange du bleibst.
room-game = Die Partie: { $conditions }.
room-invitation-from = { $name } lädt dich zu einer Partie ein: { $conditions }.

room-help = Die Partie beginnt, wenn dein Gegenüber den Link öffnet oder das Quadrat mit dem Handy scannt. Du kannst solange zurückgehen und etwas anderes spielen.
room-title = Mit Freunden
room-button-share = Link teilen
room-button-clock = Uhr
room-button-cancel = absagen
room-cancel-warning = Der Link gilt dann nicht mehr, und wer ihn öffnet, erfährt das.
room-keep = Behalten
room-confirm-cancel = Absagen

room-earlier-invitation-cancelled = du kannst nur eine Einladung haben, daher ist die für Raum { $room } zurückgezogen
room-link-has-new-rules = dein bisheriger Link führt jetzt zu einer Partie mit den Regeln „{ $rules }“
room-taken-over = { $fate }. Der Raum gehört jetzt dir
