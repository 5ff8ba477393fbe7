//! Saves games and puzzles, and deals with a save that fails.

use super::{Profile, Runtime};
use crate::app::{Action, Event, Purpose};
use crate::language::say;
use crate::model::Game;
use crate::puzzle::Attempt;
use crate::store::Lock;
use anyhow::{Result, anyhow, bail};
use std::time::{Duration, Instant};

const RETRY_TIME: Duration = Duration::from_secs(1);

/// The state of one thing that is to be stored.
enum Record {
    Game(Box<Game>),
    Puzzle(Box<Attempt>),
}

impl Record {
    fn is_replaced_by(&self, later: &Self) -> bool {
        match (self, later) {
            (Self::Game(game), Self::Game(later)) => game.id == later.id,
            // A solved puzzle has a result to add, even if it has been begun again.
            (Self::Puzzle(attempt), Self::Puzzle(later)) => {
                attempt.puzzle == later.puzzle && !attempt.is_solved()
            }
            _ => false,
        }
    }
}

/// The saves that have failed, and when to try them again.
pub struct Unsaved {
    /// The latest state of each thing, with why it failed. A server keeps no game here, as it takes
    /// the move back.
    records: Vec<(Record, String)>,
    has_taken_a_move_back: bool,
    pub retry_at: Instant,
}

impl Runtime {
    pub(super) fn save(&mut self, game: &Game) -> Vec<Event> {
        if self.lock.as_ref().is_none_or(|lock| lock.id != game.id) {
            self.lock = self.store.lock(&game.id).ok();
            self.store.drop_last_game_if_unplayed(&game.id);
        }
        let saved = self.write_with_unsaved(Some(Record::Game(Box::new(game.clone()))));
        match self.why_a_game_is_unsaved() {
            Some(reason) if self.server.is_some() => self.take_move_back(&game.id, &reason),
            _ => vec![saved],
        }
    }

    pub(super) fn save_puzzle(&mut self, attempt: Box<Attempt>) -> Event {
        self.write_with_unsaved(Some(Record::Puzzle(attempt)))
    }

    pub(super) fn retry_saves(&mut self) -> Vec<Event> {
        if self.unsaved_records().next().is_none() {
            self.unsaved = None;
            return Vec::new();
        }
        let mut events = vec![self.write_with_unsaved(None)];
        events.extend(self.send_held_moves());
        events
    }

    fn unsaved_records(&self) -> impl Iterator<Item = &(Record, String)> {
        self.unsaved.iter().flat_map(|unsaved| &unsaved.records)
    }

    pub(super) fn unsaved_puzzles(&self) -> impl Iterator<Item = &Attempt> {
        self.unsaved_records()
            .filter_map(|(record, _)| match record {
                Record::Puzzle(attempt) => Some(&**attempt),
                Record::Game(_) => None,
            })
    }

    pub(super) fn why_a_game_is_unsaved(&self) -> Option<String> {
        let mut records = self.unsaved_records();
        let (_, reason) = records.find(|(record, _)| matches!(record, Record::Game(_)))?;
        Some(reason.clone())
    }

    /// Writes whatever has failed before, and then `latest`. Keeps what fails for the next try.
    fn write_with_unsaved(&mut self, latest: Option<Record>) -> Event {
        let earlier = self.unsaved.take().into_iter().flat_map(|it| it.records);
        let mut records: Vec<Record> = earlier.map(|(record, _)| record).collect();
        if let Some(latest) = latest {
            records.retain(|record| !record.is_replaced_by(&latest));
            records.push(latest);
        }
        let mut failures: Vec<(Record, String)> = Vec::new();
        for record in records {
            if let Err(reason) = self.write(&record) {
                failures.push((record, reason));
            }
        }
        let Some((_, reason)) = failures.last() else {
            return Event::Saved(Ok(()));
        };
        let failed = Event::Saved(Err(reason.clone()));
        self.unsaved = Some(Unsaved {
            records: failures,
            has_taken_a_move_back: false,
            retry_at: Instant::now() + RETRY_TIME,
        });
        failed
    }

    fn write(&mut self, record: &Record) -> Result<(), String> {
        match record {
            Record::Game(game) => {
                let saved = self.store.save(game);
                saved.map_err(|error| error.root_cause().to_string())?;
                let is_done_with = |lock: &mut Lock| lock.id == game.id && !game.is_unfinished();
                if let Some(lock) = self.lock.take_if(is_done_with) {
                    lock.retire();
                }
            }
            Record::Puzzle(attempt) => {
                // The whole chain names the file, which a player may have to mend.
                add_to_book(attempt, &*self.store).map_err(|error| format!("{error:#}"))?;
                if attempt.is_solved() {
                    self.retire_lock_of(&attempt.puzzle);
                }
            }
        }
        Ok(())
    }

    /// Goes back to the stored game after a save has failed on a server. A visitor is shown nothing
    /// that is not stored, or they could lose their progress, or see a ranked fleet and then begin
    /// it again.
    fn take_move_back(&mut self, id: &str, reason: &str) -> Vec<Event> {
        if let Some(unsaved) = &mut self.unsaved {
            let is_a_puzzle = |(record, _): &(Record, String)| matches!(record, Record::Puzzle(_));
            unsaved.records.retain(is_a_puzzle);
            unsaved.has_taken_a_move_back = true;
        }
        match self.store.game(id) {
            Ok(stored) => vec![
                Event::Opened(Box::new(stored), Purpose::Continue),
                Event::Warning(say!("file-move-not-stored", reason)),
            ],
            Err(_) => vec![
                Event::Input(Action::Leave),
                Event::Failed(say!("file-game-cannot-begin", reason)),
            ],
        }
    }

    /// Whether a move has just been taken back. The computer pauses meanwhile, or it would try its
    /// move again without a break.
    pub(super) fn is_taking_a_move_back(&self) -> bool {
        self.unsaved
            .as_ref()
            .is_some_and(|it| it.has_taken_a_move_back)
    }
}

/// Every copy of the program shares the book, so it is locked from its reading to its writing. One
/// that cannot be read is left as it is.
fn add_to_book(attempt: &Attempt, profile: &dyn Profile) -> Result<()> {
    let _lock = lock_for_one_write(profile, "puzzles")?;
    let mut book = profile.puzzles()?;
    book.keep(attempt);
    let saved = profile.save_puzzles(book);
    saved.map_err(|error| anyhow!("{}", error.root_cause()))
}

/// Another copy holds the lock for one write only, unless it was stopped in the middle of it.
pub(super) fn lock_for_one_write(profile: &dyn Profile, id: &str) -> Result<Lock> {
    const TRIES: usize = 250;
    const PAUSE: Duration = Duration::from_millis(2);
    for _ in 0..TRIES {
        match profile.lock(id) {
            Ok(lock) => return Ok(lock),
            Err(_) => std::thread::sleep(PAUSE),
        }
    }
    bail!(say!("file-puzzles-being-saved-elsewhere"))
}
