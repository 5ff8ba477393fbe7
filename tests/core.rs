//! The `game` library, used as another crate would use it.

use battleship::game::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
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
fn a_cruiser_sinks_after_three_hits_and_its_health_stops_at_zero() {
    let mut cruiser = Ship::cruiser();
    assert_eq!(
        (cruiser.name(), cruiser.length(), cruiser.health()),
        ("Cruiser", 3, 3)
    );
    cruiser.hit();
    assert_eq!((cruiser.health(), cruiser.is_sunk()), (2, false));
    for _ in 0..2 {
        cruiser.hit();
    }
    assert!(cruiser.is_sunk());
    cruiser.hit();
    assert_eq!(cruiser.health(), 0);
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

#[test]
fn a_cell_damages_its_ship_once_and_renders_every_state() {
    let mut ships = [Ship::destroyer()];
    let [mut water, mut bow, mut stern] = ["A1", "B4", "B5"].map(|cell| Cell::new(at(cell)));
    bow.place_ship(0);
    stern.place_ship(0);
    assert!(water.is_empty() && !bow.is_empty());
    assert_eq!(
        (bow.coordinate().to_string(), bow.ship()),
        ("B4".into(), Some(0))
    );
    assert_eq!(
        [
            water.render(&ships, true),
            bow.render(&ships, false),
            bow.render(&ships, true)
        ],
        ['.', '.', 'S']
    );

    assert!(water.fire_upon(&mut ships) && bow.fire_upon(&mut ships));
    assert!(!bow.fire_upon(&mut ships) && bow.is_fired_upon());
    assert_eq!(ships[0].health(), 1);
    assert_eq!(
        [water.render(&ships, false), bow.render(&ships, false)],
        ['M', 'H']
    );
    stern.fire_upon(&mut ships);
    assert_eq!(
        [bow.render(&ships, false), stern.render(&ships, true)],
        ['X', 'X']
    );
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
fn a_board_renders_revealed_or_hidden_and_refuses_a_second_shot() {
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
fn cells_ships_and_shots_are_read_in_every_notation() {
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
    for text in [
        "B4-B6",
        "B6-B4",
        "B4 B6",
        "b4 b5 b6",
        "[4,2] [6,2]",
        "4,2 6,2",
        "B-4 B-6",
    ] {
        assert_eq!(text.parse::<Span>().unwrap().to_string(), "B4-B6", "{text}");
    }
    assert_eq!("B4".parse::<Span>().unwrap().length(), 1);
    assert!("B4 B5 B7".parse::<Span>().is_err() && "B4 C5 B6".parse::<Span>().is_err());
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
fn a_named_sinking_leaves_plain_hits_and_a_margin_is_marked() {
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

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn placed_ships_never_share_a_cell(tries in prop::collection::vec((0..6usize, 0..12usize, 0..12usize, 0..5usize, any::<bool>()), 0..80)) {
        let mut board = Board::new(&Rules::classic());
        for (ship, row, column, reach, down) in tries {
            let end = if down { Coord::new(row + reach, column) } else { Coord::new(row, column + reach) };
            let before = board.clone();
            if board.place(ship, Coord::new(row, column).unwrap(), end.unwrap()).is_err() {
                prop_assert_eq!(&board, &before);
            }
            let placed: usize = (0..5).filter_map(|ship| board.span(ship)).map(Span::length).sum();
            prop_assert_eq!(board.render(true).matches('S').count(), placed);
        }
    }

    #[test]
    fn whole_games_follow_the_rules(preset in 0..6usize, seed: u64, order in Just((0..100).collect::<Vec<usize>>()).prop_shuffle()) {
        let rules = Rules::presets().nth(preset).unwrap();
        let mut boards = BySide::from_fn(|side| Board::with_fleet(&Fleet::random(&rules, seed ^ side as u64)));
        let mut battle = Battle::new(&rules, Side::One);
        while let Some(side) = battle.turn() {
            let afloat = boards[side].ships().iter().filter(|ship| !ship.is_sunk()).count();
            let unfired: Vec<Coord> = order.iter().filter_map(|&index| rules.size().coords().nth(index))
                .filter(|&cell| !boards[side.other()].cell(cell).unwrap().is_fired_upon()).collect();
            let allowed = if rules.turn() == Turn::Salvo { afloat.min(unfired.len()) } else { 1 };
            prop_assert_eq!(battle.shots_allowed(), allowed);
            if let Some(fired) = battle.chart(side).shots().first() {
                prop_assert!(battle.clone().fire(&vec![fired.at; allowed], &mut boards[side.other()]).is_err());
            }
            let shots = battle.fire(&unfired[..allowed], &mut boards[side.other()]).unwrap();
            let again = rules.turn() == Turn::Again && shots[0].outcome != Outcome::Miss;
            prop_assert!(battle.turn().is_none_or(|next| (next == side) == again));
        }
        let winner = battle.winner().unwrap();
        prop_assert!(boards[winner.other()].all_sunk() && !boards[winner].all_sunk());
    }

    #[test]
    fn no_text_panics_a_parser(text in "[a-cB0-9 ,\\[\\]é-]{0,9}( sunk| hit)?( Cruiser)?[ a-c0-9é-]{0,7}") {
        if let Ok(shot) = Shot::parse(&text, &Rules::classic()) {
            prop_assert_eq!(Shot::parse(&shot.to_string(), &Rules::classic()), Ok(shot));
        }
        if let Ok(span) = text.parse::<Span>() {
            prop_assert_eq!(span.to_string().parse(), Ok(span));
        }
    }
}
