//! A cache of each game's summary. The game files are the truth: an entry is used only while its
//! file's time and length are unchanged, and a lost or damaged index is simply made again.

use super::Store;
use super::files::{PARTIAL, entries, toml_stem, write_atomically};
use crate::history::{Archive, Summary};
use crate::language::Language;
use crate::model::timestamp::in_whole_milliseconds;
use jiff::Timestamp;
use rayon::prelude::*;
use std::collections::HashMap;
use std::fs;
use std::time::Duration;

/// The index's file name, whose number changes when the grading does. A change to [`Summary`]'s
/// fields needs no new number, as the old index does not parse and is made again.
const FILE: &str = "index-3.json";

/// More than the size of any summary, even with the largest fleet and the longest names.
const MAX_BYTES_A_GAME: usize = 4096;
/// Fewer files than this are not worth starting threads for.
const MANY: usize = 32;
/// A partial file this old was left by a process that was killed.
const ABANDONED: Duration = Duration::from_secs(3600);

struct GameFileEntry {
    id: String,
    saved: Timestamp,
    bytes: u64,
}

/// A file's length and the time of its last change. `None` unless the entry is a regular file, or a
/// link to one.
fn length_and_time(entry: &fs::DirEntry) -> Option<(u64, std::time::SystemTime)> {
    let mut file = entry.metadata().ok()?;
    if file.is_symlink() {
        file = fs::metadata(entry.path()).ok()?;
    }
    if !file.is_file() {
        return None;
    }
    Some((file.len(), file.modified().ok()?))
}

impl Store {
    pub fn archive(&self) -> Archive {
        let files = self.game_files();
        let index = self.index(files.len());
        let is_index_unusable =
            index.is_none() && self.data_path(FILE).is_ok_and(|path| path.exists());
        let mut cached: HashMap<String, Summary> = HashMap::new();
        for game in index.unwrap_or_default() {
            cached.insert(game.id.clone(), game);
        }
        let mut archive = Archive {
            last_played: self.last_played(),
            read_at: Timestamp::now(),
            ..Archive::default()
        };
        let mut unread: Vec<GameFileEntry> = Vec::new();
        for file in files {
            match cached.remove(&file.id) {
                Some(game) if game.saved == file.saved && game.bytes == file.bytes => {
                    archive.games.push(game)
                }
                _ => unread.push(file),
            }
        }
        // Rayon's threads would word a problem in English.
        let language = Language::current();
        let read = |file: &GameFileEntry| {
            let game = language.during(|| self.game(&file.id))?;
            Ok(Summary::of(&game, file.saved, file.bytes))
        };
        let read: Vec<anyhow::Result<Summary>> = if unread.len() < MANY {
            unread.iter().map(read).collect()
        } else {
            unread.par_iter().map(read).collect()
        };
        let has_changed = is_index_unusable || !cached.is_empty() || read.iter().any(Result::is_ok);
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

    /// Lists the saved games, and removes what killed processes left half written.
    fn game_files(&self) -> Vec<GameFileEntry> {
        let mut files: Vec<GameFileEntry> = Vec::new();
        for entry in entries(self.data_path("games")) {
            let Some((bytes, modified)) = length_and_time(&entry) else {
                continue;
            };
            if let Some(id) = toml_stem(&entry) {
                let saved = in_whole_milliseconds(modified.try_into().unwrap_or_default());
                files.push(GameFileEntry { id, saved, bytes });
            } else if entry.file_name().to_string_lossy().starts_with(PARTIAL)
                && modified.elapsed().is_ok_and(|age| age > ABANDONED)
            {
                let _ = fs::remove_file(entry.path());
            }
        }
        files
    }

    /// Writes the index. A failure costs only time, so it is not reported.
    pub fn write_index(&self, archive: &Archive) {
        if let (Ok(path), Ok(text)) = (self.data_path(FILE), serde_json::to_string(&archive.games))
        {
            let _ = write_atomically(&path, &text);
        }
    }

    /// Reads the index. Gives `None` if it is missing, damaged, or larger than an index of this
    /// many games can be.
    fn index(&self, games: usize) -> Option<Vec<Summary>> {
        let path = self.data_path(FILE).ok()?;
        let max_bytes = (games + 100) * MAX_BYTES_A_GAME;
        let file = path.metadata().ok()?;
        if !file.is_file() || file.len() > max_bytes as u64 {
            return None;
        }
        let mut games: Vec<Summary> = serde_json::from_slice(&fs::read(path).ok()?).ok()?;
        games.retain(Summary::is_sound);
        Some(games)
    }
}
