//! What a visitor can do about another person: challenge, watch or block them.

use super::Pending;
use crate::app::popup::ChoiceOption;
use crate::app::{Context, Popup};
use crate::club::{Activity, Conditions, LobbyOrder, Partner, PostOffer, Seek};
use crate::language::say;
use crate::model::TimeControl;
use crate::text::{excerpt, same_name};
use crate::words;

/// Opens the choices about a person, who need not be on the server now. `conditions` are those
/// chosen in the lobby, unrated.
pub(super) fn offer_choices(name: &str, conditions: Conditions, context: &mut Context) {
    let visitor = context.visitor.clone().unwrap_or_default();
    if same_name(name, &visitor.name) {
        return context.refuse(say!("lobby-that-is-you"));
    }
    // Challenging a challenger would accept their offer, so the visitor is shown that first.
    if let Some(offer) = visitor
        .offers
        .iter()
        .find(|offer| same_name(offer.challenger(), name))
    {
        return Pending::Offer(offer.clone()).answer(context);
    }
    let presence = context
        .attendance
        .people
        .iter()
        .find(|person| same_name(&person.name, name));
    let is_bot = presence.is_some_and(|person| person.is_bot);
    let may_be_rated = !visitor.is_guest && !is_bot && visitor.club.rates(&conditions.rules);
    let challenge = |is_rated: bool| {
        LobbyOrder::Seek(Seek {
            conditions: Conditions {
                is_rated,
                ..conditions.clone()
            },
            partner: Partner::Person(name.into()),
        })
    };

    let mut options: Vec<ChoiceOption> = Vec::new();
    match presence.map(|person| &person.activity) {
        Some(Activity::Playing) => {
            options.push(ChoiceOption::ordering(
                say!("lobby-watch-person"),
                LobbyOrder::Watch(name.into()),
            ));
        }
        Some(Activity::Queueing(wanted)) => {
            let seek = Seek {
                conditions: wanted.clone(),
                partner: Partner::Anyone,
            };
            let label = say!(
                "lobby-play-wanted-game",
                conditions = words::conditions(wanted)
            );
            options.push(ChoiceOption::ordering(&label, LobbyOrder::Seek(seek)));
        }
        Some(Activity::Free) | None => {}
    }
    options.push(ChoiceOption::ordering(
        say!("lobby-challenge"),
        challenge(false),
    ));
    if may_be_rated && conditions.clock != TimeControl::Untimed {
        options.push(ChoiceOption::ordering(
            say!("lobby-challenge-rated"),
            challenge(true),
        ));
    }
    let by_post = |is_rated: bool| {
        LobbyOrder::Post(PostOffer {
            opponent: name.into(),
            rules: conditions.rules.clone(),
            is_rated,
            days: PostOffer::USUAL_DAYS,
        })
    };
    // A game by post that the two already have has its own row in the lobby.
    let has_post_game = visitor
        .post_games
        .iter()
        .any(|game| same_name(&game.offer.opponent, name));
    if !visitor.is_guest && !is_bot && !has_post_game {
        options.push(ChoiceOption::ordering(
            say!("lobby-play-by-post"),
            by_post(false),
        ));
        options.extend(
            may_be_rated
                .then(|| ChoiceOption::ordering(say!("lobby-play-by-post-rated"), by_post(true))),
        );
    }
    options.push(
        if visitor
            .blocked
            .iter()
            .any(|blocked| same_name(blocked, name))
        {
            ChoiceOption::ordering(say!("lobby-unblock"), LobbyOrder::Unblock(name.into()))
        } else {
            ChoiceOption::ordering(say!("lobby-block"), LobbyOrder::Block(name.into()))
        },
    );
    let text = say!(
        "lobby-game-would-be",
        conditions = words::conditions(&conditions)
    );
    context.popup = Some(Popup::choice(excerpt(name), text, options));
}
