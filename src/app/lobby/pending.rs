//! What is waiting for a visitor. The main menu and the lobby both list it first.

use jiff::Timestamp;

use crate::app::popup::ChoiceOption;
use crate::app::{Action, Context, Destination, Popup};
use crate::game::Rules;
use crate::model::{
    KeptGame, LobbyOrder, NewsItem, OpenOffer, Partner, PostGame, PostState, RoomInvitation, Seek,
    Visitor,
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
    /// Someone else's game in the queue by post.
    OpenOffer(OpenOffer),
    /// The rules of a game that the visitor has waited for, and could leave by post instead.
    OfferToLeave(Rules),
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
        all.extend(Self::ways_to_a_game(visitor));
        all
    }

    /// Those that nobody is waiting on the visitor for, but that lead to a game.
    pub fn ways_to_a_game(visitor: &Visitor) -> impl Iterator<Item = Self> + use<> {
        let invitation = visitor.invitation.clone().map(Self::Invitation);
        let open_offer = visitor.open_offer.clone().map(Self::OpenOffer);
        [invitation, open_offer, Self::offer_to_leave(visitor)]
            .into_iter()
            .flatten()
    }

    fn offer_to_leave(visitor: &Visitor) -> Option<Self> {
        let seek = visitor.seek.as_ref().filter(|_| visitor.may_leave_offer)?;
        Some(Self::OfferToLeave(seek.conditions.rules.clone()))
    }

    /// What someone who is waiting in the queue could do by post instead.
    pub fn instead_of_waiting(visitor: &Visitor) -> Option<Self> {
        visitor
            .seek
            .as_ref()
            .filter(|seek| seek.partner == Partner::Anyone)?;
        let open_offer = visitor.open_offer.clone().map(Self::OpenOffer);
        Self::offer_to_leave(visitor).or(open_offer)
    }

    /// What does that, for [`Self::instead_of_waiting`].
    pub fn order_by_post(&self) -> Option<LobbyOrder> {
        match self {
            Self::OpenOffer(offer) => Some(LobbyOrder::TakeOpenOffer(offer.rules.clone())),
            Self::OfferToLeave(rules) => Some(LobbyOrder::MatchByPost(rules.clone())),
            _ => None,
        }
    }

    /// Whether it waits for the visitor in particular.
    pub fn is_for_the_visitor(&self) -> bool {
        !matches!(
            self,
            Self::Post(PostGame {
                state: PostState::OfferedToThem | PostState::TheirPart | PostState::OfferedToAnyone,
                ..
            }) | Self::Invitation(_)
                | Self::OpenOffer(_)
                | Self::OfferToLeave(_)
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
            Self::OpenOffer(offer) => ("A game is waiting".into(), offer.maker.clone()),
            Self::OfferToLeave(_) => ("Leave it by post".into(), String::new()),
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
            Self::OpenOffer(offer) => words::open_offer(offer),
            Self::OfferToLeave(_) => words::LEAVE_BY_POST.into(),
        }
    }

    /// Its description, with what answers it after `ssh HOST`.
    pub fn with_command(&self, time: Timestamp) -> String {
        let command = match self {
            Self::Game => "resume".into(),
            Self::Offer(offer) => format!("versus {}", offer.challenger()),
            Self::Post(game) if game.state == PostState::OfferedToAnyone => {
                return self.description(time);
            }
            Self::OpenOffer(OpenOffer { rules, .. }) | Self::OfferToLeave(rules) => {
                format!("match --post --rules {}", rules.lower_case_name())
            }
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
                PostState::OfferedToAnyone => {
                    let action = Action::Order(LobbyOrder::WithdrawOffer(game.id));
                    let text = "Nobody has taken up your game yet.";
                    context.popup = Some(Popup::confirm(text, "Wait", "Call it off", action));
                }
                PostState::YourPart | PostState::TheirPart => {
                    context.ask_server(LobbyOrder::OpenGame(game.id))
                }
            },
            Self::OpenOffer(offer) => {
                let text = words::open_offer(&offer);
                let order = LobbyOrder::TakeOpenOffer(offer.rules);
                context.popup = Some(question_on_queue(text, "Play it", order, context));
            }
            Self::OfferToLeave(rules) => {
                let text = words::LEAVE_BY_POST.into();
                let order = LobbyOrder::MatchByPost(rules);
                context.popup = Some(question_on_queue(text, "Leave it by post", order, context));
            }
            Self::Kept(game) => context.ask_server(LobbyOrder::OpenGame(game.id)),
            Self::Invitation(_) => context.open(Destination::Lobby(Some(LobbyOrder::OWN_ROOM))),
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

/// It can come unasked, so a stray Enter only closes it.
fn question_on_queue(text: String, verb: &str, order: LobbyOrder, context: &Context) -> Popup {
    let is_waiting = context.visitor.as_ref().is_some_and(|it| it.seek.is_some());
    let options = vec![
        ChoiceOption::nothing(if is_waiting {
            "Keep waiting"
        } else {
            "Not now"
        }),
        ChoiceOption::ordering(verb, order),
    ];
    Popup::choice("Play by post?", text, options)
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
