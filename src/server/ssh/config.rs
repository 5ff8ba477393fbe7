//! What the server offers a client: its host keys, algorithms and ways to log in.

use crate::server::database::Database;
use crate::server::limits::MAX_WRITE_TIME;
use anyhow::Result;
use russh::keys::ssh_key::LineEnding;
use russh::keys::{Algorithm, EcdsaCurve, PrivateKey};
use russh::server::Config;
use russh::{MethodKind, MethodSet, cipher, kex};
use std::time::Duration;

/// OpenSSH offers these by default, and russh leaves them out.
const MORE_KEY_EXCHANGES: [kex::Name; 5] = [
    kex::ECDH_SHA2_NISTP256,
    kex::ECDH_SHA2_NISTP384,
    kex::ECDH_SHA2_NISTP521,
    kex::DH_G16_SHA512,
    kex::DH_G18_SHA512,
];
const KEEPALIVES_UNANSWERED: u32 = 2;
/// Each key in an agent is an attempt.
const MAX_LOGIN_ATTEMPTS: usize = 64;

pub fn ssh_config(
    host_key: PrivateKey,
    database: &Database,
    admits_guests: bool,
) -> Result<Config> {
    let mut config = Config::default();
    config.keys = vec![host_key];
    config.keys.extend(ecdsa_host_keys(database)?);
    let preferred = &mut config.preferred;
    preferred.kex.to_mut().extend(MORE_KEY_EXCHANGES);
    preferred.cipher.to_mut().push(cipher::AES_128_GCM);
    let is_signed_with_sha_1 = |algorithm: &Algorithm| *algorithm == Algorithm::Rsa { hash: None };
    preferred
        .key
        .to_mut()
        .retain(|algorithm| !is_signed_with_sha_1(algorithm));

    let mut methods = vec![MethodKind::PublicKey, MethodKind::KeyboardInteractive];
    methods.extend(admits_guests.then_some(MethodKind::Password));
    config.methods = MethodSet::from(&methods[..]);
    config.max_auth_attempts = MAX_LOGIN_ATTEMPTS;
    // There is no password to guess.
    config.auth_rejection_time = Duration::ZERO;
    config.max_channels = 1;
    config.window_size = 128 * 1024;
    config.inactivity_timeout = None;
    config.keepalive_max = KEEPALIVES_UNANSWERED as usize;
    config.keepalive_interval = Some(MAX_WRITE_TIME / (KEEPALIVES_UNANSWERED + 1));
    Ok(config)
}

/// The host keys for clients without Ed25519. There is no RSA key, as the `rsa` crate's signing is open
/// to timing attacks.
fn ecdsa_host_keys(database: &Database) -> Result<Vec<PrivateKey>> {
    let mut keys: Vec<PrivateKey> = Vec::new();
    for curve in [
        EcdsaCurve::NistP256,
        EcdsaCurve::NistP384,
        EcdsaCurve::NistP521,
    ] {
        let stored = database.secret(&format!("host_key_{curve}"), || {
            let key = PrivateKey::random(&mut rand::rng(), Algorithm::Ecdsa { curve })?;
            Ok(key.to_openssh(LineEnding::LF)?.as_bytes().to_vec())
        })?;
        keys.push(PrivateKey::from_openssh(stored)?);
    }
    Ok(keys)
}
