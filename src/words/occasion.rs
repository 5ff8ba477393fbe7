//! Names what a game is played for. No other words or screen tells one occasion from another.

use crate::game::{Board, Side};
use crate::language::say;
use crate::model::{Occasion, View};
use crate::scenario::{Dailies, Mission, challenge_code};

/// `Daily 2027-01-31`, or a mission's name.
pub fn occasion_name(view: &View) -> Option<String> {
    match &view.occasion {
        Occasion::Casual => None,
        Occasion::Mission(id) => Some(Mission::with_id(id)?.shown_name().into()),
        Occasion::Daily(date) => Some(say!("occasion-daily", date)),
        Occasion::Challenge(Some(setter)) => Some(say!("occasion-challenge-of", name = setter)),
        Occasion::Challenge(None) => Some(say!("occasion-challenge").into()),
        Occasion::Tournament(name) => Some(name.clone()),
    }
}

/// Whom the player is up against. A hunt that nobody set is named for its occasion.
pub fn opponent_name(view: &View) -> String {
    let is_unattended = matches!(
        view.occasion,
        Occasion::Daily(_) | Occasion::Challenge(None)
    );
    let occasion = occasion_name(view).filter(|_| is_unattended);
    occasion.unwrap_or_else(|| view.name(Side::Two).into())
}

/// How the result for a chat begins, where there is one to share.
pub(super) fn shared_title(view: &View) -> Option<String> {
    match &view.occasion {
        Occasion::Casual | Occasion::Mission(_) | Occasion::Tournament(_) => None,
        Occasion::Daily(date) => Some(match Dailies::number(*date) {
            Some(number) => say!("occasion-shared-daily", number),
            None => say!("occasion-shared-daily-by-date", date),
        }),
        Occasion::Challenge(_) => {
            let fleet = view.fleets[Side::Two].as_ref().and_then(Board::fleet)?;
            Some(say!(
                "occasion-shared-challenge",
                code = &challenge_code(&fleet)[..6]
            ))
        }
    }
}
