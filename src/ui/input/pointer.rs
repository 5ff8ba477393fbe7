//! Turns the presses, moves and releases of a mouse or a finger into taps, clicks and drags.
//!
//! A click on a cell can spend a shot, so it counts as one only where the pointer was aimed
//! already: by resting there, as a mouse does, or by a tap, as a finger must.

use super::event::Gesture;
use crate::app::{Action, Target};
use crate::preferences::Command;
use crate::ui::canvas::hotspots::Hotspot;
use std::time::Duration;

/// Some touch screens report a single move just before each press. One that comes sooner than
/// this before a press is not taken for a hover.
const MIN_HOVER: Duration = Duration::from_millis(40);

#[derive(Default)]
pub struct Pointer {
    aim: Option<Aim>,
    button: MouseButton,
    /// Whether the last gesture was a hover. Only a mouse makes two in a row.
    was_hovering: bool,
}

#[derive(Clone, Copy)]
struct Aim {
    target: Target,
    counts_from: Duration,
}

#[derive(Clone, Copy, Default)]
enum MouseButton {
    #[default]
    Up,
    Down {
        on: Hotspot,
        was_aimed: bool,
    },
    /// The pointer has left what it went down on, so its release is no click.
    Dragging,
}

impl Pointer {
    /// Call this after a key, which may have moved the cursor away from the cell that the pointer aimed
    /// at.
    pub fn forget_aim(&mut self) {
        self.aim = None;
    }

    /// `under` is what the gesture was made on, and `now` is on any steady clock.
    pub(super) fn follow(
        &mut self,
        gesture: Gesture,
        under: Option<Hotspot>,
        now: Duration,
    ) -> Vec<Action> {
        let was_hovering = std::mem::replace(&mut self.was_hovering, gesture == Gesture::Hover);
        match gesture {
            Gesture::Hover if was_hovering => self.point_at(under, now).into_iter().collect(),
            Gesture::Hover => self.point_at(under, now + MIN_HOVER).into_iter().collect(),
            Gesture::Press => {
                self.press(under, now);
                Vec::new()
            }
            Gesture::Drag => self.drag(under, now),
            Gesture::Release => self.release(under, now),
            Gesture::Cancel => match std::mem::take(&mut self.button) {
                MouseButton::Dragging => vec![Action::CancelDrag],
                MouseButton::Up | MouseButton::Down { .. } => Vec::new(),
            },
            Gesture::RightPress => vec![Action::Command(Command::Rotate)],
            Gesture::Scroll(direction) => {
                self.forget_aim();
                vec![Action::Scroll(direction)]
            }
        }
    }

    /// Notes what the pointer is over, and gives an action only when that is a new cell or row.
    fn point_at(&mut self, under: Option<Hotspot>, counts_from: Duration) -> Option<Action> {
        let Some(Hotspot::Target(target @ (Target::Cell(..) | Target::Row(_) | Target::Part(_)))) =
            under
        else {
            return None;
        };
        if let Some(aim) = self.aim.as_mut().filter(|aim| aim.target == target) {
            aim.counts_from = aim.counts_from.min(counts_from);
            return None;
        }
        self.aim = Some(Aim {
            target,
            counts_from,
        });
        Some(Action::Point(target))
    }

    fn press(&mut self, under: Option<Hotspot>, now: Duration) {
        let is_aimed_at = |on: Hotspot| {
            self.aim
                .is_some_and(|aim| Hotspot::Target(aim.target) == on && aim.counts_from <= now)
        };
        self.button = match under {
            Some(on) => MouseButton::Down {
                on,
                was_aimed: is_aimed_at(on),
            },
            None => MouseButton::Up,
        };
    }

    fn drag(&mut self, under: Option<Hotspot>, now: Duration) -> Vec<Action> {
        let mut actions: Vec<Action> = Vec::new();
        match self.button {
            MouseButton::Up => return actions,
            MouseButton::Down { on, .. } if under == Some(on) => return actions,
            MouseButton::Down {
                on: Hotspot::Target(target),
                ..
            } => {
                actions.push(Action::Grab(target));
                self.button = MouseButton::Dragging;
                self.forget_aim();
            }
            MouseButton::Down { .. } => {
                self.button = MouseButton::Up;
                return actions;
            }
            MouseButton::Dragging => {}
        }
        actions.extend(self.point_at(under, now));
        actions
    }

    fn release(&mut self, under: Option<Hotspot>, now: Duration) -> Vec<Action> {
        // Not every terminal reports the moves on the way.
        let mut actions = self.drag(under, now);
        match (std::mem::take(&mut self.button), under) {
            (MouseButton::Down { on, was_aimed }, _) => {
                actions.push(self.click(on, was_aimed, now))
            }
            (MouseButton::Dragging, Some(Hotspot::Target(target))) => {
                actions.push(Action::Drop(Some(target)))
            }
            (MouseButton::Dragging, _) => actions.push(Action::Drop(None)),
            (MouseButton::Up, _) => {}
        }
        actions
    }

    fn click(&mut self, on: Hotspot, was_aimed: bool, now: Duration) -> Action {
        self.forget_aim();
        match on {
            Hotspot::Target(target @ Target::Cell(..)) => {
                self.aim = Some(Aim {
                    target,
                    counts_from: now,
                });
                if was_aimed {
                    Action::Click(target)
                } else {
                    Action::Tap(target)
                }
            }
            Hotspot::Target(target) => Action::Click(target),
            Hotspot::Command(command) => Action::Command(command),
            Hotspot::MoreButtons => Action::ShowButtons,
        }
    }
}
