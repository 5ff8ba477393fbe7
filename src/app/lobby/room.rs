//! Waiting in a room, with the link that brings a friend to it.

use crate::app::cursor::cycled;
use crate::app::{Action, Context, Event, Popup};
use crate::club::{Conditions, LobbyOrder, RoomInvitation};
use crate::model::TimeControl;
use crate::preferences::Command;
use crate::words;
use strum::VariantArray;

pub struct Room;

impl Room {
    /// `order` asks the server for the room.
    pub(in crate::app) fn open(order: LobbyOrder, context: &mut Context) -> Self {
        context.ask_server(order);
        Self
    }

    pub(in crate::app) fn update(&self, event: Event, context: &mut Context) {
        let invitation = context
            .visitor
            .as_ref()
            .and_then(|it| it.invitation.clone());
        match (event, invitation) {
            (Event::Input(Action::Command(Command::Back)) | Event::Failed(_), _) => {
                context.go_back()
            }
            (Event::Input(action), Some(invitation)) => act(action, invitation, context),
            _ => {}
        }
    }
}

fn act(action: Action, invitation: RoomInvitation, context: &mut Context) {
    match action {
        Action::Command(Command::Copy | Command::Confirm) => {
            if let Some(link) = invitation.link {
                context.copy(link.address);
            }
        }
        Action::Command(Command::Left) => change_clock(invitation.conditions, -1, context),
        Action::Command(Command::Right) => change_clock(invitation.conditions, 1, context),
        Action::Command(Command::Discard) => {
            let text = "The link stops working, and whoever opens it is told so.";
            context.popup = Some(Popup::confirm(
                text,
                "Keep it",
                "Cancel it",
                Action::Abandon,
            ));
        }
        Action::Abandon => {
            context.ask_server(LobbyOrder::CancelInvitation);
            context.tell(words::INVITATION_CANCELLED);
            context.go_back();
        }
        _ => {}
    }
}

fn change_clock(mut conditions: Conditions, step: isize, context: &mut Context) {
    conditions.clock = cycled(TimeControl::VARIANTS, &conditions.clock, step);
    context.ask_server(LobbyOrder::EnterRoom {
        word: None,
        conditions: Some(conditions),
    });
}
