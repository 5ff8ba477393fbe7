//! How far a player has come in dailies, the campaign and training. The fields are those of
//! `stats --json`.

use super::{CampaignRecord, DailyRecord, TrainingRecord};
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Progress {
    pub dailies_sunk: usize,
    pub dailies_at_par: usize,
    pub daily_streak: usize,
    pub longest_daily_streak: usize,
    pub stars: usize,
    pub missions_won: usize,
    pub positions_solved: usize,
}

impl Progress {
    pub fn of(dailies: &DailyRecord, campaign: &CampaignRecord, training: &TrainingRecord) -> Self {
        Self {
            dailies_sunk: dailies.results().filter(|result| result.is_sunk()).count(),
            dailies_at_par: dailies
                .results()
                .filter(|result| result.makes_par())
                .count(),
            daily_streak: dailies.streak(),
            longest_daily_streak: dailies.longest_streak(),
            stars: campaign.stars(),
            missions_won: campaign
                .missions
                .iter()
                .filter(|it| it.stars.has_the_win())
                .count(),
            positions_solved: training.solved.saturating_add(training.corrected.len()),
        }
    }
}
