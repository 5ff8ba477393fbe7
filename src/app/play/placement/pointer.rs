//! Moving ships with a mouse or a finger.

use super::Placement;
use crate::app::{Action, Context, Target};
use crate::game::Coord;

impl Placement {
    pub(super) fn follow_pointer(&mut self, action: &Action, context: &mut Context) {
        let target = match *action {
            Action::Grab(target) => Some(target),
            Action::Drop(target) => target,
            _ => action.target(),
        };
        if let Some(Target::Cell(waters, at)) = target
            && waters == self.table.viewer
            && self.size().contains(at)
        {
            // The focus is kept, or a board that scrolls would slide away under the pointer.
            let focus = self.focus;
            self.act_on_cell(action, at, context);
            self.focus = focus;
        }
        match *action {
            Action::Click(Target::Part(ship)) | Action::Grab(Target::Part(ship))
                if ship < self.board.ships().len() =>
            {
                self.take(ship)
            }
            Action::Drop(_) | Action::CancelDrag => self.grip = None,
            _ => {}
        }
    }

    fn act_on_cell(&mut self, action: &Action, at: Coord, context: &mut Context) {
        let ship_down = self.board.cell(at).and_then(|cell| cell.ship());
        let is_on_the_hand = self.hand.is_some_and(|hand| hand.place.contains(at));
        match (action, ship_down) {
            (Action::Tap(_) | Action::Click(_), Some(ship)) => self.take(ship),
            (Action::Grab(_), _) => self.grab(at, ship_down),
            (Action::Click(_), None) if is_on_the_hand => self.put_down_the_hand(context),
            (Action::Click(_) | Action::Drop(_), _) => {
                self.bring_hand_to(at);
                self.put_down_the_hand(context);
            }
            _ => self.bring_hand_to(at),
        }
    }

    fn grab(&mut self, at: Coord, ship_down: Option<usize>) {
        if let Some(ship) = ship_down {
            self.take(ship);
        }
        let held = self.hand.filter(|hand| hand.place.contains(at));
        self.grip = held.map(|hand| {
            let corner = hand.place.corner();
            (at.row() - corner.row(), at.column() - corner.column())
        });
    }

    fn bring_hand_to(&mut self, at: Coord) {
        let (rows, columns) = self.grip.unwrap_or_default();
        let corner = Coord::new(
            at.row().saturating_sub(rows),
            at.column().saturating_sub(columns),
        );
        if let Some((hand, corner)) = self.hand.zip(corner) {
            self.move_to(corner, hand.place.shape());
        }
    }

    fn put_down_the_hand(&mut self, context: &mut Context) {
        if let Some(hand) = self.hand {
            self.put_down(hand, context);
        }
    }
}
