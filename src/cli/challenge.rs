//! `battleship challenge`: makes a code, or hunts the fleet in one.

use super::{Options, play, warn};
use crate::app::Destination;
use crate::game::{Fleet, Rules, Shape, Ship, parse_ships};
use crate::scenario::{challenge_line, read_challenge};
use crate::store::Store;
use crate::text::joined;
use crate::words;
use anyhow::{Result, anyhow};
use std::io::Write;

#[derive(clap::Args)]
pub struct Args {
    /// A friend's code, to hunt their fleet [default: place a fleet, and get its code]
    code: Vec<String>,
    /// Make the code for this fleet, such as "A1-A5 C1-F1 ...", in the order of the rules
    #[arg(long, conflicts_with = "code")]
    fleet: Option<String>,
}

pub fn run(args: &Args, options: &Options, out: &mut impl Write) -> Result<()> {
    if let Some(text) = &args.fleet {
        let launch = options.launch(&Store::locate())?;
        if let Some(warning) = &launch.warning {
            warn(warning);
        }
        let fleet = read_fleet(text, &launch.preferences.rules.rules)?;
        return Ok(writeln!(out, "{}", challenge_line(&fleet))?);
    }
    if args.code.is_empty() {
        return play::open(options, Destination::SetChallenge(None));
    }
    let fleet = read_challenge(&args.code.join(" "))?;
    play::open(options, Destination::Challenge(Box::new(fleet)))
}

/// In any of the ways that ships can be typed while placing them.
fn read_fleet(text: &str, rules: &Rules) -> Result<Fleet> {
    let shapes: Vec<Shape> = rules.ships().iter().map(Ship::shape).collect();
    let places = parse_ships(text, &shapes)
        .map_err(|error| anyhow!(words::bad_ship(&error, rules.size())))?;
    Ok(Fleet::parse(&joined(places, " "), rules)?)
}
