//! The strongest shooter: the odds, bent towards a short hunt, and a search of the ending.

mod endgame;
mod expectation;
mod general;
mod hitting_set;
mod scores;
mod totals;

pub use expectation::{Expectation, fits};

use super::deduction::Clues;
use super::hunters::build_volley;
use super::leads::Leads;
use super::odds::{Cost, Effort, Method, NoLayout, Odds};
use super::position::Position;
use super::weapons;
use crate::game::{
    Allowance, Chart, Coord, Grid, Move, Outcome, Rng, Rules, Shot, WeaponUse, seeded_rng,
};
use crate::model::Belief;
use general::Study;
use scores::{Scoring, finishing_first, vary};

const LEANING_SAMPLING: Cost = 1_600_000;
/// The effort for a whole move under the general engine, whose odds are more often sampled.
const GENERAL_EFFORT: Effort = Effort {
    counting: 4_000_000,
    sampling: 4_000_000,
};
/// A larger salvo shares the budget of this many shots.
const SHOTS_AT_FULL_EFFORT: usize = 5;

/// The odds of a position, and what the admiral would fire at.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub odds: Odds,
    pub best: Vec<Coord>,
    /// Why the first cell of `best` need not be the likeliest.
    pub plan: Plan,
    /// The weapon that the admiral would use instead of firing at `best`.
    pub weapon: Option<WeaponUse>,
}

/// What a choice of cell aims for, beyond an immediate hit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Plan {
    /// The shot narrows the hunt for the smallest ship.
    #[default]
    Hunt,
    /// The shot gives the fewest misses when the game is played to its end.
    Ending,
    /// The shot keeps away from where the salvo's other shots look.
    Salvo,
    /// The shot makes the salvo's totals tell more.
    Totals,
}

struct RankedCell {
    at: Coord,
    chance: f64,
    plan: Plan,
}

/// The odds and the best cells, with every layout that fits equally likely.
pub fn advise(chart: &Chart, shots: usize) -> Result<Advice, NoLayout> {
    advise_believing(chart, shots, &Belief::default(), Effort::CAREFUL)
}

/// The odds and the best move, for a turn that may use a weapon.
pub fn advise_on_turn(chart: &Chart, allowance: &Allowance) -> Result<Advice, NoLayout> {
    let mut advice = advise(chart, allowance.shots)?;
    advice.weapon = weapons::worth_using(chart, &advice.odds.cells, allowance);
    Ok(advice)
}

/// Chooses a weapon if one is worth the turn, and otherwise the shots.
pub fn choose(chart: &Chart, allowance: &Allowance, belief: &Belief, rng: &mut Rng) -> Move {
    if allowance.weapons().next().is_none() {
        return Move::Fire(aim(chart, allowance.shots, belief, rng));
    }
    // The general engine's lists of places are costly, so one study serves both questions.
    if !Position::takes(chart)
        && let Ok(study) = Study::of(chart, belief, GENERAL_EFFORT, rng)
    {
        return study.choose(chart, allowance, rng);
    }
    if let Ok(expected) = expectation(chart, belief, Effort::QUICK, rng)
        && let Some(used) = weapons::worth_using(chart, &expected.cells, allowance)
    {
        return Move::Use(used);
    }
    Move::Fire(aim(chart, allowance.shots, belief, rng))
}

pub fn advise_believing(
    chart: &Chart,
    shots: usize,
    belief: &Belief,
    effort: Effort,
) -> Result<Advice, NoLayout> {
    let rng = &mut seeded_rng(0, 0);
    let shots = if chart.all_sunk() { 0 } else { shots };
    let as_believed = |mut odds: Odds, expected: &Expectation| {
        if !belief.is_neutral() {
            odds.cells.clone_from(&expected.cells);
            odds.method = odds.method.max(Method::Sampled);
        }
        odds
    };
    let Some(position) = Position::of(chart) else {
        let clues = Clues::new(chart);
        let odds = clues.odds(effort, rng)?.with_caution(chart);
        let study = Study::with_odds(chart, clues, odds, belief, effort, rng);
        let (best, plan) = study.aim(chart, shots, None);
        let odds = as_believed(study.odds, &study.expected);
        return Ok(Advice {
            odds,
            best,
            plan,
            weapon: None,
        });
    };
    let odds = Odds::of(&position, effort, rng)?.with_caution(chart);
    let expected = expectation::expect(belief, chart, &position, &odds, LEANING_SAMPLING, rng);
    let odds = as_believed(odds, &expected);
    let mut aimer = Aimer {
        belief,
        known: Some((odds.clone(), expected)),
        varies: false,
        rng,
    };
    let (best, plan) = aimer.aim(chart, shots);
    Ok(Advice {
        odds,
        best,
        plan,
        weapon: None,
    })
}

/// Where `belief` put the ships before any shot.
pub fn first_expectation(rules: &Rules, belief: &Belief) -> Option<Expectation> {
    let rng = &mut seeded_rng(0, 0);
    let effort = Effort {
        sampling: 10 * Effort::QUICK.sampling,
        ..Effort::QUICK
    };
    expectation(&Chart::new(rules), belief, effort, rng).ok()
}

