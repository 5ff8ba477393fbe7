//! Turn order and the result, which follow from the rules and the public list of shots.

use super::{Board, BySide, Chart, Coord, Rules, Shot, ShotError, Side, Turn};
use std::ops::Range;

/// The shots of one go: a single shot, or a salvo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Volley {
    pub side: Side,
    /// Its place among that side's shots.
    pub shots: Range<usize>,
}

/// Everything about a game that both players know. It never sees a fleet, so it serves as well
/// for an opponent on another machine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    first: Side,
    charts: BySide<Chart>,
    volleys: Vec<Volley>,
}

impl Battle {
    /// A battle with no shot fired, in which `first` begins.
    pub fn new(rules: &Rules, first: Side) -> Self {
        Self {
            first,
            charts: BySide::from_fn(|_| Chart::new(rules)),
            volleys: Vec::new(),
        }
    }

    /// What `side` has learned from its own shots.
    pub fn chart(&self, side: Side) -> &Chart {
        &self.charts[side]
    }

    /// Who fires next; `None` once the game is over.
    pub fn turn(&self) -> Option<Side> {
        let Some(last) = self.volleys.last() else {
            return Some(self.first);
        };
        if self.winner().is_some() {
            return None;
        }
        let has_hit = self.shots(last).iter().any(Shot::is_hit);
        if has_hit && self.rules().turn() == Turn::Again {
            Some(last.side)
        } else {
            Some(last.side.other())
        }
    }

    /// How many cells the next turn fires at.
    pub fn shots_allowed(&self) -> usize {
        let Some(side) = self.turn() else {
            return 0;
        };
        let own_ships_afloat = self.charts[side.other()].afloat().count();
        self.rules()
            .shots_allowed(own_ships_afloat, self.charts[side].cells_left())
    }

    /// Who has sunk the other's whole fleet.
    pub fn winner(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.charts[side].all_sunk())
    }

    /// Plays the turn: fires at `cells` on the opponent's board. A salvo stops at the shot that
    /// wins.
    ///
    /// # Errors
    /// If the cells are not a legal turn, in which case nothing changes; or if `target` is not the
    /// board that the side's earlier shots were fired at.
    pub fn fire(&mut self, cells: &[Coord], target: &mut Board) -> Result<Vec<Shot>, ShotError> {
        self.check_aim(cells)?;
        let shots = target.take_volley(cells)?;
        self.record(&shots)?;
        Ok(shots)
    }

    pub(crate) fn rules(&self) -> &Rules {
        self.charts[Side::One].rules()
    }

    pub(crate) fn first(&self) -> Side {
        self.first
    }

    pub(crate) fn volleys(&self) -> &[Volley] {
        &self.volleys
    }

    /// The volley that holds the shot at this index of the log.
    pub(crate) fn volley_of(&self, index: usize) -> Option<&Volley> {
        let mut by_shot = self
            .volleys
            .iter()
            .flat_map(|volley| volley.shots.clone().map(move |_| volley));
        by_shot.nth(index)
    }

    pub(crate) fn shots(&self, volley: &Volley) -> &[Shot] {
        &self.charts[volley.side].shots()[volley.shots.clone()]
    }

    /// Both sides' shots in the order fired.
    pub(crate) fn log(&self) -> impl DoubleEndedIterator<Item = (Side, &Shot)> {
        self.volleys
            .iter()
            .flat_map(|volley| self.shots(volley).iter().map(|shot| (volley.side, shot)))
    }

    pub(crate) fn shot_count(&self) -> usize {
        Side::BOTH
            .iter()
            .map(|&side| self.charts[side].shots().len())
            .sum()
    }

    /// The chart of `side` when the first `shots` entries of the log had landed.
    pub(crate) fn chart_at(&self, side: Side, shots: usize) -> Chart {
        let own_shots = self
            .log()
            .take(shots)
            .filter(|&(shooter, _)| shooter == side);
        self.charts[side].after(own_shots.count())
    }

    pub(crate) fn check_aim(&self, cells: &[Coord]) -> Result<Side, ShotError> {
        let side = self.turn().ok_or(ShotError::GameOver)?;
        self.charts[side].check_volley(cells, self.shots_allowed())?;
        Ok(side)
    }

    /// Adds a turn's results, all or none. Only a winning salvo may be short.
    pub(crate) fn record(&mut self, shots: &[Shot]) -> Result<(), ShotError> {
        let side = self.turn().ok_or(ShotError::GameOver)?;
        let allowed = self.shots_allowed();
        let chart = &mut self.charts[side];
        let before = chart.shots().len();
        if let Err(error) = record_volley(chart, shots, allowed) {
            *chart = chart.after(before);
            return Err(error);
        }
        self.volleys.push(Volley {
            side,
            shots: before..before + shots.len(),
        });
        Ok(())
    }
}

fn record_volley(chart: &mut Chart, shots: &[Shot], allowed: usize) -> Result<(), ShotError> {
    for shot in shots {
        chart.record(shot.clone())?;
    }
    let given = shots.len();
    if given == allowed || (given < allowed && chart.all_sunk()) {
        Ok(())
    } else {
        Err(ShotError::WrongCount { allowed, given })
    }
}
