//! Chances and counts of layouts.

use crate::ai::{Method, Odds};
use crate::game::{Chart, Coord, Grid, Mark};
use crate::language::say;
use crate::text::{joined, with_commas};

/// `21%`
pub fn percent(share: f64) -> String {
    say!("odds-percent", figure = percent_figure(share))
}

/// `21` or `<1`, without the sign. Only what is certain reads as 0 or 100.
pub fn percent_figure(share: f64) -> String {
    match share * 100.0 {
        whole @ (..=1e-9 | 99.999_999_9..) => format!("{whole:.0}"),
        ..1.0 => "<1".into(),
        percent => format!("{:.0}", percent.min(99.0)),
    }
}

/// Past this a count of layouts is no longer right to the last digit.
pub const MAX_EXACT_COUNT: f64 = (1_u64 << 53) as f64;

pub fn layouts(odds: &Odds) -> String {
    match odds.method {
        Method::Counted => {}
        Method::Sampled => return say!("odds-sampled").into(),
        Method::Rough => return say!("odds-rough").into(),
    }
    if odds.layouts > MAX_EXACT_COUNT {
        return say!(
            "odds-very-many-layouts",
            figure = format!("{:.3e}", odds.layouts)
        );
    }
    let digits: Vec<char> = format!("{:.0}", odds.layouts).chars().collect();
    let groups = digits.rchunks(3).rev().map(String::from_iter);
    say!(
        "odds-layouts",
        figure = joined(groups, say!("odds-thousands-separator")),
        count = odds.layouts.round() as u64
    )
}

/// `E5 (21%)`, for each cell.
pub fn chances(odds: &Odds, cells: &[Coord]) -> String {
    with_commas(
        cells
            .iter()
            .map(|&at| say!("odds-chance-of-cell", at, percent = percent(odds.cells[at]))),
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
            format!("{shade}{}", percent_figure(chance))
        }
        mark => mark.letter().to_string(),
    });
    let key = if best.is_empty() {
        say!("odds-map-key")
    } else {
        say!("odds-map-key-with-best")
    };
    format!("{map}\n{key}")
}
