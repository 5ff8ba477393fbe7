//! `battleship puzzle`: plays a puzzle, or makes, solves or prints some.

mod list;
mod print;
mod solve;

use super::play;
use crate::app::Destination;
use crate::arguments::{Options, PuzzleFlags, RecipeFlags};
use crate::puzzle::{Batch, MAX_TEXT_BYTES, Puzzle, is_puzzle_text, only_solution};
use crate::store::read_text;
use crate::text::excerpt;
use anyhow::{Result, ensure};
use std::io::Write;
use std::path::Path;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    tool: Option<Tool>,
    #[command(flatten)]
    flags: PuzzleFlags,
}

#[derive(clap::Subcommand)]
enum Tool {
    /// Print the IDs of new puzzles, one a line
    New {
        #[command(flatten)]
        recipe: RecipeFlags,
        /// How many to make
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=100_000))]
        count: u32,
    },
    /// Solve IDs or links, one a line, or one typed grid
    Solve(solve::SolveArgs),
    /// Write a page of HTML to print, with puzzles and then their answers
    Print(print::PrintArgs),
}

pub fn run(args: Args, options: &Options, out: &mut impl Write) -> Result<()> {
    let seed = options.seed.unwrap_or_else(rand::random);
    match args.tool {
        Some(Tool::New { recipe, count }) => {
            let batch = Batch {
                first: recipe.recipe(seed),
                count: count as usize,
            };
            for recipe in batch.recipes() {
                writeln!(out, "{}", recipe.make(&|| true)?.0.id())?;
            }
            Ok(())
        }
        Some(Tool::Solve(args)) => solve::run(&args, out),
        Some(Tool::Print(args)) => print::run(&args, seed, options.language, out),
        None => play_one(args.flags, options),
    }
}

/// Opens a puzzle to play. One that cannot be played is refused before the screen opens.
fn play_one(mut flags: PuzzleFlags, options: &Options) -> Result<()> {
    if !flags.text.is_empty() {
        let text = text_or_file(&flags.text.join(" "))?;
        let puzzle = Puzzle::read(&text)?;
        only_solution(&puzzle, &|| true)?;
        flags.text = vec![puzzle.id()];
    }
    play::open(options, Destination::Puzzle(flags.choice(options.seed)?))
}

fn text_or_file(argument: &str) -> Result<String> {
    let path = Path::new(argument);
    if path.exists() {
        return read_text(path, MAX_TEXT_BYTES);
    }
    ensure!(
        is_puzzle_text(argument),
        "\"{}\" is no file, and no Boats ID, puzz.link address or grid",
        excerpt(argument)
    );
    Ok(argument.into())
}
