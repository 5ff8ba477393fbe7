odds-all-sunk = Alle Schiffe sind versenkt.
odds-percent = { $figure }%
odds-chance-of-cell = { $at } ({ $percent })
odds-map-key = Chancen in Prozent, steigend mit . : + #.
odds-map-key-with-best = Chancen in Prozent, steigend mit . : + # bis zum besten Schuss, *.

odds-sampled = Stichprobe: zu viele Aufstellungen
odds-rough = grob: zu voll für Zählung oder Stichprobe
odds-layouts =
    { $count ->
        [one] { $figure } Aufstellung
       *[other] { $figure } Aufstellungen
    }
odds-thousands-separator = .
odds-very-many-layouts = { $figure } Aufstellungen
