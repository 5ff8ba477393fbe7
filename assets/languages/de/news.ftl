news-it-is-in-the-menu = Mehr dazu im Menü.

news-row-has-come = will spielen
news-row-your-turn = du bist dran
news-row-their-turn = ist dran
news-row-offers-rematch = bietet Revanche an
news-row-rematch-offered = Revanche angeboten
news-row-play-again = noch mal?
news-row-lost-to-you = hat verloren
news-row-beat-you = hat gewonnen
news-row-called-off = Partie abgesagt
news-row-declined = lehnt ab
news-row-passed-on = Partie vergeben

news-row-challenge = Deine Herausforderung
news-row-challenge-ended = beendet
news-row-game-by-post = Deine Fernpartie
news-row-game-by-post-lapsed = verfallen
news-row-invitation = Deine Einladung
news-row-invitation-lapsed = verfallen

news-invitation-opened = { $name } hat deine Einladung geöffnet.
news-your-turn = Du bist gegen { $name } am Zug.
news-their-turn = Deine Partie wartet auf { $name }.
news-rematch-offered-to-you = { $name } bietet Revanche an.
news-rematch-offered-to-them = Dein Revanche-Angebot wartet auf { $name }.
news-rematch-possible = Eine Revanche gegen { $name } ist noch möglich.
news-won = Du hast deine Partie gegen { $name } gewonnen.
news-lost = Du hast deine Partie gegen { $name } verloren.
news-called-off = Deine Partie gegen { $name } wurde abgesagt.
news-declined = { $name } hat dein Angebot abgelehnt.
news-offer-passed-on = Die Fernpartie von { $name } ging an jemand anderen, während du weg warst.
news-offer-lapsed = Niemand hat deine Fernpartie angenommen, sie ist verfallen.
news-challenged-has-gone = Die herausgeforderte Person hat diesen Server verlassen.
news-invitation-lapsed = Niemand hat deine Einladung geöffnet, sie ist verfallen.
news-it-is-in-the-lobby = Mehr unter „Online spielen“.
