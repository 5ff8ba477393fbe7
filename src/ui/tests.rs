use super::*;
use crate::ai::tests::{seeded, small_rules};
use crate::app::testing::Rig;
use crate::app::tests::any_action;
use crate::app::{Action, Event, Opening, Purpose, Target};
use crate::game::{Fleet, Rules, Side};
use crate::model::Command::*;
use crate::model::{Invitation, Seat, Speed};
use crossterm::event::{
    self as terminal, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};
use proptest::prelude::*;
use ratatui::style::Color;
use unicode_width::UnicodeWidthStr;

fn frame(rig: &Rig, depth: Depth, width: u16, height: u16) -> Buffer {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    draw(&rig.app, depth, &mut buffer);
    buffer
}

fn lines(buffer: &Buffer) -> Vec<String> {
    let row = |cells: &[ratatui::buffer::Cell]| {
        let mut line = String::new();
        for (x, cell) in cells.iter().enumerate() {
            line.push_str(if line.width() > x { "" } else { cell.symbol() });
        }
        line.trim_end().to_owned()
    };
    buffer
        .content
        .chunks(buffer.area.width.into())
        .map(row)
        .collect()
}

/// Without colour, so that the text holds all there is to see.
fn text(rig: &Rig) -> String {
    lines(&frame(rig, Depth::Mono, 80, 24)).join("\n")
}

fn crowded() -> Rules {
    let ships: String = (1..=26)
        .map(|n| {
            format!(
                "[[ships]]\nname = '戦艦 {n} the very long'\nlength = {}\n",
                1 + n % 7
            )
        })
        .collect();
    Rules::from_toml(&format!("name = '海戦ゲーム 海戦ゲーム 海戦ゲーム'\nwidth = 26\nheight = 26\nturn = 'salvo'\n{ships}"), "").unwrap()
}

/// Shows `look` each screen in turn.
fn tour(mut look: impl FnMut(&str, &mut Rig)) {
    let mut rig = Rig::new(&Rules::classic(), Speed::Normal, Opening::Menu);
    look("menu", &mut rig);
    look("help", rig.press(&[Help]));
    look("rules", rig.press(&[Back]).choose("Rules"));
    look("settings", rig.press(&[Back]).choose("Settings"));
    look("keys", rig.choose("Keys"));
    look(
        "advisor",
        rig.press(&[Back, Back])
            .choose("Advisor")
            .enter("E5 hit")
            .enter("E6 miss"),
    );
    look("leaving", rig.press(&[Back]));
    look(
        "placement",
        rig.press(&[Down, Confirm])
            .choose("Play")
            .press(&[Down, Confirm, Rotate, Up, Up]),
    );
    rig.press(&[Shuffle, Confirm]);
    for turn in 0..8 {
        let at = rig.cells(turn % 4 > 0)[0];
        rig.enter(&at.to_string()).press(&[Confirm, Confirm]);
    }
    look("battle", &mut rig);
    look("odds", rig.press(&[Odds, Right]));
    look("typing", rig.press(&[Odds]).enter("Z9"));
    let miss = rig.cells(false)[30].to_string();
    look("shell", rig.enter(&miss).wait(90));
    look("splash", rig.wait(160));
    look("sight", rig.wait(200).wait(100));
    look("finale", rig.play_out(1000).wait(900));
    look("game_over", rig.wait(5000));
    look("review", rig.press(&[Review]));
    look(
        "history",
        rig.press(&[Back, Back]).choose("Logbook").choose("Games"),
    );
    rig.saves[0].assisted = false;
    look("statistics", rig.press(&[Back]).choose("Statistics"));
    look(
        "names",
        rig.press(&[Back, Back])
            .choose("Play a friend")
            .choose("At this keyboard"),
    );
    look(
        "handover",
        rig.enter("Ann").enter("ボブ").press(&[Shuffle, Confirm]),
    );
    look(
        "turn_over",
        rig.act(Action::Proceed)
            .press(&[Shuffle, Confirm])
            .act(Action::Proceed)
            .press(&[Confirm, Confirm]),
    );

    let mut rig = Rig::new(
        &Rules::classic(),
        Speed::Off,
        Opening::Host {
            seat: Seat::Host {
                bind: None,
                port: 7447,
            },
            odds: false,
        },
    );
    let addresses = vec!["127.0.0.1:7447".into(), "[::1]:7447".into()];
    look(
        "hosting",
        rig.send(Event::Invitation(Invitation {
            addresses,
            code: "7K2QF-M9XWD".into(),
        })),
    );
    look(
        "margin",
        Rig::new(
            &Rules::preset("russian").unwrap(),
            Speed::Off,
            Opening::Computer,
        )
        .enter("C3-C6"),
    );
    look(
        "salvo",
        Rig::battle("salvo", Speed::Off)
            .enter("A1 B2 C3 D4 E5")
            .enter("F6 G7"),
    );
    let mut rig = Rig::new(&crowded(), Speed::Off, Opening::Computer);
    look("crowded_placement", rig.enter("M12-M13"));
    look("crowded_battle", rig.press(&[Shuffle, Confirm]));
    let mut rig = Rig::battle("quick", Speed::Normal);
    for at in rig.table().game.fleet(Side::Two).unwrap().spans()[0].cells() {
        rig.wait(2000).wait(2000).enter(&at.to_string());
    }
    look("explosion", rig.wait(250));
    look("sinking", rig.wait(400));
    look(
        "defeat",
        Rig::battle("classic", Speed::Normal).play_out(1).wait(1000),
    );
    look(
        "tiny",
        Rig::new(
            &small_rules(2, 2, true, true, &[1]).unwrap(),
            Speed::Off,
            Opening::Computer,
        )
        .press(&[Shuffle, Confirm])
        .play_out(2)
        .press(&[Review]),
    );
}

