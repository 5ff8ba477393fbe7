//! The names of the techniques, and what their pages teach.

use crate::language::say;
use crate::puzzle::Technique;

/// `solve --json` gives these too, in English.
pub fn technique(technique: Technique) -> &'static str {
    match technique {
        Technique::FullLine => say!("technique-full-line"),
        Technique::NoCellToSpare => say!("technique-no-cell-to-spare"),
        Technique::GivenPiece => say!("technique-given-piece"),
        Technique::ShipsNeverTouch => say!("technique-ships-never-touch"),
        Technique::FleetFound => say!("technique-fleet-found"),
        Technique::MiddlesDirection => say!("technique-middles-direction"),
        Technique::LongEnough => say!("technique-long-enough"),
        Technique::MustGrow => say!("technique-must-grow"),
        Technique::OnlyPlace => say!("technique-only-place"),
        Technique::SharedCells => say!("technique-shared-cells"),
        Technique::CrowdedLine => say!("technique-crowded-line"),
        Technique::Gap => say!("technique-gap"),
        Technique::HiddenTotal => say!("technique-hidden-total"),
        Technique::Supposition => say!("technique-supposition"),
    }
}

/// The technique in a line, for a list of them all.
pub fn technique_in_short(technique: Technique) -> &'static str {
    match technique {
        Technique::FullLine => say!("technique-full-line-in-short"),
        Technique::NoCellToSpare => say!("technique-no-cell-to-spare-in-short"),
        Technique::GivenPiece => say!("technique-given-piece-in-short"),
        Technique::ShipsNeverTouch => say!("technique-ships-never-touch-in-short"),
        Technique::FleetFound => say!("technique-fleet-found-in-short"),
        Technique::MiddlesDirection => say!("technique-middles-direction-in-short"),
        Technique::LongEnough => say!("technique-long-enough-in-short"),
        Technique::MustGrow => say!("technique-must-grow-in-short"),
        Technique::OnlyPlace => say!("technique-only-place-in-short"),
        Technique::SharedCells => say!("technique-shared-cells-in-short"),
        Technique::CrowdedLine => say!("technique-crowded-line-in-short"),
        Technique::Gap => say!("technique-gap-in-short"),
        Technique::HiddenTotal => say!("technique-hidden-total-in-short"),
        Technique::Supposition => say!("technique-supposition-in-short"),
    }
}

/// The text of the technique's page. It names cells of the board that is on that page.
pub fn teaching(technique: Technique) -> &'static str {
    match technique {
        Technique::FullLine => {
            say!("technique-full-line-teaching")
        }
        Technique::NoCellToSpare => {
            say!("technique-no-cell-to-spare-teaching")
        }
        Technique::GivenPiece => {
            say!("technique-given-piece-teaching")
        }
        Technique::ShipsNeverTouch => {
            say!("technique-ships-never-touch-teaching")
        }
        Technique::FleetFound => {
            say!("technique-fleet-found-teaching")
        }
        Technique::MiddlesDirection => {
            say!("technique-middles-direction-teaching")
        }
        Technique::LongEnough => {
            say!("technique-long-enough-teaching")
        }
        Technique::MustGrow => {
            say!("technique-must-grow-teaching")
        }
        Technique::OnlyPlace => {
            say!("technique-only-place-teaching")
        }
        Technique::SharedCells => {
            say!("technique-shared-cells-teaching")
        }
        Technique::CrowdedLine => {
            say!("technique-crowded-line-teaching")
        }
        Technique::Gap => {
            say!("technique-gap-teaching")
        }
        Technique::HiddenTotal => {
            say!("technique-hidden-total-teaching")
        }
        Technique::Supposition => {
            say!("technique-supposition-teaching")
        }
    }
}
