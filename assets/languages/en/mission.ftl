# The campaign's missions, by their ids in campaign.toml. A name is a title, of 22 columns at most.

mission-first-command-name = First Command
mission-first-command-story = Two old ships are yours. A classmate across the harbour has two more.

mission-coastal-patrol-name = Coastal Patrol
mission-coastal-patrol-story = Smugglers work this coast. Spread your shots, and find their biggest ship.

mission-the-narrows-name = The Narrows
mission-the-narrows-story = Seven raiders crowd the channel. Keep hitting, and they will never get a shot in.

mission-broken-isles-name = The Broken Isles
mission-broken-isles-story = Strange hulls shelter among the rocks, and none of them lies in a straight line.

mission-broadside-name = Broadside
mission-broadside-story = Every ship afloat fires at once. Sink one early, and its guns fall silent.

mission-proving-ground-name = The Proving Ground
mission-proving-ground-story = The yard has sent a bomb, a torpedo and a sonar. Use them before their ships go down.

mission-fog-bank-name = The Fog Bank
mission-fog-bank-story = You hear which ships are struck, and never see where. Keep a pencil at hand.

mission-night-attack-name = Night Attack
mission-night-attack-story = They fire first, and in the dark nobody sees a ship go down.

mission-signal-books-name = The Signal Books
mission-signal-books-story = Each side has broken the other's code, so every hit tells you which ship it was.

mission-the-convoy-name = The Convoy
mission-the-convoy-story = Ten ships sail well apart. The water all round a sunk ship is empty.

mission-northern-fleet-name = The Northern Fleet
mission-northern-fleet-story = The admiral has put to sea behind a screen of small boats, and has seen you first.

mission-the-admiral-name = The Admiral
mission-the-admiral-story = Open water, five ships each, and an opponent who has read all your logbooks.
