//! Each screen, set up from nothing by a function of its own, and its snapshot.

use super::assert_snapshot;
use crate::ai::Shooter;
use crate::app::{Action, Event, StartScreen};
use crate::game::{BySide, Fleet, Move, Rules, Side};
use crate::model::*;
use crate::preferences::Command::*;
use crate::preferences::Speed;
use crate::testing::{Rig, at, refereed, small_rules};
use std::time::Duration;

/// Lists the screens for the tests that draw them all, and gives each a snapshot test.
macro_rules! screens {
    ($($name:ident),* $(,)?) => {
        pub const SCREENS: &[(&str, fn() -> Rig)] = &[$((stringify!($name), $name)),*];

        mod matches_its_snapshot {
            $(#[test]
            fn $name() {
                super::assert_snapshot(stringify!($name), &super::$name());
            })*
        }
    };
}

screens![
    menu,
    help,
    rules,
    settings,
    themes,
    keys,
    advisor,
    leaving,
    placement,
    battle,
    odds,
    typing,
    shell,
    splash,
    sight,
    finale,
    game_over,
    revealed_boards,
    expected,
    summary,
    review,
    salvo_review,
    puzzle,
    solution,
    history,
    statistics,
    names,
    handover,
    turn_over,
    side_by_side,
    hunt,
    daily_result,
    copied,
    hunt_review,
    challenge,
    campaign,
    lesson,
    mission_result,
    lobby,
    leaderboard,
    rated_battle,
    spectating,
    rated_result,
    hosting,
    margin,
    salvo,
    crowded_placement,
    crowded_battle,
    explosion,
    sinking,
    defeat,
    tiny,
    named_hits,
    totals,
    shaped_placement,
    islands,
    torpedo_aimed,
    air_raid,
    sonar_sweep,
    editor,
    land_sketch,
];

fn after(mut rig: Rig, steps: impl FnOnce(&mut Rig) -> &mut Rig) -> Rig {
    steps(&mut rig);
    rig
}

fn at_start(start_screen: StartScreen) -> Rig {
    Rig::new(&Rules::classic(), Speed::Normal, start_screen)
}

fn placing(rules: &Rules) -> Rig {
    Rig::new(rules, Speed::Off, StartScreen::Computer)
}

fn advisor_with_two_shots() -> Rig {
    after(at_start(StartScreen::Menu), |rig| {
        rig.choose("Coach")
            .choose("Advisor")
            .enter("E5 hit")
            .enter("E6 miss")
    })
}

fn after_eight_rounds() -> Rig {
    let mut rig = Rig::battle("classic", Speed::Normal);
    for round in 0..8 {
        let at = if round % 4 == 0 {
            rig.water_cells()[0]
        } else {
            rig.ship_cells()[0]
        };
        rig.enter(&at.to_string()).press(&[Confirm, Confirm]);
    }
    rig
}

fn assisted_battle() -> Rig {
    after(after_eight_rounds(), |rig| {
        rig.press(&[Odds, Odds, Right, Odds])
    })
}

fn firing_a_miss() -> Rig {
    let rig = assisted_battle();
    let miss = rig.water_cells()[30].to_string();
    after(rig, |rig| rig.enter(&miss))
}

fn just_won() -> Rig {
    after(firing_a_miss(), |rig| rig.play_out(1000))
}

fn firing_a_sinking_shot() -> Rig {
    let mut rig = Rig::battle("quick", Speed::Normal);
    for at in rig.table().game.fleet(Side::Two).unwrap().spans()[0].cells() {
        rig.wait(2000).wait(2000).enter(&at.to_string());
    }
    rig
}

fn first_of_two_fleets_placed() -> Rig {
    let mut rig = at_start(StartScreen::HotSeatNames(Seating::Passing));
    rig.enter("Ann").enter("ボブ");
    for ship in ["B8-F8", "E9-H9", "A1-A3", "H7-J7", "A8-A9"] {
        rig.enter(ship);
    }
    after(rig, |rig| rig.press(&[Confirm]))
}

