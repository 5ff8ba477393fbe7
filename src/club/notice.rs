//! What a server tells one visitor in passing.

use super::{InvitationFate, Refusal, shown_rules_name};
use crate::language::say;
use std::fmt;

/// It is worded when it is displayed, so any thread can make one for any visitor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Renamed {
        name: String,
    },
    KeyRemoved {
        key: String,
    },
    Blocked {
        name: String,
    },
    Unblocked {
        name: String,
    },
    LinkCode {
        minutes: u64,
        code: String,
    },
    ChallengedIsUnknown {
        name: String,
    },
    ChallengedIsAway {
        name: String,
    },
    ChallengedIsPlaying {
        name: String,
    },
    OfferLeftAlready,
    EarlierInvitationCancelled {
        room: String,
    },
    LinkHasNewRules {
        rules: String,
    },
    TakenOver {
        fate: InvitationFate,
    },
    TournamentMade {
        tournament: String,
    },
    Joined {
        tournament: String,
    },
    Left {
        tournament: String,
    },
    LeftAndResigned {
        tournament: String,
    },
    TournamentStarted {
        tournament: String,
    },
    TournamentEnded {
        tournament: String,
    },
    EntrantRemoved {
        name: String,
        tournament: String,
    },
    VoidSet {
        number: i64,
        is_void: bool,
    },
    /// Why the visitor's wait for a game in a tournament has ended.
    NoGameToCome(Refusal),
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self {
            Self::Renamed { name } => say!("account-renamed", name),
            Self::KeyRemoved { key } => say!("account-key-removed", key),
            Self::Blocked { name } => say!("account-blocked", name),
            Self::Unblocked { name } => say!("account-unblocked", name),
            Self::LinkCode { minutes, code } => say!("account-link-code", minutes, code),
            Self::ChallengedIsUnknown { name } => say!("server-challenged-is-unknown", name),
            Self::ChallengedIsAway { name } => say!("server-challenged-is-away", name),
            Self::ChallengedIsPlaying { name } => say!("server-challenged-is-playing", name),
            Self::OfferLeftAlready => say!("server-offer-left-already").into(),
            Self::EarlierInvitationCancelled { room } => {
                say!("room-earlier-invitation-cancelled", room)
            }
            Self::LinkHasNewRules { rules } => {
                say!("room-link-has-new-rules", rules = shown_rules_name(rules))
            }
            Self::TakenOver { fate } => say!("room-taken-over", fate = fate.to_string()),
            Self::TournamentMade { tournament } => say!("tournament-made", tournament),
            Self::Joined { tournament } => say!("tournament-joined", tournament),
            Self::Left { tournament } => say!("tournament-left", tournament),
            Self::LeftAndResigned { tournament } => {
                say!("tournament-left-and-resigned", tournament)
            }
            Self::TournamentStarted { tournament } => say!("tournament-started", tournament),
            Self::TournamentEnded { tournament } => say!("tournament-ended", tournament),
            Self::EntrantRemoved { name, tournament } => {
                say!("tournament-entrant-removed", name, tournament)
            }
            Self::VoidSet { number, is_void } => say!("tournament-void-set", number, is_void),
            Self::NoGameToCome(reason) => reason.to_string(),
        };
        f.write_str(&text)
    }
}
