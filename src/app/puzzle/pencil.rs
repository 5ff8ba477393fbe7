//! The strokes that keys, clicks and drags make on a puzzle.

use super::spot::{GridCursor, Spot};
use crate::app::event::{Action, Target};
use crate::game::Coord;
use crate::preferences::Command;
use crate::puzzle::{Attempt, Axis, Cells, Content, Stretch, Stroke};

#[derive(Default)]
pub(super) struct Pencil {
    pub cursor: GridCursor,
    drag: Option<Drag>,
}

struct Drag {
    from: Coord,
    to: Coord,
}

/// What a click makes of a cell.
fn next_in_cycle(content: Option<Content>) -> Option<Content> {
    match content {
        None => Some(Content::Water),
        Some(Content::Water) => Some(Content::Ship),
        Some(Content::Ship) => None,
    }
}

impl Pencil {
    /// Moves the cursor or the drag with the action, and gives any stroke that it finishes.
    pub fn follow(&mut self, action: &Action, attempt: &Attempt) -> Option<Stroke> {
        let puzzle = &attempt.puzzle;
        if let Some(step) = action.step() {
            self.cursor.step(step, puzzle);
        }
        let pointed_at = action.target().and_then(|target| Spot::of(target, puzzle));
        if let Some(spot) = pointed_at {
            self.cursor.point_at(spot, puzzle);
        }
        let position = attempt.position();
        match (action, self.cursor.spot(puzzle)) {
            (&Action::Grab(Target::Cell(_, from)), _) if puzzle.contains(from) => {
                self.drag = Some(Drag { from, to: from })
            }
            (Action::Point(_), Spot::Cell(at)) => {
                self.drag.iter_mut().for_each(|drag| drag.to = at)
            }
            (Action::CancelDrag, _) => self.drag = None,
            (Action::Drop(_), _) => {
                let stroke = self.dragged_stroke(attempt);
                self.drag = None;
                return stroke;
            }
            (Action::Tap(_) | Action::Click(_), _) if pointed_at.is_none() => {}
            (
                Action::Tap(_)
                | Action::Click(_)
                | Action::Command(Command::Confirm | Command::Select),
                Spot::Total(line),
            ) => {
                return Some(Stroke::of(
                    puzzle.cells_of(line) & position.unknown(),
                    Some(Content::Water),
                ));
            }
            (Action::Tap(_) | Action::Click(_), Spot::Cell(at)) => {
                return Some(Stroke::of(at.into(), next_in_cycle(position.marks.at(at))));
            }
            (Action::Command(key @ (Command::Confirm | Command::Select)), Spot::Cell(at)) => {
                let content = if *key == Command::Confirm {
                    Content::Ship
                } else {
                    Content::Water
                };
                return Some(Stroke::of(
                    at.into(),
                    Some(content).filter(|&it| position.marks.at(at) != Some(it)),
                ));
            }
            _ => {}
        }
        None
    }

    /// What a drag would do if it ended now. It keeps to the line that it has gone furthest along,
    /// and does what a click would do to its first cell. It writes over no other kind of mark.
    pub fn dragged_stroke(&self, attempt: &Attempt) -> Option<Stroke> {
        let Drag { from, to } = *self.drag.as_ref()?;
        let axis = Axis::BOTH
            .into_iter()
            .max_by_key(|axis| axis.along(from).abs_diff(axis.along(to)))?;
        let cells = Stretch::between(from, axis.line_through(from).cell(axis.along(to)))?.cells();
        let position = attempt.position();
        let first = position.marks.at(from);
        let (content, like_the_first) = match first {
            _ if attempt.puzzle.givens.contains_key(&from) => (first, Cells::default()),
            Some(Content::Water) => (next_in_cycle(first), position.marks.water),
            Some(Content::Ship) => (next_in_cycle(first), position.marks.ship),
            None => (next_in_cycle(first), Cells::default()),
        };
        Some(Stroke::of(
            cells & (position.unknown() | like_the_first),
            content,
        ))
    }
}
