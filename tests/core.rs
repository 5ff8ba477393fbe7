//! The `game` library, used as another crate would use it.

use battleship::game::*;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use std::collections::HashMap;

fn at(text: &str) -> Coord {
    text.parse().unwrap()
}

fn quick_board() -> Board {
    let mut board = Board::new(&Rules::preset("quick").unwrap());
    board.place(0, at("A1"), at("A3")).unwrap();
    board.place(1, at("D1"), at("C1")).unwrap();
    board
}

fn rules(head: &str, ships: &[(usize, usize)]) -> Result<Rules, RulesError> {
    let ships: String = ships
        .iter()
        .map(|(length, count)| {
            format!("[[ships]]\nname = \"L{length}\"\nlength = {length}\ncount = {count}\n")
        })
        .collect();
    Rules::from_toml(&format!("{}\n{ships}", head.replace("; ", "\n")), "test")
}

#[test]
fn a_cruiser_sinks_after_three_hits() {
    let mut cruiser = Ship::cruiser();
    for health in [3, 2, 1] {
        assert_eq!((cruiser.health(), cruiser.is_sunk()), (health, false));
        cruiser.hit();
    }
    assert!(cruiser.is_sunk());
}

#[test]
fn health_stops_at_zero() {
    let mut raft = Ship::new("Raft", 1);
    raft.hit();
    raft.hit();
    assert_eq!(raft.health(), 0);
}

#[test]
fn the_standard_ships_are_those_of_the_presets() {
    let classic = [
        Ship::carrier(),
        Ship::battleship(),
        Ship::cruiser(),
        Ship::submarine(),
        Ship::destroyer(),
    ];
    assert_eq!(Rules::classic().ships(), classic);
    let patrol = [
        Ship::aircraft_carrier(),
        Ship::battleship(),
        Ship::submarine(),
        Ship::patrol_boat(),
    ];
    assert_eq!(Rules::preset("patrol").unwrap().ships(), patrol);
}

fn cell_with_ship(text: &str) -> Cell {
    let mut cell = Cell::new(at(text));
    cell.place_ship(0);
    cell
}

#[test]
fn a_cell_knows_its_place_and_its_ship() {
    let cell = cell_with_ship("B4");
    assert_eq!((cell.coordinate(), cell.ship()), (at("B4"), Some(0)));
    assert!(!cell.is_empty() && Cell::new(at("A1")).is_empty());
}

#[test]
fn a_cell_damages_its_ship_once() {
    let mut ships = [Ship::destroyer()];
    let mut cell = cell_with_ship("B4");
    assert!(cell.fire_upon(&mut ships));
    assert!(!cell.fire_upon(&mut ships) && cell.is_fired_upon());
    assert_eq!(ships[0].health(), 1);
}

#[test]
fn a_cell_renders_every_state() {
    let mut ships = [Ship::destroyer()];
    let mut water = Cell::new(at("A1"));
    let mut bow = cell_with_ship("B4");
    assert_eq!(water.render(&ships, true), '.');
    assert_eq!(bow.render(&ships, false), '.');
    assert_eq!(bow.render(&ships, true), 'S');
    water.fire_upon(&mut ships);
    bow.fire_upon(&mut ships);
    assert_eq!(water.render(&ships, false), 'M');
    assert_eq!(bow.render(&ships, false), 'H');
    cell_with_ship("B5").fire_upon(&mut ships);
    assert_eq!(bow.render(&ships, false), 'X');
    assert_eq!(bow.render(&ships, true), 'X');
}

#[test]
fn each_bad_placement_has_its_own_error() {
    let mut board = quick_board();
    let mut refusal = |from, to| board.place(1, at(from), at(to)).unwrap_err().to_string();
    assert_eq!(
        refusal("B1", "C2"),
        "B1 to C2 is diagonal; a ship lies along one row or one column"
    );
    assert_eq!(
        refusal("D4", "D5"),
        "D5 is off the board, which runs from A1 to D4"
    );
    assert_eq!(refusal("A2", "B2"), "that lies on top of the Cruiser at A2");
    assert_eq!(
        refusal("B2", "B2"),
        "that is too short: the Submarine needs 2 cells, not 1"
    );
    assert_eq!(
        refusal("B2", "B4"),
        "that is too long: the Submarine needs 2 cells, not 3"
    );
    assert_eq!(board, quick_board());
}

