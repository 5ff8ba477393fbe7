//! The public library under named hits, totals, silent sinkings, shapes, land and weapons.

use battleship::game::{Battle, Board, BySide, Fleet, Mark, Move, Outcome, Rules, Side};

const SHIPS: &str = "
[[ships]]
name = 'Cruiser'
length = 3

[[ships]]
name = 'Tender'
shape = ['##', '#.']
";
const WEAPONS: &str = "
[[weapons]]
name = 'Bomb'
kind = 'strike'
pattern = ['.#.', '###', '.#.']
ship = 'Tender'

[[weapons]]
name = 'Sonar'
kind = 'sonar'
pattern = ['###']
uses = 2

[[weapons]]
name = 'Torpedo'
kind = 'torpedo'
uses = 2
";

fn file(keys: &str, tables: &str) -> String {
    format!("width = 6\nheight = 6\n{keys}\n{SHIPS}{tables}")
}

/// Both fleets lie on `A1-A3 D4+D5+E4`.
struct Duel {
    rules: Rules,
    battle: Battle,
    boards: BySide<Board>,
}

impl Duel {
    fn new(keys: &str, tables: &str) -> Self {
        let rules = Rules::from_toml(&file(keys, tables), "Pond").unwrap();
        let fleet = Fleet::parse("A1-A3 e4+d5+d4", &rules).unwrap();
        Self {
            battle: Battle::new(&rules, Side::One),
            boards: BySide::from_fn(|_| Board::with_fleet(&fleet)),
            rules,
        }
    }

    /// The report, or why the move was refused.
    fn play(&mut self, text: &str) -> String {
        let chosen = match Move::parse(text, &self.rules) {
            Ok(chosen) => chosen,
            Err(error) => return error.to_string(),
        };
        let target = &mut self.boards[self.battle.turn().unwrap().other()];
        match self.battle.play(&chosen, target) {
            Ok(report) => report.to_string().replace('\n', ", "),
            Err(error) => error.to_string(),
        }
    }

    /// Each side makes each of the moves. Gives the last report.
    fn both_play(&mut self, moves: &[&str]) -> String {
        let reports = moves.iter().flat_map(|text| [text; 2]);
        let mut reports: Vec<String> = reports.map(|text| self.play(text)).collect();
        reports.pop().unwrap()
    }
}

#[test]
fn a_hit_names_its_ship_and_a_shaped_wreck_is_shown_cell_by_cell() {
    let mut duel = Duel::new("report = 'Ship'", "");
    assert_eq!(duel.both_play(&["D4"]), "D4 hit Tender");
    assert_eq!(duel.both_play(&["D5", "E4"]), "E4 sunk Tender D4+D5+E4");
}

#[test]
fn a_board_does_not_show_a_wreck_that_was_only_named() {
    let mut duel = Duel::new("sinking = 'name'", "");
    assert!(duel.both_play(&["A1", "A2", "A3"]).contains("sunk"));
    assert!(duel.boards[Side::Two].render(false).contains("A H H "));
}

#[test]
fn a_silent_sinking_is_a_hit_until_the_game_ends() {
    let mut duel = Duel::new("sinking = 'silent'", "");
    assert_eq!(duel.both_play(&["A1", "A2", "A3"]), "A3 hit");
    assert_eq!(duel.battle.chart(Side::One).afloat().count(), 2);
    assert!(!duel.boards[Side::Two].render(false).contains('X'));
    duel.both_play(&["D4", "D5"]);
    assert_eq!(duel.play("E4"), "E4 hit");
    assert_eq!(duel.battle.winner(), Some(Side::One));
}

#[test]
fn totals_are_in_the_order_of_the_rules_and_mark_no_cell_as_a_hit() {
    let mut duel = Duel::new("turn = 'salvo'\nsalvo = 4\nreport = 'totals'", "");
    assert_eq!(duel.both_play(&["F1 F2 F3 F4"]), "F1 F2 F3 F4: miss");
    assert_eq!(
        duel.both_play(&["D4 B1 A1 A2"]),
        "D4 B1 A1 A2: Cruiser 2, Tender 1"
    );
    let mark = duel.battle.chart(Side::One).mark("A1".parse().unwrap());
    assert_eq!(mark, Some(Mark::Untold));
    assert_eq!(
        duel.play("E4 D5 A3 C6"),
        "E4 D5 A3 C6: Cruiser 1, Tender 2; sunk Cruiser; sunk Tender"
    );
}

#[test]
fn a_fixed_salvo_does_not_shrink() {
    let mut duel = Duel::new("turn = 'salvo'\nsalvo = 3", "");
    duel.both_play(&["A1 A2 A3"]);
    assert_eq!(duel.battle.shots_allowed(), 3);
}

#[test]
fn a_strike_is_cut_at_the_edge_and_skips_land_and_earlier_shots() {
    let mut duel = Duel::new("land = ['B4']", WEAPONS);
    assert_eq!(duel.both_play(&["A5", "bomb a4"]), "A3 hit, A4 miss");
    assert_eq!(duel.play("Bomb C3"), "there is no Bomb left");
}

#[test]
fn a_sonar_does_no_damage_and_hears_no_cell_that_has_been_hit() {
    let mut duel = Duel::new("", WEAPONS);
    assert_eq!(duel.both_play(&["Sonar A4"]), "Sonar A4 contact");
    assert_eq!(duel.both_play(&["A3", "Sonar A4"]), "Sonar A4 clear");
    assert_eq!(duel.boards[Side::Two].ships()[0].health(), 2);
}

