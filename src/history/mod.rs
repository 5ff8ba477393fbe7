//! Past games: a summary of each, and the statistics, rank and training drawn from them.

mod campaign;
mod daily;
mod debrief;
mod pairs;
mod rank;
mod stats;
mod summary;
mod training;

pub use campaign::{CampaignRecord, Stars};
pub use daily::{DailyRecord, DayResult};
pub use debrief::{Debrief, Foreknowledge, Memory};
pub use pairs::PairRecord;
pub use rank::Rank;
pub use stats::{Record, Stats};
pub use summary::{Archive, Grading, Opponent, Summary};
pub use training::{Solved, StoredShot, TrainingRecord};
