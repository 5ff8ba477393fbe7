character-cadet-own-first-hit-1 = Getroffen! Hast du das gesehen?
character-cadet-own-first-hit-2 = Ein Treffer! Ein echter!
character-cadet-own-first-hit-3 = Bumm! Genau wie im Buch!
character-cadet-own-first-hit-4 = Das schreib ich gleich nach Hause!
character-cadet-own-dry-spell-1 = Das Meer ist ganz schön groß, oder?
character-cadet-own-dry-spell-2 = Der nächste sitzt. Ich spür's!
character-cadet-own-dry-spell-3 = Wieder platsch! Ich mag das ja.
character-cadet-own-dry-spell-4 = Halte ich das Ding richtig herum?
character-cadet-own-sinking-1 = Versenkt! Tut mir leid! Aber juhu!
character-cadet-own-sinking-2 = Es sinkt! Das war ich ganz allein!
character-cadet-own-sinking-3 = Ein ganzes Schiff! Gibt's einen Orden?
character-cadet-own-sinking-4 = Hurra! Sind alle in den Booten?
character-cadet-own-last-ship-1 = Nur noch eins? Mir zittern die Knie!
character-cadet-own-last-ship-2 = Noch eins! Ruhig, ganz ruhig!
character-cadet-own-last-ship-3 = Eins fehlt noch! Ich komme!
character-cadet-own-last-ship-4 = Letztes Schiff, mach mal piep!
character-cadet-own-comeback-1 = Aufgeholt! Wie ging das denn?
character-cadet-own-comeback-2 = Guck mal, ich liege vorn!
character-cadet-own-comeback-3 = Nie aufgeben, hieß es. Es klappt!
character-cadet-own-comeback-4 = Eben noch hinten, jetzt nicht mehr!
character-cadet-own-win-1 = Gewonnen? Gewonnen! Noch mal?
character-cadet-own-win-2 = Das beste Spiel aller Zeiten!
character-cadet-own-win-3 = Danke! Ich hab so viel gelernt!
character-cadet-own-win-4 = Das glaubt mir in der Schule keiner!
character-cadet-player-first-hit-1 = Autsch! Woher wusstest du das?
character-cadet-player-first-hit-2 = Oh! Soll das so qualmen?
character-cadet-player-first-hit-3 = Guter Schuss! Ich meine: oh nein!
character-cadet-player-first-hit-4 = Wo stehen bei uns die Eimer?
character-cadet-player-dry-spell-1 = Nur weiter! Ich treffe auch oft nix.
character-cadet-player-dry-spell-2 = Gib nicht auf! Irgendwo sind sie.
character-cadet-player-dry-spell-3 = Aber es spritzt so schön!
character-cadet-player-dry-spell-4 = Gleich triffst du. Ganz bestimmt!
character-cadet-player-sinking-1 = Das hatte ich gerade erst lackiert!
character-cadet-player-sinking-2 = Wow! Bringst du mir das bei?
character-cadet-player-sinking-3 = Zum Glück hab ich das Seepferdchen!
character-cadet-player-sinking-4 = Oje. Wer sagt es dem Kapitän?
character-cadet-player-last-ship-1 = Noch ein Schiff! Alle festhalten!
character-cadet-player-last-ship-2 = Huch! Dann bleibt ja nur eins!
character-cadet-player-last-ship-3 = Mein letztes! Ich hab fast keine Angst.
character-cadet-player-last-ship-4 = Ich mach die Augen zu. Siehst du's?
character-cadet-player-comeback-1 = He, eben lag ich doch noch vorn!
character-cadet-player-comeback-2 = Du hast aufgeholt! Wahnsinn!
character-cadet-player-comeback-3 = Wie hast du mich überholt?
character-cadet-player-comeback-4 = Wow, was für eine Aufholjagd!
character-cadet-player-win-1 = Du warst spitze! Noch eine Runde?
character-cadet-player-win-2 = Bravo! Ich übe die ganze Nacht.
character-cadet-player-win-3 = Dein Sieg! Krieg ich ein Autogramm?
character-cadet-player-win-4 = Eines Tages bin ich so gut wie du!

