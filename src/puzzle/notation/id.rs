//! An ID as the program Boats writes it, such as `6x6f3,3,2,1:2,1,1,3,2,1,2,2,2,1,3,0,pW`.

use super::problem::{
    Quantity, ReadError, bad_fleet, blank_puzzle, fleet_of, give, lines_as_written, number,
    set_total, too_many_cells,
};
use crate::game::Direction;
use crate::language::say;
use crate::puzzle::cells::MAX_SIDE;
use crate::puzzle::clues::{Given, Puzzle};
use crate::puzzle::fleet::ShipCounts;
use crate::text::excerpt;

const LETTERS: [(char, Given); 8] = [
    ('W', Given::Water),
    ('S', Given::Single),
    ('T', Given::End(Direction::Up)),
    ('B', Given::End(Direction::Down)),
    ('L', Given::End(Direction::Left)),
    ('R', Given::End(Direction::Right)),
    ('C', Given::Middle),
    ('V', Given::AnyPart),
];
const LONGEST_SKIP: usize = 26;

fn without_digits(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|it: char| it.is_ascii_digit());
    (rest.len() < text.len()).then_some(rest)
}

/// Finds an ID in a line. It runs to the next tab or the end of the line.
pub fn find(line: &str) -> Option<&str> {
    let begins_an_id = |text: &&str| {
        let after_size =
            without_digits(text).and_then(|rest| without_digits(rest.strip_prefix(['x', 'X'])?));
        after_size.is_some_and(|rest| rest.starts_with(['f', 'F']))
    };
    let word_starts = line
        .char_indices()
        .filter(|&(index, _)| !line[..index].ends_with(char::is_alphanumeric));
    word_starts
        .map(|(index, _)| &line[index..])
        .find(begins_an_id)?
        .split('\t')
        .next()
}

pub fn read(text: &str) -> Result<Puzzle, ReadError> {
    // A browser's address bar escapes commas and colons, and punctuation may follow the ID.
    let mut id = text
        .replace("%2C", ",")
        .replace("%3A", ":")
        .replace(' ', "");
    id.truncate(id.find('?').unwrap_or(id.len()));
    let id = id.trim_end_matches(|it: char| !it.is_alphanumeric() && it != '-');
    let (heading, clues) = id
        .split_once(':')
        .ok_or_else(|| ReadError::new(say!("grid-id-has-no-colon")))?;
    let mut puzzle = read_heading(&heading.to_lowercase())?;
    let lines = lines_as_written(&puzzle);
    let fields: Vec<&str> = clues.split(',').collect();
    let (totals, cells) = match fields.split_last() {
        Some((last, totals)) if last.chars().all(char::is_alphabetic) => (totals, *last),
        _ => (&fields[..], ""),
    };
    if totals.len() != lines.len() {
        let (found, needed) = (totals.len(), lines.len());
        return Err(ReadError::new(say!(
            "grid-id-has-wrong-totals",
            found,
            needed
        )));
    }
    for (line, &total) in lines
        .into_iter()
        .zip(totals)
        .filter(|&(_, &total)| total != "-")
    {
        set_total(&mut puzzle, line, number(total, Quantity::TotalOf(line))?)?;
    }
    read_cells(cells, &mut puzzle)?;
    Ok(puzzle)
}

/// Reads the size and the fleet. Boats' own grade is ignored.
fn read_heading(heading: &str) -> Result<Puzzle, ReadError> {
    let mut fields = heading.split(',');
    let first = fields.next().unwrap_or_default();
    let mut numbers = first.split(char::is_alphabetic);
    let mut next_number = |quantity: Quantity| number(numbers.next().unwrap_or_default(), quantity);
    let mut puzzle = blank_puzzle(
        next_number(Quantity::Width)?,
        next_number(Quantity::Height)?,
    )?;
    let longest = Some(next_number(Quantity::LongestShip)?)
        .filter(|&it| it <= MAX_SIDE)
        .ok_or_else(bad_fleet)?;
    let counts: Vec<usize> = fields
        .map(|count| number(count, Quantity::ShipsOfALength))
        .collect::<Result<_, _>>()?;
    puzzle.fleet = match counts.len() {
        0 => ShipCounts::usual(longest).ok_or_else(bad_fleet)?,
        given if given == longest => fleet_of(
            (1..)
                .zip(counts)
                .flat_map(|(length, count)| std::iter::repeat_n(length, count)),
        )?,
        given => {
            return Err(ReadError::new(say!(
                "grid-id-has-wrong-fleet",
                given,
                longest
            )));
        }
    };
    Ok(puzzle)
}

fn read_cells(letters: &str, puzzle: &mut Puzzle) -> Result<(), ReadError> {
    let mut index = 0;
    for letter in letters.chars() {
        if let Some(&(_, given)) = LETTERS.iter().find(|&&(known, _)| known == letter) {
            give(puzzle, index, given)?;
            index += 1;
        } else if letter.is_ascii_lowercase() {
            index += 1 + letter as usize - 'a' as usize;
        } else {
            let letter = excerpt(&letter.to_string());
            return Err(ReadError::new(say!("grid-id-has-bad-cell", letter)));
        }
    }
    if index > puzzle.width() * puzzle.height() {
        return Err(too_many_cells(puzzle));
    }
    Ok(())
}

pub fn write(puzzle: &Puzzle) -> String {
    let longest = puzzle.fleet.longest().unwrap_or(0);
    let mut id = format!("{}x{}f{longest}", puzzle.width(), puzzle.height());
    id.extend((1..=longest).map(|length| format!(",{}", puzzle.fleet.of(length))));
    id.push(':');
    for line in lines_as_written(puzzle) {
        id += &puzzle
            .total(line)
            .map_or("-,".into(), |total| format!("{total},"));
    }
    let mut written = 0;
    for (at, given) in &puzzle.givens {
        let index = at.row() * puzzle.width() + at.column();
        while written < index {
            let skip = (index - written).min(LONGEST_SKIP);
            id.push(char::from(b'a' + skip as u8 - 1));
            written += skip;
        }
        id.extend(
            LETTERS
                .iter()
                .find(|(_, known)| known == given)
                .map(|&(letter, _)| letter),
        );
        written += 1;
    }
    id
}
