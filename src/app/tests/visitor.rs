use crate::app::{Action, Effect, Event, State};
use crate::club::LobbyOrder;
use crate::game::{Fleet, Move, Rules, Side};
use crate::model::{Game, LinkState, Order, PeerState, Referee};
use crate::preferences::Command::*;
use crate::testing::{Rig, any_action, at, for_all, refereed, rows_in_front};
use crate::text::joined;
use proptest::prelude::*;

fn referee() -> Referee {
    refereed(&[1, 2].map(|seed| Fleet::random(&Rules::classic(), seed)))
}

fn news(game: Game) -> Event {
    Event::Peer(
        Box::new(game),
        PeerState {
            link: LinkState::Connected,
            ..PeerState::default()
        },
    )
}

fn seated() -> Rig {
    let mut rig = Rig::visiting();
    rig.send(news(referee().copy_for_seat(Side::One, 1)));
    rig
}

fn orders(rig: &Rig) -> Vec<&Order> {
    let asked = rig.asked.iter();
    asked
        .filter_map(|effect| {
            if let Effect::Peer(order) = effect {
                Some(order)
            } else {
                None
            }
        })
        .collect()
}

#[test]
fn a_pairing_interrupts_a_game_against_the_computer_which_is_kept() {
    let mut rig = Rig::visiting();
    rig.choose("Play people").press(&[Confirm]);
    assert!(matches!(
        rig.asked.last(),
        Some(Effect::Lobby(LobbyOrder::Seek(_)))
    ));
    rig.press(&[Down, Down, Down, Down, Down, Confirm, Shuffle, Confirm])
        .enter("A1");
    rig.send(news(referee().copy_for_seat(Side::One, 1)));
    assert_eq!(rig.table().hidden_game().name(Side::Two), "Bo");
    assert_eq!(rig.saves[0].battle.shot_count(), 2);
}

#[test]
fn a_shot_goes_to_the_referee_once_and_the_odds_are_off() {
    let mut rig = seated();
    assert!(rig.press(&[Odds]).notice().contains("off in rated games"));
    rig.press(&[Confirm, Right, Confirm]);
    assert_eq!(orders(&rig), [&Order::Play(Move::Fire(vec![at("E5")]))]);
    assert!(rig.saves.is_empty());
}

#[test]
fn leaving_before_the_first_shot_calls_the_game_off() {
    let mut rig = seated();
    rig.press(&[Back, Down, Confirm]);
    assert!(orders(&rig) == [&Order::Abandon] && matches!(rig.state(), State::Lobby(_)));
}

#[test]
fn muted_chat_is_not_shown() {
    let mut rig = seated();
    for line in ["one", "two", "three"] {
        rig.send(Event::Chat(line.into())).type_keys("-");
    }
    let shown: Vec<&str> = rig
        .table()
        .chat
        .iter()
        .map(|line| line.text.as_str())
        .collect();
    assert_eq!(shown, ["one", "three"]);
}

#[test]
fn whatever_a_spectator_does_nothing_goes_to_the_referee() {
    let actions =
        prop_oneof![20 => any_action(), 1 => Just(Action::Resign), 1 => Just(Action::Abandon)];
    for_all(40, prop::collection::vec(actions, 30), |actions| {
        let mut rig = Rig::visiting();
        rig.send(news(referee().copy_for_spectators()));
        for action in actions {
            rig.act_at_random(action);
        }
        assert!(orders(&rig).is_empty());
    });
}

#[test]
fn no_menu_offers_a_visitor_a_file_or_a_connection() {
    let labels = |rig: &Rig| joined(rows_in_front(&rig.app).iter().map(|row| &row.label), ", ");
    assert!(labels(Rig::visiting().open_rules()).ends_with("Make rules"));
    let friends = labels(Rig::visiting().choose("Play a friend"));
    assert_eq!(
        friends,
        "Send a link, Share this keyboard, Set a challenge, Take a challenge, Rules"
    );
}

#[test]
fn a_mute_outlasts_a_visit_and_chat_outlasts_a_rematch() {
    let mut rig = seated();
    rig.send(Event::Chat("again?".into())).press(&[Mute]);
    let mut rematch = referee().copy_for_seat(Side::One, 1);
    rematch.id += "-2";
    assert_eq!(
        rig.send(news(rematch.clone())).table().chat[0].text,
        "again?"
    );

    assert!(
        rig.asked
            .iter()
            .any(|effect| matches!(effect, Effect::ChangeSetting(change) if change.key == "muted"))
    );
    let mut next_visit = Rig::visiting();
    *next_visit.settings() = rig.settings().clone();
    next_visit
        .send(news(rematch))
        .send(Event::Chat("hello?".into()));
    assert!(next_visit.table().chat.is_empty());
}

#[test]
fn the_bell_and_the_title_call_a_player_to_their_turn_and_to_a_low_clock() {
    let bells = |rig: &Rig| {
        rig.asked
            .iter()
            .filter(|it| matches!(it, Effect::Bell))
            .count()
    };
    let mut referee = referee();
    let mut rig = Rig::visiting();
    for (side, title) in [
        (Side::One, "Battleship"),
        (Side::Two, "Your turn - Battleship"),
    ] {
        referee
            .apply(side, Order::Play(Move::Fire(vec![at("E5")])))
            .unwrap();
        rig.send(news(referee.copy_for_seat(Side::One, 1)))
            .wait(5000);
        assert_eq!(rig.app.title(), title);
    }
    assert_eq!(bells(&rig), 1);
    let mut peer = PeerState {
        link: LinkState::Connected,
        ..PeerState::default()
    };
    peer.time_left[Side::One] = Some(std::time::Duration::from_secs(16));
    rig.send(Event::Peer(
        Box::new(referee.copy_for_seat(Side::One, 1)),
        peer,
    ))
    .wait(2000)
    .wait(1000);
    assert_eq!((bells(&rig), rig.app.title()), (2, "Hurry! - Battleship"));
}

#[test]
fn the_selection_stays_on_a_waiting_game_whose_maker_is_renamed() {
    let offered_by = |maker: &str| {
        let open_offer = Some(crate::club::OpenOffer {
            maker: maker.into(),
            rules: Rules::classic(),
        });
        Event::Visitor(Box::new(crate::club::Visitor {
            open_offer,
            ..Default::default()
        }))
    };
    let mut rig = Rig::visiting();
    rig.send(offered_by("Bo")).press(&[Down, Down]);
    rig.send(offered_by("Bob")).press(&[Confirm]);
    assert!(rig.app.popup().is_some());
}

#[test]
fn the_offer_to_claim_a_win_goes_when_the_opponent_comes_back() {
    let game = referee().copy_for_seat(Side::One, 1);
    let away = PeerState {
        waits_for_players: true,
        may_claim_win: true,
        ..PeerState::default()
    };
    let mut rig = Rig::visiting();
    rig.send(Event::Peer(Box::new(game.clone()), away))
        .press(&[Back]);
    assert!(rig.send(news(game)).notice().contains("Bo is back"));
    assert!(rig.app.popup().is_none());
}

#[test]
fn news_of_a_game_does_not_bring_back_a_player_who_has_quit() {
    let mut rig = seated();
    rig.act(Action::Exit)
        .send(news(referee().copy_for_seat(Side::One, 1)));
    assert!(matches!(rig.state(), State::Closed));
}
