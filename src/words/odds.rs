//! Chances and counts of layouts.

use crate::ai::{Method, Odds};
use crate::game::{Chart, Coord, Grid, Mark};
use crate::text::joined;

/// Only what is certain reads as 0% or 100%.
pub fn percent(share: f64) -> String {
    match share * 100.0 {
        whole @ (..=1e-9 | 99.999_999_9..) => format!("{whole:.0}%"),
        ..1.0 => "<1%".into(),
        percent => format!("{:.0}%", percent.min(99.0)),
    }
}

/// Past this a count of layouts is no longer right to the last digit.
pub const MAX_EXACT_COUNT: f64 = (1_u64 << 53) as f64;

pub fn layouts(odds: &Odds) -> String {
    match odds.method {
        Method::Counted => {}
        Method::Sampled => return "sampled: too many layouts to count".into(),
        Method::Rough => return "rough: the board is too full to count or sample".into(),
    }
    if odds.layouts > MAX_EXACT_COUNT {
        return format!("{:.3e} layouts", odds.layouts);
    }
    let digits: Vec<char> = format!("{:.0}", odds.layouts).chars().collect();
    let grouped = joined(digits.rchunks(3).rev().map(String::from_iter), ",");
    let noun = if odds.layouts < 1.5 {
        "layout"
    } else {
        "layouts"
    };
    format!("{grouped} {noun}")
}

/// `E5 (21%)`, for each cell.
pub fn chances(odds: &Odds, cells: &[Coord]) -> String {
    joined(
        cells
            .iter()
            .map(|&at| format!("{at} ({})", percent(odds.cells[at]))),
        ", ",
    )
}

/// The odds over a chart, as lines of text that end with their key.
pub fn odds_map(chart: &Chart, odds: &Grid<f64>, best: &[Coord]) -> String {
    const SHADES: [char; 5] = [' ', '.', ':', '+', '#'];
    let greatest = chart
        .cells_marked(Mark::Unknown)
        .map(|at| odds[at])
        .fold(f64::MIN_POSITIVE, f64::max);
    let map = odds.render(4, |at, &chance| match chart.marks()[at] {
        Mark::Unknown => {
            let shade = if best.contains(&at) {
                '*'
            } else {
                SHADES[((chance / greatest).powi(2) * 4.0).round() as usize]
            };
            format!("{shade}{}", percent(chance).trim_end_matches('%'))
        }
        mark => mark.letter().to_string(),
    });
    let top = if best.is_empty() {
        ""
    } else {
        " to the best shot, *"
    };
    format!("{map}\nChances in percent, rising through . : + #{top}.")
}