fn crowded_rules() -> Rules {
    let mut file = String::from("name = '海戦ゲーム 海戦ゲーム 海戦ゲーム'\n");
    file += "width = 26\nheight = 26\nturn = 'salvo'\n";
    for number in 1..=26 {
        let length = 1 + number % 7;
        file += &format!("[[ships]]\nname = '戦艦 {number} the very long'\nlength = {length}\n");
    }
    Rules::from_toml(&file, "").unwrap()
}

fn menu() -> Rig {
    at_start(StartScreen::Menu)
}

fn help() -> Rig {
    after(at_start(StartScreen::Menu), |rig| rig.press(&[Help]))
}

fn rules() -> Rig {
    after(at_start(StartScreen::Menu), |rig| rig.choose("Rules"))
}

fn settings() -> Rig {
    after(at_start(StartScreen::Menu), |rig| rig.choose("Settings"))
}

fn themes() -> Rig {
    after(settings(), |rig| rig.choose("Theme").press(&[Down]))
}

fn keys() -> Rig {
    after(at_start(StartScreen::Menu), |rig| {
        rig.choose("Settings").choose("Keys")
    })
}

fn advisor() -> Rig {
    advisor_with_two_shots()
}

fn leaving() -> Rig {
    after(advisor_with_two_shots(), |rig| rig.press(&[Back]))
}

fn placement() -> Rig {
    after(at_start(StartScreen::Computer), |rig| {
        rig.press(&[Down, Confirm, Rotate, Up, Up])
    })
}

fn battle() -> Rig {
    after_eight_rounds()
}

fn odds() -> Rig {
    after(after_eight_rounds(), |rig| rig.press(&[Odds, Odds, Right]))
}

fn typing() -> Rig {
    after(assisted_battle(), |rig| rig.enter("Z9"))
}

fn shell() -> Rig {
    after(firing_a_miss(), |rig| rig.wait(90))
}

fn splash() -> Rig {
    after(firing_a_miss(), |rig| rig.wait(250))
}

fn sight() -> Rig {
    after(firing_a_miss(), |rig| rig.wait(450).wait(100))
}

fn finale() -> Rig {
    after(just_won(), |rig| rig.wait(900))
}

fn game_over() -> Rig {
    after(just_won(), |rig| rig.wait(5000))
}

fn revealed_boards() -> Rig {
    after(game_over(), |rig| rig.press(&[Select]))
}

fn expected() -> Rig {
    let mut rig = at_start(StartScreen::Menu);
    rig.settings().level = crate::model::Level::Admiral;
    rig.choose("Play").press(&[Shuffle, Confirm]);
    after(rig, |rig| rig.play_out(1000).press(&[Odds]))
}

fn summary() -> Rig {
    after(just_won(), |rig| rig.press(&[Review]))
}

fn review() -> Rig {
    after(summary(), |rig| rig.press(&[Confirm]))
}

/// At the last shot of the second salvo, none of whose hits is on the board yet.
fn salvo_review() -> Rig {
    let mut rig = Rig::battle("salvo", Speed::Off);
    rig.enter("A1 B2 C3 D4 E5");
    while rig.table().game.winner().is_none() {
        let shots = rig.table().game.battle.shots_allowed();
        let cells = [rig.ship_cells(), rig.water_cells()].concat();
        rig.enter(&crate::text::joined(&cells[..shots], " "));
    }
    after(rig, |rig| rig.press(&[Review]).enter("15"))
}

fn puzzle() -> Rig {
    at_start(StartScreen::Training)
}

fn solution() -> Rig {
    after(puzzle(), |rig| rig.enter("J1"))
}

fn history() -> Rig {
    after(just_won(), |rig| {
        rig.press(&[Back]).choose("Logbook").choose("Games")
    })
}

