//! What an account may be called.

use crate::model::Level;
use anyhow::{Result, ensure};
use strum::VariantArray;

/// Begins each guest's name.
pub const GUEST: &str = "guest-";
const MAX_CHARS: usize = 16;

/// Only ASCII, so that no name can pass for another in a different alphabet.
fn is_allowed(character: char) -> bool {
    character.is_ascii_alphanumeric() || "-_".contains(character)
}

pub fn checked_account_name(name: &str) -> Result<String> {
    let name = name.trim();
    let is_well_formed = name.len() <= MAX_CHARS
        && name.chars().all(is_allowed)
        && name.starts_with(char::is_alphanumeric);
    ensure!(
        is_well_formed,
        "a name here is up to {MAX_CHARS} of A to Z, digits, - and _, and begins with a letter or digit"
    );
    let lower_case = name.to_lowercase();
    let is_a_level = Level::VARIANTS
        .iter()
        .any(|level| level.key() == lower_case);
    ensure!(
        !is_a_level && lower_case != "you" && !lower_case.starts_with(GUEST),
        "the game itself uses the name {name}; choose another"
    );
    Ok(name.to_owned())
}

/// What can be made of an offered name, the nearest first.
pub fn names_like(offered: &str) -> impl Iterator<Item = String> {
    let kept: String = offered
        .chars()
        .filter(|&it| is_allowed(it))
        .take(MAX_CHARS)
        .collect();
    let stem = checked_account_name(&kept).unwrap_or("sailor".into());
    let numbered = |stem: &str, number: u32| {
        format!("{stem:.0$}{number}", MAX_CHARS - number.to_string().len())
    };
    let first = stem.clone();
    // Small numbers first, and then a guess, so that a popular name costs no long search.
    let numbers =
        (2..10).chain(std::iter::repeat_with(|| rand::random_range(10..1_000_000)).take(20));
    std::iter::once(first).chain(numbers.map(move |number| numbered(&stem, number)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whatever_is_offered_gives_legal_names() {
        for offered in [
            "",
            "\x1b[2J",
            "x'; DROP TABLE keys; --",
            "Guest-4",
            "ADMIRAL",
            "-rf",
            "界",
            &"a".repeat(99),
        ] {
            assert!(
                names_like(offered).all(|name| checked_account_name(&name).is_ok()),
                "{offered}"
            );
        }
        assert_eq!(
            names_like("Ann").take(2).collect::<Vec<_>>(),
            ["Ann", "Ann2"]
        );
    }
}
