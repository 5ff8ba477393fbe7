//! Finds what makes a position impossible. None of it looks at a solution.

use super::cells::{Axis, Cells, Line, set_bits};
use super::comparison::{Comparison, ShipGroup};
use super::position::{Position, Survey};
use super::step::Fault;
use crate::game::{Coord, Direction};

impl Position<'_> {
    /// The rules that the marks visibly break.
    pub fn broken_rules(&self) -> Vec<Fault> {
        let survey = self.survey();
        let longest = self.puzzle.fleet.longest().unwrap_or(0);
        let too_long = survey.runs.iter().filter(|run| run.length > longest);
        let mut faults: Vec<Fault> = self.faults_of_cells().collect();
        faults.extend(
            survey
                .extra
                .iter()
                .chain(too_long)
                .copied()
                .map(Fault::ExtraShip),
        );
        faults
    }

    /// The first fault that can be found without taking a step.
    pub(super) fn fault(&self) -> Option<Fault> {
        self.faults_of_cells()
            .next()
            .or_else(|| self.survey().fault())
    }

    pub(super) fn faults_of_cells(&self) -> impl Iterator<Item = Fault> {
        let rows = self.puzzle.lines_of(Axis::Row);
        let touching = rows
            .flat_map(|row| set_bits(self.touching_in(row)).map(move |column| row.cell(column)));
        let misshapen = self
            .puzzle
            .givens
            .keys()
            .copied()
            .filter(|&at| self.has_wrong_shape(at));
        let of_lines = self.puzzle.lines().filter_map(|line| self.fault_of(line));
        touching
            .map(Fault::Touching)
            .chain(of_lines)
            .chain(misshapen.map(Fault::WrongShape))
    }

    fn fault_of(&self, line: Line) -> Option<Fault> {
        let total = self.puzzle.total(line)?;
        let ships = self.marks.ship.count_in(line);
        if ships > total {
            Some(Fault::TooMany(line))
        } else {
            (ships + self.unknown.count_in(line) < total).then_some(Fault::TooFew(line))
        }
    }

    fn has_wrong_shape(&self, at: Coord) -> bool {
        Direction::ALL.into_iter().any(|direction| {
            let both = self
                .demanded_beside(at, direction)
                .zip(self.beside(at, direction));
            both.is_some_and(|(demanded, found)| demanded != found)
        })
    }

    /// The places that are left, if the fault is that some ships have no room.
    pub(super) fn shortage_behind(&self, fault: Fault) -> Comparison {
        let Fault::NoRoom(group) = fault else {
            return Comparison::default();
        };
        let survey = self.survey();
        let demand = survey.demand_of(group);
        demand.map_or_else(Comparison::default, |it| survey.comparison_of(it))
    }

    pub fn cells_at_fault(&self, fault: Fault) -> Cells {
        match fault {
            Fault::TooMany(line) | Fault::TooFew(line) => self.puzzle.cells_of(line),
            Fault::Touching(at) | Fault::WrongShape(at) => at.into(),
            Fault::ExtraShip(stretch) | Fault::NoShipForRun(stretch) => stretch.cells(),
            Fault::NoRoom(_) => Cells::default(),
        }
    }
}

impl Survey<'_> {
    pub(super) fn fault(&self) -> Option<Fault> {
        if let Some(&ship) = self.extra.first() {
            return Some(Fault::ExtraShip(ship));
        }
        if let Some(&run) = self
            .runs
            .iter()
            .find(|&&run| self.ways_to_finish(run).next().is_none())
        {
            return Some(Fault::NoShipForRun(run));
        }
        self.groups()
            .find(|&group| self.lacks_room_for(group))
            .map(Fault::NoRoom)
    }

    /// Ships of one cell have so many places that counting those is all that is worth its time.
    fn lacks_room_for(&self, group: ShipGroup) -> bool {
        if group == ShipGroup::OfLength(1) && self.room.places(1).nth(self.left.of(1) - 1).is_some()
        {
            return false;
        }
        !self.has_lines_to_spare(group, 0)
            && self
                .demand_of(group)
                .is_some_and(|demand| !self.has_room_for(&demand))
    }
}
