plain-your-choice = Deine Wahl
plain-back-at-page = Zurück bei: { $title }.
plain-nothing-has-changed = { $title }: keine Änderung.
plain-you-can-type = Du kannst eingeben: { $commands }.
plain-can-type-row = Nummer oder Name eines Eintrags
plain-can-type-step = weiter { $number } oder vorher { $number } zum Ändern eines Werts
plain-can-type-text = Text wie { $example }
plain-can-type-back = zurück
plain-can-type-picture = Bild
plain-can-type-sideways = weiter oder vorher ({ $label })
plain-no-more = Mehr gibt es nicht.
plain-page-help = „Liste“ liest die Seite noch einmal vor, „Menü“ führt zum Hauptmenü, „beenden“ hinaus.
plain-more-rows =
    Gib „mehr“ ein für { $count ->
        [one] { $count } weiteren Eintrag
       *[other] { $count } weitere Einträge
    }.
plain-values = Möglich: { $values }.
plain-empty-line-keeps = Mit einer leeren Zeile bleibt es bei { $value }.
plain-leave-field = Mit „zurück“ verlässt du die Eingabe.
plain-name-a-key = Nenne die Taste für: { $meaning }. Gib ein Zeichen ein oder einen Namen wie Space.
plain-row-has-gone = { $label } steht nicht mehr da. „Liste“ liest die Seite noch einmal vor.
plain-no-such-row = Es gibt keinen Eintrag { $wanted }. Die Einträge gehen von { $first } bis { $last }.
plain-several-rows = Mehrere Einträge heißen so. Gib eine ihrer Nummern ein: { $numbers }.
plain-button-needs-a-row = Gib nach „{ $button }“ die Nummer eines Eintrags an.
plain-button-is-disabled = Das geht gerade nicht.
plain-row-has-no-values = { $label } hat keine Werte zur Auswahl.
plain-step-to-change = Gib zum Ändern „weiter { $label }“ oder „vorher { $label }“ ein.
plain-no-such-value = { $label } kann nicht „{ $text }“ sein.
plain-no-such-choice = „{ $text }“ steht nicht zur Wahl. Gib „zurück“ ein oder eins davon: { $labels }.

plain-game-help =
    Ein Feld besteht aus { $columns ->
        [yes] Spaltenbuchstabe und Zeilennummer
       *[no] Zeilenbuchstabe und Spaltennummer
    }, etwa B4. Für ein Schiff nenne die Enden, etwa B4-B6,
    oder Anfang und Richtung, etwa B4 runter. Mehrere Schiffe dürfen in einer Zeile stehen.
    Spielfeld   beide Spielfelder: . unbeschossen, M Wasser, H Treffer, X versenkt, S dein Schiff, - kein Schiff möglich
    Zeile { $row }     eine Zeile beider Spielfelder, in Worten
    Spalte { $column }    eine Spalte beider Spielfelder, in Worten
    Treffer     die Treffer auf noch nicht versenkten Schiffen
    Flotte      der Stand beider Flotten
    zuletzt     der letzte Zug jeder Seite
    Tipp        der beste Schuss und seine Chance; die Partie gilt dann als „mit Hilfe“
    Zufall      beim Setzen: die übrigen Schiffe setzen
    rückgängig  beim Setzen: das letzte Schiff zurücknehmen
    aufgeben    die Partie aufgeben; das zählt als Niederlage
    Menü        zum Hauptmenü, mit den Einstellungen und allem anderen; „zurück“ geht auch
    beenden     gehen; die Partie bleibt erhalten, und --resume setzt sie fort
plain-network-help =
    sag TEXT    eine Zeile im Chat senden
    stumm       den Chat des Gegners aus- oder wieder einblenden
    abbrechen   eine Partie schließen, deren Gegner nicht zurückkommt
    fordern     auf einem Server eine Partie ohne Uhr gewinnen, deren Gegner wegbleibt
plain-totals-help =
    Auf dem Spielfeld ist ? ein Schuss einer Salve, die etwas getroffen hat.
    Salven      jede deiner Salven mit ihren Summen, und deine Notizen
    Verdacht B4, frei B4, radieren B4   eine Notiz auf beliebige Felder setzen oder ausradieren
plain-shapes-help = Für ein geformtes Schiff nenne alle Felder, etwa B4+B5+C4, beliebig gedreht oder gespiegelt.
plain-weapons-help = Waffen      was jede Seite noch hat, und wie du es einsetzt
plain-land-help = Auf dem Spielfeld ist ^ Land.
plain-training-help =
    Gib das Feld ein, auf dem am ehesten ein Schiff liegt, etwa B4.
    Spielfeld   noch einmal die Stellung: . unbeschossen, M Wasser, H Treffer, X versenkt
    Menü        zum Hauptmenü; „zurück“ geht auch
    beenden     gehen; was du gelöst hast, bleibt erhalten