#[test]
fn ships_kept_apart_may_not_meet_at_a_corner() {
    let mut board = Board::new(&Rules::preset("russian").unwrap());
    board.place(0, at("A1"), at("A4")).unwrap();
    assert!(matches!(
        board.place(1, at("B5"), at("B7")),
        Err(PlaceError::Touching { .. })
    ));
    assert_eq!(board.place(1, at("B6"), at("B8")), Ok(()));
}

#[test]
fn a_board_renders_revealed_or_hidden() {
    let mut board = quick_board();
    for cell in ["A2", "B4", "C1", "D1"] {
        board.fire(at(cell)).unwrap();
    }
    assert_eq!(
        board.render(true),
        "  1 2 3 4\nA S H S .\nB . . . M\nC X . . .\nD X . . .\n"
    );
    assert_eq!(
        board.render(false),
        "  1 2 3 4\nA . H . .\nB . . . M\nC X . . .\nD X . . .\n"
    );
}

#[test]
fn a_board_refuses_a_second_shot_at_a_cell() {
    let mut board = quick_board();
    board.fire(at("A2")).unwrap();
    assert_eq!(board.fire(at("A2")), Err(ShotError::Repeated(at("A2"))));
    assert_eq!(board.ships()[0].health(), 2);
}

#[test]
fn a_player_has_lost_when_every_ship_is_sunk() {
    let mut player = Player::new("Ada", quick_board());
    for cell in ["A1", "A2", "A3", "C1", "D1"] {
        assert!(!player.has_lost());
        player.board_mut().fire(at(cell)).unwrap();
        assert_eq!(player.view().render(), player.board().render(false));
    }
    assert!(player.has_lost());
}

#[test]
fn single_ships_have_their_known_numbers_of_places() {
    let rules = Rules::classic();
    let accepted = |ship| {
        let pairs = rules
            .size()
            .coords()
            .flat_map(|from| rules.size().coords().map(move |to| (from, to)));
        pairs
            .filter(|&(from, to)| from < to && Board::new(&rules).place(ship, from, to).is_ok())
            .count()
    };
    assert_eq!([0, 1, 2, 4].map(accepted), [120, 140, 160, 180]);
}

#[test]
fn random_fleets_are_uniform_over_layouts() {
    let rules = Rules::preset("quick").unwrap();
    let mut seen: HashMap<String, f64> = HashMap::new();
    for seed in 0..264 * 200 {
        *seen
            .entry(Fleet::random(&rules, seed).to_string())
            .or_default() += 1.0;
    }
    assert_eq!(seen.len(), 264);
    let chi_squared: f64 = seen
        .values()
        .map(|count| (count - 200.0).powi(2) / 200.0)
        .sum();
    assert!(
        chi_squared < 340.0,
        "{chi_squared} is past the 99.9th percentile"
    );
}

#[test]
fn a_cell_is_read_in_every_notation() {
    for text in [
        "B4",
        "b4",
        "B 4",
        "B-4",
        "4B",
        "B04",
        "[4,2]",
        "4,2",
        " [ 4 , 2 ] ",
    ] {
        assert_eq!(at(text).to_string(), "B4", "{text}");
    }
}

#[test]
fn what_is_not_one_cell_is_refused() {
    for text in [
        "",
        "a",
        "A0",
        "A27",
        "é5",
        "AB4",
        "4 2",
        "-4,2",
        "B4 B5",
        "B4!",
        "A99999999999999999999",
    ] {
        assert!(text.parse::<Coord>().is_err(), "{text}");
    }
}

#[test]
fn a_ship_is_read_in_every_notation() {
    for text in [
        "B4-B6",
        "B6-B4",
        "B4 B6",
        "b4 b5 b6",
        "[4,2] [6,2]",
        "4,2 6,2",
        "B-4 B-6",
    ] {
        assert_eq!(
            text.parse::<Footprint>().unwrap().to_string(),
            "B4-B6",
            "{text}"
        );
    }
    assert_eq!("B4".parse::<Footprint>().unwrap().cells().count(), 1);
}

