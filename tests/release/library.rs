//! Every public item, used as another crate may use it. Signatures, struct literals and exhaustive
//! matches are written out, so that a break fails to compile.

use battleship::game::{
    Battle, Board, BySide, Cell, Chart, Coord, Fleet, FleetError, Mark, Outcome, ParseError,
    PlaceError, Player, Rules, RulesError, Ship, Shot, ShotError, Side, Sinking, Size, Span, Turn,
};
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::process::ExitCode;
use std::str::FromStr;

trait Data: Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Data
    for T
{
}

const fn is_data<T: Data>() {}
const fn is_copy<T: Data + Copy>() {}
const fn is_hash<T: Data + Copy + Hash>() {}
const fn is_ordered_text<T: Ord + Display + FromStr<Err = ParseError>>() {}
const fn is_display<T: Data + Display>() {}
const fn is_default<T: Default>() {}
const fn is_error<T: Data + Error>() {}
const fn is_serde<T: serde::Serialize + serde::de::DeserializeOwned>() {}

const _: () = {
    is_data::<(Battle, Board, Chart, Player, Rules, Ship)>();
    is_copy::<(Cell, Mark, Turn, Sinking, BySide<u8>)>();
    is_hash::<(Coord, Size, Span, Side)>();
    is_ordered_text::<Coord>();
    is_ordered_text::<Span>();
    is_display::<Size>();
    is_display::<Fleet>();
    is_display::<Outcome>();
    is_display::<Shot>();
    is_default::<(Coord, Turn, Sinking, BySide<u8>)>();
    is_error::<PlaceError>();
    is_error::<FleetError>();
    is_error::<ParseError>();
    is_error::<RulesError>();
    is_error::<ShotError>();
    is_serde::<(Turn, Sinking)>();
};

type Volley = Result<Vec<Shot>, ShotError>;

const _: () = {
    let _: fn() -> ExitCode = battleship::run;

    let _: fn(&Rules, Side) -> Battle = Battle::new;
    let _: fn(&Battle, Side) -> &Chart = Battle::chart;
    let _: fn(&Battle) -> Option<Side> = Battle::turn;
    let _: fn(&Battle) -> usize = Battle::shots_allowed;
    let _: fn(&Battle) -> Option<Side> = Battle::winner;
    let _: fn(&mut Battle, &[Coord], &mut Board) -> Volley = Battle::fire;

    let _: fn(&Rules) -> Board = Board::new;
    let _: fn(&Fleet) -> Board = Board::with_fleet;
    let _: fn(&mut Board, usize, Coord, Coord) -> Result<(), PlaceError> = Board::place;
    let _: fn(&mut Board, Coord) -> Result<Shot, ShotError> = Board::fire;
    let _: fn(&Board, Coord) -> Option<&Cell> = Board::cell;
    let _: fn(&Board) -> &[Ship] = Board::ships;
    let _: fn(&Board, usize) -> Option<Span> = Board::span;
    let _: fn(&Board) -> bool = Board::all_sunk;
    let _: fn(&Board, bool) -> String = Board::render;

    let _: fn(Coord) -> Cell = Cell::new;
    let _: fn(&Cell) -> Coord = Cell::coordinate;
    let _: fn(&Cell) -> Option<usize> = Cell::ship;
    let _: [fn(&Cell) -> bool; 2] = [Cell::is_empty, Cell::is_fired_upon];
    let _: fn(&mut Cell, usize) = Cell::place_ship;
    let _: fn(&mut Cell, &mut [Ship]) -> bool = Cell::fire_upon;
    let _: fn(&Cell, &[Ship], bool) -> char = Cell::render;

    let _: fn(&Chart, Coord) -> Option<Mark> = Chart::mark;
    let _: fn(&Chart) -> &[Shot] = Chart::shots;
    let _: fn(&Chart) -> String = Chart::render;

    let _: fn(usize, usize) -> Option<Coord> = Coord::new;
    let _: [fn(Coord) -> usize; 2] = [Coord::row, Coord::column];
    let _: [fn(Size) -> usize; 2] = [Size::width, Size::height];
    let _: fn(Size, Coord) -> bool = Size::contains;

    let _: fn(&str, &Rules) -> Result<Fleet, FleetError> = Fleet::parse;
    let _: fn(&Rules, u64) -> Fleet = Fleet::random;
    let _: fn(&Fleet) -> &[Span] = Fleet::spans;

    let _: fn(&str, Board) -> Player = Player::new;
    let _: fn(&Player) -> &str = Player::name;
    let _: fn(&Player) -> &Board = Player::board;
    let _: fn(&mut Player) -> &mut Board = Player::board_mut;
    let _: fn(&Player) -> &[Ship] = Player::ships;
    let _: fn(&Player) -> bool = Player::has_lost;
    let _: fn(&Player) -> &Chart = Player::view;

    let _: fn() -> Rules = Rules::classic;
    let _: fn(&str) -> Option<Rules> = Rules::preset;
    let _: fn(&str, &str) -> Result<Rules, RulesError> = Rules::from_toml;
    let _: fn(&Rules) -> &str = Rules::name;
    let _: fn(&Rules) -> Size = Rules::size;
    let _: fn(&Rules) -> &[Ship] = Rules::ships;
    let _: fn(&Rules) -> bool = Rules::touching;
    let _: fn(&Rules) -> Turn = Rules::turn;
    let _: fn(&Rules) -> Sinking = Rules::sinking;

    let _: fn(&str, usize) -> Ship = Ship::new;
    let _: fn(&Ship) -> &str = Ship::name;
    let _: [fn(&Ship) -> usize; 2] = [Ship::length, Ship::health];
    let _: fn(&mut Ship) = Ship::hit;
    let _: fn(&Ship) -> bool = Ship::is_sunk;

    let _: fn(&str, &Rules) -> Result<Shot, ParseError> = Shot::parse;
    let _: fn(Side) -> Side = Side::other;
    let _: fn(Coord, Coord) -> Result<Span, PlaceError> = Span::between;
    let _: fn(Span) -> usize = Span::length;
};

