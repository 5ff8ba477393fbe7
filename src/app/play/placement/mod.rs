//! Placing a fleet: one ship at a time is in hand, and follows the keys or the mouse.

mod page;
mod pointer;

use super::{ChallengeSet, Table, advance_by};
use crate::app::{Action, Context, Event, Question, State};
use crate::game::{
    BattleKind, Board, Coord, Fleet, FleetError, Footprint, PlaceError, Shape, ShipTextError, Size,
    Transpose, parse_ship, parse_ships,
};
use crate::language::say;
use crate::model::Order;
use crate::preferences::Command;
use crate::words;

/// The ship being moved. It is always wholly on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeldShip {
    pub ship: usize,
    pub place: Footprint,
}

pub struct Placement {
    pub table: Box<Table>,
    /// The ships that are down.
    pub board: Board,
    /// The ship being moved, until all are down.
    pub hand: Option<HeldShip>,
    /// The cell that a large board is centred on.
    pub focus: Coord,
    /// Whether the ships that are down are known to leave no room for the rest.
    pub is_dead_end: bool,
    /// The indices of the ships that are down, in the order in which they were placed.
    order: Vec<usize>,
    /// The rows and columns from a dragged ship's corner to the cell that it is held by.
    grip: Option<(usize, usize)>,
}

/// The place nearest to `corner` that keeps the shape on the board, turned if it must be.
fn fitted(corner: Coord, shape: Shape, size: Size) -> Footprint {
    let shifted = |shape: Shape| {
        let row = corner.row().min(size.height().checked_sub(shape.height())?);
        let column = corner
            .column()
            .min(size.width().checked_sub(shape.width())?);
        Footprint::at(Coord::new(row, column)?, shape, size)
    };
    shifted(shape)
        .or_else(|| shifted(shape.turned()))
        .expect("the rules see that every ship fits one way")
}

impl Placement {
    pub(super) fn new(table: Box<Table>) -> Self {
        let board = Board::new(table.view.rules());
        Self::with(table, board)
    }

    pub(super) fn with(table: Box<Table>, board: Board) -> Self {
        let order = board.placed().map(|(ship, _)| ship).collect();
        let mut placement = Self {
            table,
            board,
            hand: None,
            focus: Coord::default(),
            is_dead_end: false,
            order,
            grip: None,
        };
        placement.take_next(None);
        placement
    }

    /// Why the ship in hand cannot go down where it is.
    pub fn objection(&self) -> Option<PlaceError> {
        self.hand
            .and_then(|hand| self.board.check(hand.ship, hand.place).err())
    }

    pub(in crate::app) fn update(mut self, event: Event, context: &mut Context) -> State {
        let Event::Input(action) = event else {
            return State::Placement(self);
        };
        match (action, self.hand) {
            (Action::Command(Command::Confirm), None) => return self.finish(context),
            (Action::Command(Command::Confirm), Some(hand)) => self.put_down(hand, context),
            (Action::Command(Command::Rotate | Command::Select), Some(HeldShip { place, .. })) => {
                self.move_to(place.corner(), place.shape().as_seen().turned().as_seen());
            }
            (Action::Command(Command::Mirror), Some(HeldShip { place, .. })) => {
                self.move_to(place.corner(), place.shape().as_seen().mirrored().as_seen());
            }
            (Action::Command(Command::Next), _) => self.take_another(1),
            (Action::Command(Command::Previous), _) => self.take_another(-1),
            (Action::Command(Command::Undo), _) => {
                if let Some(&ship) = self.order.last() {
                    self.take(ship);
                }
            }
            (Action::Command(Command::Shuffle), _) => {
                let fleet = Fleet::random_with(self.board.rules(), &mut self.table.rng);
                self.accept(&fleet);
            }
            (Action::PlaceRest, _) => self.place_rest(context),
            (Action::Command(Command::Type), Some(_)) => context.ask(Question::Ship),
            (Action::Reply(_, text), Some(hand)) => self.place_typed(&text, hand, context),
            (action, _) => {
                self.follow_arrows(&action);
                self.follow_pointer(&action, context);
            }
        }
        State::Placement(self)
    }

    fn size(&self) -> Size {
        self.board.rules().size()
    }

    fn finish(self, context: &mut Context) -> State {
        let Some(fleet) = self.board.fleet() else {
            return State::Placement(self);
        };
        let viewer = self.table.viewer;
        match self.table.view.battle.kind() {
            BattleKind::Hunt => ChallengeSet::open(State::Placement(self), &fleet, context),
            BattleKind::TwoSided => advance_by(self.table, viewer, Order::Place(fleet), context),
        }
    }

    fn move_to(&mut self, corner: Coord, shape: Shape) {
        let size = self.size();
        if let Some(HeldShip { place, .. }) = &mut self.hand {
            *place = fitted(corner, shape, size);
            self.focus = place.cells().nth(place.cell_count() / 2).unwrap_or(corner);
        }
    }

    fn follow_arrows(&mut self, action: &Action) {
        if let Some(HeldShip { place, .. }) = self.hand
            && let Some((rows, columns)) = action.step()
            && let Some(corner) = self.size().step(place.corner(), rows, columns)
        {
            self.move_to(corner, place.shape());
        }
    }

    fn put_down(&mut self, hand: HeldShip, context: &mut Context) {
        if let Err(error) = self.board.place_on(hand.ship, hand.place) {
            return context.refuse(error);
        }
        self.order.push(hand.ship);
        self.take_next(Some(hand.place));
    }

