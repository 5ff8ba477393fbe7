//! The steps of a solution, each in sentences.

use super::places::{
    crowded_lines, length_of, places_left, places_of_missing_ships, places_of_ship_on,
};
use crate::game::{Coord, Direction};
use crate::language::say;
use crate::puzzle::{
    Cells, Comparison, Content, Fault, Given, Ground, Line, Marks, Puzzle, Reason, ShipGroup, Step,
    Supposition,
};
use crate::text::{capitalised, listed, sentence};

/// A hint that says where to look, and gives away neither the technique nor the answer.
pub fn where_to_look(step: &Step) -> String {
    let Ground::Technique(reason) = &step.ground else {
        return say!("hint-look-for-supposition", cells = cell_list(step.lit));
    };
    match *reason {
        Reason::GivenPiece(at) | Reason::MiddleHasNoRoom(at, _) => {
            say!("hint-look-at-piece", at)
        }
        Reason::Corners(run)
        | Reason::RunCannotGrow(run)
        | Reason::RunMustGrow(run)
        | Reason::SharedByWays(run) => say!("hint-look-round", run),
        Reason::LineIsFull(line) | Reason::LineNeedsAll(line) | Reason::CrowdedLine(line) => {
            say!("hint-look-at-line", axis = line.axis, label = line.label())
        }
        Reason::OnlyPlaces(length) => look_for_places(ShipGroup::OfLength(length), step),
        Reason::SharedByPlaces(group) => look_for_places(group, step),
        Reason::FleetIsFound | Reason::NoShipFits => say!("hint-look-at-fleet").into(),
        Reason::HiddenTotals(axis) => say!("hint-look-at-hidden-totals", axis),
    }
}

fn look_for_places(group: ShipGroup, step: &Step) -> String {
    let (length, or_more) = length_of(group);
    say!(
        "hint-look-for-places",
        ships = step.comparison.ships,
        length,
        or_more
    )
}

/// It ends with what the step decides.
pub fn reason(step: &Step, puzzle: &Puzzle) -> String {
    let because = match &step.ground {
        Ground::Technique(reason) => grounds(*reason, &step.comparison, puzzle),
        Ground::Supposition(supposition) => grounds_of_supposition(supposition, puzzle),
    };
    capitalised(&match step.ground {
        Ground::Technique(Reason::LineIsFull(line)) if puzzle.total(line) == Some(0) => {
            say!(
                "hint-so-all-is-water",
                axis = line.axis,
                label = line.label()
            )
        }
        Ground::Technique(Reason::LineIsFull(_) | Reason::FleetIsFound) => {
            say!("hint-so-the-rest-is-water", because)
        }
        _ if places_of_step(step).is_some() => {
            format!("{} {}", sentence(because), whichever_place(step))
        }
        _ => say!("hint-so", because, decision = decision(&step.decided)),
    })
}

fn whichever_place(step: &Step) -> String {
    say!(
        "hint-whichever-place",
        ships = step.comparison.ships,
        decision = decision(&step.decided)
    )
}

/// What is left to say of a step once each of its places has been shown.
pub fn what_places_share(step: &Step) -> String {
    match crowded_lines(&step.comparison) {
        Some(crowding) => format!("{} {}", sentence(crowding), whichever_place(step)),
        None => whichever_place(step),
    }
}

/// Says how many places a step compares, before they are shown. `None` if there is no choice among them.
pub fn places_of_step(step: &Step) -> Option<String> {
    let comparison = &step.comparison;
    Some(sentence(match step.ground {
        _ if comparison.places.len() <= comparison.ships => return None,
        Ground::Technique(Reason::SharedByPlaces(group)) => {
            places_of_missing_ships(group, comparison)
        }
        Ground::Technique(Reason::SharedByWays(run)) => places_of_ship_on(run, comparison),
        _ => return None,
    }))
}

/// Says how many places are left when a supposition ends for lack of room.
pub fn places_of_fault(supposition: &Supposition) -> Option<String> {
    let Fault::NoRoom(group) = supposition.fault else {
        return None;
    };
    let places = places_of_missing_ships(group, &supposition.shortage);
    Some(say!("hint-now", places))
}

/// A whole clause.
fn grounds(reason: Reason, comparison: &Comparison, puzzle: &Puzzle) -> String {
    let total = |line: Line| puzzle.total(line).unwrap_or(0);
    let places_of =
        |group: ShipGroup| places_left(places_of_missing_ships(group, comparison), comparison);
    match reason {
        Reason::GivenPiece(at) => match given_at(at, puzzle) {
            Given::Middle => say!("hint-because-middle-lies-one-way", at),
            given => cell_is(at, given),
        },
        Reason::Corners(run) => say!("hint-because-ships-never-touch", run),
        Reason::LineIsFull(line) => say!(
            "hint-because-line-is-full",
            axis = line.axis,
            label = line.label(),
            total = total(line)
        ),
        Reason::LineNeedsAll(line) => say!(
            "hint-because-line-needs-all",
            axis = line.axis,
            label = line.label(),
            total = total(line)
        ),
        Reason::FleetIsFound => say!("hint-because-fleet-is-found").into(),
        Reason::MiddleHasNoRoom(at, line) => say!(
            "hint-because-middle-has-no-room",
            at,
            axis = line.axis,
            label = line.label()
        ),
        Reason::RunCannotGrow(run) => say!("hint-because-run-cannot-grow", run),
        Reason::RunMustGrow(run) => say!("hint-because-run-must-grow", run, length = run.length),
        Reason::OnlyPlaces(length) => places_of(ShipGroup::OfLength(length)),
        Reason::SharedByPlaces(group) => places_of(group),
        Reason::SharedByWays(run) => places_left(places_of_ship_on(run, comparison), comparison),
        Reason::NoShipFits => say!("hint-because-no-ship-fits").into(),
        Reason::CrowdedLine(line) => say!(
            "hint-because-line-is-crowded",
            axis = line.axis,
            label = line.label()
        ),
        Reason::HiddenTotals(axis) => {
            let cells = puzzle
                .fleet
                .cell_count()
                .saturating_sub(puzzle.sum_of_shown(axis));
            say!("hint-because-of-hidden-totals", axis, cells)
        }
    }
}

