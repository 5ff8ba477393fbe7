//! What was drawn where. Drawing fills it in, so the pointer can never disagree with the screen.

use crate::app::Target;
use crate::game::{Coord, Side};
use crate::preferences::Command;
use ratatui::layout::{Position, Rect, Size};

/// The least width of anything that a finger has to hit.
pub const FINGER_WIDTH: u16 = 3;

/// Something that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hotspot {
    Target(Target),
    Command(Command),
    /// The button that lists the buttons for which the bar has no room.
    MoreButtons,
}

impl Hotspot {
    pub fn part(number: usize) -> Self {
        Self::Target(Target::Part(number))
    }
}

#[derive(Clone, Copy, Debug)]
enum Region {
    Single(Hotspot),
    Cells {
        owner: Side,
        top_left: Coord,
        cell: Size,
    },
}

#[derive(Debug, Default)]
pub struct Hotspots(Vec<(Rect, Region)>);

impl Hotspots {
    pub fn add(&mut self, area: Rect, hotspot: Hotspot) {
        self.0.push((area, Region::Single(hotspot)));
    }

    /// Records the cells of `owner`'s waters from `top_left` on, each of the size `cell`.
    pub fn add_cells(&mut self, area: Rect, owner: Side, top_left: Coord, cell: Size) {
        self.0.push((
            area,
            Region::Cells {
                owner,
                top_left,
                cell,
            },
        ));
    }

    /// Records the hotspots of a scrolled page, which shows in `area` from its row `first` on.
    pub fn add_scrolled(&mut self, page: Self, area: Rect, first: u16) {
        let in_view = Rect {
            y: area.y + first,
            ..area
        };
        for (button, region) in page
            .0
            .into_iter()
            .filter(|(button, _)| button.intersects(in_view))
        {
            let shown = button.intersection(in_view);
            self.0.push((
                Rect {
                    y: shown.y - first,
                    ..shown
                },
                region,
            ));
        }
    }

    /// The hotspot at `position`. Of those that overlap, the one drawn last is in front.
    pub fn at(&self, position: Position) -> Option<Hotspot> {
        let &(area, region) = self.0.iter().rfind(|(area, _)| area.contains(position))?;
        match region {
            Region::Single(hotspot) => Some(hotspot),
            Region::Cells {
                owner,
                top_left,
                cell,
            } => {
                let rows = (position.y - area.y) / cell.height;
                let columns = (position.x - area.x) / cell.width;
                let at = top_left.offset(rows as isize, columns as isize)?;
                Some(Hotspot::Target(Target::Cell(owner, at)))
            }
        }
    }
}
