//! Reads where ships go, as a person types it while placing.

use crate::game::{Coord, Direction, Footprint, ParseError, Shape, Size, Span};
use crate::game::{Transpose, cell_notation::parse_listed_cells};
use crate::language::say;
use crate::text::{excerpt, first_word, plain_forms};

/// Words that may stand between a ship's two ends.
const LINKING_WORDS: [&str; 6] = ["to", "through", "thru", "until", "->", ".."];

/// This many words are enough to list the longest ship cell by cell.
const MAX_WORDS_A_SHIP: usize = Size::MAX_SIDE;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ShipTextError {
    #[error("{}", say!("error-not-a-place", text = .0))]
    NotAShip(String),
    #[error("{}", say!("error-ship-runs-off", length, direction = direction.as_seen().to_string(), start))]
    RunsOff {
        start: Coord,
        direction: Direction,
        length: usize,
    },
    #[error("{}", say!("error-not-a-shaped-place", text = .0))]
    NotShaped(String),
    #[error("{}", say!("error-too-many-ships"))]
    TooMany,
    #[error(transparent)]
    Notation(ParseError),
}

impl ShipTextError {
    /// As [`ParseError::quoting`].
    pub fn quoting(self, typed: &str) -> Self {
        match self {
            Self::NotAShip(_) => Self::NotAShip(excerpt(typed)),
            Self::NotShaped(_) => Self::NotShaped(excerpt(typed)),
            other => other,
        }
    }
}

/// Reads one ship: its cells or, if it is straight, its ends or a start and a direction.
pub(crate) fn parse_ship(text: &str, shape: Shape) -> Result<Footprint, ShipTextError> {
    let mut words = words_of(text);
    words.retain(|word| !LINKING_WORDS.contains(&word.to_lowercase().as_str()));
    let line = words.join(" ");
    let listed = if shape.is_straight() {
        line.parse::<Footprint>()
    } else {
        parse_listed_cells(&line)
    };
    match listed {
        Ok(footprint) => Ok(footprint),
        Err(ParseError::NotACell(_) | ParseError::Empty) => match start_and_direction(&line) {
            _ if !shape.is_straight() => Err(ShipTextError::NotShaped(excerpt(text))),
            Some((start, direction)) => {
                span_from(start, direction, shape.cell_count()).map(Footprint::from)
            }
            None => Err(ShipTextError::NotAShip(excerpt(text))),
        },
        Err(error) => Err(ShipTextError::Notation(error)),
    }
}

/// Reads ships for `shapes` in order, until the text ends. Each ship takes the fewest words that
/// give its size, so spaces are enough to separate ships.
pub(crate) fn parse_ships(text: &str, shapes: &[Shape]) -> Result<Vec<Footprint>, ShipTextError> {
    let words = words_of(text);
    let mut rest = &words[..];
    let mut places: Vec<Footprint> = Vec::new();
    while !rest.is_empty() {
        let &shape = shapes.get(places.len()).ok_or(ShipTextError::TooMany)?;
        let length = shape.cell_count();
        let ship_of = |count: usize| parse_ship(&rest[..count].join(" "), shape);
        let fits = |&count: &usize| ship_of(count).is_ok_and(|it| it.cell_count() == length);
        let count = (1..=rest.len().min(MAX_WORDS_A_SHIP))
            .find(fits)
            .unwrap_or(1);
        places.push(ship_of(count)?);
        rest = &rest[count..];
        // A ship of one cell is whole without its direction.
        if length == 1
            && rest
                .first()
                .is_some_and(|word| direction_of(word).is_some())
        {
            rest = &rest[1..];
        }
    }
    Ok(places)
}

/// Splits text into words. A comma separates words too, unless it joins a column to a row as in
/// `4,2`.
fn words_of(text: &str) -> Vec<String> {
    let text = plain_forms(text)
        .replace("->", " -> ")
        .replace("..", " .. ");
    let mut spaced = String::new();
    for character in text.chars() {
        if spaced.ends_with(';') || (spaced.ends_with(',') && character.is_alphabetic()) {
            spaced.push(' ');
        }
        spaced.push(character);
    }
    let words = spaced.split_whitespace();
    words
        .filter(|word| !matches!(*word, "," | ";"))
        .map(str::to_owned)
        .collect()
}

fn direction_of(word: &str) -> Option<Direction> {
    word.trim_matches([',', ';', ' ']).parse().ok()
}

