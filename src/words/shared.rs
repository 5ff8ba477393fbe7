//! A hunt's result for a chat. It names no cell, so it spoils nothing.

use super::hunt::{against_par, unit};
use super::occasion::shared_title;
use super::review::luck;
use crate::game::{Shot, Side};
use crate::history::Debrief;
use crate::model::View;
use crate::text::counted;

pub fn shared_result(view: &View, debrief: &Debrief) -> Option<Vec<String>> {
    let rules = view.rules().name();
    let practice = if view.is_practice { ", practice" } else { "" };
    let title = format!("{} ({rules}{practice})", shared_title(view)?);
    let effort = counted(view.battle.volleys().len(), unit(view));
    let outcome = if view.is_forfeited() {
        format!("Gave up after {effort}.")
    } else {
        format!("Sunk in {effort}.")
    };
    let shots = view.battle.chart(Side::One).shots();
    let result = match against_par(view) {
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
        && !view.is_practice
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