#[test]
fn each_screen_is_as_it_was() {
    tour(|name, rig| insta::assert_snapshot!(name, text(rig)));
}

#[test]
fn every_screen_can_be_drawn_at_any_size_and_keeps_to_what_the_terminal_can_show() {
    let small = [
        (0, 0),
        (1, 1),
        (0, 30),
        (90, 0),
        (3, 200),
        (79, 24),
        (80, 23),
    ];
    let large = [
        (80, 24),
        (81, 25),
        (80, 160),
        (500, 24),
        (97, 34),
        (120, 36),
        (137, 44),
        (160, 48),
        (200, 60),
        (500, 160),
    ];
    tour(|name, rig| {
        for (width, height) in small.into_iter().chain(large) {
            let is_text = |buffer: &Buffer, has: &dyn Fn(&ratatui::buffer::Cell) -> bool| {
                buffer.content.iter().all(has)
            };
            let is_within = |colour: Color, most: u8| {
                matches!(colour, Color::Reset)
                    || matches!(colour, Color::Indexed(index) if index <= most)
            };
            for (depth, most) in [(Depth::Basic, 15), (Depth::Indexed, 255)] {
                assert!(
                    is_text(&frame(rig, depth, width, height), &|cell| is_within(
                        cell.fg, most
                    ) && is_within(
                        cell.bg, most
                    )),
                    "{name}"
                );
            }
            rig.app.context.settings.ascii = true;
            let is_bare = |cell: &ratatui::buffer::Cell| {
                cell.symbol().is_ascii() && (cell.fg, cell.bg) == (Color::Reset, Color::Reset)
            };
            assert!(
                is_text(&frame(rig, Depth::Mono, width, height), &is_bare),
                "{name}"
            );
            rig.app.context.settings.ascii = false;
        }
        assert!(
            lines(&frame(rig, Depth::Mono, 79, 24))
                .concat()
                .contains("needs 80x24; this window is 79x24")
        );
        assert!(
            lines(&frame(rig, Depth::Rgb, 80, 24))
                .iter()
                .all(|line| line.width() <= 80),
            "{name}"
        );
    });
}

#[test]
fn two_fleets_that_give_the_same_results_give_the_same_screens_and_computer_moves() {
    for preset in ["classic", "tabletop"] {
        let mut rigs = [
            "A1-A5 C1-C4 E1-E3 G1-G3 J9-J10",
            "A1-E1 A7-A10 G5-I5 C8-E8 J9-J10",
        ]
        .map(|fleet| {
            let mut rig = Rig::battle(preset, Speed::Normal);
            let mut game = rig.saves[0].clone();
            game.place(Side::Two, &Fleet::parse(fleet, game.rules()).unwrap());
            rig.send(Event::Opened(Box::new(game), Purpose::Continue))
                .press(&[Odds]);
            rig
        });
        for cell in ["A1", "F7", "J9", "J10", "C1", "B2"] {
            for rig in &mut rigs {
                rig.enter(cell);
            }
            while rigs[0].app.is_animating() {
                for rig in &mut rigs {
                    rig.wait(70);
                }
                for (width, height) in [(80, 24), (160, 48)] {
                    assert_eq!(
                        frame(&rigs[0], Depth::Rgb, width, height),
                        frame(&rigs[1], Depth::Rgb, width, height)
                    );
                }
            }
        }
        assert_eq!(rigs[0].table().game.battle, rigs[1].table().game.battle);
        let replays = rigs.map(|mut rig| {
            text(
                rig.press(&[Back])
                    .choose("Logbook")
                    .choose("Games")
                    .press(&[Confirm, Down, Confirm, Last]),
            )
        });
        assert!(replays[0] == replays[1] && replays[0].contains("Shot 12 of 12"));
    }
}

