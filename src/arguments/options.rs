//! The flags that every command accepts, and how they combine with `config.toml`.

use super::Audience;
use crate::app::{Destination, Launch, Medium};
use crate::game::{Letters, Rules};
use crate::language::{Language, say};
use crate::model::{GameFactory, Level, checked_name};
use crate::preferences::{Colours, Preferences, RulesChoice, Settings, Speed, Theme};
use crate::runtime::Profile;
use crate::scenario::Dailies;
use crate::store::Store;
use crate::text::joined;
use anyhow::Result;
use jiff::ZonedDateTime;

#[derive(clap::Args, Default)]
pub struct Options {
    /// classic, tabletop, salvo, russian, patrol, quick, named, pencil, german, pocket, archipelago,
    /// arsenal, or a rules file
    #[arg(long, global = true, value_name = "NAME_OR_FILE")]
    pub rules: Option<String>,
    /// How strong the computer is
    #[arg(long, global = true, value_enum, ignore_case = true)]
    pub level: Option<Level>,
    /// Your name; give it twice for the two players of --hotseat
    #[arg(long, global = true, value_parser = checked_name)]
    pub name: Vec<String>,
    /// Make the game repeatable
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// sea, light, high-contrast, colour-blind, terminal, catppuccin-mocha, gruvbox, nord,
    /// tokyo-night, or a theme of your own
    #[arg(long, global = true, value_name = "NAME")]
    theme: Option<String>,
    /// The language to play in, as a tag such as de; by default the system's
    #[arg(long, global = true, value_name = "TAG")]
    pub language: Option<Language>,
    /// Which edge of a battle's board has the letters
    #[arg(long, global = true, value_enum, ignore_case = true)]
    pub letters: Option<Letters>,
    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    ascii: bool,
    /// Draw with Unicode, even if the terminal seems to lack it
    #[arg(long, global = true, conflicts_with = "ascii")]
    unicode: bool,
    /// How many colours to use
    #[arg(long, alias = "colors", global = true, value_enum, ignore_case = true)]
    colours: Option<Colours>,
    /// Make turns instant
    #[arg(long, global = true)]
    no_animation: bool,
    /// Play line by line, for screen readers, scripts and pipes
    #[arg(long, global = true)]
    pub plain: bool,
}

impl Options {
    /// The flags that were given and that only a game uses. `--plain` is left out, as a dumb
    /// terminal implies it.
    pub fn flags_for_a_game(&self) -> Vec<&'static str> {
        let flags = [
            ("--rules", self.rules.is_some()),
            ("--level", self.level.is_some()),
            ("--name", !self.name.is_empty()),
            ("--seed", self.seed.is_some()),
            ("--theme", self.theme.is_some()),
            ("--language", self.language.is_some()),
            ("--letters", self.letters.is_some()),
            ("--ascii", self.ascii),
            ("--unicode", self.unicode),
            ("--colours", self.colours.is_some()),
            ("--no-animation", self.no_animation),
        ];
        let given = flags.into_iter().filter(|&(_, is_given)| is_given);
        given.map(|(flag, _)| flag).collect()
    }

    /// Whether a flag was given that a saved game would ignore, as it has its own.
    fn describes_new_game(&self) -> bool {
        self.rules.is_some() || self.level.is_some() || self.seed.is_some() || !self.name.is_empty()
    }

    /// The rules for the commands that scripts run, which should not change with a person's settings.
    pub fn rules_or_classic(&self) -> Result<Rules> {
        Ok(Store::locate()
            .rules(self.rules.as_deref().unwrap_or("classic"))?
            .rules)
    }

    /// The language until the settings have been read.
    pub fn language_for(&self, audience: Audience) -> Language {
        audience.language(self.language, self.ascii())
    }

    fn ascii(&self) -> Option<bool> {
        (self.ascii || self.unicode).then_some(self.ascii)
    }

    /// Warns if `--rules` is given for a game that has rules of its own.
    pub fn launch_at(
        &self,
        start: &Destination,
        store: &dyn Profile,
        audience: Audience,
    ) -> Result<Launch> {
        let mut launch = self.launch_for(store, audience)?;
        if self.rules.is_some() && start.has_rules_of_its_own() {
            let unused = say!("command-rules-flag-unused").to_owned();
            launch.warning = Some(joined(launch.warning.into_iter().chain([unused]), ". "));
        }
        Ok(launch)
    }

    /// For a command that only prints.
    pub fn launch(&self, store: &dyn Profile) -> Result<Launch> {
        self.launch_for(store, Audience::Script)
    }

    /// A wrong flag is an error. A wrong setting is only a warning, and its default is used. The thread
    /// adopts the player's language, so that both are worded in it.
    fn launch_for(&self, store: &dyn Profile, audience: Audience) -> Result<Launch> {
        let (mut settings, mut warnings) = store.settings().unwrap_or_else(|error| {
            let warning = say!("command-settings-unread", cause = format!("{error:#}"));
            (Settings::default(), vec![warning])
        });
        let stored_language = settings.language.filter(|_| audience != Audience::Script);
        settings.language = self.language.or(stored_language);
        // A script reads the boards, so only its own flag may turn them.
        let stored_letters = Some(settings.letters).filter(|_| audience != Audience::Script);
        settings.letters = self.letters.or(stored_letters).unwrap_or_default();
        settings.ascii = self.ascii().or(settings.ascii);
        audience.language(settings.language, settings.ascii).adopt();
        let rules: RulesChoice = match &self.rules {
            Some(source) => store.rules(source)?,
            None => store
                .check_setting(&settings.rules)
                .and_then(|()| store.rules(&settings.rules))
                .or_else(|error| {
                    warnings.push(store.blame_setting("rules", &error));
                    store.rules("classic")
                })?,
        };
        let theme: Theme = match &self.theme {
            Some(source) => store.theme(source)?,
            None => store
                .check_setting(&settings.theme)
                .and_then(|()| store.theme(&settings.theme))
                .unwrap_or_else(|error| {
                    warnings.push(store.blame_setting("theme", &error));
                    Theme::default()
                }),
        };
        if let Some(name) = self.name.first() {
            settings.given_name = Some(name.clone());
        } else if self.plain {
            // A script has no answer ready for a question about its name, so it is never asked.
            settings.given_name = Some(settings.name().to_owned());
        }
        if let Some(friend) = self.name.get(1) {
            settings.friend = friend.clone();
        }
        settings.level = self.level.unwrap_or(settings.level);
        settings.colours = self.colours.unwrap_or(settings.colours);
        if self.no_animation {
            settings.animation = Speed::Off;
        }
        let warning = (!warnings.is_empty()).then(|| warnings.join(". "));
        Ok(Launch {
            preferences: Preferences {
                settings,
                rules,
                theme,
            },
            factory: GameFactory::new(self.seed, rand::random()),
            dailies: Dailies::default(),
            describes_new_game: self.describes_new_game(),
            visitor: None,
            usual_language: audience.usual_language(),
            medium: if self.plain {
                Medium::Lines
            } else {
                Medium::Terminal
            },
            local_time: ZonedDateTime::now(),
            warning,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use clap::{Args, Command};

    #[test]
    fn the_help_names_every_preset_and_theme() {
        let help = Options::augment_args(Command::new("battleship"))
            .render_long_help()
            .to_string();
        let presets = Rules::presets().map(|rules| rules.name().to_lowercase());
        for name in presets.chain(Theme::built_in_names().map(str::to_owned)) {
            assert!(help.contains(&format!(" {name},")), "{name}");
        }
    }
}
