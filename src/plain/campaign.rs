//! The campaign's chart, briefings and lessons as text.

use crate::history::CampaignRecord;
use crate::language::say;
use crate::scenario::{Lesson, Mission};
use crate::text::joined;
use crate::words;

/// The player's stars, and a line for each mission that is open.
pub fn chart(record: &CampaignRecord) -> String {
    let mut lines = vec![say!(
        "plain-campaign",
        stars = words::campaign_stars(record)
    )];
    let missions = Mission::all().iter().zip(&record.missions);
    for (mission, progress) in missions.take(record.furthest_open() + 1) {
        lines.push(say!(
            "plain-mission",
            title = words::mission_title(mission),
            stars = progress.stars.count()
        ));
    }
    lines.push(say!("plain-command-for-mission").into());
    lines.join("\n")
}

pub fn briefing(mission: &Mission) -> Vec<String> {
    vec![
        format!("{}. {}", words::mission_title(mission), mission.story()),
        say!(
            "plain-goals",
            goals = joined(mission.goals().map(words::goal), "; ")
        ),
    ]
}

/// A lesson's words, followed by what to type where that differs from the full screen.
pub fn lesson(lesson: Lesson) -> String {
    let typing = match lesson {
        Lesson::Place => say!("plain-how-to-place"),
        Lesson::Rotate => say!("plain-how-to-rotate"),
        Lesson::Fire => say!("plain-how-to-fire"),
        _ => return words::lesson(lesson).into(),
    };
    format!("{} {typing}", words::lesson(lesson))
}
