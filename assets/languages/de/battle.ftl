battle-help = Ihr schießt abwechselnd. Wer zuerst alle Schiffe des Gegners versenkt, gewinnt. Ein zu früher Schuss wartet auf deinen Zug. Jeder Schuss wird gespeichert.
battle-help-with-finger = Ihr schießt abwechselnd. Wer zuerst alle Schiffe des Gegners versenkt, gewinnt. Ein zu früher Schuss wartet auf deinen Zug. Jeder Schuss wird gespeichert. Tippe zum Zielen und erneut zum Schießen.
battle-hunt-help = Versenke die versteckte Flotte mit möglichst wenigen Schüssen. Niemand schießt zurück. Par ist, was der beste Computergegner braucht. Du kannst schon vor dem Einschlag wieder schießen.
battle-hunt-help-with-finger = Versenke die versteckte Flotte mit möglichst wenigen Schüssen. Niemand schießt zurück. Par ist, was der beste Computergegner braucht. Du kannst schon vor dem Einschlag wieder schießen. Tippe zum Zielen und erneut zum Schießen.
battle-post-help = In einer Fernpartie jagt erst eine Seite die ganze Flotte der anderen. Die andere spielt dann ganz normal gegen diese Schüsse. Du kannst jederzeit gehen und vor Ablauf deiner Frist unter „Online spielen“ weitermachen.

battle-turn = Zug { $number }
battle-shot-of =
    { $you ->
        [yes] Dein Schuss
       *[no] { $name } ist dran
    }
battle-weapon-of =
    { $you ->
        [yes] { $gender ->
                [masculine] Dein { $weapon }
                [feminine] Deine { $weapon }
                [neuter] Dein { $weapon }
               *[other] Du: { $weapon }
            }
       *[no] { $name }: { $weapon }
    }
battle-salvo-of =
    { $you ->
        [yes] Deine Salve { $marks }/{ $shots }
       *[no] { $name }: Salve { $marks }/{ $shots }
    }
battle-salvo-short = Salve { $marks }/{ $shots }
battle-firing-short = Feuer
battle-next-player = Gleich: { $name }
battle-turn-over-short = Zug vorbei
battle-computer-aims = { $name } zielt
battle-computer-places = { $name } setzt die Flotte
battle-waiting-short = Warten

battle-best-move = Tipp: { $best }
battle-weapon-guidance = { $aimed }: { $effect }.
battle-salvo-ready = Die Salve ist bereit.
battle-mark-more =
    { $cells ->
        [one] Markiere noch { $cells } Feld.
       *[other] Markiere noch { $cells } Felder.
    }
battle-time-running-out = Deine Zeit läuft ab: { $time }.

battle-lesson-place-by-touch = Zieh das Schiff, oder tippe auf ein Feld und „setzen“.
battle-lesson-place-by-keys = Die Pfeiltasten bewegen das Schiff, { $confirm } setzt es.
battle-lesson-rotate-by-touch = Tippe auf „drehen“ und zieh es an seinen Platz.
battle-lesson-rotate-by-keys = Dreh es mit { $rotate } und setze es mit { $confirm }.
battle-lesson-fire-by-touch = Tippe zum Zielen und erneut zum Schießen.
battle-lesson-fire-by-keys = Ziele mit den Pfeiltasten und drücke { $confirm }.

battle-remark-practice = Übung
battle-remark-resume = resume { $code }
battle-remark-by-post = Fernpartie
battle-remark-rated = gewertet
battle-remark-assisted = mit Hilfe

battle-button-talk = Chat
battle-button-leave-or-claim = gehen/fordern
battle-button-mute-chat = Chat aus
battle-button-unmute-chat = Chat an
battle-button-mute = stumm
battle-button-unmute = laut
battle-button-standings = Tabelle
battle-button-lobby = Lobby
battle-button-fire = Feuer
battle-button-mark = Ziel
battle-button-unmark = Ziel weg
battle-button-undo = rückgängig
battle-button-type-a-cell = Feld eingeben
battle-button-type = Feld
battle-button-weapon = Waffe
battle-button-use = los
battle-button-turn = drehen
battle-button-next-weapon = andere Waffe
battle-button-put-away = weglegen
battle-button-skip = weiter
battle-button-hide-my-fleet-and-pass = verdecken und abgeben
battle-button-note = Notiz
battle-button-odds = Chance
battle-button-log = Züge
battle-button-resign = aufgeben
battle-button-take-back = rückgängig

