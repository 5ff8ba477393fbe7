//! The steps of a solution, each in sentences.

use super::places::{count_of_places, crowded_lines, missing_ships, places_left};
use crate::game::{Coord, Direction};
use crate::puzzle::{
    Cells, Comparison, Content, Fault, Given, Ground, Line, Marks, Puzzle, Reason, ShipGroup, Step,
    Stretch, Supposition,
};
use crate::text::{capitalised, counted, joined, listed, sentence};

/// It gives away neither the technique nor the answer.
pub fn where_to_look(step: &Step) -> String {
    let Ground::Technique(reason) = &step.ground else {
        return format!("Try something out at {}.", cell_list(step.lit));
    };
    match *reason {
        Reason::GivenPiece(at) | Reason::MiddleHasNoRoom(at, _) => {
            format!("Look at the piece that is given at {at}.")
        }
        Reason::Corners(run)
        | Reason::RunCannotGrow(run)
        | Reason::RunMustGrow(run)
        | Reason::SharedByWays(run) => format!("Look round {run}."),
        Reason::LineIsFull(line) | Reason::LineNeedsAll(line) | Reason::CrowdedLine(line) => {
            format!("Look at {line} and its total.")
        }
        Reason::OnlyPlaces(length) => look_for_places(ShipGroup::OfLength(length), step),
        Reason::SharedByPlaces(group) => look_for_places(group, step),
        Reason::FleetIsFound | Reason::NoShipFits => "Look at which ships are left.".into(),
        Reason::HiddenTotals(axis) => format!("Look at the {axis}s that have no total."),
    }
}

fn look_for_places(group: ShipGroup, step: &Step) -> String {
    let ships = missing_ships(group, step.comparison.ships);
    format!("Look for where {ships} could lie.")
}

/// It ends with what the step decides.
pub fn reason(step: &Step, puzzle: &Puzzle) -> String {
    let because = match &step.ground {
        Ground::Technique(reason) => grounds(*reason, &step.comparison, puzzle),
        Ground::Supposition(supposition) => grounds_of_supposition(supposition, puzzle),
    };
    let because = capitalised(&because);
    let decided = decision(&step.decided);
    match step.ground {
        Ground::Technique(Reason::LineIsFull(line)) if puzzle.total(line) == Some(0) => {
            format!("{because}, so all of it is water.")
        }
        Ground::Technique(Reason::LineIsFull(_) | Reason::FleetIsFound) => {
            format!("{because}, so the rest is water.")
        }
        _ if places_of_step(step).is_some() => format!("{because}. {}", whichever_place(step)),
        _ => format!("{because}, so {decided}."),
    }
}

fn whichever_place(step: &Step) -> String {
    let decided = decision(&step.decided);
    match step.comparison.ships {
        1 => format!("Whichever place it takes, {decided}."),
        _ => format!("However the ships lie, {decided}."),
    }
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
    let ships = match step.ground {
        _ if step.comparison.places.len() <= step.comparison.ships => return None,
        Ground::Technique(Reason::SharedByPlaces(group)) => {
            missing_ships(group, step.comparison.ships)
        }
        Ground::Technique(Reason::SharedByWays(run)) => ship_on(run),
        _ => return None,
    };
    Some(sentence(count_of_places(&ships, &step.comparison)))
}

/// Says how many places are left when a supposition ends for lack of room.
pub fn places_of_fault(supposition: &Supposition) -> Option<String> {
    let Fault::NoRoom(group) = supposition.fault else {
        return None;
    };
    let ships = missing_ships(group, supposition.shortage.ships);
    Some(format!(
        "Now {}.",
        count_of_places(&ships, &supposition.shortage)
    ))
}

fn ship_on(run: Stretch) -> String {
    format!("the ship on {run}")
}

fn grounds(reason: Reason, comparison: &Comparison, puzzle: &Puzzle) -> String {
    let total = |line: Line| puzzle.total(line).unwrap_or(0);
    match reason {
        Reason::GivenPiece(at) => match puzzle.givens.get(&at) {
            Some(Given::Middle) => {
                format!("{at} is the middle of a ship that can lie only one way")
            }
            given => format!("{at} is {}", given.copied().map_or("", piece)),
        },
        Reason::Corners(run) => format!("no other ship can touch {run}, even at a corner"),
        Reason::LineIsFull(line) if total(line) == 0 => format!("the total of {line} is 0"),
        Reason::LineIsFull(line) => format!(
            "{line} has its {} already",
            counted(total(line), "ship cell")
        ),
        Reason::LineNeedsAll(line) => format!(
            "{line} needs every cell that is left to reach {}",
            total(line)
        ),
        Reason::FleetIsFound => "every ship is found".into(),
        Reason::MiddleHasNoRoom(at, line) => {
            format!("the total of {line} has no room for both sides of the middle at {at}")
        }
        Reason::RunCannotGrow(run) => format!("no ship that is left is longer than {run}"),
        Reason::RunMustGrow(run) => format!(
            "no ship of {} is left, and {run} can grow only one way",
            counted(run.length, "cell")
        ),
        Reason::OnlyPlaces(length) => {
            let ships = missing_ships(ShipGroup::OfLength(length), comparison.ships);
            places_left(&ships, comparison)
        }
        Reason::SharedByPlaces(group) => {
            places_left(&missing_ships(group, comparison.ships), comparison)
        }
        Reason::SharedByWays(run) => places_left(&ship_on(run), comparison),
        Reason::NoShipFits => "none of the ships that are left fits there".into(),
        Reason::CrowdedLine(line) => {
            format!("a ship there would take away cells that {line} needs")
        }
        Reason::HiddenTotals(axis) => {
            let cells = puzzle
                .fleet
                .cell_count()
                .saturating_sub(puzzle.sum_of_shown(axis));
            format!(
                "the other totals leave {} for the {axis}s that have none",
                counted(cells, "ship cell")
            )
        }
    }
}

