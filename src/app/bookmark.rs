//! What a visitor is taken back to once their visit is over, as after a restart.

use super::{App, State};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Bookmark {
    /// The game with this id, if that is stored or under way on the server.
    Game(String),
    /// The visitor's own room with this word, or the game that has begun in it.
    Invitation(String),
    /// The puzzle with this ID.
    Puzzle(String),
    /// The screen of the tournament with this name. A projector has nobody to find it again.
    Tournament(String),
}

impl App {
    pub fn bookmark(&self) -> Option<Bookmark> {
        match self.state() {
            State::Puzzle(_) => {
                let attempt = self.screens.open_attempt()?;
                (!attempt.is_solved()).then(|| Bookmark::Puzzle(attempt.puzzle.id()))
            }
            State::Tournament(page) => Some(Bookmark::Tournament(page.name.clone())),
            State::Room(_) => {
                let invitation = self.visitor()?.invitation.as_ref()?;
                Some(Bookmark::Invitation(invitation.word.clone()))
            }
            state => {
                let view = &state.table()?.view;
                view.may_play().then(|| Bookmark::Game(view.id.clone()))
            }
        }
    }
}
