//! A player's own waters.

use super::{
    Cell, Chart, Coord, Fleet, Grid, Outcome, Rules, Ship, Shot, ShotError, Sinking, Size, Span,
};
use crate::text::counted;

/// Why a ship cannot go somewhere.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlaceError {
    /// The two ends share neither a row nor a column.
    #[error("{0} to {1} is diagonal; a ship lies along one row or one column")]
    Diagonal(Coord, Coord),
    /// An end is not on a board of this size.
    #[error("{0} is off the board, which runs from A1 to {last}", last = .1.last())]
    OutOfBounds(Coord, Size),
    /// The span, of this many cells, is shorter than the ship.
    #[error("that is too short: the {}, not {}", needs(.0), .1)]
    TooShort(Ship, usize),
    /// The span, of this many cells, is longer than the ship.
    #[error("that is too long: the {}, not {}", needs(.0), .1)]
    TooLong(Ship, usize),
    /// Another ship is in the way.
    #[error("that lies on top of the {other} at {at}")]
    Overlap {
        /// The other ship's name.
        other: String,
        /// A cell that both would cover.
        at: Coord,
    },
    /// The rules keep ships apart.
    #[error("that touches the {other}; these rules keep ships apart")]
    Touching {
        /// The other ship's name.
        other: String,
    },
    /// The rules have no ship with this index.
    #[error("the fleet has no ship number {0}")]
    NoSuchShip(usize),
    /// Ships stay where they are once a shot has landed.
    #[error("ships cannot move once the firing has begun")]
    UnderFire,
}

/// `Cruiser needs 3 cells`
fn needs(ship: &Ship) -> String {
    format!("{} needs {}", ship.name(), counted(ship.length(), "cell"))
}

/// A grid of [`Cell`]s, and the ships that lie on it.
///
/// ```
/// use battleship::game::{Board, Outcome, Rules};
///
/// let mut board = Board::new(&Rules::preset("quick").unwrap());
/// board.place(0, "A1".parse()?, "A3".parse()?)?;
/// assert!(board.place(1, "A2".parse()?, "B2".parse()?).is_err());
///
/// assert_eq!(board.fire("A2".parse()?)?.outcome, Outcome::Hit);
/// assert!(board.render(true).contains("A S H S ."));
/// assert!(board.render(false).contains("A . H . ."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    cells: Grid<Cell>,
    ships: Vec<Ship>,
    spans: Vec<Option<Span>>,
    chart: Chart,
}

impl Board {
    /// Empty water, with every ship of the rules still to place.
    pub fn new(rules: &Rules) -> Self {
        Self {
            cells: Grid::from_fn(rules.size(), Cell::new),
            ships: rules.ships().to_vec(),
            spans: vec![None; rules.ships().len()],
            chart: Chart::new(rules),
        }
    }

    /// A board with every ship in place.
    pub fn with_fleet(fleet: &Fleet) -> Self {
        let mut board = Self::new(fleet.rules());
        for (ship, &span) in fleet.spans().iter().enumerate() {
            board.put(ship, span);
        }
        board
    }

    /// Puts the ship with this index between two cells, moving it if it is already down.
    ///
    /// # Errors
    /// If it cannot go there; the board is then as it was.
    pub fn place(&mut self, ship: usize, from: Coord, to: Coord) -> Result<(), PlaceError> {
        self.place_span(ship, Span::between(from, to)?)
    }

    /// Takes a shot.
    ///
    /// # Errors
    /// If the cell is off the board or has been fired at; no damage is done.
    pub fn fire(&mut self, at: Coord) -> Result<Shot, ShotError> {
        self.chart.check_target(at)?;
        self.cells[at].fire_upon(&mut self.ships);
        let outcome = match self.cells[at].ship() {
            None => Outcome::Miss,
            Some(ship) if self.ships[ship].is_sunk() => Outcome::Sunk {
                name: self.ships[ship].name().to_owned(),
                span: match self.rules().sinking() {
                    Sinking::Outline => self.spans[ship],
                    Sinking::Name => None,
                },
            },
            Some(_) => Outcome::Hit,
        };
        let shot = Shot { at, outcome };
        self.chart.record_unchecked(shot.clone());
        Ok(shot)
    }

