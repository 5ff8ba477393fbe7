//! A game told in full, line by line: as it is played, or all at once when it is printed.

use super::boards::titled;
use super::weapons::aim_of;
use crate::game::{BattleKind, Outcome, Shot, Side, Volley, by_line};
use crate::language::say;
use crate::model::View;
use crate::text::with_commas;
use std::ops::Range;

/// The volleys that lie within this part of the log, with all that the viewer learns from each.
pub fn volleys(view: &View, viewer: Side, entries: Range<usize>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut start = 0;
    for volley in view.battle.volleys() {
        if entries.contains(&start) {
            lines.extend(told(view, volley, |line| {
                remarks(view, viewer, volley.side, line)
            }));
        }
        start += volley.shots.len();
    }
    lines
}

/// The weapon, if there was one, and each result followed by what `remarks` has to add.
fn told(view: &View, volley: &Volley, remarks: impl Fn(&[Shot]) -> Vec<String>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    if let Some(used) = volley.weapon.as_ref().filter(|it| !it.weapon.is_sonar()) {
        let rules = view.rules();
        lines.push(say!(
            "transcript-used-weapon",
            name = view.name(volley.side),
            you = view.you() == Some(volley.side),
            weapon = rules.shown_name_of(&used.weapon.name),
            gender = rules.gender_of(&used.weapon.name),
            aim = aim_of(used)
        ));
    }
    for line in by_line(view.battle.shots_of(volley)) {
        lines.push(super::result(view, volley.side, line));
        lines.extend(remarks(line));
    }
    lines
}

/// Where a wreck lay, or which of the viewer's ships were hit.
fn remarks(view: &View, viewer: Side, side: Side, line: &[Shot]) -> Vec<String> {
    let rules = view.rules();
    let (name, you) = (view.name(viewer), view.you() == Some(viewer));
    let target = view.own_fleet().filter(|_| view.own_side != Some(side));
    let remark = |shot: &Shot| {
        if let Outcome::Sunk { name: sunk, wreck } = &shot.outcome {
            return Some(say!(
                "transcript-wreck",
                place = (*wreck)?,
                gender = rules.gender_of(sunk)
            ));
        }
        let own_ship = target?.ship_at(shot.at)?.name();
        let (ship, gender) = (rules.shown_name_of(own_ship), rules.gender_of(own_ship));
        match shot.outcome {
            Outcome::Hit => Some(say!("transcript-ship-hit", name, you, ship, gender)),
            Outcome::Untold | Outcome::Totals(_) => Some(say!(
                "transcript-ship-hit-at",
                name,
                you,
                ship,
                gender,
                at = shot.at
            )),
            Outcome::Miss | Outcome::HitOn(_) | Outcome::Sunk { .. } | Outcome::Sonar { .. } => {
                None
            }
        }
    };
    line.iter().filter_map(remark).collect()
}

/// Each side's latest volley, in the order fired.
pub fn last_turns(view: &View) -> String {
    let volleys = view.battle.volleys();
    let mut lines: Vec<String> = Vec::new();
    for (index, volley) in volleys.iter().enumerate() {
        if volleys[index + 1..]
            .iter()
            .all(|later| later.side != volley.side)
        {
            lines.extend(told(view, volley, |_| Vec::new()));
        }
    }
    if lines.is_empty() {
        return say!("transcript-no-shot").into();
    }
    lines.join("\n")
}

/// Who won, how each side shot, and where the ships that survived lay.
pub fn final_report(view: &View) -> Vec<String> {
    let mut lines = vec![super::ending(view)];
    for side in Side::BOTH {
        if view.battle.shooters().contains(&side) {
            lines.push(say!(
                "common-sentence",
                text = super::shooting_record(view, side)
            ));
        }
        let Some(board) = &view.fleets[side] else {
            continue;
        };
        let afloat: Vec<String> = board
            .placed()
            .map(|(ship, place)| (&board.ships()[ship], place))
            .filter(|(ship, _)| !ship.is_sunk())
            .map(|(ship, place)| format!("{} {place}", view.rules().shown_name_of(ship.name())))
            .collect();
        if view.winner().is_some() && !afloat.is_empty() {
            let ships = with_commas(afloat);
            lines.push(match view.battle.kind() {
                BattleKind::Hunt => say!("transcript-hunted-ships-afloat", ships),
                BattleKind::TwoSided => say!(
                    "transcript-ships-afloat",
                    name = view.name(side),
                    you = view.you() == Some(side),
                    ships
                ),
            });
        }
    }
    lines
}

/// A whole stored game. One that is unfinished keeps its fleets hidden.
pub fn transcript(view: &View) -> String {
    let players = say!(
        "transcript-players",
        first = view.name(Side::One),
        second = super::opponent_name(view)
    );
    let mut lines = vec![format!("{players} {}", super::named_rules(view.rules()))];
    for volley in view.battle.volleys() {
        lines.extend(told(view, volley, |_| Vec::new()));
    }
    for side in Side::BOTH {
        if !view.battle.shooters().contains(&side.other()) {
            continue;
        }
        let board = match &view.fleets[side] {
            Some(board) if view.winner().is_some() => board.render(true),
            _ => view.battle.chart(side.other()).render(),
        };
        lines.push(titled(&super::fleet_title(view, side), board.trim_end()));
    }
    lines.extend(final_report(view));
    lines.join("\n")
}
