//! Reads a position from a board as text, such as the game prints.

use crate::game::{
    Coord, Footprint, Grid, Mark, Outcome, Reporting, Rules, Shape, Shot, Size, Transpose,
};
use crate::text::{LocatedError, counted, excerpt, plain_forms};

/// A shot that a text board shows, with the number of its line.
pub(crate) type NumberedShot = (usize, Shot);

/// Whether a line heads a text board or is a row of one, rather than being a shot.
pub(crate) fn begins_text_board(line: &str) -> bool {
    is_heading(line) || row_marks(line, "A", 0).is_some()
}

/// Reads the shots that a board shows, from numbered lines. Of the two boards that plain mode
/// prints, the first is read. A board does not show the order of its shots, so the wrecks come
/// first.
pub(crate) fn parse_text_board(
    lines: &[(usize, &str)],
    rules: &Rules,
) -> Result<Vec<NumberedShot>, LocatedError> {
    let is_transposed = lines.iter().any(|(_, line)| is_column_letters(line));
    let size = rules.size();
    let size = if is_transposed {
        size.transposed()
    } else {
        size
    };
    let as_written = |at: Coord| if is_transposed { at.transposed() } else { at };
    let rows: Vec<(usize, &str)> = lines
        .iter()
        .copied()
        .skip_while(|(_, line)| is_heading(line))
        .take_while(|(_, line)| !is_title(line))
        .collect();
    let mut marks: Vec<Mark> = Vec::new();
    for (&(number, line), (letter, row_number)) in rows.iter().zip(('A'..='Z').zip(1..)) {
        let label = if is_transposed {
            usize::to_string(&row_number)
        } else {
            letter.to_string()
        };
        let error = |message: String| LocatedError {
            line: Some(number),
            message,
        };
        let row = row_marks(line, &label, size.width()).ok_or_else(|| {
            error(format!(
                "\"{}\" is not row {label} of a board; write . M H or X for each cell",
                excerpt(line)
            ))
        })?;
        if row.len() != size.width() {
            let cells = counted(row.len(), "cell");
            return Err(error(format!(
                "row {label} has {cells}, and the board is {size}; check --rules"
            )));
        }
        marks.extend(row);
    }
    if rows.len() != size.height() {
        let rows = counted(rows.len(), "row");
        let message = format!("there are {rows}, and the board is {size}; check --rules");
        return Err(LocatedError {
            line: None,
            message,
        });
    }
    let marks = Grid::from_fn(rules.size(), |at| marks[size.index(as_written(at))]);
    let shots = shots_of(&marks, rules).map_err(|message| LocatedError {
        line: None,
        message: message.into(),
    })?;
    Ok(shots
        .into_iter()
        .map(|shot| (rows[as_written(shot.at).row()].0, shot))
        .collect())
}

fn is_heading(line: &str) -> bool {
    is_title(line) || is_column_numbers(line) || is_column_letters(line)
}

fn is_column_letters(line: &str) -> bool {
    let letters = line.replace(is_separator, "").to_uppercase();
    letters.len() >= Size::MIN_SIDE && "ABCDEFGHIJKLMNOPQRSTUVWXYZ".starts_with(&letters)
}

fn is_title(line: &str) -> bool {
    line.ends_with(':')
}

fn is_column_numbers(line: &str) -> bool {
    let numbers: Vec<&str> = line
        .split(is_separator)
        .filter(|word| !word.is_empty())
        .collect();
    let counts_up = numbers
        .iter()
        .zip(1..)
        .all(|(word, column)| word.parse() == Ok(column));
    numbers.len() >= Size::MIN_SIDE && counts_up
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '|')
}

/// Reads a row's marks. The row's letter may be left out. Where that letter is also a mark, as H
/// is, the row's length tells which it is.
fn row_marks(line: &str, label: &str, width: usize) -> Option<Vec<Mark>> {
    let symbols = plain_forms(line).to_uppercase().replace(is_separator, "");
    let is_a_mark = label.chars().all(|it| mark_of(it).is_some());
    let may_have_label = !is_a_mark || symbols.chars().count() > width;
    let unlabelled = symbols.strip_prefix(label).filter(|_| may_have_label);
    let symbols = unlabelled.unwrap_or(&symbols);
    symbols.chars().map(mark_of).collect()
}

/// The mark for a symbol. `S` and `^` count as unknown, because a revealed ship has not been fired
/// at and the rules say where the land is.
fn mark_of(symbol: char) -> Option<Mark> {
    match symbol {
        '.' | '·' | '~' | 'S' | '^' => Some(Mark::Unknown),
        '-' => Some(Mark::Clear),
        'M' | 'O' | '○' => Some(Mark::Miss),
        'H' | '◉' => Some(Mark::Hit),
        'X' | '✕' => Some(Mark::Sunk),
        _ => None,
    }
}

fn shots_of(marks: &Grid<Mark>, rules: &Rules) -> Result<Vec<Shot>, &'static str> {
    if rules.reporting() != Reporting::Cell {
        return Err("a board does not show all that these rules tell; give the result lines");
    }
    let mut shots: Vec<Shot> = Vec::new();
    for (ship, wreck) in wrecks(marks, rules)? {
        let last = wreck.cells().last();
        for at in wreck.cells() {
            let outcome = if Some(at) == last {
                Outcome::Sunk {
                    name: rules.ships()[ship].name().into(),
                    wreck: Some(wreck),
                }
            } else {
                Outcome::Hit
            };
            shots.push(Shot { at, outcome });
        }
    }
    // Water beside a wreck follows from the wreck, but what a sonar swept does not.
    let has_sonar = rules.weapons().iter().any(|weapon| weapon.is_sonar());
    for at in marks.size().coords() {
        let outcome = match marks[at] {
            Mark::Hit => Outcome::Hit,
            Mark::Miss => Outcome::Miss,
            Mark::Clear if has_sonar => Outcome::Miss,
            _ => continue,
        };
        shots.push(Shot { at, outcome });
    }
    Ok(shots)
}

