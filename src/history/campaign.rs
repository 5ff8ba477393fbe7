//! The player's stars, from the game files.

use super::Summary;
use crate::scenario::{Goal, Mission};

/// Whether each of a mission's goals has been met.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stars(pub [bool; 3]);

impl Stars {
    /// The stars that one game earned. The second and third need a battle that is fought to its end
    /// unaided.
    pub fn earned_in(game: &Summary, mission: &Mission) -> Self {
        let grading = game
            .grading
            .as_ref()
            .filter(|_| game.is_fought_out && !game.assisted);
        Self(mission.goals().map(|goal| match goal {
            Goal::Win => game.won == Some(true),
            Goal::MinAccuracy(least) => {
                grading.is_some_and(|it| it.accuracy.round() >= least.into())
            }
            Goal::Aim(_) => match game.is_aim_met {
                Some(is_met) => is_met && game.is_fought_out && !game.assisted,
                None => grading.is_some_and(|it| it.mistakes <= mission.mistakes),
            },
        }))
    }

    pub fn has_the_win(self) -> bool {
        let [win, ..] = self.0;
        win
    }

    pub fn count(self) -> usize {
        self.0.into_iter().filter(|&is_met| is_met).count()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MissionRecord {
    /// The stars earned in all the tries together.
    pub stars: Stars,
    /// The id of a try that is under way.
    pub unfinished: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CampaignRecord {
    /// A record for each mission, in the order of [`Mission::all`].
    pub missions: Vec<MissionRecord>,
}

impl CampaignRecord {
    pub fn of(games: &[Summary]) -> Self {
        let record_of = |mission: &Mission| {
            let mut record = MissionRecord::default();
            for game in games
                .iter()
                .filter(|game| game.mission.as_ref() == Some(&mission.id))
            {
                let earned = Stars::earned_in(game, mission);
                record.stars = Stars(std::array::from_fn(|goal| {
                    record.stars.0[goal] || earned.0[goal]
                }));
                if game.unfinished {
                    record.unfinished = Some(game.id.clone());
                }
            }
            record
        };
        Self {
            missions: Mission::all().iter().map(record_of).collect(),
        }
    }

    /// The index of the last mission that is open: the one after the furthest star.
    pub fn furthest_open(&self) -> usize {
        let starred = self.missions.iter().rposition(|it| it.stars.count() > 0);
        starred
            .map_or(0, |index| index + 1)
            .min(self.missions.len() - 1)
    }

    pub fn stars(&self) -> usize {
        self.missions.iter().map(|it| it.stars.count()).sum()
    }
}
