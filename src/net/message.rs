//! What two programs say to each other: one JSON object a message.

use crate::game::RulesSetup;
use crate::model::{Complaint, Secret};
use crate::text::strip_and_shorten;
use serde::{Deserialize, Serialize};

/// The longest message, which has room for the largest rules.
const MAX_BYTES: usize = 16_384;
/// A message is padded to a multiple of this, so that its length does not tell a hit from a miss.
const PADDED_TO: usize = 256;
/// The most characters kept of a line of chat or of a peer's reason.
pub const MAX_TEXT_CHARS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Message {
    Hello {
        token: Secret,
        name: String,
    },
    Welcome {
        name: String,
        rules: RulesSetup,
        odds: bool,
    },
    Ping,
    Chat {
        text: String,
    },
    /// The sender is leaving for now, and the game can be resumed.
    Leave,
    /// The connection ends and should not be tried again.
    Error {
        reason: String,
    },
    Commit {
        game: u16,
        fleet: Secret,
        coin: Secret,
    },
    Coin {
        game: u16,
        coin: Secret,
    },
    Fire {
        game: u16,
        turn: usize,
        cells: Vec<String>,
    },
    Answer {
        game: u16,
        turn: usize,
        shots: Vec<String>,
    },
    Resign {
        game: u16,
    },
    Reveal {
        game: u16,
        fleet: String,
        salt: Secret,
    },
    /// The other side's `Reveal` has arrived.
    Checked {
        game: u16,
    },
    Rematch {
        game: u16,
    },
}

/// Why a message was refused. It is displayed in English, as the peer is told it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProtocolError {
    #[error("{}", Complaint::MalformedMessage.written_with(&[.0]))]
    Malformed(String),
    #[error("{}", Complaint::LongMessage.written_with(&[&MAX_BYTES.to_string()]))]
    TooLong,
    #[error("{}", Complaint::TooFast.written())]
    TooFast,
}

impl Message {
    pub fn encode(&self) -> Vec<u8> {
        let mut json = serde_json::to_vec(self).expect("a message is plain data");
        json.resize(json.len().next_multiple_of(PADDED_TO), b' ');
        json
    }

    pub fn decode(json: &[u8]) -> Result<Self, ProtocolError> {
        if json.len() > MAX_BYTES {
            return Err(ProtocolError::TooLong);
        }
        serde_json::from_slice(json)
            .map_err(|error| ProtocolError::Malformed(strip_and_shorten(&error.to_string(), 80)))
    }

    /// The number of the game that the message belongs to, if it is part of one. Each rematch has
    /// the next number.
    pub fn game(&self) -> Option<u16> {
        match *self {
            Self::Commit { game, .. }
            | Self::Coin { game, .. }
            | Self::Fire { game, .. }
            | Self::Answer { game, .. }
            | Self::Resign { game }
            | Self::Reveal { game, .. }
            | Self::Checked { game }
            | Self::Rematch { game } => Some(game),
            _ => None,
        }
    }
}
