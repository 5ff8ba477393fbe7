//! Hosting or joining, until the other player is there.

use super::{Table, advance};
use crate::app::state::leave;
use crate::app::{Action, Context, Effect, Event, State};
use crate::model::{Invitation, Seat};
use crate::preferences::Command;

pub struct Lobby {
    pub seat: Seat,
    /// A host's, once it is listening.
    pub invitation: Option<Invitation>,
}

impl Lobby {
    pub(in crate::app) fn open(
        seat: Seat,
        code: Option<String>,
        odds: bool,
        context: &mut Context,
    ) -> State {
        let name = context.settings.name.clone();
        let rules = context.rules().clone();
        context.emit(Effect::Connect {
            seat: seat.clone(),
            code,
            name,
            rules,
            odds,
        });
        State::Lobby(Self {
            seat,
            invitation: None,
        })
    }

    pub(in crate::app) fn update(self, event: Event, context: &mut Context) -> State {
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
            _ => State::Lobby(self),
        }
    }
}
