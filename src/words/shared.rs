//! A hunt's result for a chat. It names no cell, so it spoils nothing.

use super::hunt::{against_par, unit};
use super::review::luck;
use crate::game::{Shot, Side};
use crate::history::Debrief;
use crate::model::{Game, HuntTarget};
use crate::scenario::challenge_code;
use crate::text::counted;

pub fn shared_result(game: &Game, debrief: &Debrief) -> Option<Vec<String>> {
    let hunt = game.hunt()?;
    let rules = game.rules().name();
    let practice = if hunt.is_practice { ", practice" } else { "" };
    let title = match hunt.target {
        HuntTarget::Daily(date) => format!("Battleship daily {date} ({rules}{practice})"),
        HuntTarget::Challenge => {
            let code = challenge_code(&game.fleet(Side::Two)?);
            format!(
                "Battleship: your fleet {}... ({rules}{practice})",
                &code[..6]
            )
        }
    };
    let effort = counted(game.battle.volleys().len(), unit(game));
    let outcome = match game.resigned {
        Some(_) => format!("Gave up after {effort}."),
        None => format!("Sunk in {effort}."),
    };
    let shots = game.battle.chart(Side::One).shots();
    let result = match against_par(game) {
        Some(par) => format!("{outcome} {par}"),
        None => outcome,
    };
    let mut lines = vec![title, result];
    if let Some((_, grading)) = debrief.gradings.first()
        && !shots.is_empty()
    {
        lines.push(shots.iter().map(sign).collect());
        lines.push(format!(
            "Accuracy {:.0}, {}.",
            grading.accuracy,
            luck(grading.luck_shots)
        ));
    }
    if let Some(dailies) = &debrief.dailies
        && !hunt.is_practice
    {
        lines.push(format!("Streak: {}.", counted(dailies.streak(), "day")));
    }
    Some(lines)
}

/// None of these means anything to a chat program's markup.
fn sign(shot: &Shot) -> char {
    if !shot.sunk().is_empty() {
        'X'
    } else if shot.hits() > 0 {
        'o'
    } else {
        '.'
    }
}
