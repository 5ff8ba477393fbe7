//! What follows when a visitor chooses something that is waiting for them.

use super::Pending;
use crate::app::popup::ChoiceOption;
use crate::app::{Action, Context, Destination, Popup};
use crate::club::{LobbyOrder, PostGame, PostState, Seek};
use crate::language::say;
use crate::words;

impl Pending {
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
                PostState::YourPart | PostState::TheirPart | PostState::ToPlaceForAnyone => {
                    context.ask_server(LobbyOrder::OpenGame(game.id))
                }
            },
            Self::OpenOffer(offer) => {
                let text = words::open_offer(&offer);
                let order = LobbyOrder::TakeOpenOffer(offer.rules);
                context.popup = Some(question_on_queue(text, "Play it", order, context));
            }
            Self::OfferToLeave(rules) => {
                let text = say!("post-leave-by-post").into();
                let order = LobbyOrder::MatchByPost(rules);
                context.popup = Some(question_on_queue(text, "Leave it by post", order, context));
            }
            Self::Kept(game) => context.ask_server(LobbyOrder::OpenGame(game.id)),
            Self::Invitation(_) => context.open(Destination::Lobby(Some(LobbyOrder::OWN_ROOM))),
            Self::News(item) => {
                context.ask_server(LobbyOrder::SeeNews(item.number));
                match item.game_to_open() {
                    Some(id) => context.open(Destination::Stored { id: id.into() }),
                    None => context.tell(words::news_item(&item)),
                }
            }
        }
    }
}

/// The question can come unasked, so a stray Enter only closes it.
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
