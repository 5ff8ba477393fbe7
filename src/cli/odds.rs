//! `battleship odds`: the odds and the best shot for a position.

use super::{FileArgs, Options, write_json};
use crate::ai::{Advice, Method, NoLayout, advise, is_impossible};
use crate::game::{
    Chart, NumberedShot, Rules, begins_text_board, parse_result_line, parse_text_board,
    result_lines,
};
use crate::language::say;
use crate::store::{read_text, read_text_from};
use crate::text::{content_lines, sentence};
use crate::words;
use anyhow::{Context, Result, bail};
use serde::Serialize;
use std::io::{self, Write};

const MAX_BYTES: usize = 1024 * 1024;

#[derive(Serialize)]
struct Json<'a> {
    exact: bool,
    rough: bool,
    layouts: Option<serde_json::Number>,
    best: Option<String>,
    odds: Vec<&'a [f64]>,
}

pub fn run(args: &FileArgs, options: &Options, out: &mut impl Write) -> Result<()> {
    let rules = options.rules_or_classic()?;
    let (source, text) = match args.file.as_deref().filter(|file| file.as_os_str() != "-") {
        Some(file) => (file.display().to_string(), read_text(file, MAX_BYTES)?),
        None => (
            "standard input".into(),
            read_text_from(io::stdin(), MAX_BYTES).context("standard input")?,
        ),
    };
    let (chart, advice) = judge(&text, &rules).context(source)?;
    if !args.json {
        return Ok(write_text(&chart, &advice, out)?);
    }
    let odds = &advice.odds;
    let layouts = if !odds.is_exact() {
        None
    } else if odds.layouts <= words::MAX_EXACT_COUNT {
        Some((odds.layouts as u64).into())
    } else {
        serde_json::Number::from_f64(odds.layouts)
    };
    let best = advice.best.first().map(ToString::to_string);
    write_json(
        out,
        &Json {
            exact: odds.is_exact(),
            rough: odds.method == Method::Rough,
            layouts,
            best,
            odds: odds.cells.rows().collect(),
        },
    )
}

fn judge(text: &str, rules: &Rules) -> Result<(Chart, Advice)> {
    let mut chart = Chart::new(rules);
    let lines: Vec<(usize, &str)> = content_lines(text).collect();
    let mut shots: Vec<NumberedShot> = Vec::new();
    let mut read: Result<()> = Ok(());
    if lines
        .first()
        .is_some_and(|(_, line)| begins_text_board(line))
    {
        shots = parse_text_board(&lines, rules)?;
    } else {
        read = read_shots(&lines, rules, &mut shots);
    }
    let recorded = record(&mut chart, &shots).and(read);
    let advice = advise(&chart, 1);
    // An impossible shot is reported first, as any line that was refused comes after it.
    if advice == Err(NoLayout) {
        let index = first_impossible_shot(&chart);
        let (number, _) = shots[index];
        let shot = result_lines(&chart.shots()[..=index]).pop();
        let shot = shot.unwrap_or_default();
        bail!(
            "line {number}: \"{shot}\" is impossible: no layout of the fleet fits it \
             and the lines before; check them, and --rules"
        );
    }
    recorded?;
    Ok((chart, advice?))
}

/// Adds each line's shots to `shots`. At a bad line it fails, and the earlier shots stay.
fn read_shots(lines: &[(usize, &str)], rules: &Rules, shots: &mut Vec<NumberedShot>) -> Result<()> {
    for &(number, line) in lines {
        match parse_result_line(&words::as_notation(line), rules) {
            Ok(read) => shots.extend(read.into_iter().map(|it| (number, it))),
            Err(error) => bail!(
                "line {number}: {}",
                words::bad_notation(&error.quoting(line), rules.size())
            ),
        }
    }
    Ok(())
}

fn record(chart: &mut Chart, shots: &[NumberedShot]) -> Result<()> {
    for (number, shot) in shots {
        chart
            .record(shot.clone())
            .with_context(|| format!("line {number}"))?;
    }
    Ok(())
}

fn first_impossible_shot(chart: &Chart) -> usize {
    let counts: Vec<usize> = (1..chart.shots().len()).collect();
    counts.partition_point(|&count| !is_impossible(&chart.after(count)))
}

fn write_text(chart: &Chart, advice: &Advice, out: &mut impl Write) -> io::Result<()> {
    writeln!(
        out,
        "{}",
        words::odds_map(chart, &advice.odds.cells, &advice.best)
    )?;
    writeln!(out, "{}", sentence(words::layouts(&advice.odds)))?;
    match &advice.best[..] {
        [] => writeln!(out, "{}", say!("odds-all-sunk")),
        best => {
            let chances = words::chances(&advice.odds, best);
            writeln!(out, "{}", say!("output-best-shot", chances))
        }
    }
}
