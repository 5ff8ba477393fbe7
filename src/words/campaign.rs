//! Missions, their goals, and the lessons of the first.

use crate::game::Side;
use crate::history::{CampaignRecord, Grading, Stars};
use crate::scenario::{Goal, Lesson, Mission};
use crate::text::counted;

/// `Mission 3: The Narrows`
pub fn mission_title(mission: &Mission) -> String {
    format!("Mission {}: {}", mission.index() + 1, mission.name)
}

pub fn mission_opponent(mission: &Mission) -> String {
    let level = mission.level.key();
    match mission.first() {
        Side::One => format!("Against the {level}."),
        Side::Two => format!("The {level} fires first."),
    }
}

pub fn goal(goal: Goal) -> String {
    match goal {
        Goal::Win => "win".into(),
        Goal::MinAccuracy(least) => format!("accuracy of {least} or more"),
        Goal::MaxMistakes(most) => format!("at most {}", counted(most, "mistake")),
    }
}

/// `7 of 36 stars`
pub fn campaign_stars(record: &CampaignRecord) -> String {
    format!("{} of {} stars", record.stars(), 3 * record.missions.len())
}

/// How one try did at each goal, a line for each.
pub(super) fn stars_earned(mission: &Mission, stars: Stars, grading: &Grading) -> String {
    let mut text = format!("{} of 3:", counted(stars.count(), "star"));
    for (wanted, is_met) in mission.goals().into_iter().zip(stars.0) {
        let verdict = if is_met { "Met" } else { "Missed" };
        text += &format!("\n{verdict}: {}", goal(wanted));
        if let Goal::MaxMistakes(_) = wanted {
            text += &format!(" (you made {})", grading.mistakes);
        }
    }
    text
}

/// The keys or the words to type are each front end's to add.
pub fn lesson(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Place => "First hide your ships, where the enemy will not think to look.",
        Lesson::Rotate => "A ship can lie across or down. Turn this one.",
        Lesson::Fire => "The enemy has hidden the same ships. Sink them before yours go down.",
        Lesson::SpreadOut => {
            "A miss. Every ship is two cells or more, so leave a gap between shots."
        }
        Lesson::TryBeside => "You have a hit! The ship goes on above, below, left or right of it.",
        Lesson::FollowTheLine => "Two hits show which way it lies. Fire at an end of the line.",
        Lesson::FindTheNext => "Sunk! Look for the next ship where there is most open water.",
    }
}