plain-tournament-help =
    mitmachen        dich anmelden
    spielen          auf deine nächste Partie warten
    Fernpartie NAME  in einer Liga eine Fernpartie gegen diese Person spielen
    Tabelle          der aktuelle Stand
    Ergebnisse       wer wen besiegt hat
    Optionen         alles, was du jetzt tun kannst; ein Name zeigt, was mit dieser Person geht
    aussteigen       keine weiteren Partien darin spielen
    starten, abschließen, entfernen NAME, streichen NUMMER   für die Turnierleitung
    Menü             zum Hauptmenü
    beenden          nicht mehr mitverfolgen; du bleibst im Turnier
plain-placing-hint = Schiffe mit Abstand werden nicht zusammen entdeckt. Gib „Zufall“ ein, um sie setzen zu lassen.
plain-at-main-menu = Das ist das Hauptmenü. Mit „beenden“ gehst du.
plain-nobody-has-come = Noch ist niemand da. Gib „beenden“ ein, um die Einladung offen zu lassen, oder „zurückziehen“.
plain-game-has-not-begun = Die Partie hat nicht begonnen. Mit „beenden“ hörst du auf zu warten.
plain-game-is-over = Die Partie ist vorbei. „Hilfe“ zeigt die Befehle.
plain-no-such-command = Das ist hier kein Befehl. „Hilfe“ zeigt die Befehle.
plain-not-your-turn = Du bist nicht dran. „Hilfe“ zeigt die Befehle.
plain-no-hint-now = Einen Tipp gibt es nur, wenn du dran bist.
plain-delete-account = Löschen

plain-watching-help = Du schaust zu. Mit „Spielfeld“ oder „zuletzt“ erfährst du mehr, mit „zurück“ hörst du auf.
plain-have-them-run = Dein Gegenüber probiert diese Zeilen nacheinander:
plain-title-of-practice = Schiffe versenken: { $occasion }, zur Übung.
plain-title-of-hunt = Schiffe versenken: { $occasion }.
plain-title-of-game =
    { $you ->
        [yes] Schiffe versenken: Du gegen { $other }.
       *[no] Schiffe versenken: { $name } gegen { $other }.
    }
plain-had-your-try = Du hattest deinen Versuch. Die nächste Flotte kommt um Mitternacht.
plain-type-help = „Hilfe“ zeigt die Befehle.
plain-your-clock = Diese Partie läuft mit Uhr, deine steht auf { $time }.
plain-game-goes-on = Die Partie geht weiter.
plain-ask-for-ship =
    { $you ->
        [yes] { $gender ->
                [masculine] Dein
                [feminine] Deine
                [neuter] Dein
               *[other] Dein Schiff
            } { $ship }, { $build }, etwa { $example }, oder Zufall
       *[no] { $ship } von { $name }, { $build }, etwa { $example }, oder Zufall
    }
plain-ask-for-salvo =
    { $you ->
        [yes] Deine Salve
       *[no] Salve von { $name }
    } mit { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüssen
    }
plain-ask-for-shot =
    { $you ->
        [yes] Dein Schuss
       *[no] Schuss von { $name }
    }
plain-ask-to-hand-over = Drücke Enter, um den Bildschirm für { $name } zu leeren
plain-ask-for-rematch = Gib „Revanche“ oder „beenden“ ein
plain-ask-for-next-game = Gib „weiter“ für deine nächste Partie ein, oder „beenden“
plain-ask-for-next-mission = Gib „weiter“ ein, um weiterzusegeln, oder „beenden“
plain-ask-for-retry = Gib „nochmal“ für einen neuen Versuch ein, oder „beenden“
plain-ask-for-own-challenge = Gib „stellen“ ein, um selbst eine Aufgabe zu stellen, oder „beenden“
plain-ask-for-patience = Warte, oder gib „beenden“ oder „abbrechen“ ein
plain-drill = Stellung { $number }.
plain-best-shot = Der beste Schuss ist { $shot }.
plain-no-weapons = Diese Regeln haben keine Waffen.
plain-weapon-used-up =
    { $yours ->
        [yes] Deine Waffe
       *[no] Gegnerische Waffe
    } { $weapon }: aufgebraucht.
plain-weapon-lost =
    { $yours ->
        [yes] Deine Waffe
       *[no] Gegnerische Waffe
    } { $weapon }: mit { $ship_gender ->
        [masculine] dem
        [feminine] der
        [neuter] dem
       *[other] dem Schiff
    } { $ship } gesunken.
plain-weapon-left-while-afloat =
    { $yours ->
        [yes] Deine Waffe
       *[no] Gegnerische Waffe
    } { $weapon }: noch { $count }-mal, solange { $ship_gender ->
        [masculine] der
        [feminine] die
        [neuter] das
       *[other] das Schiff
    } { $ship } schwimmt.
