//! Saves games, and deals with a save that fails.

use super::Runtime;
use crate::app::{Action, Event, Purpose};
use crate::model::Game;
use std::time::{Duration, Instant};

const RETRY_TIME: Duration = Duration::from_secs(1);

/// What is left of the saves that failed.
pub struct Unsaved {
    /// The latest state of each game. A server keeps none, as it takes the move back.
    games: Vec<Game>,
    pub reason: String,
    pub retry_at: Instant,
}

impl Runtime {
    pub(super) fn save(&mut self, game: &Game) -> Vec<Event> {
        if self.lock.as_ref().is_none_or(|lock| lock.id != game.id) {
            self.lock = self.store.lock(&game.id).ok();
            self.store.drop_last_game_if_unplayed(&game.id);
        }
        let mut games = self.unsaved.take().map_or_else(Vec::new, |it| it.games);
        games.retain(|earlier| earlier.id != game.id);
        games.push(game.clone());
        match self.write(games) {
            Err(reason) if self.server.is_some() => self.take_move_back(&game.id, &reason),
            saved => vec![Event::Saved(saved)],
        }
    }

    pub(super) fn retry_saves(&mut self) -> Vec<Event> {
        match self.unsaved.take() {
            Some(unsaved) if !unsaved.games.is_empty() => {
                let mut events = vec![Event::Saved(self.write(unsaved.games))];
                events.extend(self.send_held_moves());
                events
            }
            _ => Vec::new(),
        }
    }

    /// Keeps those that fail for the next try.
    fn write(&mut self, games: Vec<Game>) -> Result<(), String> {
        for game in games {
            match self.store.save(&game) {
                Ok(()) if game.is_unfinished() => {}
                Ok(()) => {
                    if let Some(lock) = self.lock.take_if(|lock| lock.id == game.id) {
                        lock.retire();
                    }
                }
                Err(error) => {
                    let unsaved = self.unsaved.get_or_insert_with(|| Unsaved {
                        games: Vec::new(),
                        reason: error.root_cause().to_string(),
                        retry_at: Instant::now() + RETRY_TIME,
                    });
                    unsaved.games.push(game);
                }
            }
        }
        match &self.unsaved {
            Some(unsaved) => Err(unsaved.reason.clone()),
            None => Ok(()),
        }
    }

    /// A visitor is shown nothing that is not stored. Otherwise they could lose the game, or see a
    /// ranked fleet and then begin it again.
    fn take_move_back(&mut self, id: &str, reason: &str) -> Vec<Event> {
        if let Some(unsaved) = &mut self.unsaved {
            unsaved.games.clear();
        }
        match self.store.game(id) {
            Ok(stored) => vec![
                Event::Opened(Box::new(stored), Purpose::Continue),
                Event::Warning(format!(
                    "that move could not be stored, so it was not made: {reason}"
                )),
            ],
            Err(_) => vec![
                Event::Input(Action::Leave),
                Event::Failed(format!("the game cannot begin: {reason}")),
            ],
        }
    }

    /// After a move has been taken back, the computer pauses, or it would try again without a break.
    pub(super) fn is_taking_a_move_back(&self) -> bool {
        self.server.is_some() && self.unsaved.is_some()
    }
}
