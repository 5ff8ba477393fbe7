# The names in the built-in rules. A ship or a weapon has a gender, which is given to some messages about it as $gender:
# masculine, feminine, neuter or other. One with a name of a player's own is "other".

name-aircraft-carrier = Aircraft carrier
name-aircraft-carrier-gender = other
name-battleship = Battleship
name-battleship-gender = other
name-carrier = Carrier
name-carrier-gender = other
name-corvette = Corvette
name-corvette-gender = other
name-cruiser = Cruiser
name-cruiser-gender = other
name-destroyer = Destroyer
name-destroyer-gender = other
name-frigate = Frigate
name-frigate-gender = other
name-monitor = Monitor
name-monitor-gender = other
name-patrol-boat = Patrol boat
name-patrol-boat-gender = other
name-submarine = Submarine
name-submarine-gender = other
name-tender = Tender
name-tender-gender = other
name-bomb = Bomb
name-bomb-gender = other
name-sonar = Sonar
name-sonar-gender = other
name-torpedo = Torpedo
name-torpedo-gender = other

## Sets of rules

name-rules-archipelago = Archipelago
name-rules-arsenal = Arsenal
name-rules-classic = Classic
name-rules-german = German
name-rules-harbour = Harbour
name-rules-named = Named
name-rules-night = Night
name-rules-patrol = Patrol
name-rules-pencil = Pencil
name-rules-pocket = Pocket
name-rules-quick = Quick
name-rules-russian = Russian
name-rules-salvo = Salvo
name-rules-tabletop = Tabletop

## The computer's levels. The officer is a woman, and the others are men.

name-level-cadet = Cadet
name-level-officer = Officer
name-level-captain = Captain
name-level-admiral = Admiral

## The themes that have no proper name.

name-theme-sea = Sea
name-theme-light = Light
name-theme-high-contrast = High-contrast
name-theme-colour-blind = Colour-blind
name-theme-terminal = Terminal
