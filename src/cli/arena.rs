//! `battleship arena`: reads its flags, runs the games and prints the figures.

use super::Options;
use crate::ai::FleetStyle;
use crate::arena::{self, Entry, Format, Schedule};
use crate::runtime::signals;
use anyhow::Result;
use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

#[derive(clap::Args)]
pub struct Args {
    /// A level, `random`, `density`, `admiral-neutral` (never learns), `admiral-person` (starts as
    /// against a new person), or the command line of a bot [default: --level, or all levels and
    /// baselines]
    #[arg(value_name = "PLAYER")]
    players: Vec<String>,
    /// Play two players against each other, each with its own fleet, swapping who starts
    #[arg(long, conflicts_with = "fleets")]
    versus: bool,
    /// How many games each player plays
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// Games in a match; a player may learn within a match and starts afresh in the next
    #[arg(long = "match", value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    match_games: u32,
    /// How the fleets to shoot at are placed
    #[arg(
        long,
        value_name = "STYLE",
        value_enum,
        ignore_case = true,
        default_value_t
    )]
    fleets: FleetStyle,
    /// Also give the shots with luck taken out, which needs far fewer games for the same error
    #[arg(long)]
    luck: bool,
    /// Seconds that a bot has for each answer
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
    /// How many threads to use [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds @ 0.001..=86_400.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("give a number of seconds from 0.001 to 86400"),
    }
}

pub fn run(args: &Args, options: &Options, out: &mut impl Write) -> Result<()> {
    let plan = Schedule {
        rules: options.rules_or_classic()?,
        rules_source: options.rules.as_deref().unwrap_or("classic").to_owned(),
        format: if args.versus {
            Format::Versus
        } else {
            Format::Solo(args.fleets)
        },
        games: args.games as usize,
        games_per_match: args.match_games as usize,
        seed: options.seed.unwrap_or(1),
        measures_luck: args.luck,
        timeout: args.timeout,
        threads: args.threads.map(usize::from),
    };
    let entries: Vec<Entry> = match (&args.players[..], options.level) {
        ([], Some(level)) => vec![Entry::parse(level.key())?],
        ([], None) => Entry::everyone()?,
        (players, _) => players
            .iter()
            .map(|player| Entry::parse(player))
            .collect::<Result<_>>()?,
    };
    // Ctrl-C does not reach the bots, which have process groups of their own. So the arena catches
    // the signal and ends them.
    let interrupted = Arc::new(AtomicBool::new(false));
    let caught = Arc::new(AtomicUsize::new(0));
    for signal in signals::ending() {
        signal_hook::flag::register_usize(signal, caught.clone(), signal as usize)?;
        signal_hook::flag::register(signal, interrupted.clone())?;
    }
    let report = arena::run(&plan, &entries, &interrupted);
    if let signal @ 1.. = caught.load(Ordering::SeqCst) {
        signals::die_of(signal as i32)?;
    }
    let report = report?;
    if args.json {
        super::write_json(out, &report)
    } else {
        Ok(report.write(out)?)
    }
}
