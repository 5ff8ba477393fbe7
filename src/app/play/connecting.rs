//! Hosting or joining, until the other player is there.

use super::{Table, advance};
use crate::app::cursor::move_selection;
use crate::app::{Action, Context, Destination, Effect, Event, Popup, Question, State};
use crate::model::{Invitation, Seat, Terms, checked_name};
use crate::preferences::Command;

pub struct Connecting {
    pub seat: Seat,
    /// A host's, once it is listening.
    pub invitation: Option<Invitation>,
    /// The one of its lines that would be copied.
    pub selected: usize,
    /// Nothing is opened until the player has said what they are called.
    pub awaits_name: bool,
    /// A guest's.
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
            Event::Invitation(invitation) => State::Connecting(Self {
                invitation: Some(invitation),
                ..self
            }),
            Event::Peer(game, peer) => {
                let mut table = Table::new(*game);
                table.peer = peer;
                advance(table, context)
            }
            Event::Failed(_) | Event::Input(Action::Command(Command::Back)) => {
                context.leave_for(Destination::Menu);
                State::Connecting(self)
            }
            Event::Input(Action::Reply(_, text)) => {
                match checked_name(&text) {
                    Ok(name) => {
                        context.set_name(name);
                        self.awaits_name = false;
                        self.connect(context);
                    }
                    Err(reason) => context.refuse(reason),
                }
                State::Connecting(self)
            }
            Event::Input(action) => {
                let mut lines = self.lines();
                move_selection(&mut self.selected, lines.len(), &action);
                if action == Action::Command(Command::Copy) && !lines.is_empty() {
                    context.copy(lines.swap_remove(self.selected));
                }
                State::Connecting(self)
            }
            _ => State::Connecting(self),
        }
    }

    /// The first few that a friend could run.
    pub fn lines(&self) -> Vec<String> {
        const MAX_LINES: usize = 5;
        self.invitation
            .iter()
            .flat_map(Invitation::commands)
            .take(MAX_LINES)
            .collect()
    }
}
