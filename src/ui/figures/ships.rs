//! Fleets as rows of small drawings, each with its name.

use super::Figure;
use super::easel::{DrawingId, Easel};
use crate::app::Placement;
use crate::game::{Board, Chart, Mark, Ship};
use crate::language::{gender_of, say};
use crate::puzzle::Position;
use crate::text::with_commas;
use crate::ui::art::ship_art::ShipArt;
use crate::ui::canvas::ScreenSize;
use crate::ui::roster::{classes, paint_from_the_side};
use crate::ui::screens::battle::dock::whereabouts;
use crate::ui::screens::puzzle::fleet;
use crate::ui::waters::{Hull, ShipLook};
use crate::words;
use serde::Serialize;

const CELL: ScreenSize = ScreenSize::new(6, 3);
const ROWS_FROM_THE_SIDE: u16 = 4;
/// The opacity of a ship that has been placed.
const FADED: f32 = 0.3;

#[derive(PartialEq, Serialize)]
pub struct Ships {
    title: String,
    ships: Vec<ShownShip>,
    /// Whether each ship is a button, which is the part of the picture with its index.
    has_buttons: bool,
}

#[derive(PartialEq, Serialize)]
struct ShownShip {
    name: String,
    /// Its size and its state, for someone who does not see the drawing.
    words: String,
    /// What the drawing cannot show, such as the salvos that hit it.
    note: String,
    drawing: DrawingId,
    is_chosen: bool,
}

impl ShownShip {
    fn new(name: &str, ship: &Ship, state: &str, drawing: DrawingId) -> Self {
        Self {
            name: name.into(),
            words: with_commas([&words::build(ship), state]),
            note: String::new(),
            drawing,
            is_chosen: false,
        }
    }
}

fn figure(title: &str, ships: Vec<ShownShip>) -> Figure {
    Figure::Ships(Ships {
        title: title.into(),
        ships,
        has_buttons: false,
    })
}

/// `shots` are those fired at the fleet. With its `board`, each hit is shown on its ship.
pub fn roster(easel: &mut Easel, title: &str, shots: &Chart, board: Option<&Board>) -> Figure {
    let mut ships: Vec<ShownShip> = Vec::new();
    for class in classes(shots, board) {
        for marks in &class.ships {
            let is_sunk = marks.contains(&Mark::Sunk);
            let state = match marks.iter().filter(|&&it| it == Mark::Hit).count() {
                _ if is_sunk => say!("screen-ship-sunk", gender = gender_of(class.name)),
                0 => say!("screen-ship-afloat").into(),
                hits => say!("screen-ship-hits", hits),
            };
            let drawing = match (shots.rules().has_shapes(), is_sunk) {
                (false, _) => from_the_side(easel, class.ship, marks),
                (true, false) => from_above(easel, class.ship, ShipLook::Afloat, 1.0),
                (true, true) => from_above(easel, class.ship, ShipLook::Sunk, 1.0),
            };
            ships.push(ShownShip::new(class.name, class.ship, &state, drawing));
        }
        if let (Some(salvos @ [_, ..]), Some(last)) = (class.salvos.as_deref(), ships.last_mut()) {
            last.note = say!("screen-ship-hit-by", salvos = with_commas(salvos));
        }
    }
    figure(title, ships)
}

pub fn dock(easel: &mut Easel, placement: &Placement) -> Figure {
    let mut ships: Vec<ShownShip> = Vec::new();
    for (index, ship) in placement.board.ships().iter().enumerate() {
        let is_held = placement.hand.is_some_and(|hand| hand.ship == index);
        let (look, opacity) = match placement.board.footprint(index) {
            Some(_) => (ShipLook::Afloat, FADED),
            None if is_held => (ShipLook::Held, 1.0),
            None => (ShipLook::Afloat, 1.0),
        };
        let drawing = from_above(easel, ship, look, opacity);
        let name = placement.board.rules().shown_name_of(ship.name());
        let place = Some(whereabouts(placement, index)).filter(|it| !it.is_empty());
        let mut shown = ShownShip::new(
            name,
            ship,
            place.as_deref().unwrap_or(say!("screen-ship-not-placed")),
            drawing,
        );
        shown.is_chosen = is_held;
        ships.push(shown);
    }
    Figure::Ships(Ships {
        title: say!("screen-dock-title").into(),
        ships,
        has_buttons: true,
    })
}

pub fn of_puzzle(easel: &mut Easel, position: &Position) -> Figure {
    const PIECE: ScreenSize = ScreenSize::new(8, 4);
    let shown = |(length, is_found): (usize, bool)| {
        let state = if is_found {
            say!("screen-ship-found")
        } else {
            say!("screen-ship-not-found")
        };
        let size = ScreenSize::new(length as u16 * PIECE.width, PIECE.height);
        let drawing = easel.paint_still((length, is_found), size, |pixels, palette| {
            fleet::paint_ship(
                pixels,
                palette,
                (length, is_found),
                (0, 0),
                PIECE.width.into(),
            )
        });
        ShownShip::new("", &Ship::new("", length), state, drawing)
    };
    let ships = position.fleet_state().into_iter().map(shown).collect();
    figure(say!("screen-fleet-title"), ships)
}

fn from_the_side(easel: &mut Easel, ship: &Ship, marks: &[Mark]) -> DrawingId {
    let art = ShipArt::from_the_side(ship);
    let size = ScreenSize::new(art.width() as u16, ROWS_FROM_THE_SIDE);
    easel.paint_still((ship.name(), marks), size, |pixels, palette| {
        paint_from_the_side(pixels, palette, &art, marks, 0)
    })
}

fn from_above(easel: &mut Easel, ship: &Ship, look: ShipLook, opacity: f32) -> DrawingId {
    let shape = ship.shape();
    let size = ScreenSize::new(
        shape.width() as u16 * CELL.width,
        shape.height() as u16 * CELL.height,
    );
    let subject = (ship.name(), shape.rows(), look, opacity.to_bits());
    easel.paint_still(subject, size, |pixels, palette| {
        Hull::new(ship, shape, CELL).paint(pixels, palette, (0, 0), look, opacity)
    })
}
