//! A board's cells alone, for a front end that has its own title, rulers and cursor.

use super::{ShipLook, Viewport, Waters, painted};
use crate::game::{Coord, Footprint, Mark};
use crate::language::say;
use crate::model::Note;
use crate::text::with_commas;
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
        let named = ship.map(|shown| (shown.look, self.rules.shown_name_of(shown.ship.name())));
        parts.extend(named.map(|(look, ship)| match look {
            ShipLook::Afloat | ShipLook::Sunk => ship.into(),
            ShipLook::NearlySunk => say!("screen-cell-ship-nearly-sunk", ship),
            ShipLook::Held => say!("screen-cell-ship-in-hand", ship),
            ShipLook::Refused => say!("screen-cell-ship-refused", ship),
        }));
        let mark = self.marks[at];
        if ship.is_none() || mark.is_fired() {
            parts.push(words::mark(mark).into());
        }
        let label = self.labels.iter().find(|label| label.at == at);
        parts.extend(label.map(|label| say!("screen-cell-labelled", label = label.text)));
        if let Some((odds, _)) = self.odds.as_ref().filter(|_| mark == Mark::Unknown) {
            parts.push(words::percent(odds[at]));
        }
        let note = self.notes.get(&at);
        let remarks = [
            (
                self.enemy_sights().contains(&at),
                say!("screen-cell-latest-shot"),
            ),
            (self.is_best(at), say!("screen-cell-best-shot")),
            (self.aimed.contains(&at), say!("screen-cell-marked")),
            (
                self.reach.contains(&at),
                say!("screen-cell-in-weapons-reach"),
            ),
            (
                self.contacts.contains(&at),
                say!("screen-cell-sonar-contact"),
            ),
            (
                note == Some(&Note::Suspected),
                say!("screen-cell-noted-as-a-ship"),
            ),
            (
                note == Some(&Note::Clear),
                say!("screen-cell-noted-as-water"),
            ),
        ];
        let holding = remarks.into_iter().filter(|(holds, _)| *holds);
        parts.extend(holding.map(|(_, remark)| remark.into()));
        with_commas(parts)
    }
}
