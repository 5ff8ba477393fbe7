//! A whole legal layout of ships.

use super::packing::{self, Packing, Sea};
use super::{Board, Chart, Footprint, ParseError, PlaceError, Rng, Rules, Shape, seeded_rng};
use crate::language::{gender_of, say};
use crate::text::joined;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use std::fmt;

/// Why some text is not a fleet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FleetError {
    /// A word is not a ship's cells.
    #[error(transparent)]
    Notation(#[from] ParseError),
    /// The ship with this name is somewhere that it may not be.
    #[error(
        "{}",
        say!("error-misplaced", ship = .0, gender = gender_of(.0), why = .1.to_string())
    )]
    Misplaced(String, PlaceError),
    /// There are more or fewer words than ships.
    #[error("{}", say!("error-wrong-number-of-ships", expected, given))]
    WrongCount {
        /// The number of ships in the rules.
        expected: usize,
        /// The number of words.
        given: usize,
    },
}

/// A legal place for every ship, written as a word a ship in the order of the rules.
///
/// ```
/// use battleship::game::{Fleet, Rules};
///
/// let quick = Rules::preset("quick").unwrap();
/// assert_eq!(Fleet::parse("a3-a1 c1-d1", &quick)?.to_string(), "A1-A3 C1-D1");
/// assert_eq!(Fleet::random(&quick, 7), Fleet::random(&quick, 7));
/// # Ok::<(), battleship::game::FleetError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fleet {
    rules: Rules,
    footprints: Vec<Footprint>,
}

/// How many layouts are drawn before falling back on a search. `russian` needs about 4,000.
const MAX_DRAWS: usize = 100_000;
/// The packing search's budget, which is small enough to cause no delay after a key press.
const QUICK_SEARCH_STEPS: usize = 40_000;
const SHUFFLES_A_SHIP: usize = 200;

impl Fleet {
    /// Reads a fleet such as `A1-A5 C1-F1 ...`.
    ///
    /// # Errors
    /// Fails unless the text gives a legal place for each ship of `rules`.
    pub fn parse(text: &str, rules: &Rules) -> Result<Self, FleetError> {
        let mut board = Board::new(rules);
        let expected = rules.ships().len();
        let given = text.split_whitespace().count();
        for (index, (word, ship)) in text.split_whitespace().zip(rules.ships()).enumerate() {
            let placed = board.place_on(index, word.parse()?);
            placed.map_err(|error| {
                FleetError::Misplaced(rules.shown_name_of(ship.name()).into(), error)
            })?;
        }
        match board.fleet() {
            Some(fleet) if given == expected => Ok(fleet),
            _ => Err(FleetError::WrongCount { expected, given }),
        }
    }

    /// A fleet drawn uniformly from all legal layouts.
    ///
    /// Where the ships fit so tightly that chance alone finds no layout, one is searched for and
    /// then shuffled, which is random but only roughly uniform.
    pub fn random(rules: &Rules, seed: u64) -> Self {
        Self::random_with(rules, &mut seeded_rng(seed, 0))
    }

    /// Where each ship lies, in the order of the rules.
    pub fn footprints(&self) -> &[Footprint] {
        &self.footprints
    }

