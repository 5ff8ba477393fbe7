//! A finished game judged: each shot's grade, each side's skill and luck, and the race.

mod course;
mod grade;
mod luck;
mod mistake;
mod race;

pub use course::Course;
pub use grade::Grade;
pub use luck::luck_of_chart;
pub use mistake::Mistake;
pub use race::win_chances;

use super::Proceed;
use super::odds::is_always_counted;
use super::outlook::Outlook;
use crate::game::{Battle, BattleKind, BySide, Chart, Side};
use crate::model::Belief;
use grade::grade_volley;
use rayon::prelude::*;
use std::mem::discriminant;

/// How many of a side's mistakes count as its worst.
const WORST_MISTAKES: usize = 5;

/// How one side played.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub shots: usize,
    pub hits: usize,
    /// The mean score, from 0 to 100.
    pub accuracy: f64,
    /// Hits minus expected hits.
    pub luck: f64,
    /// The shots that luck saved.
    pub luck_shots: f64,
    /// What a strong player needs under these rules.
    pub par: f64,
    /// The shots that this side's choices added to `par`.
    pub wasted: f64,
    /// Indices in the battle's log, the costliest to the chance of winning first.
    pub mistakes: Vec<usize>,
    /// How many of those, from the first on, were made while the game was open.
    mistakes_while_open: usize,
    /// The worst mistake of the kind that gave up most in all.
    pub costliest_mistake: Option<Mistake>,
}

impl Standing {
    /// Grades one side, which is half the work of a review. Returns `None` if `proceed` stopped it.
    pub fn of_person(battle: &Battle, side: Side, proceed: Proceed) -> Option<Self> {
        let neutral = Belief::default();
        // A count takes over 1 MB while it runs, and a game of them is quick enough on one thread.
        let volleys_a_thread = if is_always_counted(battle.rules()) {
            usize::MAX
        } else {
            1
        };
        let volleys = battle.volleys().par_iter().with_min_len(volleys_a_thread);
        let grades: Vec<Vec<Grade>> = volleys
            .filter(|volley| volley.side == side)
            .map(|volley| proceed().then(|| grade_volley(battle, volley, &neutral)))
            .collect::<Option<_>>()?;
        let grades: Vec<&Grade> = grades.iter().flatten().collect();
        Some(Self::of(
            battle,
            side,
            &grades,
            &win_chances(battle, proceed)?,
        ))
    }

    /// Sums up `grades`, which must be those of the side's own shots.
    fn of(battle: &Battle, side: Side, grades: &[&Grade], win_chances: &[f64]) -> Self {
        let chart = battle.chart(side);
        // `Iterator::sum` of no floats is -0.0, which a player would read as "-0".
        let sum = |value: fn(&Grade) -> f64| grades.iter().fold(0.0, |sum, it| sum + value(it));
        let luck_shots = sum(|grade| grade.luck_shots);
        let par = Outlook::of(&Chart::new(battle.rules())).shots_left();
        let shots_needed = grades.len() as f64 + Outlook::of(chart).shots_left();

        let log = battle.log().enumerate();
        let indices = log.filter_map(|(index, (shooter, _))| (shooter == side).then_some(index));
        let mut mistakes: Vec<(usize, &&Grade)> = indices.zip(grades).collect();
        mistakes.retain(|(_, grade)| grade.mistake.is_some());
        let chance_before = |index: usize| match battle.kind() {
            BattleKind::TwoSided => win_chances[index],
            // Nobody fires back, so every shot matters as much as in an even game.
            BattleKind::Hunt => 0.5,
        };
        let was_open = |index: usize| course::is_open(chance_before(index));
        let cost = |&(index, grade): &(usize, &&Grade)| {
            grade.loss() * course::stakes(chance_before(index))
        };
        mistakes.sort_by(|one, other| cost(other).total_cmp(&cost(one)));
        mistakes.sort_by_key(|&(index, _)| !was_open(index));
        let lost_to = |kind: &Mistake| -> f64 {
            let is_alike = |mistake: Mistake| discriminant(&mistake) == discriminant(kind);
            let alike = grades
                .iter()
                .filter(|grade| grade.mistake.is_some_and(is_alike));
            alike.map(|grade| grade.loss()).sum()
        };
        let kinds = mistakes.iter().rev().filter_map(|(_, grade)| grade.mistake);
        Self {
            costliest_mistake: kinds.max_by(|one, other| lost_to(one).total_cmp(&lost_to(other))),
            shots: chart.shots_fired(),
            hits: chart.hits(),
            accuracy: 100.0 * sum(|it| it.weight() * it.score()) / sum(Grade::weight).max(1.0),
            luck: chart.hits() as f64 - sum(|it| f64::from(it.shot.is_fired()) * it.chance()),
            luck_shots,
            par,
            wasted: shots_needed + luck_shots - par,
            mistakes_while_open: mistakes.partition_point(|&(index, _)| was_open(index)),
            mistakes: mistakes.into_iter().map(|(index, _)| index).collect(),
        }
    }

    /// The costliest of those that were made while the game was open.
    pub fn worst_mistakes(&self) -> &[usize] {
        &self.mistakes[..self.mistakes_while_open.min(WORST_MISTAKES)]
    }

    /// A mistake in a game that was decided teaches as much as any other.
    pub fn mistakes_to_practise(&self) -> &[usize] {
        &self.mistakes[..self.mistakes.len().min(WORST_MISTAKES)]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// A grade for each shot, in the order fired.
    pub grades: Vec<Grade>,
    pub standings: BySide<Standing>,
    /// The result of [`win_chances`] for the game.
    pub win_chances: Vec<f64>,
}

impl Review {
    /// Reviews a battle, judging each side by its belief. Calls `on_volley` before each volley is
    /// graded. Returns `None` if `proceed` stopped it.
    pub fn of(
        battle: &Battle,
        beliefs: &BySide<Belief>,
        proceed: Proceed,
        on_volley: impl Fn() + Sync,
    ) -> Option<Self> {
        let volleys = battle.volleys().par_iter().map(|volley| {
            proceed().then(|| {
                on_volley();
                grade_volley(battle, volley, &beliefs[volley.side])
            })
        });
        let grades: Vec<Grade> = volleys.collect::<Option<Vec<Vec<Grade>>>>()?.concat();
        let win_chances = win_chances(battle, proceed)?;
        let standings = BySide::from_fn(|side| {
            let own: Vec<&Grade> = grades.iter().filter(|grade| grade.side == side).collect();
            Standing::of(battle, side, &own, &win_chances)
        });
        Some(Self {
            grades,
            standings,
            win_chances,
        })
    }
}

#[cfg(test)]
mod tests;