#[test]
fn a_ship_with_a_gap_or_a_bend_is_refused() {
    assert!("B4 B5 B7".parse::<Footprint>().is_err() && "B4 C5 B6".parse::<Footprint>().is_err());
}

#[test]
fn a_shot_is_read_in_any_case_and_spacing() {
    let patrol = Rules::preset("patrol").unwrap();
    let shot = Shot::parse("b 6  SUNK patrol  BOAT b6-b5", &patrol).unwrap();
    assert_eq!(shot.to_string(), "B6 sunk Patrol boat B5-B6");
}

#[test]
fn a_fleet_that_cannot_fit_is_refused_with_the_reason() {
    let refusal = |head, ships| rules(head, ships).unwrap_err().to_string();
    assert!(refusal("width = 3; height = 3", &[(2, 5)]).contains("needs 10 cells"));
    assert!(refusal("width = 3; height = 3", &[(4, 1)]).contains("at most 3"));
    assert!(refusal("width = 10; height = 10", &[(4, 25)]).contains("no arrangement"));
    assert!(refusal("width = 5; height = 2", &[(3, 3)]).contains("no arrangement"));
    assert!(
        refusal("width = 4; height = 4; touching = false", &[(1, 5)]).contains("no arrangement")
    );
}

#[test]
fn a_fleet_that_barely_fits_is_still_placed_at_random() {
    let tight = [
        rules("width = 10; height = 10", &[(5, 20)]),
        rules("width = 10; height = 10", &[(5, 8), (4, 6), (3, 8), (2, 6)]),
        rules("width = 26; height = 26", &[(22, 30)]),
        rules(
            "width = 9; height = 9; touching = false",
            &[(4, 6), (3, 2), (2, 2), (1, 3)],
        ),
    ];
    for rules in tight.map(Result::unwrap) {
        let fleets = [1, 2, 3, 4].map(|seed| Fleet::random(&rules, seed));
        assert!(
            fleets
                .iter()
                .all(|fleet| Fleet::parse(&fleet.to_string(), &rules).is_ok())
        );
        assert_ne!(fleets[0], fleets[1]);
    }
}

#[test]
fn a_wrong_rules_file_gets_the_line_and_the_mend() {
    let refusal = |head| rules(head, &[(2, 1)]).unwrap_err().to_string();
    assert_eq!(
        refusal("width = 5; height = 27"),
        "line 2: height is 27; make it 2 to 26"
    );
    assert!(
        refusal("width = 5; hieght = 5")
            .starts_with("line 2: unknown field `hieght`, expected one of")
    );
    assert!(refusal("width = \"5\"; height = 5").starts_with("line 1: write a whole number"));
    assert!(refusal("width = 5; height = 5; turn = \"x\"").contains("`single`, `again`, `salvo`"));
    let too_many = rules("width = 26; height = 26", &[(1, 20), (2, 11)]).unwrap_err();
    assert_eq!(
        too_many.to_string(),
        "line 10: that makes 31 ships; keep the fleet to 30"
    );
}

#[test]
fn a_sinking_marks_what_the_rules_let_the_shooter_know() {
    let sink = |head| {
        let rules = rules(head, &[(2, 1), (1, 1)]).unwrap();
        let mut player = Player::new(
            "Ada",
            Board::with_fleet(&Fleet::parse("A1-A2 C3", &rules).unwrap()),
        );
        player.board_mut().fire(at("A1")).unwrap();
        player.board_mut().fire(at("A2")).unwrap();
        ["A1", "A2", "B3"].map(|cell| player.view().mark(at(cell)).unwrap())
    };
    assert_eq!(
        sink("width = 3; height = 3"),
        [Mark::Sunk, Mark::Sunk, Mark::Unknown]
    );
    assert_eq!(
        sink("width = 3; height = 3; sinking = \"name\""),
        [Mark::Hit, Mark::Hit, Mark::Unknown]
    );
    assert_eq!(
        sink("width = 3; height = 3; sinking = \"name\"; touching = false"),
        [Mark::Hit, Mark::Hit, Mark::Clear]
    );
}

