mod post;
mod tournaments;

use super::*;
use crate::game::{Fleet, Move, Rules, Side};
use crate::model::{
    Bulletin, Conditions, Contest, Game, Next, Order, Partner, PeerState, Score, Stoppage, Subject,
    TimeControl,
};
use crate::server::{ClubFlags, Folder};
use clap::Parser;

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    club: ClubFlags,
}

/// A hall under a fake clock.
struct Club {
    hall: Hall,
    now: Instant,
    _folder: tempfile::TempDir,
}

const ANN: AccountId = 1;
const BO: AccountId = 2;
const CY: AccountId = 3;

impl Club {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let Flags { limits, club } = Flags::parse_from([""]);
        let policy = Policy {
            limits,
            club: club.club(),
            site: None,
        };
        let database = Arc::new(Folder(folder.path().into()).database(10).unwrap());
        let now = Instant::now();
        let mut club = Self {
            hall: Hall::open(database, policy, now, Timestamp::now()).unwrap(),
            now,
            _folder: folder,
        };
        for name in ["Ann", "Bo", "Cy"] {
            let account = club.hall.database.create_account(name, name, 10).unwrap();
            club.enter(account.id);
        }
        club
    }

    fn enter(&mut self, id: AccountId) {
        let account = self.hall.database.account(id).unwrap().unwrap();
        let mailbox = Arc::new(Mailbox::new(|| {}));
        mailbox.note_input(self.now);
        self.hall.enter(account, None, mailbox, self.now).unwrap();
    }

    fn restart(&mut self) {
        self.hall = Hall::open(
            self.hall.database.clone(),
            self.hall.policy.clone(),
            self.now,
            self.hall.time,
        )
        .unwrap();
    }

    fn wait(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.now += Duration::from_secs(1);
            self.hall
                .tick(self.now, self.hall.time + Duration::from_secs(1))
                .unwrap();
            for pair in self.hall.due_pairs(self.now) {
                self.hall.begin_due_game(&pair, self.now).unwrap();
            }
        }
    }

    /// Only the clock on the wall moves, so nobody goes idle.
    fn skip_days(&mut self, days: i64) {
        let time = self.hall.time + SignedDuration::from_hours(24 * days);
        self.hall.tick(self.now, time).unwrap();
    }

    fn ask(&mut self, id: AccountId, order: LobbyOrder) -> Result<()> {
        self.hall.ask(id, order, self.now)
    }

    fn seek(&mut self, id: AccountId, preset: &str, partner: Partner) -> Result<()> {
        self.ask(
            id,
            LobbyOrder::Seek(Seek {
                conditions: Conditions::casual(Rules::preset(preset).unwrap()),
                partner,
            }),
        )
    }

    fn play(&mut self, id: AccountId, order: Order) {
        self.hall.play(id, order, self.now).unwrap();
    }

    fn mail(&self, id: AccountId) -> Vec<Event> {
        self.hall.members[&id].mailbox.take()
    }

    fn news(&self, id: AccountId) -> Option<(Game, PeerState)> {
        self.mail(id).into_iter().find_map(|event| match event {
            Event::Peer(game, peer) => Some((*game, peer)),
            _ => None,
        })
    }

    fn pair(&mut self) {
        for id in [ANN, BO] {
            self.seek(id, "quick", Partner::Anyone).unwrap();
        }
    }

    /// A rated game with one shot fired. Gives who fired it, and who is to answer.
    fn begin(&mut self) -> (AccountId, AccountId) {
        self.pair();
        for id in [ANN, BO] {
            self.play(
                id,
                Order::Place(Fleet::random(&Rules::preset("quick").unwrap(), 1)),
            );
        }
        let ann_begins = self.news(ANN).unwrap().0.next() == Next::Aim(Side::One);
        let (first, second) = if ann_begins { (ANN, BO) } else { (BO, ANN) };
        self.play(first, Order::Play(Move::Fire(vec!["A1".parse().unwrap()])));
        (first, second)
    }

    /// Each rating, rounded, with its games.
    fn board(&self) -> Vec<(u32, u32)> {
        let leaders = self
            .hall
            .database
            .leaders(&Contest::Rating("quick".into()), Timestamp::now());
        let figures = |score: Score| match score {
            Score::Rating { rating, games } => (rating.points.round() as u32, games),
            Score::Daily { .. } => panic!("not a rating"),
        };
        leaders
            .unwrap()
            .iter()
            .map(|it| figures(it.score))
            .collect()
    }

    fn ending_for(&self, id: AccountId) -> (Option<Side>, Option<Stoppage>) {
        let (game, _) = self.news(id).unwrap();
        (game.winner(), game.refereed().unwrap().stoppage)
    }
}