character-officer-own-first-hit-1 = Kontakt. Im Logbuch vermerkt.
character-officer-own-first-hit-2 = Erster Treffer, genau nach Plan.
character-officer-own-first-hit-3 = Ziel gefunden. Ruhe bewahren.
character-officer-own-first-hit-4 = Ein Treffer. Übung zahlt sich aus.
character-officer-own-dry-spell-1 = Zehnmal Wasser. Ich prüfe die Karten.
character-officer-own-dry-spell-2 = Nichts getroffen. Wir machen weiter.
character-officer-own-dry-spell-3 = Keine besonderen Vorkommnisse.
character-officer-own-dry-spell-4 = Dazu steht nichts im Handbuch.
character-officer-own-sinking-1 = Schiff versenkt. Boote zu Wasser.
character-officer-own-sinking-2 = Ziel versenkt. Saubere Arbeit, Crew.
character-officer-own-sinking-3 = Das wäre abgehakt.
character-officer-own-sinking-4 = Versenkt nach Vorschrift, Absatz vier.
character-officer-own-last-ship-1 = Noch ein Ziel. Augen auf.
character-officer-own-last-ship-2 = Eins fehlt. Bitte noch nicht jubeln.
character-officer-own-last-ship-3 = Ein Schiff bleibt. Weitersuchen.
character-officer-own-last-ship-4 = Letzter Punkt der Liste. Achtung.
character-officer-own-comeback-1 = Wir sind wieder auf Kurs.
character-officer-own-comeback-2 = Rückstand aufgeholt. Gut so, Crew.
character-officer-own-comeback-3 = In Führung, mit etwas Verspätung.
character-officer-own-comeback-4 = Alles hat wieder seine Ordnung.
character-officer-own-win-1 = Übung beendet. Danke für die Partie.
character-officer-own-win-2 = Ein Sieg fürs Logbuch. Gut gekämpft.
character-officer-own-win-3 = Wegtreten. Morgen zur selben Zeit?
character-officer-own-win-4 = Erledigt. Kakao für beide Crews.
character-officer-player-first-hit-1 = Getroffen. Löschtrupp auf Posten!
character-officer-player-first-hit-2 = Schäden melden, bitte.
character-officer-player-first-hit-3 = Gültiger Treffer. Uhrzeit notiert.
character-officer-player-first-hit-4 = Das stand nicht im Plan.
character-officer-player-dry-spell-1 = Geduld. Auch Wasser verrät etwas.
character-officer-player-dry-spell-2 = Halte dich an ein Muster. Das wird.
character-officer-player-dry-spell-3 = Eine Flaute. Die kennen wir alle.
character-officer-player-dry-spell-4 = Kopf hoch. Das Meer wird kleiner.
character-officer-player-sinking-1 = Schiff verloren. Crew vollzählig.
character-officer-player-sinking-2 = Das gibt eine Menge Formulare.
character-officer-player-sinking-3 = Gut gezielt. Das kommt in den Bericht.
character-officer-player-sinking-4 = In die Boote, der Reihe nach!
character-officer-player-last-ship-1 = Noch ein Schiff. Niemand rennt.
character-officer-player-last-ship-2 = Nur noch eins. Alle bleiben auf Posten.
character-officer-player-last-ship-3 = Unser letztes Schiff. Westen anlegen.
character-officer-player-last-ship-4 = Kurzer Appell: ein Schiff anwesend.
character-officer-player-comeback-1 = Du hast aufgeholt. Ich plane neu.
character-officer-player-comeback-2 = Das war nicht vorgesehen.
character-officer-player-comeback-3 = Gut aufgeholt. Wie im Lehrbuch.
character-officer-player-comeback-4 = Korrektur im Logbuch: Du führst.
character-officer-player-win-1 = Du gewinnst. Ich salutiere.
character-officer-player-win-2 = Gut gekämpft. Das werte ich aus.
character-officer-player-win-3 = Eintrag ins Logbuch: verdient.
character-officer-player-win-4 = Note eins. Ich beantrage Revanche.

