//! What the operator decides about the server, beyond its limits.

use super::hall::preset_rules;
use crate::club::Club;
use crate::game::Rules;
use crate::text::strip_controls;
use anyhow::{Result, ensure};

const MAX_NAME_CHARS: usize = 30;
const MAX_MESSAGE_CHARS: usize = 160;

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "The club")]
pub struct ClubFlags {
    /// The name that visitors see on the menu
    #[arg(long, value_name = "NAME", value_parser = |text: &str| one_line(text, MAX_NAME_CHARS))]
    club_name: Option<String>,
    /// A message of the day, for the menu
    #[arg(long, value_name = "TEXT", value_parser = |text: &str| one_line(text, MAX_MESSAGE_CHARS))]
    motd: Option<String>,
    /// The presets that can be rated, such as classic,salvo; or none [default: all]
    #[arg(long, value_name = "PRESETS", value_parser = presets)]
    rated: Option<Presets>,
    /// Turn away anyone who has neither a key nor a browser that keeps cookies
    #[arg(long)]
    pub no_guests: bool,
}

#[derive(Clone, Debug)]
struct Presets(Vec<String>);

impl ClubFlags {
    pub fn club(&self) -> Club {
        Club {
            name: self.club_name.clone(),
            message_of_the_day: self.motd.clone(),
            rated_presets: match &self.rated {
                Some(Presets(chosen)) => chosen.clone(),
                None => Rules::preset_names().map(String::from).collect(),
            },
        }
    }
}

fn one_line(text: &str, max_chars: usize) -> Result<String> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let line = strip_controls(&words.join(" "));
    ensure!(
        (1..=max_chars).contains(&line.chars().count()),
        "give 1 to {max_chars} characters"
    );
    Ok(line)
}

fn presets(text: &str) -> Result<Presets> {
    let names = text.split([',', ';', ' ']).filter(|name| !name.is_empty());
    let names = names.filter(|name| !name.eq_ignore_ascii_case("none"));
    let checked = names.map(|name| Ok(preset_rules(Some(name))?.lower_case_name()));
    Ok(Presets(checked.collect::<Result<_>>()?))
}
