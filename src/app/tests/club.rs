//! A league's page, the account's page and the logbook, on a server.

use crate::app::{Effect, Event};
use crate::club::{
    Attendance, Bulletin, Conditions, LobbyOrder, PlayerState, PostGame, PostOffer, PostState,
    Standing, TournamentChange, TournamentFormat, TournamentListing, TournamentPhase,
    TournamentPlan, TournamentSheet, Visitor,
};
use crate::game::Rules;
use crate::preferences::Command::*;
use crate::testing::Rig;
use jiff::Timestamp;

const HOUR: u64 = 60 * 60 * 1000;

fn visiting(visitor: Visitor) -> Rig {
    let mut rig = Rig::visiting();
    rig.send(Event::Visitor(Box::new(Visitor {
        name: "Ann".into(),
        ..visitor
    })));
    rig
}

/// Ann has begun a game with everyone else in it.
fn on_a_leagues_page(phase: TournamentPhase, visitor: Visitor) -> Rig {
    let name = "Cup".to_owned();
    let format = TournamentFormat::League;
    let listing = TournamentListing {
        name: name.clone(),
        format,
        phase,
        player_count: 1,
    };
    let attendance = Attendance {
        tournaments: vec![listing],
        ..Attendance::default()
    };
    let standing = Standing {
        place: 1,
        name: "Ann".into(),
        points: 0,
        wins: 0,
        losses: 0,
        is_bot: false,
        state: PlayerState::Resting,
        to_play: Vec::new(),
    };
    let sheet = TournamentSheet {
        plan: TournamentPlan {
            name,
            format,
            conditions: Conditions::casual(Rules::classic()),
            allows_bots: false,
            minutes: 60,
        },
        organiser: None,
        phase,
        ends: Timestamp::MAX,
        standings: vec![standing],
        is_played_out: false,
        link: None,
        featured_game: None,
    };
    let mut rig = visiting(visitor);
    rig.choose("Play people")
        .send(Event::Bulletin(Bulletin::Attendance(attendance.into())))
        .choose("Cup")
        .send(Event::Bulletin(Bulletin::Tournament(sheet.into())));
    rig
}

fn has_asked_for(rig: &Rig, order: &LobbyOrder) -> bool {
    let mut asked = rig.asked.iter();
    asked.any(|effect| matches!(effect, Effect::Lobby(it) if it == order))
}

#[test]
fn enter_plays_a_part_by_post_that_is_due_even_after_the_leagues_time() {
    let part = PostGame {
        id: "a game".into(),
        offer: PostOffer {
            opponent: "Bo".into(),
            rules: Rules::classic(),
            is_rated: false,
            days: 3,
        },
        state: PostState::YourPart,
        deadline: Timestamp::MAX,
        tournament: Some("Cup".into()),
    };
    for phase in [TournamentPhase::Running, TournamentPhase::Finishing] {
        let visitor = Visitor {
            post_games: vec![part.clone()],
            ..Visitor::default()
        };
        let mut rig = on_a_leagues_page(phase, visitor);
        rig.press(&[Confirm]);
        assert!(has_asked_for(
            &rig,
            &LobbyOrder::PlayTournament("Cup".into())
        ));
    }
}

#[test]
fn enter_leads_back_to_a_live_game_even_after_the_tournaments_time() {
    let visitor = Visitor {
        has_game: true,
        ..Visitor::default()
    };
    let mut rig = on_a_leagues_page(TournamentPhase::Finishing, visitor);
    assert!(has_asked_for(rig.press(&[Confirm]), &LobbyOrder::Resume));
}

#[test]
fn leaving_a_tournament_asks_first() {
    let leave = LobbyOrder::ChangeTournament("Cup".into(), TournamentChange::Leave);
    let mut rig = on_a_leagues_page(TournamentPhase::Running, Visitor::default());
    rig.press(&[Select]).choose("Leave the tournament");
    assert!(!has_asked_for(&rig, &leave));
    rig.choose("Leave");
    assert!(has_asked_for(&rig, &leave));
}

#[test]
fn a_recovery_code_is_replaced_only_after_a_question_and_only_the_last_is_printed() {
    let mut rig = visiting(Visitor {
        recovery_code_id: Some(1),
        ..Visitor::default()
    });
    rig.choose("Settings")
        .choose("Account")
        .choose("Recovery code");
    assert!(!has_asked_for(&rig, &LobbyOrder::MakeRecoveryCode));
    rig.choose("Replace");
    assert!(has_asked_for(&rig, &LobbyOrder::MakeRecoveryCode));
    for code in ["FIRST", "SECOND"] {
        rig.send(Event::RecoveryCode(code.into()));
    }
    assert!(matches!(rig.app.parting_lines(), [line] if line.ends_with("SECOND")));
}

#[test]
fn a_ranked_daily_stays_for_as_long_as_it_is_that_day_in_some_time_zone() {
    let mut rig = Rig::visiting();
    rig.choose("Daily fleet").play_out(1000).press(&[Back]);
    rig.choose("Logbook").choose("Games");
    rig.wait(48 * HOUR).press(&[Discard]);
    assert!(rig.notice().contains("your one try"));
    rig.wait(24 * HOUR).press(&[Discard, Down, Confirm]);
    assert!(rig.saves.is_empty());
}
