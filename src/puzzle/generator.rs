//! Makes puzzles. Logic alone solves each one, which proves that it has one solution, and no step of
//! that logic compares more than a few places.

use super::attempt::Attempt;
use super::budget::{Budget, IsWanted, TooHard};
use super::cells::{Cells, Stretch};
use super::clues::{Given, LineTotals, Puzzle};
use super::explanation::difficulty_of;
use super::fleet::ShipCounts;
use super::position::Position;
use super::room::Room;
use super::technique::Difficulty;
use crate::game::{Coord, Direction, Rng, seeded_rng};
use jiff::civil::Date;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use std::ops::RangeInclusive;

/// More suppositions than this would make an expert puzzle a chore.
const MAX_SUPPOSITIONS: usize = 3;
/// This is far more steps than the suppositions need, so it ends only a search that has gone
/// astray.
const MAX_TRIED_STEPS: usize = 20_000;
/// How often a new given is part of a ship, where there is a choice.
const SHARE_OF_SHIP_GIVENS: f64 = 0.7;

/// The side and the grade of each day's puzzle, from Monday on.
const WEEK: [(usize, Difficulty); 7] = [
    (8, Difficulty::Easy),
    (8, Difficulty::Medium),
    (10, Difficulty::Medium),
    (8, Difficulty::Hard),
    (10, Difficulty::Hard),
    (8, Difficulty::Expert),
    (10, Difficulty::Expert),
];

const LESSON: &str = "6x6f3,3,2,1:0,3,2,2,0,3,2,0,1,4,0,3,bR";

/// All that decides which puzzle is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    side: usize,
    difficulty: Difficulty,
    seed: u64,
}

/// Puzzles of one size and grade, from seeds that follow one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Batch {
    pub first: Recipe,
    pub count: usize,
}

impl Batch {
    pub fn recipes(self) -> impl Iterator<Item = Recipe> {
        (0..self.count as u64).map(move |index| Recipe {
            seed: self.first.seed.wrapping_add(index),
            ..self.first
        })
    }
}

/// The puzzle that teaches the rules.
pub fn lesson() -> Puzzle {
    Puzzle::read(LESSON).expect("the lesson is tested")
}

impl Recipe {
    pub const SIDES: RangeInclusive<usize> = 6..=15;
    pub const USUAL_SIDE: usize = 10;
    pub const USUAL_DIFFICULTY: Difficulty = Difficulty::Medium;

    /// Makes a recipe, with `side` clamped to [`Self::SIDES`].
    pub fn new(side: usize, difficulty: Difficulty, seed: u64) -> Self {
        let side = side.clamp(*Self::SIDES.start(), *Self::SIDES.end());
        Self {
            side,
            difficulty,
            seed,
        }
    }

    /// The recipe for a day's puzzle, which is the same for everyone.
    pub fn of_day(date: Date) -> Self {
        let (side, difficulty) = WEEK[date.weekday().to_monday_zero_offset() as usize];
        let digits = i64::from(date.year()) * 1000 + i64::from(date.day_of_year());
        // The seed is negated so that no small seed gives a day's puzzle away.
        Self::new(side, difficulty, digits.wrapping_neg() as u64)
    }

    pub fn side(self) -> usize {
        self.side
    }

    pub fn difficulty(self) -> Difficulty {
        self.difficulty
    }

    /// Gives the puzzle and the cells of its ships.
    pub fn make(self, is_wanted: IsWanted) -> Result<(Puzzle, Cells), TooHard> {
        let mut rng = seeded_rng(self.seed, 0);
        while is_wanted() {
            if let Some(made) = self.try_to_make(&mut rng) {
                return Ok(made);
            }
        }
        Err(TooHard)
    }

    pub fn blank_attempt(self, is_wanted: IsWanted) -> Result<Attempt, TooHard> {
        let (puzzle, solution) = self.make(is_wanted)?;
        Ok(Attempt::new(puzzle, solution, self.difficulty))
    }

