//! Turn order and the result, which follow from the rules and the public list of shots.

use super::{
    Allowance, Board, BySide, Chart, Coord, Move, Outcome, Report, Rules, Shot, ShotError, Side,
    Turn, Weapon, WeaponUse,
};
use std::ops::Range;

/// One move in the log: a single shot, a salvo or a weapon.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Volley {
    pub side: Side,
    /// The volley's place among that side's shots.
    pub shots: Range<usize>,
    pub weapon: Option<WeaponUse>,
}

/// Everything about a game that both players know. A battle holds no fleet, so it also works
/// against an opponent on another machine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    first: Side,
    kind: BattleKind,
    charts: BySide<Chart>,
    volleys: Vec<Volley>,
}

/// Who fires in a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BattleKind {
    TwoSided,
    /// Only [`Side::One`] fires.
    Hunt,
}

impl Battle {
    /// A battle with no shot fired, in which `first` begins.
    pub fn new(rules: &Rules, first: Side) -> Self {
        Self {
            first,
            kind: BattleKind::TwoSided,
            charts: BySide::from_fn(|_| Chart::new(rules)),
            volleys: Vec::new(),
        }
    }

    /// What `side` has learned from its own shots.
    pub fn chart(&self, side: Side) -> &Chart {
        &self.charts[side]
    }

    /// The side that fires next, or `None` once the game is over.
    pub fn turn(&self) -> Option<Side> {
        let Some(last) = self.volleys.last() else {
            return Some(self.first);
        };
        if self.winner().is_some() {
            return None;
        }
        let has_hit = self.shots_of(last).iter().any(Shot::is_hit);
        let shoots_again = has_hit && last.weapon.is_none() && self.rules().turn() == Turn::Again;
        match self.kind {
            BattleKind::Hunt => Some(last.side),
            BattleKind::TwoSided if shoots_again => Some(last.side),
            BattleKind::TwoSided => Some(last.side.other()),
        }
    }

    /// How many cells the next turn fires at, unless it uses a weapon.
    pub fn shots_allowed(&self) -> usize {
        self.turn().map_or(0, |side| self.allowance(side).shots)
    }

