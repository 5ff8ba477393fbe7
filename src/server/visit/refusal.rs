//! Why a visit cannot begin or go on. It is worded once for the visitor, and again for the log.

use crate::language::say;

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("{}", say!("visit-server-failed"))]
    Panic,
    #[error("{}", say!("visit-no-guests"))]
    NoGuests,
    #[error("{}", say!("visit-account-is-a-bots", name))]
    BotsAccount { name: String },
    #[error("{}", say!("visit-no-unfinished-game"))]
    NoUnfinishedGame,
}