fn at(text: &str) -> Coord {
    text.parse().unwrap()
}

fn quick() -> Rules {
    Rules::preset("QUICK").unwrap()
}

fn quick_board() -> Board {
    Board::with_fleet(&Fleet::parse("A1-A3 C1-D1", &quick()).unwrap())
}

#[test]
fn there_are_six_presets_with_these_rules() {
    let describe = |rules: Rules| {
        let lengths: Vec<usize> = rules.ships().iter().map(Ship::length).collect();
        let play = (rules.touching(), rules.turn(), rules.sinking());
        format!("{} {} {lengths:?} {play:?}", rules.name(), rules.size())
    };
    assert_eq!(
        Rules::presets().map(describe).collect::<Vec<String>>(),
        [
            "Classic 10x10 [5, 4, 3, 3, 2] (true, Single, Outline)",
            "Tabletop 10x10 [5, 4, 3, 3, 2] (true, Single, Name)",
            "Salvo 10x10 [5, 4, 3, 3, 2] (true, Salvo, Outline)",
            "Russian 10x10 [4, 3, 3, 2, 2, 2, 1, 1, 1, 1] (false, Again, Outline)",
            "Patrol 10x10 [5, 4, 3, 2] (true, Single, Outline)",
            "Quick 4x4 [3, 2] (true, Single, Outline)",
        ]
    );
}

#[test]
fn the_standard_ships_have_these_names_and_lengths() {
    for (ship, name, length) in [
        (Ship::carrier(), "Carrier", 5),
        (Ship::aircraft_carrier(), "Aircraft carrier", 5),
        (Ship::battleship(), "Battleship", 4),
        (Ship::cruiser(), "Cruiser", 3),
        (Ship::submarine(), "Submarine", 3),
        (Ship::destroyer(), "Destroyer", 2),
        (Ship::patrol_boat(), "Patrol boat", 2),
    ] {
        assert_eq!((ship.name(), ship.length()), (name, length));
    }
}

#[test]
fn turns_and_sinkings_are_serialized_in_lower_case() {
    let turns = [Turn::default(), Turn::Single, Turn::Again, Turn::Salvo];
    let sinkings = [Sinking::default(), Sinking::Outline, Sinking::Name];
    assert_eq!(
        serde_json::to_string(&(turns, sinkings)).unwrap(),
        r#"[["single","single","again","salvo"],["outline","outline","name"]]"#
    );
}

#[test]
fn a_shot_can_be_built_and_matched_exhaustively() {
    let sunk = Outcome::Sunk {
        name: String::from("Submarine"),
        span: Some(Span::between(at("D1"), at("C1")).unwrap()),
    };
    let mut board = quick_board();
    for (cell, outcome, text) in [
        ("B4", Outcome::Miss, "B4 miss"),
        ("C1", Outcome::Hit, "C1 hit"),
        ("D1", sunk, "D1 sunk Submarine C1-D1"),
    ] {
        let shot = Shot {
            at: at(cell),
            outcome,
        };
        assert_eq!(board.fire(shot.at).as_ref(), Ok(&shot));
        assert_eq!(Shot::parse(text, &quick()).as_ref(), Ok(&shot));
        assert_eq!(shot.to_string(), text);
        let Shot { at, outcome } = shot;
        let rewritten = match outcome {
            Outcome::Miss => format!("{at} miss"),
            Outcome::Hit => format!("{at} hit"),
            Outcome::Sunk { name, span } => format!("{at} sunk {name} {}", span.unwrap()),
        };
        assert_eq!(rewritten, text);
    }
}

#[test]
fn there_are_two_sides_which_index_a_pair() {
    let mut numbers = BySide::from_fn(|side| match side {
        Side::One => 1,
        Side::Two => 2,
    });
    numbers[Side::One.other()] += 10;
    assert_eq!((numbers[Side::One], numbers[Side::Two]), (1, 12));
    assert_eq!((Side::One as usize, Side::Two as usize), (0, 1));
}