    fn try_to_make(self, rng: &mut Rng) -> Option<(Puzzle, Cells)> {
        let mut puzzle = Puzzle::blank(self.side, self.side)?;
        puzzle.fleet = ShipCounts::usual_for_side(self.side);
        let solution = random_solution(&puzzle, rng)?;
        for line in puzzle.lines() {
            puzzle.totals[line] = Some(solution.count_in(line) as u8);
        }
        let limit = self.difficulty.min(Difficulty::Hard);
        add_givens_until_solved(&mut puzzle, &solution, limit, rng);
        let mut given_cells: Vec<Coord> = puzzle.givens.keys().copied().collect();
        given_cells.shuffle(rng);
        for &at in &given_cells {
            take_given_away_if(&mut puzzle, at, |puzzle| {
                reach_of(puzzle, limit).unknown().is_empty()
            });
        }
        if self.difficulty == Difficulty::Expert {
            // The techniques need every given that is left, so taking one away calls for supposing.
            given_cells.into_iter().find(|&at| {
                take_given_away_if(&mut puzzle, at, |puzzle| {
                    difficulty_of(puzzle) == Difficulty::Expert
                        && yields_to_supposing(puzzle, &solution)
                })
            })?;
        }
        (difficulty_of(&puzzle) == self.difficulty).then_some((puzzle, solution))
    }
}

/// Lays the fleet at random. Returns `None` if the first ships leave no room for the rest.
pub(super) fn random_solution(puzzle: &Puzzle, rng: &mut Rng) -> Option<Cells> {
    let none = Cells::default();
    let mut room = Room {
        puzzle,
        open: puzzle.all_cells(),
        ship: none,
        totals: LineTotals::default(),
        middles: &none,
    };
    let mut solution = none;
    for length in puzzle.fleet.ships() {
        let places: Vec<Stretch> = room.places(length).collect();
        let place = places.choose(rng)?;
        room.open = room.open - place.surroundings();
        solution = solution | place.cells();
    }
    Some(solution)
}

pub(super) fn piece_at(at: Coord, puzzle: &Puzzle, solution: &Cells) -> Given {
    let leads_on = |&direction: &Direction| {
        puzzle
            .neighbour(at, direction)
            .is_some_and(|next| solution.contains(next))
    };
    let onward: Vec<Direction> = Direction::ALL.into_iter().filter(leads_on).collect();
    match onward[..] {
        _ if !solution.contains(at) => Given::Water,
        [] => Given::Single,
        [direction] => Given::End(direction.reversed()),
        _ => Given::Middle,
    }
}

/// How far the techniques up to `limit` get, by steps that compare few places.
fn reach_of(puzzle: &Puzzle, limit: Difficulty) -> Position<'_> {
    let mut position = Position::start(puzzle).comparing_few_places();
    position
        .follow_techniques(limit)
        .expect("true clues lead to no fault");
    position
}

fn add_givens_until_solved(
    puzzle: &mut Puzzle,
    solution: &Cells,
    limit: Difficulty,
    rng: &mut Rng,
) {
    loop {
        let position = reach_of(puzzle, limit);
        let ships = position.unknown() & *solution;
        let takes_a_ship = !ships.is_empty() && rng.random_bool(SHARE_OF_SHIP_GIVENS);
        let choices: Vec<Coord> = if takes_a_ship {
            ships
        } else {
            position.unknown()
        }
        .iter()
        .collect();
        let Some(&at) = choices.choose(rng) else {
            return;
        };
        let piece = piece_at(at, puzzle, solution);
        puzzle.givens.insert(at, piece);
    }
}

/// Removes the given at `at` if the puzzle is still good without it. Returns whether it was
/// removed.
fn take_given_away_if(
    puzzle: &mut Puzzle,
    at: Coord,
    is_still_good: impl Fn(&Puzzle) -> bool,
) -> bool {
    let Some(given) = puzzle.givens.remove(&at) else {
        return false;
    };
    let is_spare = is_still_good(puzzle);
    if !is_spare {
        puzzle.givens.insert(at, given);
    }
    is_spare
}

fn yields_to_supposing(puzzle: &Puzzle, solution: &Cells) -> bool {
    let mut budget = Budget::new(MAX_TRIED_STEPS, puzzle, &|| true);
    let mut position = Position::start(puzzle).comparing_few_places();
    for suppositions in 0..=MAX_SUPPOSITIONS {
        position
            .follow_techniques(Difficulty::Hard)
            .expect("true clues lead to no fault");
        if position.unknown().is_empty() || suppositions == MAX_SUPPOSITIONS {
            break;
        }
        let Ok(Some(supposition)) = position.short_supposition(solution, &mut budget) else {
            break;
        };
        position.learn(&supposition.into_step().decided);
    }
    position.unknown().is_empty()
}
