//! The file of keys that a server can be restricted to.

use crate::store::read_text;
use crate::text::content_lines;
use anyhow::{Context, Result};
use russh::keys::PublicKey;
use russh::keys::ssh_key::authorized_keys::Entry;
use std::path::Path;

const MAX_BYTES: usize = 1024 * 1024;

/// In OpenSSH's format. A key's options are ignored.
pub fn read(path: &Path) -> Result<Vec<PublicKey>> {
    let mut keys: Vec<PublicKey> = Vec::new();
    for (number, line) in content_lines(&read_text(path, MAX_BYTES)?) {
        let words: Vec<&str> = line.split_whitespace().collect();
        let entry: Option<Entry> = words.join(" ").parse().ok();
        let entry = entry.with_context(|| {
            format!(
                "{}: line {number} is not a public key, such as a line of id_ed25519.pub",
                path.display()
            )
        })?;
        keys.push(entry.public_key().clone());
    }
    Ok(keys)
}
