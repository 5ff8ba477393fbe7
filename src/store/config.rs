//! `config.toml`: read whole, and changed one key at a time so that its comments survive.

use super::Store;
use super::files::{read_own_text, write_atomically};
use crate::language::say;
use crate::preferences::{Change, Settings, Value};
use crate::text;
use crate::text::{LocatedError, with_lower_case_switches};
use anyhow::{Context, Result, ensure};
use serde::de::IgnoredAny;
use std::fs;
use std::path::{Path, PathBuf};
use toml_edit::{DocumentMut, Item};

const FILE: &str = "config.toml";
const MAX_BYTES: usize = 64 * 1024;

fn read(path: &Path) -> Result<String> {
    if path.exists() {
        read_own_text(path, MAX_BYTES)
    } else {
        Ok(String::new())
    }
}

impl Store {
    /// Reads the settings, with a warning for each one that has a mistake in it.
    pub fn settings(&self) -> Result<(Settings, Vec<String>)> {
        let Ok(path) = self.config_path(FILE) else {
            return Ok(Default::default());
        };
        let file =
            Settings::from_toml(&read(&path)?).with_context(|| path.display().to_string())?;
        let warning = |mistake: &LocatedError| format!("{}: {mistake}", path.display());
        Ok((file.value, file.mistakes.iter().map(warning).collect()))
    }

    /// Words a warning that the setting `key` has a value that could not be used, with its place in
    /// the file.
    pub fn blame_setting(&self, key: &str, error: &anyhow::Error) -> String {
        let path: PathBuf = self.config_path(FILE).unwrap_or_default();
        let text = read(&path).unwrap_or_default();
        format!(
            "{}: {}",
            path.display(),
            text::error_at_key(&text, &[key], format!("{error:#}"))
        )
    }

    /// Changes one setting. Every other line stays as it is, even one with a mistake in it.
    pub fn change_setting(&self, change: &Change) -> Result<()> {
        let path = self.config_path(FILE)?;
        // The file may be a link into a folder of dotfiles, and should stay a link.
        let path = path.canonicalize().unwrap_or(path);
        ensure!(
            !path
                .metadata()
                .is_ok_and(|file| file.permissions().readonly()),
            say!("file-read-only", path = path.display().to_string())
        );
        let text = with_setting_changed(&read(&path)?, change)?;
        let old = fs::read(&path).unwrap_or_default();
        write_atomically(&path, &saved_like(&old, text))
    }
}

pub fn with_setting_changed(text: &str, change: &Change) -> Result<String> {
    let parse = |text: &str| {
        text::from_toml::<IgnoredAny>(text)?;
        Ok(with_lower_case_switches(text).parse::<DocumentMut>())
    };
    let mut document = text::read_skipping_mistakes(text, parse)?.value?;
    // In a file with no keys, toml_edit would put the comments below the first key added.
    let preamble = if document.is_empty() {
        std::mem::take(&mut document).to_string()
    } else {
        String::new()
    };
    let table = match change.table {
        Some(table) => document.entry(table).or_insert(toml_edit::table()),
        None => document.as_item_mut(),
    };
    ensure!(
        table.is_table_like(),
        say!(
            "file-not-a-table",
            key = change.table.unwrap_or_default(),
            file = FILE
        )
    );
    let written_keys = table
        .as_table_like()
        .into_iter()
        .flat_map(|table| table.iter());
    let written_key = written_keys
        .map(|(key, _)| key.to_owned())
        .find(|key| key.eq_ignore_ascii_case(&change.key));
    set_key(
        table,
        written_key.as_ref().unwrap_or(&change.key),
        &change.value,
    );
    let gap = if preamble.is_empty() || preamble.ends_with('\n') {
        ""
    } else {
        "\n"
    };
    Ok(text::restore_skipped_lines(&format!(
        "{preamble}{gap}{document}"
    )))
}

/// Sets or removes a key. A comment beside the old value stays beside the new one.
fn set_key(table: &mut Item, key: &str, value: &Value) {
    let mut value: toml_edit::Value = match value {
        Value::Text(text) => text.into(),
        Value::Switch(is_on) => (*is_on).into(),
        Value::List(items) => items.iter().collect(),
        Value::Unset => {
            table[key] = Item::None;
            return;
        }
    };
    if let Some(old) = table.get(key).and_then(Item::as_value) {
        *value.decor_mut() = old.decor().clone();
    }
    table[key] = Item::Value(value);
}

/// Gives `text` the line ends of the `old` file, and a byte order mark if that had one.
fn saved_like(old: &[u8], mut text: String) -> String {
    let (old_text, _, _) = encoding_rs::UTF_8.decode(old);
    if old_text.contains("\r\n") {
        text = text.replace('\n', "\r\n");
    }
    if encoding_rs::Encoding::for_bom(old).is_some() {
        text.insert(0, '\u{feff}');
    }
    text
}
