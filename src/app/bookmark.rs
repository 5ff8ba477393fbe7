//! Where a visitor is, so that a browser which has lost its connection can go back there.

use super::{App, State};
use crate::game::Side;
use crate::model::{Occasion, Seek};
use crate::scenario::Mission;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Bookmark {
    Menu,
    /// The game with this id, which is stored or under way on the server.
    Game(String),
    /// A game against the computer that is not stored yet, as its fleet is still being placed.
    Computer,
    /// The same, for the mission with this index.
    Mission(usize),
    Waiting(Seek),
    /// The game of the player with this name.
    Watching(String),
    /// The screen of the one with this name.
    Tournament(String),
    /// The one with this ID.
    Puzzle(String),
}

impl App {
    pub fn bookmark(&self) -> Bookmark {
        let Some(table) = self.state().table() else {
            let seek = self.visitor().and_then(|visitor| visitor.seek.clone());
            return match (seek, self.state()) {
                (Some(seek), _) => Bookmark::Waiting(seek),
                (None, State::Tournament(page)) => Bookmark::Tournament(page.name.clone()),
                (None, State::Puzzle(screen)) => screen
                    .unsolved_id()
                    .map_or(Bookmark::Menu, Bookmark::Puzzle),
                (None, _) => Bookmark::Menu,
            };
        };
        let view = &table.view;
        let is_placing = matches!(self.state(), State::Placement(_));
        if !view.may_play() {
            return Bookmark::Watching(view.name(Side::One).to_owned());
        }
        match &view.occasion {
            Occasion::Mission(id) if is_placing => {
                let index = Mission::all().iter().position(|it| it.id == *id);
                index.map_or(Bookmark::Menu, Bookmark::Mission)
            }
            _ if is_placing && view.computer.is_some() => Bookmark::Computer,
            _ => Bookmark::Game(view.id.clone()),
        }
    }
}
