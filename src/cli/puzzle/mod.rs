//! `battleship puzzle`: plays a puzzle, makes some, or solves them.

use super::{play, warn, write_json};
use crate::app::Destination;
use crate::arguments::{Options, PuzzleFlags, RecipeFlags};
use crate::puzzle::{
    Axis, Cells, Difficulty, Explainer, Ground, MAX_TEXT_BYTES, Puzzle, Step, difficulty_of,
    is_id_or_link, is_puzzle_text, only_solution, search,
};
use crate::runtime::thread_pool;
use crate::store::{read_text, read_text_from};
use crate::text::{capitalised, counted, excerpt};
use crate::words::puzzle as words;
use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use serde::Serialize;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// This many puzzles are solved on all the cores, and printed before the next are begun.
const LINES_AT_ONCE: usize = 32;
const MAX_LIST_BYTES: usize = 4 * 1024 * 1024;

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
    Solve(SolveArgs),
}

#[derive(clap::Args)]
struct SolveArgs {
    /// What to read [default: standard input]
    file: Option<PathBuf>,
    /// Print JSON, an object for each puzzle
    #[arg(long)]
    json: bool,
    /// Count all the solutions, and do not stop at two
    #[arg(long)]
    count: bool,
    /// Give the grade, and the reasoning step by step
    #[arg(long)]
    explain: bool,
}

/// One answer of `solve --json`, with the same fields.
#[derive(Serialize)]
struct Answer {
    id: String,
    solutions: usize,
    grid: Option<Vec<String>>,
    /// Why there is no solution, where the totals alone show it.
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<Difficulty>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<WrittenStep>>,
}

#[derive(Serialize)]
struct WrittenStep {
    technique: &'static str,
    reason: String,
    ship: Vec<String>,
    water: Vec<String>,
    /// The places that it compares, or that a supposition leaves at its end.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    places: Vec<String>,
    /// The steps from a supposition to its contradiction.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    within: Vec<WrittenStep>,
}

pub fn run(args: Args, options: &Options, out: &mut impl Write) -> Result<()> {
    match args.tool {
        Some(Tool::New { recipe, count }) => {
            let first_seed = options.seed.unwrap_or_else(rand::random);
            for seed in (0..count).map(|index| first_seed.wrapping_add(index.into())) {
                writeln!(out, "{}", recipe.recipe(seed).make(&|| true)?.0.id())?;
            }
            Ok(())
        }
        Some(Tool::Solve(args)) => solve_all(&args, out),
        None => play_one(args.flags, options),
    }
}

/// A puzzle that cannot be played is refused before the screen opens.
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

/// A puzzle that cannot be read or solved does not stop the rest.
fn solve_all(args: &SolveArgs, out: &mut impl Write) -> Result<()> {
    let text = match args.file.as_deref().filter(|&path| path != "-") {
        Some(path) => read_text(path, MAX_LIST_BYTES)?,
        None => read_text_from(io::stdin(), MAX_LIST_BYTES).context("standard input")?,
    };
    if !text.lines().any(is_id_or_link) {
        return write_answer(&solve(&text, args)?, args, out);
    }
    let is_said = |(_, line): &(usize, &str)| {
        line.contains(char::is_alphanumeric) && !line.trim_start().starts_with('#')
    };
    let lines: Vec<(usize, &str)> = (1..).zip(text.lines()).filter(is_said).collect();
    let pool = thread_pool(None)?;
    let mut failures = 0;
    for batch in lines.chunks(LINES_AT_ONCE) {
        let answers: Vec<Result<Answer>> = pool.install(|| {
            batch
                .par_iter()
                .map(|(_, line)| solve_line(line, args))
                .collect()
        });
        for ((number, _), answer) in batch.iter().zip(answers) {
            match answer {
                Ok(answer) => write_answer(&answer, args, out)?,
                Err(error) => {
                    failures += 1;
                    warn(&format!("battleship: line {number}: {error}"));
                    if args.json {
                        write_json(out, &serde_json::json!({ "error": error.to_string() }))?;
                    }
                }
            }
        }
    }
    ensure!(
        failures == 0,
        "{} could not be solved",
        counted(failures, "line")
    );
    Ok(())
}

