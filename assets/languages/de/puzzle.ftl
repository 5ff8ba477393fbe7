puzzle-printed-title = Schiffe-Rätsel
puzzle-printed-answers = Lösungen
puzzle-step-taken = Das ist die Technik. Löse jetzt den Rest.
puzzle-rules = Finde die versteckte Flotte. Jede Summe sagt, wie viele Felder ihrer Zeile oder Spalte zu Schiffen gehören. Schiffe sind gerade und berühren sich nie, auch nicht über Eck.

puzzle-kind =
    { $grade ->
        [easy] { $width }x{ $height } leicht
        [medium] { $width }x{ $height } mittel
        [hard] { $width }x{ $height } schwer
       *[expert] { $width }x{ $height } Profi
    }
puzzle-grade-easy = leicht
puzzle-grade-medium = mittel
puzzle-grade-hard = schwer
puzzle-grade-expert = Profi
puzzle-grade-easy-explained = Summen und Vorgaben genügen.
puzzle-grade-medium-explained = Du musst auch bedenken, welche Schiffe noch fehlen.
puzzle-grade-hard-explained = Du musst vergleichen, wo ein Schiff liegen könnte.
puzzle-grade-expert-explained = Du musst etwas ausprobieren, bis es scheitert.
puzzle-score =
    { $hints ->
        [0] { $time }, ohne Tipp
        [one] { $time }, { $hints } Tipp
       *[other] { $time }, { $hints } Tipps
    }
puzzle-your-time = Deine Zeit: { $score }.
puzzle-your-best = Dein Rekord bei { $kind }: { $score }.
puzzle-new-best = Dein neuer Rekord bei { $kind }!
puzzle-streak =
    Serie: { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }.
puzzle-day-solved = gelöst
puzzle-day-begun = läuft
puzzle-day-new = neu
puzzle-of-the-day = Logik statt Glück. Heute: { $kind }.
puzzle-no-ship-left = Kein Schiff fehlt.
puzzle-ships-left = Übrig: { $lengths }
puzzle-shared = Schiffe-Rätsel ({ $kind }): { $score }
puzzle-shared-daily = Schiffe-Rätsel #{ $number } ({ $kind }): { $score }
puzzle-shared-streak =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } in Folge

puzzle-help = Finde die versteckte Flotte. Jede Summe sagt, wie viele Felder ihrer Zeile oder Spalte zu Schiffen gehören. Schiffe sind gerade und berühren sich nie, auch nicht über Eck. Ein Kreis ist ein Einer-Schiff, ein Quadrat eine Mitte, ein rundes Teil ein Ende und eine Raute irgendein Teil. Ein Klick markiert Wasser, ein zweiter Schiff, Ziehen eine ganze Strecke. Wähle eine Summe, um den Rest mit Wasser zu füllen.
puzzle-help-for-touch = Finde die versteckte Flotte. Jede Summe sagt, wie viele Felder ihrer Zeile oder Spalte zu Schiffen gehören. Schiffe sind gerade und berühren sich nie, auch nicht über Eck. Ein Kreis ist ein Einer-Schiff, ein Quadrat eine Mitte, ein rundes Teil ein Ende und eine Raute irgendein Teil. Einmal tippen markiert Wasser, zweimal Schiff, Ziehen eine ganze Strecke. Tippe auf eine Summe, um den Rest mit Wasser zu füllen. Zwei Finger zoomen und verschieben das Gitter.
puzzle-title = Rätsel
puzzle-title-of-technique = Technik
puzzle-lesson = Lektion
puzzle-title-of-daily = Tagesrätsel
puzzle-getting-ready = Das Rätsel wird vorbereitet.
puzzle-looking-for-hint = Ein Tipp wird gesucht.
puzzle-solved = Gelöst!
puzzle-lesson-wrong-mark = Das ist falsch. Nimm es zurück oder radiere es aus.
puzzle-lesson-tap-total = Tippe zum Füllen auf die Summe.
puzzle-lesson-choose-total = Wähle zum Füllen die Summe.
puzzle-lesson-tap-cells = Tippe auf helle Felder: einmal für Wasser, zweimal für Schiff.
puzzle-lesson-click-cells = Klicke auf helle Felder: einmal für Wasser, zweimal für Schiff.
puzzle-lesson-offer = Dein erstes Rätsel
puzzle-lesson-accept = Zeig's mir
puzzle-lesson-decline = Kenn ich

