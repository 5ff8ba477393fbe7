//! A board's cells alone, for a front end that has its own title, rulers and cursor.

use super::{ShipLook, Viewport, Waters, painted};
use crate::game::{Coord, Footprint, Mark};
use crate::model::Note;
use crate::ui::canvas::{Canvas, ScreenSize};
use crate::words;

impl Waters<'_> {
    /// Paints every cell, from the canvas's corner.
    pub fn draw_bare(&self, canvas: &mut Canvas, cell: ScreenSize) {
        let view = Viewport {
            area: canvas.area(),
            first: Coord::default(),
            cell,
        };
        painted::draw(canvas, self, view);
        self.draw_labels_and_notes(canvas, view);
        self.draw_reach_and_contacts(canvas, view);
    }

    /// Takes the player's cursor off the board. The other side's sight is part of an animation, and stays.
    pub fn take_cursor(&mut self) -> Option<Coord> {
        self.cursor.take_if(|_| !self.is_sight_moving)
    }

    pub fn ship_in_hand(&self) -> Option<Footprint> {
        let mut ships = self.ships.iter();
        let held = ships.find(|it| matches!(it.look, ShipLook::Held | ShipLook::Refused));
        held.map(|shown| shown.place)
    }

    pub fn banner(&self) -> Option<&str> {
        self.banner.as_ref().map(|(text, _)| text.as_str())
    }

    /// All that is shown on a cell, for someone who does not see it.
    pub fn cell_in_words(&self, at: Coord) -> String {
        let ship = self.ships.iter().rfind(|shown| shown.place.contains(at));
        let mut parts: Vec<String> = Vec::new();
        parts.extend(ship.map(|shown| match shown.look {
            ShipLook::Afloat | ShipLook::Sunk => shown.ship.name().into(),
            ShipLook::NearlySunk => format!("{}, nearly sunk", shown.ship.name()),
            ShipLook::Held => format!("{} in hand", shown.ship.name()),
            ShipLook::Refused => format!("{} in hand, which cannot go here", shown.ship.name()),
        }));
        let mark = self.marks[at];
        if ship.is_none() || mark.is_fired() {
            parts.push(words::mark(mark).into());
        }
        let label = self.labels.iter().find(|label| label.at == at);
        parts.extend(label.map(|label| format!("labelled {}", label.text)));
        if let Some((odds, _)) = self.odds.as_ref().filter(|_| mark == Mark::Unknown) {
            parts.push(words::percent(odds[at]));
        }
        let note = self.notes.get(&at);
        let remarks = [
            (self.enemy_sights().contains(&at), "the latest shot"),
            (self.is_best(at), "best shot"),
            (self.aimed.contains(&at), "marked"),
            (self.reach.contains(&at), "in the weapon's reach"),
            (self.contacts.contains(&at), "sonar contact"),
            (note == Some(&Note::Suspected), "noted as a ship"),
            (note == Some(&Note::Clear), "noted as water"),
        ];
        let holding = remarks.into_iter().filter(|(holds, _)| *holds);
        parts.extend(holding.map(|(_, remark)| remark.into()));
        parts.join(", ")
    }
}
