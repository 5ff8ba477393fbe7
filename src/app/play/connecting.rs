//! Hosting or joining, until the other player is there.

use super::{Table, advance};
use crate::app::page::{Arrangement, Button, Keys, List, Page, Row, RowId, Text};
use crate::app::selection::{RowAction, follow_rows};
use crate::app::{Action, Context, Destination, Effect, Event, Popup, Question, State};
use crate::language::say;
use crate::model::{Invitation, Seat, Terms, checked_name};
use crate::preferences::Command;
use crate::words;

pub struct Connecting {
    pub seat: Seat,
    /// A host's invitation, once it is listening.
    pub invitation: Option<Invitation>,
    /// The index of the line that would be copied.
    selected: usize,
    /// Whether the player has yet to give a name. No connection is opened until they have.
    awaits_name: bool,
    /// The code that a guest joins with.
    code: Option<String>,
    odds_allowed: bool,
}

impl Connecting {
    pub(in crate::app) fn host(seat: Seat, odds_allowed: bool, context: &mut Context) -> State {
        Self::open(seat, None, odds_allowed, context)
    }

    pub(in crate::app) fn join(address: String, code: String, context: &mut Context) -> State {
        Self::open(Seat::Guest { address }, Some(code), false, context)
    }

    fn open(seat: Seat, code: Option<String>, odds_allowed: bool, context: &mut Context) -> State {
        let connecting = Self {
            seat,
            invitation: None,
            selected: 0,
            awaits_name: context.settings().given_name.is_none(),
            code,
            odds_allowed,
        };
        if connecting.awaits_name {
            context.popup = Some(Popup::prompt(
                Question::Introduction,
                context.settings().name(),
            ));
        } else {
            connecting.connect(context);
        }
        State::Connecting(connecting)
    }

    fn connect(&self, context: &mut Context) {
        let terms = Terms {
            name: context.settings().name().to_owned(),
            rules: context.rules().clone(),
            odds_allowed: self.odds_allowed,
        };
        context.emit(Effect::Connect {
            seat: self.seat.clone(),
            code: self.code.clone(),
            terms,
        });
    }

    pub(in crate::app) fn update(mut self, event: Event, context: &mut Context) -> State {
        match event {
            Event::Invitation(invitation) => self.invitation = Some(invitation),
            Event::Peer(game, peer) => {
                let mut table = Table::new(*game);
                table.peer = peer;
                return advance(table, context);
            }
            Event::Failed(_) | Event::Input(Action::Command(Command::Back)) => {
                context.leave_for(Destination::Menu);
            }
            Event::Input(Action::Reply(_, text)) => match checked_name(&text) {
                Ok(name) => {
                    context.set_name(name);
                    self.awaits_name = false;
                    self.connect(context);
                }
                Err(reason) => context.refuse(reason),
            },
            Event::Input(action) => {
                let mut lines = self.lines();
                let ids: Vec<RowId> = lines.iter().map(RowId::of).collect();
                let is_chosen =
                    follow_rows(&mut self.selected, &ids, &action) == Some(RowAction::Choose);
                if is_chosen || (action == Action::Command(Command::Copy) && !lines.is_empty()) {
                    context.copy(lines.swap_remove(self.selected));
                }
            }
            _ => {}
        }
        State::Connecting(self)
    }

    pub(in crate::app) fn page(&self, context: &Context) -> Page<'_> {
        let help = say!("battle-connecting-help");
        if self.awaits_name {
            return Page::new(Arrangement::Card, "", help);
        }
        if let Seat::Guest { address } = &self.seat {
            return Page::new(Arrangement::Card, say!("battle-joining-title"), help)
                .with(Text::normal(words::waiting_for_host(address)));
        }
        let row = |line: String| Row {
            id: RowId::of(&line),
            label: line,
            ..Row::default()
        };
        let rows: Vec<Row> = self.lines().into_iter().map(row).collect();
        let has_several = rows.len() > 1;
        let request = if has_several {
            say!("battle-friend-runs-one-of")
        } else {
            say!("battle-friend-runs")
        };
        Page::new(
            Arrangement::Card,
            say!("battle-hosting-title", rules = context.rules().shown_name()),
            help,
        )
        .with_buttons(has_several.then_some(Button::moving(
            Keys::UpDown,
            say!("battle-button-choose-a-line"),
        )))
        .with_buttons([Button::copy().enabled_if(!rows.is_empty())])
        .left_by(Button::new(
            Command::Back,
            say!("battle-button-stop-hosting"),
        ))
        .with(Text::normal(format!(
            "{}\n{request}",
            say!("network-waiting-for-guest")
        )))
        .with(List {
            rows,
            selected: has_several.then_some(self.selected),
            ..List::default()
        })
        .with(Text::dim(say!("battle-friend-types")))
    }

    /// The first few command lines that a friend could run.
    fn lines(&self) -> Vec<String> {
        const MAX_LINES: usize = 5;
        self.invitation
            .iter()
            .flat_map(Invitation::commands)
            .take(MAX_LINES)
            .collect()
    }
}
