//! `battleship puzzle print`.

use super::list::{listed_lines, read_input, read_line};
use crate::arguments::RecipeFlags;
use crate::language::Language;
use crate::print::{page, page_of_batch};
use crate::puzzle::{Attempt, Batch, Puzzle, blank_attempt_at};
use crate::runtime::thread_pool;
use crate::store::Store;
use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use std::io::Write;
use std::path::{Path, PathBuf};

const MAX_PUZZLES: usize = 1000;

#[derive(clap::Args)]
pub struct PrintArgs {
    /// IDs or links, one a line, or one typed grid, to print in place of new puzzles; - is standard input
    #[arg(conflicts_with_all = ["size", "grade", "count"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    recipe: RecipeFlags,
    /// How many to make
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=MAX_PUZZLES as i64))]
    count: u16,
}

pub fn run(
    args: &PrintArgs,
    seed: u64,
    language: Option<Language>,
    out: &mut impl Write,
) -> Result<()> {
    let setting = || Store::locate().settings().ok()?.0.language;
    let language = language
        .or_else(setting)
        .unwrap_or_else(Language::of_system);
    let pool = thread_pool(None)?;
    let batch = Batch {
        first: args.recipe.recipe(seed),
        count: args.count.into(),
    };
    let html = match &args.file {
        Some(file) => {
            let puzzles = pool.install(|| puzzles_in(file))?;
            language.during(|| page(&puzzles))
        }
        None => pool.install(|| language.during(|| page_of_batch(batch, &|| true)))?,
    };
    Ok(out.write_all(html.as_bytes())?)
}

/// One bad puzzle stops them all, as leaving it out would change the numbers of those after it.
fn puzzles_in(file: &Path) -> Result<Vec<Attempt>> {
    let text = read_input(Some(file))?;
    let solved = |puzzle: Puzzle| Ok(blank_attempt_at(puzzle, &|| true)?);
    let Some(lines) = listed_lines(&text) else {
        return Ok(vec![solved(Puzzle::read(&text)?)?]);
    };
    ensure!(!lines.is_empty(), "every puzzle here is in a comment");
    ensure!(
        lines.len() <= MAX_PUZZLES,
        "there are {} puzzles here; print at most {MAX_PUZZLES} at a time",
        lines.len()
    );
    let read = |&(number, line): &(usize, &str)| {
        let attempt = read_line(line).and_then(solved);
        attempt.with_context(|| format!("line {number}"))
    };
    // The results are gathered first, so that the error is always that of the first bad line.
    let attempts: Vec<Result<Attempt>> = lines.par_iter().map(read).collect();
    attempts.into_iter().collect()
}
