//! Finds rules and themes: built in, in the player's folders, or at a path.

use super::Store;
use super::files::{entries, read_own_text, read_text, toml_stem, write_atomically};
use crate::game::{Rules, RulesSetup};
use crate::language::say;
use crate::preferences::{Catalogue, RulesChoice, Theme};
use crate::text::{excerpt, joined, same_in_any_case};
use anyhow::{Context, Result, bail, ensure};
use std::path::{Path, PathBuf};

/// The error for a name that matches no rules or no theme.
#[derive(Debug, thiserror::Error)]
#[error("{}", say!("file-unknown-name", name, kind, choices, takes_a_path))]
pub struct UnknownName {
    name: String,
    /// `rules` or `themes`.
    kind: &'static str,
    choices: String,
    takes_a_path: bool,
}

impl UnknownName {
    pub fn new<'a>(name: &str, kind: &'static str, choices: impl Iterator<Item = &'a str>) -> Self {
        Self {
            name: excerpt(name),
            kind,
            choices: joined(choices, ", "),
            takes_a_path: false,
        }
    }
}

/// The name, without its extension, of the file in which a player's own rules are saved.
pub fn file_stem_for(rules: &Rules) -> Result<String> {
    let name = rules.name();
    let lower_case = name.to_lowercase();
    let words = lower_case.split(|letter: char| !letter.is_alphanumeric());
    let stem = joined(words.filter(|word| !word.is_empty()), "-");
    ensure!(!stem.is_empty(), say!("file-name-needs-a-letter"));
    ensure!(
        Rules::preset(&stem).is_none(),
        say!("file-name-of-a-preset", name)
    );
    Ok(stem)
}

fn stem(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

impl Store {
    pub fn rules(&self, source: &str) -> Result<RulesChoice> {
        if let Some(rules) = Rules::preset(source)
            && self.own_file("rules", source).is_none()
        {
            let source = source.to_lowercase();
            return Ok(RulesChoice { source, rules });
        }
        let path = self.find("rules", source, Rules::preset_names())?;
        let rules = Rules::from_toml(&read_text(&path, Rules::MAX_FILE_BYTES)?, &stem(&path));
        let rules = rules.with_context(|| path.display().to_string())?;
        Ok(RulesChoice {
            source: std::path::absolute(&path)?.to_string_lossy().into_owned(),
            rules,
        })
    }

    /// Saves rules in a file that is named after them. An existing file is overwritten only if it
    /// holds exactly what this would write for `replacing`, so that nothing added by hand is lost.
    pub fn save_rules(&self, rules: &Rules, replacing: &Rules) -> Result<RulesChoice> {
        let stem = file_stem_for(rules)?;
        let path = self.config_path("rules")?.join(format!("{stem}.toml"));
        let text_of = |rules: &Rules| toml::to_string(&RulesSetup::from(rules));
        ensure!(
            !path.exists() || read_own_text(&path, Rules::MAX_FILE_BYTES)? == text_of(replacing)?,
            say!("file-name-taken", stem)
        );
        write_atomically(&path, &text_of(rules)?)?;
        self.rules(&path.to_string_lossy())
    }

    pub fn theme(&self, source: &str) -> Result<Theme> {
        if let Some(theme) = Theme::built_in(source)
            && self.own_file("themes", source).is_none()
        {
            return Ok(theme);
        }
        let path = self.find("themes", source, Theme::built_in_names())?;
        Theme::from_toml(&stem(&path), &read_text(&path, Rules::MAX_FILE_BYTES)?)
            .with_context(|| path.display().to_string())
    }

    pub fn catalogue(&self) -> Catalogue {
        let mut catalogue = Catalogue::default();
        for path in self.own_files("rules") {
            match self.rules(&path) {
                Ok(rules) => catalogue.rules.push(rules),
                Err(error) => catalogue.problems.push(format!("{error:#}")),
            }
        }
        for path in self.own_files("themes") {
            match self.theme(&path) {
                Ok(theme) => catalogue.themes.push(theme),
                Err(error) => catalogue.problems.push(format!("{error:#}")),
            }
        }
        catalogue
    }

    fn own_files(&self, kind: &str) -> Vec<String> {
        let files = entries(self.config_path(kind))
            .filter(|entry| toml_stem(entry).is_some() && entry.path().is_file());
        let mut paths: Vec<String> = files
            .map(|entry| entry.path().to_string_lossy().into_owned())
            .collect();
        paths.sort();
        paths
    }

    /// The player's file with this name. It is used in place of a preset or a theme of that name.
    fn own_file(&self, kind: &str, name: &str) -> Option<PathBuf> {
        let paths: Vec<PathBuf> = self.own_files(kind).iter().map(PathBuf::from).collect();
        let exact = paths.iter().find(|path| stem(path) == name);
        let in_any_case = paths
            .iter()
            .find(|path| same_in_any_case(&stem(path), name));
        exact.or(in_any_case).cloned()
    }

    fn find(
        &self,
        kind: &'static str,
        source: &str,
        built_in: impl Iterator<Item = &'static str>,
    ) -> Result<PathBuf> {
        let path = match source.strip_prefix("~/").zip(std::env::home_dir()) {
            Some((rest, home)) => home.join(rest),
            None => PathBuf::from(source),
        };
        if let Some(own) = self.own_file(kind, source)
            && !path.is_file()
        {
            return Ok(own);
        }
        if path.exists() || source.contains(['/', '\\', '.']) {
            return Ok(path);
        }
        bail!(UnknownName {
            takes_a_path: true,
            ..UnknownName::new(source, kind, built_in)
        })
    }
}
