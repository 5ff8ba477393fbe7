//! The steps of a solution, each as a technique's name and a sentence.

use crate::game::{Coord, Direction};
use crate::puzzle::{
    Cells, Content, Fault, Given, Ground, Line, Marks, Puzzle, Reason, Step, Supposition,
};
use crate::text::{capitalised, counted, joined};

pub fn technique(step: &Step) -> &'static str {
    let Ground::Technique(reason) = &step.ground else {
        return "supposition";
    };
    match reason {
        Reason::GivenPiece(_) => "given piece",
        Reason::Corners(_) => "ships never touch",
        Reason::LineIsFull(_) => "full line",
        Reason::LineNeedsAll(_) => "no cell to spare",
        Reason::FleetIsFound => "fleet found",
        Reason::MiddleHasNoRoom(..) => "middle's direction",
        Reason::RunCannotGrow(_) => "long enough",
        Reason::RunMustGrow(_) => "must grow",
        Reason::OnlyPlaces { .. } => "only place",
        Reason::SharedByPlaces(_) | Reason::SharedByLongShips(_) | Reason::SharedByWays(_) => {
            "shared cells"
        }
        Reason::NoShipFits => "gap",
        Reason::CrowdedLine(_) => "crowded line",
        Reason::HiddenTotals(_) => "hidden total",
    }
}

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
        Reason::OnlyPlaces { length, .. } | Reason::SharedByPlaces(length) => {
            format!("Look for where {} could lie.", a_ship_of(length))
        }
        Reason::SharedByLongShips(length) => {
            format!("Look for where the ships of {length} cells or more could lie.")
        }
        Reason::FleetIsFound | Reason::NoShipFits => "Look at which ships are left.".into(),
        Reason::HiddenTotals(axis) => format!("Look at the {axis}s that have no total."),
    }
}

/// One sentence, which ends with what the step decides.
pub fn reason(step: &Step, puzzle: &Puzzle) -> String {
    let because = match &step.ground {
        Ground::Technique(reason) => grounds(*reason, puzzle),
        Ground::Supposition(supposition) => grounds_of_supposition(supposition, puzzle),
    };
    let outcome = match step.ground {
        Ground::Technique(Reason::LineIsFull(line)) if puzzle.total(line) == Some(0) => {
            "all of it is water".into()
        }
        Ground::Technique(Reason::LineIsFull(_) | Reason::FleetIsFound) => {
            "the rest is water".into()
        }
        _ => decision(&step.decided),
    };
    format!("{}, so {outcome}.", capitalised(&because))
}

fn grounds(reason: Reason, puzzle: &Puzzle) -> String {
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
        Reason::OnlyPlaces { length, count: 1 } => {
            format!("only one place is left for {}", a_ship_of(length))
        }
        Reason::OnlyPlaces { length, count } => format!(
            "{count} ships of {} have only {count} places left",
            counted(length, "cell")
        ),
        Reason::SharedByPlaces(length) => format!(
            "every way to fit in the missing ships of {} agrees",
            counted(length, "cell")
        ),
        Reason::SharedByLongShips(length) => {
            format!("every way to fit in the missing ships of {length} cells or more agrees")
        }
        Reason::SharedByWays(run) => format!("every ship that {run} could be part of agrees"),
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
        fault(supposition.fault, puzzle)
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

/// Closes it.
pub fn contradiction(supposition: &Supposition, puzzle: &Puzzle) -> String {
    format!(
        "But then {}. So {} is {}.",
        fault(supposition.fault, puzzle),
        supposition.at,
        content(supposition.supposed.other())
    )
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
        Fault::NoRoom(length) => format!(
            "there is too little room for the ships of {}",
            counted(length, "cell")
        ),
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

fn a_ship_of(length: usize) -> String {
    format!("a ship of {}", counted(length, "cell"))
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
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", joined(others, ", ")),
        _ => joined(all, ""),
    }
}
