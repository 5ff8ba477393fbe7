//! Positions in which to find the best shot.

use super::Shooter;
use super::admiral::advise;
use super::leads::Leads;
use super::odds::{Effort, Odds};
use super::review::Mistake;
use crate::game::{Board, Chart, Coord, Fleet, Mark, Rules, seeded_rng};
use crate::model::Level;
use rand::RngExt;
use std::ops::RangeInclusive;

/// A cell with this share of the best chance is as good an answer.
const NEAR_ENOUGH: f64 = 0.9;
/// With more right answers than this, none is clearly the best.
const MAX_CLEAR_ANSWERS: usize = 3;
/// Chances that differ by less than this are equal.
const ROUNDING: f64 = 1e-9;
const SOLVED_BEFORE_HARDER: usize = 12;
/// The allowed chance of the second likeliest cell, as a share of the best. Practised players get
/// `NARROW_MARGIN` instead.
const WIDE_MARGIN: RangeInclusive<f64> = 0.0..=0.76;
const NARROW_MARGIN: RangeInclusive<f64> = 0.66..=0.86;
const GENERATED: [DrillKind; 4] = [
    DrillKind::FinishShip,
    DrillKind::CertainCell,
    DrillKind::NoRoom,
    DrillKind::LastDestroyer,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillKind {
    FinishShip,
    CertainCell,
    /// Much of the open water is too cramped for the ships that are left.
    NoRoom,
    LastDestroyer,
    /// The position comes from a real game, in which this cell was fired at.
    Played(Coord),
}

/// How an answer compares with the other cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    Certain,
    /// Likelier than any other.
    Likeliest,
    /// One of several that are the likeliest.
    Tied,
    NearEnough,
    /// Less likely, but the admiral's choice.
    Farsighted,
    Wrong(Mistake),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Drill {
    pub kind: DrillKind,
    pub chart: Chart,
    pub odds: Odds,
    /// The likeliest cell.
    pub best: Coord,
    /// The best shot, and any that are as good.
    pub answers: Vec<Coord>,
}

impl Drill {
    /// Makes a drill. Each `turn` of a run has the next kind, and drills get harder once enough
    /// have been `solved`.
    pub fn generated(turn: usize, solved: usize, seed: u64) -> Self {
        let kind = GENERATED[turn % GENERATED.len()];
        let margin = if solved < SOLVED_BEFORE_HARDER {
            WIDE_MARGIN
        } else {
            NARROW_MARGIN
        };
        let rules = Rules::classic();
        let mut seeds = seeded_rng(seed, 0);
        loop {
            if let Some(drill) = Self::from_a_game(&rules, kind, &margin, seeds.random()) {
                return drill;
            }
        }
    }

    /// The first suitable position in a game played by the officer, who leaves untidy waters.
    fn from_a_game(
        rules: &Rules,
        kind: DrillKind,
        margin: &RangeInclusive<f64>,
        seed: u64,
    ) -> Option<Self> {
        let mut board = Board::with_fleet(&Fleet::random(rules, seed));
        let officer = Shooter::Level(Level::Officer);
        while officer.fire_at(&mut board, seed) && !board.all_sunk() {
            let drill = Self::candidate(board.chart(), kind)
                .filter(|drill| margin.contains(&drill.runner_up_share()));
            if drill.is_some() {
                return drill;
            }
        }
        None
    }

    fn candidate(chart: &Chart, kind: DrillKind) -> Option<Self> {
        let hits = chart.cells_marked(Mark::Hit).count();
        let lengths: Vec<usize> = chart.afloat().map(|ship| ship.length()).collect();
        // These checks come first because they need no odds, which are slow.
        let may_suit = match kind {
            DrillKind::FinishShip => hits >= 2 && chart.shots().len() >= 10,
            DrillKind::CertainCell => hits == 1,
            DrillKind::NoRoom => hits == 0 && !lengths.contains(&2),
            DrillKind::LastDestroyer => hits == 0 && lengths == [2],
            DrillKind::Played(_) => false,
        };
        let rng = &mut seeded_rng(0, 0);
        let odds = may_suit.then(|| Odds::of_chart(chart, Effort::QUICK, rng))?;
        let drill = Self::new(kind, chart.clone(), odds.ok()?)?;
        let is_certain = drill.odds.cells[drill.best] > 1.0 - ROUNDING;
        let suits = match kind {
            DrillKind::CertainCell => is_certain,
            DrillKind::NoRoom => {
                !is_certain && 3 * drill.cells_without_room() >= chart.cells_left()
            }
            _ => !is_certain,
        };
        (suits && drill.odds.is_exact()).then_some(drill)
    }

    /// The position in which `at` was fired at. The review's best shot is a right answer too.
    pub fn played(chart: Chart, at: Coord) -> Option<Self> {
        let advice = advise(&chart, 1).ok()?;
        let mut drill = Self::new(DrillKind::Played(at), chart, advice.odds)?;
        for best in advice.best {
            if !drill.answers.contains(&best) {
                drill.answers.push(best);
            }
        }
        Some(drill)
    }

    fn new(kind: DrillKind, chart: Chart, odds: Odds) -> Option<Self> {
        let chances = &odds.cells;
        let open = chart.cells_marked(Mark::Unknown);
        let best = open
            .clone()
            .max_by(|&one, &other| chances[one].total_cmp(&chances[other]))?;
        let answers = open
            .filter(|&at| chances[at] >= NEAR_ENOUGH * chances[best])
            .collect();
        Some(Self {
            kind,
            chart,
            odds,
            best,
            answers,
        })
    }

    /// Whether exact odds single out the drill's answer.
    pub fn is_clear(&self) -> bool {
        self.odds.is_exact() && self.answers.len() <= MAX_CLEAR_ANSWERS
    }

    fn runner_up_share(&self) -> f64 {
        let others = self
            .chart
            .cells_marked(Mark::Unknown)
            .filter(|&at| at != self.best);
        let chances = others.map(|at| self.odds.cells[at]);
        chances.fold(0.0, f64::max) / self.odds.cells[self.best]
    }

    fn cells_without_room(&self) -> usize {
        let open = self.chart.cells_marked(Mark::Unknown);
        open.filter(|&at| self.odds.cells[at] == 0.0).count()
    }

    /// The open hit that a shot at `cell` follows up, if it does.
    pub fn hit_beside(&self, cell: Coord) -> Option<Coord> {
        Leads::of(&self.chart).hit_beside(&self.chart, cell)
    }

    pub fn merit_of(&self, answer: Coord) -> Merit {
        let chances = &self.odds.cells;
        let is_as_likely = |at: Coord| chances[at] > chances[self.best] - ROUNDING;
        let open = self.chart.cells_marked(Mark::Unknown);
        let likeliest = open.filter(|&at| is_as_likely(at)).count();
        match chances[answer] {
            _ if !self.answers.contains(&answer) => {
                Merit::Wrong(Mistake::of(&self.chart, answer, self.best))
            }
            chance if chance > 1.0 - ROUNDING => Merit::Certain,
            _ if is_as_likely(answer) && likeliest == 1 => Merit::Likeliest,
            _ if is_as_likely(answer) => Merit::Tied,
            chance if chance >= NEAR_ENOUGH * chances[self.best] => Merit::NearEnough,
            _ => Merit::Farsighted,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_generated_drill_has_one_answer_by_exact_odds() {
        for solved in 0..16 {
            let drill = Drill::generated(solved, solved, solved as u64);
            assert!(drill.odds.is_exact());
            assert_eq!(drill.answers, [drill.best], "{solved}");
        }
    }

    #[test]
    fn a_run_mixes_the_kinds_and_later_ones_have_closer_rivals() {
        let first_lap = [0, 1, 2, 3].map(|turn| Drill::generated(turn, 0, 1));
        assert_eq!(first_lap.each_ref().map(|drill| drill.kind), GENERATED);
        let [finish, certain, cramped, destroyer] = &first_lap;
        assert!(finish.hit_beside(finish.best).is_some());
        assert!(certain.odds.cells[certain.best] > 0.999_999);
        assert!(cramped.cells_without_room() >= 10);
        assert_eq!(destroyer.chart.afloat().next().unwrap().name(), "Destroyer");
        assert!(Drill::generated(0, 12, 1).runner_up_share() >= 0.66);
    }
}
