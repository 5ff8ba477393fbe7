//! Measures shooters, and referees games between them.

mod built_in;
mod contestant;
mod dialogue;
mod entry;
mod figures;
mod plan;
mod program;
mod referee;
mod report;

pub use contestant::{ForfeitReason, illegal_move};
pub use dialogue::Dialogue;
pub use entry::Entry;
pub use plan::{Format, Schedule};
pub use referee::portable_seed;
pub use report::Scoreboard;

use crate::ai::SeedStream;
use crate::runtime::thread_pool;
use anyhow::{Result, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use referee::{MatchResults, Runner};
use std::sync::atomic::{AtomicBool, Ordering};

/// Plays every game of the plan, unless `interrupted` is set meanwhile.
pub fn run(plan: &Schedule, entries: &[Entry], interrupted: &AtomicBool) -> Result<Scoreboard> {
    ensure!(
        plan.format != Format::Versus || entries.len() == 2,
        "--versus needs two players, such as: battleship arena --versus admiral captain"
    );
    if let Format::Solo(style) = plan.format {
        let name: &str = style.into();
        ensure!(
            style.suits(&plan.rules),
            "{name} fleets are impossible or too rare under {}; choose other --fleets or --rules",
            plan.rules.name()
        );
    }
    let progress = ProgressBar::new((plan.games * entries.len()) as u64);
    progress.set_style(ProgressStyle::with_template("{wide_bar} {percent}% {eta}")?);
    let referee = Runner {
        plan,
        interrupted,
        progress: &progress,
    };
    let mut rng = SeedStream::Games.rng(plan.seed);
    let seeds: Vec<u64> = (0..plan.games).map(|_| portable_seed(&mut rng)).collect();
    let pool = thread_pool(plan.threads)?;
    let matches: Vec<MatchResults> = pool.install(|| {
        seeds
            .par_chunks(plan.games_per_match)
            .enumerate()
            .map(|(index, seeds)| referee.play_match(entries, index * plan.games_per_match, seeds))
            .collect()
    });
    progress.finish_and_clear();
    if interrupted.load(Ordering::Relaxed) {
        bail!("the arena was interrupted before it finished");
    }
    Ok(Scoreboard::new(plan, entries, &matches))
}
