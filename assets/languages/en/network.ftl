network-waiting-for-guest = Waiting for a friend to join.
network-fair-play = Fair play verified
network-verified = Fair play verified: { $name }'s answers all match their fleet.

## A game with someone at another machine. $name is the opponent's.

# $address is that of the host's machine.
network-waiting-for-host = Waiting for { $address } to answer.
# This and the next three are a status line, with no full stop.
network-waiting-for-play = Waiting for { $name } to play
network-waiting-for-fleet = Waiting for { $name } to place their fleet
network-waiting-for-shot = Waiting for { $name } to fire
# The answer tells whether a shot hit.
network-waiting-for-answer = Waiting for { $name } to answer
network-rematch-asked = Waiting for { $name } to accept a rematch.
network-rematch-offered = { $name } offers a rematch.
# $lie is one of the network-complaint messages.
network-lied = { $name } lied: { $lie }.
network-waiting-for-reveal = Waiting for { $name } to reveal their fleet.
network-left-before-reveal = { $name } left without revealing their fleet. The game is kept, to be settled when you both continue it.
network-broke-before-reveal = The link broke before { $name }'s fleet came. The game is kept, to be settled when you both continue it.
network-never-revealed = { $name } left without revealing their fleet.
network-left = { $name } has left.
network-left-unfinished = { $name } has left. Waiting for them to continue the game.
network-waiting-for-return = No connection. Waiting for { $name } to come back.
network-dialling-again = No connection. Trying to reach { $name } again.

## Trouble with the link. Each is a clause with no full stop. $error is from the system, and may be in English.
## "battleship" is the name of the program, and its commands and flags are never translated.

network-paused = the game waits until it can be saved: { $reason }
network-disconnected = disconnected: { $reason }
network-bad-port = the port is not a number from 0 to 65535
network-malformed-code = that is the wrong code: it has ten letters and digits, such as 7K2QF-M9XWD; copy it from the host's screen
network-port-in-use = port { $port } is in use; close what is using it, or run battleship { $command } --port 0 for a free one
network-address-not-own = this machine does not have that address; leave out --bind to listen on all that it has
network-cannot-listen = cannot listen on port { $port } ({ $error }); try battleship { $command } --port 0
network-other-version = the other side speaks version { $theirs } of the protocol, and this one { $ours }; you both need the same version of battleship
# Someone connected, and went without a word.
network-silent-caller = someone called and hung up; if that was your friend, you both need the same version of battleship
network-host-not-found = cannot find { $address } ({ $error }); check it against the host's screen
network-connection-refused = { $address } refused the connection; check that the host is waiting, and the address and port
network-host-unreachable = cannot reach { $address } ({ $error }); check the address, and the host's firewall
network-unplayable-rules = the host's rules cannot be played: { $reason }
network-host-refused = the host refused: { $reason }
network-no-welcome = the host sent something other than a welcome
network-wrong-code = that is the wrong code; copy it again from the host's screen
network-other-code = { $address } is hosting a game with another code
network-other-protocol = { $address } is not speaking the battleship protocol; check the port
network-keeps-breaking = the link to { $address } keeps breaking; try another network
network-no-answer = { $address } picks up but does not answer; check the address and port
network-cannot-wait = cannot wait for the network: { $error }
network-ended-by-peer = the other side ended the connection: { $reason }
network-none-from-a-server = a server makes no connections
network-lobby-needs-a-server = there is a lobby only on a server

## What one program holds against the other. Each is a clause that follows a colon, and "they" are the opponent. The
## English is sent and saved, and is recognised by its words: change it, and older texts are shown untranslated. The
## arguments stay in English.

network-complaint-seat-taken = this game already has its guest; ask the host to start another
network-complaint-no-hello = a guest must say hello first
network-complaint-malformed-message = a message was malformed: { $error }
network-complaint-long-message = a message was longer than { $limit } bytes
network-complaint-too-fast = messages came too fast
network-complaint-message-out-of-turn = a message came out of turn
# Each side sends a coin, and the two decide who fires first.
network-complaint-coin-out-of-turn = a coin came out of turn
network-complaint-shot-out-of-turn = a shot came out of turn
# An answer tells whether a shot hit.
network-complaint-answer-out-of-turn = an answer came out of turn
network-complaint-malformed-shot = a shot was malformed: { $error }
network-complaint-illegal-shot = a shot was illegal: { $error }
network-complaint-malformed-answer = an answer was malformed: { $error }
network-complaint-other-cells = an answer was for other cells than were fired at
# A commitment binds a side to its fleet and its coin without showing them.
network-complaint-changed-commitment = they changed their commitment
network-complaint-changed-answer = they changed an earlier answer
network-complaint-other-coin = their coin is not the one that they committed to
network-complaint-other-fleet = the fleet that they revealed is not the one that they committed to
network-complaint-illegal-fleet = their fleet is illegal: { $error }
# $told is an answer, such as B4 miss.
network-complaint-no-room = "{ $told }" is impossible: it leaves no room for their ships
network-complaint-false-answer = they answered "{ $told }" where their fleet gives "{ $truth }"
