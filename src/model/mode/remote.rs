//! A network game's own data: what is kept so that it can be resumed, and what the screen shows.

use crate::game::{BySide, Rules, Side};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::net::IpAddr;

/// 32 bytes, written in hexadecimal: a salt, a nonce, a token or a hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(#[serde(with = "hex")] pub [u8; 32]);

impl fmt::Display for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

/// Which end of the connection this is, and how to open it again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Seat {
    /// Listens on `bind`, or on every address.
    Host {
        bind: Option<IpAddr>,
        port: u16,
    },
    Guest {
        address: String,
    },
}

impl Seat {
    pub const DEFAULT_PORT: u16 = 7447;

    pub fn is_host(&self) -> bool {
        matches!(self, Self::Host { .. })
    }
}

/// What a side brings to a network game. Only the host's rules and odds count.
#[derive(Clone, Debug)]
pub struct Terms {
    pub name: String,
    pub rules: Rules,
    pub odds_allowed: bool,
}

/// The hashes that bind a side to its fleet and to its share of the coin toss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Commitment {
    pub fleet: Secret,
    pub coin: Secret,
}

/// What the check of the opponent's fleet found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Verified,
    Lie(String),
    Unrevealed,
}

/// The state of a game that has not ended cleanly on both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// The peer's fleet is verified, but they may still need to hear how the game ended.
    Unconfirmed,
    /// The game was closed with no winner, as the opponent never came back.
    Abandoned,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Remote {
    pub code: String,
    /// The guest chooses this token, and only its holder can come back to the game.
    pub token: Secret,
    pub odds_allowed: bool,
    /// The games won before this one, by each side.
    pub score: BySide<u16>,
    /// This game's place in the run of rematches, from 1.
    pub number: u16,
    pub salt: Secret,
    pub coin: Secret,
    pub their_coin: Option<Secret>,
    /// The parts of a move that is sent and not yet answered. They are saved so that a restart cannot
    /// change them.
    pub aimed: Vec<String>,
    pub verdict: Option<Verdict>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ending: Option<Ending>,
    pub seat: Seat,
    pub their_commitment: Option<Commitment>,
}

impl Remote {
    /// The next game's data, with the score brought up to date, and new secrets. A new coin decides who
    /// begins.
    pub fn for_rematch(&self, winner: Option<Side>, salt: Secret, coin: Secret) -> Self {
        Self {
            score: BySide::from_fn(|side| {
                self.score[side].saturating_add((winner == Some(side)).into())
            }),
            number: self.number.saturating_add(1),
            salt,
            coin,
            their_coin: None,
            their_commitment: None,
            aimed: Vec::new(),
            verdict: None,
            ending: None,
            ..self.clone()
        }
    }

    /// The token that alone may take the guest's seat. A host that has had no move from its guest
    /// cannot tell that the guest still has the token, and lets in whoever knows the code.
    pub fn settled_token(&self) -> Option<Secret> {
        let has_moved = self.number > 1 || self.their_commitment.is_some();
        (has_moved || !self.seat.is_host()).then_some(self.token)
    }
}

/// What a friend needs in order to join.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// Each `ADDRESS:PORT` of the host, the likeliest to work first.
    pub addresses: Vec<String>,
    pub code: String,
}

impl Invitation {
    /// Finds the address and the code in one of [`Self::commands`], among whatever a chat has put
    /// round it. Without the command, they are the last two words.
    pub fn address_and_code_in(line: &str) -> Option<(&str, &str)> {
        let is_decoration =
            |character: char| !character.is_alphanumeric() && !"[]:".contains(character);
        let words = line
            .split_whitespace()
            .map(|word| word.trim_matches(is_decoration));
        let words: Vec<&str> = words.collect();
        let command = words.iter().rposition(|&word| word == "battleship");
        match words[command.unwrap_or(0)..] {
            ["battleship", "join", address, code, ..] => Some((address, code)),
            [.., address, code] if address != "join" => Some((address, code)),
            _ => None,
        }
    }

    pub fn commands(&self) -> impl Iterator<Item = String> {
        self.addresses.iter().map(|address| {
            // Shells read an IPv6 address's brackets as a pattern.
            let quote = if address.contains('[') { "\"" } else { "" };
            format!("battleship join {quote}{address}{quote} {}", self.code)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invitation_is_found_among_any_words() {
        for line in [
            "[::1]:7447 7K2QF-M9XWD",
            "battleship join \"[::1]:7447\" 7K2QF-M9XWD",
            "Ann: join me! Run `battleship join “[::1]:7447” 7K2QF-M9XWD` when you can.",
        ] {
            assert_eq!(
                Invitation::address_and_code_in(line),
                Some(("[::1]:7447", "7K2QF-M9XWD"))
            );
        }
        assert_eq!(
            Invitation::address_and_code_in("battleship join 7K2QF-M9XWD"),
            None
        );
    }
}