/// Under `quick`.
fn fleet() -> Order {
    Order::Place(Fleet::parse("A1-A3 C1-C2", &Rules::preset("quick").unwrap()).unwrap())
}

fn fire(cell: &str) -> Order {
    Order::Play(Move::Fire(vec![cell.parse().unwrap()]))
}

const EVERY_HIT: [&str; 5] = ["A1", "A2", "A3", "C1", "C2"];

/// What Glicko-2 makes of one game between two new players.
const ONE_GAME: [(u32, u32); 2] = [(1662, 1), (1338, 1)];

#[test]
fn a_new_game_never_takes_the_id_of_a_live_or_a_finished_one() {
    let mut club = Club::new();
    let (first, _) = club.begin();
    club.play(first, Order::Resign);
    let (finished, _) = club.news(first).unwrap();
    club.restart();
    [ANN, BO].into_iter().for_each(|id| club.enter(id));
    club.pair();
    let (live, _) = club.news(ANN).unwrap();
    let unused = Game {
        id: "unused".into(),
        ..live.clone()
    };
    let mut drawn = [finished, live, unused].into_iter();
    let chosen = club.hall.game_with_unused_id(|| drawn.next().unwrap());
    assert_eq!(chosen.unwrap().id, "unused");
}

#[test]
fn chat_never_overtakes_the_news_that_its_game_has_begun() {
    let mut club = Club::new();
    club.pair();
    club.play(BO, Order::Chat("hello".into()));
    club.play(BO, fleet());
    let mut mail = club.mail(ANN);
    mail.retain(|event| matches!(event, Event::Peer(..) | Event::Chat(_)));
    assert!(matches!(
        mail[..],
        [Event::Peer(..), Event::Chat(_), Event::Peer(..)]
    ));
}

#[test]
fn the_queue_pairs_only_the_same_rules_and_no_guest() {
    let mut club = Club::new();
    club.seek(ANN, "quick", Partner::Anyone).unwrap();
    club.seek(BO, "salvo", Partner::Anyone).unwrap();
    let guest = club.hall.database.create_guest().unwrap().id;
    club.enter(guest);
    assert!(club.seek(guest, "quick", Partner::Anyone).is_err());
    club.seek(CY, "QUICK", Partner::Anyone).unwrap();
    assert_eq!(club.news(ANN).unwrap().0.name(Side::Two), "Cy");
    assert!(club.news(BO).is_none());
}

#[test]
fn a_room_is_private_and_unrated_under_the_rules_of_the_first_in_it() {
    let mut club = Club::new();
    club.seek(ANN, "quick", Partner::Room("Caf\u{e9}".into()))
        .unwrap();
    club.seek(BO, "salvo", Partner::Room(" ＣAFE\u{301} ".into()))
        .unwrap();
    let (game, _) = club.news(BO).unwrap();
    assert!(game.rules().name() == "Quick" && !game.refereed().unwrap().is_rated());
    assert!(club.ask(CY, LobbyOrder::Watch("Ann".into())).is_err());
    assert!(club.hall.attendance().games.is_empty());
}

#[test]
fn a_challenge_is_declined_or_accepted() {
    let mut club = Club::new();
    club.seek(ANN, "quick", Partner::Person("bo".into()))
        .unwrap();
    club.ask(BO, LobbyOrder::Decline("Ann".into())).unwrap();
    assert_eq!(club.hall.visitor(ANN).unwrap().seek, None);
    club.seek(ANN, "quick", Partner::Person("bo".into()))
        .unwrap();
    let offer = club.hall.visitor(BO).unwrap().offers.remove(0);
    club.ask(BO, LobbyOrder::Accept(offer)).unwrap();
    assert_eq!(club.news(ANN).unwrap().0.name(Side::Two), "Bo");
}

#[test]
fn running_out_of_time_loses_and_is_rated_once() {
    let mut club = Club::new();
    let (first, second) = club.begin();
    assert_eq!(
        club.news(second).unwrap().1.time_left[Side::One],
        Some(Duration::from_secs(90))
    );
    club.wait(89);
    assert!(club.board().is_empty());
    club.wait(1);
    assert_eq!(
        club.ending_for(first),
        (Some(Side::One), Some(Stoppage::OutOfTime))
    );
    club.play(first, Order::Resign);
    club.wait(100);
    club.restart();
    club.wait(100);
    assert_eq!(club.board(), ONE_GAME);
    assert_eq!(
        club.hall.database.archive(second).unwrap().games[0].won,
        Some(false)
    );
}

