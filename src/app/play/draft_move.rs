//! Puts a move together from what the player presses: one shot, the marks of a salvo, or a weapon.

use crate::app::{Action, Question, Target};
use crate::game::{
    Allowance, Battle, Chart, Coord, Direction, Mark, Move, ParseError, ShotError, Side, Size,
    Transpose, Turn, Weapon, WeaponUse, parse_cells, parse_weapon_use,
};
use crate::language::say;
use crate::preferences::Command;
use crate::text::{excerpt, with_commas};
use crate::words;

/// A press that goes towards a move, with the cell that the cursor was on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum MoveInput {
    /// Enter fires a salvo that is whole, and otherwise does what `Select` does.
    Confirm(Coord),
    /// Space or a click fires at the cell, or marks or unmarks it in a salvo.
    Select(Coord),
    /// A tap marks or unmarks the cell in a salvo, and never fires.
    Tap(Coord),
    Typed(String),
    NextWeapon,
    TurnWeapon,
    Undo,
}

impl MoveInput {
    pub fn of(action: &Action, cursor: Coord, enemy: Side) -> Option<Self> {
        Some(match action {
            Action::Command(Command::Confirm) => Self::Confirm(cursor),
            Action::Command(Command::Select) => Self::Select(cursor),
            Action::Click(Target::Cell(waters, _)) if *waters == enemy => Self::Select(cursor),
            Action::Tap(Target::Cell(waters, _)) if *waters == enemy => Self::Tap(cursor),
            Action::Reply(Question::Cell, text) => Self::Typed(text.clone()),
            Action::Command(Command::Weapon) => Self::NextWeapon,
            Action::Command(Command::Rotate) => Self::TurnWeapon,
            Action::Command(Command::Undo | Command::Back) => Self::Undo,
            _ => return None,
        })
    }

    /// Whether it is one of the presses that fire.
    pub fn pulls_trigger(&self) -> bool {
        matches!(self, Self::Confirm(_) | Self::Select(_))
    }

    /// Names the cells that it was aimed at, if it was aimed.
    pub fn target(&self) -> Option<String> {
        match self {
            Self::Confirm(at) | Self::Select(at) | Self::Tap(at) => Some(at.to_string()),
            Self::Typed(text) => Some(match parse_cells(text) {
                Ok(cells) => with_commas(cells),
                Err(_) => say!("battle-typed-text", text = excerpt(text)),
            }),
            Self::NextWeapon | Self::TurnWeapon | Self::Undo => None,
        }
    }
}

/// What a side's next move may be.
pub(super) struct MoveLimits {
    chart: Chart,
    allowance: Allowance,
    /// The cells of earlier moves that the chart does not show yet.
    reserved: Vec<Coord>,
}

impl MoveLimits {
    pub fn of(battle: &Battle, side: Side) -> Self {
        Self {
            chart: battle.chart(side).clone(),
            allowance: battle.allowance(side),
            reserved: Vec::new(),
        }
    }

    /// Sets aside the cells or the weapon of a move that comes first.
    pub fn reserve(&mut self, earlier: &Move) {
        match earlier {
            Move::Fire(cells) => self.reserved.extend(cells),
            Move::Use(used) => {
                let mut stocks = self.allowance.stocks.iter_mut();
                if let Some(stock) = stocks.find(|stock| stock.weapon == used.weapon) {
                    stock.unused = stock.unused.saturating_sub(1);
                }
            }
        }
    }

    /// A side that has lost has no shots, and is told that the game is over when that is shown.
    pub fn shots(&self) -> usize {
        let cells_left = self.chart.cells_left().saturating_sub(self.reserved.len());
        self.allowance.shots.min(cells_left).max(1)
    }

    fn is_salvo(&self) -> bool {
        self.chart.rules().turn() == Turn::Salvo
    }

    /// Checks that these cells could be the start of the move.
    fn check(&self, marks: &[Coord]) -> Result<(), String> {
        let chart = &self.chart;
        for (index, &at) in marks.iter().enumerate() {
            if marks[..index].contains(&at) {
                return Err(say!("battle-cell-twice", at));
            }
            chart.check_target(at).map_err(|error| error.to_string())?;
            if self.reserved.contains(&at) {
                return Err(say!("battle-cell-already-waiting", at));
            }
        }
        if marks.len() > self.shots() {
            return Err(ShotError::WrongCount {
                allowed: self.shots(),
                given: marks.len(),
            }
            .to_string());
        }
        // The rules allow a shot at clear water, but it is only ever wanted to fill a last salvo.
        let unknown = chart.cells_marked(Mark::Unknown);
        let open_cells = unknown.filter(|at| !self.reserved.contains(at)).count();
        if open_cells >= self.shots()
            && let Some(at) = marks.iter().find(|&&at| chart.marks()[at] == Mark::Clear)
        {
            return Err(words::known_clear(chart, *at));
        }
        Ok(())
    }
}

