//! What one side of a direct game holds against the other. It is sent and saved as English text, and is
//! put into a player's language only to be shown.

use crate::language::{Language, say};
use strum::VariantArray;

/// Stands for a detail, so that the words round it can be told from it.
const BLANK: &str = "\u{fffc}";

#[derive(Clone, Copy, Debug, VariantArray)]
pub enum Complaint {
    SeatTaken,
    NoHello,
    MalformedMessage,
    LongMessage,
    TooFast,
    MessageOutOfTurn,
    CoinOutOfTurn,
    ShotOutOfTurn,
    AnswerOutOfTurn,
    MalformedShot,
    IllegalShot,
    MalformedAnswer,
    OtherCells,
    ChangedCommitment,
    ChangedAnswer,
    OtherCoin,
    OtherFleet,
    IllegalFleet,
    NoRoom,
    FalseAnswer,
}

impl Complaint {
    /// As it is sent and saved.
    pub fn written(self) -> String {
        self.written_with(&[])
    }

    /// As [`Self::written`], for a complaint that quotes an error or some answers.
    pub fn written_with(self, details: &[&str]) -> String {
        Language::ENGLISH.during(|| self.worded(details))
    }

    /// A written complaint in the thread's language. Any other text is left as it is.
    pub fn reworded(written: &str) -> String {
        let reword = |complaint: &Self| Some(complaint.worded(&complaint.details_in(written)?));
        Self::VARIANTS
            .iter()
            .find_map(reword)
            .unwrap_or_else(|| written.into())
    }

    /// `None` if the text is not this complaint.
    fn details_in(self, written: &str) -> Option<Vec<&str>> {
        let form = self.written_with(&[BLANK, BLANK]);
        let Some((opening, rest)) = form.split_once(BLANK) else {
            return (form == written).then(Vec::new);
        };
        let quoted = written.strip_prefix(opening)?;
        Some(match rest.split_once(BLANK) {
            None => vec![quoted.strip_suffix(rest)?],
            Some((between, closing)) => {
                let (first, second) = quoted.strip_suffix(closing)?.split_once(between)?;
                vec![first, second]
            }
        })
    }

    fn worded(self, details: &[&str]) -> String {
        let detail = |index: usize| details.get(index).copied().unwrap_or_default();
        match self {
            Self::SeatTaken => say!("network-complaint-seat-taken").into(),
            Self::NoHello => say!("network-complaint-no-hello").into(),
            Self::MalformedMessage => {
                say!("network-complaint-malformed-message", error = detail(0))
            }
            Self::LongMessage => say!("network-complaint-long-message", limit = detail(0)),
            Self::TooFast => say!("network-complaint-too-fast").into(),
            Self::MessageOutOfTurn => say!("network-complaint-message-out-of-turn").into(),
            Self::CoinOutOfTurn => say!("network-complaint-coin-out-of-turn").into(),
            Self::ShotOutOfTurn => say!("network-complaint-shot-out-of-turn").into(),
            Self::AnswerOutOfTurn => say!("network-complaint-answer-out-of-turn").into(),
            Self::MalformedShot => say!("network-complaint-malformed-shot", error = detail(0)),
            Self::IllegalShot => say!("network-complaint-illegal-shot", error = detail(0)),
            Self::MalformedAnswer => say!("network-complaint-malformed-answer", error = detail(0)),
            Self::OtherCells => say!("network-complaint-other-cells").into(),
            Self::ChangedCommitment => say!("network-complaint-changed-commitment").into(),
            Self::ChangedAnswer => say!("network-complaint-changed-answer").into(),
            Self::OtherCoin => say!("network-complaint-other-coin").into(),
            Self::OtherFleet => say!("network-complaint-other-fleet").into(),
            Self::IllegalFleet => say!("network-complaint-illegal-fleet", error = detail(0)),
            Self::NoRoom => say!("network-complaint-no-room", told = detail(0)),
            Self::FalseAnswer => say!(
                "network-complaint-false-answer",
                told = detail(0),
                truth = detail(1)
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_complaint_is_written_in_english_and_shown_in_the_players_language() {
        let details = ["B4 miss", "B4 hit"];
        for complaint in Complaint::VARIANTS {
            let english = complaint.worded(&details);
            Language::pseudo().during(|| {
                assert_eq!(complaint.written_with(&details), english);
                assert_eq!(Complaint::reworded(&english), complaint.worded(&details));
            });
        }
    }

    #[test]
    fn an_unknown_complaint_is_shown_as_it_came() {
        let shown = Language::pseudo().during(|| Complaint::reworded("the cat walked in"));
        assert_eq!(shown, "the cat walked in");
    }
}
