//! Puzzles and their answers as one page of HTML, to be printed. It needs no other file and has no script.

mod drawing;
#[cfg(test)]
mod tests;

use crate::game::Direction;
use crate::language::{Language, say};
use crate::puzzle::{Attempt, Batch, Given, TooHard};
use crate::words::puzzle as words;
use drawing::FleetPlace;
use rayon::prelude::*;

/// A server's content security policy names this by its hash.
pub const STYLE: &str = include_str!("../../assets/print/style.css");

/// The pieces that the rules at the head of a sheet explain.
const PIECES_IN_KEY: [Given; 5] = [
    Given::Single,
    Given::End(Direction::Left),
    Given::Middle,
    Given::AnyPart,
    Given::Water,
];

/// How many grids a sheet holds, and the class in the style that lays them out.
#[derive(Clone, Copy)]
struct Layout {
    grids: usize,
    class: &'static str,
}

impl Layout {
    const ONE: Self = Self::new(1, "one");
    const TWO: Self = Self::new(2, "two");
    const FOUR: Self = Self::new(4, "four");
    const SIX: Self = Self::new(6, "six");
    const TWELVE: Self = Self::new(12, "twelve");

    const fn new(grids: usize, class: &'static str) -> Self {
        Self { grids, class }
    }
}

/// Makes the puzzles on all the threads of the present pool.
pub fn page_of_batch(
    batch: Batch,
    is_wanted: &(dyn Fn() -> bool + Sync),
) -> Result<String, TooHard> {
    let recipes = Vec::from_iter(batch.recipes());
    let made = recipes
        .into_par_iter()
        .map(|it| it.blank_attempt(is_wanted));
    Ok(page(&made.collect::<Result<Vec<Attempt>, TooHard>>()?))
}

/// It is in the thread's language.
pub fn page(puzzles: &[Attempt]) -> String {
    let sides = puzzles
        .iter()
        .map(|it| it.puzzle.width().max(it.puzzle.height()));
    // A cell stays at least 6 mm wide, which leaves room for a pencil.
    let (of_puzzles, fleet_place, of_answers) = match sides.max().unwrap_or(0) {
        ..=10 => (Layout::FOUR, FleetPlace::Below, Layout::TWELVE),
        11..=15 => (Layout::TWO, FleetPlace::Beside, Layout::SIX),
        _ => (Layout::ONE, FleetPlace::Below, Layout::TWO),
    };
    let language = Language::current();
    let title = escaped_for_html(say!("puzzle-printed-title"));
    let rules = format!(
        "<h1>{title}</h1>\n<p>{}</p>\n{}",
        escaped_for_html(say!("puzzle-rules")),
        key()
    );
    let questions = sheets(puzzles, of_puzzles, &rules, |it| {
        drawing::puzzle(&it.puzzle, fleet_place)
    });
    let heading = format!(
        "<h2>{}</h2>",
        escaped_for_html(say!("puzzle-printed-answers"))
    );
    let answers = sheets(puzzles, of_answers, &heading, drawing::answer);
    // The width has a phone show a whole sheet.
    format!(
        "<!doctype html>
<html lang=\"{language}\">
<head>
<meta charset=\"utf-8\">
<meta name=\"viewport\" content=\"width=750\">
<title>{title}</title>
<style>{STYLE}</style>
</head>
<body>
{questions}{answers}</body>
</html>
"
    )
}

/// For an element's text, or an attribute in double quotes.
pub fn escaped_for_html(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('"', "&quot;")
}

fn key() -> String {
    let entry = |piece: Given| {
        let name = escaped_for_html(words::piece_in_key(piece));
        format!("<li>{} {name}</li>", drawing::one_piece(piece))
    };
    format!("<ul>{}</ul>", PIECES_IN_KEY.map(entry).concat())
}

/// Every sheet has the `head`, as a teacher hands them out one by one.
fn sheets(
    puzzles: &[Attempt],
    layout: Layout,
    head: &str,
    draw: impl Fn(&Attempt) -> String,
) -> String {
    let figure = |(number, attempt): (usize, &Attempt)| {
        format!(
            "<figure data-id=\"{}\"><figcaption><b>{number}</b> {}</figcaption>{}</figure>\n",
            attempt.puzzle.id(),
            escaped_for_html(&words::kind(attempt)),
            draw(attempt)
        )
    };
    let figures: Vec<String> = (1..).zip(puzzles).map(figure).collect();
    let sheet = |figures: &[String]| {
        format!(
            "<section>\n{head}\n<div class=\"grids {}\">\n{}</div>\n</section>\n",
            layout.class,
            figures.concat()
        )
    };
    figures.chunks(layout.grids).map(sheet).collect()
}
