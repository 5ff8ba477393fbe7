//! The record of training, in `training.toml`.

use super::Store;
use super::files::{read_own_text, write_atomically};
use crate::history::{Solved, StoredShot, TrainingRecord};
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

impl Store {
    /// A player who has not trained has an empty record.
    pub fn training(&self) -> Result<TrainingRecord> {
        let path = self.data_path(FILE)?;
        if !path.exists() {
            return Ok(TrainingRecord::default());
        }
        let file: TrainingFile = text::from_toml(&read_own_text(&path, MAX_BYTES)?)
            .with_context(|| path.display().to_string())?;
        ensure!(
            file.version <= VERSION,
            "{} is from a newer battleship; upgrade to use it",
            path.display()
        );
        Ok(TrainingRecord {
            solved: file.solved,
            corrected: file.corrected,
        })
    }

    /// A file that cannot be read is left as it is.
    pub fn add_to_training(&self, solved: Solved) -> Result<()> {
        let mut record = self.training()?;
        record.add(solved);
        let file = TrainingFile {
            version: VERSION,
            solved: record.solved,
            corrected: record.corrected,
        };
        write_atomically(&self.data_path(FILE)?, &toml::to_string(&file)?)
    }
}