    /// The side that has sunk the other's whole fleet, if either has.
    pub fn winner(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.charts[side].all_sunk())
    }

    /// Plays the turn on the opponent's board. It stops at the shot that wins, unless the rules
    /// tell only totals.
    ///
    /// ```
    /// use battleship::game::{Battle, Board, Fleet, Move, Rules, Side};
    ///
    /// let file = "
    ///     width = 4
    ///     height = 4
    ///     report = 'ship'
    ///     ships = [{ name = 'Tender', shape = ['##', '#.'] }]";
    /// let rules = Rules::from_toml(file, "Pond")?;
    /// let mut board = Board::with_fleet(&Fleet::parse("B2+B3+C2", &rules)?);
    /// let mut battle = Battle::new(&rules, Side::One);
    /// let report = battle.play(&Move::parse("B3", &rules)?, &mut board)?;
    /// assert_eq!(report.to_string(), "B3 hit Tender");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Fails if the move is not legal, in which case nothing changes. Also fails if `target` is not
    /// the board that the side's earlier shots were fired at.
    pub fn play(&mut self, chosen: &Move, target: &mut Board) -> Result<Report, ShotError> {
        self.check_move(chosen)?;
        let report = target.take(chosen)?;
        self.record(&report)?;
        Ok(report)
    }

    /// Plays a turn of plain shots as [`Self::play`] does, and returns a [`Shot`] for each.
    ///
    /// # Errors
    /// Fails wherever [`Self::play`] does.
    pub fn fire(&mut self, cells: &[Coord], target: &mut Board) -> Result<Vec<Shot>, ShotError> {
        Ok(self.play(&Move::Fire(cells.to_vec()), target)?.shots)
    }

    /// A battle in which only [`Side::One`] fires.
    pub(crate) fn hunt(rules: &Rules) -> Self {
        Self {
            kind: BattleKind::Hunt,
            ..Self::new(rules, Side::One)
        }
    }

    /// This battle, as the other side would have recorded it.
    pub(crate) fn with_sides_swapped(&self) -> Self {
        let swapped = |volley: &Volley| Volley {
            side: volley.side.other(),
            ..volley.clone()
        };
        Self {
            first: self.first.other(),
            kind: self.kind,
            charts: BySide::from_fn(|side| self.charts[side.other()].clone()),
            volleys: self.volleys.iter().map(swapped).collect(),
        }
    }

    pub(crate) fn kind(&self) -> BattleKind {
        self.kind
    }

    pub(crate) fn shooters(&self) -> &'static [Side] {
        match self.kind {
            BattleKind::Hunt => &[Side::One],
            BattleKind::TwoSided => &Side::BOTH,
        }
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

    /// The entries of the log that belong with the entry at `index`: all of a weapon's shots, or
    /// else that entry alone.
    pub(crate) fn move_around(&self, index: usize) -> std::ops::Range<usize> {
        let mut start = 0;
        for volley in &self.volleys {
            let entries = start..start + volley.shots.len();
            if entries.contains(&index) && volley.weapon.is_some() {
                return entries;
            }
            start = entries.end;
        }
        index..index + 1
    }

    /// The turn number of each entry of the log, from 1. A turn is all that one side fires before
    /// the other does, and each side counts its own.
    pub(crate) fn turn_numbers(&self) -> Vec<usize> {
        let mut turns: BySide<usize> = BySide::new(0, 0);
        let mut last_side: Option<Side> = None;
        let mut numbers: Vec<usize> = Vec::new();
        for volley in &self.volleys {
            let begins_a_turn = match self.kind {
                BattleKind::Hunt => true,
                BattleKind::TwoSided => last_side != Some(volley.side),
            };
            if begins_a_turn {
                turns[volley.side] += 1;
            }
            last_side = Some(volley.side);
            numbers.extend(volley.shots.clone().map(|_| turns[volley.side]));
        }
        numbers
    }

    pub(crate) fn turns_of(&self, side: Side) -> usize {
        let own = self
            .log()
            .zip(self.turn_numbers())
            .filter(|((shooter, _), _)| *shooter == side);
        own.map(|(_, turn)| turn).max().unwrap_or(0)
    }

    pub(crate) fn shots_of(&self, volley: &Volley) -> &[Shot] {
        &self.charts[volley.side].shots()[volley.shots.clone()]
    }

    pub(crate) fn report(&self, volley: &Volley) -> Report {
        Report {
            weapon: volley.weapon.clone(),
            shots: self.shots_of(volley).to_vec(),
        }
    }

    /// Both sides' shots in order.
    pub(crate) fn log(&self) -> impl DoubleEndedIterator<Item = (Side, &Shot)> {
        self.volleys.iter().flat_map(|volley| {
            let shots = self.shots_of(volley).iter();
            shots.map(|shot| (volley.side, shot))
        })
    }

    /// The length of the log.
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

    pub(crate) fn allowance(&self, side: Side) -> Allowance {
        self.allowance_from(side, &self.charts)
    }

    /// The allowance that `side` had at the earlier point of the game that `charts` show.
    pub(crate) fn allowance_from(&self, side: Side, charts: &BySide<Chart>) -> Allowance {
        let is_begun = |volley: &&Volley| {
            volley.side == side && volley.shots.start < charts[side].shots().len()
        };
        let begun = self.volleys.iter().filter(is_begun);
        let used: Vec<&Weapon> = begun
            .filter_map(|volley| Some(&volley.weapon.as_ref()?.weapon))
            .collect();
        Allowance::new(&charts[side], &charts[side.other()], &used)
    }

    /// Checks that the move is legal now, and returns the side whose turn it is.
    pub(crate) fn check_move(&self, chosen: &Move) -> Result<Side, ShotError> {
        let side = self.turn().ok_or(ShotError::GameOver)?;
        self.allowance(side).check(chosen, &self.charts[side])?;
        Ok(side)
    }

    /// How many of `shots` belong to the next move's report, given the weapon that the move uses.
    pub(crate) fn report_length(&self, weapon: Option<&WeaponUse>, shots: &[Shot]) -> usize {
        let Some((used, side)) = weapon.zip(self.turn()) else {
            return self.shots_allowed();
        };
        let reach = self.charts[side].reach_of(used).len();
        match shots.iter().position(Shot::is_hit) {
            _ if used.weapon.is_sonar() => 1,
            Some(hit) if used.heading.is_some() => reach.min(hit + 1),
            _ => reach,
        }
    }

    /// Adds a move's results, all or none. Only a winning move may be cut short.
    pub(crate) fn record(&mut self, report: &Report) -> Result<(), ShotError> {
        let side = self.turn().ok_or(ShotError::GameOver)?;
        let shots = &report.shots;
        self.check_cells_of(report, side)?;
        let allowed = self.report_length(report.weapon.as_ref(), shots);
        let given = shots.len();
        let chart = &mut self.charts[side];
        let before = chart.shots().len();
        chart.record_all(shots)?;
        if given > allowed || (given < allowed && !chart.all_sunk()) {
            *chart = chart.after(before);
            return Err(ShotError::WrongCount { allowed, given });
        }
        self.volleys.push(Volley {
            side,
            shots: before..before + given,
            weapon: report.weapon.clone(),
        });
        Ok(())
    }

    /// Checks that the report's shots have the kind and the cells that its move would give.
    fn check_cells_of(&self, report: &Report, side: Side) -> Result<(), ShotError> {
        let shots = &report.shots;
        let cells: Vec<Coord> = shots.iter().map(|shot| shot.at).collect();
        let are_shots = shots.iter().all(Shot::is_fired);
        let agrees = match &report.weapon {
            Some(used) => {
                self.check_move(&Move::Use(used.clone()))?;
                if used.weapon.is_sonar() {
                    shots.iter().all(|it| it.sweep().as_ref() == Some(used))
                } else {
                    are_shots && self.charts[side].reach_of(used).starts_with(&cells)
                }
            }
            None => {
                let is_totals = |shot: &Shot| matches!(shot.outcome, Outcome::Totals(_));
                let totals = shots.iter().position(is_totals);
                let has_untold = shots.iter().any(|it| it.outcome == Outcome::Untold);
                are_shots && totals.map_or(!has_untold, |index| index + 1 == shots.len())
            }
        };
        if agrees {
            Ok(())
        } else {
            Err(ShotError::OtherCells)
        }
    }
}
