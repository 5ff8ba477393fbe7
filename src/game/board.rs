//! A player's own waters.

use super::{
    Cell, Chart, Coord, Footprint, Grid, Mark, Move, Outcome, PlaceError, Report, Reporting, Rules,
    Ship, Shot, ShotError, Sinking, Span, Totals, WeaponUse,
};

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
    footprints: Vec<Option<Footprint>>,
    chart: Chart,
}

impl Board {
    /// Empty water, with every ship of the rules still to place.
    pub fn new(rules: &Rules) -> Self {
        Self {
            cells: Grid::from_fn(rules.size(), Cell::new),
            ships: rules.ships().to_vec(),
            footprints: vec![None; rules.ships().len()],
            chart: Chart::new(rules),
        }
    }

    /// `footprints` must be legal, and in the order of the rules' ships.
    pub(super) fn with_footprints(rules: &Rules, footprints: &[Footprint]) -> Self {
        let mut board = Self::new(rules);
        for (ship, &footprint) in footprints.iter().enumerate() {
            board.put(ship, footprint);
        }
        board
    }

    /// Puts the ship with this index between two cells, moving it if it is already down.
    ///
    /// # Errors
    /// Fails if the ship cannot go there. The board is then unchanged.
    pub fn place(&mut self, ship: usize, from: Coord, to: Coord) -> Result<(), PlaceError> {
        self.place_on(ship, Span::between(from, to)?.into())
    }

