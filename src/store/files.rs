//! The one way that files are read, and the one way that they are written.

use crate::language::say;
use crate::text::decode;
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The prefix of the name of a file that is still being written.
pub const PARTIAL: &str = ".partial-";

/// Refuses anything but an ordinary file, as opening a pipe or a device may never return. Only a
/// path on the command line is spared this check.
pub fn refuse_special_file(path: &Path) -> Result<()> {
    let is_special = path.metadata().is_ok_and(|file| !file.is_file());
    ensure!(
        !is_special,
        say!("file-not-ordinary", path = path.display().to_string())
    );
    Ok(())
}

/// Reads a file that the program keeps for itself.
pub fn read_own_text(path: &Path, max_bytes: usize) -> Result<String> {
    refuse_special_file(path)?;
    read_text(path, max_bytes)
}

pub fn read_text(path: &Path, max_bytes: usize) -> Result<String> {
    let read = || {
        read_text_from(
            File::open(path).context(say!("file-cannot-be-opened"))?,
            max_bytes,
        )
    };
    read().with_context(|| path.display().to_string())
}

pub fn read_text_from(source: impl Read, max_bytes: usize) -> Result<String> {
    let mut bytes: Vec<u8> = Vec::with_capacity(8192);
    source
        .take(max_bytes as u64 + 1)
        .read_to_end(&mut bytes)
        .context(say!("file-cannot-be-read"))?;
    ensure!(
        bytes.len() <= max_bytes,
        say!("file-too-large", kibibytes = max_bytes / 1024)
    );
    Ok(decode(&bytes)?)
}

/// Replaces a file whole or not at all, so that a kill or a full disk leaves the old one. When it
/// returns, the new one will outlast a power cut. The file keeps its permissions.
pub fn write_atomically(path: &Path, text: &str) -> Result<()> {
    replace(path, text)
        .with_context(|| say!("file-cannot-write", path = path.display().to_string()))
}

/// Puts a number after the name if that is taken, and gives the path.
pub fn write_new_file(folder: &Path, name: &str, extension: &str, text: &str) -> Result<PathBuf> {
    let mut path = folder.join(format!("{name}.{extension}"));
    let mut number = 1;
    let written = loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            created => break created.and_then(|mut file| file.write_all(text.as_bytes())),
        }
        path = folder.join(format!("{name}-{number}.{extension}"));
    };
    written.with_context(|| say!("file-cannot-write", path = path.display().to_string()))?;
    Ok(path)
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    create_folder(folder)?;
    let mut partial = tempfile::Builder::new()
        .prefix(PARTIAL)
        .make_in(folder, create_private)?;
    partial.write_all(text.as_bytes())?;
    if let Ok(old) = path.metadata()
        && old.is_file()
    {
        partial.as_file().set_permissions(old.permissions())?;
    }
    partial.as_file().sync_all()?;
    // The file is closed first, as Windows cannot rename an open file.
    let mut partial = partial.into_temp_path();
    retry_while(is_held_by_a_scanner, || fs::rename(&partial, path))?;
    partial.disable_cleanup(true);
    sync_folder(folder);
    Ok(())
}

/// Creates a file that only its owner can read, as a saved network game holds secrets.
pub fn create_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

fn create_folder(folder: &Path) -> io::Result<()> {
    let missing: Vec<&Path> = folder
        .ancestors()
        .take_while(|folder| !folder.exists())
        .collect();
    fs::create_dir_all(folder)?;
    for parent in missing.iter().filter_map(|folder| folder.parent()) {
        sync_folder(parent);
    }
    Ok(())
}

/// Syncs a folder, without which a new name in it may not be on the disk. Windows and some file
/// systems cannot do that, so a failure is ignored.
pub fn sync_folder(folder: &Path) {
    if let Ok(folder) = File::open(folder) {
        let _ = folder.sync_all();
    }
}

/// On Windows a virus scanner or an indexer holds each new file open for a moment.
fn is_held_by_a_scanner(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    cfg!(windows)
        && matches!(
            error.raw_os_error(),
            Some(ACCESS_DENIED | SHARING_VIOLATION)
        )
}

/// Repeats `attempt` while it fails with a passing error, for about half a second in all.
fn retry_while(
    is_passing: impl Fn(&io::Error) -> bool,
    mut attempt: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    for milliseconds in [1, 4, 15, 30, 60, 130, 260] {
        match attempt() {
            Err(error) if is_passing(&error) => {
                std::thread::sleep(Duration::from_millis(milliseconds))
            }
            result => return result,
        }
    }
    attempt()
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Retries an attempt that fails this many times. Gives the number of tries, and whether the
    /// last worked.
    fn retried(failures: usize, is_passing: bool) -> (usize, bool) {
        let mut tries = 0;
        let result = retry_while(
            |_| is_passing,
            || {
                tries += 1;
                if tries > failures {
                    Ok(())
                } else {
                    Err(io::Error::other("held"))
                }
            },
        );
        (tries, result.is_ok())
    }

    #[test]
    fn a_rename_that_is_blocked_for_a_moment_is_tried_again() {
        assert_eq!(retried(3, true), (4, true));
    }

    #[test]
    fn a_rename_that_stays_blocked_is_given_up() {
        assert_eq!(retried(100, true), (8, false));
    }

    #[test]
    fn any_other_failure_is_reported_at_once() {
        assert_eq!(retried(100, false), (1, false));
    }
}