#[test]
fn a_dropped_player_comes_back_or_loses_by_staying_away() {
    let mut club = Club::new();
    let (first, second) = club.begin();
    club.hall.dismiss(first, Dismissal::Disconnected, club.now);
    club.wait(60);
    club.enter(first);
    club.ask(first, LobbyOrder::Resume).unwrap();
    assert_eq!(club.news(first).unwrap().0.battle.shot_count(), 1);

    club.hall.dismiss(first, Dismissal::Disconnected, club.now);
    club.wait(20);
    club.play(second, Order::Play(Move::Fire(vec!["A1".parse().unwrap()])));
    club.wait(70);
    assert_eq!(
        club.ending_for(second),
        (Some(Side::One), Some(Stoppage::StayedAway))
    );
}

#[test]
fn leaving_or_dawdling_before_the_first_shot_is_unrated() {
    for leaves in [true, false] {
        let mut club = Club::new();
        club.pair();
        if leaves {
            club.hall.dismiss(BO, Dismissal::Disconnected, club.now);
        }
        club.wait(if leaves { 90 } else { 180 });
        assert_eq!(club.ending_for(ANN), (None, Some(Stoppage::CalledOff)));
        assert!(club.board().is_empty());
    }
}

#[test]
fn after_a_restart_no_clock_runs_until_both_are_back() {
    let mut club = Club::new();
    let (first, second) = club.begin();
    club.wait(80);
    club.restart();
    for id in [first, second] {
        club.wait(500);
        club.enter(id);
        club.ask(id, LobbyOrder::Resume).unwrap();
    }
    let (game, peer) = club.news(second).unwrap();
    assert_eq!(game.battle.shot_count(), 1);
    assert_eq!(peer.time_left[Side::One], Some(Duration::from_secs(90)));
}

#[test]
fn after_a_restart_whoever_stays_away_loses_to_an_opponent_who_came_back_and_waited() {
    let mut club = Club::new();
    let (first, _) = club.begin();
    club.restart();
    club.wait(3600);
    club.enter(first);
    club.ask(first, LobbyOrder::Resume).unwrap();
    club.wait(599);
    assert!(club.board().is_empty());
    club.wait(1);
    assert_eq!(
        club.ending_for(first),
        (Some(Side::One), Some(Stoppage::StayedAway))
    );
    assert_eq!(club.board(), ONE_GAME);
}

#[test]
fn the_clocks_stop_while_moves_cannot_be_stored() {
    let mut club = Club::new();
    let (first, second) = club.begin();
    let shot = Order::Play(Move::Fire(vec!["A1".parse().unwrap()]));
    club.wait(80);
    club.hall.database.set_read_only(true);
    assert!(club.hall.play(second, shot.clone(), club.now).is_err());
    club.wait(1000);
    let (game, peer) = club.news(first).unwrap();
    assert!(game.is_unfinished() && peer.paused_by.is_some());
    assert_eq!(peer.time_left[Side::Two], None);

    club.hall.database.set_read_only(false);
    club.wait(1);
    let (_, peer) = club.news(second).unwrap();
    assert_eq!(peer.time_left[Side::One], Some(Duration::from_secs(90)));
    club.play(second, shot);
    assert_eq!(club.news(first).unwrap().0.battle.shot_count(), 2);
}

#[test]
fn time_in_which_the_server_stood_still_is_given_back() {
    let mut club = Club::new();
    let (_, second) = club.begin();
    club.wait(30);
    club.now += Duration::from_secs(3600);
    club.play(second, Order::KeepNotes(Default::default()));
    let (_, peer) = club.news(second).unwrap();
    assert_eq!(peer.time_left[Side::One], Some(Duration::from_secs(60)));
}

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
fn a_rematch_needs_both_and_the_other_side_begins() {
    let mut club = Club::new();
    let (first, second) = club.begin();
    club.play(first, Order::Resign);
    club.play(first, Order::Rematch);
    assert!(club.news(second).unwrap().1.wants_rematch[Side::Two]);
    club.play(second, Order::Rematch);
    let (game, _) = club.news(second).unwrap();
    assert_eq!(game.battle.first(), Side::One);
    let ratings = game.refereed().unwrap().ratings.unwrap();
    assert_eq!(
        Side::BOTH.map(|side| ratings[side].round()),
        [1662.0, 1338.0]
    );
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
    assert!(
        club.mail(BO)
            .iter()
            .all(|it| matches!(it, Event::Chat(text) if text == "[2Jhi"))
    );
    assert!(!club.mail(CY).iter().any(|it| matches!(it, Event::Chat(_))));
}

