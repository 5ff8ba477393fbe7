//! What a shooter is told of a move.

use super::{Coord, Move, Shot, WeaponUse, result_lines};
use std::fmt;

/// All that the rules tell of one move, and nothing that they hide. It is displayed as result
/// lines, such as `B4 hit Cruiser` or `Sonar E5 contact`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub(crate) weapon: Option<WeaponUse>,
    pub(crate) shots: Vec<Shot>,
}

impl Report {
    /// Whether the report is of this move: of its weapon, or of its cells up to one that wins.
    pub(crate) fn answers(&self, chosen: &Move) -> bool {
        match chosen {
            Move::Use(used) => self.weapon.as_ref() == Some(used),
            Move::Fire(cells) => {
                let fired: Vec<Coord> = self.shots.iter().map(|it| it.at).collect();
                self.weapon.is_none() && cells.starts_with(&fired)
            }
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&result_lines(&self.shots).join("\n"))
    }
}
