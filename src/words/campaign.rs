//! Missions, their goals, and the lessons of the first.

use crate::game::Side;
use crate::history::{CampaignRecord, Grading, Stars};
use crate::scenario::{Aim, Goal, Lesson, Mission};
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
        Goal::MinAccuracy(least) => format!("choose good shots: {least} of 100"),
        Goal::Aim(Aim::WinWithinTurns(most)) => format!("win within {most} turns"),
        Goal::Aim(Aim::WinKeepingAfloat(ship)) => format!("win with a {ship} afloat"),
        Goal::Aim(Aim::SinkFirst(ship)) => format!("sink the {ship} first"),
    }
}

/// `7 of 36 stars`
pub fn campaign_stars(record: &CampaignRecord) -> String {
    format!("{} of {} stars", record.stars(), 3 * record.missions.len())
}

/// How one try did at a goal: `choose good shots: 64, need 70`.
pub fn goal_in_review(wanted: Goal, grading: &Grading) -> String {
    match wanted {
        Goal::MinAccuracy(least) => {
            format!("choose good shots: {:.0}, need {least}", grading.accuracy)
        }
        Goal::Win | Goal::Aim(_) => goal(wanted),
    }
}

/// How one try did at each goal, a line for each.
pub(super) fn stars_earned(mission: &Mission, stars: Stars, grading: &Grading) -> String {
    let mut text = format!("{} of 3:", counted(stars.count(), "star"));
    for (wanted, is_met) in mission.goals().into_iter().zip(stars.0) {
        let verdict = if is_met { "Met" } else { "Missed" };
        text += &format!("\n{verdict}: {}", goal_in_review(wanted, grading));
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
            "A miss. Every ship is at least two cells long, so leave a gap between shots."
        }
        Lesson::TryBeside => "You have a hit! The ship goes on above, below, left or right of it.",
        Lesson::FollowTheLine => "Two hits show which way it lies. Fire at an end of the line.",
        Lesson::FindTheNext => "Sunk! Look for the next ship where there is most open water.",
    }
}