#[test]
fn no_figure_of_the_odds_is_written_on_a_ship_in_a_review() {
    let mut rig = Rig::battle("classic", Speed::Off);
    rig.play_out(1000).wait(5000).press(&[Review, First, Right]);
    for depth in [Depth::Rgb, Depth::Mono] {
        for (width, height) in [(80, 24), (120, 36), (200, 60)] {
            let screen = lines(&frame(&rig, depth, width, height));
            let rows = screen
                .iter()
                .filter_map(|line| line.split_once('┃'))
                .skip(1);
            let figures = rows
                .flat_map(|(_, row)| row.split(|c: char| !c.is_ascii_digit()))
                .filter(|figure| !figure.is_empty())
                .count();
            // All but the 17 ship cells and the first miss; the best shot may be on a ship.
            assert!(
                (82..=83).contains(&figures),
                "{figures} at {width}x{height}"
            );
        }
    }
}

#[test]
fn an_empty_map_or_chart_says_when_assisted_games_are_left_out() {
    let mut rig = Rig::battle("classic", Speed::Off);
    rig.play_out(1000).wait(5000).press(&[Back]);
    rig.saves[0].assisted = true;
    let screen = text(rig.choose("Logbook").choose("Statistics"));
    // The maps are narrow, and wrap the sentence.
    let counts = [
        "Assisted games are left out.",
        "Assisted games are",
        "left out.",
    ]
    .map(|words| screen.matches(words).count());
    assert_eq!(counts, [2, 4, 4], "{screen}");
}

#[test]
fn a_shell_in_the_air_looks_the_same_whatever_it_will_hit() {
    let frames = ["A1-A3 D1-D2", "B1-B3 D1-D2"].map(|fleet| {
        let mut rig = Rig::battle("quick", Speed::Normal);
        let mut game = rig.saves[0].clone();
        game.place(Side::Two, &Fleet::parse(fleet, game.rules()).unwrap());
        rig.send(Event::Opened(Box::new(game), Purpose::Continue))
            .enter("A2");
        [149, 1].map(|milliseconds| frame(rig.wait(milliseconds), Depth::Rgb, 120, 36))
    });
    assert!(frames[0][0] == frames[1][0] && frames[0][1] != frames[1][1]);
}

#[test]
fn the_mouse_reaches_what_is_drawn_under_it_and_keys_ignore_case_and_releases() {
    let rig = Rig::battle("classic", Speed::Off);
    let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
    let hotspots = draw(&rig.app, Depth::Mono, &mut buffer);
    let click = |symbol: &str| {
        let at = buffer
            .area
            .positions()
            .filter(|&at| buffer[at].symbol() == symbol)
            .last()
            .unwrap();
        let mouse = MouseEvent {
            kind: MouseEventKind::Down(MouseButton::Left),
            column: at.x,
            row: at.y,
            modifiers: KeyModifiers::NONE,
        };
        action(&terminal::Event::Mouse(mouse), &rig.app, &hotspots)
    };
    for bracket in ["[", "]"] {
        assert_eq!(
            click(bracket),
            Some(Action::Click(Target::Cell(
                Side::Two,
                "E5".parse().unwrap()
            )))
        );
    }
    assert_eq!(click("?"), Some(Action::Command(Help)));
    let key = |kind| {
        action(
            &terminal::Event::Key(KeyEvent::new_with_kind(
                KeyCode::Char('R'),
                KeyModifiers::SHIFT,
                kind,
            )),
            &rig.app,
            &hotspots,
        )
    };
    assert_eq!(
        [KeyEventKind::Press, KeyEventKind::Release].map(key),
        [Some(Action::Command(Rotate)), None]
    );
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_board_in_any_window_is_drawn_with_its_key_bar(
        (columns, rows, ships) in (2..27usize, 2..27usize, 1..14usize),
        (width, height) in (80..220u16, 24..70u16),
        actions in prop::collection::vec(any_action(), 30),
    ) {
        let lengths: Vec<usize> = (0..ships.min(columns * rows / 4)).map(|ship| 1 + ship % 2).collect();
        let mut rig = Rig::new(&small_rules(columns, rows, true, false, &lengths).unwrap(), Speed::Normal, Opening::Computer);
        for action in actions {
            let screen = lines(&frame(rig.act(action).wait(130), Depth::Rgb, width, height)).concat();
            prop_assert!(screen.contains("Esc ") || screen.contains("q quit") || matches!(rig.app.state, State::Closed));
            prop_assert!(!screen.contains(char::is_control));
        }
    }
}
