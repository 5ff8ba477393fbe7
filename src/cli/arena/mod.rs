//! `battleship arena`: measures shooters, and plays them against each other.

mod entrant;
mod program;
mod referee;
mod report;

use super::Options;
use crate::ai::{FleetStyle, SeedStream};
use crate::game::Rules;
use crate::runtime::ENDING_SIGNALS;
use anyhow::{Result, bail, ensure};
use entrant::Entry;
use indicatif::{ProgressBar, ProgressStyle};
use rand::RngExt;
use rayon::prelude::*;
use referee::{Played, Referee};
use report::Report;
use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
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
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// Games in a match; a player may learn within a match and starts afresh in the next
    #[arg(long = "match", value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    match_games: u32,
    /// How the fleets to shoot at are placed
    #[arg(long, value_name = "STYLE", value_enum, default_value_t)]
    fleets: FleetStyle,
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
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("give a number of seconds from 0.001 to 86400")
}

pub fn run(args: &Args, options: &Options, out: &mut impl Write) -> Result<()> {
    let rules: Rules = options.rules_or_classic()?;
    let entries: Vec<Entry> = match (&args.players[..], options.level) {
        ([], Some(level)) => vec![Entry::parse(level.key())?],
        ([], None) => Entry::everyone(),
        (players, _) => players
            .iter()
            .map(|player| Entry::parse(player))
            .collect::<Result<_>>()?,
    };
    ensure!(
        !args.versus || entries.len() == 2,
        "--versus needs two players, such as: battleship arena --versus admiral captain"
    );

    // Bots run in process groups of their own, which Ctrl-C does not reach: the arena ends them.
    let interrupted = Arc::new(AtomicBool::new(false));
    for &signal in ENDING_SIGNALS {
        signal_hook::flag::register(signal, interrupted.clone())?;
    }
    let games = args.games as usize;
    let match_games = args.match_games as usize;
    let progress = ProgressBar::new((games * entries.len()) as u64);
    progress.set_style(ProgressStyle::with_template("{wide_bar} {percent}% {eta}")?);
    let referee = Referee {
        rules: &rules,
        rules_word: options.rules.as_deref().unwrap_or("classic"),
        timeout: args.timeout,
        interrupted: &interrupted,
        progress: &progress,
    };
    let seed = options.seed.unwrap_or(1);
    let mut rng = SeedStream::Games.rng(seed);
    // Under 2^53, so that a bot in any language can read a seed as a number.
    let seeds: Vec<u64> = (0..games).map(|_| rng.random::<u64>() >> 11).collect();
    let play = |(index, seeds): (usize, &[u64])| match &entries[..] {
        [one, two] if args.versus => referee.duels([one, two], index * match_games, seeds).into(),
        _ => entries
            .iter()
            .map(|entry| referee.hunts(entry, args.fleets, seeds))
            .collect(),
    };
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(args.threads.map_or(0, usize::from))
        .build()?;
    let matches: Vec<Vec<Vec<Played>>> = pool.install(|| {
        seeds
            .par_chunks(match_games)
            .enumerate()
            .map(play)
            .collect()
    });
    progress.finish_and_clear();
    if interrupted.load(Ordering::Relaxed) {
        bail!("the arena was interrupted before it finished");
    }

    let report = Report::new(args, &rules, seed, &entries, &matches);
    if args.json {
        super::write_json(out, &report)
    } else {
        Ok(report.write(out)?)
    }
}