    pub(crate) fn from_legal(rules: &Rules, footprints: Vec<Footprint>) -> Self {
        Self {
            rules: rules.clone(),
            footprints,
        }
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Does what [`Self::random`] does, from a generator that is in use.
    pub(crate) fn random_with(rules: &Rules, rng: &mut Rng) -> Self {
        let empty = Board::new(rules);
        Self::random_keeping_placed(&empty, rng)
            .unwrap_or_else(|| Self::shuffled(&empty, rules.one_layout().to_vec(), rng))
    }

    /// A random fleet that keeps the ships already on `board`, if one can be found.
    pub(crate) fn random_keeping_placed(board: &Board, rng: &mut Rng) -> Option<Self> {
        let rules = board.rules();
        let places: Vec<Vec<Footprint>> = (rules.ships().iter().enumerate())
            .map(|(index, ship)| match board.footprint(index) {
                Some(place) => vec![place],
                None => rules.places(ship).collect(),
            })
            .collect();
        let drawn = Self::by_rejection_sampling(rules, |ship| places[ship].choose(rng).copied());
        if drawn.is_some() {
            return drawn;
        }
        match search(board, Some(rng)) {
            Packing::Found(places) => Some(Self::shuffled(board, places, rng)),
            Packing::Impossible | Packing::Unsettled => None,
        }
    }

    /// Draws a place for each ship until a whole layout is legal. Starting afresh at each clash
    /// keeps the distribution of `draw_place`; redrawing one ship would favour crowded layouts.
    pub(crate) fn by_rejection_sampling(
        rules: &Rules,
        mut draw_place: impl FnMut(usize) -> Option<Footprint>,
    ) -> Option<Self> {
        let mut places: Vec<Footprint> = Vec::new();
        let mut rejected = 0;
        while rejected < MAX_DRAWS {
            let place = draw_place(places.len())?;
            if places.iter().any(|&other| rules.clash(place, other)) {
                places.clear();
                rejected += 1;
                continue;
            }
            places.push(place);
            if places.len() == rules.ships().len() {
                return Some(Self::from_legal(rules, places));
            }
        }
        None
    }

    /// Whether the ships on `board` are known to leave no room for the rest.
    pub(crate) fn is_dead_end(board: &Board) -> bool {
        matches!(search(board, None), Packing::Impossible)
    }

    /// Moves the ships that `board` has not placed to random legal places, and swaps equal ones.
    fn shuffled(board: &Board, mut places: Vec<Footprint>, rng: &mut Rng) -> Self {
        let rules = board.rules();
        let size = rules.size();
        let ships = rules.ships();
        let variants: Vec<Vec<Shape>> = ships.iter().map(|it| it.shape().variants()).collect();
        let mut free: Vec<usize> = board.unplaced().collect();
        for _ in 0..SHUFFLES_A_SHIP {
            free.shuffle(rng);
            for pair in free.windows(2) {
                let swaps: bool = rng.random();
                if swaps && ships[pair[0]].shape() == ships[pair[1]].shape() {
                    places.swap(pair[0], pair[1]);
                }
            }
            for &ship in &free {
                let corner = size.coord(rng.random_range(0..size.area()));
                let variant = variants[ship].choose(rng);
                let moved = variant.and_then(|&shape| Footprint::at(corner, shape, size));
                let is_free = |&place: &Footprint| {
                    let mut others = (0..places.len()).filter(|&other| other != ship);
                    rules.land_under(place).is_none()
                        && others.all(|other| !rules.clash(place, places[other]))
                };
                if let Some(place) = moved.filter(is_free) {
                    places[ship] = place;
                }
            }
        }
        Self::from_legal(rules, places)
    }
}

fn search(board: &Board, rng: Option<&mut Rng>) -> Packing {
    let rules = board.rules();
    let ships: Vec<(Shape, Option<Footprint>)> = rules
        .ships()
        .iter()
        .enumerate()
        .map(|(index, ship)| (ship.shape(), board.footprint(index)))
        .collect();
    let sea = Sea {
        size: rules.size(),
        touching: rules.touching(),
        land: rules.land(),
    };
    packing::pack(sea, &ships, QUICK_SEARCH_STEPS, rng)
}

impl Board {
    /// A board with every ship in place.
    pub fn with_fleet(fleet: &Fleet) -> Self {
        Self::with_footprints(fleet.rules(), fleet.footprints())
    }

    /// The board that `fleet` would be, if it had been fired at as `chart` shows.
    pub(crate) fn behind(chart: &Chart, fleet: &Fleet) -> Self {
        Self::with_fleet(fleet).after_shots_on(chart)
    }

    /// The fleet, once every ship is down.
    pub(crate) fn fleet(&self) -> Option<Fleet> {
        Some(Fleet::from_legal(self.rules(), self.all_footprints()?))
    }
}

impl fmt::Display for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(&self.footprints, " "))
    }
}
