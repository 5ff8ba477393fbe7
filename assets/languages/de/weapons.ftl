weapons-effect-of-strike = beschießt alle markierten Felder zugleich
weapons-effect-of-sonar = ortet Schiffe auf den markierten Feldern
weapons-effect-of-torpedo = läuft vom Rand bis zum ersten Treffer
weapons-aim-with-heading =
    { $at } { $heading ->
        [left] links
        [up] hoch
        [down] runter
       *[right] rechts
    }
weapons-used-up = { $weapon }: aufgebraucht.
weapons-lost =
    { $weapon }: mit { $ship_gender ->
        [masculine] dem
        [feminine] der
        [neuter] dem
       *[other] dem Schiff
    } { $ship } gesunken.
weapons-left-while-afloat =
    { $weapon }: noch { $uses }-mal, solange { $ship_gender ->
        [masculine] der
        [feminine] die
        [neuter] das
       *[other] das Schiff
    } { $ship } schwimmt.
weapons-left = { $weapon }: noch { $uses }-mal.
weapons-explained = { $weapon }: { $effect }. Vorrat: { $uses }.
weapons-explained-with-ship =
    { $weapon }: { $effect }. Vorrat: { $uses }, bis { $ship_gender ->
        [masculine] dein
        [feminine] deine
        [neuter] dein
       *[other] dein Schiff
    } { $ship } sinkt.

weapons-found-clear = laut { $weapon } ist { $at } frei
weapons-touches-a-wreck = { $at } berührt ein versenktes Schiff, dort kann keins liegen
