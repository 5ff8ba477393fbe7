//! What a server keeps for a player: the tables that wait for them, and what they have not seen.

use crate::club::{KeptGame, KeptState, NewsItem, NewsKind};

/// The label of its row, and the value.
pub fn kept_row(game: &KeptGame) -> (String, String) {
    match (game.state, game.unseen_end) {
        (KeptState::Finished, Some(end)) => row_of(end, &game.opponent),
        (state, _) => (game.opponent.clone(), kept_state(state).into()),
    }
}

fn kept_state(state: KeptState) -> &'static str {
    match state {
        KeptState::FriendHasCome => "has come to play",
        KeptState::YourTurn => "your turn",
        KeptState::TheirTurn => "their turn",
        KeptState::RematchOfferedToYou => "offers a rematch",
        KeptState::RematchOfferedToThem => "rematch offered",
        KeptState::Finished => "play again?",
    }
}

pub fn kept_game(game: &KeptGame) -> String {
    let name = &game.opponent;
    let state = kept_state_in_full(game.state, name);
    match game.unseen_end {
        Some(end) => format!("{} {state}", sentence_of(end, name)),
        None => state,
    }
}

fn kept_state_in_full(state: KeptState, name: &str) -> String {
    match state {
        KeptState::FriendHasCome => format!("Your invitation has been opened by {name}."),
        KeptState::YourTurn => format!("It is your turn against {name}."),
        KeptState::TheirTurn => format!("Your game waits for {name}."),
        KeptState::RematchOfferedToYou => format!("{name} offers a rematch."),
        KeptState::RematchOfferedToThem => format!("Your offer of a rematch waits for {name}."),
        KeptState::Finished => format!("You can still have a rematch with {name}."),
    }
}

/// The label of its row, and the value.
pub fn news_row(item: &NewsItem) -> (String, String) {
    row_of(item.kind, &item.other)
}

fn row_of(kind: NewsKind, name: &str) -> (String, String) {
    let value = match kind {
        NewsKind::Won => "lost to you",
        NewsKind::Lost => "beat you",
        NewsKind::CalledOff => "game called off",
        NewsKind::Declined => "declined",
        NewsKind::OfferPassedOn => "game passed on",
        NewsKind::ChallengedHasGone => return ("Your challenge".into(), "ended".into()),
        NewsKind::OfferLapsed => return ("Your game by post".into(), "lapsed".into()),
        NewsKind::InvitationLapsed => return ("Your invitation".into(), "lapsed".into()),
    };
    (name.into(), value.into())
}

pub fn news_item(item: &NewsItem) -> String {
    sentence_of(item.kind, &item.other)
}

fn sentence_of(kind: NewsKind, name: &str) -> String {
    match kind {
        NewsKind::Won => format!("Your game against {name} has ended in a win."),
        NewsKind::Lost => format!("Your game against {name} has ended in a loss."),
        NewsKind::CalledOff => format!("Your game against {name} was called off."),
        NewsKind::Declined => format!("Your offer of a game was declined by {name}."),
        NewsKind::OfferLapsed => {
            "Nobody took up the game that you left by post, and it has lapsed.".into()
        }
        NewsKind::OfferPassedOn => {
            format!("The game by post from {name} went to someone else while you were away.")
        }
        NewsKind::ChallengedHasGone => {
            "The player that you challenged has left this server.".into()
        }
        NewsKind::InvitationLapsed => "Nobody opened your invitation, and it has lapsed.".into(),
    }
}