/// A move that the player has not finished choosing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DraftMove {
    /// The cells of the salvo so far.
    pub marks: Vec<Coord>,
    /// The weapon that Enter would use.
    pub armed: Option<Weapon>,
    /// The way that a torpedo would run.
    heading: Direction,
}

impl Default for DraftMove {
    fn default() -> Self {
        Self {
            marks: Vec::new(),
            armed: None,
            heading: Direction::Right,
        }
    }
}

/// The move that an input has finished, if it has, or else why the input is refused.
type Followed = Result<Option<Move>, String>;

impl DraftMove {
    pub fn is_empty(&self) -> bool {
        self.marks.is_empty() && self.armed.is_none()
    }

    /// The armed weapon, as it would be used at this cell.
    pub fn weapon_through(&self, at: Coord, size: Size) -> Option<WeaponUse> {
        let weapon = self.armed.as_ref()?;
        Some(WeaponUse::through(weapon, at, self.heading, size))
    }

    /// A finished move leaves the draft empty, and a refusal leaves it as it was.
    pub(super) fn follow(&mut self, input: &MoveInput, limits: &MoveLimits) -> Followed {
        let size = limits.chart.rules().size();
        match *input {
            MoveInput::Confirm(at) | MoveInput::Select(at) => {
                let is_whole = self.marks.len() == limits.shots();
                return match self.weapon_through(at, size) {
                    Some(used) => self.use_weapon(used, limits),
                    None if is_whole && matches!(input, MoveInput::Confirm(_)) => Ok(self.fire()),
                    None => self.toggle_mark(at, limits),
                };
            }
            MoveInput::Tap(at) if self.only_marks(at, limits) => {
                return self.toggle_mark(at, limits);
            }
            MoveInput::Typed(ref text) => return self.read_typed(text, limits),
            MoveInput::NextWeapon => self.arm_next(limits)?,
            MoveInput::TurnWeapon if self.armed.is_some() => {
                self.heading = self.heading.as_seen().turned().as_seen()
            }
            MoveInput::Undo if self.armed.is_some() => self.armed = None,
            MoveInput::Undo => {
                self.marks.pop();
            }
            MoveInput::Tap(_) | MoveInput::TurnWeapon => {}
        }
        Ok(None)
    }

    /// Whether choosing this cell would mark it for a salvo, which spends nothing yet.
    fn only_marks(&self, at: Coord, limits: &MoveLimits) -> bool {
        limits.is_salvo() && self.armed.is_none() && limits.chart.check_target(at).is_ok()
    }

    /// The text is a weapon with its aim, a cell for the armed weapon, or cells to fire at.
    fn read_typed(&mut self, text: &str, limits: &MoveLimits) -> Followed {
        let rules = limits.chart.rules();
        let bad_notation = |error: ParseError| words::bad_notation(&error, rules.size());
        let used = match parse_weapon_use(&words::as_notation(text), rules) {
            Some(used) => Some(used.map_err(bad_notation)?),
            None if self.armed.is_some() => {
                self.weapon_through(text.parse().map_err(bad_notation)?, rules.size())
            }
            None => None,
        };
        match used {
            Some(used) => self.use_weapon(used, limits),
            None => self.mark_all(parse_cells(text).map_err(bad_notation)?, limits),
        }
    }

    /// Goes through the weapons that are left, and then back to shells.
    fn arm_next(&mut self, limits: &MoveLimits) -> Result<(), String> {
        let mut weapons = limits.allowance.weapons();
        let next = match &self.armed {
            Some(armed) => weapons.skip_while(|weapon| *weapon != armed).nth(1),
            None => Some(weapons.next().ok_or(say!("battle-no-weapon-left"))?),
        };
        self.armed = next.cloned();
        Ok(())
    }

    fn use_weapon(&mut self, used: WeaponUse, limits: &MoveLimits) -> Followed {
        let chosen = Move::Use(used);
        let checked = limits.allowance.check(&chosen, &limits.chart);
        checked.map_err(|error| error.to_string())?;
        *self = Self::default();
        Ok(Some(chosen))
    }

    fn fire(&mut self) -> Option<Move> {
        Some(Move::Fire(std::mem::take(self).marks))
    }

    /// A single shot is fired as soon as it is marked.
    fn toggle_mark(&mut self, at: Coord, limits: &MoveLimits) -> Followed {
        if self.marks.contains(&at) {
            self.marks.retain(|&mark| mark != at);
            return Ok(None);
        }
        let marks = [&self.marks[..], &[at]].concat();
        limits.check(&marks)?;
        self.marks = marks;
        Ok(if limits.is_salvo() { None } else { self.fire() })
    }

    /// Typed cells are taken all or none, and fire as soon as they make a whole turn.
    fn mark_all(&mut self, mut marks: Vec<Coord>, limits: &MoveLimits) -> Followed {
        if marks.len() != limits.shots() {
            marks = [&self.marks[..], &marks].concat();
        }
        limits.check(&marks)?;
        self.marks = marks;
        let is_whole = self.marks.len() == limits.shots();
        Ok(if is_whole { self.fire() } else { None })
    }
}
