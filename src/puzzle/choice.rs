//! Which step is taken, when several are open.

use super::cells::{Axis, Cells};
use super::position::{Position, Survey};
use super::step::{Fault, Ground, Reason, Step};
use super::technique::Difficulty;
use crate::game::Coord;
use std::cell::LazyCell;

/// What a person has to keep in mind for a step. The least comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Effort {
    OneShip { places: usize },
    CellsAndTotals,
    SeveralShips { places: usize },
    WholeFleet,
}

/// Only hard steps differ enough for that to outweigh being near.
fn effort_of(step: &Step) -> Effort {
    let places = step.comparison.places.len();
    match (&step.ground, step.comparison.ships) {
        _ if step.difficulty() < Difficulty::Hard => Effort::CellsAndTotals,
        (Ground::Technique(Reason::NoShipFits), _) => Effort::WholeFleet,
        (_, 0) => Effort::CellsAndTotals,
        (_, 1) => Effort::OneShip { places },
        (_, _) => Effort::SeveralShips { places },
    }
}

impl Position<'_> {
    /// Takes every step that is no harder than `limit`. Gives the hardest grade that it needed.
    pub(super) fn follow_techniques(&mut self, limit: Difficulty) -> Result<Difficulty, Fault> {
        let mut hardest = Difficulty::Easy;
        while let Some(step) = self.easiest_step(limit)? {
            hardest = hardest.max(step.difficulty());
            self.learn(&step.decided);
        }
        Ok(hardest)
    }

    /// The first step that is found of the easiest grade that has one.
    pub fn easiest_step(&self, limit: Difficulty) -> Result<Option<Step>, Fault> {
        if let Some(fault) = self.faults_of_cells().next() {
            return Err(fault);
        }
        let survey = LazyCell::new(|| self.survey());
        let step_by = |reason: Reason| self.step_in_survey(reason, &survey);
        if let Some(step) = self.reasons_from_cells().find_map(step_by) {
            return Ok(Some(step));
        }
        if let Some(fault) = survey.fault() {
            return Err(fault);
        }
        let reasons = self.reasons_from_fleet(&survey);
        Ok(reasons
            .take_while(|reason| reason.difficulty() <= limit)
            .find_map(step_by))
    }

    /// Of the easiest grade's steps, the one that takes the least effort, and then the nearest.
    pub(super) fn most_natural_step(&self, limit: Difficulty, near: &Cells) -> Option<Step> {
        let grade = self.easiest_step(limit).ok()??.difficulty();
        let rank = |step: &Step| (effort_of(step), step.decided.cells().remoteness_from(near));
        self.steps_of_grade(grade).into_iter().min_by_key(rank)
    }

    pub(super) fn steps_of_grade(&self, grade: Difficulty) -> Vec<Step> {
        let survey = LazyCell::new(|| self.survey());
        self.reasons_from_cells()
            .chain(self.reasons_from_fleet(&survey))
            .filter(|reason| reason.difficulty() == grade)
            .filter_map(|reason| self.step_in_survey(reason, &survey))
            .collect()
    }

    fn reasons_from_cells(&self) -> impl Iterator<Item = Reason> {
        let givens = self.puzzle.givens.keys().map(|&at| Reason::GivenPiece(at));
        let corners = self.stretches().map(Reason::Corners);
        let lines = self.puzzle.lines();
        givens
            .chain(corners)
            .chain(lines.clone().map(Reason::LineIsFull))
            .chain(lines.map(Reason::LineNeedsAll))
    }

    /// The easiest first.
    fn reasons_from_fleet(&self, survey: &Survey) -> impl Iterator<Item = Reason> {
        let runs = survey.runs.iter().copied();
        let lines_through =
            |at: Coord| Axis::BOTH.map(|axis| Reason::MiddleHasNoRoom(at, axis.line_through(at)));
        std::iter::once(Reason::FleetIsFound)
            .chain(runs.clone().map(Reason::RunCannotGrow))
            .chain(runs.clone().map(Reason::RunMustGrow))
            .chain(self.middles.iter().flat_map(lines_through))
            .chain(survey.left.longest().map(Reason::OnlyPlaces))
            .chain(Axis::BOTH.map(Reason::HiddenTotals))
            .chain(runs.map(Reason::SharedByWays))
            .chain(self.puzzle.lines().map(Reason::CrowdedLine))
            .chain(survey.groups().map(Reason::SharedByPlaces))
            .chain([Reason::NoShipFits])
    }
}
