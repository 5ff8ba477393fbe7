//! Grades the shots of one volley, from what their shooter could know then.

use super::luck::luck_at;
use super::mistake::Mistake;
use crate::ai::admiral::{Advice, Plan, advise_believing};
use crate::ai::deduction::{Clues, Guess};
use crate::ai::odds::{Effort, Method, Odds, is_always_counted};
use crate::ai::weapons::Prospects;
use crate::game::{Battle, Chart, Coord, Grid, Mark, Shot, Side, Volley, WeaponUse};
use crate::model::Belief;
use std::sync::Arc;

/// A shot is a mistake if it scores less than this and gives up at least `MIN_LOSS` of a hit.
const MISTAKE_SCORE: f64 = 0.6;
const BLUNDER_SCORE: f64 = 0.25;
const MIN_LOSS: f64 = 0.05;
/// A cell this much likelier than the best shot calls for an explanation.
const CLEARLY_LIKELIER: f64 = 0.01;
/// The effort for each volley, under rules whose positions cannot all be counted.
const SAMPLED: Effort = Effort {
    counting: 4_000_000,
    sampling: 3_000_000,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Grade {
    pub side: Side,
    pub shot: Shot,
    /// The odds when the volley was aimed.
    pub odds: Arc<Grid<f64>>,
    /// What the admiral would have fired at instead.
    pub best: Coord,
    /// A likelier cell than `best`, and why it was passed over.
    pub passed_over: Option<(Coord, Plan)>,
    /// How much of the chance given up may be only the error of sampled odds.
    margin: f64,
    pub mistake: Option<Mistake>,
    /// How many shots the luck of this result saved.
    pub luck_shots: f64,
    /// A weapon is judged as a whole, and each of its shots has the same grade.
    pub weapon: Option<WeaponGrade>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WeaponGrade {
    pub used: WeaponUse,
    /// The worth of the use, in single shots.
    pub worth: f64,
    /// The best aim for the same weapon.
    pub best: WeaponUse,
    pub best_worth: f64,
    /// How many shots share the grade.
    pub shots: usize,
}

impl WeaponGrade {
    fn of(used: &WeaponUse, chart: &Chart, odds: &Grid<f64>, shots: usize) -> Self {
        let clues = Clues::new(chart);
        let guess = Guess::of(&clues);
        let prospects = Prospects::new(chart, odds, &clues, &guess);
        let worth = prospects.worth(used);
        let better = prospects.best_aim(&used.weapon).filter(|it| it.1 > worth);
        let (best, best_worth) = better.unwrap_or((used.clone(), worth));
        Self {
            used: used.clone(),
            worth,
            best,
            best_worth,
            shots,
        }
    }
}

impl Grade {
    pub fn chance(&self) -> f64 {
        self.odds[self.shot.at]
    }

    pub fn best_chance(&self) -> f64 {
        self.odds[self.best]
    }

    /// The score, from 0 to 1: the shot's chance as a share of the best shot's, or a weapon's worth
    /// as a share of its best aim's.
    pub(super) fn score(&self) -> f64 {
        match &self.weapon {
            Some(weapon) if weapon.worth < weapon.best_worth => weapon.worth / weapon.best_worth,
            None if self.loss() > 0.0 => self.chance() / self.best_chance(),
            _ => 1.0,
        }
    }

    /// The shot's weight in the accuracy, where each shell and each weapon counts once.
    pub(super) fn weight(&self) -> f64 {
        1.0 / self.weapon.as_ref().map_or(1, |weapon| weapon.shots) as f64
    }

    /// The chance given up against the best shot; below zero if this cell was the likelier.
    pub fn loss(&self) -> f64 {
        self.best_chance() - self.chance()
    }

    /// Whether the score is below `share`, even allowing for the error of sampled odds.
    fn is_surely_below(&self, share: f64) -> bool {
        let is_clear =
            self.weapon.is_some() || self.chance() + self.margin < share * self.best_chance();
        self.score() < share && is_clear
    }

    pub fn is_blunder(&self) -> bool {
        self.mistake.is_some() && self.is_surely_below(BLUNDER_SCORE)
    }

    /// Whether this was a poor shot that happened to hit.
    pub fn is_lucky_hit(&self) -> bool {
        self.shot.is_hit() && self.is_surely_below(MISTAKE_SCORE)
    }
}

pub fn grade_volley(battle: &Battle, volley: &Volley, belief: &Belief) -> Vec<Grade> {
    let whole_chart = battle.chart(volley.side);
    let chart = whole_chart.after(volley.shots.start);
    let fired: Vec<Coord> = battle.shots_of(volley).iter().map(|shot| shot.at).collect();
    let effort = if is_always_counted(chart.rules()) {
        Effort::CAREFUL
    } else {
        SAMPLED
    };
    let shots = volley.weapon.as_ref().map_or(fired.len(), |_| 0);
    let (estimate, best, plan) = match advise_believing(&chart, shots, belief, effort) {
        Ok(Advice {
            odds, best, plan, ..
        }) => (odds, best, plan),
        // A peer's lies can leave no layout, and then no shot is better than another.
        Err(_) => {
            let no_odds = Odds {
                cells: Grid::from_fn(chart.rules().size(), |_| 0.0),
                layouts: 0.0,
                method: Method::Counted,
                samples: f64::INFINITY,
            };
            (no_odds, fired.clone(), Plan::default())
        }
    };
    let odds = Arc::new(estimate.cells.clone());
    let weapon = volley.weapon.as_ref();
    let weapon = weapon.map(|used| WeaponGrade::of(used, &chart, &odds, fired.len()));
    let betters = pair_with_best(&fired, &best, &odds);
    let likeliest_left = chart
        .cells_marked(Mark::Unknown)
        .filter(|at| !best.contains(at))
        .max_by(|&one, &other| odds[one].total_cmp(&odds[other]));
    // What is expected of a stranger is a guess, and a wrong guess is not bad luck.
    let neutral = Belief::default();
    let learned = if belief.has_memory() {
        belief
    } else {
        &neutral
    };
    let graded = |(index, better): (usize, Coord)| {
        let shot = &whole_chart.shots()[index];
        let plan = if best.first() == Some(&better) || plan == Plan::Totals {
            plan
        } else {
            Plan::Salvo
        };
        let likelier = likeliest_left.filter(|&at| odds[at] >= odds[better] + CLEARLY_LIKELIER);
        let mut grade = Grade {
            side: volley.side,
            shot: shot.clone(),

            odds: odds.clone(),
            best: better,
            passed_over: likelier.filter(|_| weapon.is_none()).map(|at| (at, plan)),
            weapon: weapon.clone(),
            // A chance of 0 is proved, and needs no margin.
            margin: if odds[shot.at] == 0.0 {
                0.0
            } else {
                estimate.margin_between(shot.at, better)
            },
            mistake: None,
            luck_shots: luck_at(whole_chart, index, learned),
        };
        let gives_much_up = grade.loss() >= MIN_LOSS || grade.chance() == 0.0;
        if weapon.is_none() && grade.is_surely_below(MISTAKE_SCORE) && gives_much_up {
            grade.mistake = Some(Mistake::of(&chart, shot.at, better));
        }
        grade
    };
    volley.shots.clone().zip(betters).map(graded).collect()
}

/// For each cell fired at, the best cell that it is judged against. The shots of a salvo that the
/// admiral would not have fired are paired with its own in order of chance.
fn pair_with_best(fired: &[Coord], best: &[Coord], odds: &Grid<f64>) -> Vec<Coord> {
    let by_chance = |cells: &[Coord], shared: &[Coord]| {
        let mut cells = cells.to_vec();
        cells.retain(|at| !shared.contains(at));
        cells.sort_by(|&one, &other| odds[other].total_cmp(&odds[one]));
        cells
    };
    let strays = by_chance(fired, best);
    let betters = by_chance(best, fired);
    let better = |at: &Coord| {
        let rank = strays.iter().position(|stray| stray == at);
        *rank.and_then(|rank| betters.get(rank)).unwrap_or(at)
    };
    fired.iter().map(better).collect()
}
