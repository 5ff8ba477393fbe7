//! Waiting in a room, with the link that brings a friend to it.

use crate::app::{Action, Context, Event};
use crate::model::LobbyOrder;
use crate::preferences::Command;

pub struct Room;

impl Room {
    /// `order` asks the server for the room.
    pub(in crate::app) fn open(order: LobbyOrder, context: &mut Context) -> Self {
        context.ask_server(order);
        Self
    }

    pub(in crate::app) fn update(&self, event: Event, context: &mut Context) {
        match event {
            Event::Input(Action::Command(Command::Copy | Command::Confirm)) => {
                let link = context.visitor.as_ref().and_then(|it| it.room_link.clone());
                if let Some(link) = link {
                    context.copy(link.address);
                }
            }
            Event::Input(Action::Command(Command::Discard)) => {
                context.ask_server(LobbyOrder::StopSeeking);
                context.go_back();
            }
            Event::Input(Action::Command(Command::Back)) | Event::Failed(_) => context.go_back(),
            _ => {}
        }
    }
}
