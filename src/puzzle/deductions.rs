//! What each technique decides, without supposing anything.

use super::capacity::ROOM_TO_SPARE;
use super::cells::{Axis, Cells, Line, Stretch, neighbouring_bits, set_bits};
use super::clues::Given;
use super::comparison::{Comparison, ShipGroup};
use super::marks::{Content, Marks};
use super::position::{Position, Survey, axis_of};
use super::step::{Ground, Reason, Step};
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
    /// The step that `reason` gives, or `None` if it does not hold here or decides nothing new.
    pub(super) fn step_by(&self, reason: Reason) -> Option<Step> {
        self.step_in_survey(reason, &LazyCell::new(|| self.survey()))
    }

    /// Most steps have no need of the survey, and it costs more than they do.
    pub(super) fn step_in_survey<'s>(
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
            Reason::NoShipFits => self.no_ship_fits(survey),
            Reason::OnlyPlaces(length) => return self.only_places(length, survey),
            Reason::SharedByPlaces(group) => return self.shared_by_places(group, survey),
            Reason::SharedByWays(run) => return self.shared_by_ways(run, survey),
        };
        self.step(reason, marks, lit)
    }

    /// `None` if `marks` has nothing new.
    fn step(&self, reason: Reason, marks: Marks, lit: Cells) -> Option<Step> {
        let decided = self.new_among(marks);
        (!decided.cells().is_empty()).then(|| Step {
            ground: Ground::Technique(reason),
            decided,
            lit,
            comparison: Comparison::default(),
        })
    }

    fn only_places(&self, length: usize, survey: &Survey) -> Option<Step> {
        let ships = survey.left.of(length);
        let places = survey.few_enough(survey.room.places(length).take(ships + 1))?;
        if places.len() != ships {
            return None;
        }
        let cells = Cells::of_stretches(&places);
        let around = places
            .iter()
            .fold(cells, |all, place| all | place.surroundings());
        let marks = Marks {
            ship: cells,
            water: around - cells,
        };
        let mut step = self.step(Reason::OnlyPlaces(length), marks, cells)?;
        step.comparison.ships = ships;
        step.comparison.places = places;
        Some(step)
    }

    fn shared_by_places(&self, group: ShipGroup, survey: &Survey) -> Option<Step> {
        if survey.has_lines_to_spare(group, ROOM_TO_SPARE) {
            return None;
        }
        let demand = survey.demand_of(group)?;
        let marks = survey.forced_by(&demand, self.unknown)?;
        let lit = Cells::of_stretches(&demand.places);
        let mut step = self.step(Reason::SharedByPlaces(group), marks, lit)?;
        step.comparison = survey.comparison_of(demand);
        Some(step)
    }

    fn shared_by_ways(&self, run: Stretch, survey: &Survey) -> Option<Step> {
        let places = survey.few_enough(survey.ways_to_finish(run))?;
        let marks = places.iter().copied().map(Marks::of_ship);
        let shared = marks.reduce(|shared, marks| Marks {
            ship: shared.ship & marks.ship,
            water: shared.water & marks.water,
        })?;
        let lit = Cells::of_stretches(&places);
        let mut step = self.step(Reason::SharedByWays(run), shared, lit)?;
        step.comparison.ships = 1;
        step.comparison.places = places;
        Some(step)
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

    /// Finds the cells beside a line that must be water. A ship on one would make water of the
    /// line's two cells at its corners, and the line cannot spare them.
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
        let mut gaps = self.unknown;
        for place in survey.left.lengths().flat_map(|it| survey.room.places(it)) {
            gaps.remove_crossings(place.line.axis, 1 << place.line.index, place.bits());
        }
        (water(gaps), gaps)
    }
}

/// What all of `cells` unknown cells hold, if it is settled by `ships` of them holding a ship.
fn content_of_all(ships: usize, cells: usize) -> Option<Content> {
    match ships {
        0 => Some(Content::Water),
        _ => (ships == cells).then_some(Content::Ship),
    }
}