/// Reads a cell and a direction in either order. A direction that comes last needs no space before
/// it, as in `A1H`.
fn start_and_direction(line: &str) -> Option<(Coord, Direction)> {
    let line = line.trim_end_matches([',', ';']);
    let start = line.trim_end_matches(|letter: char| letter.is_ascii_alphabetic());
    if let Some(direction) = direction_of(&line[start.len()..])
        && let Ok(start) = start.parse()
    {
        return Some((start, direction));
    }
    let (word, rest) = first_word(line);
    Some((rest.parse().ok()?, direction_of(word)?))
}

fn span_from(start: Coord, direction: Direction, length: usize) -> Result<Span, ShipTextError> {
    let (rows, columns) = direction.steps(length as isize - 1);
    let end = start.offset(rows, columns).ok_or(ShipTextError::RunsOff {
        start,
        direction,
        length,
    })?;
    Span::between(start, end).map_err(|error| ShipTextError::Notation(error.into()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::joined;

    fn parse_ship(text: &str, length: usize) -> Result<Footprint, ShipTextError> {
        super::parse_ship(text, Shape::straight(length))
    }

    fn parse_ships(text: &str, lengths: &[usize]) -> Result<Vec<Footprint>, ShipTextError> {
        let shapes: Vec<Shape> = lengths.iter().copied().map(Shape::straight).collect();
        super::parse_ships(text, &shapes)
    }

    #[test]
    fn a_shaped_ship_is_its_cells_in_any_order() {
        let shape = "A1+A2+B1".parse::<Footprint>().unwrap().shape();
        for text in [
            "B4+B5+C4",
            "c4 + b4 + b5",
            "B5 B4 C4",
            "B4,B5,C4",
            "Ｂ４＋Ｂ５＋Ｃ４",
        ] {
            let place = super::parse_ship(text, shape).unwrap();
            assert_eq!(place.to_string(), "B4+B5+C4", "{text}");
        }
        assert!(super::parse_ship("B4+B4+C4", shape).is_err());
    }

    fn fleet(text: &str, lengths: &[usize]) -> String {
        joined(parse_ships(text, lengths).unwrap(), " ")
    }

    #[test]
    fn a_ship_is_read_from_a_start_and_a_direction() {
        for (texts, span) in [
            (
                [
                    "E5 H",
                    "e5h",
                    "E5 across",
                    "E5, Right",
                    "horizontal E5",
                    "5,5 east",
                ],
                "E5-E7",
            ),
            (
                [
                    "E5 V",
                    "E5 d",
                    "E5 down",
                    "Ｅ５　Ｓ",
                    "E5 vertically",
                    "5E down",
                ],
                "E5-G5",
            ),
            (
                ["E5 L", "E5 w", "E5 left", "E5 WEST", "left E5", "[5,5] l"],
                "E3-E5",
            ),
            (
                ["E5 U", "E5 n", "E5 up", "E5 north", "up e5", "E-5 up"],
                "C5-E5",
            ),
        ] {
            for text in texts {
                assert_eq!(parse_ship(text, 3).unwrap().to_string(), span, "{text}");
            }
        }
    }

    #[test]
    fn a_word_may_link_the_two_ends() {
        for text in ["A1 to A5", "A1 TO A5", "A1->A5", "A1..A5", "A5 through A1"] {
            assert_eq!(parse_ship(text, 5).unwrap().to_string(), "A1-A5", "{text}");
        }
    }

    #[test]
    fn a_letter_that_is_a_row_stays_a_row() {
        assert_eq!(parse_ship("4D", 1).unwrap().to_string(), "D4");
        assert_eq!(parse_ship("H1 H 3", 3).unwrap().to_string(), "H1-H3");
    }

    #[test]
    fn a_direction_past_the_edge_says_so() {
        let error = parse_ship("A2 left", 3).unwrap_err().to_string();
        assert_eq!(
            error,
            "a ship of 3 that goes left from A2 runs off the board"
        );
    }

    #[test]
    fn several_ships_are_read_with_any_separator() {
        for text in [
            "A1-A3 C1-D1 F6",
            "A1-A3,C1-D1,F6",
            "a1 h; c1 v; f6 h",
            "A1 to A3, C1 down, F6",
            "A1 A3 C1 D1 F6",
            "1,1 3,1 1,3 1,4 6,6",
        ] {
            assert_eq!(fleet(text, &[3, 2, 1]), "A1-A3 C1-D1 F6", "{text}");
        }
    }

    #[test]
    fn more_ships_than_the_fleet_has_are_refused() {
        assert_eq!(
            parse_ships("A1-A3 C1-D1", &[3]),
            Err(ShipTextError::TooMany)
        );
    }
}
