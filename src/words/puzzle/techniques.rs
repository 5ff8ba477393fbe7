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