fn grounds_of_supposition(supposition: &Supposition, puzzle: &Puzzle) -> String {
    let after = match supposition.size() - 1 {
        0 => String::new(),
        steps => format!(" after {}", counted(steps, "step")),
    };
    format!(
        "if {} were {}, then{after} {}",
        supposition.at,
        content(supposition.supposed),
        fault_of(supposition, puzzle)
    )
}

/// Opens a supposition that is shown step by step.
pub fn supposing(supposition: &Supposition) -> String {
    format!(
        "Suppose that {} is {}.",
        supposition.at,
        content(supposition.supposed)
    )
}

/// Says why a supposition fails.
pub fn contradiction(supposition: &Supposition, puzzle: &Puzzle) -> String {
    format!("But then {}.", fault_of(supposition, puzzle))
}

/// Says what is so, once a supposition has failed.
pub fn conclusion(supposition: &Supposition) -> String {
    let holding = content(supposition.supposed.other());
    format!("So {} must be {holding}.", supposition.at)
}

fn fault_of(supposition: &Supposition, puzzle: &Puzzle) -> String {
    match supposition.fault {
        Fault::NoRoom(group) => {
            let ships = missing_ships(group, supposition.shortage.ships);
            places_left(&ships, &supposition.shortage)
        }
        other => fault(other, puzzle),
    }
}

/// Part of a sentence.
pub fn fault(fault: Fault, puzzle: &Puzzle) -> String {
    let total = |line: Line| puzzle.total(line).unwrap_or(0);
    match fault {
        Fault::TooMany(line) => format!("{line} has more ship cells than its {}", total(line)),
        Fault::TooFew(line) => format!("{line} cannot reach its total of {}", total(line)),
        Fault::Touching(at) => format!("two ships touch at a corner of {at}"),
        Fault::WrongShape(at) => format!(
            "{at} cannot be {}",
            puzzle.givens.get(&at).copied().map_or("", piece)
        ),
        Fault::ExtraShip(ship) if puzzle.fleet.of(ship.length) == 0 => {
            format!("the fleet has no ship as long as {ship}")
        }
        Fault::ExtraShip(ship) => format!(
            "there is one ship of {} too many",
            counted(ship.length, "cell")
        ),
        Fault::NoShipForRun(run) => format!("no ship that is left can lie on {run}"),
        Fault::NoRoom(_) => "there is too little room for the ships that are left".into(),
    }
}

pub fn piece(given: Given) -> &'static str {
    match given {
        Given::Water => "water",
        Given::Single => "a whole ship of one cell",
        Given::End(Direction::Up) => "the top end of a ship",
        Given::End(Direction::Down) => "the bottom end of a ship",
        Given::End(Direction::Left) => "the left end of a ship",
        Given::End(Direction::Right) => "the right end of a ship",
        Given::Middle => "the middle of a ship",
        Given::AnyPart => "part of a ship",
    }
}

pub fn content(content: Content) -> &'static str {
    match content {
        Content::Ship => "ship",
        Content::Water => "water",
    }
}

/// `B4 is ship, and A3 and A5 are water`
fn decision(marks: &Marks) -> String {
    let parts = [(marks.ship, Content::Ship), (marks.water, Content::Water)]
        .into_iter()
        .filter(|(cells, _)| !cells.is_empty());
    let clause = |(cells, holding): (Cells, Content)| {
        let verb = if cells.count() == 1 { "is" } else { "are" };
        format!("{} {verb} {}", cell_list(cells), content(holding))
    };
    joined(parts.map(clause), ", and ")
}

/// A long list is cut short, as the cells are lit or listed beside it.
fn cell_list(cells: Cells) -> String {
    const MAX_NAMED: usize = 4;
    let all: Vec<Coord> = cells.iter().collect();
    match &all[..] {
        [first, ..] if all.len() > MAX_NAMED => format!("{first} and {} more", all.len() - 1),
        _ => listed(&all),
    }
}
