//! The join code, the proof of knowing it, and the commitments to a fleet and a coin.

use crate::model::Secret;
use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};

/// No I, L, O or U, which are misread. Ten of these make 50 bits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CODE_LENGTH: usize = 10;

pub fn new_code(entropy: Secret) -> String {
    let letters: String = entropy.0[..CODE_LENGTH]
        .iter()
        .map(|&byte| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()]))
        .collect();
    hyphenated(&letters)
}

fn hyphenated(letters: &str) -> String {
    let (front, back) = letters.split_at(CODE_LENGTH / 2);
    format!("{front}-{back}")
}

/// A code as the host shows it, from one typed in any case and with the usual misreadings.
pub fn checked_code(typed: &str) -> Result<String, &'static str> {
    let letters = typed
        .to_uppercase()
        .replace(['-', ' '], "")
        .replace(['I', 'L'], "1")
        .replace('O', "0");
    let is_code = letters.len() == CODE_LENGTH
        && letters.bytes().all(|letter| letter.is_ascii_alphanumeric());
    is_code.then(|| hyphenated(&letters)).ok_or("that is the wrong code: it has ten letters and digits, such as 7K2QF-M9XWD; copy it from the host's screen")
}

/// Each side's hashes name its seat, so that neither can pass off the other's as its own.
fn seat(is_host: bool) -> &'static str {
    if is_host { "host" } else { "guest" }
}

/// What one handshake's proofs are made of.
pub struct Handshake<'a> {
    pub code: &'a str,
    pub host_nonce: Secret,
    pub guest_nonce: Secret,
    pub token: Secret,
}

impl Handshake<'_> {
    fn mac(&self, is_host: bool) -> Hmac<Sha256> {
        let [host, guest, token] =
            [self.host_nonce, self.guest_nonce, self.token].map(|secret| hex::encode(secret.0));
        let mac = Hmac::<Sha256>::new_from_slice(self.code.as_bytes())
            .expect("an HMAC takes a key of any length");
        mac.chain_update(format!("{} {host} {guest} {token}", seat(is_host)))
    }

    pub fn proof(&self, is_host: bool) -> Secret {
        Secret(self.mac(is_host).finalize().into_bytes().into())
    }

    /// Compares in constant time.
    pub fn accepts(&self, is_host: bool, proof: Secret) -> bool {
        self.mac(is_host).verify_slice(&proof.0).is_ok()
    }
}

pub fn fleet_hash(is_host: bool, game: u16, salt: Secret, fleet: &str) -> Secret {
    Secret(
        Sha256::digest(format!(
            "fleet {} {game} {} {fleet}",
            seat(is_host),
            hex::encode(salt.0)
        ))
        .into(),
    )
}

pub fn coin_hash(is_host: bool, game: u16, coin: Secret) -> Secret {
    Secret(
        Sha256::digest(format!(
            "coin {} {game} {}",
            seat(is_host),
            hex::encode(coin.0)
        ))
        .into(),
    )
}

/// Either coin alone decides nothing.
pub fn host_starts(one: Secret, other: Secret) -> bool {
    (one.0[0] ^ other.0[0]) & 1 == 0
}
