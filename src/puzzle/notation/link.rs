//! An address on puzz.link, such as `https://puzz.link/p?battleship/6/6/g12h2g30g3gk0r3w//c`.

use super::problem::{
    Quantity, ReadError, bad_fleet, blank_puzzle, fleet_of, give, lines_as_written, number,
    set_total, too_many_cells,
};
use crate::game::Direction;
use crate::language::say;
use crate::puzzle::clues::{Given, Puzzle};
use crate::puzzle::fleet::ShipCounts;
use crate::text::excerpt;

/// The pieces, each at the index that is its value in a link.
const PIECES: [Given; 7] = [
    Given::Water,
    Given::End(Direction::Up),
    Given::End(Direction::Down),
    Given::End(Direction::Left),
    Given::End(Direction::Right),
    Given::Middle,
    Given::Single,
];

#[derive(Clone, Copy)]
enum Value {
    Blank,
    Unknown,
    Number(usize),
}

/// What follows the name of the kind of puzzle, as far as any space or anything that a site has added.
pub fn find(line: &str) -> Option<&str> {
    const KINDS: [&str; 2] = ["?battleship", "?battleship_edit"];
    let in_lower_case = line.to_ascii_lowercase();
    let after = |opening: String| Some(in_lower_case.find(&opening)? + opening.len());
    let mut openings = KINDS
        .iter()
        .flat_map(|kind| [format!("{kind}/"), format!("{kind}%2f")]);
    let address = line[openings.find_map(after)?..]
        .split_whitespace()
        .next()?;
    address.split(['&', '?', '#']).next()
}

/// The fleet is empty if the address ends before it.
pub fn read(address: &str) -> Result<Puzzle, ReadError> {
    let address = address
        .trim_end_matches(|it: char| !it.is_alphanumeric() && it != '.')
        .to_lowercase()
        .replace("%2f", "/");
    let parts: Vec<&str> = address.split('/').collect();
    let [width, height, body, fleet @ ..] = &parts[..] else {
        return Err(ReadError::new(say!("grid-address-is-cut-short")));
    };
    let mut puzzle = blank_puzzle(
        number(width, Quantity::Width)?,
        number(height, Quantity::Height)?,
    )?;
    let lines = lines_as_written(&puzzle);
    let values = read_values(body)?;
    if values.len() < lines.len() {
        return Err(ReadError::new(say!("grid-address-lacks-totals")));
    } else if values.len() > lines.len() + puzzle.width() * puzzle.height() {
        return Err(too_many_cells(&puzzle));
    }
    for (&line, &value) in lines.iter().zip(&values) {
        if let Value::Number(total) = value {
            set_total(&mut puzzle, line, total)?;
        }
    }
    for (index, &value) in values[lines.len()..].iter().enumerate() {
        let corner = || ReadError::new(say!("grid-address-has-a-corner"));
        match value {
            Value::Blank => {}
            Value::Unknown => give(&mut puzzle, index, Given::AnyPart)?,
            Value::Number(piece) => {
                give(&mut puzzle, index, *PIECES.get(piece).ok_or_else(corner)?)?
            }
        }
    }
    puzzle.fleet = read_fleet(fleet)?;
    Ok(puzzle)
}

fn read_values(body: &str) -> Result<Vec<Value>, ReadError> {
    let mut values: Vec<Value> = Vec::new();
    let mut characters = body.chars();
    while let Some(character) = characters.next() {
        let digits: String = match character {
            '.' => {
                values.push(Value::Unknown);
                continue;
            }
            'g'..='z' => {
                values.extend(std::iter::repeat_n(
                    Value::Blank,
                    character as usize - 'f' as usize,
                ));
                continue;
            }
            '-' => characters.by_ref().take(2).collect(),
            _ => character.into(),
        };
        let value = usize::from_str_radix(&digits, 16);
        values.push(Value::Number(value.map_err(|_| {
            ReadError::new(say!("grid-address-has-bad-text", text = excerpt(&digits)))
        })?));
    }
    Ok(values)
}

fn read_fleet(parts: &[&str]) -> Result<ShipCounts, ReadError> {
    let parts: Vec<&str> = parts
        .iter()
        .map(|part| part.trim_end_matches('.'))
        .collect();
    match parts[..] {
        [] => Ok(ShipCounts::default()),
        ["", "c"] => ShipCounts::usual(3).ok_or_else(bad_fleet),
        ["", "d"] => ShipCounts::usual(4).ok_or_else(bad_fleet),
        ["", "e"] => ShipCounts::usual(5).ok_or_else(bad_fleet),
        ["", name, ..] => Err(ReadError::new(say!(
            "grid-address-has-bent-fleet",
            text = excerpt(name)
        ))),
        [count, ref ships @ ..] => {
            if number(count, Quantity::Ships)? != ships.len() {
                return Err(ReadError::new(say!(
                    "grid-address-has-wrong-fleet",
                    promised = excerpt(count),
                    listed = ships.len()
                )));
            }
            let length = |code: &&str| {
                straight_length(code).ok_or_else(|| {
                    ReadError::new(say!("grid-address-has-bent-ship", text = excerpt(code)))
                })
            };
            fleet_of(
                ships
                    .iter()
                    .map(length)
                    .collect::<Result<Vec<usize>, _>>()?,
            )
        }
    }
}

/// The length of a ship in a link, if it is straight. The code is the ship's width, its height, and
/// then its cells, five to a digit with the first as the highest bit.
fn straight_length(code: &str) -> Option<usize> {
    let digits: Vec<u32> = code
        .chars()
        .map(|digit| digit.to_digit(36))
        .collect::<Option<_>>()?;
    let ([1, length, cells @ ..] | [length, 1, cells @ ..]) = &digits[..] else {
        return None;
    };
    let cell_count: u32 = cells.iter().map(|bits| bits.count_ones()).sum();
    (cell_count == *length).then_some(*length as usize)
}
