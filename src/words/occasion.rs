//! Names what a game is played for. No other words or screen tells one occasion from another.

use crate::game::{Board, Side};
use crate::model::{Occasion, View};
use crate::scenario::{Dailies, Mission, challenge_code};

/// `Daily 2027-01-31`, or a mission's name.
pub fn occasion_name(view: &View) -> Option<String> {
    match &view.occasion {
        Occasion::Casual => None,
        Occasion::Mission(id) => Some(Mission::with_id(id)?.name.clone()),
        Occasion::Daily(date) => Some(format!("Daily {date}")),
        Occasion::Challenge(Some(setter)) => Some(format!("{setter}'s challenge")),
        Occasion::Challenge(None) => Some("Challenge".into()),
        Occasion::Tournament(name) => Some(name.clone()),
    }
}

/// How the result for a chat begins, where there is one to share.
pub(super) fn shared_title(view: &View) -> Option<String> {
    match &view.occasion {
        Occasion::Casual | Occasion::Mission(_) | Occasion::Tournament(_) => None,
        Occasion::Daily(date) => Some(match Dailies::number(*date) {
            Some(number) => format!("Battleship daily #{number}"),
            None => format!("Battleship daily {date}"),
        }),
        Occasion::Challenge(_) => {
            let fleet = view.fleets[Side::Two].as_ref().and_then(Board::fleet)?;
            Some(format!(
                "Battleship: your fleet {}...",
                &challenge_code(&fleet)[..6]
            ))
        }
    }
}
