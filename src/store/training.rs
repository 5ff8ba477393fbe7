//! The record of training, in `training.toml`.

use super::Store;
use super::files::{read_own_text, write_atomically};
use crate::history::{Solved, StoredShot, TrainingRecord};
use crate::language::say;
use crate::text;
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

const FILE: &str = "training.toml";
const VERSION: u32 = 1;
const MAX_BYTES: usize = 1024 * 1024;

#[derive(Serialize, Deserialize)]
struct TrainingFile {
    version: u32,
    solved: usize,
    #[serde(default)]
    corrected: Vec<StoredShot>,
}

pub fn read_training(text: &str) -> Result<TrainingRecord> {
    let file: TrainingFile = text::from_toml(text)?;
    ensure!(file.version <= VERSION, say!("file-from-newer-version"));
    Ok(TrainingRecord {
        solved: file.solved,
        corrected: file.corrected,
    })
}

pub fn write_training(record: TrainingRecord) -> Result<String> {
    let file = TrainingFile {
        version: VERSION,
        solved: record.solved,
        corrected: record.corrected,
    };
    Ok(toml::to_string(&file)?)
}

impl Store {
    /// Reads the record of training, which is empty for a player who has not trained.
    pub fn training(&self) -> Result<TrainingRecord> {
        let path = self.data_path(FILE)?;
        if !path.exists() {
            return Ok(TrainingRecord::default());
        }
        read_training(&read_own_text(&path, MAX_BYTES)?).with_context(|| path.display().to_string())
    }

    /// Adds a solved exercise to the record. A file that cannot be read is left as it is.
    pub fn add_to_training(&self, solved: Solved) -> Result<()> {
        let mut record = self.training()?;
        record.add(solved);
        write_atomically(&self.data_path(FILE)?, &write_training(record)?)
    }
}
