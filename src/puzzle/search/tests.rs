use super::*;
use crate::game::{Rng, seeded_rng};
use crate::puzzle::fleet::ShipCounts;
use crate::puzzle::generator::random_solution;
use crate::puzzle::marks::Marks;
use crate::puzzle::position::Position;

fn blank(side: usize, fleet: Option<ShipCounts>) -> Puzzle {
    let mut puzzle = Puzzle::blank(side, side).unwrap();
    puzzle.fleet = fleet.unwrap();
    puzzle
}

fn singles(count: usize) -> Option<ShipCounts> {
    ShipCounts::of_lengths(std::iter::repeat_n(1, count))
}

fn lay_fleet(puzzle: &Puzzle, rng: &mut Rng) -> Cells {
    std::iter::repeat_with(|| random_solution(puzzle, rng))
        .find_map(|solution| solution)
        .unwrap()
}

fn count(puzzle: &Puzzle, enough: usize) -> Result<usize, TooHard> {
    search(puzzle, enough, &|| true).map(|found| found.count)
}

/// Judges by the rules that a player is held to, which the search does not use.
fn is_solution(puzzle: &Puzzle, ship: Cells) -> bool {
    let start = Position::start(puzzle);
    let water = puzzle.all_cells() - ship;
    let position = start.with(&Marks { ship, water });
    position.marks.ship == ship
        && position.broken_rules().is_empty()
        && position.survey().left.is_empty()
}

#[test]
fn a_fleet_that_fills_the_grid_is_found_from_few_totals() {
    let address = "https://puzz.link/p?battleship/9/9/h6j35h43h44gzzzzg//e";
    let puzzle = Puzzle::read(address).unwrap();
    let found = search(&puzzle, 2, &|| true).unwrap();
    assert_eq!(found.count, 1);
    assert!(is_solution(&puzzle, found.first.unwrap()));
    assert_eq!(found.second, None);
}

#[test]
fn a_fleet_that_is_too_large_for_the_grid_has_no_solution() {
    // The first has too few points in all, and the second too few of one colour.
    assert_eq!(count(&blank(10, ShipCounts::usual(6)), 2), Ok(0));
    assert_eq!(count(&blank(10, singles(26)), 2), Ok(0));
    assert_eq!(count(&blank(10, singles(25)), 2), Ok(2));
}

#[test]
fn low_totals_can_waste_more_room_than_the_fleet_has_to_spare() {
    let id = format!("10x10f5,5,4,3,2,1:1,-,-,-,1,1,-,-,-,1,{}", "-,".repeat(10));
    let puzzle = Puzzle::read(&id).unwrap();
    assert!(Branch::root(&puzzle).unwrap().deduce().is_err());
}

#[test]
fn ships_of_one_cell_are_counted_as_kings_on_a_chessboard_are() {
    assert_eq!(count(&blank(4, singles(4)), usize::MAX), Ok(79));
    assert_eq!(count(&blank(6, singles(9)), usize::MAX), Ok(3600));
}

#[test]
fn a_puzzle_is_answered_after_each_total_as_it_is_typed_in() {
    let mut rng = seeded_rng(1, 0);
    for (side, longest) in [(6, 3), (10, 4), (15, 6), (26, 5), (26, 8)] {
        let mut puzzle = blank(side, ShipCounts::usual(longest));
        let solution = lay_fleet(&puzzle, &mut rng);
        for line in puzzle.lines() {
            puzzle.totals[line] = Some(solution.count_in(line) as u8);
            let found = search(&puzzle, 2, &|| true).unwrap();
            let first = found.first.unwrap();
            assert!(is_solution(&puzzle, first), "{}", puzzle.id());
            match found.second {
                Some(second) => assert!(second != first && is_solution(&puzzle, second)),
                None => assert_eq!(first, solution, "{}", puzzle.id()),
            }
        }
    }
}

#[test]
fn postponing_branches_neither_loses_a_solution_nor_counts_one_twice() {
    let mut rng = seeded_rng(2, 0);
    for _ in 0..30 {
        let mut puzzle = blank(8, ShipCounts::usual(4));
        let solution = lay_fleet(&puzzle, &mut rng);
        for line in puzzle.lines().skip(3) {
            puzzle.totals[line] = Some(solution.count_in(line) as u8);
        }
        let count_with = |patience: usize| {
            let mut search = Search::new(&puzzle, usize::MAX, &|| true);
            search.patience = patience;
            search.run(&Branch::root(&puzzle).unwrap()).unwrap().count
        };
        assert_eq!(count_with(1), count_with(usize::MAX), "{}", puzzle.id());
    }
}
