//! The debrief at the end of a game.

use super::campaign::stars_earned;
use super::game::subject;
use super::history::{pair_record, rank};
use super::hunt::{against_par, streak};
use super::review::{accuracy, luck, turning_point};
use crate::game::Side;
use crate::history::{Debrief, Memory};
use crate::model::View;
use crate::scenario::Mission;
use crate::text::counted;

/// A sentence or two for each thing that there is to say, the most needed first.
pub fn debrief(view: &View, debrief: &Debrief) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    if let Some(pair) = &debrief.pair {
        lines.push(format!("All your games: {}.", pair_record(pair)));
    }
    lines.extend(against_par(view));
    if let (Some(mission), Some(stars), [(_, grading)]) = (
        Mission::of(&view.occasion),
        debrief.stars,
        &debrief.gradings[..],
    ) {
        lines.push(stars_earned(mission, stars, grading));
    }
    for (side, grading) in &debrief.gradings {
        if !view.battle.chart(*side).shots().is_empty() {
            let accuracy = accuracy(grading.accuracy);
            let luck = luck(grading.luck_shots);
            lines.push(format!("{}: {accuracy}, {luck}.", subject(view, *side)));
        }
    }
    lines.extend(debrief.dailies.iter().map(streak));
    lines.extend(
        debrief
            .admiral
            .iter()
            .map(|admiral| memory(&admiral.memory)),
    );
    if let Some(old_best) = debrief.best_beaten {
        let shots = counted(view.battle.chart(Side::One).shots_fired(), "shot");
        lines.push(format!("A personal best: {shots}, from {old_best}."));
    }
    lines.extend(turning_point(view, &debrief.win_chances));
    lines.extend(debrief.harder_to_find_by.map(difficulty));
    lines.extend(debrief.rank.iter().map(|it| format!("Rank: {}.", rank(it))));
    lines
}

fn memory(memory: &Memory) -> String {
    match memory {
        Memory::Nothing => "The admiral knew only where people tend to hide.".into(),
        Memory::Habits(habits) if habits.is_empty() => {
            "The admiral had studied your games, and found no habit.".into()
        }
        Memory::Habits(habits) => format!("The admiral had noticed: {}.", habits.join("; ")),
        Memory::ThisFleet {
            was_last_game,
            was_tried_first,
        } => {
            let when = if *was_last_game {
                "last game"
            } else {
                "before"
            };
            let use_made = if *was_tried_first {
                "tried that first"
            } else {
                "remembered it"
            };
            format!("You used this fleet {when}, and the admiral {use_made}.")
        }
    }
}

fn difficulty(extra_shots: f64) -> String {
    let shots = counted(extra_shots.abs().round() as usize, "shot");
    let comparison = match extra_shots.round() {
        1.0.. => format!("{shots} harder to find than"),
        ..=-1.0 => format!("{shots} easier to find than"),
        _ => "as hard to find as".into(),
    };
    format!("Your fleet was about {comparison} a random one.")
}
