//! Holds what the coach says of a cell against the odds, by reading its sentences back.

use super::{reason, verdict_on};
use crate::ai::{Drill, Shooter};
use crate::game::{Board, Coord, Fleet, Mark, Rules, seeded_rng};
use crate::model::{Belief, Level};
use crate::testing::{at, chart_of, preset};
use rand::seq::IteratorRandom;
use rayon::prelude::*;
use std::collections::BTreeSet;

/// The sentence with `_` in place of each cell, and those cells.
fn form_and_cells(sentence: &str) -> (String, Vec<Coord>) {
    let mut form = String::new();
    let mut cells: Vec<Coord> = Vec::new();
    for word in sentence.split_inclusive([' ', ',', '.']) {
        let bare = word.trim_end_matches([' ', ',', '.']);
        match bare.parse() {
            Ok(cell) => {
                cells.push(cell);
                form += &word.replace(bare, "_");
            }
            Err(_) => form += word,
        }
    }
    (form, cells)
}

/// Gives the form of the reason, which must be about `answer` and true.
fn check_reason(drill: &Drill, answer: Coord) -> String {
    let sentence = reason(drill, answer);
    let (form, cells) = form_and_cells(&sentence);
    let chart = &drill.chart;
    let odds = |cell: Coord| drill.odds.cells[cell];
    let is_hit = |cell: Coord| chart.marks()[cell] == Mark::Hit;
    let are_beside =
        |one: Coord, other: Coord| chart.rules().size().beside(one).any(|it| it == other);
    let others = chart.cells_marked(Mark::Unknown).filter(|&it| it != answer);
    let rival = others.map(odds).fold(0.0, f64::max);
    let lead = odds(answer) - rival;
    let is_true = match (form.as_str(), &cells[..]) {
        ("No ship that is left can fit at _.", &[cell]) => odds(cell) == 0.0,
        ("_ is not next to the hit at _, so it leaves that ship unfinished.", &[cell, hit]) => {
            let is_in_line = hit.row() == drill.best.row() || hit.column() == drill.best.column();
            is_hit(hit) && !are_beside(cell, hit) && is_in_line
        }
        ("The hits at _ and _ are in a line, and _ is off it.", &[one, other, cell]) => {
            let are_in_a_row = one.row() == other.row();
            let is_on_it = if are_in_a_row {
                cell.row() == one.row()
            } else {
                cell.column() == one.column()
            };
            is_hit(one) && is_hit(other) && are_beside(one, other) && !is_on_it
        }
        ("After the hit at _, _ is likelier than _.", &[hit, better, cell]) => {
            is_hit(hit) && are_beside(hit, better) && odds(better) > odds(cell)
        }
        ("There is more room for a ship at _ than at _.", &[better, cell]) => {
            odds(better) > odds(cell)
        }
        ("However the ships lie, one of them covers _.", &[cell]) => odds(cell) > 0.999_999,
        ("The ship hit at _ is likeliest to go on to _.", &[hit, cell]) => {
            is_hit(hit) && are_beside(hit, cell) && lead > 0.0
        }
        ("The ship hit at _ can go on to _, and no other cell is likelier.", &[hit, cell]) => {
            is_hit(hit) && are_beside(hit, cell) && lead > -1e-6
        }
        ("Ships need room. There is most room at _.", _) => lead > 0.0,
        ("No cell has more room for a ship than _.", _) => lead > -1e-6,
        ("_ is nearly as likely as _.", &[cell, best]) => {
            (0.899..1.0).contains(&(odds(cell) / odds(best)))
        }
        ("_ is likelier, but _ does more to shorten the game.", &[best, cell]) => {
            odds(best) > odds(cell)
        }
        _ => false,
    };
    let position = chart.render();
    assert!(
        is_true && cells.contains(&answer),
        "{answer}: {sentence}\n{position}"
    );
    let is_called_right = verdict_on(drill, answer).starts_with("Right");
    assert_eq!(is_called_right, drill.answers.contains(&answer));
    form
}

/// Checks each right answer, each cell beside a hit and one at random, after each shot of a game.
/// Gives how many positions that was, and the forms that were used.
fn check_game(rules: &Rules, seed: u64) -> (usize, BTreeSet<String>) {
    let mut board = Board::with_fleet(&Fleet::random(rules, seed));
    let shooter = [
        Shooter::Random,
        Shooter::Level(Level::Cadet),
        Shooter::Level(Level::Officer),
    ][seed as usize % 3];
    let mut rng = seeded_rng(seed, 0);
    let mut forms = BTreeSet::new();
    let mut positions = 0;
    while !board.all_sunk() {
        let chart = board.chart();
        let drill = Drill::played(chart.clone(), Coord::default()).unwrap();
        let open = chart.cells_marked(Mark::Unknown);
        let follows_a_hit = |&cell: &Coord| {
            rules
                .size()
                .beside(cell)
                .any(|it| chart.marks()[it] == Mark::Hit)
        };
        let answers = open
            .clone()
            .filter(follows_a_hit)
            .chain(open.choose(&mut rng));
        forms.extend(
            answers
                .chain(drill.answers.clone())
                .map(|it| check_reason(&drill, it)),
        );
        positions += 1;
        board
            .fire(shooter.aim(chart, 1, seed, &Belief::default())[0])
            .unwrap();
    }
    (positions, forms)
}

#[test]
fn every_reason_is_about_the_chosen_cell_and_agrees_with_the_odds() {
    let games = [
        ("classic", 6),
        ("russian", 3),
        ("named", 3),
        ("pocket", 20),
        ("quick", 120),
    ];
    let seeded = |(name, count): (&str, u64)| {
        let rules = preset(name);
        (0..count).map(move |seed| (rules.clone(), seed))
    };
    let games: Vec<(Rules, u64)> = games.into_iter().flat_map(seeded).collect();
    let checked: Vec<_> = games
        .par_iter()
        .map(|(rules, seed)| check_game(rules, *seed))
        .collect();
    let positions: usize = checked.iter().map(|(positions, _)| positions).sum();
    let forms: BTreeSet<&String> = checked.iter().flat_map(|(_, forms)| forms).collect();
    assert!(positions > 2000, "{positions}");
    assert_eq!(forms.len(), 12, "{forms:#?}");
}

#[test]
fn a_reason_names_the_answer_among_equals_and_the_end_of_a_ship_that_goes_on() {
    let reason_for = |shots: &str, answer: &str| {
        let drill = Drill::played(chart_of("classic", shots), at("A1")).unwrap();
        reason(&drill, at(answer))
    };
    assert_eq!(
        reason_for("A1 hit", "B1"),
        "The ship hit at A1 can go on to B1, and no other cell is likelier."
    );
    assert_eq!(
        reason_for("E1 hit; E2 hit", "E3"),
        "The ship hit at E2 is likeliest to go on to E3."
    );
    assert_eq!(
        reason_for("E1 hit; E2 hit", "D1"),
        "The hits at E1 and E2 are in a line, and D1 is off it."
    );
}
