use super::*;
use crate::ai::is_impossible;
use crate::game::Chart;
use crate::game::{Board, Fleet, Move, Rules, by_line, seeded_rng};
use crate::model::Leaning;
use crate::testing::{any_small_rules, chart_of, for_all, small_rules};
use proptest::prelude::*;
use rand::seq::SliceRandom;

fn exact(chart: &Chart) -> Odds {
    let unlimited = Effort {
        counting: Cost::MAX,
        sampling: 0,
    };
    let odds = Odds::of(&Position::new(chart), unlimited, &mut seeded_rng(0, 0)).unwrap();
    assert!(odds.is_exact());
    odds
}

/// Places every ship everywhere and fires the shots at a real board.
pub fn brute_force(
    board: &Board,
    chart: &Chart,
    weigh: &impl Fn(&[Place]) -> f64,
    tally: &mut Tally,
) {
    let Some(ship) = board.unplaced().next() else {
        let mut target = board.clone();
        let mut lines = by_line(chart.shots());
        if lines.all(|line| target.retake(line).is_ok_and(|truth| truth == line)) {
            let runs = board.placed().flat_map(|(_, place)| place.runs());
            let places: Vec<Place> = runs.map(Place::new).collect();
            tally.add(&places, weigh(&places));
        }
        return;
    };
    for place in chart.rules().places(&board.ships()[ship]) {
        if board.check(ship, place).is_ok() {
            let mut board = board.clone();
            board.place_on(ship, place).unwrap();
            brute_force(&board, chart, weigh, tally);
        }
    }
}

fn after_random_shots(rules: &Rules, seed: u64, shots: usize) -> Chart {
    let mut board = Board::with_fleet(&Fleet::random(rules, seed));
    let mut cells: Vec<_> = rules.size().coords().collect();
    cells.shuffle(&mut seeded_rng(seed, 1));
    cells.truncate(shots);
    board.take(&Move::Fire(cells)).unwrap();
    board.chart().clone()
}

pub fn assert_close(odds: &Odds, cover: &Grid<f64>, total: f64, within: f64) {
    assert!(
        (odds.layouts / total - 1.0).abs() <= 3.0 * within,
        "{} against {total}",
        odds.layouts
    );
    for at in cover.size().coords() {
        assert!(
            (odds.cells[at] - cover[at] / total).abs() <= within,
            "{at}: {}",
            odds.cells[at]
        );
    }
}

#[test]
fn known_positions_have_their_known_counts() {
    let empty = exact(&chart_of("classic", ""));
    assert_eq!(empty.layouts, 30_093_975_536.0);
    assert_eq!(empty.cells.values()[0], 2_407_483_864.0 / 30_093_975_536.0);
    assert_eq!(
        exact(&chart_of("classic", "E5 miss; F6 miss; D7 miss; G4 hit")).layouts,
        3_361_581_296.0
    );
    let unclear = "C4 hit; H8 miss; C6 hit; B2 miss; C5 sunk Destroyer";
    assert_eq!(exact(&chart_of("tabletop", unclear)).layouts, 27_872_450.0);
}

#[test]
fn scattered_hits_are_still_counted_exactly() {
    let hits = ["C3", "H8", "C8", "H3", "E6", "C4", "G8", "D3"];
    for count in 1..=hits.len() {
        let chart = chart_of(
            "salvo",
            &hits[..count]
                .iter()
                .map(|at| format!("{at} hit;"))
                .collect::<String>(),
        );
        let odds = exact(&chart);
        assert!((odds.cells.values().iter().sum::<f64>() - 17.0).abs() < 1e-9);
    }
}

#[test]
fn samples_agree_with_counts() {
    for (preset, shots) in [
        ("classic", 0),
        ("classic", 12),
        ("tabletop", 30),
        ("tabletop", 60),
        ("russian", 75),
    ] {
        let chart = after_random_shots(&Rules::preset(preset).unwrap(), 5, shots);
        let counted = exact(&chart);
        let position = Position::new(&chart);
        let sampled = sample(&position, None, 30_000_000, &mut seeded_rng(1, 0))
            .estimated_odds(&position)
            .unwrap();
        let cover = Grid::from_fn(position.size, |at| counted.cells[at] * counted.layouts);
        assert_close(&sampled, &cover, counted.layouts, 0.02);
    }
}

