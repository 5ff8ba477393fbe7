leaving-title = Gehen?
leaving-stay = Bleiben
leaving-wait = Warten
leaving-leave = Gehen
leaving-for-later = Vertagen
leaving-abandon = Partie abbrechen
leaving-resign = Aufgeben
leaving-claim-win = Sieg fordern
leaving-call-off = Absagen
leaving-quit = Beenden

leaving-loses-placed-ships = Die gesetzten Schiffe gehen verloren.
leaving-loses-draft = Das eingegebene Rätsel geht verloren.
leaving-loses-shots = Die eingetragenen Schüsse gehen verloren.
leaving-loses-rules = Diese Regeln sind nicht gespeichert.
leaving-loses-marks = Deine letzten Markierungen ließen sich nicht speichern und gehen verloren.
leaving-loses-game = Diese Partie ließ sich nicht speichern und geht verloren.
leaving-is-not-rated = Noch fiel kein Schuss, also wird nichts gewertet.
leaving-clock-runs = Deine Uhr läuft weiter, und wer wegbleibt, verliert.
leaving-game-is-kept = Die Partie bleibt erhalten, ihr könnt sie später fortsetzen.
leaving-game-waits = Die Partie bleibt erhalten, ihr könnt später weiterspielen.

leaving-no-game-by-post = keine Fernpartie wurde hinterlegt, und du stehst nicht in der Warteschlange
leaving-shots-unfired = du bist gegangen, also kein Schuss auf { $cells }
