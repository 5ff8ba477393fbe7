//! Passing one keyboard between two people without either seeing the other's fleet.

use super::aiming::Interruption;
use super::held_key::HeldKeyGuard;
use super::{Placement, Table, advance};
use crate::app::page::{Arrangement, Button, Page, Text};
use crate::app::{Action, Context, Event, State};
use crate::game::{Board, Side};
use crate::language::say;
use crate::model::Next;
use crate::preferences::Command;

pub struct TurnOver {
    pub table: Box<Table>,
    key_guard: HeldKeyGuard,
}

impl TurnOver {
    pub(super) fn open(mut table: Box<Table>, context: &mut Context) -> State {
        table.drop_early_inputs(Interruption::TurnOver, context);
        State::TurnOver(Self {
            table,
            key_guard: HeldKeyGuard::new(context.now),
        })
    }

    pub(in crate::app) fn update(mut self, event: Event, context: &mut Context) -> State {
        let next = self.table.viewer.other();
        if self.key_guard.proceeds(&event, context) {
            Handover::open(self.table, next, None, context)
        } else {
            State::TurnOver(self)
        }
    }
}

pub struct Handover {
    /// The table's viewer is the player who is to take the keyboard.
    pub table: Box<Table>,
    /// That player's ships so far, if a suspension came during placement.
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

    pub(in crate::app) fn page(&self, context: &Context) -> Page<'_> {
        let Table { view, viewer, .. } = &*self.table;
        let name = view.name(*viewer);
        let confirm = context.key_name(Command::Confirm);
        let is_touched = context.medium.is_touched();
        let request = if is_touched {
            say!("battle-pass-the-screen", name)
        } else {
            say!("battle-pass-the-keyboard", name)
        };
        let call = match (view.next, is_touched) {
            (Next::Place(_), true) => say!("battle-tap-to-place", name),
            (Next::Place(_), false) => say!("battle-press-to-place", name, confirm),
            (_, true) => say!("battle-tap-to-take-turn", name),
            (_, false) => say!("battle-press-to-take-turn", name, confirm),
        };
        Page::new(
            Arrangement::Cover,
            say!("battle-handover-title"),
            say!("battle-handover-help"),
        )
        .with(Text::accent(request).bold())
        .with(Text::dim(say!(
            "battle-look-away",
            name = view.name(viewer.other())
        )))
        .with(Text::normal(call))
        .with_buttons([Button::new(Command::Confirm, say!("battle-button-ready"))])
        .left_by(Button::menu())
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
        if !self.key_guard.proceeds(&event, context) {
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
