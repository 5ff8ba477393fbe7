//! What a visitor to a server sees.

use super::after;
use crate::app::Event;
use crate::club::{
    Activity, Attendance, Bulletin, Club, Conditions, Contest, GameRecord, Leader, Listing,
    Partner, PlayerState, Presence, QrCode, RoomInvitation, Score, Seek, Standing,
    TournamentFormat, TournamentListing, TournamentPhase, TournamentPlan, TournamentSheet, Visitor,
    WebLink,
};
use crate::game::{BySide, Fleet, Move, Rules, Side};
use crate::model::*;
use crate::preferences::Command::*;
use crate::testing::{Rig, at, refereed};
use std::time::Duration;

screens![
    room,
    lobby,
    leaderboard,
    rated_battle,
    spectating,
    rated_result,
    friend_stays_away,
    question_of_leaving,
    offer_in_the_queue,
    club_menu,
    tournament_gathering,
    tournament_running,
    tournament_choices,
    tournament_results,
    new_tournament,
    bot_forfeit
];

/// A game after a shot each, with the first side's clock running.
fn at_a_referees_table(view: impl Fn(&mut Referee) -> Game) -> Rig {
    let mut referee = refereed(&[1, 2].map(|seed| Fleet::random(&Rules::classic(), seed)));
    for side in Side::BOTH {
        referee
            .apply(side, Order::Play(Move::Fire(vec![at("E5")])))
            .unwrap();
    }
    let peer = PeerState {
        link: LinkState::Connected,
        time_left: BySide::new(Some(Duration::from_secs(90)), None),
        ..PeerState::default()
    };
    let game = Box::new(view(&mut referee));
    after(lobby(), |rig| rig.send(Event::Peer(game, peer)).wait(1500))
}

fn attendance() -> Event {
    let person = |name: &str, activity: Activity| Presence {
        name: name.into(),
        activity,
        is_bot: false,
    };
    let attendance = Attendance {
        people: vec![
            person(
                "Di",
                Activity::Queueing(Conditions::casual(Rules::preset("salvo").unwrap())),
            ),
            person("Ann", Activity::Free),
            person("Bo", Activity::Playing),
            person("Cy", Activity::Playing),
        ],
        people_count: 4,
        games: vec![Listing {
            names: ["Bo".into(), "Cy".into()],
            rules: "Classic".into(),
            is_rated: true,
        }],
        game_count: 1,
        tournaments: vec![TournamentListing {
            name: "Friday Cup".into(),
            format: TournamentFormat::Rolling,
            phase: TournamentPhase::Running,
            player_count: 5,
        }],
    };
    Event::Bulletin(Bulletin::Attendance(attendance.into()))
}

fn lobby() -> Rig {
    after(Rig::visiting(), |rig| {
        rig.choose("Play people").send(attendance())
    })
}

fn club_menu() -> Rig {
    let visitor = Visitor {
        name: "Ann".into(),
        club: Club {
            name: Some("Harbour Games Club".into()),
            message_of_the_day: Some("The cup begins at eight. Bring a phone.".into()),
            rated_presets: Vec::new(),
        },
        offers: vec![Seek {
            conditions: Conditions::casual(Rules::classic()),
            partner: Partner::Person("Di".into()),
        }],
        ..Visitor::default()
    };
    after(Rig::visiting(), |rig| {
        rig.send(Event::Visitor(Box::new(visitor)))
            .send(attendance())
            .press(&[Up, Down])
    })
}

fn link_to(path: &str) -> WebLink {
    let squares = (0..29).map(|y| (0..29).map(|x| (x * y) % 3 == 0).collect());
    WebLink {
        address: format!("https://games.example.org/{path}"),
        is_shared: true,
        qr_code: Some(QrCode(squares.collect())),
    }
}

/// A tournament as Ann sees it, who organises it and does not play.
fn in_a_tournament(phase: TournamentPhase, featured_game: Option<View>) -> Rig {
    let standing = |(place, name): (usize, &str)| Standing {
        place,
        name: name.into(),
        points: 12 - 2 * place as u32,
        wins: 6 - place as u32,
        losses: place as u32,
        is_bot: name == "Robo",
        state: PlayerState::Playing,
        to_play: Vec::new(),
    };
    let mut rig = lobby();
    let sheet = TournamentSheet {
        plan: TournamentPlan {
            name: "Friday Cup".into(),
            format: TournamentFormat::Rolling,
            conditions: Conditions::casual(Rules::classic()),
            allows_bots: true,
            minutes: 60,
        },
        organiser: Some("Ann".into()),
        phase,
        ends: rig.app.time() + Duration::from_secs(42 * 60),
        standings: (1..)
            .zip(["Bo", "Zoë", "Robo", "Cy", "Di"])
            .map(standing)
            .collect(),
        is_played_out: false,
        link: Some(link_to("tournament/cup")),
        featured_game,
    };
    rig.choose("Friday Cup")
        .send(Event::Bulletin(Bulletin::Tournament(sheet.into())));
    rig
}

