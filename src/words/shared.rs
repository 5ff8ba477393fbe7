//! A hunt's result for a chat. It shows the order of the shots and names no cell, so it spoils
//! nothing.

use super::hunt::{hunt_score, with_par};
use super::occasion::shared_title;
use crate::game::{Shot, Side};
use crate::history::Debrief;
use crate::language::say;
use crate::model::{HuntUnit, View};

/// A row of more squares than this wraps on a phone.
const SQUARES_A_ROW: usize = 10;

/// `server_address` is where a friend can play the daily too.
pub fn shared_result(
    view: &View,
    debrief: &Debrief,
    is_ascii: bool,
    server_address: Option<&str>,
) -> Option<Vec<String>> {
    let (title, rules) = (shared_title(view)?, view.rules().shown_name());
    let mut lines = vec![if view.is_practice {
        say!("shared-heading-of-practice", title, rules)
    } else {
        say!("shared-heading", title, rules)
    }];
    let score = view.hunt_score();
    lines.push(match score.unit {
        _ if !view.is_forfeited() => hunt_score(score),
        HuntUnit::Shot => with_par(
            say!("shared-gave-up-after-shots", shots = score.turns),
            score.par,
        ),
        HuntUnit::Turn => with_par(
            say!("shared-gave-up-after-turns", turns = score.turns),
            score.par,
        ),
    });
    for row in view.battle.chart(Side::One).shots().chunks(SQUARES_A_ROW) {
        lines.push(row.iter().map(|shot| sign(shot, is_ascii)).collect());
    }
    let streak = debrief
        .dailies
        .as_ref()
        .map_or(0, |dailies| dailies.streak());
    if streak > 1 && !view.is_practice {
        lines.push(say!("shared-streak", days = streak));
    }
    if debrief.dailies.is_some() {
        lines.extend(server_address.map(|address| format!("{address}/daily")));
    }
    Some(lines)
}

/// A shot's sign. None of the ASCII signs means anything to a chat program's markup.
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