#[test]
fn a_torpedo_stops_at_a_hit_or_at_land() {
    let mut duel = Duel::new("land = ['F3']", WEAPONS);
    assert_eq!(
        duel.both_play(&["D2", "Torpedo D1"]),
        "D1 miss, D3 miss, D4 hit"
    );
    assert!(duel.play("Torpedo D2 right").contains("a cell on the edge"));
    assert!(duel.play("Torpedo F1").contains("a way in"));
    assert_eq!(duel.play("Torpedo F1 right"), "F1 miss, F2 miss");
}

#[test]
fn a_weapon_is_lost_with_its_ship() {
    let mut duel = Duel::new("", WEAPONS);
    duel.both_play(&["D4", "D5", "E4"]);
    assert_eq!(duel.play("Bomb B2"), "the Bomb went down with the Tender");
}

#[test]
fn a_weapon_takes_the_whole_turn_even_where_a_hit_shoots_again() {
    let mut duel = Duel::new("turn = 'again'", WEAPONS);
    assert!(duel.play("Bomb A2").contains("sunk Cruiser"));
    assert_eq!(duel.battle.turn(), Some(Side::Two));
}

#[test]
fn fire_tells_all_that_the_rules_tell() {
    let mut duel = Duel::new("report = 'ship'", "");
    let board = &mut duel.boards[Side::Two];
    let shots = duel.battle.fire(&["A1".parse().unwrap()], board).unwrap();
    assert_eq!(shots[0].outcome, Outcome::HitOn("Cruiser".into()));

    let mut duel = Duel::new("turn = 'salvo'\nreport = 'totals'", "");
    let shot = duel.boards[Side::Two].fire("A1".parse().unwrap()).unwrap();
    assert_eq!(shot.to_string(), "A1: Cruiser 1");
}

#[test]
fn a_misplaced_shape_is_refused_with_the_reason() {
    let rules = Duel::new("land = ['C3']", "").rules;
    for (place, reason) in [
        (
            "D4-D6",
            "not the shape of the Tender, which could be A1+A2+B1",
        ),
        ("C3+C4+D3", "C3 is land"),
        ("A3+A4+B4", "on top of the Cruiser"),
        ("F6+F7+E6", "F7 is off the board"),
    ] {
        let error = Fleet::parse(&format!("A1-A3 {place}"), &rules).unwrap_err();
        assert!(error.to_string().contains(reason), "{error}");
    }
}

#[test]
fn every_preset_gives_legal_random_fleets() {
    assert_eq!(Rules::presets().count(), 12);
    for rules in Rules::presets() {
        let fleet = Fleet::random(&rules, 1);
        assert_eq!(Fleet::parse(&fleet.to_string(), &rules), Ok(fleet));
    }
}

#[test]
fn shapes_that_fill_the_water_are_found_to_fit_and_those_that_cannot_are_not() {
    let tiled = |side: usize, land: &str, count: usize| {
        let ships = format!("ships = [{{ name = 'L', shape = ['##', '#.'], count = {count} }}]");
        Rules::from_toml(
            &format!("width = {side}\nheight = {side}\nland = [{land}]\n{ships}"),
            "",
        )
    };
    let full = tiled(4, "'B2'", 5).unwrap();
    let fleet = Fleet::random(&full, 1);
    assert_eq!(Fleet::parse(&fleet.to_string(), &full), Ok(fleet));
    assert!(
        tiled(3, "", 3)
            .unwrap_err()
            .to_string()
            .contains("no arrangement")
    );
}

#[test]
fn a_wrong_file_gets_its_line_and_its_mend() {
    let weapon = |keys: &str| format!("[[weapons]]\nname = 'Bomb'\n{keys}");
    let ship = |keys: &str| format!("[[ships]]\nname = 'Raft'\n{keys}");
    let none = String::new;
    for (keys, tables, line, mend) in [
        ("salvo = 3", none(), 3, "make the turn a salvo"),
        ("report = 'totals'", none(), 3, "make the turn a salvo"),
        (
            "turn = 'salvo'\nreport = 'totals'\nsinking = 'outline'",
            none(),
            5,
            "name or silent",
        ),
        (
            "turn = 'salvo'\nsinking = 'silent'",
            none(),
            4,
            "such as salvo = 3",
        ),
        (
            "turn = 'salvo'\nreport = 'totals'",
            WEAPONS.into(),
            4,
            "take out the weapons",
        ),
        (
            "sinking = 'silent'",
            WEAPONS.into(),
            17,
            "tie it to no ship",
        ),
        ("land = ['G1']", none(), 3, "move that land"),
        ("land = ['A1-B2']", none(), 3, "diagonal"),
        ("", ship("shape = ['#.', '.#']"), 14, "join its cells"),
        ("", ship("shape = ['######', '#']"), 14, "within 5 each way"),
        ("", ship("shape = ['#?']"), 14, "with # for a cell"),
        (
            "",
            ship("length = 2\nshape = ['##']"),
            15,
            "take one of them out",
        ),
        ("", ship(""), 13, "add one, or a shape"),
        ("", weapon("kind = 'strike'"), 14, "has no pattern"),
        (
            "",
            weapon("kind = 'sonar'\npattern = ['##']"),
            15,
            "make both odd",
        ),
        (
            "",
            weapon("kind = 'torpedo'\npattern = ['#']"),
            15,
            "take its pattern out",
        ),
        (
            "",
            weapon("kind = 'torpedo'\nuses = 10"),
            15,
            "make it 1 to 9",
        ),
        (
            "",
            weapon("kind = 'torpedo'\nship = 'Ark'"),
            15,
            "name one of its ships",
        ),
    ] {
        let error = Rules::from_toml(&file(keys, &tables), "")
            .unwrap_err()
            .to_string();
        assert!(
            error.starts_with(&format!("line {line}:")) && error.contains(mend),
            "{error}"
        );
    }
}