/// The odds as `belief` sees them.
pub fn expectation(
    chart: &Chart,
    belief: &Belief,
    effort: Effort,
    rng: &mut Rng,
) -> Result<Expectation, NoLayout> {
    let Some(position) = Position::of(chart) else {
        return Ok(Study::of(chart, belief, effort, rng)?.expected);
    };
    let odds = Odds::of(&position, effort, rng)?;
    let sampling = effort.sampling;
    Ok(expectation::expect(
        belief, chart, &position, &odds, sampling, rng,
    ))
}

pub fn aim(chart: &Chart, shots: usize, belief: &Belief, rng: &mut Rng) -> Vec<Coord> {
    if !Position::takes(chart) {
        let study = Study::of(chart, belief, GENERAL_EFFORT, rng);
        // A chart from a lying referee may fit no layout, and still needs a move.
        let any_cells = || build_volley(chart, shots, |_| None);
        return study.map_or_else(|_| any_cells(), |it| it.aim(chart, shots, Some(rng)).0);
    }
    let mut aimer = Aimer {
        belief,
        known: None,
        varies: true,
        rng,
    };
    let (cells, _) = aimer.aim(chart, shots);
    cells
}

struct Aimer<'a> {
    belief: &'a Belief,
    /// The odds before the first shot, if they have been worked out already.
    known: Option<(Odds, Expectation)>,
    /// Whether chance decides between cells that are nearly as good.
    varies: bool,
    rng: &'a mut Rng,
}

impl Aimer<'_> {
    /// Chooses a turn's cells. Each shot of a salvo is chosen as if the earlier ones that are
    /// likely to miss had missed, so that they do not all look for the same ship in the same place.
    fn aim(&mut self, chart: &Chart, shots: usize) -> (Vec<Coord>, Plan) {
        let mut supposed = chart.clone();
        let mut first_plan: Option<Plan> = None;
        let cells = build_volley(chart, shots, |open| {
            let RankedCell { at, chance, plan } = self.choose(&supposed, open, shots)?;
            first_plan.get_or_insert(plan);
            if shots > 1 && chance < 0.5 {
                // The chart refuses a miss only where one is impossible, and then there is nothing
                // to suppose.
                let _ = supposed.record(Shot {
                    at,
                    outcome: Outcome::Miss,
                });
            }
            Some(at)
        });
        (cells, first_plan.unwrap_or_default())
    }

    /// The neutral odds and the believed ones, for one of `shots` shots.
    fn study(
        &mut self,
        chart: &Chart,
        position: &Position,
        shots: usize,
    ) -> Result<(Odds, Expectation), NoLayout> {
        if let Some(known) = self.known.take() {
            return Ok(known);
        }
        let share = shots.div_ceil(SHOTS_AT_FULL_EFFORT);
        let odds = Odds::of(position, Effort::QUICK.shared_by(share), self.rng)?;
        let sampling = LEANING_SAMPLING / share as Cost;
        let expected = expectation::expect(self.belief, chart, position, &odds, sampling, self.rng);
        Ok((odds, expected))
    }

    /// The best of the `open` cells.
    fn choose(&mut self, chart: &Chart, open: &[Coord], shots: usize) -> Option<RankedCell> {
        let position = Position::new(chart);
        let Ok((odds, expected)) = self.study(chart, &position, shots) else {
            let density = Leads::of_position(&position).density;
            let densest = open
                .iter()
                .max_by(|&&one, &&other| density[one].total_cmp(&density[other]));
            return Some(RankedCell {
                at: *densest?,
                chance: 0.0,
                plan: Plan::Hunt,
            });
        };
        // The first shot ignores the hitting sets, as it may still start any of them.
        let hitting_sets = if chart.shots().is_empty() {
            Vec::new()
        } else {
            hitting_set::smallest(&position)
        };
        let scoring = Scoring {
            is_hunting: position.hits.is_empty(),
            smallest: chances_of_smallest(&position),
            hitting_sets: &hitting_sets,
        };
        let mut scores = scoring.scores(&expected.cells);
        if self.varies {
            vary(&mut scores, chart, self.rng);
        }
        let mut ranked = open.to_vec();
        ranked.sort_by(|&one, &other| scores[other].total_cmp(&scores[one]));
        let mut at = *ranked.first()?;
        if self.varies && shots == 1 {
            at = finishing_first(at, open, chart, &expected.cells);
        }
        let mut plan = Plan::Hunt;
        if shots == 1 && !expected.suspects_reuse() {
            let first_set = hitting_sets.first();
            if let Some(best) =
                endgame::best(&position, self.belief, odds.layouts, &ranked, first_set)
            {
                at = best;
                plan = Plan::Ending;
            }
        }
        let chance = expected.cells[at];
        Some(RankedCell { at, chance, plan })
    }
}

fn chances_of_smallest(position: &Position) -> Grid<f64> {
    let mut lengths = position.groups.iter().map(|group| group.length);
    let smallest = lengths.rfind(|&length| length > 1);
    position
        .density(|group, _| f64::from(Some(group.length) == smallest) / group.places.len() as f64)
}
