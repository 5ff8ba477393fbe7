//! What is waiting for a visitor. The main menu and the lobby both list it first.

use jiff::Timestamp;

use crate::app::popup::ChoiceOption;
use crate::app::{Action, Context, Destination, Popup};
use crate::model::{
    KeptGame, LobbyOrder, NewsItem, PostGame, PostState, RoomInvitation, Seek, Visitor,
};
use crate::words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pending {
    /// Their live game, which they have left.
    Game,
    Offer(Seek),
    Post(PostGame),
    Kept(KeptGame),
    News(NewsItem),
    Invitation(RoomInvitation),
}

impl Pending {
    /// The most pressing first.
    pub fn all(visitor: &Visitor) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        all.extend(visitor.has_game.then_some(Self::Game));
        all.extend(visitor.offers.iter().cloned().map(Self::Offer));
        all.extend(visitor.kept_games.iter().cloned().map(Self::Kept));
        all.extend(visitor.news.iter().cloned().map(Self::News));
        all.extend(visitor.post_games.iter().cloned().map(Self::Post));
        all.extend(visitor.invitation.clone().map(Self::Invitation));
        all
    }

    /// False for an invitation or a game by post that waits for someone else.
    pub fn is_for_the_visitor(&self) -> bool {
        !matches!(
            self,
            Self::Post(PostGame {
                state: PostState::OfferedToThem | PostState::TheirPart,
                ..
            }) | Self::Invitation(_)
        )
    }

    /// The label of its row, and the value.
    pub(in crate::app) fn row(&self) -> (String, String) {
        match self {
            Self::Game => ("Back to your game".into(), String::new()),
            Self::Offer(offer) => (offer.challenger().into(), "challenges you".into()),
            Self::Post(game) => (
                game.offer.opponent.clone(),
                words::post_state(game.state).into(),
            ),
            Self::Kept(game) => (game.opponent.clone(), words::kept_state(game.state).into()),
            Self::News(item) => words::news_row(item),
            Self::Invitation(_) => ("Your invitation".into(), "waiting".into()),
        }
    }

    pub fn description(&self, time: Timestamp) -> String {
        match self {
            Self::Game => "Your clock is running.".into(),
            Self::Offer(offer) => format!("{}.", words::offer(offer)),
            Self::Post(game) => words::post_game(game, time),
            Self::Kept(game) => words::kept_game(game),
            Self::News(item) => words::news_item(item),
            Self::Invitation(invitation) => words::invitation_state(invitation, time),
        }
    }

    /// Its description, with what answers it after `ssh HOST`.
    pub fn with_command(&self, time: Timestamp) -> String {
        let command = match self {
            Self::Game => "resume".into(),
            Self::Offer(offer) => format!("versus {}", offer.challenger()),
            Self::Post(game) => format!("post {}", game.offer.opponent),
            Self::Kept(KeptGame { id, .. })
            | Self::News(NewsItem {
                game_id: Some(id), ..
            }) => format!("resume {id}"),
            Self::Invitation(_) => "room".into(),
            Self::News(_) => return self.description(time),
        };
        format!(
            "{} The command for it is: {command}",
            self.description(time)
        )
    }

    pub(in crate::app) fn answer(self, context: &mut Context) {
        match self {
            Self::Game => context.ask_server(LobbyOrder::Resume),
            Self::Offer(offer) => context.popup = Some(question_on_offer(offer)),
            Self::Post(game) => match game.state {
                PostState::OfferedToYou => context.popup = Some(question_on_post(game)),
                PostState::OfferedToThem => {
                    let order = LobbyOrder::Decline(game.offer.opponent);
                    let text = "They have not answered your offer yet.";
                    context.popup = Some(Popup::confirm(
                        text,
                        "Wait",
                        "Call it off",
                        Action::Order(order),
                    ));
                }
                PostState::YourPart | PostState::TheirPart => {
                    context.ask_server(LobbyOrder::OpenGame(game.id))
                }
            },
            Self::Kept(game) => context.ask_server(LobbyOrder::OpenGame(game.id)),
            Self::Invitation(_) => context.open(Destination::Lobby(Some(LobbyOrder::EnterRoom {
                word: None,
                conditions: None,
            }))),
            Self::News(item) => {
                context.ask_server(LobbyOrder::SeeNews(item.number));
                match item.game_id {
                    Some(id) => context.open(Destination::Stored { id }),
                    None => context.tell(words::news_item(&item)),
                }
            }
        }
    }
}

fn question_on_offer(offer: Seek) -> Popup {
    let name = offer.challenger().to_owned();
    let conditions = &offer.conditions;
    let timing = words::time_control(conditions.clock);
    let text = words::conditions_in_full(&conditions.rules, conditions.is_rated, timing);
    let options = vec![
        ChoiceOption::ordering("Accept", LobbyOrder::Accept(offer)),
        ChoiceOption::ordering("Decline", LobbyOrder::Decline(name.clone())),
        ChoiceOption::ordering("Block them", LobbyOrder::Block(name.clone())),
    ];
    Popup::choice(format!("{name} challenges you"), text, options)
}

fn question_on_post(game: PostGame) -> Popup {
    let offer = game.offer;
    let text = words::conditions_in_full(
        &offer.rules,
        offer.is_rated,
        &words::post_timing(offer.days),
    );
    let options = vec![
        ChoiceOption::ordering("Accept", LobbyOrder::OpenGame(game.id)),
        ChoiceOption::ordering("Decline", LobbyOrder::Decline(offer.opponent.clone())),
        ChoiceOption::ordering("Block them", LobbyOrder::Block(offer.opponent.clone())),
    ];
    Popup::choice(format!("By post, from {}", offer.opponent), text, options)
}
