//! `battleship puzzle solve`.

use super::list::{listed_lines, read_input, read_line};
use crate::cli::{warn, write_json};
use crate::language::{Language, say};
use crate::puzzle::{
    Axis, Cells, Difficulty, Explainer, Ground, Puzzle, Step, difficulty_of, search,
};
use crate::runtime::thread_pool;
use crate::text::capitalised;
use crate::words::puzzle as words;
use anyhow::{Result, ensure};
use rayon::prelude::*;
use serde::Serialize;
use std::io::Write;
use std::path::PathBuf;

/// This many puzzles are solved on all the cores, and printed before the next are begun.
const LINES_AT_ONCE: usize = 32;

#[derive(clap::Args)]
pub struct SolveArgs {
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

/// A puzzle that cannot be read or solved does not stop the rest.
pub fn run(args: &SolveArgs, out: &mut impl Write) -> Result<()> {
    let text = read_input(args.file.as_deref())?;
    let Some(lines) = listed_lines(&text) else {
        return write_answer(&solve(Puzzle::read(&text)?, args)?, args, out);
    };
    let pool = thread_pool(None)?;
    let language = Language::current();
    let mut failures: usize = 0;
    for batch in lines.chunks(LINES_AT_ONCE) {
        let answers: Vec<Result<Answer>> = pool.install(|| {
            batch
                .par_iter()
                .map(|(_, line)| language.during(|| solve(read_line(line)?, args)))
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
        say!("output-unsolved-lines", count = failures)
    );
    Ok(())
}

fn solve(puzzle: Puzzle, args: &SolveArgs) -> Result<Answer> {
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
    let verdict = match (answer.solutions, &answer.cause) {
        (0, Some(cause)) => say!("output-no-solution-because", cause),
        (0, None) => say!("output-no-solution").into(),
        (1, _) => say!("output-one-solution").into(),
        (count, _) if args.count => say!("output-counted-solutions", count),
        _ => say!("output-several-solutions").into(),
    };
    writeln!(out, "{verdict}")?;
    for row in answer.grid.iter().flatten() {
        writeln!(out, "{row}")?;
    }
    if let Some(grade) = answer.grade {
        let grade = words::name_of_grade(grade).to_lowercase();
        writeln!(out, "{}", say!("output-grade", grade))?;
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
