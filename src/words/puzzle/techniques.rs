//! The names of the techniques, and what their pages teach.

use crate::puzzle::Technique;

/// `solve --json` gives these too.
pub fn technique(technique: Technique) -> &'static str {
    match technique {
        Technique::FullLine => "full line",
        Technique::NoCellToSpare => "no cell to spare",
        Technique::GivenPiece => "given piece",
        Technique::ShipsNeverTouch => "ships never touch",
        Technique::FleetFound => "fleet found",
        Technique::MiddlesDirection => "middle's direction",
        Technique::LongEnough => "long enough",
        Technique::MustGrow => "must grow",
        Technique::OnlyPlace => "only place",
        Technique::SharedCells => "shared cells",
        Technique::CrowdedLine => "crowded line",
        Technique::Gap => "gap",
        Technique::HiddenTotal => "hidden total",
        Technique::Supposition => "supposition",
    }
}

/// The technique in a line, for a list of them all.
pub fn technique_in_short(technique: Technique) -> &'static str {
    match technique {
        Technique::FullLine => "A line that has its total has water in the rest.",
        Technique::NoCellToSpare => "A line with just enough cells left needs them all.",
        Technique::GivenPiece => "The shape of a piece tells what lies round it.",
        Technique::ShipsNeverTouch => "The cells at a ship's corners are water.",
        Technique::FleetFound => "When every ship is found, the rest is water.",
        Technique::MiddlesDirection => "The totals show which way a middle lies.",
        Technique::LongEnough => "A ship as long as the longest left cannot grow.",
        Technique::MustGrow => "A ship must grow if none of its length is left.",
        Technique::OnlyPlace => "The longest ship has only one place left.",
        Technique::SharedCells => "All the places of a ship share some cells.",
        Technique::CrowdedLine => "A ship would take cells that the next line needs.",
        Technique::Gap => "A gap that no missing ship fits is water.",
        Technique::HiddenTotal => "A hidden total follows from the others.",
        Technique::Supposition => "Try something out, and see it fail.",
    }
}

/// The text of the technique's page. It names cells of the board that is on that page.
pub fn teaching(technique: Technique) -> &'static str {
    match technique {
        Technique::FullLine => {
            "When a line has as many ship cells as its total, the rest of it is water. Row C has its 2 already. Fill the rest of it with water."
        }
        Technique::NoCellToSpare => {
            "When a line has just enough cells left for its total, they are all ship. Row C needs 1, and has only one cell left. Mark it as ship."
        }
        Technique::GivenPiece => {
            "A given piece shows which way its ship goes. D5 is a top end, so the ship goes on below it, and there is water above it. Mark both."
        }
        Technique::ShipsNeverTouch => {
            "No ship touches another, even at a corner. So every ship has a ring of water. Finish the ring round A3-C3."
        }
        Technique::FleetFound => {
            "When the whole fleet is found, the rest is water, even where a total is hidden. Column 5 needs both of its last cells. Mark them as ship, and see."
        }
        Technique::MiddlesDirection => {
            "A middle has ship on both sides, which makes 3 cells in a line. Row D has room for only 2, so the ship on D2 is upright. Mark water to its left and right."
        }
        Technique::LongEnough => {
            "A ship cannot grow beyond the longest that is missing. The ship of 3 is found, so F2-F3 is complete. Close it off with water."
        }
        Technique::MustGrow => {
            "The only ship of 1 cell is found, so E5 is part of a longer one. It can grow only one way. Mark that cell as ship."
        }
        Technique::OnlyPlace => {
            "Ask where the longest ship can lie. The ship of 3 needs three free cells in a line whose total is 3 or more. Only one place is left. Mark it, and the water round it."
        }
        Technique::SharedCells => {
            "The ship of 3 lies on A5-C5 or on B5-D5. A cell that both places cover is ship, and a cell that both touch is water. Mark two cells as ship, and one as water."
        }
        Technique::CrowdedLine => {
            "Column 3 needs one more cell, which is A3 or C3. A ship on B2 would touch both at a corner, and leave it none. Mark B2 as water."
        }
        Technique::Gap => {
            "A gap that none of the missing ships fits is water. A1 and A5 have room only for a ship of 1 cell, and that one is found. Mark them as water."
        }
        Technique::HiddenTotal => {
            "The totals add up to the cells of the fleet. This fleet has 7, and the columns that you can see have 6. So column 4 has 1. Mark its last cell as ship."
        }
        Technique::Supposition => {
            "When nothing else helps, suppose something. If A2 were ship, column 2 would be full and B3 would touch it, so row B could not reach its 2. Mark A2 as water."
        }
    }
}
