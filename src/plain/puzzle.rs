//! The newspaper puzzle, line by line.

use crate::app::{Action, App, Solving};
use crate::game::{Coord, parse_cells};
use crate::preferences::Command;
use crate::puzzle::{
    Attempt, Axis, Cells, Content, Line, Position, Puzzle, Stretch, Stroke, symbol_in_grid,
};
use crate::text::{capitalised, excerpt, joined, sentence};
use crate::words::puzzle as words;

pub const QUESTION: &str = "Your mark, such as ship B4, or hint";

const HELP: &str = "\
A cell is a row letter and a column number, such as B4. B4-B6 is those two and all between them.
ship B4, water B4, erase B4   mark any cells, or rub their marks out
fill B, fill 4   fill the rest of that row or column with water
board    the grid: . not marked, ~ water, o a ship of one cell, ^ v < > ends, # any other part
row B, column 4   one line, in words
fleet    the lengths of the ships that are left
hint     where to look; again for the reason, and again to fill it in
undo, redo, clear
guess    mark a point to come back to; then back returns to it, and keep keeps the guess
id       the line that gives a friend this puzzle
quit     leave; the puzzle is kept, and its line goes back to it";

/// What has been said of a puzzle, so that each change is told once.
#[derive(Default)]
pub struct PuzzleNews {
    attempt: Option<Attempt>,
    highlight: Option<String>,
}

impl PuzzleNews {
    pub fn since_last_time(&mut self, solving: &Solving, app: &App) -> Vec<String> {
        let attempt = &solving.attempt;
        let position = attempt.position();
        let told = self
            .attempt
            .replace(attempt.clone())
            .filter(|told| told.puzzle == attempt.puzzle);
        let mut lines = match &told {
            None => introduction(attempt),
            Some(told) => changes(&told.position(), &position),
        };
        if told.is_some() && !lines.is_empty() {
            let faults = position.broken_rules().into_iter().take(3);
            lines.extend(faults.map(|fault| sentence(words::fault(fault, &attempt.puzzle))));
        }
        if attempt.is_solved() && told.is_none_or(|told| !told.is_solved()) {
            lines.extend([board(&attempt.shown_position()), "Solved!".into()]);
            lines.extend(words::ending(attempt, app.puzzles()));
            lines.extend([
                "To share:".into(),
                words::shared(attempt, app.puzzles(), app.shared_address()),
            ]);
        }
        let highlight = solving.highlight().map(|it| it.text);
        if highlight != self.highlight {
            lines.extend(highlight.clone());
            self.highlight = highlight;
        }
        lines
    }
}

fn introduction(attempt: &Attempt) -> Vec<String> {
    let puzzle = &attempt.puzzle;
    let mut lines = vec![
        format!(
            "Battleship puzzle, {}. {} Type help for the commands.",
            words::kind(attempt),
            words::RULES
        ),
        format!(
            "The ships' lengths are {}.",
            joined(puzzle.fleet.ships(), ", ")
        ),
    ];
    lines.extend(
        puzzle
            .givens
            .iter()
            .map(|(at, &given)| format!("{at} is {}.", words::piece(given))),
    );
    lines.extend((!attempt.is_solved()).then(|| board(&attempt.position())));
    lines
}

fn changes(before: &Position, after: &Position) -> Vec<String> {
    let kinds = [
        ("Ship", after.marks.ship - before.marks.ship),
        ("Water", after.marks.water - before.marks.water),
        ("Rubbed out", after.unknown() - before.unknown()),
    ];
    let changed = kinds.into_iter().filter(|(_, cells)| !cells.is_empty());
    changed
        .map(|(kind, cells)| format!("{kind}: {}.", joined(cells.iter(), ", ")))
        .collect()
}

fn total_of(line: Line, puzzle: &Puzzle) -> String {
    puzzle
        .total(line)
        .map_or("-".into(), |total| total.to_string())
}

fn board(position: &Position) -> String {
    let puzzle = position.puzzle;
    let across = |texts: Vec<String>| {
        texts
            .iter()
            .map(|text| format!("{text:>3}"))
            .collect::<String>()
    };
    let columns = puzzle.lines_of(Axis::Column);
    let mut lines = vec![format!(
        " {}",
        across(columns.clone().map(Line::label).collect())
    )];
    for row in puzzle.lines_of(Axis::Row) {
        let symbols = puzzle
            .cells_of(row)
            .iter()
            .map(|at| symbol_in_grid(position.shape_at(at)).to_string());
        lines.push(row.label() + &across(symbols.chain([total_of(row, puzzle)]).collect()));
    }
    lines.push(format!(
        " {}",
        across(columns.map(|column| total_of(column, puzzle)).collect())
    ));
    lines.join("\n")
}

