mission-first-command-name = Das erste Kommando
mission-first-command-story = Zwei alte Schiffe gehören dir. Drüben im Hafen hat ein Mitschüler auch zwei.

mission-coastal-patrol-name = Küstenwache
mission-coastal-patrol-story = Schmuggler vor der Küste! Verteile deine Schüsse und finde ihr größtes Schiff.

mission-the-narrows-name = Die Meerenge
mission-the-narrows-story = Sieben Kaperschiffe drängen sich im Sund. Solange du triffst, schießen sie nicht.

mission-broken-isles-name = Die Schären
mission-broken-isles-story = Seltsame Rümpfe liegen zwischen den Felsen, und keiner davon ist gerade.

mission-broadside-name = Breitseite
mission-broadside-story = Alle Schiffe feuern zugleich. Versenke früh eins, dann schweigen seine Kanonen.

mission-proving-ground-name = Das Testgebiet
mission-proving-ground-story = Die Werft schickt Bombe, Torpedo und Sonar. Nutze sie, bevor ihre Schiffe sinken.

mission-fog-bank-name = Die Nebelbank
mission-fog-bank-story = Du hörst, welche Schiffe es trifft, siehst aber nie, wo. Halte einen Stift bereit.

mission-night-attack-name = Nachtangriff
mission-night-attack-story = Der Gegner schießt zuerst, und im Dunkeln sieht niemand ein Schiff sinken.

mission-signal-books-name = Die Signalbücher
mission-signal-books-story = Beide Seiten haben den Code geknackt: Jeder Treffer verrät, welches Schiff es war.

mission-the-convoy-name = Der Konvoi
mission-the-convoy-story = Zehn Schiffe fahren mit Abstand. Rund um ein versenktes Schiff ist nur Wasser.

mission-northern-fleet-name = Die Nordflotte
mission-northern-fleet-story = Der Admiral läuft im Schutz kleiner Boote aus und hat dich zuerst entdeckt.

mission-the-admiral-name = Der Admiral
mission-the-admiral-story = Offene See, je fünf Schiffe und ein Gegner, der all deine Logbücher gelesen hat.