    /// Places one ship, several from the one in hand onwards, or the whole fleet afresh.
    fn place_typed(&mut self, typed: &str, hand: HeldShip, context: &mut Context) {
        let text = &words::as_notation(typed);
        let error = match parse_ship(text, hand.place.shape()) {
            Ok(place) => return self.put_down(HeldShip { place, ..hand }, context),
            Err(error) => error,
        };
        let whole_fleet: Vec<usize> = (0..self.board.ships().len()).collect();
        let mut unplaced = vec![hand.ship];
        unplaced.extend(self.board.unplaced().filter(|&ship| ship != hand.ship));
        let read = |ships: &[usize]| {
            let shapes: Vec<Shape> = ships
                .iter()
                .map(|&ship| self.board.ships()[ship].shape())
                .collect();
            parse_ships(text, &shapes)
        };
        // Loose cells, such as `A1 B2`, are a slip in one ship and not a list of several.
        let is_several = |places: &[Footprint]| {
            let all_are_boats = self.board.ships().iter().all(|ship| ship.length() == 1);
            all_are_boats || places.iter().any(|place| place.cell_count() > 1)
        };
        let placed = match (read(&whole_fleet), read(&unplaced)) {
            (Ok(places), _) if places.len() == whole_fleet.len() && is_several(&places) => {
                self.place_all(Board::new(self.board.rules()), &whole_fleet, &places)
            }
            (_, Ok(places)) if is_several(&places) || hand.place.cell_count() == 1 => {
                self.place_all(self.board.clone(), &unplaced, &places)
            }
            (_, Err(error @ ShipTextError::TooMany)) if text.contains('-') => {
                Err(error.to_string())
            }
            _ => Err(words::bad_ship(&error.quoting(typed), self.size())),
        };
        if let Err(reason) = placed {
            context.refuse(reason);
        }
    }

    /// Places the ships on `board`, which then replaces the current one. If any is misplaced,
    /// nothing changes.
    fn place_all(
        &mut self,
        mut board: Board,
        ships: &[usize],
        places: &[Footprint],
    ) -> Result<(), String> {
        for (&ship, &place) in ships.iter().zip(places) {
            if let Err(error) = board.place_on(ship, place) {
                let name = board.ships()[ship].name().to_owned();
                return Err(FleetError::Misplaced(name, error).to_string());
            }
        }
        self.board = board;
        let placed = &ships[..places.len()];
        self.order.retain(|ship| !placed.contains(ship));
        self.order.extend(placed);
        self.take_next(places.last().copied());
        Ok(())
    }

    /// Takes the first ship not yet down, and holds it over the free place nearest to `near`.
    fn take_next(&mut self, near: Option<Footprint>) {
        let next = self.board.unplaced().next();
        self.hand = None;
        if let Some(ship) = next {
            self.hold(ship, near);
        }
        self.is_dead_end = next.is_some() && Fleet::is_dead_end(&self.board);
    }

    fn hold(&mut self, ship: usize, near: Option<Footprint>) {
        let corner = near.map_or(Coord::default(), Footprint::corner);
        let held = &self.board.ships()[ship];
        // The ship takes the last one's shape if it can, and otherwise stands upright if that did.
        let shape = match near.map(Footprint::shape) {
            Some(last) if held.shape().variants().contains(&last) => last,
            Some(last) if last.height() > last.width() => held.shape().turned(),
            _ => held.shape().as_seen(),
        };
        let wanted = fitted(corner, shape, self.size());
        let places = self.board.rules().places(held);
        let free = places.filter(|&place| self.board.check(ship, place).is_ok());
        let distance = |place: &Footprint| {
            place.corner().row().abs_diff(corner.row())
                + place.corner().column().abs_diff(corner.column())
        };
        let place = free
            .min_by_key(|place| (place.shape() != wanted.shape(), distance(place)))
            .unwrap_or(wanted);
        self.hand = Some(HeldShip { ship, place });
        self.move_to(place.corner(), place.shape());
    }

    /// Takes a ship in hand, lifting it if it is down.
    fn take(&mut self, ship: usize) {
        let near = self
            .board
            .take_up(ship)
            .or(self.hand.map(|hand| hand.place));
        self.order.retain(|&down| down != ship);
        self.hold(ship, near);
        self.is_dead_end = Fleet::is_dead_end(&self.board);
    }

    /// Takes the next or the previous ship. If the ship in hand is the only one up, it goes down
    /// first where it can, so that looking through a finished fleet does not take it apart.
    fn take_another(&mut self, step: isize) {
        let ships = self.board.ships().len();
        let Some(hand) = self.hand else {
            return self.take(if step > 0 { 0 } else { ships - 1 });
        };
        let is_only_one_up = self.board.unplaced().count() == 1;
        if is_only_one_up && self.board.place_on(hand.ship, hand.place).is_ok() {
            self.order.push(hand.ship);
        }
        self.take((hand.ship as isize + step).rem_euclid(ships as isize) as usize);
    }

    fn place_rest(&mut self, context: &mut Context) {
        let fleet =
            Fleet::random_keeping_placed(&self.board, &mut self.table.rng).unwrap_or_else(|| {
                if !self.order.is_empty() {
                    context.tell(say!("placement-placed-afresh"));
                }
                Fleet::random_with(self.board.rules(), &mut self.table.rng)
            });
        self.accept(&fleet);
    }

    fn accept(&mut self, fleet: &Fleet) {
        self.board = Board::with_fleet(fleet);
        self.order = (0..fleet.footprints().len()).collect();
        self.focus = fleet.footprints()[0].corner();
        self.take_next(None);
    }
}
