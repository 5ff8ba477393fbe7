//! What a server keeps for a player: the tables that wait for them, and what they have not seen.

use crate::model::{KeptGame, KeptState, NewsItem, NewsKind};

/// It follows the other player's name in a list.
pub fn kept_state(state: KeptState) -> &'static str {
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
    match game.state {
        KeptState::FriendHasCome => format!("Your invitation has been opened by {name}."),
        KeptState::YourTurn => format!("It is your turn against {name}."),
        KeptState::TheirTurn => format!("Your game waits for {name}."),
        KeptState::RematchOfferedToYou => format!("{name} offers a rematch."),
        KeptState::RematchOfferedToThem => format!("Your offer of a rematch waits for {name}."),
        KeptState::Finished => {
            format!("Your game against {name} is over, and you can still have a rematch.")
        }
    }
}

/// The label of its row, and the value.
pub fn news_row(item: &NewsItem) -> (String, String) {
    let value = match item.kind {
        NewsKind::Won => "lost to you",
        NewsKind::Lost => "beat you",
        NewsKind::CalledOff => "game called off",
        NewsKind::Declined => "declined",
        NewsKind::OfferLapsed => return ("Your game by post".into(), "lapsed".into()),
        NewsKind::InvitationLapsed => return ("Your invitation".into(), "lapsed".into()),
    };
    (item.other.clone(), value.into())
}

pub fn news_item(item: &NewsItem) -> String {
    let name = &item.other;
    match item.kind {
        NewsKind::Won => format!("Your game against {name} has ended in a win."),
        NewsKind::Lost => format!("Your game against {name} has ended in a loss."),
        NewsKind::CalledOff => format!("Your game against {name} was called off."),
        NewsKind::Declined => format!("Your offer of a game was not taken up by {name}."),
        NewsKind::OfferLapsed => {
            "Nobody took up the game that you left by post, and it has lapsed.".into()
        }
        NewsKind::InvitationLapsed => "Nobody opened your invitation, and it has lapsed.".into(),
    }
}
