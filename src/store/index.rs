//! A cache of each game's summary. The game files are the truth: an entry is used only while its
//! file's time and length are unchanged, and a lost or damaged index is simply made again.

use super::Store;
use super::files::{PARTIAL, entries, toml_stem, write_atomically};
use crate::history::{Archive, Summary};
use crate::model::Timestamp;
use rayon::prelude::*;
use std::collections::HashMap;
use std::fs;
use std::time::{Duration, UNIX_EPOCH};

/// The number changes when the grading does. An index with other fields than [`Summary`] has does
/// not parse, and is made again.
const FILE: &str = "index-1.json";
/// Fewer files than this are not worth starting threads for.
const MANY: usize = 32;
/// A partial file this old was left by a process that was killed.
const ABANDONED: Duration = Duration::from_secs(3600);

impl Store {
    pub fn archive(&self) -> Archive {
        let mut cached: HashMap<String, Summary> = self
            .index()
            .into_iter()
            .map(|game| (game.id.clone(), game))
            .collect();
        let mut archive = Archive::default();
        let mut unread: Vec<(String, Timestamp, u64)> = Vec::new();
        for entry in entries(self.data_path("games")) {
            let file = entry.metadata().and_then(|file| {
                if file.is_symlink() {
                    fs::metadata(entry.path())
                } else {
                    Ok(file)
                }
            });
            let Some((bytes, Ok(modified))) = file
                .ok()
                .filter(fs::Metadata::is_file)
                .map(|file| (file.len(), file.modified()))
            else {
                continue;
            };
            let Some(id) = toml_stem(&entry) else {
                if entry.file_name().to_string_lossy().starts_with(PARTIAL)
                    && modified.elapsed().is_ok_and(|age| age > ABANDONED)
                {
                    let _ = fs::remove_file(entry.path());
                }
                continue;
            };
            let saved = Timestamp(Duration::from_millis(
                modified
                    .duration_since(UNIX_EPOCH)
                    .unwrap_or_default()
                    .as_millis() as u64,
            ));
            match cached.remove(&id) {
                Some(game) if (game.saved, game.bytes) == (saved, bytes) => {
                    archive.games.push(game)
                }
                _ => unread.push((id, saved, bytes)),
            }
        }
        let read = |(id, saved, bytes): &(String, Timestamp, u64)| {
            self.game(id).map(|game| Summary::of(&game, *saved, *bytes))
        };
        let read: Vec<anyhow::Result<Summary>> = if unread.len() < MANY {
            unread.iter().map(read).collect()
        } else {
            unread.par_iter().map(read).collect()
        };
        let has_changed = !cached.is_empty() || read.iter().any(Result::is_ok);
        for summary in read {
            match summary {
                Ok(summary) => archive.games.push(summary),
                Err(error) => archive.problems.push(format!("{error:#}")),
            }
        }
        archive
            .games
            .sort_by(|one, other| (one.started, &one.id).cmp(&(other.started, &other.id)));
        archive.problems.sort();
        if has_changed {
            self.write_index(&archive);
        }
        archive
    }

    /// A failure costs only time, so it is not reported.
    pub fn write_index(&self, archive: &Archive) {
        if let (Ok(path), Ok(text)) = (self.data_path(FILE), serde_json::to_string(&archive.games))
        {
            let _ = write_atomically(&path, &text);
        }
    }

    fn index(&self) -> Vec<Summary> {
        let text = self
            .data_path(FILE)
            .ok()
            .and_then(|path| fs::read_to_string(path).ok());
        let mut games: Vec<Summary> = text
            .and_then(|text| serde_json::from_str(&text).ok())
            .unwrap_or_default();
        games.retain(Summary::is_sound);
        games
    }
}
