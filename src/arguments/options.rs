//! The flags that every command accepts, and how they combine with `config.toml`.

use crate::app::{Destination, Launch, Medium};
use crate::game::Rules;
use crate::language::Language;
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
    /// The flags that were given and that only a game uses. `--plain` is left out, as a dumb terminal implies it.
    pub fn flags_for_a_game(&self) -> Vec<&'static str> {
        let flags = [
            ("--rules", self.rules.is_some()),
            ("--level", self.level.is_some()),
            ("--name", !self.name.is_empty()),
            ("--seed", self.seed.is_some()),
            ("--theme", self.theme.is_some()),
            ("--language", self.language.is_some()),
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

    /// Does what [`Self::launch`] does, and warns if `--rules` is given for a game that has rules of
    /// its own.
    pub fn launch_at(&self, start: &Destination, store: &dyn Profile) -> Result<Launch> {
        let mut launch = self.launch(store)?;
        if self.rules.is_some() && start.has_rules_of_its_own() {
            let unused = "--rules is not used here, as this game has rules of its own".to_owned();
            launch.warning = Some(joined(launch.warning.into_iter().chain([unused]), ". "));
        }
        Ok(launch)
    }

    /// A wrong flag is an error. A wrong setting is only a warning, and its default is used.
    pub fn launch(&self, store: &dyn Profile) -> Result<Launch> {
        let (mut settings, mut warnings) = store.settings().unwrap_or_else(|error| {
            let warning =
                format!("{error:#}. The file is left as it is, and the defaults are used");
            (Settings::default(), vec![warning])
        });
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
            // A script has no line ready for a question about its name.
            settings.given_name = Some(settings.name().to_owned());
        }
        if let Some(friend) = self.name.get(1) {
            settings.friend = friend.clone();
        }
        settings.level = self.level.unwrap_or(settings.level);
        settings.language = self.language.or(settings.language);
        if self.ascii || self.unicode {
            settings.ascii = Some(self.ascii);
        }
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
            usual_language: Language::ENGLISH,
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
