//! What a visitor to a server sees.

use super::after;
use crate::app::Event;
use crate::game::{BySide, Fleet, Move, Rules, Side};
use crate::model::*;
use crate::model::{Bulletin, Conditions};
use crate::preferences::Command::*;
use crate::testing::{Rig, at, refereed};
use std::time::Duration;

screens![
    room,
    lobby,
    leaderboard,
    rated_battle,
    spectating,
    rated_result
];

/// After a shot each, with the first side's clock running.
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

fn lobby() -> Rig {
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
    };
    after(Rig::visiting(), |rig| {
        rig.choose("Play people")
            .send(Event::Bulletin(Bulletin::Attendance(attendance.into())))
    })
}

fn room() -> Rig {
    let squares = (0..33).map(|y| (0..33).map(|x| (x * y) % 3 == 0).collect());
    let visitor = Visitor {
        name: "Ann".into(),
        seek: Some(Seek {
            conditions: Conditions::casual(Rules::classic()),
            partner: Partner::Room("7k2qf-m9xwd".into()),
        }),
        room_link: Some(WebLink {
            address: "https://games.example.org/room/7k2qf-m9xwd".into(),
            is_shared: true,
            qr_code: Some(QrCode(squares.collect())),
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
        let rating = crate::model::Rating::new(points, if name == "Bo" { 200.0 } else { 60.0 });
        (name.to_owned(), Score::Rating { rating, games: 3 })
    };
    let leaders = Bulletin::Leaders(
        Contest::Rating("classic".into()),
        Leader::ranked(vec![leader("Bo", 1620.0), leader("Ann", 1500.0)]).into(),
    );
    after(lobby(), |rig| {
        rig.press(&[Down; 6])
            .press(&[Confirm])
            .send(Event::Bulletin(leaders))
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
