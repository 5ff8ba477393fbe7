picture-ahead-of-par = Besser als Par
picture-fleet-found = Flotte gefunden
picture-lead-in-hits = Treffervorsprung

picture-field-with-example = { $label } (etwa { $example })

picture-sketch = { $title }, von A1 bis { $last }.
picture-star-earned = { $goal }: erreicht.
picture-star-not-earned = { $goal }: nicht erreicht.
picture-no-bars = { $title }: { $reason }
picture-bars = { $title }, neueste zuletzt: { $values }.
picture-ship = { $ship }, { $build }
picture-ships = Die Schiffe: { $ships }.
picture-board-with-land = Das Spielfeld, ^ ist Land:
picture-course = { $title }. Von Anfang bis Ende: { $shares }.
