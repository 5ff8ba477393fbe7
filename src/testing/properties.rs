//! Seeded property tests, and the random rules and actions that they try.

use super::small_rules;
use crate::app::{Action, Edit, Target};
use crate::game::{Coord, Rules, Side};
use crate::preferences::Command;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use strum::VariantArray;

/// Checks a property on `cases` values, the same ones in every run.
pub fn for_all<S: Strategy>(cases: u32, values: S, check: impl Fn(S::Value)) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let result = TestRunner::new(config).run(&values, |value| {
        check(value);
        Ok(())
    });
    if let Err(failure) = result {
        panic!("{failure}");
    }
}

/// One of the values, the same for the same seed.
pub fn sample<S: Strategy>(values: S, seed: u64) -> S::Value {
    let config = Config {
        rng_seed: RngSeed::Fixed(seed),
        ..Config::default()
    };
    values
        .new_tree(&mut TestRunner::new(config))
        .unwrap()
        .current()
}

/// Rules for a board of up to these sides, with up to `max_ships` ships of 1 to 4 cells.
pub fn any_small_rules(
    max_width: usize,
    max_height: usize,
    max_ships: usize,
) -> impl Strategy<Value = Rules> {
    let touching = prop::bool::weighted(0.7);
    let sinking = select(&["name", "outline"]);
    let lengths = prop::collection::vec(1..5_usize, 1..=max_ships);
    let parts = (2..=max_width, 2..=max_height, touching, sinking, lengths);
    parts.prop_filter_map(
        "the fleet must fit",
        |(width, height, touching, sinking, lengths)| {
            let keys = format!("touching = {touching}\nsinking = '{sinking}'");
            small_rules(width, height, &keys, &lengths)
        },
    )
}

/// Any legal combination of all the keys of a rules file, with up to `max_ships` ships.
pub fn any_rules(
    max_width: usize,
    max_height: usize,
    max_ships: usize,
) -> impl Strategy<Value = Rules> {
    const SHIPS: [&str; 7] = [
        "{ name = 'Boat', length = 1 }",
        "{ name = 'Pair', length = 2 }",
        "{ name = 'Twin', length = 2 }",
        "{ name = 'Long boat', length = 3 }",
        "{ name = 'Elbow', shape = ['##', '#.'] }",
        "{ name = 'Raft', shape = ['##', '##'] }",
        "{ name = 'Hook', shape = ['###', '#..'] }",
    ];
    const WEAPONS: [&str; 4] = [
        "{ name = 'Bomb', kind = 'strike', pattern = ['.#.', '###', '.#.'] }",
        "{ name = 'Sonar', kind = 'sonar', pattern = ['##.', '.##', '...'], uses = 3 }",
        "{ name = 'Tin fish', kind = 'torpedo', uses = 2 }",
        "{ name = 'Ping', kind = 'sonar', pattern = ['###'], ship = 'Pair' }",
    ];
    let keys = (
        select(&["", "", "touching = false"]),
        select(&[
            "",
            "turn = 'again'",
            "turn = 'salvo'",
            "turn = 'salvo'\nsalvo = 3",
        ]),
        select(&["", "sinking = 'name'", "sinking = 'silent'"]),
        select(&[
            "",
            "report = 'ship'",
            "report = 'totals'",
            "report = 'totals'",
        ]),
        select(&["", "", "land = ['B2']", "land = ['A1', 'C2-C3']"]),
    );
    let ships = prop::collection::vec(select(&SHIPS), 1..=max_ships);
    let weapons = prop_oneof![Just(Vec::new()), subsequence(&WEAPONS[..], 1..=4)];
    let parts = (3..=max_width, 3..=max_height, keys, ships, weapons);
    parts.prop_filter_map("the rules must be legal", |(width, height, keys, ships, weapons)| {
        let keys: [&str; 5] = keys.into();
        let keys = keys.join("\n");
        let ships = ships.join(", ");
        let weapons = weapons.join(", ");
        let file = format!(
            "width = {width}\nheight = {height}\n{keys}\nships = [{ships}]\nweapons = [{weapons}]"
        );
        Rules::from_toml(&file, "Any").ok()
    })
}

/// Anything that a person can do but quit, weighted so that games get played.
pub fn any_action() -> impl Strategy<Value = Action> {
    use crate::preferences::Command::{Confirm, Down, Quit, Right, Shuffle};
    let mut commands = Command::VARIANTS.to_vec();
    commands.retain(|&command| command != Quit);
    let any_command = select(commands).prop_map(Action::Command);
    let useful_command =
        select(&[Confirm, Confirm, Shuffle, Right, Down]).prop_map(Action::Command);
    let cell = (select(&Side::BOTH), 0..5_usize, 0..12_usize, 0..8).prop_map(
        |(side, row, column, gesture)| {
            let target = Target::Cell(side, Coord::new(row, column).unwrap());
            match gesture {
                0 => Action::Tap(target),
                1 => Action::Grab(target),
                2 => Action::Drop(Some(target)),
                _ => Action::Click(target),
            }
        },
    );
    let row = (0..12_usize).prop_map(|row| Action::Click(Target::Part(row)));
    let text = "[A-D][0-5]( hit|-[A-D][1-4])?|[\\x00-\\x20é界]{0,3}"
        .prop_map(|text| Action::Edit(Edit::Insert(text)));
    let character = prop::char::range('0', 'p').prop_map(Action::Character);
    prop_oneof![
        6 => any_command,
        6 => useful_command,
        3 => cell,
        1 => row,
        1 => text,
        1 => character,
    ]
}
