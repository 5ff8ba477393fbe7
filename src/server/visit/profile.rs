//! A visitor's things, in the database. No name that they give is ever taken for a path.

use crate::game::{Rules, RulesSetup};
use crate::history::{Archive, Solved, TrainingRecord};
use crate::language::say;
use crate::model::{Game, Occasion};
use crate::preferences::{Catalogue, Change, RulesChoice, Settings, Theme};
use crate::puzzle::Book;
use crate::runtime::{Profile, Storage};
use crate::server::Server;
use crate::server::database::{AccountId, SETTINGS_DOCUMENT};
use crate::server::hall::{Dismissal, Mailbox};
use crate::store::{
    Lock, PUZZLES_FILE, UnknownName, file_stem_for, read_puzzles, read_training,
    with_setting_changed, write_puzzles, write_training,
};

use crate::text::LocatedError;
use anyhow::{Context, Result, ensure};
use std::path::PathBuf;
use std::sync::Arc;

const TRAINING: &str = "training.toml";
const RULES_PREFIX: &str = "rules/";
const MAX_OWN_RULES: usize = 20;

pub struct VisitorsProfile {
    pub server: Arc<Server>,
    pub account: AccountId,
    pub mailbox: Arc<Mailbox>,
}

impl VisitorsProfile {
    fn document(&self, name: &str) -> Result<Option<String>> {
        self.server.database.document(self.account, name)
    }

    fn save_document(&self, name: &str, text: &str) -> Result<()> {
        self.server
            .database
            .save_document(self.account, name, text)?;
        self.server.database.sync()
    }
}

impl Storage for VisitorsProfile {
    fn archive(&self) -> Archive {
        self.server
            .database
            .archive(self.account)
            .unwrap_or_else(|error| Archive {
                problems: vec![say!("visit-games-unread", cause = error.to_string())],
                ..Archive::default()
            })
    }

    /// A failure is ignored, as the gradings can be worked out again.
    fn cache_archive(&self, archive: &Archive) {
        let _ = self.server.database.keep_gradings(self.account, archive);
    }

    /// After a failure the game is taken to be there, so that nothing is saved over it.
    fn has_game(&self, id: &str) -> bool {
        self.server
            .database
            .has_game(self.account, id)
            .unwrap_or(true)
    }

    fn game(&self, id: &str) -> Result<Game> {
        self.server
            .database
            .game(self.account, id)?
            .context(say!("visit-game-gone"))
    }

    fn training(&self) -> Result<TrainingRecord> {
        self.document(TRAINING)?
            .map_or(Ok(TrainingRecord::default()), |text| read_training(&text))
    }

    fn puzzles(&self) -> Result<Book> {
        self.document(PUZZLES_FILE)?
            .map_or(Ok(Book::default()), |text| read_puzzles(&text))
    }

    fn rules(&self, source: &str) -> Result<RulesChoice> {
        let source = source.to_lowercase();
        if let Some(rules) = Rules::preset(&source) {
            return Ok(RulesChoice { source, rules });
        }
        let text = self
            .document(&format!("{RULES_PREFIX}{source}"))?
            .ok_or_else(|| UnknownName::new(&source, "rules", Rules::preset_names()))?;
        Ok(RulesChoice {
            rules: Rules::from_toml(&text, &source)?,
            source,
        })
    }

    fn save_printout(&self, _: &str, _: &str) -> Result<PathBuf> {
        anyhow::bail!("a server gives a link to the page, and saves no file")
    }

    fn save_rules(&self, rules: &Rules, replacing: &Rules) -> Result<RulesChoice> {
        let stem = file_stem_for(rules)?;
        match self.rules(&stem) {
            Ok(old) => ensure!(
                old.rules == *replacing,
                say!("visit-rules-name-taken", name = stem)
            ),
            Err(_) => ensure!(
                self.catalogue().rules.len() < MAX_OWN_RULES,
                say!("visit-too-many-rules", count = MAX_OWN_RULES)
            ),
        }
        let text = toml::to_string(&RulesSetup::from(rules))?;
        self.save_document(&format!("{RULES_PREFIX}{stem}"), &text)?;
        self.rules(&stem)
    }

    fn catalogue(&self) -> Catalogue {
        let own = self
            .server
            .database
            .documents(self.account, RULES_PREFIX)
            .unwrap_or_default();
        let rules = own
            .iter()
            .filter_map(|(name, _)| self.rules(name.strip_prefix(RULES_PREFIX)?).ok());
        Catalogue {
            rules: rules.collect(),
            ..Catalogue::default()
        }
    }
}

impl Profile for VisitorsProfile {
    fn settings(&self) -> Result<(Settings, Vec<String>)> {
        let file = Settings::from_toml(&self.document(SETTINGS_DOCUMENT)?.unwrap_or_default())?;
        let warning =
            |mistake: &LocatedError| say!("visit-mistake-in-settings", cause = mistake.message);
        Ok((file.value, file.mistakes.iter().map(warning).collect()))
    }

    fn theme(&self, source: &str) -> Result<Theme> {
        let unknown = || UnknownName::new(source, "themes", Theme::built_in_names());
        Ok(Theme::built_in(source).ok_or_else(unknown)?)
    }

    fn check_setting(&self, _: &str) -> Result<()> {
        Ok(())
    }

    fn blame_setting(&self, key: &str, error: &anyhow::Error) -> String {
        say!("visit-mistake-in-setting", key, cause = error.to_string())
    }

    fn change_setting(&self, change: &Change) -> Result<()> {
        let text = with_setting_changed(
            &self.document(SETTINGS_DOCUMENT)?.unwrap_or_default(),
            change,
        )?;
        self.save_document(SETTINGS_DOCUMENT, &text)
    }

    fn add_to_training(&self, solved: Solved) -> Result<()> {
        let mut record = self.training()?;
        record.add(solved);
        self.save_document(TRAINING, &write_training(record)?)
    }

    fn save_puzzles(&self, book: Book) -> Result<()> {
        self.save_document(PUZZLES_FILE, &write_puzzles(book)?)
    }

    fn challenge_setter(&self, id: &str) -> Option<String> {
        Some(self.server.database.challenge_setter(id).ok()??.name)
    }

    /// No real lock is needed, as an account has one visit at a time.
    fn lock(&self, id: &str) -> Result<Lock> {
        Ok(Lock::unheld(id))
    }

    fn save(&self, game: &Game) -> Result<()> {
        self.server.database.save_game(self.account, game, || {
            self.mailbox.dismissal() != Some(Dismissal::Replaced)
        })?;
        if matches!(game.occasion(), Occasion::Daily(_)) && !game.is_unfinished() {
            self.server.hall.lock().note_new_scores();
        }
        if let Some(setter) = self
            .server
            .database
            .file_challenge_result(self.account, game)?
        {
            self.server.hall.lock().send_visitor_state(setter);
        }
        self.server.database.sync()
    }

    fn delete(&self, id: &str) -> Result<()> {
        self.server.database.delete_game(self.account, id)?;
        self.server.database.sync()
    }

    /// A failure is ignored, as it only leaves an unplayed game in the list.
    fn drop_last_game_if_unplayed(&self, next: &str) {
        let _ = self
            .server
            .database
            .delete_unplayed_games(self.account, next);
    }
}
