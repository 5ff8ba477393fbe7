odds-all-sunk = Every ship is sunk.
