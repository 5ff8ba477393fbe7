//! What the state machine asks to have done.

use super::Purpose;
use super::job::{Job, JobId};
use super::puzzle_work::PreparedPuzzle;
use crate::club::LobbyOrder;
use crate::history::Solved;
use crate::model::{Game, Order, Seat, Terms};
use crate::preferences::Change;
use crate::puzzle::Attempt;

#[derive(Debug)]
pub enum Effect {
    /// Saves the game. This must be done before anything more is shown.
    Save(Box<Game>),
    Open {
        id: String,
        purpose: Purpose,
    },
    /// Opens this hunt, or the try at its fleet that is already stored.
    OpenHunt(Box<Game>),
    /// Closes the open game and any connection.
    Close,
    /// Removes the stored game with this id.
    Delete(String),
    ChangeSetting(Change),
    AddToTraining(Solved),
    /// Locks the puzzle, and reads the player's work on it.
    OpenPuzzle(Box<PreparedPuzzle>),
    SavePuzzle(Box<Attempt>),
    /// Lets go of the open puzzle's lock.
    ClosePuzzle,
    StartJob(JobId, Job),
    /// Stops a job that no screen awaits any longer, if it is still going.
    StopJob(JobId),
    /// Hosts or joins a direct game. A host gives no code, as the runtime makes one.
    Connect {
        seat: Seat,
        code: Option<String>,
        terms: Terms,
    },
    Peer(Order),
    Lobby(LobbyOrder),
    Bell,
    /// Puts this text on the player's clipboard.
    Copy(String),
}
