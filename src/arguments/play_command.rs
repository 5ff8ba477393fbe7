//! The commands that start a game alone, which are the same at home and on a server.

use crate::app::Destination;
use crate::game::{Fleet, Rules, Shape, Ship, parse_ships};
use crate::model::parse_date;
use crate::scenario::{mission_index, read_challenge};
use crate::text::joined;
use crate::words;
use anyhow::{Result, anyhow};
use jiff::civil::Date;

#[derive(clap::Subcommand)]
pub enum PlayCommand {
    /// Hunt the day's fleet; you have one try
    Daily {
        /// An earlier day to practise on, such as 2027-01-31 [default: today]
        #[arg(long, value_parser = parse_date)]
        date: Option<Date>,
    },
    /// Hide a fleet in a code for a friend, or hunt the fleet in theirs
    Challenge {
        /// A friend's code, to hunt their fleet [default: place a fleet, and get its code]
        code: Vec<String>,
        /// Make the code for this fleet, such as "A1-A5 C1-F1 ...", in the order of the rules
        #[arg(long, conflicts_with = "code")]
        fleet: Option<String>,
    },
    /// Play the campaign, from a first lesson to the admiral
    Campaign {
        /// The number of a mission to begin [default: the chart]
        #[arg(value_name = "MISSION", value_parser = mission_index)]
        mission: Option<usize>,
    },
    /// Find the best shot, in generated positions and in your own mistakes
    Train,
}

/// What a [`PlayCommand`] asks the program to do.
pub enum Launching {
    Open(Destination),
    /// There is nothing to play, only this fleet's challenge to print.
    PrintChallenge(Box<Fleet>),
}

impl PlayCommand {
    pub fn only_prints(&self) -> bool {
        matches!(self, Self::Challenge { fleet: Some(_), .. })
    }

    /// Works out what to do. `rules_in_use` is called only by a command that needs the rules.
    pub fn launching(self, rules_in_use: impl FnOnce() -> Result<Rules>) -> Result<Launching> {
        Ok(Launching::Open(match self {
            Self::Daily { date } => Destination::Daily(date),
            Self::Challenge {
                fleet: Some(text), ..
            } => {
                let fleet = read_fleet(&text, &rules_in_use()?)?;
                return Ok(Launching::PrintChallenge(Box::new(fleet)));
            }
            Self::Challenge { code, .. } if code.is_empty() => Destination::SetChallenge(None),
            Self::Challenge { code, .. } => {
                Destination::Challenge(Box::new(read_challenge(&code.join(" "))?))
            }
            Self::Campaign { mission } => Destination::campaign(mission),
            Self::Train => Destination::Training,
        }))
    }
}

/// Reads a fleet in any of the ways that ships can be typed while placing them.
fn read_fleet(text: &str, rules: &Rules) -> Result<Fleet> {
    let shapes: Vec<Shape> = rules.ships().iter().map(Ship::shape).collect();
    let places = parse_ships(text, &shapes)
        .map_err(|error| anyhow!(words::bad_ship(&error, rules.size())))?;
    Ok(Fleet::parse(&joined(places, " "), rules)?)
}
