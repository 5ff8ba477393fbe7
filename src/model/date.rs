//! Reads a date as people type it.

use crate::text::{excerpt, plain_forms};
use jiff::civil::Date;
use jiff::fmt::strtime;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DateError {
    #[error("\"{0}\" is not a date; write one such as 2027-01-31")]
    NotADate(String),
    #[error(
        "\"{0}\" could have the day or the month first; write the year first, as in 2027-01-31"
    )]
    Ambiguous(String),
    #[error("the calendar has no \"{0}\"")]
    NoSuchDay(String),
}

/// Reads a date with any separators, with the month as a name or a number, and in any order that
/// cannot be misread.
pub fn parse_date(text: &str) -> Result<Date, DateError> {
    let plain = plain_forms(text).to_lowercase();
    let words = plain.split(|letter: char| !letter.is_ascii_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let (year, month, day) = match words[..] {
        [digits] if digits.len() == 8 => (&digits[..4], &digits[4..6], &digits[6..]),
        [year, month, day] if year.len() == 4 && year.parse::<u32>().is_ok() => (year, month, day),
        [one, other, year] if year.len() == 4 => {
            let (month, day) =
                month_and_day(one, other).ok_or_else(|| DateError::Ambiguous(excerpt(text)))?;
            (year, month, day)
        }
        _ => return Err(DateError::NotADate(excerpt(text))),
    };
    let day = day.trim_end_matches(char::is_alphabetic);
    let month = month_named(month).or(month.parse().ok());
    let (Ok(year), Some(month), Ok(day)) = (year.parse(), month, day.parse()) else {
        return Err(DateError::NotADate(excerpt(text)));
    };
    Date::new(year, month, day).map_err(|_| DateError::NoSuchDay(excerpt(text)))
}

/// Puts two words in the order month, day. Returns `None` if either could be the month.
fn month_and_day<'a>(one: &'a str, other: &'a str) -> Option<(&'a str, &'a str)> {
    let as_number = |word: &str| word.parse::<u32>().ok().filter(|&number| number <= 12);
    match (as_number(one), as_number(other)) {
        _ if month_named(one).is_some() => Some((one, other)),
        _ if month_named(other).is_some() => Some((other, one)),
        (Some(first), Some(second)) if first != second => None,
        (Some(_), _) => Some((one, other)),
        (None, _) => Some((other, one)),
    }
}

/// The number of a named month, from 1 for January. Only the first three letters count.
fn month_named(word: &str) -> Option<i8> {
    strtime::parse("%b", word.get(..3)?).ok()?.month()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_read_as_people_write_it() {
        for text in [
            "2027-01-31",
            " 2027/1/31 ",
            "2027.01.31",
            "20270131",
            "31.1.2027",
            "01/31/2027",
            "31 Jan 2027",
            "JANUARY 31st, 2027",
            "2027 jan 31",
            "２０２７－０１－３１",
        ] {
            assert_eq!(
                parse_date(text),
                Ok(jiff::civil::date(2027, 1, 31)),
                "{text}"
            );
        }
    }

    #[test]
    fn a_date_that_is_in_doubt_is_refused_with_the_cause() {
        for (text, cause) in [
            ("01/02/2027", "the day or the month first"),
            ("2027-02-29", "has no"),
            ("27-01-31", "not a date"),
            ("tomorrow", "not a date"),
            ("", "not a date"),
        ] {
            let error = parse_date(text).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