fn line_in_words(line: Line, position: &Position) -> String {
    let cells = position.puzzle.cells_of(line);
    let list = |marked: Cells| match cells & marked {
        cells if cells.is_empty() => "none".into(),
        cells => joined(cells.iter(), ", "),
    };
    format!(
        "{}, total {}. Ship: {}. Not marked: {}.",
        capitalised(&line.to_string()),
        total_of(line, position.puzzle),
        list(position.marks.ship),
        list(position.unknown())
    )
}

/// `B`, `4`, `row B` or `column 4`.
fn named_line(text: &str, puzzle: &Puzzle) -> Result<Line, String> {
    let label = text.split_whitespace().last().unwrap_or_default();
    let found = puzzle
        .lines()
        .find(|line| line.label().eq_ignore_ascii_case(label));
    found.ok_or_else(|| {
        format!(
            "\"{}\" is no row's letter and no column's number.",
            excerpt(text)
        )
    })
}

fn named_cells(text: &str, puzzle: &Puzzle) -> Result<Cells, String> {
    let mut cells = Cells::default();
    let mut range_start: Option<Coord> = None;
    // Each dash joins the cell before it to the cell after it.
    for part in text.split(['-', '–']) {
        let named = parse_cells(part).map_err(sentence)?;
        if let Some(outside) = named.iter().find(|&&at| !puzzle.contains(at)) {
            return Err(format!("{outside} is off the grid."));
        }
        if let Some((start, &end)) = range_start.zip(named.first()) {
            let between = Stretch::between(start, end)
                .ok_or_else(|| format!("{start} and {end} are not in one line."))?;
            cells = cells | between.cells();
        }
        range_start = named.last().copied();
        cells = cells | named.into_iter().collect();
    }
    Ok(cells)
}

fn stroke(cells: Cells, content: Option<Content>, attempt: &Attempt) -> Result<Action, String> {
    let stroke = Stroke::of(cells, content);
    if !attempt.clone().draw(stroke) {
        return Err(
            "That changes nothing: those cells are given, or are marked so already.".into(),
        );
    }
    Ok(Action::Pencil(Box::new(stroke)))
}

/// What a line asks for, or else the answer to it. `word` is its first word.
pub fn action(solving: &Solving, word: &str, rest: &str, app: &App) -> Result<Action, String> {
    let attempt = &solving.attempt;
    let puzzle = &attempt.puzzle;
    let position = attempt.position();
    let is_guessing = attempt.guess_from.is_some();
    let command = match (word, rest) {
        ("ship" | "s", _) => {
            return stroke(named_cells(rest, puzzle)?, Some(Content::Ship), attempt);
        }
        ("water" | "w", _) => {
            return stroke(named_cells(rest, puzzle)?, Some(Content::Water), attempt);
        }
        ("erase" | "clear", cells) if !cells.is_empty() => {
            return stroke(named_cells(cells, puzzle)?, None, attempt);
        }
        ("clear", _) => return stroke(puzzle.all_cells(), None, attempt),
        ("fill", _) => {
            return stroke(
                puzzle.cells_of(named_line(rest, puzzle)?) & position.unknown(),
                Some(Content::Water),
                attempt,
            );
        }
        ("hint", "") => Command::Hint,
        ("undo", "") => Command::Undo,
        ("redo", "") => Command::Redo,
        ("guess", "") if !is_guessing => Command::Guess,
        ("keep", "") if is_guessing => Command::Guess,
        ("back", "") if is_guessing => Command::Discard,
        ("guess", "") => {
            return Err("You are trying a guess already. Type keep or back first.".into());
        }
        ("keep" | "back", "") => return Err("You are trying no guess.".into()),
        ("board", "") => return Err(board(&position)),
        ("row" | "column" | "col", _) => {
            return Err(line_in_words(named_line(rest, puzzle)?, &position));
        }
        ("fleet", "") => return Err(words::ships_left(&position)),
        ("id", "") => return Err(words::shared(attempt, app.puzzles(), app.shared_address())),
        ("help" | "?", "") => return Err(HELP.into()),
        _ => return Err("That is no command here. Type ship or water and a cell, or help.".into()),
    };
    Ok(Action::Command(command))
}
