//! Starting a daily or a challenge, and setting a challenge for a friend.

use super::{Placement, Table};
use crate::app::{Context, Effect, State};
use crate::game::{BySide, Fleet, Rules, Side};
use crate::language::say;
use crate::model::{Game, Hunt, HuntTarget, Mode};
use crate::scenario::challenge_id;
use jiff::civil::Date;

/// Opens the daily of this date, or else today's.
pub(in crate::app) fn open_daily(date: Option<Date>, context: &mut Context) {
    let today = context.today();
    let date = date.unwrap_or(today);
    if date > today {
        return context.fail(say!(
            "battle-daily-not-yet",
            date,
            today = today.to_string()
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

/// Asks the runtime to open a hunt. It answers with this game, or with a stored try at the fleet.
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
