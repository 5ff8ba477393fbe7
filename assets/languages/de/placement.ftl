placement-help = Versteck deine Schiffe. Verschiebe jedes, dreh es, wenn du magst, und setze es. Du kannst sie auch ziehen.
placement-status = Setze deine Schiffe
placement-status-short = Setzen
placement-status-ready = Bereit
placement-dead-end-by-touch = Mach eins rückgängig, oder „Zufall“ setzt alle.
placement-dead-end-by-keys = { $undo } nimmt eins zurück, { $shuffle } setzt alle zufällig.
placement-drag =
    Zieh { $gender ->
        [masculine] den { $ship }
        [feminine] die { $ship }
        [neuter] das { $ship }
       *[other] „{ $ship }“
    } oder wähle „Zufall“.
placement-move =
    Verschiebe { $gender ->
        [masculine] den { $ship }
        [feminine] die { $ship }
        [neuter] das { $ship }
       *[other] „{ $ship }“
    } und drücke { $confirm }, oder { $shuffle } für Zufall.
placement-move-short =
    Setze { $gender ->
        [masculine] den { $ship }
        [feminine] die { $ship }
        [neuter] das { $ship }
       *[other] „{ $ship }“
    }.
placement-ready-by-touch = Die Flotte ist bereit. Ziehen verschiebt ein Schiff.
placement-ready-for-code = Die Flotte ist bereit. { $confirm } zeigt ihren Code.
placement-ready = Die Flotte ist bereit. Starte mit { $confirm }.
placement-ready-short = Die Flotte ist bereit.
placement-placed-afresh = für den Rest war kein Platz, daher wurde die ganze Flotte neu gesetzt

placement-button-move = bewegen
placement-button-place = setzen
placement-button-rotate = drehen
placement-button-mirror = spiegeln
placement-button-random = Zufall
placement-button-undo = rückgängig
placement-button-next = weiter
placement-button-type = eingeben
placement-button-start = Start
placement-button-shuffle = mischen
placement-button-move-a-ship = umsetzen

placement-challenge-help = Deine Flotte steckt in diesem Code. Wer ihn hat, kann jederzeit versuchen, sie zu versenken.
placement-challenge-title = Deine Aufgabe: { $rules }
placement-challenge-printed = Sie wird auch beim Beenden ausgegeben.