/// Checks a property on the same values in every run.
fn for_all<S: Strategy>(values: S, check: impl Fn(S::Value)) {
    let config = Config {
        cases: 96,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let result = TestRunner::new(config).run(&values, |value| {
        check(value);
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
}

/// Ships, some of which the rules do not have, and ends, some of which are off the board.
fn any_placings() -> impl Strategy<Value = Vec<(usize, Coord, Coord)>> {
    let parts = (0..6_usize, 0..12_usize, 0..12_usize, 0..5_usize, 0..2_usize);
    let placing = parts.prop_map(|(ship, row, column, reach, down)| {
        let end = Coord::new(row + reach * down, column + reach * (1 - down));
        (ship, Coord::new(row, column).unwrap(), end.unwrap())
    });
    prop::collection::vec(placing, 0..80)
}

#[test]
fn placed_ships_never_share_a_cell() {
    for_all(any_placings(), |placings| {
        let mut board = Board::new(&Rules::classic());
        for (ship, from, to) in placings {
            let _ = board.place(ship, from, to);
            let placed: usize = (0..5)
                .filter_map(|ship| board.footprint(ship))
                .map(|place| place.cells().count())
                .sum();
            assert_eq!(board.render(true).matches('S').count(), placed);
        }
    });
}

#[test]
fn a_refused_placing_changes_nothing() {
    for_all(any_placings(), |placings| {
        let mut board = Board::new(&Rules::classic());
        for (ship, from, to) in placings {
            let before = board.clone();
            if board.place(ship, from, to).is_err() {
                assert_eq!(board, before);
            }
        }
    });
}

#[test]
fn whole_games_follow_the_rules() {
    let order = Just(Vec::from_iter(0..100_usize)).prop_shuffle();
    for_all(
        (0..6_usize, any::<u64>(), order),
        |(preset, seed, order)| {
            let rules = Rules::presets().nth(preset).unwrap();
            let cells: Vec<Coord> = order
                .iter()
                .filter_map(|&index| rules.size().coords().nth(index))
                .collect();
            let fleet = |side: Side| Fleet::random(&rules, seed ^ side as u64);
            let mut boards = BySide::from_fn(|side| Board::with_fleet(&fleet(side)));
            let mut battle = Battle::new(&rules, Side::One);
            while let Some(side) = battle.turn() {
                let afloat = boards[side]
                    .ships()
                    .iter()
                    .filter(|ship| !ship.is_sunk())
                    .count();
                let target = &mut boards[side.other()];
                let unfired = &cells[battle.chart(side).shots().len()..];
                let allowed = if rules.turn() == Turn::Salvo {
                    afloat.min(unfired.len())
                } else {
                    1
                };
                assert_eq!(battle.shots_allowed(), allowed);
                if let Some(fired) = battle.chart(side).shots().first() {
                    assert!(
                        battle
                            .clone()
                            .fire(&vec![fired.at; allowed], target)
                            .is_err()
                    );
                }
                let shots = battle.fire(&unfired[..allowed], target).unwrap();
                let again = rules.turn() == Turn::Again && shots[0].outcome != Outcome::Miss;
                assert!(battle.turn().is_none_or(|next| (next == side) == again));
            }
            let winner = battle.winner().unwrap();
            assert!(boards[winner.other()].all_sunk() && !boards[winner].all_sunk());
        },
    );
}

#[test]
fn whatever_is_read_is_written_so_that_it_reads_the_same() {
    let texts = "[a-cB0-9 ,\\[\\]é-]{0,9}( sunk| hit)?( Cruiser)?[ a-c0-9é-]{0,7}";
    for_all(texts, |text| {
        if let Ok(shot) = Shot::parse(&text, &Rules::classic()) {
            assert_eq!(Shot::parse(&shot.to_string(), &Rules::classic()), Ok(shot));
        }
        if let Ok(span) = text.parse::<Footprint>() {
            assert_eq!(span.to_string().parse(), Ok(span));
        }
    });
}

#[test]
fn a_chart_shows_each_kind_of_mark() {
    let file = "width = 4\nheight = 3\ntouching = false\nships = [\
        { name = 'Raft', length = 1 }, { name = 'Sloop', length = 2 }]";
    let rules = Rules::from_toml(file, "Pond").unwrap();
    let fleet = Fleet::parse("A1 C3-C4", &rules).unwrap();
    let mut player = Player::new("Ada", Board::with_fleet(&fleet));
    for cell in ["A1", "A4", "C3"] {
        player.board_mut().fire(at(cell)).unwrap();
    }
    let chart = player.view();
    assert_eq!(
        ["C1", "A2", "A4", "C3", "A1"].map(|cell| chart.mark(at(cell)).unwrap()),
        [
            Mark::Unknown,
            Mark::Clear,
            Mark::Miss,
            Mark::Hit,
            Mark::Sunk
        ]
    );
    assert_eq!(
        chart.render(),
        "  1 2 3 4\nA X - . M\nB - - . .\nC . . H .\n"
    );
    assert_eq!(
        chart.afloat().map(Ship::name).collect::<Vec<_>>(),
        ["Sloop"]
    );
}

#[test]
fn each_bad_text_has_its_own_error() {
    let cell = |text: &str| text.parse::<Coord>().unwrap_err();
    assert_eq!(cell(" "), ParseError::Empty);
    assert_eq!(cell("foo"), ParseError::NotACell("foo".into()));
    assert_eq!(cell("A0"), ParseError::OutOfRange("A0".into()));
    assert_eq!(cell("A1 A2"), ParseError::NotOneCell(2));

    let diagonal = PlaceError::Diagonal(at("A1"), at("B2"));
    let span = |text: &str| text.parse::<Footprint>().unwrap_err();
    assert_eq!(span("A1 A2 A4"), ParseError::Broken);
    assert_eq!(span("A1-B2"), ParseError::Placement(diagonal));

    let shot = |text: &str| Shot::parse(text, &Rules::preset("quick").unwrap()).unwrap_err();
    let unknown = ParseError::UnknownShip {
        given: "Sloop".into(),
        known: "Cruiser, Submarine".into(),
    };
    assert_eq!(shot("A1"), ParseError::NotAShot("A1".into()));
    assert_eq!(shot("A1 sunk Sloop"), unknown);
}

#[test]
fn each_bad_fleet_has_its_own_error() {
    let parse = |text| Fleet::parse(text, &Rules::preset("quick").unwrap()).unwrap_err();
    let out_of_range = ParseError::OutOfRange("A0-A2".into());
    let too_short = PlaceError::TooShort(Rules::preset("quick").unwrap().ships()[0].clone(), 2);
    assert_eq!(parse("A0-A2 C1-D1"), FleetError::Notation(out_of_range));
    assert_eq!(
        parse("A1-A2 C1-D1"),
        FleetError::Misplaced("Cruiser".into(), too_short)
    );
    assert_eq!(
        parse("A1-A3"),
        FleetError::WrongCount {
            expected: 2,
            given: 1
        }
    );
}

#[test]
fn each_bad_shot_has_its_own_error() {
    let mut boards = BySide::from_fn(|_| quick_board());
    let mut battle = Battle::new(&Rules::preset("quick").unwrap(), Side::Two);
    let mut fire = |cells: &[&str]| {
        let cells: Vec<Coord> = cells.iter().map(|cell| at(cell)).collect();
        let target = battle.turn().map_or(Side::One, Side::other);
        battle.fire(&cells, &mut boards[target]).err()
    };
    assert_eq!(
        fire(&["E1"]),
        Some(ShotError::OutOfBounds(
            at("E1"),
            Rules::preset("quick").unwrap().size()
        ))
    );
    assert_eq!(
        fire(&["A1", "A2"]),
        Some(ShotError::WrongCount {
            allowed: 1,
            given: 2
        })
    );
    for cell in ["A1", "A1", "A2", "A2", "A3", "A3", "C1", "C1"] {
        assert_eq!(fire(&[cell]), None);
    }
    assert_eq!(fire(&["A1"]), Some(ShotError::Repeated(at("A1"))));
    assert_eq!(fire(&["D1"]), None);
    assert_eq!(fire(&["B1"]), Some(ShotError::GameOver));
    assert_eq!(battle.winner(), Some(Side::Two));
}
