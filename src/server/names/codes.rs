//! The codes that open an account, and the shape by which one is never taken for a name.
//!
//! A code is only used if it has several places where a digit is followed by a letter. Names seldom
//! do, and one slip in typing takes away at most one of them.

use crate::club::Refusal;
use crate::model::Secret;
use crate::net::new_code;
use crate::text::{in_code_letters, plain_forms};
use anyhow::{Result, bail};
use sha2::{Digest, Sha256};

const SHORT_LENGTH: usize = 10;
const RECOVERY_LENGTH: usize = 2 * SHORT_LENGTH;
const GROUP_LENGTH: usize = 5;
const LEAST_DIGITS_BEFORE_LETTERS: usize = 3;

/// A code as the server wrote it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Code {
    /// It works once, for a short time.
    Link(String),
    /// It works until it is replaced.
    Recovery(String),
}

/// For a link, or for a guest's way back to their game. It has about 46 bits.
pub fn new_short_code() -> String {
    short_code_from(rand::random)
}

fn short_code_from(mut entropy: impl FnMut() -> [u8; 32]) -> String {
    loop {
        let code = new_code(Secret(entropy()));
        if digits_before_letters(&code) >= LEAST_DIGITS_BEFORE_LETTERS {
            return code;
        }
    }
}

pub fn new_recovery_code() -> String {
    format!("{}-{}", new_short_code(), new_short_code())
}

/// A recovery code is random and long, so a slow hash would add nothing.
pub fn recovery_hash(code: &str) -> [u8; 32] {
    Sha256::digest(code).into()
}

/// Enough of a recovery code's hash for a page to tell whether the code that it holds is still good.
pub fn id_of_hash([first, second, third, fourth, ..]: [u8; 32]) -> u32 {
    u32::from_be_bytes([first, second, third, fourth])
}

impl Code {
    /// In any letter case, with any punctuation, and alone or at the end of its link or its sentence.
    pub fn read(typed: &str) -> Result<Self> {
        let mut letters: Vec<char> = in_code_letters(&code_part_of(typed)).chars().collect();
        letters.retain(|letter| letter.is_alphanumeric());
        let groups: Vec<String> = letters
            .chunks(GROUP_LENGTH)
            .map(String::from_iter)
            .collect();
        match letters.len() {
            SHORT_LENGTH => Ok(Self::Link(groups.join("-"))),
            RECOVERY_LENGTH => Ok(Self::Recovery(groups.join("-"))),
            length => bail!(Refusal::CodeLength {
                count: length,
                short: SHORT_LENGTH,
                long: RECOVERY_LENGTH
            }),
        }
    }
}

fn code_part_of(typed: &str) -> String {
    let typed = plain_forms(typed).to_lowercase();
    let without_query = typed.split('?').next().unwrap_or_default();
    let trimmed = without_query.trim_matches(|it: char| !it.is_alphanumeric());
    let last_part = trimmed.rsplit([':', '/']).next().unwrap_or_default().trim();
    last_part.strip_prefix("link").unwrap_or(last_part).into()
}

/// Neither 0 nor 1 counts, as each can be typed as a letter.
fn digits_before_letters(text: &str) -> usize {
    let pairs = text.as_bytes().windows(2);
    pairs
        .filter(|pair| matches!(pair[0], b'2'..=b'9') && pair[1].is_ascii_alphabetic())
        .count()
}

/// Whether it could be a code, even with a slip in it.
pub fn is_shaped_like_a_code(typed: &str) -> bool {
    let is_mixed_like_one = |text: &str| {
        let length = text.chars().filter(char::is_ascii_alphanumeric).count();
        let slips_allowed = usize::from(length.abs_diff(SHORT_LENGTH) <= 1);
        length >= SHORT_LENGTH - 1
            && digits_before_letters(text) + slips_allowed >= LEAST_DIGITS_BEFORE_LETTERS
    };
    let whole = plain_forms(typed);
    is_mixed_like_one(&whole)
        || is_mixed_like_one(&code_part_of(typed))
        || is_written_like_one(&whole)
}

/// Two groups of about five of a code's own letters, in capitals.
fn is_written_like_one(text: &str) -> bool {
    let is_code_letter = |it: char| matches!(it, '0'..='9' | 'A'..='Z') && !"ILOU".contains(it);
    let is_group =
        |group: &str| group.len().abs_diff(GROUP_LENGTH) <= 1 && group.chars().all(is_code_letter);
    let trimmed = text.trim_matches(|it: char| !it.is_alphanumeric());
    trimmed.split_once('-').is_some_and(|(front, back)| {
        is_group(front) && is_group(back) && trimmed.len() >= SHORT_LENGTH
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::seeded_rng;
    use crate::server::names::{checked_account_name, checked_tournament_name};
    use rand::RngExt;

    #[test]
    fn a_code_is_read_as_people_type_and_paste_it() {
        for typed in [
            "7K2QF-M9XW0",
            " 7k2qf m9xwo. ",
            "link 7K2QF–M9XW0.",
            "Or after another machine's ssh command: link 7K2QF-M9XW0.",
            "https://games.example.org/link/7K2QF-M9XW0/?fbclid=x",
        ] {
            let code = Code::read(typed).unwrap();
            assert_eq!(code, Code::Link("7K2QF-M9XW0".into()), "{typed}");
        }
        let recovery = new_recovery_code();
        let typed = recovery.replace('-', "").to_lowercase();
        assert_eq!(Code::read(&typed).unwrap(), Code::Recovery(recovery));
        let refusal = Code::read("7K2QF-M9XW").unwrap_err();
        assert!(refusal.to_string().contains("it has 9 letters"));
    }

    #[test]
    fn no_code_becomes_a_name_with_any_one_slip() {
        let mut rng = seeded_rng(1, 0);
        for _ in 0..100 {
            let code = short_code_from(|| rng.random());
            for written in [code.clone(), code.replace('-', "").to_lowercase()] {
                let mut slips = vec![format!("{written}."), format!("link{written}")];
                for place in 0..written.len() {
                    let (front, back) = written.split_at(place);
                    for typed in ["", "x", "5"] {
                        slips.push(format!("{front}{typed}{back}"));
                        slips.push(format!("{front}{typed}{}", &back[1..]));
                    }
                }
                for slip in slips {
                    assert!(checked_account_name(&slip).is_err(), "{slip}");
                    assert!(checked_tournament_name(&slip).is_err(), "{slip}");
                }
            }
        }
    }

    #[test]
    fn ordinary_names_are_not_shaped_like_codes() {
        for name in [
            "Bartholome",
            "Marie-Laure",
            "MARIE-LAURE",
            "James-1990",
            "player12345",
            "R2D2",
            "Year 5 v 6 cup",
            "Class 7B v 8C, 2027",
        ] {
            assert!(!is_shaped_like_a_code(name), "{name}");
        }
        assert!(is_shaped_like_a_code("AAAAA-AAAAA"));
    }
}