/// Divides the X cells into sunk ships, each with its index and place. Divisions that sink the same
/// ships give the same odds, so any of them will do.
fn wrecks(marks: &Grid<Mark>, rules: &Rules) -> Result<Vec<(usize, Footprint)>, &'static str> {
    const UNCLEAR: &str = "the X cells could be more than one set of ships; \
                           give the shots one a line, such as B6 sunk Cruiser B4-B6";
    let mut search = WreckSearch {
        marks,
        rules,
        laid: Vec::new(),
        found: None,
        steps_left: 100_000,
    };
    search.explore().map_err(|Unclear| UNCLEAR)?;
    search
        .found
        .ok_or("the X cells are not whole ships of this fleet; X is a sunk ship, and H a hit")
}

struct Unclear;

struct WreckSearch<'a> {
    marks: &'a Grid<Mark>,
    rules: &'a Rules,
    laid: Vec<(usize, Footprint)>,
    found: Option<Vec<(usize, Footprint)>>,
    steps_left: usize,
}

impl WreckSearch<'_> {
    /// Tries each ship over the first X that no wreck covers yet, and goes on from there.
    fn explore(&mut self) -> Result<(), Unclear> {
        self.steps_left = self.steps_left.checked_sub(1).ok_or(Unclear)?;
        let size = self.marks.size();
        let Some(start) = size.coords().find(|&at| self.is_unexplained(at)) else {
            let found = self.found.get_or_insert_with(|| self.laid.clone());
            return if ships_of(found) == ships_of(&self.laid) {
                Ok(())
            } else {
                Err(Unclear)
            };
        };
        let mut shapes_tried: Vec<Shape> = Vec::new();
        for (index, ship) in self.rules.ships().iter().enumerate() {
            let shape = ship.shape();
            if shapes_tried.contains(&shape) || self.laid.iter().any(|&(laid, _)| laid == index) {
                continue;
            }
            shapes_tried.push(shape);
            for place in Footprint::through(start, shape, size) {
                let clashes = |&(_, other): &(usize, Footprint)| self.rules.clash(place, other);
                if place.cells().all(|at| self.is_unexplained(at)) && !self.laid.iter().any(clashes)
                {
                    self.laid.push((index, place));
                    self.explore()?;
                    self.laid.pop();
                }
            }
        }
        Ok(())
    }

    fn is_unexplained(&self, at: Coord) -> bool {
        self.marks[at] == Mark::Sunk && !self.laid.iter().any(|(_, place)| place.contains(at))
    }
}

fn ships_of(wrecks: &[(usize, Footprint)]) -> Vec<usize> {
    let mut ships: Vec<usize> = wrecks.iter().map(|&(ship, _)| ship).collect();
    ships.sort();
    ships
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{preset, small_rules};
    use crate::text::{content_lines, joined};

    fn read(text: &str, rules: &Rules) -> Result<String, String> {
        let lines: Vec<(usize, &str)> = content_lines(text).collect();
        assert!(begins_text_board(lines[0].1), "{text}");
        let shots = parse_text_board(&lines, rules).map_err(|error| error.to_string())?;
        Ok(joined(shots.iter().map(|(_, shot)| shot), "; "))
    }

    #[test]
    fn a_board_is_read_with_or_without_labels_and_spaces() {
        for text in [
            "  1 2 3 4\nA . M . .\nB . . H .\nC . . . .\nD . . . .",
            "Enemy waters:\n  1 2 3 4\nA . M . .\nB . . H .\nC . . . .\n\
             D - . . .\nYour fleet:\nA S",
            "  A B C D\n1 . . . .\n2 M . . .\n3 . H . .\n4 . . . .",
            ".m..\n..h.\n....\n....",
            ",1,2,3,4\na,.,o,.,.\nb,.,.,H,.\nc,.,.,.,.\nd,.,.,.,.",
        ] {
            assert_eq!(
                read(text, &preset("quick")).unwrap(),
                "A2 miss; B3 hit",
                "{text}"
            );
        }
    }

    #[test]
    fn a_row_that_starts_with_its_own_letter_as_a_mark_is_told_by_its_length() {
        let rules = small_rules(2, 8, "", &[2]).unwrap();
        for last_row in ["H .", "H.", "H H .", "HH."] {
            let text = "..\n".repeat(7) + last_row;
            assert_eq!(read(&text, &rules).unwrap(), "H1 hit", "{last_row}");
        }
    }

    #[test]
    fn a_wreck_is_named_by_its_length() {
        let shots = read("X...\nX...\n....\n....", &preset("quick")).unwrap();
        assert_eq!(shots, "A1 hit; B1 sunk Submarine A1-B1");
    }

    #[test]
    fn wrecks_that_could_be_other_ships_are_refused() {
        let text = "XXXXX.....\n".to_owned() + &"..........\n".repeat(9);
        assert!(
            read(&text, &preset("classic"))
                .unwrap_err()
                .contains("more than one set of ships")
        );
    }

    #[test]
    fn a_board_that_is_wrong_names_the_cause() {
        for (text, cause) in [
            (
                "....\n...\n....\n....",
                "line 2: row B has 3 cells, and the board is 4x4",
            ),
            ("....\n..?.\n....\n....", "line 2: \"..?.\" is not row B"),
            ("....\n....", "there are 2 rows"),
            ("X...\n....\n....\n....", "not whole ships"),
        ] {
            let error = read(text, &preset("quick")).unwrap_err();
            assert!(error.contains(cause), "{error}");
        }
    }
}
