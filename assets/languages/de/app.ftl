app-title = Schiffe versenken
app-title-hurry = Schnell! - Schiffe versenken
app-title-your-turn = Du bist dran - Schiffe versenken
app-title-challenged = Herausforderung - Schiffe versenken

app-printout-saved = öffne { $path } zum Drucken im Browser
app-game-not-saved = diese Partie wird nicht gespeichert: { $reason }
app-not-your-turn = du bist nicht dran, also kein Schuss auf „{ $text }“
app-shot-cancelled = abgebrochen; kein Schuss ist gefallen
app-no-thread = ein Thread lässt sich nicht starten: { $error }