fn grounds_of_supposition(supposition: &Supposition, puzzle: &Puzzle) -> String {
    say!(
        "hint-if-then",
        at = supposition.at,
        is_ship = supposition.supposed == Content::Ship,
        steps = supposition.size() - 1,
        fault = fault_of(supposition, puzzle)
    )
}

/// Opens a supposition that is shown step by step.
pub fn supposing(supposition: &Supposition) -> String {
    say!(
        "hint-suppose",
        at = supposition.at,
        is_ship = supposition.supposed == Content::Ship
    )
}

/// Says why a supposition fails.
pub fn contradiction(supposition: &Supposition, puzzle: &Puzzle) -> String {
    say!("hint-but-then", fault = fault_of(supposition, puzzle))
}

/// Says what is so, once a supposition has failed.
pub fn conclusion(supposition: &Supposition) -> String {
    say!(
        "hint-conclusion",
        at = supposition.at,
        is_ship = supposition.supposed.other() == Content::Ship
    )
}

fn fault_of(supposition: &Supposition, puzzle: &Puzzle) -> String {
    let shortage = &supposition.shortage;
    match supposition.fault {
        Fault::NoRoom(group) => places_left(places_of_missing_ships(group, shortage), shortage),
        other => fault(other, puzzle),
    }
}

/// A fault in the marks, as a whole clause.
pub fn fault(fault: Fault, puzzle: &Puzzle) -> String {
    let total = |line: Line| puzzle.total(line).unwrap_or(0);
    match fault {
        Fault::TooMany(line) => say!(
            "hint-fault-too-many",
            axis = line.axis,
            label = line.label(),
            total = total(line)
        ),
        Fault::TooFew(line) => say!(
            "hint-fault-too-few",
            axis = line.axis,
            label = line.label(),
            total = total(line)
        ),
        Fault::Touching(at) => say!("hint-fault-touching", at),
        Fault::WrongShape(at) => say!(
            "hint-fault-wrong-shape",
            at,
            piece = key_of(given_at(at, puzzle))
        ),
        Fault::ExtraShip(run) if puzzle.fleet.of(run.length) == 0 => {
            say!("hint-fault-no-such-ship", run)
        }
        Fault::ExtraShip(run) => say!("hint-fault-extra-ship", length = run.length),
        Fault::NoShipForRun(run) => say!("hint-fault-no-ship-for-run", run),
        Fault::NoRoom(_) => say!("hint-fault-no-room").into(),
    }
}

fn given_at(at: Coord, puzzle: &Puzzle) -> Given {
    puzzle.givens.get(&at).copied().unwrap_or(Given::AnyPart)
}

/// A whole clause.
pub(super) fn cell_is(at: Coord, given: Given) -> String {
    say!("hint-because-of-piece", at, piece = key_of(given))
}

/// What a message chooses a piece by.
fn key_of(given: Given) -> &'static str {
    match given {
        Given::Water => "water",
        Given::Single => "single",
        Given::End(Direction::Up) => "top",
        Given::End(Direction::Down) => "bottom",
        Given::End(Direction::Left) => "left",
        Given::End(Direction::Right) => "right",
        Given::Middle => "middle",
        Given::AnyPart => "any",
    }
}

/// A label, which is no part of a sentence.
pub fn piece(given: Given) -> &'static str {
    match given {
        Given::Water => say!("grid-piece-water"),
        Given::Single => say!("grid-piece-single"),
        Given::End(Direction::Up) => say!("grid-piece-top"),
        Given::End(Direction::Down) => say!("grid-piece-bottom"),
        Given::End(Direction::Left) => say!("grid-piece-left"),
        Given::End(Direction::Right) => say!("grid-piece-right"),
        Given::Middle => say!("grid-piece-middle"),
        Given::AnyPart => say!("grid-piece-any"),
    }
}

/// `B4 is ship, and A3 and A5 are water`
fn decision(marks: &Marks) -> String {
    let (ship, water) = (cell_list(marks.ship), cell_list(marks.water));
    match (marks.ship.count(), marks.water.count()) {
        (count, 0) => say!("hint-decision-ship", cells = ship, count),
        (0, count) => say!("hint-decision-water", cells = water, count),
        (ship_count, water_count) => {
            say!("hint-decision-both", ship, ship_count, water, water_count)
        }
    }
}

/// Names the cells. A long list is cut short, as the cells are lit or listed beside it.
fn cell_list(cells: Cells) -> String {
    const MAX_NAMED: usize = 4;
    let all: Vec<Coord> = cells.iter().collect();
    match &all[..] {
        [first, others @ ..] if all.len() > MAX_NAMED => {
            say!("hint-cell-and-more", first, more = others.len())
        }
        _ => listed(&all),
    }
}