fn tournament_gathering() -> Rig {
    in_a_tournament(TournamentPhase::Gathering, None)
}

fn tournament_running() -> Rig {
    in_a_tournament(
        TournamentPhase::Running,
        Some(spectating().table().view.clone()),
    )
}

fn tournament_choices() -> Rig {
    after(tournament_running(), |rig| rig.press(&[Down, Confirm]))
}

fn tournament_results() -> Rig {
    let mut rig = in_a_tournament(TournamentPhase::Over, None);
    let record = |number: i64| GameRecord {
        ended: rig.app.time(),
        winner: "Bo".into(),
        loser: "Zoë".into(),
        rules: "classic".into(),
        rated: false,
        tournament: Some("Friday Cup".into()),
        void: number == 1,
        number,
    };
    let records = Bulletin::Results([2, 1].map(record).into());
    rig.press(&[Review]).send(Event::Bulletin(records));
    rig
}

fn new_tournament() -> Rig {
    after(lobby(), |rig| {
        rig.choose("New tournament").enter("Friday Cup")
    })
}

/// A game against a bot that is forfeited before anyone has placed a fleet.
fn bot_forfeit() -> Rig {
    let names = BySide::new("Ann", "Robo");
    let mut rig = lobby();
    let game = GameFactory::new(Some(1), [1; 32]).new_game(
        &Rules::classic(),
        Mode::Refereed(Box::default()),
        names,
        Side::One,
        rig.app.time(),
    );
    let mut referee = Referee::new(game);
    referee.disqualify(Side::Two, "did not answer place within 10 s");
    let peer = PeerState {
        link: LinkState::Connected,
        ..PeerState::default()
    };
    rig.send(Event::Peer(
        Box::new(referee.copy_for_seat(Side::One, 1)),
        peer,
    ))
    .wait(5000);
    rig
}

fn room() -> Rig {
    let visitor = Visitor {
        name: "Ann".into(),
        invitation: Some(RoomInvitation {
            word: "7k2qf-m9xwd".into(),
            conditions: Conditions::of_a_room(Rules::classic()),
            lapses: Some(Rig::visiting().app.time() + Duration::from_secs(24 * 3600)),
            link: Some(link_to("room/7k2qf-m9xwd")),
        }),
        ..Visitor::default()
    };
    after(Rig::visiting(), |rig| {
        rig.choose("Play a friend")
            .choose("Send a link")
            .send(Event::Visitor(Box::new(visitor)))
    })
}

fn leaderboard() -> Rig {
    let leader = |name: &str, points: f64| {
        let rating = crate::club::Rating::new(points, if name == "Bo" { 200.0 } else { 60.0 });
        (name.to_owned(), Score::Rating { rating, games: 3 })
    };
    let leaders = Bulletin::Leaders(
        Contest::Rating("classic".into()),
        Leader::ranked(vec![leader("Bo", 1620.0), leader("Ann", 1500.0)]).into(),
    );
    after(lobby(), |rig| {
        rig.choose("Leaderboards").send(Event::Bulletin(leaders))
    })
}

fn rated_battle() -> Rig {
    at_a_referees_table(|referee| referee.copy_for_seat(Side::One, 1))
}

fn spectating() -> Rig {
    at_a_referees_table(|referee| referee.copy_for_spectators())
}

fn rated_result() -> Rig {
    at_a_referees_table(|referee| {
        referee.forfeit(Side::Two, Some(Stoppage::OutOfTime));
        referee.set_ratings(BySide::new(1500.0, 1620.0), BySide::new(1690.0, 1430.0));
        referee.copy_for_seat(Side::One, 1)
    })
}

fn friend_stays_away() -> Rig {
    let mut rig = rated_battle();
    let mut game = rig.table().hidden_game().clone();
    game.refereed_mut().unwrap().ratings = None;
    let peer = PeerState {
        waits_for_players: true,
        may_claim_win: true,
        ..PeerState::default()
    };
    rig.send(Event::Peer(Box::new(game), peer));
    rig
}

fn question_of_leaving() -> Rig {
    after(friend_stays_away(), |rig| rig.press(&[Back]))
}

fn offer_in_the_queue() -> Rig {
    let visitor = Visitor {
        name: "Ann".into(),
        seek: Some(Seek {
            conditions: Conditions::casual(Rules::classic()),
            partner: Partner::Anyone,
        }),
        may_leave_offer: true,
        ..Visitor::default()
    };
    after(lobby(), |rig| rig.send(Event::Visitor(Box::new(visitor))))
}
