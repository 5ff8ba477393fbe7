//! A grid as someone types it from a newspaper, or saves it from a spreadsheet.

use super::lines::{after_keyword, bare_lines};
use super::problem::{Quantity, ReadError, blank_puzzle, number, read_fleet, set_total};
use super::symbols::{BLANKS, Token, tokens};
use crate::language::say;
use crate::puzzle::cells::Axis;
use crate::puzzle::clues::{Given, Puzzle};
use crate::puzzle::fleet::ShipCounts;

struct TypedLine {
    number: usize,
    tokens: Vec<Token>,
}

pub fn looks_like_one(lines: &[String]) -> bool {
    let is_a_row = |line: &&str| tokens(line, false).is_ok_and(|tokens| tokens.len() > 3);
    bare_lines(lines).into_iter().filter(is_a_row).count() > 3
}

/// The fleet is empty unless a line names it.
pub fn read(lines: &[String]) -> Result<Puzzle, ReadError> {
    let lines = bare_lines(lines);
    let are_blanks_empty_fields = !lines
        .iter()
        .any(|line| line.contains(|it| BLANKS.contains(it)));
    let mut fleet = ShipCounts::default();
    let mut given_cells: Option<&str> = None;
    let mut typed: Vec<TypedLine> = Vec::new();
    for (number, line) in (1..).zip(lines) {
        let in_line = |error: ReadError| {
            ReadError::new(say!("grid-in-line", number, cause = error.to_string()))
        };
        if line.to_lowercase().contains("fleet") {
            fleet = read_fleet(line).map_err(in_line)?;
        } else if let Some(cells) = after_keyword(line, "given") {
            given_cells = Some(cells);
        } else {
            let tokens = tokens(line, are_blanks_empty_fields).map_err(in_line)?;
            typed.extend((!tokens.is_empty()).then_some(TypedLine { number, tokens }));
        }
    }
    let mut puzzle = assemble(typed)?;
    puzzle.fleet = fleet;
    if let Some(cells) = given_cells {
        keep_only_givens(&mut puzzle, cells)?;
    }
    Ok(puzzle)
}

/// Whatever else the grid shows is a player's marks.
fn keep_only_givens(puzzle: &mut Puzzle, named: &str) -> Result<(), ReadError> {
    let named = named.trim_matches(|it: char| !it.is_alphanumeric());
    if named.eq_ignore_ascii_case("none") {
        puzzle.givens.clear();
    } else {
        let cells = puzzle.named_cells(named).map_err(ReadError::new)?;
        puzzle.givens.retain(|&at, _| cells.contains(at));
    }
    Ok(())
}

/// Whether the line is 1, 2, 3 and so on.
fn numbers_the_columns(line: &TypedLine) -> bool {
    let is_its_number =
        |(number, token): (usize, &Token)| *token == Token::Total(Some(number.to_string()));
    (1..).zip(&line.tokens).all(is_its_number)
}

fn assemble(typed: Vec<TypedLine>) -> Result<Puzzle, ReadError> {
    let has_cells = |line: &TypedLine| {
        line.tokens
            .iter()
            .any(|token| matches!(token, Token::Cell(_)))
    };
    let (rows, of_columns): (Vec<TypedLine>, Vec<TypedLine>) =
        typed.into_iter().partition(has_cells);
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else {
        return Err(ReadError::new(say!("grid-no-puzzle-here")));
    };
    let column_totals = match &of_columns[..] {
        [] => {
            return Err(ReadError::new(say!("grid-lacks-column-totals")));
        }
        [only] if only.number < first.number || only.number > last.number => only,
        [above, below] if above.tokens == below.tokens => above,
        [numbers, totals] if numbers_the_columns(numbers) => totals,
        [.., stray] => {
            return Err(ReadError::new(say!(
                "grid-line-has-only-totals",
                number = stray.number
            )));
        }
    };
    let width = split_row(first)?.0.len();
    let mut puzzle = blank_puzzle(width, rows.len())?;
    for (row, typed) in puzzle.lines_of(Axis::Row).zip(&rows) {
        let (cells, total) = split_row(typed)?;
        if cells.len() != width {
            return Err(ReadError::new(say!(
                "grid-line-has-wrong-width",
                number = typed.number,
                cells = cells.len(),
                first = first.number,
                width
            )));
        }
        puzzle.givens.extend(
            (0..)
                .zip(cells)
                .filter_map(|(column, given)| Some((row.cell(column), given?))),
        );
        if let Some(digits) = total {
            set_total(&mut puzzle, row, number(digits, Quantity::Total)?)?;
        }
    }
    for (column, total) in puzzle
        .lines_of(Axis::Column)
        .zip(totals_of_columns(column_totals, width)?)
    {
        if let Some(digits) = total {
            set_total(&mut puzzle, column, number(&digits, Quantity::Total)?)?;
        }
    }
    Ok(puzzle)
}

/// Splits a row into its cells and the digits of its total.
fn split_row(row: &TypedLine) -> Result<(Vec<Option<Given>>, Option<&str>), ReadError> {
    let number = row.number;
    let (cells, total) = match &row.tokens[..] {
        [Token::Total(left), cells @ .., Token::Total(right)] if left == right => (cells, left),
        [Token::Total(total), cells @ ..] | [cells @ .., Token::Total(total)] => (cells, total),
        _ => {
            return Err(ReadError::new(say!("grid-line-has-no-total", number)));
        }
    };
    let cell = |token: &Token| match token {
        Token::Cell(given) => Ok(*given),
        Token::Total(_) => Err(ReadError::new(say!("grid-line-has-two-totals", number))),
    };
    Ok((
        cells.iter().map(cell).collect::<Result<_, _>>()?,
        total.as_deref(),
    ))
}

/// Reads the columns' totals. If they are typed with no spaces, each digit is a total.
fn totals_of_columns(line: &TypedLine, width: usize) -> Result<Vec<Option<String>>, ReadError> {
    let as_typed = line.tokens.iter().map(|token| match token {
        Token::Total(digits) => digits.clone(),
        Token::Cell(_) => None,
    });
    let digit_by_digit = as_typed.clone().flat_map(|digits| match digits {
        Some(digits) => digits
            .chars()
            .map(|digit| Some(digit.to_string()))
            .collect(),
        None => vec![None],
    });
    let is_run_together = line
        .tokens
        .windows(2)
        .all(|pair| pair.contains(&Token::Total(None)));
    let totals: Vec<Option<String>> = if is_run_together && line.tokens.len() < width {
        digit_by_digit.collect()
    } else {
        as_typed.collect()
    };
    if totals.len() != width {
        return Err(ReadError::new(say!(
            "grid-line-has-wrong-totals",
            number = line.number,
            totals = totals.len(),
            width
        )));
    }
    Ok(totals)
}
