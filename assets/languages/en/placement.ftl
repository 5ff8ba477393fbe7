## Placing a fleet. $gender is that of $ship. $confirm, $shuffle and $undo are names of keys. Undo and Random are the
## buttons below. A message whose id ends in -short takes the place of the one before it in a narrow window.

placement-help = Hide your ships. Move each one, turn it if you like, and put it down. You can drag them too.
placement-status = Place your ships
placement-status-short = Placing
# All the ships are down.
placement-status-ready = Ready
# Follows game-dead-end. "One" is a ship.
placement-dead-end-by-touch = Tap Undo to take one back, or Random to place them all.
placement-dead-end-by-keys = Press { $undo } to take one back, or { $shuffle } to place them all at random.
placement-drag = Drag the { $ship } into place, or tap Random.
placement-move = Move the { $ship } into place and press { $confirm }, or { $shuffle } for a random fleet.
placement-move-short = Move the { $ship } into place.
placement-ready-by-touch = The fleet is ready. Drag a ship to move it.
# The fleet is a challenge for a friend.
placement-ready-for-code = The fleet is ready. Press { $confirm } for its code.
placement-ready = The fleet is ready. Press { $confirm } to start.
placement-ready-short = The fleet is ready.
# The capital and the full stop are added.
placement-placed-afresh = no room was found for the rest, so the whole fleet was placed afresh

## Buttons. A terminal shows them in a row, so each must be short.

# Moves the ship.
placement-button-move = move
# Puts the ship down.
placement-button-place = place
placement-button-rotate = rotate
# Flips a ship that is not straight.
placement-button-mirror = mirror
# Places the whole fleet at random.
placement-button-random = random
placement-button-undo = undo
# Takes the next ship.
placement-button-next = next
# Types the ship's cells.
placement-button-type = type
placement-button-start = start
# Places the whole fleet at random again.
placement-button-shuffle = shuffle
placement-button-move-a-ship = move a ship

## The fleet has been hidden as a challenge for a friend.

placement-challenge-help = Your fleet is hidden in this code. A friend who has the code can try to sink it at any time.
placement-challenge-title = Your challenge: { $rules }
# "It" is the line to send, which is left in the terminal.
placement-challenge-printed = It is also printed when you quit.
