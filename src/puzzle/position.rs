//! A puzzle with some of its cells known, and what can be read straight off it.

use super::cells::{Axis, Cells, Line, Stretch, neighbouring_bits, set_bits};
use super::clues::{Given, Puzzle};
use super::comparison::{FEW_PLACES, ShipGroup};
use super::fleet::ShipCounts;
use super::marks::{Content, Marks};
use super::room::Room;
use crate::game::{Coord, Direction};

#[derive(Clone)]
pub struct Position<'a> {
    pub puzzle: &'a Puzzle,
    /// The known cells, the givens included.
    pub marks: Marks,
    pub(super) unknown: Cells,
    pub(super) middles: Cells,
    /// Reasoning from here does without any step that compares more places than this.
    max_places: usize,
}

/// The ships of a position, sorted into those that are closed off and those that may yet grow.
pub struct Survey<'a> {
    pub found: Vec<Stretch>,
    /// The ships that are closed off, though the fleet has none of their length left.
    pub extra: Vec<Stretch>,
    pub runs: Vec<Stretch>,
    pub left: ShipCounts,
    pub(super) room: Room<'a>,
    max_places: usize,
}

impl<'a> Position<'a> {
    /// The position in which only the givens are known.
    pub fn start(puzzle: &'a Puzzle) -> Self {
        let marks = Marks {
            ship: puzzle.given_cells(|given| given != Given::Water),
            water: puzzle.given_cells(|given| given == Given::Water),
        };
        Self {
            puzzle,
            marks,
            unknown: puzzle.all_cells() - marks.cells(),
            middles: puzzle.given_cells(|given| given == Given::Middle),
            max_places: usize::MAX,
        }
    }

    pub(super) fn comparing_few_places(self) -> Self {
        Self {
            max_places: FEW_PLACES,
            ..self
        }
    }

    /// Adds marks, except on cells that are known already.
    pub fn with(mut self, marks: &Marks) -> Self {
        self.learn(&self.new_among(*marks));
        self
    }

    pub(super) fn learn(&mut self, decided: &Marks) {
        self.marks.add(decided);
        self.unknown = self.unknown - decided.cells();
    }

    pub(super) fn new_among(&self, marks: Marks) -> Marks {
        Marks {
            ship: marks.ship & self.unknown,
            water: (marks.water & self.unknown) - marks.ship,
        }
    }

    pub fn unknown(&self) -> Cells {
        self.unknown
    }

    /// What is known of the cell next to `at`. Beyond the edge there is water.
    pub fn beside(&self, at: Coord, direction: Direction) -> Option<Content> {
        match self.puzzle.neighbour(at, direction) {
            Some(next) => self.marks.at(next),
            None => Some(Content::Water),
        }
    }

    /// What a given piece must have on that side of it, if that is settled.
    pub fn demanded_beside(&self, at: Coord, direction: Direction) -> Option<Content> {
        let is_ship = match *self.puzzle.givens.get(&at)? {
            Given::Water | Given::AnyPart => return None,
            Given::Single => false,
            Given::End(tip) => direction == tip.reversed(),
            Given::Middle => self.axis_of_middle(at)? == axis_of(direction),
        };
        Some(if is_ship {
            Content::Ship
        } else {
            Content::Water
        })
    }

    /// The marks, with what the givens' shapes demand beside them. If the clues contradict each
    /// other, a cell may come out as both ship and water.
    pub(super) fn marks_with_demands(&self) -> Marks {
        let mut marks = self.marks;
        for &at in self.puzzle.givens.keys() {
            for direction in Direction::ALL {
                let next = self.puzzle.neighbour(at, direction);
                match next.zip(self.demanded_beside(at, direction)) {
                    Some((next, Content::Ship)) => marks.ship.insert(next),
                    Some((next, Content::Water)) => marks.water.insert(next),
                    None => {}
                }
            }
        }
        marks
    }

