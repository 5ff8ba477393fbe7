//! Passing one keyboard between two people without either seeing the other's fleet.

use super::held_key::HeldKeyGuard;
use super::{Placement, Table, advance};
use crate::app::page::{Arrangement, Button, Page, Text};
use crate::app::{Action, Context, Event, State};
use crate::game::{Board, Side};
use crate::model::Next;
use crate::preferences::Command;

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
        const HELP: &str = "Only the player who is named should look at the screen now.";
        let Table { view, viewer, .. } = &*self.table;
        let name = view.name(*viewer);
        let task = match view.next {
            Next::Place(_) => "place your fleet",
            _ => "take your turn",
        };
        let confirm = context.key_name(Command::Confirm);
        let (thing, call) = if context.medium.is_touched() {
            ("screen", format!("{name}, tap Ready to {task}."))
        } else {
            ("keyboard", format!("{name}, press {confirm} to {task}."))
        };
        Page::new(Arrangement::Cover, "Change places", HELP)
            .with(Text::accent(format!("Pass the {thing} to {name}.")).bold())
            .with(Text::dim(format!(
                "{}, look away.",
                view.name(viewer.other())
            )))
            .with(Text::normal(call))
            .with_buttons([Button::new(Command::Confirm, "ready")])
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