fn statistics() -> Rig {
    let mut rig = just_won();
    rig.saves[0].assisted = false;
    after(rig, |rig| {
        rig.press(&[Back]).choose("Logbook").choose("Statistics")
    })
}

fn names() -> Rig {
    at_start(StartScreen::HotSeatNames(Seating::Passing))
}

fn handover() -> Rig {
    first_of_two_fleets_placed()
}

fn turn_over() -> Rig {
    let mut rig = first_of_two_fleets_placed();
    rig.act(Action::Proceed).press(&[Shuffle, Confirm]);
    rig.act(Action::Proceed).press(&[Confirm, Confirm]);
    rig
}

fn side_by_side() -> Rig {
    let rig = Rig::side_by_side("classic", ["A1-A5 B1-B4 C1-C3 D1-D3 E1-E2"; 2]);
    after(rig, |rig| rig.enter("B2").wait(2000))
}

fn hunt() -> Rig {
    let mut rig = Rig::new(&Rules::classic(), Speed::Off, StartScreen::Daily(None));
    for _ in 0..24 {
        rig.play_as(Shooter::Level(Level::Captain), 1);
    }
    rig
}

fn daily_result() -> Rig {
    after(hunt(), |rig| rig.play_out(1000))
}

fn copied() -> Rig {
    after(daily_result(), |rig| rig.press(&[Copy]))
}

fn hunt_review() -> Rig {
    after(daily_result(), |rig| rig.press(&[Review, Confirm]))
}

fn challenge() -> Rig {
    after(at_start(StartScreen::SetChallenge), |rig| {
        rig.press(&[Shuffle, Confirm])
    })
}

fn lesson() -> Rig {
    Rig::new(
        &Rules::classic(),
        Speed::Off,
        StartScreen::Campaign(Some(0)),
    )
}

fn mission_result() -> Rig {
    after(lesson(), |rig| {
        rig.press(&[Shuffle, Confirm]).play_out(1000)
    })
}

fn campaign() -> Rig {
    after(mission_result(), |rig| rig.act(Action::Proceed))
}

fn lobby() -> Rig {
    let person = |name: &str, activity: Activity| Presence {
        name: name.into(),
        activity,
    };
    let attendance = Attendance {
        edition: 1,
        people: vec![
            person("Di", Activity::Queueing("salvo".into())),
            person("Ann", Activity::Free),
            person("Bo", Activity::Playing),
            person("Cy", Activity::Playing),
        ],
        people_count: 4,
        games: vec![Listing {
            names: ["Bo".into(), "Cy".into()],
            preset: "classic".into(),
            is_rated: true,
        }],
        game_count: 1,
    };
    after(Rig::visiting(), |rig| {
        rig.choose("Play people")
            .send(Event::Attendance(attendance.into()))
    })
}

fn leaderboard() -> Rig {
    let leader = |name: &str, rating: f64| Leader {
        name: name.into(),
        score: Score::Rating { rating, games: 3 },
    };
    let leaders = Event::Leaders(
        Contest::Rating("classic".into()),
        vec![leader("Bo", 1620.0), leader("Ann", 1500.0)],
    );
    after(lobby(), |rig| {
        rig.press(&[Down; 5]).press(&[Confirm]).send(leaders)
    })
}

/// After a shot each, with the first side's clock running.
fn at_a_referees_table(view: impl Fn(&mut Referee) -> Game) -> Rig {
    let mut referee = refereed(&[1, 2].map(|seed| Fleet::random(&Rules::classic(), seed)));
    for side in Side::BOTH {
        referee.obey(side, PeerOrder::Play(Move::Fire(vec![at("E5")])));
    }
    let peer = PeerState {
        link: LinkState::Connected,
        time_left: BySide::new(Some(Duration::from_secs(90)), None),
        ..PeerState::default()
    };
    let game = Box::new(view(&mut referee));
    after(lobby(), |rig| rig.send(Event::Peer(game, peer)).wait(1500))
}