battle-odds-question = Das zeigt, wo die Schiffe am ehesten liegen. Die Partie gilt dann als „mit Hilfe“ und zählt nicht für deine Bilanz.
battle-odds-declined = Ohne Hilfe
battle-odds-accepted = Chancen zeigen
battle-resign-hunt-question = Die Flotte wird aufgedeckt, und der Versuch ist vorbei.
battle-resign-question = Das zählt als Niederlage.
battle-resign-declined = Weiterspielen
battle-resign-accepted = Aufgeben

battle-other-game-kept = Deine andere Partie bleibt erhalten.
battle-chat-muted = der Chat von { $name } ist stumm
battle-chat-unmuted = der Chat von { $name } ist nicht mehr stumm
battle-chat-not-sent = keine Verbindung, „{ $text }“ wurde nicht gesendet
battle-too-late-to-call-off = diese Partie lässt sich nicht mehr absagen
battle-no-win-to-claim = in dieser Partie ist kein Sieg zu fordern
battle-closed-with-result = die Partie ist geschlossen, ihr Ergebnis gilt
battle-closed-as-abandoned = die Partie ist abgebrochen und zählt für niemanden
battle-cannot-abandon = abbrechen kannst du nur eine Netzpartie, deren Gegner weg ist
battle-cannot-resign = es läuft keine Partie zum Aufgeben, oder ihr teilt euch die Tastatur
battle-opponent-uses-odds = { $name } lässt sich die Chancen zeigen
battle-opponent-is-back = kein Sieg zu fordern, denn { $name } ist zurück
battle-noted = notiert: { $cells }
battle-no-notes = Notizen gibt es nur bei Regeln, die nicht verraten, welche Schüsse treffen
battle-needs-no-note = { $at } braucht keine Notiz, du weißt, was dort ist
battle-daily-not-yet = die Flotte vom { $date } ist noch nicht ausgelaufen; heute ist der { $today }
battle-cell-twice = { $at } ist doppelt angegeben
battle-cell-already-waiting = { $at } ist schon vorgemerkt
battle-no-weapon-left = du hast keine Waffe mehr
battle-typed-text = „{ $text }“
battle-shot-after-the-end = die Partie ist vorbei, also kein Schuss
battle-too-many-waiting = es warten schon zu viele Schüsse
battle-waiting-shot-dropped = ein vorgemerkter Schuss entfällt: { $reason }
battle-nothing-fired-at = kein Schuss auf { $target }: { $reason }
battle-unfired-as-turn-passed = der Gegner ist dran, also kein Schuss auf { $cells }
battle-unfired-as-turn-over = dein Zug ist vorbei, also kein Schuss auf { $cells }
battle-unfired-as-game-over = die Partie ist vorbei, also kein Schuss auf { $cells }

battle-chat-line = { $player }: { $text }

battle-handover-title = Plätze tauschen
battle-handover-help = Jetzt darf nur auf den Bildschirm schauen, wer genannt ist.
battle-pass-the-screen = Gib das Gerät an { $name }.
battle-pass-the-keyboard = Gib die Tastatur an { $name }.
battle-look-away = { $name }, schau weg.
battle-tap-to-place = { $name }, tippe auf „bereit“ und setze deine Flotte.
battle-press-to-place = { $name }, drücke { $confirm } und setze deine Flotte.
battle-tap-to-take-turn = { $name }, tippe auf „bereit“ für deinen Zug.
battle-press-to-take-turn = { $name }, drücke { $confirm } für deinen Zug.
battle-button-ready = bereit

battle-connecting-help = Eine Seite ist Host, die andere tritt mit der Zeile bei, die der Host sieht.
battle-joining-title = Beitreten
battle-hosting-title = Host: { $rules }
battle-friend-runs-one-of = Dein Gegenüber probiert diese Zeilen nacheinander:
battle-friend-runs = Dein Gegenüber führt dies aus:
battle-friend-types = Oder Adresse und Code unter „Mit Freunden“, „Beitreten“ eingeben.
battle-button-choose-a-line = Zeile wählen
battle-button-stop-hosting = abbrechen
