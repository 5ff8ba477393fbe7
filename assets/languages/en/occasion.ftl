## What a game is played for. The daily is a fleet that everyone hunts on that day. A challenge is a fleet that a
## friend has hidden. $date is such as 2027-01-31.

occasion-daily = Daily { $date }
occasion-challenge-of = { $name }'s challenge
occasion-challenge = Challenge

## The first line of a result that is pasted into a chat. "Battleship" is the game.

occasion-shared-daily = Battleship daily #{ $number }
occasion-shared-daily-by-date = Battleship daily { $date }
# Sent to the friend who hid the fleet. $code is the start of the challenge's code.
occasion-shared-challenge = Battleship: your fleet { $code }...
