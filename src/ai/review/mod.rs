//! Grades each shot of a game from what its shooter could know then.

use super::admiral::{Advice, advise};
use super::position::Position;
use crate::game::{Battle, BySide, Chart, Coord, Grid, Shot, Side, Volley};
use rayon::prelude::*;
use std::sync::Arc;

/// A shot is a mistake if it scores less than this and gives up at least `MIN_LOSS` of a hit.
const MISTAKE_SCORE: f64 = 0.6;
const MIN_LOSS: f64 = 0.05;
const MISTAKES_A_SIDE: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Grade {
    pub side: Side,
    pub shot: Shot,
    /// The odds when the turn was aimed.
    pub odds: Arc<Grid<f64>>,
    /// What the admiral would have fired at instead.
    pub best: Coord,
    pub mistake: Option<Mistake>,
}

/// Why a shot was much worse than the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// No ship afloat fits on the cell.
    NoRoom,
    /// The shot went elsewhere while this hit was still open.
    LeftUnfinished {
        hit: Coord,
    },
    /// The shot followed a hit, the less likely way.
    WrongDirection {
        hit: Coord,
    },
    LessRoom,
}

impl Grade {
    pub fn chance(&self) -> f64 {
        self.odds[self.shot.at]
    }

    pub fn best_chance(&self) -> f64 {
        self.odds[self.best]
    }

    /// From 0 to 1: the shot's chance as a share of the best shot's.
    fn score(&self) -> f64 {
        if self.loss() <= 0.0 {
            1.0
        } else {
            self.chance() / self.best_chance()
        }
    }

    /// The chance given up against the best shot; below zero if this cell was the likelier.
    pub fn loss(&self) -> f64 {
        self.best_chance() - self.chance()
    }
}

/// How one side played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub shots: usize,
    pub hits: usize,
    /// The mean score, from 0 to 100.
    pub accuracy: f64,
    /// Hits minus expected hits.
    pub luck: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// One for each shot, in the order fired.
    pub grades: Vec<Grade>,
    pub standings: BySide<Standing>,
}

impl Review {
    /// Calls `proceed` before each turn is graded, and gives up if it says no.
    pub fn of(battle: &Battle, proceed: impl Fn() -> bool + Sync) -> Option<Self> {
        let turns = battle
            .volleys()
            .par_iter()
            .map(|volley| proceed().then(|| grade(battle, volley)));
        let grades: Vec<Grade> = turns.collect::<Option<Vec<Vec<Grade>>>>()?.concat();
        let standings =
            BySide::from_fn(|side| standing(grades.iter().filter(|grade| grade.side == side)));
        Some(Self { grades, standings })
    }

    /// The indices of a side's worst shots, the worst first.
    pub fn mistakes(&self, side: Side) -> Vec<usize> {
        let is_mistake = |&index: &usize| {
            self.grades[index].side == side && self.grades[index].mistake.is_some()
        };
        let mut mistakes: Vec<usize> = (0..self.grades.len()).filter(is_mistake).collect();
        mistakes.sort_by(|&one, &other| {
            self.grades[other]
                .loss()
                .total_cmp(&self.grades[one].loss())
        });
        mistakes.truncate(MISTAKES_A_SIDE);
        mistakes
    }
}

/// One side's accuracy alone, for half the work of a review.
pub fn accuracy(battle: &Battle, side: Side) -> f64 {
    let volleys = battle.volleys().iter().filter(|volley| volley.side == side);
    let grades: Vec<Grade> = volleys.flat_map(|volley| grade(battle, volley)).collect();
    standing(grades.iter()).accuracy
}

fn standing<'a>(grades: impl Iterator<Item = &'a Grade> + Clone) -> Standing {
    let shots = grades.clone().count();
    let hits = grades.clone().filter(|grade| grade.shot.is_hit()).count();
    let score = grades.clone().fold(0.0, |sum, grade| sum + grade.score());
    Standing {
        shots,
        hits,
        accuracy: 100.0 * score / shots.max(1) as f64,
        luck: hits as f64 - grades.map(Grade::chance).sum::<f64>(),
    }
}

fn grade(battle: &Battle, volley: &Volley) -> Vec<Grade> {
    let chart = battle.chart(volley.side).after(volley.shots.start);
    let shots = battle.shots(volley);
    let fired: Vec<Coord> = shots.iter().map(|shot| shot.at).collect();
    let (odds, best) = match advise(&chart, shots.len()) {
        Ok(Advice { odds, best }) => (odds.cells, best),
        // A peer's lies can leave no layout, and then no shot is better than another.
        Err(_) => (Grid::from_fn(chart.rules().size(), |_| 0.0), fired.clone()),
    };
    // In a salvo, the shots that the admiral would not have fired are paired with its own by rank.
    let by_chance = |cells: &[Coord], shared: &[Coord]| {
        let mut cells: Vec<Coord> = cells
            .iter()
            .copied()
            .filter(|at| !shared.contains(at))
            .collect();
        cells.sort_by(|&one, &other| odds[other].total_cmp(&odds[one]));
        cells
    };
    let pairs: Vec<(Coord, Coord)> = by_chance(&fired, &best)
        .into_iter()
        .zip(by_chance(&best, &fired))
        .collect();
    let odds = Arc::new(odds);
    let graded = |shot: &Shot| {
        let best = pairs
            .iter()
            .find(|(at, _)| *at == shot.at)
            .map_or(shot.at, |&(_, best)| best);
        let mut grade = Grade {
            side: volley.side,
            shot: shot.clone(),
            odds: odds.clone(),
            best,
            mistake: None,
        };
        if grade.score() < MISTAKE_SCORE && (grade.loss() >= MIN_LOSS || grade.chance() == 0.0) {
            grade.mistake = Some(classify_mistake(&chart, &grade));
        }
        grade
    };
    shots.iter().map(graded).collect()
}

fn classify_mistake(chart: &Chart, grade: &Grade) -> Mistake {
    let at = grade.shot.at;
    let best = grade.best;
    let position = Position::new(chart);
    let hit_in_line_with = |cell: Coord| {
        let hits = position.hits.iter().filter(|hit| {
            hit.places
                .iter()
                .any(|(_, place)| place.span.contains(cell))
        });
        hits.map(|hit| hit.at)
            .min_by_key(|hit| hit.row().abs_diff(cell.row()) + hit.column().abs_diff(cell.column()))
    };
    let follows_a_hit = position
        .size
        .beside(at)
        .any(|cell| position.struck.has(cell));
    if position.density(|_, _| 1.0)[at] == 0.0 {
        return Mistake::NoRoom;
    }
    match hit_in_line_with(best) {
        Some(hit) if follows_a_hit => Mistake::WrongDirection { hit },
        Some(hit) => Mistake::LeftUnfinished { hit },
        None => Mistake::LessRoom,
    }
}
