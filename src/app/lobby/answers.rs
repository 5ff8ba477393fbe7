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
                    let text = say!("lobby-offer-not-answered");
                    context.popup = Some(Popup::confirm(
                        text,
                        say!("lobby-wait"),
                        say!("lobby-call-off"),
                        Action::Order(order),
                    ));
                }
                PostState::OfferedToAnyone => {
                    let action = Action::Order(LobbyOrder::WithdrawOffer(game.id));
                    let text = say!("lobby-offer-not-taken-up");
                    context.popup = Some(Popup::confirm(
                        text,
                        say!("lobby-wait"),
                        say!("lobby-call-off"),
                        action,
                    ));
                }
                PostState::YourPart | PostState::TheirPart | PostState::ToPlaceForAnyone => {
                    context.ask_server(LobbyOrder::OpenGame(game.id))
                }
            },
            Self::OpenOffer(offer) => {
                let text = words::open_offer(&offer);
                let order = LobbyOrder::TakeOpenOffer(offer.rules);
                context.popup = Some(question_on_queue(
                    text,
                    say!("lobby-play-open-offer"),
                    order,
                    context,
                ));
            }
            Self::OfferToLeave(rules) => {
                let text = say!("post-leave-by-post").into();
                let order = LobbyOrder::MatchByPost(rules);
                context.popup = Some(question_on_queue(
                    text,
                    say!("lobby-leave-by-post"),
                    order,
                    context,
                ));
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
            say!("lobby-keep-waiting")
        } else {
            say!("lobby-not-now")
        }),
        ChoiceOption::ordering(verb, order),
    ];
    Popup::choice(say!("lobby-play-by-post-question"), text, options)
}

fn question_on_offer(offer: Seek) -> Popup {
    let name = offer.challenger().to_owned();
    let conditions = &offer.conditions;
    let timing = words::time_control(conditions.clock);
    let text = words::conditions_in_full(&conditions.rules, conditions.is_rated, timing);
    let options = vec![
        ChoiceOption::ordering(say!("lobby-accept"), LobbyOrder::Accept(offer)),
        ChoiceOption::ordering(say!("lobby-decline"), LobbyOrder::Decline(name.clone())),
        ChoiceOption::ordering(
            say!("lobby-block-challenger"),
            LobbyOrder::Block(name.clone()),
        ),
    ];
    Popup::choice(say!("lobby-challenge-title", name), text, options)
}

fn question_on_post(game: PostGame) -> Popup {
    let offer = game.offer;
    let text = words::conditions_in_full(
        &offer.rules,
        offer.is_rated,
        &words::post_timing(offer.days),
    );
    let options = vec![
        ChoiceOption::ordering(say!("lobby-accept"), LobbyOrder::OpenGame(game.id)),
        ChoiceOption::ordering(
            say!("lobby-decline"),
            LobbyOrder::Decline(offer.opponent.clone()),
        ),
        ChoiceOption::ordering(
            say!("lobby-block-challenger"),
            LobbyOrder::Block(offer.opponent.clone()),
        ),
    ];
    Popup::choice(
        say!("lobby-post-offer-title", name = offer.opponent),
        text,
        options,
    )
}