fn rated_battle() -> Rig {
    at_a_referees_table(|referee| referee.view_of(Side::One, 1))
}

fn spectating() -> Rig {
    at_a_referees_table(|referee| referee.spectators_view())
}

fn rated_result() -> Rig {
    at_a_referees_table(|referee| {
        referee.forfeit(Side::Two, Some(Stoppage::OutOfTime));
        referee.set_new_ratings([1690.0, 1430.0]);
        referee.view_of(Side::One, 1)
    })
}

fn hosting() -> Rig {
    let seat = Seat::Host {
        bind: None,
        port: 7447,
    };
    let invitation = Invitation {
        addresses: vec!["127.0.0.1:7447".into(), "[::1]:7447".into()],
        code: "7K2QF-M9XWD".into(),
    };
    let rig = at_start(StartScreen::Host {
        seat,
        odds_allowed: false,
    });
    after(rig, |rig| rig.send(Event::Invitation(invitation)))
}

fn margin() -> Rig {
    after(placing(&Rules::preset("russian").unwrap()), |rig| {
        rig.enter("C3-C6")
    })
}

fn salvo() -> Rig {
    after(Rig::battle("salvo", Speed::Off), |rig| {
        rig.enter("A1 B2 C3 D4 E5").enter("F6 G7")
    })
}

fn crowded_placement() -> Rig {
    after(placing(&crowded_rules()), |rig| rig.enter("M12-M13"))
}

fn crowded_battle() -> Rig {
    after(placing(&crowded_rules()), |rig| {
        rig.press(&[Shuffle, Confirm])
    })
}

fn explosion() -> Rig {
    after(firing_a_sinking_shot(), |rig| rig.wait(250))
}

fn sinking() -> Rig {
    after(firing_a_sinking_shot(), |rig| rig.wait(650))
}

fn defeat() -> Rig {
    after(Rig::battle("classic", Speed::Normal), |rig| {
        rig.play_out(1).wait(1000)
    })
}

fn tiny() -> Rig {
    let rig = placing(&small_rules(2, 2, "sinking = 'name'", &[1]).unwrap());
    after(rig, |rig| {
        rig.press(&[Shuffle, Confirm]).play_out(2).press(&[Review])
    })
}

/// After so many of the captain's moves.
fn played_under(preset: &str, turns: usize) -> Rig {
    let mut rig = Rig::battle(preset, Speed::Off);
    for _ in 0..turns {
        rig.play_as(Shooter::Level(Level::Captain), 1);
    }
    rig
}

fn named_hits() -> Rig {
    played_under("named", 14)
}

pub fn totals() -> Rig {
    after(played_under("pencil", 4), |rig| {
        rig.press(&[Right, Note, Up])
    })
}

fn shaped_placement() -> Rig {
    let rig = placing(&Rules::preset("archipelago").unwrap());
    after(rig, |rig| {
        rig.enter("E2+E3+E4+F2+F3").press(&[Rotate, Mirror])
    })
}

pub fn islands() -> Rig {
    played_under("archipelago", 20)
}

pub fn torpedo_aimed() -> Rig {
    let rig = Rig::battle("arsenal", Speed::Off);
    after(rig, |rig| {
        rig.enter("Sonar C3")
            .enter("Sonar H8")
            .press(&[Weapon, Weapon])
    })
}

fn air_raid() -> Rig {
    after(Rig::battle("arsenal", Speed::Normal), |rig| {
        rig.enter("Bomb E7").wait(330)
    })
}

fn sonar_sweep() -> Rig {
    after(Rig::battle("arsenal", Speed::Normal), |rig| {
        rig.enter("Sonar E7").wait(330)
    })
}

fn editor() -> Rig {
    after(at_start(StartScreen::Menu), |rig| {
        rig.choose("Rules").choose("Make rules")
    })
}

fn land_sketch() -> Rig {
    after(editor(), |rig| {
        rig.press(&[Down, Down, Down, Confirm, Select, Right])
    })
}
