//! The techniques that decide cells without supposing anything.

use super::capacity::cells_of;
use super::cells::{Axis, Cells, Line, Stretch, neighbouring_bits, set_bits};
use super::clues::Given;
use super::marks::{Content, Marks};
use super::position::{Position, Survey, axis_of};
use super::step::{Difficulty, Fault, Ground, Reason, Step};
use crate::game::{Coord, Direction};
use std::cell::LazyCell;

/// What a technique decides, and the cells that it is about.
type Finding = (Marks, Cells);

fn water(cells: Cells) -> Marks {
    Marks::of(cells, Content::Water)
}

fn ship(cells: Cells) -> Marks {
    Marks::of(cells, Content::Ship)
}

impl Position<'_> {
    /// Takes every step that is no harder than `limit`. Gives the hardest that it needed.
    pub(super) fn follow_techniques(&mut self, limit: Difficulty) -> Result<Difficulty, Fault> {
        let mut hardest = Difficulty::Easy;
        while let Some(step) = self.easiest_step(limit)? {
            hardest = hardest.max(step.difficulty());
            self.learn(&step.decided);
        }
        Ok(hardest)
    }

    pub fn easiest_step(&self, limit: Difficulty) -> Result<Option<Step>, Fault> {
        if let Some(fault) = self.faults_of_cells().next() {
            return Err(fault);
        }
        // Most steps have no need of it, and it costs more than they do.
        let survey = LazyCell::new(|| self.survey());
        let step_by = |reason: Reason| self.step_in_survey(reason, &survey);
        if let Some(step) = self.reasons_from_cells().find_map(step_by) {
            return Ok(Some(step));
        }
        if let Some(fault) = survey.fault() {
            return Err(fault);
        }
        let reasons = self.reasons_from_fleet(&survey);
        Ok(reasons
            .take_while(|reason| reason.difficulty() <= limit)
            .find_map(step_by))
    }

    /// `None` if the reason does not hold here, or decides nothing new.
    pub(super) fn step_by(&self, reason: Reason) -> Option<Step> {
        self.step_in_survey(reason, &LazyCell::new(|| self.survey()))
    }

    fn reasons_from_cells(&self) -> impl Iterator<Item = Reason> {
        let givens = self.puzzle.givens.keys().map(|&at| Reason::GivenPiece(at));
        let corners = self.stretches().map(Reason::Corners);
        let lines = self.puzzle.lines();
        givens
            .chain(corners)
            .chain(lines.clone().map(Reason::LineIsFull))
            .chain(lines.map(Reason::LineNeedsAll))
    }

    /// The easiest first.
    fn reasons_from_fleet(&self, survey: &Survey) -> impl Iterator<Item = Reason> {
        let runs = survey.runs.iter().copied();
        let lines_through =
            |at: Coord| Axis::BOTH.map(|axis| Reason::MiddleHasNoRoom(at, axis.line_through(at)));
        let only_places = |length: usize| Reason::OnlyPlaces {
            length,
            count: survey.left.of(length),
        };
        std::iter::once(Reason::FleetIsFound)
            .chain(runs.clone().map(Reason::RunCannotGrow))
            .chain(runs.clone().map(Reason::RunMustGrow))
            .chain(self.middles.iter().flat_map(lines_through))
            .chain(survey.left.longest().map(only_places))
            .chain(Axis::BOTH.map(Reason::HiddenTotals))
            .chain(survey.left.lengths().map(Reason::SharedByPlaces))
            .chain(runs.map(Reason::SharedByWays))
            .chain([Reason::NoShipFits])
            .chain(self.puzzle.lines().map(Reason::CrowdedLine))
            .chain(
                survey
                    .left
                    .lengths()
                    .skip(1)
                    .filter(|&length| length > 1)
                    .map(Reason::SharedByLongShips),
            )
    }

    fn step_in_survey<'s>(
        &self,
        reason: Reason,
        survey: &LazyCell<Survey<'s>, impl FnOnce() -> Survey<'s>>,
    ) -> Option<Step> {
        let (marks, lit) = match reason {
            Reason::GivenPiece(at) => self.given_piece(at)?,
            Reason::Corners(stretch) => self.corners(stretch)?,
            Reason::LineIsFull(line) => self.whole_line(line, Content::Water)?,
            Reason::LineNeedsAll(line) => self.whole_line(line, Content::Ship)?,
            Reason::MiddleHasNoRoom(at, line) => self.middle_has_no_room(at, line)?,
            Reason::CrowdedLine(line) => self.crowded_line(line)?,
            Reason::HiddenTotals(axis) => self.hidden_totals(axis)?,
            Reason::FleetIsFound => survey
                .left
                .longest()
                .is_none()
                .then(|| (water(self.unknown), self.marks.ship))?,
            Reason::RunCannotGrow(run) | Reason::RunMustGrow(run) | Reason::SharedByWays(run)
                if !survey.runs.contains(&run) =>
            {
                return None;
            }
            Reason::RunCannotGrow(run) => (survey.left.longest()? == run.length)
                .then(|| (water(self.ways_on(run)), run.cells()))?,
            Reason::RunMustGrow(run) => {
                let ways = self.ways_on(run);
                (survey.left.of(run.length) == 0 && ways.count() == 1)
                    .then(|| (ship(ways), run.cells()))?
            }
            Reason::OnlyPlaces { length, count } => {
                let is_exact =
                    survey.left.of(length) == count && survey.room.places(length).count() == count;
                let cells = is_exact.then(|| cells_of(survey.room.places(length)))?;
                let around = survey
                    .room
                    .places(length)
                    .fold(cells, |all, place| all | place.surroundings());
                (
                    Marks {
                        ship: cells,
                        water: around - cells,
                    },
                    cells,
                )
            }
            Reason::SharedByPlaces(length) => survey.forced_by(
                &survey.demand_of(survey.left.lengths().filter(|&it| it == length)),
                self.unknown,
            )?,
            Reason::SharedByLongShips(length) => survey.forced_by(
                &survey.demand_of(survey.left.lengths().filter(|&it| it >= length)),
                self.unknown,
            )?,
            Reason::SharedByWays(run) => shared_by_all(survey.ways_to_finish(run))?,
            Reason::NoShipFits => self.no_ship_fits(survey),
        };
        let decided = self.new_among(marks);
        (!decided.cells().is_empty()).then_some(Step {
            ground: Ground::Technique(reason),
            decided,
            lit,
        })
    }

    fn given_piece(&self, at: Coord) -> Option<Finding> {
        let mut marks: Option<Marks> = None;
        for direction in Direction::ALL {
            if let Some(next) = self
                .puzzle
                .neighbour(at, direction)
                .filter(|&it| self.unknown.contains(it))
                && let Some(content) = self.demanded_beside(at, direction)
            {
                marks
                    .get_or_insert_default()
                    .set(next.into(), Some(content));
            }
        }
        Some((marks?, at.into()))
    }

    fn corners(&self, stretch: Stretch) -> Option<Finding> {
        let Stretch { line, .. } = stretch;
        let along = neighbouring_bits(stretch.bits());
        let is_ship = self.marks.ship.in_line(line) & stretch.bits() == stretch.bits();
        (is_ship && self.unknown.beside(line) & along != 0).then(|| {
            let corners = Cells::crossings(line.axis, neighbouring_bits(1 << line.index), along);
            (water(corners), stretch.cells())
        })
    }

    /// How many more of the line's cells hold a ship.
    fn missing_in(&self, line: Line) -> Option<usize> {
        self.puzzle
            .total(line)?
            .checked_sub(self.marks.ship.count_in(line))
    }

    fn whole_line(&self, line: Line, content: Content) -> Option<Finding> {
        let unknown = Some(self.unknown.count_in(line)).filter(|&count| count > 0)?;
        (content_of_all(self.missing_in(line)?, unknown)? == content).then(|| {
            let cells = self.puzzle.cells_of(line);
            (Marks::of(cells, content), cells)
        })
    }

    fn middle_has_no_room(&self, at: Coord, line: Line) -> Option<Finding> {
        let sides = Direction::ALL
            .into_iter()
            .filter(|&direction| axis_of(direction) == line.axis);
        let sides: Cells = sides
            .filter_map(|direction| self.puzzle.neighbour(at, direction))
            .collect();
        let has_no_room = self.missing_in(line)? < (sides - self.marks.ship).count();
        let is_open_on_both = (sides & self.unknown).count() == 2;
        (self.puzzle.givens.get(&at) == Some(&Given::Middle) && is_open_on_both && has_no_room)
            .then(|| (water(sides), self.puzzle.cells_of(line)))
    }

    /// A ship cell beside a line makes water of the two cells of the line at its corners.
    fn crowded_line(&self, line: Line) -> Option<Finding> {
        let unknown = self.unknown.in_line(line);
        let spare = (unknown.count_ones() as usize).checked_sub(self.missing_in(line)?)?;
        let is_too_costly = |&along: &usize| {
            (unknown & neighbouring_bits(1 << along)).count_ones() as usize > spare
        };
        let along: u32 = set_bits(self.unknown.beside(line))
            .filter(is_too_costly)
            .map(|along| 1 << along)
            .sum();
        (along != 0).then(|| {
            let beside = Cells::crossings(line.axis, neighbouring_bits(1 << line.index), along);
            (water(beside), self.puzzle.cells_of(line))
        })
    }

    /// The lines with hidden totals hold whatever of the fleet the others do not.
    fn hidden_totals(&self, axis: Axis) -> Option<Finding> {
        let hidden = self
            .puzzle
            .lines_of(axis)
            .filter(|&line| self.puzzle.total(line).is_none());
        let cells = hidden
            .map(|line| self.puzzle.cells_of(line))
            .reduce(|all, line| all | line)?;
        let accounted_for = self.puzzle.sum_of_shown(axis) + (cells & self.marks.ship).count();
        let missing = self.puzzle.fleet.cell_count().checked_sub(accounted_for)?;
        let content = content_of_all(missing, (cells & self.unknown).count())?;
        Some((Marks::of(cells, content), cells))
    }

    fn no_ship_fits(&self, survey: &Survey) -> Finding {
        let covered = cells_of(
            survey
                .left
                .lengths()
                .flat_map(|length| survey.room.places(length)),
        );
        let gaps = self.unknown - covered;
        (water(gaps), gaps)
    }
}

/// What all of some unknown cells hold, if so many of them hold a ship and that settles it.
fn content_of_all(ships: usize, cells: usize) -> Option<Content> {
    match ships {
        0 => Some(Content::Water),
        _ => (ships == cells).then_some(Content::Ship),
    }
}

/// What follows if one ship lies in one of these places.
fn shared_by_all(places: impl Iterator<Item = Stretch>) -> Option<Finding> {
    let of_one = |place: Stretch| {
        (
            Marks {
                ship: place.cells(),
                water: place.surroundings() - place.cells(),
            },
            place.cells(),
        )
    };
    places.map(of_one).reduce(|(shared, all), (marks, cells)| {
        (
            Marks {
                ship: shared.ship & marks.ship,
                water: shared.water & marks.water,
            },
            all | cells,
        )
    })
}
