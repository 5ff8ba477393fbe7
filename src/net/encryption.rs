//! Turns the join code into a key with SPAKE2, and carries messages under that key with Noise.
//!
//! SPAKE2 gives someone who records a handshake nothing to try codes against, and gives someone who
//! takes part in one a single guess.

use super::lines::{LineError, protocol_name};
use super::proofs::SeatName;
use sha2::{Digest, Sha256};
use snow::{Builder, HandshakeState, TransportState};
use spake2::{Ed25519Group, Identity, Password, Spake2};

const NOISE_PATTERN: &str = "Noise_NNpsk0_25519_ChaChaPoly_SHA256";
/// The most that Noise adds to a message: a public key and an authentication tag.
const NOISE_OVERHEAD: usize = 32 + 16;

/// The first step of a call, in which each side sends its greeting without waiting for the other's.
pub struct KeyExchange {
    seat: SeatName,
    spake: Spake2<Ed25519Group>,
    greeting: Vec<u8>,
}

impl KeyExchange {
    pub fn begin(seat: SeatName, code: &str) -> Self {
        let password = Password::new(code);
        let guest = Identity::new(b"guest");
        let host = Identity::new(b"host");
        let (spake, greeting) = match seat {
            SeatName::Guest => Spake2::start_a(&password, &guest, &host),
            SeatName::Host => Spake2::start_b(&password, &guest, &host),
        };
        Self {
            seat,
            spake,
            greeting,
        }
    }

    pub fn greeting(&self) -> &[u8] {
        &self.greeting
    }

    /// Derives the key. This succeeds with a wrong code too: the two keys then differ, and the
    /// handshake fails.
    pub fn finish(self, their_greeting: &[u8]) -> Result<Handshake, LineError> {
        let key = self.spake.finish(their_greeting);
        let key = key.map_err(|_| LineError::Damaged)?;
        let key: [u8; 32] = key.try_into().map_err(|_| LineError::Damaged)?;
        let (guests, hosts) = match self.seat {
            SeatName::Guest => (self.greeting.as_slice(), their_greeting),
            SeatName::Host => (their_greeting, self.greeting.as_slice()),
        };
        let prologue = [protocol_name().as_bytes(), guests, hosts].concat();
        let noise = Box::new(start_noise(self.seat, &key, &prologue)?);
        Ok(Handshake { noise, prologue })
    }
}

fn start_noise(
    seat: SeatName,
    key: &[u8; 32],
    prologue: &[u8],
) -> Result<HandshakeState, snow::Error> {
    let builder = Builder::new(NOISE_PATTERN.parse()?)
        .psk(0, key)?
        .prologue(prologue)?;
    match seat {
        SeatName::Guest => builder.build_initiator(),
        SeatName::Host => builder.build_responder(),
    }
}

/// The second step of a call: one message from the guest and one back, each of which proves the
/// key.
pub struct Handshake {
    noise: Box<HandshakeState>,
    prologue: Vec<u8>,
}

impl Handshake {
    pub fn encrypt(&mut self, plain: &[u8]) -> Result<Vec<u8>, LineError> {
        written_by(plain, |from, to| self.noise.write_message(from, to))
    }

    pub fn decrypt(&mut self, encrypted: &[u8]) -> Result<Vec<u8>, LineError> {
        written_by(encrypted, |from, to| self.noise.read_message(from, to))
    }

    /// The host's answer to a hello that it cannot decrypt: a hash of all that has been said. If the
    /// guest has the same hash, nothing was changed on the way, and so its code is wrong.
    pub fn refusal_of(&self, encrypted_hello: &[u8]) -> Vec<u8> {
        Sha256::digest([&self.prologue, encrypted_hello].concat()).to_vec()
    }

    pub fn finish(self) -> Result<Cipher, LineError> {
        Ok(Cipher(Box::new(self.noise.into_transport_mode()?)))
    }
}

/// Encrypts the messages after the handshake. They are numbered, so one that is repeated, or that
/// follows a lost one, does not decrypt.
pub struct Cipher(Box<TransportState>);

impl Cipher {
    pub fn encrypt(&mut self, plain: &[u8]) -> Result<Vec<u8>, LineError> {
        written_by(plain, |from, to| self.0.write_message(from, to))
    }

    pub fn decrypt(&mut self, encrypted: &[u8]) -> Result<Vec<u8>, LineError> {
        written_by(encrypted, |from, to| self.0.read_message(from, to))
    }
}

/// Gives one of Noise's functions the buffer that it writes its output to.
fn written_by(
    input: &[u8],
    write: impl FnOnce(&[u8], &mut [u8]) -> Result<usize, snow::Error>,
) -> Result<Vec<u8>, LineError> {
    let mut output = vec![0; input.len() + NOISE_OVERHEAD];
    let length = write(input, &mut output)?;
    output.truncate(length);
    Ok(output)
}

impl From<snow::Error> for LineError {
    fn from(_: snow::Error) -> Self {
        Self::Damaged
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CODE: &str = "7K2QF-M9XWD";

    fn handshakes(guests_code: &str) -> (Handshake, Handshake) {
        let guest = KeyExchange::begin(SeatName::Guest, guests_code);
        let host = KeyExchange::begin(SeatName::Host, CODE);
        let guests_greeting = guest.greeting().to_vec();
        let guest = guest.finish(host.greeting()).unwrap();
        (guest, host.finish(&guests_greeting).unwrap())
    }

    #[test]
    fn a_wrong_code_is_refused_in_a_way_that_the_guest_can_check() {
        let (mut guest, mut host) = handshakes("7K2QF-M9XWE");
        let hello = guest.encrypt(b"hello").unwrap();
        assert_eq!(host.decrypt(&hello), Err(LineError::Damaged));
        assert_eq!(host.refusal_of(&hello), guest.refusal_of(&hello));
        assert_ne!(host.refusal_of(&hello[1..]), guest.refusal_of(&hello));
    }

    #[test]
    fn a_recorded_hello_is_of_no_use_in_another_call() {
        let (mut guest, mut host) = handshakes(CODE);
        let hello = guest.encrypt(b"hello").unwrap();
        assert_eq!(host.decrypt(&hello).unwrap(), b"hello");
        assert!(handshakes(CODE).1.decrypt(&hello).is_err());
    }

    #[test]
    fn a_greeting_of_any_length_or_seat_is_refused_without_a_panic() {
        let own = KeyExchange::begin(SeatName::Host, CODE).greeting;
        for greeting in [&[], &own[..1], &own[..], &[b'A'; 400]] {
            let host = KeyExchange::begin(SeatName::Host, CODE);
            assert!(host.finish(greeting).is_err());
        }
    }
}