#[test]
fn deleting_an_account_resigns_its_game_and_leaves_the_winner_rated() {
    let mut club = Club::new();
    club.begin();
    club.ask(ANN, LobbyOrder::DeleteAccount).unwrap();
    assert_eq!(club.board(), ONE_GAME[..1]);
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
    let advice = database.offer_link(ANN, minute(0)).unwrap();
    let code = advice.rsplit(' ').next().unwrap().to_lowercase();
    assert!(database.link_key(&code, "second", minute(10)).is_err());
    assert_eq!(
        database.link_key(&code, "second", minute(9)).unwrap().id,
        ANN
    );
    assert!(database.link_key(&code, "third", minute(9)).is_err());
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

fn challenge(name: &str, conditions: Conditions) -> LobbyOrder {
    let partner = Partner::Person(name.into());
    LobbyOrder::Seek(Seek {
        conditions,
        partner,
    })
}

fn rated(preset: &str) -> Conditions {
    Conditions {
        is_rated: true,
        ..Conditions::casual(Rules::preset(preset).unwrap())
    }
}

#[test]
fn a_challenge_outlasts_its_receivers_absence_and_is_accepted_on_its_own_conditions() {
    let mut club = Club::new();
    club.hall.dismiss(BO, Dismissal::Disconnected, club.now);
    let conditions = Conditions {
        clock: TimeControl::Fast,
        ..rated("quick")
    };
    club.ask(ANN, challenge("BO", conditions)).unwrap();
    club.enter(BO);
    club.enter(BO);
    club.seek(BO, "salvo", Partner::Person("Ann".into()))
        .unwrap();
    let (game, peer) = club.news(BO).unwrap();
    assert!(game.is_rated() && game.rules().name() == "Quick");
    assert_eq!(peer.time_left[Side::One], Some(Duration::from_secs(60)));
}

#[test]
fn a_challenge_that_has_changed_since_it_was_seen_is_not_accepted() {
    let mut club = Club::new();
    club.seek(ANN, "quick", Partner::Person("Bo".into()))
        .unwrap();
    let seen = club.hall.visitor(BO).unwrap().offers.remove(0);
    club.ask(ANN, challenge("Bo", rated("quick"))).unwrap();
    assert!(club.ask(BO, LobbyOrder::Accept(seen)).is_err());
    assert!(club.hall.games.is_empty());
}

#[test]
fn only_the_operators_presets_are_rated_and_own_rules_are_played_unrated() {
    let mut club = Club::new();
    club.hall.policy.club.rated_presets = vec!["classic".into()];
    let own = crate::testing::small_rules(5, 5, "", &[2]).unwrap();
    let rated_own = Conditions {
        rules: own.clone(),
        ..rated("classic")
    };
    for (conditions, cause) in [
        (rated("quick"), "rates only classic"),
        (rated_own, "own rules"),
    ] {
        let refusal = club.ask(ANN, challenge("Bo", conditions)).unwrap_err();
        assert!(refusal.to_string().contains(cause));
    }
    assert!(club.seek(ANN, "quick", Partner::Anyone).is_err());
    club.ask(ANN, challenge("Bo", Conditions::casual(own.clone())))
        .unwrap();
    let offer = club.hall.visitor(BO).unwrap().offers.remove(0);
    assert_eq!(offer.conditions.rules, own);
    club.ask(BO, LobbyOrder::Accept(offer)).unwrap();
    club.restart();
    assert!(
        club.hall
            .games
            .values()
            .any(|live| *live.referee.game().rules() == own)
    );
}

#[test]
fn a_block_stops_chat_and_challenges_and_outlasts_a_restart_and_a_new_name() {
    let mut club = Club::new();
    club.ask(ANN, challenge("Bo", rated("quick"))).unwrap();
    club.ask(BO, LobbyOrder::Block("ann".into())).unwrap();
    assert!(club.hall.visitor(BO).unwrap().offers.is_empty());
    club.ask(ANN, LobbyOrder::Rename("Anna".into())).unwrap();
    club.restart();
    club.enter(ANN);
    club.enter(BO);
    assert!(club.ask(ANN, challenge("Bo", rated("quick"))).is_err());
    club.pair();
    let mut is_heard = |order: LobbyOrder| {
        club.ask(BO, order).unwrap();
        club.play(ANN, Order::Chat("hello".into()));
        club.mail(BO).iter().any(|it| matches!(it, Event::Chat(_)))
    };
    assert!(!is_heard(LobbyOrder::StopSeeking));
    assert!(is_heard(LobbyOrder::Unblock("Anna".into())));
}

#[test]
fn a_spectator_follows_a_rematch() {
    let mut club = Club::new();
    let (first, second) = club.begin();
    club.ask(CY, LobbyOrder::Watch("Ann".into())).unwrap();
    for (id, order) in [
        (first, Order::Resign),
        (first, Order::Rematch),
        (second, Order::Rematch),
    ] {
        club.play(id, order);
    }
    assert_eq!(club.news(CY).unwrap().0.id, club.news(ANN).unwrap().0.id);
}
