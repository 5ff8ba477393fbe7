//! What a shooter has learned of the other side's waters.

use super::{Coord, Grid, Outcome, Rules, Ship, Shot, ShotError, Sinking, Span};

/// What a [`Chart`] shows in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// Not fired at.
    Unknown,
    /// Not fired at, but beside a sunk ship under rules that keep ships apart.
    Clear,
    /// Fired at, and empty.
    Miss,
    /// Part of a ship that is afloat or, where the rules only name a sunk ship, may be sunk.
    Hit,
    /// Part of a sunk ship.
    Sunk,
}

impl Mark {
    pub(crate) fn letter(self) -> char {
        match self {
            Self::Unknown => '.',
            Self::Clear => '-',
            Self::Miss => 'M',
            Self::Hit => 'H',
            Self::Sunk => 'X',
        }
    }

    pub(crate) fn is_fired(self) -> bool {
        !matches!(self, Self::Unknown | Self::Clear)
    }
}

/// The shots fired at a board and their results. It holds no hidden ship, so whatever is given a
/// chart cannot cheat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    rules: Rules,
    marks: Grid<Mark>,
    shots: Vec<Shot>,
    sunk: Vec<bool>,
}

impl Chart {
    /// The mark at `at`, if that is on the board.
    pub fn mark(&self, at: Coord) -> Option<Mark> {
        self.marks.get(at).copied()
    }

    /// The shots so far, in the order fired.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// The ships not yet sunk.
    pub fn afloat(&self) -> impl Iterator<Item = &Ship> {
        self.rules
            .ships()
            .iter()
            .zip(&self.sunk)
            .filter(|(_, sunk)| !**sunk)
            .map(|(ship, _)| ship)
    }

    /// The chart as lines of text: `.`, `M`, `H`, `X`, and `-` for [`Mark::Clear`].
    pub fn render(&self) -> String {
        self.marks.render_letters(|mark| mark.letter())
    }

