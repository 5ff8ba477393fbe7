//! Solves a puzzle as a person would, by the easiest step that is open each time.

use super::attempt::Attempt;
use super::budget::{Budget, IsWanted, TooHard};
use super::cells::Cells;
use super::clues::{BadTotals, Puzzle};
use super::position::Position;
use super::search::search;
use super::step::Step;
use super::technique::Difficulty;
use crate::game::Coord;
use crate::language::say;

/// How many steps may be tried within suppositions. This many take a few seconds.
const MAX_TRIED_STEPS: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unplayable {
    #[error("{}", say!("grid-unplayable-totals", cause = _0.to_string()))]
    Totals(BadTotals),
    #[error("{}", say!("grid-unplayable-no-solution"))]
    NoSolution,
    #[error("{}", say!("grid-unplayable-several-solutions", at = _0))]
    SeveralSolutions(Coord),
    #[error(transparent)]
    TooHard(#[from] TooHard),
}

/// The cells of the ships in the puzzle's solution. Fails unless there is exactly one.
pub fn only_solution(puzzle: &Puzzle, is_wanted: IsWanted) -> Result<Cells, Unplayable> {
    puzzle.check_totals().map_err(Unplayable::Totals)?;
    let found = search(puzzle, 2, is_wanted)?;
    let first = found.first.ok_or(Unplayable::NoSolution)?;
    let difference = first - found.second.unwrap_or(first);
    match difference.iter().next() {
        Some(at) => Err(Unplayable::SeveralSolutions(at)),
        None => Ok(first),
    }
}

/// Grades a puzzle, which must have exactly one solution.
pub fn difficulty_of(puzzle: &Puzzle) -> Difficulty {
    let mut position = Position::start(puzzle);
    let hardest = position.follow_techniques(Difficulty::Hard).ok();
    hardest
        .filter(|_| position.unknown().is_empty())
        .unwrap_or(Difficulty::Expert)
}

/// Solves and grades a puzzle, if it has one solution.
pub fn blank_attempt_at(puzzle: Puzzle, is_wanted: IsWanted) -> Result<Attempt, Unplayable> {
    let solution = only_solution(&puzzle, is_wanted)?;
    let difficulty = difficulty_of(&puzzle);
    Ok(Attempt::new(puzzle, solution, difficulty))
}

/// Finds the steps of one puzzle, within one limit on its work.
pub struct Explainer<'a> {
    solution: Cells,
    grade: Difficulty,
    budget: Budget<'a>,
}

impl<'a> Explainer<'a> {
    /// `solution` must be the only one, and `grade` is the puzzle's.
    pub fn new(
        puzzle: &Puzzle,
        solution: Cells,
        grade: Difficulty,
        is_wanted: IsWanted<'a>,
    ) -> Self {
        Self {
            solution,
            grade,
            budget: Budget::new(MAX_TRIED_STEPS, puzzle, is_wanted),
        }
    }

    /// The position must agree with the solution, and have a cell that is not known. `near` is where
    /// the player is working. Many places are compared only if nothing else within the grade will do.
    pub fn next_step(&mut self, position: &Position, near: &Cells) -> Result<Step, TooHard> {
        let Self {
            solution,
            grade,
            budget,
        } = self;
        let with_few_places = position.clone().comparing_few_places();
        if let Some(step) = with_few_places.most_natural_step(*grade, near) {
            return Ok(step);
        }
        if *grade == Difficulty::Expert
            && let Some(supposition) = with_few_places.single_supposition(solution, near, budget)?
        {
            return Ok(supposition.into_step());
        }
        if let Some(step) = position.most_natural_step(Difficulty::Hard, near) {
            return Ok(step);
        }
        let supposition = match position.single_supposition(solution, near, budget)? {
            Some(single) => single,
            None => position.nested_supposition(solution, near, budget)?,
        };
        Ok(supposition.into_step())
    }

    /// Together the steps decide every cell that is not given. Each stays near the one before it.
    pub fn all_steps(&mut self, puzzle: &Puzzle) -> Result<Vec<Step>, TooHard> {
        let mut position = Position::start(puzzle);
        let mut steps: Vec<Step> = Vec::new();
        let mut near = Cells::default();
        while !position.unknown().is_empty() {
            let step = self.next_step(&position, &near)?;
            position.learn(&step.decided);
            near = step.decided.cells();
            steps.push(step);
        }
        Ok(steps)
    }
}
