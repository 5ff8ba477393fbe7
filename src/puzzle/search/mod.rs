//! Finds and counts solutions by placing ships and backtracking. It explains nothing.
//!
//! One bad early choice can hide every solution behind millions of dead ends. So after a run of dead
//! ends the search postpones the branches that it is in, and takes up the widest one that waits.
//! No two branches share a solution and none is dropped, so the count is exact.

mod branch;
mod chooser;
mod failures;
mod known;
mod packing;
mod place;
mod tallies;

use super::budget::{Budget, IsWanted, TooHard};
use super::cells::Cells;
use super::clues::Puzzle;
use branch::{Branch, Decision};
use chooser::Chooser;

/// For telling whether a puzzle has one solution. They take up to about a second.
const MAX_STEPS: usize = 1_500_000;
/// Counting has to visit every solution, so it is given longer.
const MAX_STEPS_OF_COUNTING: usize = 10_000_000;

/// How many dead ends in a row make the search turn to another branch, at first.
const FIRST_PATIENCE: usize = 100;
/// Patience grows with each turn, so that a long proof is not cut into countless pieces.
const PATIENCE_GAINED: usize = 5;

#[derive(Clone, Copy, Debug, Default)]
pub struct Found {
    /// Ships of one length are alike.
    pub count: usize,
    /// The cells of the ships in the first solution.
    pub first: Option<Cells>,
    /// The cells of the ships in the second solution.
    pub second: Option<Cells>,
}

/// Stops when it has found `enough`.
pub fn search(puzzle: &Puzzle, enough: usize, is_wanted: IsWanted) -> Result<Found, TooHard> {
    match Branch::root(puzzle) {
        Some(root) => Search::new(puzzle, enough, is_wanted).run(&root),
        None => Ok(Found::default()),
    }
}

/// The decisions that lead from the root to a branch. It takes far less memory than the branch.
type Path = Vec<Decision>;

/// Ruling something out leaves a branch almost as wide as it was, so that does not count.
fn depth_of(path: &Path) -> usize {
    path.iter().filter(|decision| decision.adds_ship()).count()
}

struct Search<'a> {
    enough: usize,
    found: Found,
    budget: Budget<'a>,
    chooser: Chooser,
    /// To the branch that is being explored.
    path: Path,
    /// The deepest first.
    postponed: Vec<Path>,
    dead_ends_in_a_row: usize,
    patience: usize,
}

impl<'a> Search<'a> {
    fn new(puzzle: &Puzzle, enough: usize, is_wanted: IsWanted<'a>) -> Self {
        let max_steps = match enough {
            ..=2 => MAX_STEPS,
            _ => MAX_STEPS_OF_COUNTING,
        };
        Self {
            enough,
            found: Found::default(),
            budget: Budget::new(max_steps, puzzle, is_wanted),
            chooser: Chooser::new(),
            path: Path::new(),
            postponed: vec![Path::new()],
            dead_ends_in_a_row: 0,
            patience: FIRST_PATIENCE,
        }
    }

    fn run(mut self, root: &Branch) -> Result<Found, TooHard> {
        while !self.has_enough()
            && let Some(path) = self.postponed.pop()
        {
            self.take_up(path, root)?;
        }
        Ok(self.found)
    }

    fn has_enough(&self) -> bool {
        self.found.count >= self.enough
    }

    fn is_out_of_patience(&self) -> bool {
        self.dead_ends_in_a_row >= self.patience
    }

    fn take_up(&mut self, path: Path, root: &Branch) -> Result<(), TooHard> {
        let mut branch = root.clone();
        for &decision in &path {
            self.budget.spend_a_step()?;
            branch.decide(decision);
        }
        self.path = path;
        self.dead_ends_in_a_row = 0;
        self.explore(branch)?;
        if self.is_out_of_patience() {
            self.patience += PATIENCE_GAINED;
            self.chooser.change_style();
        }
        Ok(())
    }

    fn explore(&mut self, mut branch: Branch) -> Result<(), TooHard> {
        for _ in 0..branch.cost_in_steps() {
            self.budget.spend_a_step()?;
        }
        if let Err(unmet) = branch.deduce() {
            self.chooser.failures.note(unmet);
            self.dead_ends_in_a_row += 1;
            return Ok(());
        }
        if branch.fleet.is_empty() {
            self.note_solution(branch.known.ship);
            return Ok(());
        }
        let path_length = self.path.len();
        for decision in self.chooser.ways_on(&branch) {
            if self.has_enough() {
                break;
            }
            if self.is_out_of_patience() {
                self.postpone();
                break;
            }
            let mut next = branch.clone();
            next.decide(decision);
            self.path.push(decision);
            self.explore(next)?;
            self.path.pop();

            // The later ways do without this one, so that no solution is counted twice.
            branch.decide(decision.opposite());
            self.path.push(decision.opposite());
        }
        self.path.truncate(path_length);
        Ok(())
    }

    fn postpone(&mut self) {
        let depth = depth_of(&self.path);
        let index = self
            .postponed
            .partition_point(|path| depth_of(path) > depth);
        self.postponed.insert(index, self.path.clone());
    }

    fn note_solution(&mut self, ships: Cells) {
        self.dead_ends_in_a_row = 0;
        // Turning away costs time, and gains nothing where solutions keep coming.
        self.patience = self.patience.saturating_add(1);
        self.found.count += 1;
        match self.found.count {
            1 => self.found.first = Some(ships),
            2 => self.found.second = Some(ships),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests;