    pub(crate) fn new(rules: &Rules) -> Self {
        let marks = Grid::from_fn(rules.size(), |_| Mark::Unknown);
        Self {
            rules: rules.clone(),
            marks,
            shots: Vec::new(),
            sunk: vec![false; rules.ships().len()],
        }
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn marks(&self) -> &Grid<Mark> {
        &self.marks
    }

    /// Of several ships with one name, the first ones count as the sunk ones.
    pub(crate) fn is_sunk(&self, ship: usize) -> bool {
        self.sunk[ship]
    }

    pub(crate) fn all_sunk(&self) -> bool {
        !self.sunk.contains(&false)
    }

    pub(crate) fn hits(&self) -> usize {
        self.shots.iter().filter(|shot| shot.is_hit()).count()
    }

    pub(crate) fn cells_left(&self) -> usize {
        self.rules.size().area() - self.shots.len()
    }

    pub(crate) fn cells_marked(&self, mark: Mark) -> impl Iterator<Item = Coord> + Clone {
        self.rules
            .size()
            .coords()
            .filter(move |&at| self.marks[at] == mark)
    }

    /// The chart as it was after its first `shots` shots.
    pub(crate) fn after(&self, shots: usize) -> Self {
        let mut earlier = Self::new(&self.rules);
        for shot in self.shots.iter().take(shots) {
            earlier.record_unchecked(shot.clone());
        }
        earlier
    }

    pub(crate) fn check_target(&self, at: Coord) -> Result<(), ShotError> {
        let mark = self
            .mark(at)
            .ok_or(ShotError::OutOfBounds(at, self.rules.size()))?;
        if mark.is_fired() {
            Err(ShotError::Repeated(at))
        } else {
            Ok(())
        }
    }

    /// Whether `cells` are a turn of `allowed` different shots.
    pub(crate) fn check_volley(&self, cells: &[Coord], allowed: usize) -> Result<(), ShotError> {
        if cells.len() != allowed {
            return Err(ShotError::WrongCount {
                allowed,
                given: cells.len(),
            });
        }
        for (index, &at) in cells.iter().enumerate() {
            if cells[..index].contains(&at) {
                return Err(ShotError::Repeated(at));
            }
            self.check_target(at)?;
        }
        Ok(())
    }

    /// Where a ship of `length` would have lain if a shot at `at` sank it.
    pub(crate) fn wrecks_through(&self, at: Coord, length: usize) -> impl Iterator<Item = Span> {
        Span::through(at, length, self.rules.size()).filter(move |span| {
            let is_whole = span
                .cells()
                .all(|cell| cell == at || self.marks[cell] == Mark::Hit);
            let mut margin = span.margin(self.rules.size());
            is_whole && (self.rules.touching() || margin.all(|cell| self.marks[cell] != Mark::Hit))
        })
    }

    /// Whether a ship still afloat could lie on `span`, going by the marks on and round it.
    pub(crate) fn has_room_on(&self, span: Span) -> bool {
        let mut margin = span.margin(self.rules.size());
        span.cells()
            .all(|at| matches!(self.marks[at], Mark::Unknown | Mark::Hit))
            && span.cells().any(|at| self.marks[at] == Mark::Unknown)
            && (self.rules.touching() || margin.all(|at| self.marks[at] != Mark::Hit))
    }

    /// Whether each ship afloat has somewhere to be, and each hit a ship that it could be on.
    /// Ships are tried one at a time, so passing does not prove that all fit together.
    pub(crate) fn has_room(&self) -> bool {
        let size = self.rules.size();
        let explained = |at: Coord| {
            let mut spans = self
                .afloat()
                .flat_map(|ship| Span::through(at, ship.length(), size));
            spans.any(|span| self.has_room_on(span))
        };
        let hits_may_be_wrecks = self.rules.sinking() == Sinking::Name && self.sunk.contains(&true);
        self.afloat()
            .all(|ship| Span::all(ship.length(), size).any(|span| self.has_room_on(span)))
            && (hits_may_be_wrecks || self.cells_marked(Mark::Hit).all(explained))
    }

    /// Adds a result that comes from outside, unless it is impossible on its face.
    pub(crate) fn record(&mut self, shot: Shot) -> Result<(), ShotError> {
        if self.all_sunk() {
            return Err(ShotError::GameOver);
        }
        self.check_target(shot.at)?;
        if let Err(reason) = self.check_result(&shot) {
            return Err(ShotError::Impossible(shot, reason));
        }
        self.record_unchecked(shot);
        Ok(())
    }

    fn check_result(&self, shot: &Shot) -> Result<(), &'static str> {
        let to_hit = self.rules.fleet_cells().saturating_sub(self.hits());
        let afloat = self.afloat().count();
        match &shot.outcome {
            Outcome::Miss if self.cells_left() <= to_hit => {
                Err("it leaves too few cells for the ships afloat")
            }
            Outcome::Miss => Ok(()),
            _ if self.marks[shot.at] == Mark::Clear => Err("that cell touches a sunk ship"),
            Outcome::Hit if to_hit <= afloat => Err("any ship afloat would have sunk"),
            Outcome::Hit => Ok(()),
            Outcome::Sunk { name, span } => {
                self.check_wreck(shot.at, name, *span)?;
                if afloat == 1 && to_hit > 1 {
                    return Err("that leaves ship cells unaccounted for");
                }
                Ok(())
            }
        }
    }

    fn check_wreck(&self, at: Coord, name: &str, shown: Option<Span>) -> Result<(), &'static str> {
        let Some(ship) = self.afloat().find(|ship| ship.name() == name) else {
            return Err("no such ship is afloat");
        };
        if shown.is_none() && self.rules.sinking() == Sinking::Outline {
            return Err("these rules show where a sunk ship lay, so add its cells, such as B4-B6");
        }
        let mut wrecks = self.wrecks_through(at, ship.length());
        if !wrecks.any(|wreck| shown.is_none_or(|shown| shown == wreck)) {
            return Err("the hits there do not make up that ship");
        }
        Ok(())
    }

    /// Adds a result that is known to be true.
    pub(super) fn record_unchecked(&mut self, shot: Shot) {
        self.marks[shot.at] = if shot.is_hit() { Mark::Hit } else { Mark::Miss };
        if let Outcome::Sunk { name, span } = &shot.outcome {
            self.mark_wreck(shot.at, name, *span);
        }
        self.shots.push(shot);
    }

    fn mark_wreck(&mut self, at: Coord, name: &str, shown: Option<Span>) {
        let ships = self.rules.ships();
        let Some(ship) =
            (0..ships.len()).find(|&ship| !self.sunk[ship] && ships[ship].name() == name)
        else {
            return;
        };
        self.sunk[ship] = true;
        // Where ships cannot touch, the line of hits is the wreck even if the rules do not show it.
        if !self.rules.touching()
            && let Some(wreck) =
                shown.or_else(|| self.wrecks_through(at, ships[ship].length()).next())
        {
            for cell in wreck.margin(self.rules.size()) {
                if self.marks[cell] == Mark::Unknown {
                    self.marks[cell] = Mark::Clear;
                }
            }
        }
        if let Some(wreck) = shown {
            for cell in wreck.cells() {
                self.marks[cell] = Mark::Sunk;
            }
        }
    }
}
