## The names of the puzzle's techniques. A heading gives the first letter a capital.

technique-full-line = full line
technique-no-cell-to-spare = no cell to spare
technique-given-piece = given piece
technique-ships-never-touch = ships never touch
technique-fleet-found = fleet found
technique-middles-direction = middle's direction
technique-long-enough = long enough
technique-must-grow = must grow
technique-only-place = only place
technique-shared-cells = shared cells
technique-crowded-line = crowded line
technique-gap = gap
technique-hidden-total = hidden total
technique-supposition = supposition

## Each technique in one line, for a list of them all.

technique-full-line-in-short = A line that has its total has water in the rest.
technique-no-cell-to-spare-in-short = A line with just enough cells left needs them all.
technique-given-piece-in-short = The shape of a piece tells what lies round it.
technique-ships-never-touch-in-short = The cells at a ship's corners are water.
technique-fleet-found-in-short = When every ship is found, the rest is water.
technique-middles-direction-in-short = The totals show which way a middle lies.
technique-long-enough-in-short = A ship as long as the longest left cannot grow.
technique-must-grow-in-short = A ship must grow if none of its length is left.
technique-only-place-in-short = The longest ship has only one place left.
technique-shared-cells-in-short = All the places of a ship share some cells.
technique-crowded-line-in-short = A ship would take cells that the next line needs.
technique-gap-in-short = A gap that no missing ship fits is water.
technique-hidden-total-in-short = A hidden total follows from the others.
technique-supposition-in-short = Try something out, and see it fail.

## The page that teaches each. It names cells, rows and columns of a fixed board, so keep them as they are. A line is a
## row or a column.

technique-full-line-teaching = When a line has as many ship cells as its total, the rest of it is water. Row C has its 2 already. Fill the rest of it with water.
technique-no-cell-to-spare-teaching = When a line has just enough cells left for its total, they are all ship. Row C needs 1, and has only one cell left. Mark it as ship.
technique-given-piece-teaching = A given piece shows which way its ship goes. D5 is a top end, so the ship goes on below it, and there is water above it. Mark both.
technique-ships-never-touch-teaching = No ship touches another, even at a corner. So every ship has a ring of water. Finish the ring round A3-C3.
technique-fleet-found-teaching = When the whole fleet is found, the rest is water, even where a total is hidden. Column 5 needs both of its last cells. Mark them as ship, and see.
technique-middles-direction-teaching = A middle has ship on both sides, which makes 3 cells in a line. Row D has room for only 2, so the ship on D2 is upright. Mark water to its left and right.
technique-long-enough-teaching = A ship cannot grow beyond the longest that is missing. The ship of 3 is found, so F2-F3 is complete. Close it off with water.
technique-must-grow-teaching = The only ship of 1 cell is found, so E5 is part of a longer one. It can grow only one way. Mark that cell as ship.
technique-only-place-teaching = Ask where the longest ship can lie. The ship of 3 needs three free cells in a line whose total is 3 or more. Only one place is left. Mark it, and the water round it.
technique-shared-cells-teaching = The ship of 3 lies on A5-C5 or on B5-D5. A cell that both places cover is ship, and a cell that both touch is water. Mark two cells as ship, and one as water.
technique-crowded-line-teaching = Column 3 needs one more cell, which is A3 or C3. A ship on B2 would touch both at a corner, and leave it none. Mark B2 as water.
technique-gap-teaching = A gap that none of the missing ships fits is water. A1 and A5 have room only for a ship of 1 cell, and that one is found. Mark them as water.
technique-hidden-total-teaching = The totals add up to the cells of the fleet. This fleet has 7, and the columns that you can see have 6. So column 4 has 1. Mark its last cell as ship.
technique-supposition-teaching = When nothing else helps, suppose something. If A2 were ship, column 2 would be full and B3 would touch it, so row B could not reach its 2. Mark A2 as water.