    /// The cell at `at`, if that is on the board.
    pub fn cell(&self, at: Coord) -> Option<&Cell> {
        self.cells.get(at)
    }

    /// The ships, placed or not, in the order of the rules.
    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    /// Where the ship with this index lies, if it has been placed.
    pub fn span(&self, ship: usize) -> Option<Span> {
        *self.spans.get(ship)?
    }

    /// Whether every ship is sunk.
    pub fn all_sunk(&self) -> bool {
        self.ships.iter().all(Ship::is_sunk)
    }

    /// The board as lines of text, a letter a cell as in [`Cell::render`].
    pub fn render(&self, reveal: bool) -> String {
        self.cells
            .render_letters(|cell| cell.render(&self.ships, reveal))
    }

    pub(crate) fn rules(&self) -> &Rules {
        self.chart.rules()
    }

    pub(crate) fn chart(&self) -> &Chart {
        &self.chart
    }

    pub(crate) fn ship_at(&self, at: Coord) -> Option<&Ship> {
        Some(&self.ships[self.cell(at)?.ship()?])
    }

    /// Takes the shots in order, up to the one that sinks the last ship.
    pub(crate) fn take_volley(&mut self, cells: &[Coord]) -> Result<Vec<Shot>, ShotError> {
        let mut shots: Vec<Shot> = Vec::new();
        for &at in cells {
            if self.all_sunk() {
                break;
            }
            shots.push(self.fire(at)?);
        }
        Ok(shots)
    }

    /// The ships that are down, with their indices.
    pub(crate) fn placed(&self) -> impl Iterator<Item = (usize, Span)> {
        self.spans
            .iter()
            .enumerate()
            .filter_map(|(ship, span)| Some((ship, (*span)?)))
    }

    pub(crate) fn unplaced(&self) -> impl Iterator<Item = usize> {
        (0..self.spans.len()).filter(|&ship| self.spans[ship].is_none())
    }

    /// The fleet, once every ship is down.
    pub(crate) fn fleet(&self) -> Option<Fleet> {
        let spans = self.spans.iter().copied().collect::<Option<Vec<Span>>>()?;
        Some(Fleet::from_legal(self.rules(), spans))
    }

    pub(crate) fn check(&self, ship: usize, span: Span) -> Result<(), PlaceError> {
        let placing = self.ships.get(ship).ok_or(PlaceError::NoSuchShip(ship))?;
        let size = self.cells.size();
        if !self.chart.shots().is_empty() {
            return Err(PlaceError::UnderFire);
        } else if !size.contains(span.end()) {
            return Err(PlaceError::OutOfBounds(span.end(), size));
        } else if span.length() < placing.length() {
            return Err(PlaceError::TooShort(placing.clone(), span.length()));
        } else if span.length() > placing.length() {
            return Err(PlaceError::TooLong(placing.clone(), span.length()));
        }
        let clashes = self
            .placed()
            .filter(|&(other, lying)| other != ship && self.rules().clash(span, lying));
        let Some((other, lying)) = clashes.min_by_key(|&(_, lying)| span.distance(lying)) else {
            return Ok(());
        };
        let other = self.ships[other].name().to_owned();
        Err(match span.cells().find(|&at| lying.contains(at)) {
            Some(at) => PlaceError::Overlap { other, at },
            None => PlaceError::Touching { other },
        })
    }

    pub(crate) fn place_span(&mut self, ship: usize, span: Span) -> Result<(), PlaceError> {
        self.check(ship, span)?;
        self.take_up(ship);
        self.put(ship, span);
        Ok(())
    }

    /// Lifts a ship off the board, and says where it lay.
    pub(crate) fn take_up(&mut self, ship: usize) -> Option<Span> {
        let span = self.spans.get_mut(ship)?.take()?;
        for at in span.cells() {
            self.cells[at] = Cell::new(at);
        }
        Some(span)
    }

    fn put(&mut self, ship: usize, span: Span) {
        self.spans[ship] = Some(span);
        for at in span.cells() {
            self.cells[at].place_ship(ship);
        }
    }
}
