//! Writes results as they are stored in files and sent to other programs. These texts never change;
//! what is said to a person is in `words`.

use super::{Outcome, Shot, Totals, by_line};
use crate::text::joined;
use std::{fmt, slice};

/// A line for each shot, or for each salvo under totals.
pub(crate) fn result_lines(shots: &[Shot]) -> Vec<String> {
    by_line(shots).map(result_line).collect()
}

fn result_line(line: &[Shot]) -> String {
    let cells = joined(line.iter().map(|shot| shot.at), " ");
    match &line[line.len() - 1].outcome {
        Outcome::Miss => format!("{cells} miss"),
        Outcome::Hit => format!("{cells} hit"),
        Outcome::HitOn(name) => format!("{cells} hit {name}"),
        Outcome::Sunk { name, wreck: None } => format!("{cells} sunk {name}"),
        Outcome::Sunk {
            name,
            wreck: Some(wreck),
        } => format!("{cells} sunk {name} {wreck}"),
        Outcome::Untold => cells,
        Outcome::Totals(totals) => format!("{cells}: {}", written_totals(totals)),
        Outcome::Sonar { weapon, contact } => {
            let heard = if *contact { "contact" } else { "clear" };
            format!("{} {cells} {heard}", weapon.name)
        }
    }
}

fn written_totals(totals: &Totals) -> String {
    if totals.hits.is_empty() {
        return "miss".into();
    }
    let hits = totals
        .hits
        .iter()
        .map(|(name, hits)| format!("{name} {hits}"));
    let sinkings = totals.sunk.iter().map(|name| format!("; sunk {name}"));
    joined(hits, ", ") + &joined(sinkings, "")
}

impl fmt::Display for Shot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&result_line(slice::from_ref(self)))
    }
}
