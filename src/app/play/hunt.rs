//! Setting out on a hunt. The runtime answers with the try that comes next.

use crate::app::{Context, Effect};
use crate::game::{BySide, Fleet, Rules, Side};
use crate::model::{Date, Game, Hunt, HuntTarget, Mode};
use crate::words;

/// `None` is today.
pub(in crate::app) fn open_daily(date: Option<Date>, context: &mut Context) {
    let today = context.today();
    let date = date.unwrap_or(today);
    if date > today {
        return context.fail(format!(
            "the fleet of {date} has not sailed yet; it is {today} in UTC"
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
    let target = words::hunt_name(hunt.target);
    let names = BySide::new(context.preferences.settings.name.as_str(), &target);
    context
        .factory
        .new_game(rules, Mode::Hunt(hunt), names, Side::One, time)
}
