//! The one way that files are read, and the one way that they are written.

use crate::text::decode;
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

/// Begins the name of a file that is still being written.
pub const PARTIAL: &str = ".partial-";

pub fn read_text(path: &Path, max_bytes: usize) -> Result<String> {
    let read = || read_text_from(File::open(path).context("cannot be opened")?, max_bytes);
    read().with_context(|| path.display().to_string())
}

pub fn read_text_from(source: impl Read, max_bytes: usize) -> Result<String> {
    let mut bytes: Vec<u8> = Vec::with_capacity(8192);
    source
        .take(max_bytes as u64 + 1)
        .read_to_end(&mut bytes)
        .context("cannot be read")?;
    ensure!(
        bytes.len() <= max_bytes,
        "too large; keep it to {} KiB",
        max_bytes / 1024
    );
    Ok(decode(&bytes)?)
}

/// Replaces a file whole or not at all, so that a kill or a full disk leaves the old one.
pub fn write_atomically(path: &Path, text: &str) -> Result<()> {
    let write = || -> std::io::Result<()> {
        let folder = path.parent().unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let mut partial = tempfile::Builder::new()
            .prefix(PARTIAL)
            .tempfile_in(folder)?;
        partial.as_file_mut().write_all(text.as_bytes())?;
        partial.as_file().sync_data()?;
        partial.persist(path)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// A folder's entries; none if it is missing.
pub fn entries(folder: Result<PathBuf>) -> impl Iterator<Item = fs::DirEntry> {
    folder
        .ok()
        .and_then(|folder| fs::read_dir(folder).ok())
        .into_iter()
        .flatten()
        .flatten()
}

/// `harbour` for `harbour.toml`; `None` for any other kind of file.
pub fn toml_stem(entry: &fs::DirEntry) -> Option<String> {
    entry
        .file_name()
        .to_str()?
        .strip_suffix(".toml")
        .filter(|stem| !stem.starts_with('.'))
        .map(str::to_owned)
}