    /// Takes a shot. Under rules that tell only totals, it is a salvo of one.
    ///
    /// # Errors
    /// Fails if the cell is off the board, is land or has been fired at. No damage is then done.
    pub fn fire(&mut self, at: Coord) -> Result<Shot, ShotError> {
        if self.rules().reporting() == Reporting::Totals {
            return Ok(self.take_salvo_in_totals(&[at])?.remove(0));
        }
        self.take_shot(at)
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
    pub fn footprint(&self, ship: usize) -> Option<Footprint> {
        *self.footprints.get(ship)?
    }

    /// Whether every ship is sunk.
    pub fn all_sunk(&self) -> bool {
        self.ships.iter().all(Ship::is_sunk)
    }

    /// The board as lines of text, a letter a cell as in [`Cell::render`], and `^` for land.
    /// Without `reveal`, it has only what the rules tell a shooter of hits and sinkings.
    pub fn render(&self, reveal: bool) -> String {
        let rules = self.rules();
        if !reveal && rules.sinking() != Sinking::Outline {
            return self.chart.render();
        }
        self.cells
            .render_letters(|cell| match self.chart.marks()[cell.coordinate()] {
                Mark::Land => Mark::Land.letter(),
                _ => cell.render(&self.ships, reveal),
            })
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

    /// This board, which no shot has reached, as it would be after the shots on `chart`.
    pub(super) fn after_shots_on(self, chart: &Chart) -> Self {
        let mut board = self;
        for shot in chart.shots().iter().filter(|it| it.is_fired()) {
            board.cells[shot.at].fire_upon(&mut board.ships);
        }
        board.chart = chart.clone();
        board
    }

    /// Applies a move that has been checked, and reports as much as the rules tell.
    pub(crate) fn take(&mut self, chosen: &Move) -> Result<Report, ShotError> {
        let shots = match chosen {
            Move::Fire(cells) if self.rules().reporting() == Reporting::Totals => {
                self.take_salvo_in_totals(cells)?
            }
            Move::Fire(cells) => self.take_shots(cells, |_| false)?,
            Move::Use(used) if used.weapon.is_sonar() => vec![self.take_sweep(used)],
            Move::Use(used) => {
                let is_torpedo = used.heading.is_some();
                let reach = self.chart.reach_of(used);
                self.take_shots(&reach, |shot| is_torpedo && shot.is_hit())?
            }
        };
        Ok(Report {
            weapon: chosen.weapon().cloned(),
            shots,
        })
    }

    /// Repeats the move of one result line, and returns the results that this fleet gives.
    pub(crate) fn retake(&mut self, line: &[Shot]) -> Result<Vec<Shot>, ShotError> {
        let chosen = match line.first().and_then(Shot::sweep) {
            Some(sweep) => Move::Use(sweep),
            None => Move::Fire(line.iter().map(|shot| shot.at).collect()),
        };
        Ok(self.take(&chosen)?.shots)
    }

    /// Takes shots in order, up to one that `is_last` or that sinks the last ship.
    fn take_shots(
        &mut self,
        cells: &[Coord],
        is_last: impl Fn(&Shot) -> bool,
    ) -> Result<Vec<Shot>, ShotError> {
        let mut shots: Vec<Shot> = Vec::new();
        for &at in cells {
            if self.all_sunk() || shots.last().is_some_and(&is_last) {
                break;
            }
            shots.push(self.take_shot(at)?);
        }
        Ok(shots)
    }

    fn take_shot(&mut self, at: Coord) -> Result<Shot, ShotError> {
        self.chart.check_target(at)?;
        self.cells[at].fire_upon(&mut self.ships);
        let outcome = self.cells[at]
            .ship()
            .map_or(Outcome::Miss, |ship| self.tell_of_hit(ship));
        let shot = Shot { at, outcome };
        self.chart.record_unchecked(shot.clone());
        Ok(shot)
    }

    fn tell_of_hit(&self, ship: usize) -> Outcome {
        let rules = self.rules();
        let name = self.ships[ship].name().to_owned();
        if self.ships[ship].is_sunk() && !rules.is_silent() {
            let wreck = self.footprints[ship].filter(|_| rules.sinking() == Sinking::Outline);
            Outcome::Sunk { name, wreck }
        } else if rules.reporting() == Reporting::Ship {
            Outcome::HitOn(name)
        } else {
            Outcome::Hit
        }
    }

    /// Fires every shot, even after the last ship sinks. Otherwise the length of a winning salvo
    /// would show which shot hit.
    fn take_salvo_in_totals(&mut self, cells: &[Coord]) -> Result<Vec<Shot>, ShotError> {
        self.chart.check_volley(cells, cells.len())?;
        let mut hits: Vec<(usize, usize)> = Vec::new();
        let mut sunk: Vec<usize> = Vec::new();
        for &at in cells {
            self.cells[at].fire_upon(&mut self.ships);
            let Some(ship) = self.cells[at].ship() else {
                continue;
            };
            hits.push((ship, 1));
            if self.ships[ship].is_sunk() && !self.rules().is_silent() {
                sunk.push(ship);
            }
        }
        let shots = Totals::of(self.rules(), &hits, &sunk).into_shots(cells);
        for shot in &shots {
            self.chart.record_unchecked(shot.clone());
        }
        Ok(shots)
    }

    fn take_sweep(&mut self, used: &WeaponUse) -> Shot {
        let reach = self.chart.reach_of(used);
        let outcome = Outcome::Sonar {
            weapon: used.weapon.clone(),
            contact: reach.iter().any(|&at| !self.cells[at].is_empty()),
        };
        let shot = Shot {
            at: used.at,
            outcome,
        };
        self.chart.record_unchecked(shot.clone());
        shot
    }

    /// The index and footprint of each ship that has been placed.
    pub(crate) fn placed(&self) -> impl Iterator<Item = (usize, Footprint)> {
        self.footprints
            .iter()
            .enumerate()
            .filter_map(|(ship, footprint)| Some((ship, (*footprint)?)))
    }

    pub(crate) fn unplaced(&self) -> impl Iterator<Item = usize> {
        (0..self.footprints.len()).filter(|&ship| self.footprints[ship].is_none())
    }

    /// Every ship's footprint, once every ship is down.
    pub(super) fn all_footprints(&self) -> Option<Vec<Footprint>> {
        self.footprints.iter().copied().collect()
    }

    pub(crate) fn check(&self, ship: usize, place: Footprint) -> Result<(), PlaceError> {
        let placing = self.ships.get(ship).ok_or(PlaceError::NoSuchShip(ship))?;
        let shown = || placing.renamed(self.rules().shown_name_of(placing.name()));
        let size = self.cells.size();
        let is_a_line = placing.is_straight() && place.shape().is_straight();
        if !self.chart.shots().is_empty() {
            return Err(PlaceError::UnderFire);
        } else if let Some(at) = place.cells().filter(|&at| !size.contains(at)).last() {
            return Err(PlaceError::OutOfBounds(at, size));
        } else if is_a_line && place.cell_count() < placing.length() {
            return Err(PlaceError::TooShort(shown(), place.cell_count()));
        } else if is_a_line && place.cell_count() > placing.length() {
            return Err(PlaceError::TooLong(shown(), place.cell_count()));
        } else if !is_a_line && !placing.shape().variants().contains(&place.shape()) {
            return Err(PlaceError::WrongShape(shown()));
        } else if let Some(at) = self.rules().land_under(place) {
            return Err(PlaceError::Land(at));
        }
        let clashes = self
            .placed()
            .filter(|&(other, lying)| other != ship && self.rules().clash(place, lying));
        let overlapping_first = |&(_, lying): &(usize, Footprint)| !place.is_within(0, lying);
        let Some((other, lying)) = clashes.min_by_key(overlapping_first) else {
            return Ok(());
        };
        let other = self
            .rules()
            .shown_name_of(self.ships[other].name())
            .to_owned();
        Err(match place.cells().find(|&at| lying.contains(at)) {
            Some(at) => PlaceError::Overlap { other, at },
            None => PlaceError::Touching { other },
        })
    }

    pub(crate) fn place_on(&mut self, ship: usize, place: Footprint) -> Result<(), PlaceError> {
        self.check(ship, place)?;
        self.take_up(ship);
        self.put(ship, place);
        Ok(())
    }

    /// Lifts a ship off the board, and says where it lay.
    pub(crate) fn take_up(&mut self, ship: usize) -> Option<Footprint> {
        let place = self.footprints.get_mut(ship)?.take()?;
        for at in place.cells() {
            self.cells[at] = Cell::new(at);
        }
        Some(place)
    }

    fn put(&mut self, ship: usize, place: Footprint) {
        self.footprints[ship] = Some(place);
        for at in place.cells() {
            self.cells[at].place_ship(ship);
        }
    }
}
