//! What the unit tests and the engine's benchmark share.

pub mod armed;
mod duel;
#[cfg(feature = "measurements")]
pub mod measurements;
#[cfg(test)]
pub mod mock_server;
#[cfg(test)]
mod properties;
mod rig;
pub mod stand_ins;
#[cfg(test)]
pub mod walk;

pub use duel::{hunt, played_out, twin_of};
#[cfg(test)]
pub use properties::{any_action, any_rules, any_small_rules, for_all, sample};
pub use rig::Rig;

use crate::app::App;
use crate::app::page::{DialogContent, Row};
use crate::game::{BySide, Chart, Coord, Fleet, Rules, Side, parse_result_line};
use crate::model::{GameFactory, Mode, Order, Referee, Refereed};
use jiff::Timestamp;

/// A rated game between Ann, who fires first, and Bo, with these fleets placed.
pub fn refereed(fleets: &[Fleet; 2]) -> Referee {
    let record = Refereed {
        ratings: Some(BySide::new(1500.0, 1620.0)),
        ..Refereed::default()
    };
    let mode = Mode::Refereed(Box::new(record));
    let names = BySide::new("Ann", "Bo");
    let game = GameFactory::new(Some(1), [0; 32]).new_game(
        fleets[0].rules(),
        mode,
        names,
        Side::One,
        Timestamp::UNIX_EPOCH,
    );
    let mut referee = Referee::new(game);
    for (side, fleet) in Side::BOTH.into_iter().zip(fleets) {
        referee.apply(side, Order::Place(fleet.clone())).unwrap();
    }
    referee
}

pub fn at(text: &str) -> Coord {
    text.parse().unwrap()
}

pub fn preset(name: &str) -> Rules {
    Rules::preset(name).unwrap()
}

/// The chart after `shots`, which are separated by semicolons, or under totals by line ends.
pub fn chart_of(preset_name: &str, shots: &str) -> Chart {
    chart_under(&preset(preset_name), shots)
}

pub fn chart_under(rules: &Rules, shots: &str) -> Chart {
    let mut chart = Chart::new(rules);
    for line in shots.split_terminator(if shots.contains(':') { '\n' } else { ';' }) {
        chart
            .record_all(&parse_result_line(line, rules).unwrap())
            .unwrap();
    }
    chart
}

/// `keys` are lines of a rules file. Ships of length 2 share a name, and the others have their own.
pub fn small_rules(width: usize, height: usize, keys: &str, lengths: &[usize]) -> Option<Rules> {
    let mut file = format!("width = {width}\nheight = {height}\n{keys}\n");
    for (index, &length) in lengths.iter().enumerate() {
        let name = if length == 2 {
            "Pair".into()
        } else {
            format!("Ship{index}")
        };
        file += &format!("[[ships]]\nname = '{name}'\nlength = {length}\n");
    }
    Rules::from_toml(&file, "small").ok()
}

/// Rules with as many shapes as a board can hold, with no word of a sinking: about the heaviest rules
/// there are.
pub fn crowded_rules() -> Rules {
    Rules::from_toml(include_str!("../../tests/fixtures/crowded.toml"), "Crowded").unwrap()
}

/// The rows that can be chosen now: a dialog's options, or else those of the page's lists and tables.
pub fn rows_in_front(app: &App) -> Vec<Row> {
    let Some(page) = app.page() else {
        return Vec::new();
    };
    match page.dialog.as_ref().map(|dialog| &dialog.content) {
        Some(DialogContent::Choice { options, .. }) => return options.rows.clone(),
        Some(_) => return Vec::new(),
        None => {}
    }
    let mut rows: Vec<Row> = page.lists().flat_map(|list| list.rows.clone()).collect();
    for table in page.tables().filter(|table| table.has_choices) {
        rows.extend((0..table.row_count).map(|index| table.list_row(index)));
    }
    rows
}
