//! Solves a puzzle as a person would, by the easiest step that is open each time.

use super::budget::{Budget, IsWanted, TooHard};
use super::cells::Cells;
use super::clues::{BadTotals, Puzzle};
use super::position::Position;
use super::search::search;
use super::step::{Difficulty, Step};

/// The steps that may be tried within suppositions, which take a few seconds.
const MAX_TRIED_STEPS: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unplayable {
    #[error("this puzzle has no solution: {0}")]
    Totals(BadTotals),
    #[error("this puzzle has no solution; check its totals, its fleet and its given cells")]
    NoSolution,
    #[error("this puzzle has more than one solution; check whether a given cell is missing")]
    SeveralSolutions,
    #[error(transparent)]
    TooHard(#[from] TooHard),
}

/// The cells of its ships.
pub fn only_solution(puzzle: &Puzzle, is_wanted: IsWanted) -> Result<Cells, Unplayable> {
    puzzle.check_totals().map_err(Unplayable::Totals)?;
    let found = search(puzzle, 2, is_wanted)?;
    match found.count {
        0 | 1 => found.first.ok_or(Unplayable::NoSolution),
        _ => Err(Unplayable::SeveralSolutions),
    }
}

/// The puzzle must have one solution.
pub fn difficulty_of(puzzle: &Puzzle) -> Difficulty {
    let mut position = Position::start(puzzle);
    let hardest = position.follow_techniques(Difficulty::Hard).ok();
    hardest
        .filter(|_| position.unknown().is_empty())
        .unwrap_or(Difficulty::Expert)
}

/// The position must agree with the solution, and have a cell that is not known.
pub fn next_step(
    position: &Position,
    solution: &Cells,
    is_wanted: IsWanted,
) -> Result<Step, TooHard> {
    next_step_within(
        position,
        solution,
        &mut Budget::new(MAX_TRIED_STEPS, position.puzzle, is_wanted),
    )
}

fn next_step_within(
    position: &Position,
    solution: &Cells,
    budget: &mut Budget,
) -> Result<Step, TooHard> {
    match position.easiest_step(Difficulty::Hard) {
        Ok(Some(step)) => Ok(step),
        _ => Ok(position.shortest_supposition(solution, budget)?.into_step()),
    }
}

/// Together the steps decide every cell that is not given. `solution` must be the only one.
pub fn explain(puzzle: &Puzzle, solution: &Cells) -> Result<Vec<Step>, TooHard> {
    let mut budget = Budget::new(MAX_TRIED_STEPS, puzzle, &|| true);
    let mut position = Position::start(puzzle);
    let mut steps: Vec<Step> = Vec::new();
    while !position.unknown().is_empty() {
        let step = next_step_within(&position, solution, &mut budget)?;
        position.learn(&step.decided);
        steps.push(step);
    }
    Ok(steps)
}