#[test]
fn weighted_samples_agree_with_weighted_brute_force() {
    let rules = small_rules(5, 4, "sinking = 'name'", &[3, 2, 2]).unwrap();
    let pull = Grid::from_fn(rules.size(), |at| at.column() as i8 * 2 - 4);
    let leaning = Leaning {
        pull,
        across: 2.0,
        side: 0.2,
        corner: 3.0,
    };
    for shots in [0, 6, 12] {
        let chart = after_random_shots(&rules, 3, shots);
        let position = Position::new(&chart);
        let mut truth = Tally::new(rules.size());
        brute_force(
            &Board::new(&rules),
            &chart,
            &|ships| Weights(&leaning).of_ships(ships, &[]),
            &mut truth,
        );
        let sampled = sample(
            &position,
            Some(Weights(&leaning)),
            20_000_000,
            &mut seeded_rng(1, 0),
        );
        assert_close(
            &sampled.estimated_odds(&position).unwrap(),
            &truth.cover,
            truth.total,
            0.02,
        );
    }
}

#[test]
fn a_position_that_no_layout_fits_is_impossible() {
    let chart = chart_of("quick", "A1 hit; D4 hit; A4 hit");
    assert!(is_impossible(&chart) && !is_impossible(&chart.after(2)));
    assert_eq!(
        Odds::of(
            &Position::new(&chart),
            Effort::CAREFUL,
            &mut seeded_rng(0, 0)
        ),
        Err(NoLayout)
    );
}

#[test]
fn counts_agree_with_brute_force() {
    let has_few_layouts = |rules: &Rules| exact(&Chart::new(rules)).layouts < 30_000.0;
    let rules = any_small_rules(5, 4, 6).prop_filter("too many to try", has_few_layouts);
    for_all(
        150,
        (rules, any::<u64>(), 0..14_usize),
        |(rules, seed, shots)| {
            let chart = after_random_shots(&rules, seed, shots);
            let mut truth = Tally::new(rules.size());
            brute_force(&Board::new(&rules), &chart, &|_| 1.0, &mut truth);
            assert_close(&exact(&chart), &truth.cover, truth.total, 1e-12);
        },
    );
}

#[test]
fn rough_odds_are_near_the_counted_ones() {
    for shots in [
        "",
        "E5 hit; E6 miss; A1 miss",
        "C3 hit; C4 hit; C5 miss; H8 hit",
    ] {
        let chart = chart_of("classic", shots);
        let counted = exact(&chart).cells;
        let rough = rough::odds(&Position::new(&chart)).cells;
        for at in chart.cells_marked(crate::game::Mark::Unknown) {
            assert!((rough[at] - counted[at]).abs() < 0.2, "{shots}: {at}");
        }
    }
}

#[test]
fn a_real_position_on_a_board_too_full_to_sample_has_rough_odds() {
    let lengths: Vec<usize> = (1..=26).chain(10..=13).collect();
    let rules = crate::testing::small_rules(26, 26, "sinking = 'name'", &lengths).unwrap();
    let mut board = crate::game::Board::with_fleet(&crate::game::Fleet::random(&rules, 1));
    for at in rules
        .size()
        .coords()
        .filter(|at| (at.row() * 7 + at.column() * 3) % 5 < 2)
    {
        board.fire(at).unwrap();
    }
    let chart = board.chart();
    let odds = Odds::of(&Position::new(chart), Effort::QUICK, &mut seeded_rng(0, 0)).unwrap();
    assert_eq!(odds.method, Method::Rough);
    let open = chart.cells_marked(crate::game::Mark::Unknown);
    let likeliest = open.max_by(|&one, &other| odds.cells[one].total_cmp(&odds.cells[other]));
    assert!(board.ship_at(likeliest.unwrap()).is_some());
}