puzzle-nothing-to-undo = es gibt nichts zurückzunehmen
puzzle-nothing-to-redo = es gibt nichts zu wiederholen
puzzle-guess-dropped = du bist wieder beim Stand vor der Annahme
puzzle-marks-cleared = alles ist gelöscht; „rückgängig“ holt es zurück
puzzle-guess-kept = deine Annahme bleibt
puzzle-guess-begun = probier eine Annahme; du kannst hierher zurück
puzzle-grid-cleared = alles geleert; „rückgängig“ im Gitter holt es zurück
puzzle-no-such-key = ein Teil ist eins von ~ o = < > ^ v #, eine Summe ist eine Zahl
puzzle-piece-needs-a-cell = geh auf ein Feld, um ein Teil zu setzen
puzzle-total-needs-an-edge = die Summen stehen rechts neben und unter dem Gitter

puzzle-button-done = fertig
puzzle-button-copy-result = Ergebnis teilen
puzzle-button-next = neues Rätsel
puzzle-button-ship = Schiff
puzzle-button-water = Wasser
puzzle-button-fill = Rest Wasser
puzzle-button-hint = Tipp
puzzle-button-undo = rückgängig
puzzle-button-redo = erneut
puzzle-button-guess = Annahme
puzzle-button-keep-guess = behalten
puzzle-button-drop-guess = verwerfen
puzzle-button-clear = leeren
puzzle-button-send = teilen
puzzle-button-fill-in = setzen
puzzle-button-go-on = weiter
puzzle-button-learn = lernen
puzzle-button-skip = Fazit
puzzle-button-play = lösen
puzzle-button-type = eingeben
puzzle-button-open-page = Seite öffnen

puzzle-menu-title = Rätsel
puzzle-continue = Fortsetzen
puzzle-continue-explained = Deine Markierungen sind noch da.
puzzle-new = Neues Rätsel
puzzle-new-explained = Es hat genau eine Lösung, und du musst nie raten.
puzzle-enter = Rätsel eingeben
puzzle-enter-explained = Eins aus der Zeitung oder von Freunden.
puzzle-lesson-explained = Ein kleines Rätsel, Schritt für Schritt erklärt.
puzzle-techniques = Techniken
puzzle-techniques-explained = Zu jeder ein kleines Rätsel zum Lernen.
puzzle-print = Rätsel drucken
puzzle-print-explained = Neue Rätsel auf Papier, mit Lösungen.
puzzle-size = Größe
puzzle-size-explained = Ein größeres Gitter hat mehr Schiffe.
puzzle-grade = Stufe
puzzle-setup-size-explained = Wie viele Spalten es hat, und ebenso viele Zeilen.
puzzle-setup-rows = Zeilen
puzzle-setup-rows-explained = Ändere das, wenn das Gitter kein Quadrat ist.
puzzle-setup-fleet = Flotte
puzzle-setup-fleet-explained = Eine übliche Flotte folgt aus den Summen.
puzzle-setup-fleet-value =
    { $ships ->
        [one] { $ships } Schiff
       *[other] { $ships } Schiffe
    }, { $cells ->
        [one] { $cells } Feld
       *[other] { $cells } Felder
    }
puzzle-setup-grid = Gitter ausfüllen
puzzle-setup-grid-explained = Trag die Summen ein und setze die Teile.
puzzle-setup-paste = Einfügen
puzzle-setup-paste-explained = Eine ID, puzz.link-Adresse oder ein Gitter als Text.
puzzle-setup-clear = Neu anfangen
puzzle-setup-clear-explained = Löscht Summen, Teile und Flotte.
