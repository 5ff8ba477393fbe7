//! A hunt's result for a chat. It shows the order of the shots and names no cell, so it spoils
//! nothing.

use super::hunt::hunt_score;
use super::occasion::shared_title;
use crate::game::{Shot, Side};
use crate::history::Debrief;
use crate::model::View;
use crate::text::counted;

/// A row of more squares than this wraps on a phone.
const SQUARES_A_ROW: usize = 10;

/// `server_address` is where a friend can play the daily too.
pub fn shared_result(
    view: &View,
    debrief: &Debrief,
    is_ascii: bool,
    server_address: Option<&str>,
) -> Option<Vec<String>> {
    let rules = view.rules().name();
    let practice = if view.is_practice { ", practice" } else { "" };
    let mut lines = vec![format!("{} ({rules}{practice})", shared_title(view)?)];
    lines.push(if view.is_forfeited() {
        format!("Gave up after {}", hunt_score(view.hunt_score()))
    } else {
        hunt_score(view.hunt_score())
    });
    for row in view.battle.chart(Side::One).shots().chunks(SQUARES_A_ROW) {
        lines.push(row.iter().map(|shot| sign(shot, is_ascii)).collect());
    }
    let streak = debrief
        .dailies
        .as_ref()
        .map_or(0, |dailies| dailies.streak());
    if streak > 1 && !view.is_practice {
        lines.push(format!("{} in a row", counted(streak, "day")));
    }
    if debrief.dailies.is_some() {
        lines.extend(server_address.map(|address| format!("{address}/daily")));
    }
    Some(lines)
}

/// None of the ASCII signs means anything to a chat program's markup.
fn sign(shot: &Shot, is_ascii: bool) -> char {
    let (square, letter) = if !shot.sunk().is_empty() {
        ('🟥', 'X')
    } else if shot.hits() > 0 {
        ('🟨', 'o')
    } else {
        ('🟦', '.')
    };
    if is_ascii { letter } else { square }
}
