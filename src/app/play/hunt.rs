//! Setting out on a hunt, and setting one for a friend.

use super::{Placement, Table};
use crate::app::context::Medium;
use crate::app::page::{Arrangement, Button, Page, Share, Text};
use crate::app::{Action, Context, Destination, Effect, Event, State};
use crate::club::LobbyOrder;
use crate::game::{BySide, Fleet, Rules, Side};
use crate::model::{Game, Hunt, HuntTarget, Mode};
use crate::preferences::Command;
use crate::scenario::{challenge_id, challenge_line};
use crate::words;
use jiff::civil::Date;

/// `None` is today.
pub(in crate::app) fn open_daily(date: Option<Date>, context: &mut Context) {
    let today = context.today();
    let date = date.unwrap_or(today);
    if date > today {
        return context.fail(format!(
            "the fleet of {date} has not sailed yet; today is {today}"
        ));
    }
    let hunt = Hunt {
        is_practice: date < today,
        ..Hunt::first_try_at(HuntTarget::Daily(date))
    };
    open(
        hunt,
        format!("daily-{date}"),
        &context.dailies.fleet(date),
        context,
    );
}

pub(in crate::app) fn open_challenge(fleet: &Fleet, context: &mut Context) {
    open(
        Hunt::first_try_at(HuntTarget::Challenge),
        challenge_id(fleet),
        fleet,
        context,
    );
}

pub(in crate::app) fn set_challenge(rules: &Rules, context: &mut Context) -> State {
    let game = without_a_fleet(Hunt::first_try_at(HuntTarget::Challenge), rules, context);
    State::Placement(Placement::new(Table::new(game)))
}

/// The runtime answers with the try that comes next.
fn open(hunt: Hunt, id: String, fleet: &Fleet, context: &mut Context) {
    let mut game = Game {
        id,
        ..without_a_fleet(hunt, fleet.rules(), context)
    };
    game.place(Side::Two, fleet);
    context.emit(Effect::OpenHunt(Box::new(game)));
}

fn without_a_fleet(hunt: Hunt, rules: &Rules, context: &mut Context) -> Game {
    let time = context.time();
    let target = hunt.target.stored_name();
    let names = BySide::new(context.preferences.settings.name(), &target);
    context
        .factory
        .new_game(rules, Mode::Hunt(hunt), names, Side::One, time)
}

/// A challenge that is ready to send.
pub struct ChallengeSet {
    rules: Rules,
    pub line: String,
    is_link: bool,
    is_printed_on_quitting: bool,
}

impl ChallengeSet {
    pub(super) fn open(fleet: &Fleet, context: &mut Context) -> State {
        let line = challenge_line(fleet, context.shared_address());
        if context.visitor.is_some() {
            context.ask_server(LobbyOrder::SetChallenge(challenge_id(fleet)));
        }
        context.parting_lines.push(line.clone());
        State::ChallengeSet(Self {
            rules: fleet.rules().clone(),
            line,
            is_printed_on_quitting: context.medium != Medium::Lines,
            is_link: context.shared_address().is_some(),
        })
    }

    pub(in crate::app) fn page(&self) -> Page<'_> {
        const HELP: &str = "Your fleet is hidden in this code. A friend who has the code can try to sink it at any time.";
        Page::new(
            Arrangement::Card,
            format!("Your challenge: {}", self.rules.name()),
            HELP,
        )
        .with(Text::normal(words::send_challenge(self.is_link)))
        .with(Share {
            text: Text::accent(&self.line),
            qr_code: None,
        })
        .with_all(
            self.is_printed_on_quitting
                .then(|| Text::dim("It is also printed when you quit.")),
        )
        .with_buttons([Button::COPY])
        .left_by(Button::MENU)
    }

    pub(in crate::app) fn update(&self, event: Event, context: &mut Context) {
        match event {
            Event::Input(Action::Command(Command::Copy)) => context.copy(self.line.clone()),
            Event::Input(Action::Command(Command::Back)) => context.leave_for(Destination::Menu),
            _ => {}
        }
    }
}
