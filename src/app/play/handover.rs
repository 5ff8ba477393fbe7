//! Passing one keyboard between two people without either seeing the other's fleet.

use super::held_key::HeldKeyGuard;
use super::{Placement, Table, advance};
use crate::app::{Action, Context, Event, State};
use crate::game::{Board, Side};

pub struct TurnOver {
    pub table: Box<Table>,
    key_guard: HeldKeyGuard,
}

impl TurnOver {
    pub(super) fn open(mut table: Box<Table>, context: &mut Context) -> State {
        table.drop_early_inputs("your turn is over", context);
        State::TurnOver(Self {
            table,
            key_guard: HeldKeyGuard::new(context.now),
        })
    }

    pub(in crate::app) fn update(mut self, event: Event, context: &mut Context) -> State {
        let next = self.table.viewer.other();
        if self.key_guard.proceeds(&event, context.now) {
            Handover::open(self.table, next, None, context)
        } else {
            State::TurnOver(self)
        }
    }
}

pub struct Handover {
    /// Its viewer is the player who is to take the keyboard.
    pub table: Box<Table>,
    /// Their ships so far, if a suspension came during placement.
    draft: Option<Board>,
    key_guard: HeldKeyGuard,
}

impl Handover {
    pub(super) fn open(
        mut table: Box<Table>,
        to: Side,
        draft: Option<Board>,
        context: &Context,
    ) -> State {
        table.early_inputs.clear();
        table.turn_to(to);
        State::Handover(Self {
            table,
            draft,
            key_guard: HeldKeyGuard::new(context.now),
        })
    }

    /// Hides whatever `state` was showing, until its viewer asks for it again.
    pub(super) fn covering(state: State, context: &Context) -> State {
        let draft = match &state {
            State::Placement(placement) => Some(placement.board.clone()),
            State::Handover(handover) => handover.draft.clone(),
            _ => None,
        };
        let Some(table) = state.into_table() else {
            return State::Closed;
        };
        let viewer = table.viewer;
        Self::open(table, viewer, draft, context)
    }

    pub(in crate::app) fn update(mut self, event: Event, context: &mut Context) -> State {
        if !self.key_guard.proceeds(&event, context.now) {
            return State::Handover(self);
        }
        if matches!(event, Event::Input(Action::Command(_))) {
            self.table.trigger.guard(context.now);
        }
        match self.draft {
            Some(board) => State::Placement(Placement::with(self.table, board)),
            None => advance(self.table, context),
        }
    }
}
