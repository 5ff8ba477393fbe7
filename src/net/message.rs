//! The lines that two programs exchange: `BATTLESHIP/1`, a space, and one JSON object.

use crate::game::RulesSetup;
use crate::model::Secret;
use crate::text::strip_and_shorten;
use serde::{Deserialize, Serialize};

pub const VERSION: u32 = 1;
const PREFIX: &str = "BATTLESHIP/";
/// Room for the largest rules.
pub const MAX_BYTES: usize = 16_384;
/// The most characters kept of a line of chat or of a peer's reason.
pub const MAX_TEXT_CHARS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Message {
    Challenge {
        nonce: Secret,
    },
    Hello {
        nonce: Secret,
        proof: Secret,
        token: Secret,
        name: String,
    },
    Welcome {
        proof: Secret,
        name: String,
        rules: RulesSetup,
        odds: bool,
    },
    Ping,
    Chat {
        text: String,
    },
    /// Gone for now; the game can be resumed.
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

/// Why a line was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProtocolError {
    #[error("the other side is not speaking the battleship protocol")]
    Foreign,
    #[error(
        "one side speaks version {0} of the protocol and the other version {VERSION}; \
         update the older battleship"
    )]
    Version(u32),
    #[error("a message was malformed: {0}")]
    Malformed(String),
    #[error("a message was longer than {MAX_BYTES} bytes")]
    TooLong,
    #[error("messages came too fast")]
    TooFast,
}

impl Message {
    pub fn encode(&self) -> String {
        format!(
            "{PREFIX}{VERSION} {}\n",
            serde_json::to_string(self).expect("a message is plain data")
        )
    }

    pub fn decode(line: &[u8]) -> Result<Self, ProtocolError> {
        let line = str::from_utf8(line).map_err(|_| ProtocolError::Foreign)?;
        let rest = line.strip_prefix(PREFIX).ok_or(ProtocolError::Foreign)?;
        let (version, json) = rest.split_once(' ').ok_or(ProtocolError::Foreign)?;
        match version.parse().map_err(|_| ProtocolError::Foreign)? {
            VERSION => serde_json::from_slice(json.as_bytes()).map_err(|error| {
                ProtocolError::Malformed(strip_and_shorten(&error.to_string(), 80))
            }),
            other => Err(ProtocolError::Version(other)),
        }
    }

    /// The game of the run that it belongs to, if it is a move.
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