    fn axis_of_middle(&self, at: Coord) -> Option<Axis> {
        Direction::ALL
            .into_iter()
            .find_map(|direction| match self.beside(at, direction)? {
                Content::Ship => Some(axis_of(direction)),
                Content::Water => Some(axis_of(direction).other()),
            })
    }

    /// The line's ship cells that touch another ship at a corner.
    pub(super) fn touching_in(&self, line: Line) -> u32 {
        self.marks.ship.in_line(line) & neighbouring_bits(self.marks.ship.beside(line))
    }

    /// Each group of ship cells side by side. One that stands alone is taken to lie along its row.
    pub fn stretches(&self) -> impl Iterator<Item = Stretch> {
        self.puzzle.lines().flat_map(|line| {
            let ship = self.marks.ship.in_line(line);
            let crossing = self.marks.ship.beside(line);
            let stretches = set_bits(ship & !(ship << 1)).map(move |start| Stretch {
                line,
                start,
                length: (ship >> start).trailing_ones() as usize,
            });
            stretches.filter(move |it| {
                it.length > 1 || (line.axis == Axis::Row && crossing & it.bits() == 0)
            })
        })
    }

    /// The unknown cells by which a run could grow.
    pub(super) fn ways_on(&self, run: Stretch) -> Cells {
        let mut ways = Cells::of_line(run.line, neighbouring_bits(run.bits()));
        if run.length == 1 {
            ways.add(
                run.line.axis.other().line(run.start),
                neighbouring_bits(1 << run.line.index),
            );
        }
        ways & self.unknown
    }

    /// Where the missing ships of a group can still lie.
    pub fn places_for(&self, group: ShipGroup) -> Vec<Stretch> {
        let survey = self.survey();
        let lengths = survey.left.lengths().filter(|&it| group.includes(it));
        lengths.flat_map(|it| survey.room.places(it)).collect()
    }

    pub fn survey(&self) -> Survey<'_> {
        let mut survey = Survey {
            found: Vec::new(),
            extra: Vec::new(),
            runs: Vec::new(),
            left: self.puzzle.fleet,
            room: Room {
                puzzle: self.puzzle,
                open: self.unknown,
                ship: self.marks.ship,
                totals: self.puzzle.totals,
                middles: &self.middles,
            },
            max_places: self.max_places,
        };
        for stretch in self.stretches() {
            if !self.ways_on(stretch).is_empty() {
                survey.room.open.add(stretch.line, stretch.bits());
                survey.runs.push(stretch);
            } else if survey.left.take(stretch.length) {
                survey.found.push(stretch);
            } else {
                survey.extra.push(stretch);
            }
        }
        survey
    }
}

impl Survey<'_> {
    /// `None` if there are more places than may be compared.
    pub(super) fn few_enough(&self, places: impl Iterator<Item = Stretch>) -> Option<Vec<Stretch>> {
        let places: Vec<Stretch> = places.take(self.max_places.saturating_add(1)).collect();
        (places.len() <= self.max_places).then_some(places)
    }

    /// The missing ships of each length, and then each length with all that are longer.
    pub(super) fn groups(&self) -> impl Iterator<Item = ShipGroup> {
        let shorter = self.left.lengths().skip(1).filter(|&length| length > 1);
        let alike = self.left.lengths().map(ShipGroup::OfLength);
        alike.chain(shorter.map(ShipGroup::AtLeast))
    }

    /// The places of the ships that the run could be part of.
    pub(super) fn ways_to_finish(&self, run: Stretch) -> impl Iterator<Item = Stretch> {
        self.left
            .lengths()
            .flat_map(move |length| self.room.places_over(run.first(), length))
    }
}

pub fn axis_of(direction: Direction) -> Axis {
    match direction {
        Direction::Left | Direction::Right => Axis::Row,
        Direction::Up | Direction::Down => Axis::Column,
    }
}
