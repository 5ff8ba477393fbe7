use super::*;
use crate::language::say;
use crate::puzzle::{Difficulty, Puzzle, Recipe, only_solution};

fn batch(side: usize, count: usize) -> String {
    let first = Recipe::new(side, Difficulty::Medium, 7);
    page_of_batch(Batch { first, count }, &|| true).unwrap()
}

/// The IDs on each sheet, with whether it is a sheet of answers.
fn sheets_of(html: &str) -> Vec<(bool, Vec<&str>)> {
    let sheets = html.split("<section>").skip(1).map(|sheet| {
        let figures = sheet.split("data-id=\"").skip(1);
        let ids = figures.map(|it| it.split('"').next().unwrap());
        (sheet.contains("Answers"), ids.collect())
    });
    sheets.collect()
}

#[test]
fn the_answers_follow_the_puzzles_on_sheets_of_their_own() {
    for (side, count, expected) in [(10, 13, vec![4, 4, 4, 1, 12, 1]), (11, 3, vec![2, 1, 3])] {
        let html = batch(side, count);
        let sheets = sheets_of(&html);
        assert_eq!(Vec::from_iter(sheets.iter().map(|it| it.1.len())), expected);
        assert!(sheets.is_sorted_by_key(|it| it.0));
        let (answers, puzzles): (Vec<_>, Vec<_>) = sheets.into_iter().partition(|it| it.0);
        assert_eq!(html.matches(say!("puzzle-rules")).count(), puzzles.len());
        let [answers, puzzles] =
            [answers, puzzles].map(|it| Vec::from_iter(it.into_iter().flat_map(|it| it.1)));
        assert_eq!(answers, puzzles);
    }
}

#[test]
fn a_puzzle_shows_only_its_givens_and_its_answer_shows_every_ship() {
    let puzzle = Puzzle::read("6x6f3,3,2,1:2,1,2,1,2,2,1,3,1,2,2,1,iCmR").unwrap();
    let solution = only_solution(&puzzle, &|| true).unwrap();
    let question = drawing::puzzle(&puzzle, FleetPlace::Below);
    let (grid, fleet) = question.split_once("class=\"fleet\"").unwrap();
    let answer = drawing::answer(&Attempt::new(puzzle, solution, Difficulty::Easy));
    let pieces = |svg: &str| svg.matches("<g transform").count();
    assert_eq!([grid, fleet, &answer].map(pieces), [2, 10, 10]);
    let circles = |svg: &str| svg.matches("<circle").count();
    assert_eq!([grid, fleet, &answer].map(circles), [0, 3, 3]);
}

#[test]
fn the_page_asks_for_nothing_outside_itself() {
    let html = batch(6, 1);
    for sign in ["http", "src=", "href=", "url(", "<script", "style="] {
        assert!(!html.contains(sign), "{sign}");
    }
}
