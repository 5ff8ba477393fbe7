//! What is worth telling a visitor when a server has changed what it says of them.

use crate::club::{KeptGame, KeptState, NewsItem, PostGame, PostState, Visitor};
use crate::language::say;
use crate::text::sentence;
use crate::words;
use jiff::Timestamp;

pub struct Change {
    pub text: String,
    /// Whether someone is waiting for the visitor at this moment.
    pub rings: bool,
}

pub fn most_pressing_change(old: &Visitor, new: &Visitor, time: Timestamp) -> Option<Change> {
    let calling = new_challenge(old, new).or_else(|| new_kept_game(old, new));
    if let Some(text) = calling {
        return Some(Change {
            text: format!("{text} {}", say!("news-it-is-in-the-menu")),
            rings: true,
        });
    }
    let text = new_part_by_post(old, new, time)
        .or_else(|| new_item(old, new))
        .or_else(|| new_hunt(old, new))?;
    Some(Change { text, rings: false })
}

fn new_challenge(old: &Visitor, new: &Visitor) -> Option<String> {
    let offer = new.offers.iter().find(|it| !old.offers.contains(it))?;
    Some(sentence(words::offer(offer)))
}

fn new_kept_game(old: &Visitor, new: &Visitor) -> Option<String> {
    let is_news = |game: &&KeptGame| {
        let known = old.kept_games.iter().find(|it| it.id == game.id);
        match (known.map(|it| it.state), game.state) {
            (None, KeptState::FriendHasCome | KeptState::YourTurn) => game.is_awaited,
            (Some(KeptState::TheirTurn), KeptState::YourTurn) => true,
            (Some(KeptState::Finished), KeptState::RematchOfferedToYou) => true,
            (Some(KeptState::YourTurn | KeptState::TheirTurn), KeptState::Finished) => true,
            _ => false,
        }
    };
    new.kept_games.iter().find(is_news).map(words::kept_game)
}

fn new_part_by_post(old: &Visitor, new: &Visitor, time: Timestamp) -> Option<String> {
    let is_news = |game: &&PostGame| {
        let known = old.post_games.iter().find(|it| it.id == game.id);
        matches!(
            (known.map(|it| it.state), game.state),
            (None, PostState::OfferedToYou)
                | (Some(PostState::TheirPart), PostState::YourPart)
                | (
                    Some(PostState::OfferedToAnyone),
                    PostState::TheirPart | PostState::YourPart
                )
        )
    };
    let game = new.post_games.iter().find(is_news)?;
    Some(words::post_game(game, time))
}

fn new_item(old: &Visitor, new: &Visitor) -> Option<String> {
    // The end of a game is told with its table for as long as that is kept.
    let was_told_with_table = |item: &NewsItem| {
        let mut ended = old.kept_games.iter().filter(|it| it.unseen_end.is_some());
        ended.any(|game| item.game_id.as_ref() == Some(&game.id))
    };
    let is_known = |item: &NewsItem| old.news.iter().any(|it| it.number == item.number);
    let mut items = new.news.iter();
    let item = items.find(|item| !is_known(item) && !was_told_with_table(item))?;
    Some(words::news_item(item))
}

fn new_hunt(old: &Visitor, new: &Visitor) -> Option<String> {
    let mut unwatched = new.hunts.iter().filter(|hunt| hunt.is_new);
    let hunt = unwatched.find(|hunt| !old.hunts.contains(hunt))?;
    let result = words::challenge_result(hunt);
    Some(format!("{result} {}", say!("news-it-is-in-the-lobby")))
}