fn solve_line(line: &str, args: &SolveArgs) -> Result<Answer> {
    ensure!(
        is_id_or_link(line),
        "\"{}\" is no Boats ID and no puzz.link address",
        excerpt(line)
    );
    solve(line, args)
}

fn solve(text: &str, args: &SolveArgs) -> Result<Answer> {
    let puzzle = Puzzle::read(text)?;
    let found = search(&puzzle, if args.count { usize::MAX } else { 2 }, &|| true)?;
    let explained = found.first.filter(|_| args.explain && found.count == 1);
    let grade = explained.map(|_| difficulty_of(&puzzle));
    let steps = explained
        .zip(grade)
        .map(|(solution, grade)| {
            Explainer::new(&puzzle, solution, grade, &|| true).all_steps(&puzzle)
        })
        .transpose()?;
    Ok(Answer {
        id: puzzle.id(),
        solutions: found.count,
        grid: found.first.map(|solution| rows_of(&puzzle, &solution)),
        cause: puzzle.check_totals().err().map(|cause| cause.to_string()),
        grade,
        steps: steps.map(|steps| written(&steps, &puzzle)),
    })
}

fn rows_of(puzzle: &Puzzle, solution: &Cells) -> Vec<String> {
    let symbol = |at| if solution.contains(at) { '#' } else { '.' };
    let rows = puzzle.lines_of(Axis::Row);
    rows.map(|row| puzzle.cells_of(row).iter().map(symbol).collect())
        .collect()
}

fn written(steps: &[Step], puzzle: &Puzzle) -> Vec<WrittenStep> {
    let names = |cells: Cells| cells.iter().map(|at| at.to_string()).collect();
    let places = |step: &Step| match &step.ground {
        Ground::Supposition(supposition) => supposition.shortage.places.clone(),
        Ground::Technique(_) => step.comparison.places.clone(),
    };
    let one = |step: &Step| WrittenStep {
        technique: words::technique(step.technique()),
        reason: words::reason(step, puzzle),
        ship: names(step.decided.ship),
        water: names(step.decided.water),
        places: places(step).iter().map(ToString::to_string).collect(),
        within: match &step.ground {
            Ground::Supposition(supposition) => written(&supposition.steps, puzzle),
            Ground::Technique(_) => Vec::new(),
        },
    };
    steps.iter().map(one).collect()
}

fn write_answer(answer: &Answer, args: &SolveArgs, out: &mut impl Write) -> Result<()> {
    if args.json {
        return write_json(out, answer);
    }
    writeln!(out, "{}", answer.id)?;
    match (answer.solutions, &answer.cause) {
        (0, Some(cause)) => writeln!(out, "It has no solution: {cause}.")?,
        (0, None) => writeln!(out, "It has no solution.")?,
        (1, _) => writeln!(out, "It has one solution.")?,
        (count, _) if args.count => {
            writeln!(out, "It has {count} solutions, and this is one of them.")?
        }
        _ => writeln!(
            out,
            "It has more than one solution, and this is one of them."
        )?,
    }
    for row in answer.grid.iter().flatten() {
        writeln!(out, "{row}")?;
    }
    if let Some(grade) = answer.grade {
        writeln!(out, "Its grade is {grade}.")?;
    }
    write_steps(answer.steps.as_deref().unwrap_or_default(), 0, out)
}

fn write_steps(steps: &[WrittenStep], indent: usize, out: &mut impl Write) -> Result<()> {
    for step in steps {
        writeln!(
            out,
            "{:indent$}{}: {}",
            "",
            capitalised(step.technique),
            step.reason
        )?;
        write_steps(&step.within, indent + 2, out)?;
    }
    Ok(())
}