plain-weapon-left =
    { $yours ->
        [yes] Deine Waffe
       *[no] Gegnerische Waffe
    } { $weapon }: noch { $count }-mal.
plain-use-of-strike = Sie beschießt alle markierten Felder zugleich, { $pattern }; gib { $example } ein.
plain-use-of-sonar = Sie verrät, ob auf den markierten Feldern ein Schiff liegt, { $pattern }; gib { $example } ein.
plain-use-of-torpedo = Sie läuft vom Rand los, bis sie trifft; gib { $example } ein.
plain-pattern-separator = { " " }über{ " " }
plain-score =
    { $you ->
        [yes] Stand: Du { $wins }, { $other } { $other_wins }.
       *[no] Stand: { $name } { $wins }, { $other } { $other_wins }.
    }
plain-ask-in-tournament = Gib mitmachen, spielen, Tabelle, Hilfe oder beenden ein
plain-connection-ended = die Verbindung ist beendet: { $reason }
plain-fleet-is-placed = Deine Flotte ist gesetzt.
plain-over-to = Jetzt ist { $name } dran.
plain-ask-for-best-shot = Der beste Schuss
plain-says = { $name } sagt: { $text }
plain-type-post = Gib dafür „Fernpartie“ ein.
plain-type-cancel = Mit „zurückziehen“ nimmst du sie zurück.
plain-to-share = Zum Teilen:
plain-command-for-challenge = Der Befehl dafür: battleship challenge
plain-command-for-expected = battleship review --expected zeigt, wo er deine Schiffe erwartet hat.
plain-player-is-back = Die Partie geht weiter, { $name } ist wieder da.
plain-connected = Verbunden.
plain-way-out-of-dead-end = Gib „rückgängig“ ein, oder „Zufall“ für einen Neuanfang.
plain-par = Par ist { $par }: So viel braucht der Admiral.

plain-campaign = Die Kampagne: { $stars }.
plain-mission =
    { $title }, { $stars ->
        [one] { $stars } Stern
       *[other] { $stars } Sterne
    }.
plain-command-for-mission = Eine Mission wählst du mit ihrer Nummer: battleship campaign 1
plain-goals = Je ein Stern: { $goals }.
plain-how-to-place = Gib die beiden Enden des Schiffs ein, etwa B2-B4.
plain-how-to-rotate = Gib ein Feld und eine Richtung ein, etwa D5 runter.
plain-how-to-fire = Gib ein Zielfeld ein, etwa C3, oder „Spielfeld“, um beide Seiten zu sehen.

plain-ask-for-mark = Deine Markierung, etwa Schiff B4, oder Tipp
plain-puzzle-help =
    Ein Feld besteht aus Zeilenbuchstabe und Spaltennummer, etwa B4. B4-B6 sind diese beiden und alle dazwischen.
    Schiff B4, Wasser B4, radieren B4   beliebige Felder markieren oder ausradieren
    füllen B, füllen 4   den Rest der Zeile oder Spalte mit Wasser füllen
    Gitter   das Gitter: . nicht markiert, ~ Wasser, o ein Einer-Schiff, ^ v < > Enden, = eine Mitte, # irgendein Teil
    Zeile B, Spalte 4   eine Zeile oder Spalte, in Worten
    Flotte   die Längen der fehlenden Schiffe
    Tipp     wo du suchen sollst; noch einmal für den Grund, noch einmal zum Eintragen
    lernen   nach dem Grund eines Tipps: ein kleines Rätsel, das die Technik zeigt
    rückgängig, wiederholen, leeren
    Annahme  den Stand merken; „zurück“ kehrt dann dorthin zurück, „behalten“ behält die Annahme
    ID       die Zeile, mit der du dieses Rätsel weitergibst
    Menü     zum Hauptmenü
    beenden  gehen; das Rätsel bleibt erhalten, und seine ID führt zu ihm zurück
plain-technique = Technik: { $technique }. Löse dieses Rätsel oder gib „zurück“ ein.
plain-title-of-puzzle = Schiffe-Rätsel, { $kind }.
plain-marked-ship = Schiff: { $cells }.
plain-marked-water = Wasser: { $cells }.
plain-rubbed-out = Ausradiert: { $cells }.
plain-marks-are-unchanged = Das ändert nichts: Die Felder sind vorgegeben oder schon so markiert.
plain-nothing-to-learn = Gib „Tipp“ ein, bis der Grund kommt, und dann „lernen“.
plain-guessing-already = Du probierst schon eine Annahme. Gib erst „behalten“ oder „zurück“ ein.
plain-not-guessing = Du probierst gerade keine Annahme.
plain-no-such-puzzle-command = Das ist hier kein Befehl. Gib „Schiff“ oder „Wasser“ und ein Feld ein, oder „Hilfe“.
