//! Missions, their goals, and the lessons of the first.

use crate::game::{Rules, Side};
use crate::history::{CampaignRecord, Grading, Stars};
use crate::language::say;
use crate::scenario::{Aim, Goal, Lesson, Mission};

/// `Mission 3: The Narrows`
pub fn mission_title(mission: &Mission) -> String {
    say!(
        "campaign-mission-title",
        number = mission.index() + 1,
        name = mission.shown_name()
    )
}

pub fn mission_opponent(mission: &Mission) -> String {
    let level = mission.level.key();
    match mission.first() {
        Side::One => say!("campaign-opponent", level),
        Side::Two => say!("campaign-opponent-fires-first", level),
    }
}

pub fn goal(goal: Goal) -> String {
    // A mission's ships have built-in names, which any preset can translate.
    let rules = Rules::classic();
    match goal {
        Goal::Win => say!("campaign-goal-win").into(),
        Goal::MinAccuracy(least) => say!("campaign-goal-shot-choice", least),
        Goal::Aim(Aim::WinWithinTurns(turns)) => say!("campaign-goal-win-within", turns),
        Goal::Aim(Aim::WinKeepingAfloat(ship)) => say!(
            "campaign-goal-keep-afloat",
            ship = rules.shown_name_of(ship),
            gender = rules.gender_of(ship)
        ),
        Goal::Aim(Aim::SinkFirst(ship)) => say!(
            "campaign-goal-sink-first",
            ship = rules.shown_name_of(ship),
            gender = rules.gender_of(ship)
        ),
    }
}

/// `7 of 36 stars`
pub fn campaign_stars(record: &CampaignRecord) -> String {
    say!(
        "campaign-stars-of",
        stars = record.stars(),
        total = 3 * record.missions.len()
    )
}

/// How one try did at a goal: `choose good shots: 64, need 70`.
pub fn goal_in_review(wanted: Goal, grading: &Grading) -> String {
    match wanted {
        Goal::MinAccuracy(least) => {
            say!(
                "campaign-goal-shot-choice-scored",
                score = format!("{:.0}", grading.accuracy),
                least
            )
        }
        Goal::Win | Goal::Aim(_) => goal(wanted),
    }
}

/// How one try did at each goal, a line for each.
pub(super) fn stars_earned(mission: &Mission, stars: Stars, grading: &Grading) -> String {
    let mut lines = vec![say!("campaign-stars-earned", stars = stars.count())];
    for (wanted, is_met) in mission.goals().into_iter().zip(stars.0) {
        let goal = goal_in_review(wanted, grading);
        lines.push(if is_met {
            say!("campaign-goal-met", goal)
        } else {
            say!("campaign-goal-missed", goal)
        });
    }
    lines.join("\n")
}

/// A lesson's text. Each front end adds the keys to press or the words to type.
pub fn lesson(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Place => say!("campaign-lesson-place"),
        Lesson::Rotate => say!("campaign-lesson-rotate"),
        Lesson::Fire => say!("campaign-lesson-fire"),
        Lesson::SpreadOut => {
            say!("campaign-lesson-spread-out")
        }
        Lesson::TryBeside => say!("campaign-lesson-try-beside"),
        Lesson::FollowTheLine => say!("campaign-lesson-follow-the-line"),
        Lesson::FindTheNext => say!("campaign-lesson-find-the-next"),
    }
}
