//! The campaign's chart, briefings and lessons as text.

use crate::history::CampaignRecord;
use crate::scenario::{Lesson, Mission};
use crate::text::{counted, joined};
use crate::words;

/// The missions that are open.
pub fn chart(record: &CampaignRecord) -> String {
    let mut lines = vec![format!("The campaign: {}.", words::campaign_stars(record))];
    let missions = Mission::all().iter().zip(&record.missions);
    for (mission, progress) in missions.take(record.furthest_open() + 1) {
        let stars = counted(progress.stars.count(), "star");
        lines.push(format!("{}, {stars}.", words::mission_title(mission)));
    }
    lines.push("To choose a mission, give its number: battleship campaign 1".into());
    lines.join("\n")
}

pub fn briefing(mission: &Mission) -> Vec<String> {
    vec![
        format!("{}. {}", words::mission_title(mission), mission.story),
        format!(
            "A star for each: {}.",
            joined(mission.goals().map(words::goal), "; ")
        ),
    ]
}

/// With what to type.
pub fn lesson(lesson: Lesson) -> String {
    let typing = match lesson {
        Lesson::Place => " Type the two ends of the ship, such as B2-B4.",
        Lesson::Rotate => " Type a cell and a direction, such as D5 down.",
        Lesson::Fire => " Type a cell to fire at, such as C3, or board to see both boards.",
        _ => "",
    };
    format!("{}{typing}", words::lesson(lesson))
}
