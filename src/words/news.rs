//! What a server keeps for a player: the tables that wait for them, and what they have not seen.

use crate::club::{KeptGame, KeptState, NewsItem, NewsKind, shown_player_name};
use crate::language::say;

/// The label of its row, and the value.
pub fn kept_row(game: &KeptGame) -> (String, String) {
    match (game.state, game.unseen_end) {
        (KeptState::Finished, Some(end)) => row_of(end, &game.opponent),
        (state, _) => (
            shown_player_name(&game.opponent).into(),
            kept_state(state).into(),
        ),
    }
}

fn kept_state(state: KeptState) -> &'static str {
    match state {
        KeptState::FriendHasCome => say!("news-row-has-come"),
        KeptState::YourTurn => say!("news-row-your-turn"),
        KeptState::TheirTurn => say!("news-row-their-turn"),
        KeptState::RematchOfferedToYou => say!("news-row-offers-rematch"),
        KeptState::RematchOfferedToThem => say!("news-row-rematch-offered"),
        KeptState::Finished => say!("news-row-play-again"),
    }
}

pub fn kept_game(game: &KeptGame) -> String {
    let name = shown_player_name(&game.opponent);
    let state = kept_state_in_full(game.state, name);
    match game.unseen_end {
        Some(end) => format!("{} {state}", sentence_of(end, name)),
        None => state,
    }
}

fn kept_state_in_full(state: KeptState, name: &str) -> String {
    match state {
        KeptState::FriendHasCome => say!("news-invitation-opened", name),
        KeptState::YourTurn => say!("news-your-turn", name),
        KeptState::TheirTurn => say!("news-their-turn", name),
        KeptState::RematchOfferedToYou => say!("news-rematch-offered-to-you", name),
        KeptState::RematchOfferedToThem => say!("news-rematch-offered-to-them", name),
        KeptState::Finished => say!("news-rematch-possible", name),
    }
}

/// The label of its row, and the value.
pub fn news_row(item: &NewsItem) -> (String, String) {
    row_of(item.kind, &item.other)
}

fn row_of(kind: NewsKind, name: &str) -> (String, String) {
    let value = match kind {
        NewsKind::Won => say!("news-row-lost-to-you"),
        NewsKind::Lost => say!("news-row-beat-you"),
        NewsKind::CalledOff => say!("news-row-called-off"),
        NewsKind::Declined => say!("news-row-declined"),
        NewsKind::OfferPassedOn => say!("news-row-passed-on"),
        NewsKind::ChallengedHasGone => {
            return (
                say!("news-row-challenge").into(),
                say!("news-row-challenge-ended").into(),
            );
        }
        NewsKind::OfferLapsed => {
            return (
                say!("news-row-game-by-post").into(),
                say!("news-row-game-by-post-lapsed").into(),
            );
        }
        NewsKind::InvitationLapsed => {
            return (
                say!("news-row-invitation").into(),
                say!("news-row-invitation-lapsed").into(),
            );
        }
    };
    (shown_player_name(name).into(), value.into())
}

pub fn news_item(item: &NewsItem) -> String {
    sentence_of(item.kind, shown_player_name(&item.other))
}

fn sentence_of(kind: NewsKind, name: &str) -> String {
    match kind {
        NewsKind::Won => say!("news-won", name),
        NewsKind::Lost => say!("news-lost", name),
        NewsKind::CalledOff => say!("news-called-off", name),
        NewsKind::Declined => say!("news-declined", name),
        NewsKind::OfferLapsed => say!("news-offer-lapsed").into(),
        NewsKind::OfferPassedOn => {
            say!("news-offer-passed-on", name)
        }
        NewsKind::ChallengedHasGone => say!("news-challenged-has-gone").into(),
        NewsKind::InvitationLapsed => say!("news-invitation-lapsed").into(),
    }
}
