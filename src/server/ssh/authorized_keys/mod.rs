//! The file of keys that a server can be restricted to. A change to it needs no restart.

mod line;

use crate::server::hall::{Dismissal, Mailbox};
use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use line::Line;
use parking_lot::Mutex;
use russh::keys::HashAlg;
use std::collections::HashMap;
use std::io::Read;
use std::net::IpAddr;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};

const MAX_BYTES: u64 = 1024 * 1024;

pub struct AuthorizedKeys {
    path: PathBuf,
    contents: Mutex<Contents>,
    visits: Mutex<Vec<Admitted>>,
}

/// The file as it was last read.
struct Contents {
    bytes: Result<Vec<u8>, String>,
    /// The lines for each fingerprint. A key may have several.
    lines: HashMap<String, Vec<Line>>,
}

/// What a key's line lets a visitor do.
#[derive(Clone, Copy)]
pub struct Permission {
    pub allows_terminal: bool,
}

struct Admitted {
    fingerprint: String,
    address: IpAddr,
    mailbox: Weak<Mailbox>,
    /// Whether the key was missing at the last check. An editor empties the file for a moment as it
    /// saves, so a key has to be missed twice.
    was_missing: bool,
}

impl AuthorizedKeys {
    pub fn open(path: PathBuf) -> Result<Self> {
        let contents = Contents::of(Ok(read(&path)?), &path);
        Ok(Self {
            path,
            contents: Mutex::new(contents),
            visits: Mutex::default(),
        })
    }

    /// `None` if the file, as it is now, does not admit this key from this address.
    pub fn permission(&self, fingerprint: &str, address: IpAddr) -> Option<Permission> {
        self.reread();
        self.contents.lock().permission(fingerprint, address)
    }

    /// Watches a visit, so that it is ended when its key is no longer admitted.
    pub fn watch(&self, fingerprint: String, address: IpAddr, mailbox: &Arc<Mailbox>) {
        self.visits.lock().push(Admitted {
            fingerprint,
            address,
            mailbox: Arc::downgrade(mailbox),
            was_missing: false,
        });
    }

    pub fn end_visits_of_removed_keys(&self) {
        self.reread();
        let contents = self.contents.lock();
        self.visits.lock().retain_mut(|visit| {
            let Some(mailbox) = visit.mailbox.upgrade() else {
                return false;
            };
            let is_missing = contents
                .permission(&visit.fingerprint, visit.address)
                .is_none();
            if is_missing && visit.was_missing {
                mailbox.dismiss(Dismissal::KeyRemoved);
                return false;
            }
            visit.was_missing = is_missing;
            true
        });
    }

    fn reread(&self) {
        let mut contents = self.contents.lock();
        let bytes = read(&self.path).map_err(|error| format!("{error:#}"));
        if bytes != contents.bytes {
            *contents = Contents::of(bytes, &self.path);
        }
    }
}

impl Contents {
    /// Parses the file, and logs whatever cannot be used.
    fn of(bytes: Result<Vec<u8>, String>, path: &Path) -> Self {
        if let Err(error) = &bytes {
            tracing::error!("nobody is admitted: {error}");
        }
        // The decoding is lossy, so that a comment in another encoding locks no key out.
        let (text, ..) = encoding_rs::UTF_8.decode(bytes.as_deref().unwrap_or_default());
        let text = text.replace("\r\n", "\n");
        let mut lines: HashMap<String, Vec<Line>> = HashMap::new();
        for (number, line) in (1..).zip(text.split(['\n', '\r']).map(str::trim)) {
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            match Line::parse(line) {
                Ok(line) => {
                    let fingerprint = line.key.fingerprint(HashAlg::Sha256).to_string();
                    lines.entry(fingerprint).or_default().push(line);
                }
                Err(error) => {
                    let reason = crate::text::strip_and_shorten(&error.to_string(), 120);
                    tracing::warn!("{}: line {number} is skipped: {reason}", path.display());
                }
            }
        }
        Self { bytes, lines }
    }

    fn permission(&self, fingerprint: &str, address: IpAddr) -> Option<Permission> {
        let mut lines = self.lines.get(fingerprint)?.iter();
        let line = lines.find(|line| line.admits(address, Timestamp::now()))?;
        Some(Permission {
            allows_terminal: line.allows_terminal,
        })
    }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes: Vec<u8> = Vec::new();
    crate::store::refuse_special_file(path)?;
    std::fs::File::open(path)
        .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
        .with_context(|| format!("{}: cannot be read", path.display()))?;
    ensure!(
        bytes.len() as u64 <= MAX_BYTES,
        "{}: too large; keep it to 1 MiB",
        path.display()
    );
    Ok(bytes)
}
