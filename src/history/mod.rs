//! Past games: a summary of each, and the statistics, rank and training drawn from them.

mod campaign;
mod daily;
mod debrief;
mod pairs;
mod progress;
mod rank;
mod stats;
mod summary;
mod training;

pub use campaign::{CampaignRecord, Stars};
pub use daily::{DailyRecord, DayResult};
pub use debrief::{Debrief, Foreknowledge, Memory, Weakness};
pub use pairs::PairRecord;
pub use progress::Progress;
pub use rank::{Rank, Ranking};
pub use stats::{Record, Stats};
pub use summary::{Archive, Grading, Opponent, Summary};
pub use training::{Solved, StoredShot, TrainingRecord};