character-captain-own-first-hit-1 = Ha! Da bläst er!
character-captain-own-first-hit-2 = Da qualmt was, und nicht meine Pfeife!
character-captain-own-first-hit-3 = Angebissen! Jetzt die Leine rein.
character-captain-own-first-hit-4 = Klopf, klopf, Seepferdchen!
character-captain-own-dry-spell-1 = Ach, du dicker Hering! Nur Fische.
character-captain-own-dry-spell-2 = Mit dem Netz hatte ich mehr Glück.
character-captain-own-dry-spell-3 = Wer hat den Ozean verschoben?
character-captain-own-dry-spell-4 = Zehn im Teich. Die Möwen sind schuld.
character-captain-own-sinking-1 = Da sinkt er! War ein feiner Kahn.
character-captain-own-sinking-2 = Ein neues Heim für die Krabben!
character-captain-own-sinking-3 = Hoho! Werft ihnen ein Tau zu, Leute!
character-captain-own-sinking-4 = Das erzähl ich im Hafen!
character-captain-own-last-ship-1 = Ein Fisch schwimmt noch im Meer!
character-captain-own-last-ship-2 = Nur noch ein Pott. Wo steckt er?
character-captain-own-last-ship-3 = Noch eins, dann gibt's Labskaus!
character-captain-own-last-ship-4 = Das letzte find ich, bei meinem Bart!
character-captain-own-comeback-1 = Der Wind hat gedreht, Sprotte!
character-captain-own-comeback-2 = Der alte Seebär kann's noch!
character-captain-own-comeback-3 = Jetzt hab ich Rückenwind!
character-captain-own-comeback-4 = Schreib nie einen alten Seemann ab!
character-captain-own-win-1 = Feines Gefecht! Komm, es gibt Suppe.
character-captain-own-win-2 = Heute ich. Morgen vielleicht du.
character-captain-own-win-3 = Gut gesegelt, Sprotte. Noch mal?
character-captain-own-win-4 = Hoho! Aus dir wird noch ein Käpt'n.
character-captain-player-first-hit-1 = Uff! Mein schöner Tee!
character-captain-player-first-hit-2 = Potz Blitz, das waren ja wir!
character-captain-player-first-hit-3 = Vorsicht mit dem Lack!
character-captain-player-first-hit-4 = Du hast ein Auge dafür. Gut so!
character-captain-player-dry-spell-1 = Ebbe. Die nächste Flut kommt bestimmt.
character-captain-player-dry-spell-2 = Ich traf mal eine Woche nix. Feuer!
character-captain-player-dry-spell-3 = Schöne Grüße von den Fischen.
character-captain-player-dry-spell-4 = Kurs halten, Sprotte. Das wird noch.
character-captain-player-sinking-1 = Heiliger Seetang! Mein guter Kahn!
character-captain-player-sinking-2 = Rettet den Smutje! Und die Kekse!
character-captain-player-sinking-3 = Mützen ab, Leute. Der saß.
character-captain-player-sinking-4 = Der Kahn war eh nie ganz dicht.
character-captain-player-last-ship-1 = Ein Schiff noch, und da bleib ich!
character-captain-player-last-ship-2 = Schotten dicht! Mehr haben wir nicht.
character-captain-player-last-ship-3 = Ich kenn schlimmere Stürme. Einen.
character-captain-player-last-ship-4 = Der letzte Kahn. Schöpft, Leute!
character-captain-player-comeback-1 = Wo kommst du denn hergeweht?
character-captain-player-comeback-2 = Du nimmst mir den Wind aus den Segeln!
character-captain-player-comeback-3 = Donnerwetter, du hast mich eingeholt!
character-captain-player-comeback-4 = Das nenn ich mal Segeln!
character-captain-player-win-1 = Ehrlich gewonnen! Schlag ein.
character-captain-player-win-2 = Du hast Salzwasser im Blut, jawoll.
character-captain-player-win-3 = Bravo! Hat mal wer ein Handtuch?
character-captain-player-win-4 = Davon singt bald der ganze Hafen!

character-admiral-own-first-hit-1 = Ah. Da bist du ja.
character-admiral-own-first-hit-2 = Mir scheint, das war eins von deinen.
character-admiral-own-first-hit-3 = Verzeihung. War das ein Schiff?
character-admiral-own-first-hit-4 = So beginnt es. Lass dich nicht stören.
character-admiral-own-dry-spell-1 = Ich vermesse das Meer. Gründlich.
character-admiral-own-dry-spell-2 = Das waren Warnschüsse.
character-admiral-own-dry-spell-3 = Recht gut versteckt. Wie lästig.
character-admiral-own-dry-spell-4 = Ich weiß nun viel über Wasser.
character-admiral-own-sinking-1 = Bedaure. Es war ein schmuckes Schiff.
character-admiral-own-sinking-2 = Es ist wohl unter Deck gegangen.
character-admiral-own-sinking-3 = Eins weniger zu polieren.
character-admiral-own-sinking-4 = Ich gestatte mir einen Keks.
character-admiral-own-last-ship-1 = Noch eins. Ich habe keine Eile.
character-admiral-own-last-ship-2 = Deine Flotte ist nun rasch gezählt.
character-admiral-own-last-ship-3 = Noch eins, dann gibt es Tee.
character-admiral-own-last-ship-4 = Ein einziges Schiff. Sehr exklusiv.
character-admiral-own-comeback-1 = Ich war lediglich höflich.
character-admiral-own-comeback-2 = So bin ich es eher gewohnt.
character-admiral-own-comeback-3 = Vorn ist die Aussicht doch schöner.
character-admiral-own-comeback-4 = Verzeih die Verspätung.
character-admiral-own-win-1 = Danke. Ein reizender Ausflug.
character-admiral-own-win-2 = Beehre mich bald wieder. Im Ernst.
character-admiral-own-win-3 = Ich habe nur mehr Übung, sonst nichts.
character-admiral-own-win-4 = Einst schlägst du mich. Ich habe Zeit.
character-admiral-player-first-hit-1 = Hm. Es zieht.
character-admiral-player-first-hit-2 = Das war frisch gestrichen.
character-admiral-player-first-hit-3 = Ich bin gelinde überrascht.
character-admiral-player-first-hit-4 = Wie überaus forsch von dir.
character-admiral-player-dry-spell-1 = Geduld. Mir ging es ein Jahr lang so.
character-admiral-player-dry-spell-2 = Das Meer ist groß. Nicht deine Schuld.
character-admiral-player-dry-spell-3 = Du grenzt es ein. Ganz recht.
character-admiral-player-dry-spell-4 = Auch mir passiert das. Man schweigt.
character-admiral-player-sinking-1 = An dem hing ich ein wenig.
character-admiral-player-sinking-2 = Nennen wir es fortan ein U-Boot.
character-admiral-player-sinking-3 = Sauber. Ich hebe fast eine Braue.
character-admiral-player-sinking-4 = Da gehen meine guten Tassen dahin.
character-admiral-player-last-ship-1 = Ein Schiff. Das spart Signale.
character-admiral-player-last-ship-2 = Es wird beinahe aufregend.
character-admiral-player-last-ship-3 = Mir geht wohl die Marine aus.
character-admiral-player-last-ship-4 = Ich stelle besser den Tee ab.
character-admiral-player-comeback-1 = Du lagst zurück. Das gefiel mir.
character-admiral-player-comeback-2 = Ich habe mich wohl zu früh gefreut.
character-admiral-player-comeback-3 = Nun. Das ist neu.
character-admiral-player-comeback-4 = Du scheinst zu führen. Sonderbar.
character-admiral-player-win-1 = Gut gespielt. Das sage ich selten.
character-admiral-player-win-2 = Du darfst den Hut behalten.
character-admiral-player-win-3 = Besiegt. Welch seltsames Gefühl.
character-admiral-player-win-4 = Es lag gewiss am Wetter. Gratuliere.