#[test]
fn cells_are_listed_row_by_row_by_iterators_that_can_be_cloned() {
    fn listed(cells: impl Iterator<Item = Coord> + Clone) -> String {
        cells.map(|cell| format!("{cell} ")).collect()
    }
    assert_eq!(listed(quick().size().coords().take(5)), "A1 A2 A3 A4 B1 ");
    assert_eq!(
        listed("C2-A2".parse::<Span>().unwrap().cells()),
        "A2 B2 C2 "
    );
    assert_eq!(Coord::default(), at("A1"));
    assert_eq!(Coord::new(25, 25), Some(at("Z26")));
    assert_eq!(Coord::new(26, 0), None);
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
fn each_bad_placement_gives_its_variant() {
    let place = |ship, from, to| quick_board().place(ship, at(from), at(to)).unwrap_err();
    let submarine = quick().ships()[1].clone();
    let overlap = PlaceError::Overlap {
        other: "Cruiser".into(),
        at: at("A2"),
    };
    assert_eq!(
        place(1, "B1", "C2"),
        PlaceError::Diagonal(at("B1"), at("C2"))
    );
    assert_eq!(
        place(1, "D4", "D5"),
        PlaceError::OutOfBounds(at("D5"), quick().size())
    );
    assert_eq!(
        place(1, "B2", "B2"),
        PlaceError::TooShort(submarine.clone(), 1)
    );
    assert_eq!(place(1, "B2", "B4"), PlaceError::TooLong(submarine, 3));
    assert_eq!(place(1, "A2", "B2"), overlap);
    assert_eq!(place(2, "B1", "B2"), PlaceError::NoSuchShip(2));

    let mut fired_at = quick_board();
    fired_at.fire(at("B4")).unwrap();
    assert_eq!(
        fired_at.place(1, at("B1"), at("B2")),
        Err(PlaceError::UnderFire)
    );

    let mut apart = Board::new(&Rules::preset("russian").unwrap());
    apart.place(0, at("A1"), at("A4")).unwrap();
    let touching = PlaceError::Touching {
        other: "Battleship".into(),
    };
    assert_eq!(apart.place(1, at("B5"), at("B7")), Err(touching));
}

#[test]
fn each_bad_text_gives_its_variant() {
    let cell = |text: &str| text.parse::<Coord>().unwrap_err();
    assert_eq!(cell(" "), ParseError::Empty);
    assert_eq!(cell("foo"), ParseError::NotACell("foo".into()));
    assert_eq!(cell("A0"), ParseError::OutOfRange("A0".into()));
    assert_eq!(cell("A1 A2"), ParseError::NotOneCell(2));

    let diagonal = PlaceError::Diagonal(at("A1"), at("B2"));
    let span = |text: &str| text.parse::<Span>().unwrap_err();
    assert_eq!(span("A1 A2 A4"), ParseError::Broken);
    assert_eq!(span("A1-B2"), ParseError::Placement(diagonal.clone()));
    assert_eq!(span("A1-B2"), ParseError::from(diagonal));

    let shot = |text: &str| Shot::parse(text, &quick()).unwrap_err();
    let unknown = ParseError::UnknownShip {
        given: "Sloop".into(),
        known: "Cruiser, Submarine".into(),
    };
    assert_eq!(shot("A1"), ParseError::NotAShot("A1".into()));
    assert_eq!(shot("A1 sunk Sloop"), unknown);
}

#[test]
fn each_bad_fleet_gives_its_variant() {
    let parse = |text| Fleet::parse(text, &quick()).unwrap_err();
    let out_of_range = ParseError::OutOfRange("A0-A2".into());
    let too_short = PlaceError::TooShort(quick().ships()[0].clone(), 2);
    assert_eq!(
        parse("A0-A2 C1-D1"),
        FleetError::Notation(out_of_range.clone())
    );
    assert_eq!(parse("A0-A2 C1-D1"), FleetError::from(out_of_range));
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
fn each_bad_shot_gives_its_variant() {
    let mut boards = BySide::from_fn(|_| quick_board());
    let mut battle = Battle::new(&quick(), Side::Two);
    let mut fire = |cells: &[&str]| {
        let cells: Vec<Coord> = cells.iter().map(|cell| at(cell)).collect();
        let target = battle.turn().map_or(Side::One, Side::other);
        battle.fire(&cells, &mut boards[target]).err()
    };
    assert_eq!(
        fire(&["E1"]),
        Some(ShotError::OutOfBounds(at("E1"), quick().size()))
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

    let shot = Shot::parse("A1 hit", &quick()).unwrap();
    let impossible = ShotError::Impossible(shot, "no ship is there");
    assert_eq!(
        impossible.to_string(),
        "\"A1 hit\" is impossible: no ship is there"
    );
}

#[test]
fn a_bad_rules_file_gives_its_line() {
    let error: RulesError = Rules::from_toml("width = 5\nheight = 27\nships = []", "").unwrap_err();
    assert_eq!(error.to_string(), "line 2: height is 27; make it 2 to 26");
}
