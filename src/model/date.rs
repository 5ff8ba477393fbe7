//! A day in UTC.

use super::Timestamp;
use crate::text::{excerpt, plain_forms};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;
use std::time::{Duration, UNIX_EPOCH};

const SECONDS_A_DAY: u64 = 24 * 60 * 60;
const LAST_DAY_OF_9999: u64 = 2_932_896;
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// The days since 1970 began; written `2027-01-31`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date(u32);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DateError {
    #[error("\"{0}\" is not a date; write one such as 2027-01-31")]
    NotADate(String),
    #[error(
        "\"{0}\" could have the day or the month first; write the year first, as in 2027-01-31"
    )]
    Ambiguous(String),
    #[error("the calendar from 1970 on has no \"{0}\"")]
    NoSuchDay(String),
}

impl Date {
    pub fn of(time: Timestamp) -> Self {
        Self((time.0.as_secs() / SECONDS_A_DAY).min(LAST_DAY_OF_9999) as u32)
    }

    /// 0 for a Monday.
    pub fn weekday(self) -> usize {
        (self.0 as usize + 3) % 7
    }

    /// `None` before 1970.
    pub fn plus_days(self, days: i32) -> Option<Self> {
        self.0.checked_add_signed(days).map(Self)
    }

    /// `31 Jan`
    pub fn day_and_month(self) -> String {
        let text = self.to_string();
        let month: usize = text[5..7].parse().unwrap_or(1);
        format!(
            "{} {}",
            text[8..].trim_start_matches('0'),
            &MONTHS[month - 1][..3]
        )
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let midnight = Timestamp(Duration::from_secs(u64::from(self.0) * SECONDS_A_DAY));
        f.write_str(&midnight.to_string()[.."2027-01-31".len()])
    }
}

/// Takes any separators, a month's name, and any order that cannot be misread.
impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let plain = plain_forms(text).to_lowercase();
        let words = plain.split(|letter: char| !letter.is_ascii_alphanumeric());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let (year, month, day) = match words[..] {
            [digits] if digits.len() == 8 => (&digits[..4], &digits[4..6], &digits[6..]),
            [year, month, day] if year.len() == 4 && year.parse::<u32>().is_ok() => {
                (year, month, day)
            }
            [one, other, year] if year.len() == 4 => {
                let (month, day) =
                    month_and_day(one, other).ok_or_else(|| DateError::Ambiguous(excerpt(text)))?;
                (year, month, day)
            }
            _ => return Err(DateError::NotADate(excerpt(text))),
        };
        let day = day.trim_end_matches(char::is_alphabetic);
        let month = month_named(month).or(month.parse().ok());
        let (Ok(year), Some(month), Ok(day)) = (year.parse::<u32>(), month, day.parse::<u32>())
        else {
            return Err(DateError::NotADate(excerpt(text)));
        };
        let midnight =
            humantime::parse_rfc3339(&format!("{year:04}-{month:02}-{day:02}T00:00:00Z"));
        let midnight = midnight.map_err(|_| DateError::NoSuchDay(excerpt(text)))?;
        Ok(Self::of(Timestamp(
            midnight.duration_since(UNIX_EPOCH).unwrap_or_default(),
        )))
    }
}

/// `None` if either could be the month.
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

fn month_named(word: &str) -> Option<usize> {
    let is_named = |month: &&str| word.len() >= 3 && month.to_lowercase().starts_with(word);
    Some(MONTHS.iter().position(is_named)? + 1)
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

impl TryFrom<String> for Date {
    type Error = DateError;

    fn try_from(text: String) -> Result<Self, DateError> {
        text.parse()
    }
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
            let date: Date = text.parse().unwrap();
            assert_eq!(
                (date.to_string().as_str(), date.weekday()),
                ("2027-01-31", 6),
                "{text}"
            );
        }
    }

    #[test]
    fn a_date_that_is_in_doubt_is_refused_with_the_cause() {
        for (text, cause) in [
            ("01/02/2027", "the day or the month first"),
            ("2027-02-29", "has no"),
            ("1969-12-31", "has no"),
            ("27-01-31", "not a date"),
            ("tomorrow", "not a date"),
            ("", "not a date"),
        ] {
            let error = text.parse::<Date>().unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }

    #[test]
    fn the_day_changes_at_midnight_in_utc() {
        let at = |seconds| Date::of(Timestamp(Duration::from_secs(seconds))).day_and_month();
        assert_eq!([at(1_798_761_599), at(1_798_761_600)], ["31 Dec", "1 Jan"]);
    }
}