character-observes-same-fleet-1 = Mir scheint, diese Flotte kannte ich schon.
character-observes-same-fleet-2 = Du könntest deine Schiffe gelegentlich umstellen.
character-observes-habit-1 = Übrigens: { $habit }.
character-observes-habit-2 = Mir ist nicht entgangen: { $habit }.

character-habit-you-favour-the-rim = du bevorzugst den Rand
character-habit-you-keep-away-from-the-rim = du meidest den Rand
character-habit-you-favour-the-top = du setzt gern oben
character-habit-you-favour-the-bottom = du setzt gern unten
character-habit-you-favour-the-left = du setzt gern links
character-habit-you-favour-the-right = du setzt gern rechts
character-habit-your-ships-lie-across = deine Schiffe liegen waagerecht
character-habit-your-ships-lie-up-and-down = deine Schiffe liegen senkrecht
character-habit-you-hide-where-the-last-search-ended = du setzt, wo die letzte Suche endete
character-habit-you-hide-where-the-last-search-began = du setzt, wo die letzte Suche begann
character-habit-you-have-favourite-waters = du hast Lieblingsplätze
character-habit-you-change-little-between-games = du änderst von Partie zu Partie wenig
character-habit-you-avoid-your-last-waters = du meidest deine letzten Plätze
character-habit-your-ships-never-touch = deine Schiffe berühren sich nie
character-habit-your-ships-seldom-lie-side-by-side = deine Schiffe liegen selten längsseits
character-habit-your-ships-huddle-together = deine Schiffe liegen dicht beisammen
character-habit-you-keep-a-fleet-for-a-few-games = du nimmst eine Flotte mehrmals in Folge
character-habit-you-use-the-same-fleet-every-game = du nimmst immer dieselbe Flotte
character-habit-you-go-back-to-old-fleets = du kehrst zu alten Flotten zurück
character-habit-you-search-the-rim-first = du suchst zuerst am Rand
character-habit-you-search-the-rim-last = du suchst zuletzt am Rand

character-cadet-looks =
    { $expression ->
        [pleased] Der Kadett wirkt zufrieden.
        [worried] Der Kadett wirkt besorgt.
        [beaten] Der Kadett wirkt geschlagen.
       *[calm] Der Kadett wirkt ruhig.
    }
character-officer-looks =
    { $expression ->
        [pleased] Die Offizierin wirkt zufrieden.
        [worried] Die Offizierin wirkt besorgt.
        [beaten] Die Offizierin wirkt geschlagen.
       *[calm] Die Offizierin wirkt ruhig.
    }
character-captain-looks =
    { $expression ->
        [pleased] Der Kapitän wirkt zufrieden.
        [worried] Der Kapitän wirkt besorgt.
        [beaten] Der Kapitän wirkt geschlagen.
       *[calm] Der Kapitän wirkt ruhig.
    }
character-admiral-looks =
    { $expression ->
        [pleased] Der Admiral wirkt zufrieden.
        [worried] Der Admiral wirkt besorgt.
        [beaten] Der Admiral wirkt geschlagen.
       *[calm] Der Admiral wirkt ruhig.
    }
character-quoted = „{ $line }“
