//! A grid as someone types it from a newspaper, or saves it from a spreadsheet.

use super::problem::{ReadError, blank_puzzle, fleet_of, number, set_total, usual_fleet};
use crate::game::Direction;
use crate::puzzle::cells::Axis;
use crate::puzzle::clues::{Given, Puzzle};
use crate::puzzle::fleet::ShipCounts;
use crate::text::excerpt;

const BLANKS: &str = ".·_";
const HIDDEN_TOTALS: &str = "-?–—";
const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// They say nothing, and come from a table's rules, or from the quoting of a spreadsheet or a chat.
const DECORATIONS: &str = "|\"'`";
const SYMBOLS: [(&str, Given); 7] = [
    ("~≈", Given::Water),
    ("oO●", Given::Single),
    ("^▲", Given::End(Direction::Up)),
    ("vV▼", Given::End(Direction::Down)),
    ("<◀", Given::End(Direction::Left)),
    (">▶", Given::End(Direction::Right)),
    ("#■", Given::AnyPart),
];
const EXAMPLE: &str = "give a Boats ID, a puzz.link address, or a grid with a total beside each row and a line of totals for the columns";

#[derive(Clone, Debug, PartialEq, Eq)]
enum Token {
    Cell(Option<Given>),
    /// Its digits, or `None` if it is hidden.
    Total(Option<String>),
}

struct TypedLine {
    number: usize,
    tokens: Vec<Token>,
}

/// As it is typed. The middle of a ship has no symbol of its own.
pub fn symbol_in_grid(cell: Option<Given>) -> char {
    let symbols = cell.map_or(BLANKS, |given| {
        let entry = SYMBOLS.iter().find(|&&(_, known)| known == given);
        entry.map_or("#", |&(symbols, _)| symbols)
    });
    symbols.chars().next().unwrap_or_default()
}

pub fn looks_like_one(text: &str) -> bool {
    let is_a_row = |line: &&str| tokens(line, false).is_ok_and(|tokens| tokens.len() > 3);
    text.split(['\n', '\r', '/']).filter(is_a_row).count() > 3
}

/// A slash can stand for the end of a line, so that a grid fits in a prompt or an argument.
pub fn read(lines: &[String]) -> Result<Puzzle, ReadError> {
    let lines: Vec<&str> = lines.iter().flat_map(|line| line.split('/')).collect();
    let are_blanks_empty_fields = !lines
        .iter()
        .any(|line| line.contains(|it| BLANKS.contains(it)));
    let mut fleet: Option<ShipCounts> = None;
    let mut typed: Vec<TypedLine> = Vec::new();
    for (number, line) in (1..).zip(lines) {
        let in_line = |error: ReadError| ReadError::new(format!("line {number}: {error}"));
        if line.to_lowercase().contains("fleet") {
            fleet = Some(read_fleet(line).map_err(in_line)?);
        } else {
            let tokens = tokens(line, are_blanks_empty_fields).map_err(in_line)?;
            typed.extend((!tokens.is_empty()).then_some(TypedLine { number, tokens }));
        }
    }
    let mut puzzle = assemble(typed)?;
    puzzle.fleet = match fleet {
        Some(fleet) => fleet,
        None => usual_fleet(&puzzle, "add a line such as: fleet 3 2 2 1 1 1")?,
    };
    Ok(puzzle)
}

fn read_fleet(line: &str) -> Result<ShipCounts, ReadError> {
    let words = line.split(|it: char| !it.is_alphanumeric());
    let lengths = words.filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("fleet"));
    fleet_of(
        lengths
            .map(|word| number(word, "a ship's length"))
            .collect::<Result<Vec<usize>, _>>()?,
    )
}

fn tokens(line: &str, are_blanks_empty_fields: bool) -> Result<Vec<Token>, ReadError> {
    let mut tokens: Vec<Token> = Vec::new();
    for field in line.split(SEPARATORS) {
        let before = tokens.len();
        read_field(field, &mut tokens)?;
        if are_blanks_empty_fields && tokens.len() == before {
            tokens.push(Token::Cell(None));
        }
    }
    // A spreadsheet's corner and its blank rows are empty fields too.
    let is_a_total = |token: &Token| matches!(token, Token::Total(_));
    if are_blanks_empty_fields && tokens.iter().filter(|it| is_a_total(it)).count() != 1 {
        tokens.retain(|token| *token != Token::Cell(None));
    }
    Ok(tokens)
}

