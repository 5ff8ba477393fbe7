//! The join code, and the commitments to a fleet and a coin.

use crate::language::say;
use crate::model::{Seat, Secret};
use crate::text::{encode_code, in_code_letters};
use sha2::{Digest, Sha256};

/// The letters in a join code. Each carries 5 bits, which makes 50.
const CODE_LENGTH: usize = 10;

pub fn new_code(entropy: Secret) -> String {
    hyphenated(&encode_code(&entropy.0)[..CODE_LENGTH])
}

fn hyphenated(letters: &str) -> String {
    let (front, back) = letters.split_at(CODE_LENGTH / 2);
    format!("{front}-{back}")
}

/// Gives a typed code as the host shows it. Any letter case and the usual misreadings are accepted.
pub fn checked_code(typed: &str) -> Result<String, &'static str> {
    let letters = in_code_letters(typed).replace(['-', ' '], "");
    let is_code = letters.len() == CODE_LENGTH
        && letters.bytes().all(|letter| letter.is_ascii_alphanumeric());
    if !is_code {
        return Err(say!("network-malformed-code"));
    }
    Ok(hyphenated(&letters))
}

/// Each side's hashes name its seat, so that neither can pass off the other's as its own.
#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum SeatName {
    Host,
    Guest,
}

impl SeatName {
    pub fn of(seat: &Seat) -> Self {
        if seat.is_host() {
            Self::Host
        } else {
            Self::Guest
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

pub fn fleet_hash(seat: SeatName, game: u16, salt: Secret, fleet: &str) -> Secret {
    Secret(Sha256::digest(format!("fleet {seat} {game} {salt} {fleet}")).into())
}

pub fn coin_hash(seat: SeatName, game: u16, coin: Secret) -> Secret {
    Secret(Sha256::digest(format!("coin {seat} {game} {coin}")).into())
}

/// Tosses for the first shot. The result depends on both coins, so neither side can choose it.
pub fn first_to_fire(one: Secret, other: Secret) -> SeatName {
    if (one.0[0] ^ other.0[0]) & 1 == 0 {
        SeatName::Host
    } else {
        SeatName::Guest
    }
}
