//! What the hall does for each person in it: their visit, account, chat and leaderboards.

use super::*;
use crate::server::names::Code;

#[test]
fn a_spectator_of_a_live_game_is_not_idle() {
    let mut club = Club::new();
    club.hall.policy.limits.idle_time = Duration::from_secs(10);
    let (first, _) = club.begin();
    club.ask(CY, LobbyOrder::Watch("Ann".into())).unwrap();
    let mailbox = club.hall.members[&CY].mailbox.clone();
    club.wait(60);
    club.play(first, Order::Resign);
    club.wait(9);
    assert_eq!(mailbox.dismissal(), None);
    club.wait(1);
    assert_eq!(mailbox.dismissal(), Some(Dismissal::Idle));
}

#[test]
fn a_player_renamed_during_a_game_is_found_by_the_new_name() {
    let mut club = Club::new();
    club.begin();
    club.ask(ANN, LobbyOrder::Rename("Anna".into())).unwrap();
    club.ask(CY, LobbyOrder::Watch("anna".into())).unwrap();
    assert_eq!(club.news(BO).unwrap().0.name(Side::Two), "Anna");
}

#[test]
fn chat_is_text_and_rationed_and_a_spectator_has_no_part_in_the_game() {
    let mut club = Club::new();
    club.begin();
    club.ask(CY, LobbyOrder::Watch("bo".into())).unwrap();
    assert!(club.hall.play(CY, Order::Resign, club.now).is_err());
    club.mail(BO);
    let mut say = || {
        club.hall
            .play(ANN, Order::Chat("\x1b[2Jhi".into()), club.now)
    };
    assert_eq!((0..20).filter(|_| say().is_ok()).count(), 6);
    assert_eq!(club.chat_heard_by(BO), ["[2Jhi"; 6]);
    club.play(BO, fleet());
    assert!(club.chat_heard_by(CY).is_empty());
}

#[test]
fn renames_share_one_ration_in_the_lobby_and_by_command_and_a_bad_name_costs_none() {
    let mut club = Club::new();
    for _ in 0..10 {
        assert!(club.hall.rename_account(ANN, "Bo", club.now).is_err());
    }
    for name in ["Anna", "Anne", "Annie"] {
        club.ask(ANN, LobbyOrder::Rename(name.into())).unwrap();
        club.hall.rename_account(ANN, "Ann", club.now).unwrap();
    }
    let refusal = club.hall.rename_account(ANN, "Nan", club.now).unwrap_err();
    assert!(refusal.to_string().contains("too many new names"));
    assert!(club.ask(ANN, LobbyOrder::Rename("Nan".into())).is_err());
    club.wait(2);
    let news = club.hall.rename_account(ANN, "Nan", club.now).unwrap();
    assert_eq!(news.to_string(), "You are now Nan.");
}

#[test]
fn deleting_an_account_resigns_its_game_and_leaves_the_winner_rated() {
    let mut club = Club::new();
    club.begin();
    club.ask(ANN, LobbyOrder::DeleteAccount).unwrap();
    assert_eq!(club.board(), ONE_GAME[..1]);
    club.hall.database.keep_house().unwrap();
    assert!(club.hall.database.archive(ANN).unwrap().games.is_empty());
    assert_eq!(club.hall.database.account_with_key("Ann").unwrap(), None);
    let summary = club.hall.database.archive(BO).unwrap().games.remove(0);
    let game = club.hall.database.game(BO, &summary.id).unwrap().unwrap();
    assert_eq!(
        [game.name(Side::Two), &summary.names[1]],
        ["Former player"; 2]
    );
}

#[test]
fn a_second_visit_replaces_the_first_and_an_idle_one_is_ended() {
    let mut club = Club::new();
    let mailboxes = [ANN, BO].map(|id| club.hall.members[&id].mailbox.clone());
    club.enter(ANN);
    club.wait(30 * 60 + 60);
    assert_eq!(
        mailboxes.map(|it| it.dismissal()),
        [Some(Dismissal::Replaced), Some(Dismissal::Idle)]
    );
}

#[test]
fn a_link_code_works_once_and_for_ten_minutes() {
    let database = Club::new().hall.database;
    let minute = |count: i64| Timestamp::from_second(60 * count).unwrap();
    let advice = database.make_link_code(ANN, minute(0)).unwrap();
    let code = Code::read(&advice.to_string()).unwrap();
    assert!(
        database
            .link_key(&code, "second", None, minute(10))
            .is_err()
    );
    database.link_key(&code, "second", None, minute(9)).unwrap();
    assert_eq!(database.keys(ANN).unwrap(), ["Ann", "second"]);
    assert!(database.link_key(&code, "third", None, minute(9)).is_err());
}

#[test]
fn a_recovery_code_gets_past_the_limit_on_keys_by_dropping_the_least_used_browser() {
    let database = Club::new().hall.database;
    let code = Code::Recovery(database.replace_recovery_code(ANN).unwrap());
    let now = Timestamp::now();
    for number in 0..10 {
        let key = format!("browser:{number}");
        database.link_key(&code, &key, None, now).unwrap();
        let later = now + Duration::from_secs(60);
        database.note_visit(ANN, Some("browser:0"), later).unwrap();
    }
    let keys = database.keys(ANN).unwrap();
    assert_eq!(keys.len(), 10);
    assert_eq!(keys[..3], ["Ann", "browser:0", "browser:2"]);
}

#[test]
fn requests_to_the_lobby_are_rationed() {
    let mut club = Club::new();
    let answered = (0..500).filter(|_| club.ask(ANN, LobbyOrder::StopSeeking).is_ok());
    assert_eq!(answered.count(), 120);
}

#[test]
fn an_open_leaderboard_is_sent_again_when_a_game_ends_and_only_while_it_is_asked_for() {
    let mut club = Club::new();
    let sizes = |club: &Club| -> Vec<usize> {
        let size = |event: Event| match event {
            Event::Bulletin(Bulletin::Leaders(_, leaders)) => Some(leaders.len()),
            _ => None,
        };
        club.mail(CY).into_iter().filter_map(size).collect()
    };
    let subject = Subject::Leaders(Contest::Rating("quick".into()));
    club.ask(CY, LobbyOrder::Look(subject)).unwrap();
    club.ask(CY, LobbyOrder::KeepLooking).unwrap();
    for expected in [vec![2], vec![]] {
        club.mail(CY);
        let (first, _) = club.begin();
        club.wait(1);
        assert!(sizes(&club).is_empty());
        club.play(first, Order::Resign);
        club.wait(1);
        assert_eq!(sizes(&club), expected);
    }
}

#[test]
fn a_player_who_is_dismissed_from_a_game_hears_nothing_after_the_order_to_exit() {
    let mut club = Club::new();
    club.begin();
    let mailbox = club.hall.members[&ANN].mailbox.clone();
    club.enter(ANN);
    assert!(matches!(
        mailbox.take()[..],
        [Event::Input(crate::app::Action::Exit)]
    ));
}
