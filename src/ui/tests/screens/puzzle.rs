//! The newspaper puzzle.

use super::{after, at_start};
use crate::app::{Action, Destination, PuzzleChoice, State};
use crate::preferences::Command::*;
use crate::puzzle::{Content, Puzzle, Stroke, Technique};
use crate::testing::Rig;

screens![
    puzzle_menu,
    puzzle_lesson,
    puzzle_hint,
    puzzle_fault,
    puzzle_solved,
    puzzle_place,
    puzzle_shared_cells,
    puzzle_techniques,
    puzzle_technique,
    puzzle_setup,
    puzzle_totals,
    puzzle_pieces,
    puzzle_printing
];

fn puzzle() -> Rig {
    let id = "8x8f4,4,3,2,1:2,3,2,0,6,1,3,3,3,2,2,3,3,1,4,2,jSvBdB";
    let choice = PuzzleChoice::Given(Box::new(Puzzle::read(id).unwrap()));
    after(at_start(Destination::Puzzle(choice)), |rig| rig.wait(0))
}

fn puzzle_menu() -> Rig {
    after(puzzle(), |rig| rig.press(&[Select, Back]).choose("Puzzles"))
}

fn puzzle_lesson() -> Rig {
    after(at_start(Destination::Menu), |rig| {
        rig.choose("Daily puzzle").press(&[Confirm])
    })
}

fn puzzle_hint() -> Rig {
    after(puzzle(), |rig| rig.press(&[Hint; 20]))
}

fn puzzle_fault() -> Rig {
    after(puzzle(), |rig| rig.press(&[Confirm, Down, Right, Confirm]))
}

fn puzzle_solved() -> Rig {
    let mut rig = puzzle();
    let State::Puzzle(screen) = rig.state() else {
        panic!("not on a puzzle")
    };
    let stroke = Stroke::of(
        screen.solving().unwrap().attempt.solution,
        Some(Content::Ship),
    );
    rig.wait(65_000)
        .act(Action::Pencil(Box::new(stroke)))
        .wait(5000);
    rig
}

fn puzzle_technique() -> Rig {
    at_start(Destination::Technique(Technique::SharedCells))
}

fn puzzle_place() -> Rig {
    after(puzzle_technique(), |rig| rig.press(&[Hint, Hint]))
}

fn puzzle_shared_cells() -> Rig {
    after(puzzle_place(), |rig| rig.press(&[Last]))
}

fn puzzle_techniques() -> Rig {
    after(puzzle_menu(), |rig| rig.choose("Techniques"))
}

fn puzzle_setup() -> Rig {
    after(puzzle_menu(), |rig| rig.choose("Enter a puzzle"))
}

fn puzzle_totals() -> Rig {
    after(puzzle_setup(), |rig| {
        rig.choose("Fill in the grid").type_keys("404")
    })
}

fn puzzle_pieces() -> Rig {
    after(puzzle_totals(), |rig| {
        rig.type_keys("12311225115302210o.<=>...~")
    })
}

fn puzzle_printing() -> Rig {
    after(puzzle_menu(), |rig| rig.choose("Print puzzles"))
}
