//! Hosting or joining, until the other player is there.

use super::{Table, advance};
use crate::app::cursor::move_selection;
use crate::app::state::leave;
use crate::app::{Action, Context, Effect, Event, State};
use crate::model::{Invitation, Seat, Terms};
use crate::preferences::Command;

pub struct Lobby {
    pub seat: Seat,
    /// A host's, once it is listening.
    pub invitation: Option<Invitation>,
    /// The one of its lines that would be copied.
    pub selected: usize,
}

impl Lobby {
    pub(in crate::app) fn host(seat: Seat, odds_allowed: bool, context: &mut Context) -> State {
        let terms = Terms {
            odds_allowed,
            ..own_terms(context)
        };
        Self::open(seat, None, terms, context)
    }

    pub(in crate::app) fn join(address: String, code: String, context: &mut Context) -> State {
        Self::open(
            Seat::Guest { address },
            Some(code),
            own_terms(context),
            context,
        )
    }

    fn open(seat: Seat, code: Option<String>, terms: Terms, context: &mut Context) -> State {
        context.emit(Effect::Connect {
            seat: seat.clone(),
            code,
            terms,
        });
        State::Lobby(Self {
            seat,
            invitation: None,
            selected: 0,
        })
    }

    pub(in crate::app) fn update(mut self, event: Event, context: &mut Context) -> State {
        match event {
            Event::Invitation(invitation) => State::Lobby(Self {
                invitation: Some(invitation),
                ..self
            }),
            Event::Peer(game, peer) => {
                let mut table = Table::new(*game);
                table.peer = peer;
                advance(table, context)
            }
            Event::Failed(_) | Event::Input(Action::Command(Command::Back)) => leave(context),
            Event::Input(action) => {
                let mut lines = self.lines();
                move_selection(&mut self.selected, lines.len(), &action);
                if action == Action::Command(Command::Copy) && !lines.is_empty() {
                    context.copy(lines.swap_remove(self.selected));
                }
                State::Lobby(self)
            }
            _ => State::Lobby(self),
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

fn own_terms(context: &Context) -> Terms {
    Terms {
        name: context.settings().name.clone(),
        rules: context.rules().clone(),
        odds_allowed: false,
    }
}
