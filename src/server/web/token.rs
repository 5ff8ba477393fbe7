//! The cookie by which a browser opens its account. Only a hash of it is kept or logged.

use crate::club::BROWSER_KEY_PREFIX;
use axum::http::HeaderMap;
use axum::http::header::COOKIE;
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use sha2::{Digest, Sha256};

/// The cookie lasts as long as browsers allow, and each visit renews it.
const LIFE: Duration = Duration::days(400);

pub struct Token([u8; 32]);

/// With the `__Host-` prefix, a browser takes the cookie from no other host and from no unencrypted
/// page.
fn cookie_name(is_https: bool) -> &'static str {
    if is_https {
        "__Host-battleship"
    } else {
        "battleship"
    }
}

impl Token {
    pub fn random() -> Self {
        Self(rand::random())
    }

    pub fn in_headers(headers: &HeaderMap, is_https: bool) -> Option<Self> {
        let lines = headers.get_all(COOKIE).iter();
        let cookie = lines
            .flat_map(|line| Cookie::split_parse(String::from_utf8_lossy(line.as_bytes())))
            .flatten()
            .find(|cookie| cookie.name() == cookie_name(is_https))?;
        hex::FromHex::from_hex(cookie.value()).ok().map(Self)
    }

    /// The cookie is `Lax`, as a `Strict` one would not come with a link from a chat, and would be
    /// replaced.
    pub fn cookie(&self, is_https: bool) -> String {
        Cookie::build((cookie_name(is_https), hex::encode(self.0)))
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(is_https)
            .max_age(LIFE)
            .to_string()
    }

    /// The hash that stands for the token among an account's keys.
    pub fn fingerprint(&self) -> String {
        format!(
            "{BROWSER_KEY_PREFIX}{}",
            hex::encode(Sha256::digest(self.0))
        )
    }
}
