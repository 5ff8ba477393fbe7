//! The last technique: suppose what a cell holds, and follow that until it is impossible.

use super::budget::{Budget, TooHard};
use super::cells::Cells;
use super::comparison::FEW_PLACES;
use super::marks::{Content, Marks};
use super::position::Position;
use super::step::{Fault, Ground, Step, Supposition};
use super::technique::Difficulty;
use crate::game::Coord;

const FEW_STEPS: usize = 8;
/// Idle steps are taken out afterwards, so a trail that is this much longer may yet be the shortest.
const STEPS_OF_GRACE: usize = 5;
/// How many suppositions are followed to their end when each needs others within it.
const NESTED_TRIES: usize = 2;

type Guess = (Coord, Content);

/// Where the techniques lead from a position.
struct Trail<'a> {
    steps: Vec<Step>,
    position: Position<'a>,
    fault: Option<Fault>,
}

impl<'a> Position<'a> {
    /// The supposition whose steps have led to this position and its fault.
    fn refutation(&self, (at, supposed): Guess, steps: Vec<Step>, fault: Fault) -> Supposition {
        Supposition {
            at,
            supposed,
            steps,
            fault,
            shortage: self.shortage_behind(fault),
        }
    }

    fn supposing(&self, (at, content): Guess) -> Self {
        self.clone().with(&Marks::of(at.into(), content))
    }

    /// The wrong guess for each unknown cell. Only those can lead to a contradiction.
    fn wrong_guesses(&self, solution: &Cells) -> Vec<Guess> {
        let wrong = |at: Coord| {
            if solution.contains(at) {
                Content::Water
            } else {
                Content::Ship
            }
        };
        self.unknown.iter().map(|at| (at, wrong(at))).collect()
    }

