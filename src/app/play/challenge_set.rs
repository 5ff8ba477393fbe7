//! The screen that shows a challenge's line, once its fleet is hidden.

use crate::app::context::Context;
use crate::app::destination::Destination;
use crate::app::event::{Action, Event};
use crate::app::medium::Medium;
use crate::app::page::{Arrangement, Button, Page, Share, Text};
use crate::app::state::State;
use crate::club::LobbyOrder;
use crate::game::{Fleet, Rules};
use crate::language::say;
use crate::preferences::Command;
use crate::scenario::{challenge_id, challenge_line};
use crate::words;

/// A challenge that is ready to send.
pub struct ChallengeSet {
    /// The placing is taken up again if a server refuses the fleet.
    placing: Box<State>,
    rules: Rules,
    pub line: String,
    is_link: bool,
    /// Whether the link works only on the server's own machine.
    is_local: bool,
    is_printed_on_quitting: bool,
}

impl ChallengeSet {
    pub(super) fn open(placing: State, fleet: &Fleet, context: &mut Context) -> State {
        let line = challenge_line(fleet, context.shared_address());
        if context.visitor.is_some() {
            context.ask_server(LobbyOrder::SetChallenge(challenge_id(fleet)));
        }
        context.parting_lines.push(line.clone());
        let is_link = context.shared_address().is_some();
        let visitor = context.visitor.as_ref();
        State::ChallengeSet(Self {
            placing: Box::new(placing),
            rules: fleet.rules().clone(),
            line,
            is_printed_on_quitting: context.medium == Medium::Terminal,
            is_link,
            is_local: is_link && visitor.is_some_and(|it| it.shared_address.is_none()),
        })
    }

    pub(in crate::app) fn page(&self) -> Page<'_> {
        Page::new(
            Arrangement::Card,
            say!("placement-challenge-title", rules = self.rules.shown_name()),
            say!("placement-challenge-help"),
        )
        .with(Text::normal(words::send_challenge(self.is_link)))
        .with(Share {
            text: Text::accent(&self.line),
            qr_code: None,
        })
        .with_all(self.is_local.then(|| Text::bad(say!("room-link-is-local"))))
        .with_all(
            self.is_printed_on_quitting
                .then(|| Text::dim(say!("placement-challenge-printed"))),
        )
        .with_buttons([Button::copy()])
        .left_by(Button::menu())
    }

    pub(in crate::app) fn update(self, event: Event, context: &mut Context) -> State {
        match event {
            Event::Input(Action::Command(Command::Copy)) => context.copy(self.line.clone()),
            Event::Input(Action::Command(Command::Back)) => context.leave_for(Destination::Menu),
            Event::Failed(_) => {
                context.parting_lines.retain(|line| *line != self.line);
                return *self.placing;
            }
            _ => {}
        }
        State::ChallengeSet(self)
    }
}
