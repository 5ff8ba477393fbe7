//! What was drawn where. Drawing fills it in, so the mouse can never disagree with the screen.

use crate::app::Target;
use crate::game::{Coord, Side};
use crate::preferences::Command;
use ratatui::layout::{Position, Rect};

#[derive(Clone, Copy, Debug)]
pub enum Hotspot {
    Waters {
        owner: Side,
        top_left: Coord,
        cell: ratatui::layout::Size,
    },
    Row(usize),
    Command(Command),
}

/// What is under the mouse.
pub enum UnderMouse {
    Target(Target),
    Command(Command),
}

#[derive(Debug, Default)]
pub struct Hotspots(Vec<(Rect, Hotspot)>);

impl Hotspots {
    pub(super) fn add(&mut self, area: Rect, hotspot: Hotspot) {
        self.0.push((area, hotspot));
    }

    /// What was drawn last is in front.
    pub(super) fn at(&self, position: Position) -> Option<UnderMouse> {
        let &(area, hotspot) = self.0.iter().rfind(|(area, _)| area.contains(position))?;
        Some(match hotspot {
            Hotspot::Command(command) => UnderMouse::Command(command),
            Hotspot::Row(row) => UnderMouse::Target(Target::Row(row)),
            Hotspot::Waters {
                owner,
                top_left,
                cell,
            } => {
                let rows = (position.y - area.y) / cell.height;
                let columns = (position.x - area.x) / cell.width;
                let at = top_left.offset(rows as isize, columns as isize)?;
                UnderMouse::Target(Target::Cell(owner, at))
            }
        })
    }
}
