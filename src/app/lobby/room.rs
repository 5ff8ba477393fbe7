//! Waiting in a room, with the link that brings a friend to it.

use crate::app::cursor::cycled;
use crate::app::page::{Arrangement, Button, Page, Share, Text};
use crate::app::{Action, Context, Event, Popup};
use crate::club::{Conditions, LobbyOrder, RoomInvitation};
use crate::language::say;
use crate::model::TimeControl;
use crate::preferences::Command;
use crate::words;
use strum::VariantArray;

pub struct RoomScreen;

impl RoomScreen {
    /// Opens the screen, and sends the `order` that asks the server for the room.
    pub(in crate::app) fn open(order: LobbyOrder, context: &mut Context) -> Self {
        context.ask_server(order);
        Self
    }

    pub(in crate::app) fn page<'a>(&self, context: &'a Context) -> Page<'a> {
        let mut page = Page::new(
            Arrangement::Invitation,
            say!("room-title"),
            say!("room-help"),
        );
        let name = context.settings().name();
        let visitor = context.visitor.as_ref();
        let Some(invitation) = visitor.and_then(|it| it.invitation.as_ref()) else {
            return page
                .with_status(Text::accent(name))
                .with(Text::dim(say!("room-no-invitation")));
        };
        if let Some(link) = &invitation.link {
            let share = Share {
                text: Text::accent(&link.address),
                qr_code: link.qr_code.as_ref(),
            };
            page = page
                .with(Text::normal(say!("room-send-link")))
                .with(share)
                .with_all((!link.is_shared).then(|| Text::bad(say!("room-link-is-local"))))
                .with_buttons([Button::new(Command::Confirm, say!("room-button-share"))]);
        }
        let conditions = words::conditions(&invitation.conditions);
        let status = Text::accent(format!("{conditions} · {name}"))
            .or_shorter(conditions)
            .or_shorter(name);
        let has_account = visitor.is_some_and(|it| !it.is_guest);
        page.with_status(status)
            .with(Text::normal(words::invitation_state(
                invitation,
                context.time(),
            )))
            .with_all(has_account.then(|| Text::dim(say!("room-invitation-stays"))))
            .with_buttons([
                Button::new(Command::Right, say!("room-button-clock")),
                Button::new(Command::Discard, say!("room-button-cancel")),
            ])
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
            let text = say!("room-cancel-warning");
            context.popup = Some(Popup::confirm(
                text,
                say!("room-keep"),
                say!("room-confirm-cancel"),
                Action::Abandon,
            ));
        }
        Action::Abandon => {
            context.ask_server(LobbyOrder::CancelInvitation);
            context.tell(say!("room-invitation-cancelled"));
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