fn read_field(field: &str, tokens: &mut Vec<Token>) -> Result<(), ReadError> {
    let mut characters = field.chars().peekable();
    while let Some(character) = characters.next() {
        if character.is_ascii_digit() {
            let rest = std::iter::from_fn(|| characters.next_if(char::is_ascii_digit));
            tokens.push(Token::Total(Some(
                std::iter::once(character).chain(rest).collect(),
            )));
        } else if HIDDEN_TOTALS.contains(character) {
            tokens.push(Token::Total(None));
        } else if BLANKS.contains(character) {
            tokens.push(Token::Cell(None));
        } else if character == '…' {
            // A word processor makes it of three full stops.
            tokens.extend(vec![Token::Cell(None); 3]);
        } else if let Some(&(_, given)) = SYMBOLS
            .iter()
            .find(|(symbols, _)| symbols.contains(character))
        {
            tokens.push(Token::Cell(Some(given)));
        } else if !character.is_whitespace() && !DECORATIONS.contains(character) {
            let (character, field) = (excerpt(&character.to_string()), excerpt(field));
            return Err(ReadError::new(format!(
                "\"{character}\" in \"{field}\" is no cell; use . ~ o ^ v < > or #"
            )));
        }
    }
    Ok(())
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
        return Err(ReadError::new(format!(
            "there is no puzzle here; {EXAMPLE}"
        )));
    };
    let column_totals = match &of_columns[..] {
        [] => {
            return Err(ReadError::new(
                "the line with the columns' totals is missing",
            ));
        }
        [only] if only.number < first.number || only.number > last.number => only,
        [above, below] if above.tokens == below.tokens => above,
        [.., stray] => {
            return Err(ReadError::new(format!(
                "line {}: it has only totals, and the columns' stand once, above the grid or below it",
                stray.number
            )));
        }
    };
    let width = split_row(first)?.0.len();
    let mut puzzle = blank_puzzle(width, rows.len())?;
    for (row, typed) in puzzle.lines_of(Axis::Row).zip(&rows) {
        let (cells, total) = split_row(typed)?;
        if cells.len() != width {
            return Err(ReadError::new(format!(
                "line {}: it has {} cells, and line {} has {width}",
                typed.number,
                cells.len(),
                first.number
            )));
        }
        puzzle.givens.extend(
            (0..)
                .zip(cells)
                .filter_map(|(column, given)| Some((row.cell(column), given?))),
        );
        if let Some(digits) = total {
            set_total(&mut puzzle, row, number(digits, "a total")?)?;
        }
    }
    for (column, total) in puzzle
        .lines_of(Axis::Column)
        .zip(totals_of_columns(column_totals, width)?)
    {
        if let Some(digits) = total {
            set_total(&mut puzzle, column, number(&digits, "a total")?)?;
        }
    }
    Ok(puzzle)
}

/// Its cells, and the digits of its total.
fn split_row(row: &TypedLine) -> Result<(Vec<Option<Given>>, Option<&str>), ReadError> {
    let problem = |what: &str| ReadError::new(format!("line {}: {what}", row.number));
    let (cells, total) = match &row.tokens[..] {
        [Token::Total(left), cells @ .., Token::Total(right)] if left == right => (cells, left),
        [Token::Total(total), cells @ ..] | [cells @ .., Token::Total(total)] => (cells, total),
        _ => {
            return Err(problem(
                "it has no total at either end; write - for a hidden one",
            ));
        }
    };
    let cell = |token: &Token| match token {
        Token::Cell(given) => Ok(*given),
        Token::Total(_) => Err(problem(
            "it has a second total among its cells; a ship of one cell is the letter o, and a blank is a full stop",
        )),
    };
    Ok((
        cells.iter().map(cell).collect::<Result<_, _>>()?,
        total.as_deref(),
    ))
}

/// Typed with no spaces, each digit is a total.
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
        return Err(ReadError::new(format!(
            "line {}: it has {} totals, for {width} columns",
            line.number,
            totals.len()
        )));
    }
    Ok(totals)
}