    fn trail(self, max_steps: usize, budget: &mut Budget) -> Result<Trail<'a>, TooHard> {
        let mut trail = Trail {
            steps: Vec::new(),
            position: self,
            fault: None,
        };
        while trail.steps.len() < max_steps {
            budget.spend_a_step()?;
            match trail.position.easiest_step(Difficulty::Hard) {
                Ok(Some(step)) => {
                    trail.position.learn(&step.decided);
                    trail.steps.push(step);
                }
                Ok(None) => return Ok(trail),
                Err(_) => break,
            }
        }
        trail.fault = trail.position.fault();
        Ok(trail)
    }

    fn refuting(
        &self,
        guess: Guess,
        max_steps: usize,
        budget: &mut Budget,
    ) -> Result<Option<Supposition>, TooHard> {
        let trail = self.supposing(guess).trail(max_steps, budget)?;
        Ok(trail
            .fault
            .map(|fault| trail.position.refutation(guess, trail.steps, fault)))
    }

    /// The first supposition that meets its contradiction in a few steps.
    pub(super) fn short_supposition(
        &self,
        solution: &Cells,
        budget: &mut Budget,
    ) -> Result<Option<Supposition>, TooHard> {
        let guesses = self.wrong_guesses(solution).into_iter();
        guesses
            .map(|guess| self.refuting(guess, FEW_STEPS, budget))
            .find_map(Result::transpose)
            .transpose()
    }

    /// The shortest that needs no other within it, and then the nearest.
    pub(super) fn single_supposition(
        &self,
        solution: &Cells,
        near: &Cells,
        budget: &mut Budget,
    ) -> Result<Option<Supposition>, TooHard> {
        let mut max_steps = usize::MAX;
        let mut found: Vec<Supposition> = Vec::new();
        for guess in self.wrong_guesses(solution) {
            if let Some(supposition) = self.refuting(guess, max_steps, budget)? {
                max_steps = max_steps.min(supposition.steps.len() + STEPS_OF_GRACE);
                found.push(supposition);
            }
        }
        found.retain(|it| it.steps.len() <= max_steps);
        self.simplest_of(found, near, budget)
    }

    /// For a position in which no single supposition meets a contradiction.
    pub(super) fn nested_supposition(
        &self,
        solution: &Cells,
        near: &Cells,
        budget: &mut Budget,
    ) -> Result<Supposition, TooHard> {
        let mut guesses: Vec<(usize, Guess)> = Vec::new();
        for guess in self.wrong_guesses(solution) {
            guesses.push((self.cells_left_after(guess, budget)?, guess));
        }
        guesses.sort_by_key(|&(cells_left, _)| cells_left);
        let mut found: Vec<Supposition> = Vec::new();
        for &(_, guess) in guesses.iter().take(NESTED_TRIES) {
            found.push(self.refuting_in_depth(guess, budget)?);
        }
        self.simplest_of(found, near, budget)?.ok_or(TooHard)
    }

    fn simplest_of(
        &self,
        found: Vec<Supposition>,
        near: &Cells,
        budget: &Budget,
    ) -> Result<Option<Supposition>, TooHard> {
        let shortened = found
            .into_iter()
            .map(|it| self.without_idle_steps(it, budget));
        let shortened: Vec<Supposition> = shortened.collect::<Result<_, _>>()?;
        let rank = |it: &Supposition| {
            let remoteness = near.remoteness_from(&it.at.into());
            (it.size(), it.most_places().max(FEW_PLACES), remoteness)
        };
        Ok(shortened.into_iter().min_by_key(rank))
    }

    /// How many cells are still unknown after following a guess, or 0 if it meets a contradiction.
    fn cells_left_after(&self, guess: Guess, budget: &mut Budget) -> Result<usize, TooHard> {
        let trail = self.supposing(guess).trail(usize::MAX, budget)?;
        Ok(if trail.fault.is_some() {
            0
        } else {
            trail.position.unknown.count()
        })
    }

    /// Refutes a guess, with further suppositions within it as needed. `guess` must leave no
    /// solution, so that every guess within it is wrong as well.
    fn refuting_in_depth(&self, guess: Guess, budget: &mut Budget) -> Result<Supposition, TooHard> {
        let mut position = self.supposing(guess);
        let mut steps: Vec<Step> = Vec::new();
        loop {
            let trail = position.trail(usize::MAX, budget)?;
            steps.extend(trail.steps);
            if let Some(fault) = trail.fault {
                return Ok(trail.position.refutation(guess, steps, fault));
            }
            position = trail.position;
            let inner = position
                .refuting_in_depth(position.most_telling_guess(budget)?, budget)?
                .into_step();
            position.learn(&inner.decided);
            steps.push(inner);
        }
    }

    /// The guess that leaves the fewest cells unknown. Ties go to the cell whose opposite guess
    /// leaves the fewest.
    fn most_telling_guess(&self, budget: &mut Budget) -> Result<Guess, TooHard> {
        let mut best: Option<((usize, usize), Guess)> = None;
        for at in self.unknown.iter() {
            let as_ship = self.cells_left_after((at, Content::Ship), budget)?;
            let as_water = self.cells_left_after((at, Content::Water), budget)?;
            let content = if as_ship <= as_water {
                Content::Ship
            } else {
                Content::Water
            };
            let left = (as_ship.min(as_water), as_ship.max(as_water));
            if best.is_none_or(|(least, _)| left < least) {
                best = Some((left, (at, content)));
            }
            if left == (0, 0) {
                break;
            }
        }
        best.map(|(_, guess)| guess).ok_or(TooHard)
    }

    /// Takes out each step that the contradiction can do without, the last first.
    fn without_idle_steps(
        &self,
        mut supposition: Supposition,
        budget: &Budget,
    ) -> Result<Supposition, TooHard> {
        let mut index = supposition.steps.len();
        while index > 0 {
            budget.check_wanted()?;
            index -= 1;
            let mut shorter = supposition.clone();
            shorter.steps.remove(index);
            if let Some(shorter) = self.replaying(&shorter) {
                supposition = shorter;
                index = index.min(supposition.steps.len());
            }
        }
        let mut position = self.supposing((supposition.at, supposition.supposed));
        for step in &mut supposition.steps {
            if let Ground::Supposition(inner) = &mut step.ground {
                **inner = position.without_idle_steps((**inner).clone(), budget)?;
            }
            position.learn(&step.decided);
        }
        Ok(supposition)
    }

    /// The same argument from this position, with the steps that still hold. `None` if it fails.
    fn replaying(&self, supposition: &Supposition) -> Option<Supposition> {
        if !self.unknown.contains(supposition.at) {
            return None;
        }
        let mut position = self.supposing((supposition.at, supposition.supposed));
        let mut steps: Vec<Step> = Vec::new();
        for step in &supposition.steps {
            let replayed = match &step.ground {
                Ground::Technique(reason) => position.step_by(*reason),
                Ground::Supposition(inner) => position.replaying(inner).map(Supposition::into_step),
            };
            if let Some(step) = replayed {
                position.learn(&step.decided);
                steps.push(step);
            }
        }
        let guess = (supposition.at, supposition.supposed);
        Some(position.refutation(guess, steps, position.fault()?))
    }
}
