//! The symbols of a typed grid, and one line of them.

use super::problem::ReadError;
use crate::game::Direction;
use crate::language::is_ideograph;
use crate::language::say;
use crate::puzzle::clues::Given;
use crate::text::excerpt;

pub const BLANKS: &str = ".·_";
const HIDDEN_TOTALS: &str = "-?–—";
pub const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// They say nothing, and come from a table's rules, or from the quoting of a spreadsheet or a chat.
const DECORATIONS: &str = "|\"'`";
/// The first of each is the one that is written.
const SYMBOLS: [(&str, Given); 8] = [
    ("~≈", Given::Water),
    ("oO●○", Given::Single),
    ("^▲∩", Given::End(Direction::Up)),
    ("vV▼∪", Given::End(Direction::Down)),
    ("<◀⊂", Given::End(Direction::Left)),
    (">▶⊃", Given::End(Direction::Right)),
    ("=Mm□■", Given::Middle),
    ("#◆", Given::AnyPart),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Cell(Option<Given>),
    /// Its digits, or `None` if it is hidden.
    Total(Option<String>),
}

pub fn symbol_in_grid(cell: Option<Given>) -> char {
    let entry = SYMBOLS.iter().find(|&&(_, given)| Some(given) == cell);
    let symbols = entry.map_or(BLANKS, |&(symbols, _)| symbols);
    symbols.chars().next().unwrap_or_default()
}

pub fn given_of_symbol(symbol: char) -> Option<Given> {
    let entry = SYMBOLS.iter().find(|(symbols, _)| symbols.contains(symbol));
    entry.map(|&(_, given)| given)
}

/// Whether the symbol stands for a cell that is not given, or for a total that is hidden.
pub fn is_blank_symbol(symbol: char) -> bool {
    BLANKS.contains(symbol) || HIDDEN_TOTALS.contains(symbol)
}

/// Whether some letters stand together that are not all symbols of cells. An ideograph is a word alone.
pub fn has_a_word(line: &str) -> bool {
    let is_a_word = |letters: &str| {
        letters.chars().count() > 1 && letters.chars().any(|it| given_of_symbol(it).is_none())
    };
    line.contains(is_ideograph) || line.split(|it: char| !it.is_alphabetic()).any(is_a_word)
}

pub fn tokens(line: &str, are_blanks_empty_fields: bool) -> Result<Vec<Token>, ReadError> {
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
        } else if let Some(given) = given_of_symbol(character) {
            tokens.push(Token::Cell(Some(given)));
        } else if !character.is_whitespace() && !DECORATIONS.contains(character) {
            let (character, field) = (excerpt(&character.to_string()), excerpt(field));
            return Err(ReadError::new(say!("grid-no-such-cell", character, field)));
        }
    }
    Ok(())
}
