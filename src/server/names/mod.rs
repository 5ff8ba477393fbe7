//! What an account or a tournament may be called, and which names could pass for each other.

mod codes;

pub use codes::{
    Code, id_of_hash, is_shaped_like_a_code, new_recovery_code, new_short_code, recovery_hash,
};

use crate::arguments::is_tournament_verb;
use crate::club::Refusal;
use crate::model::Level;
use crate::text::{joined, strip_controls, with_straight_apostrophes};
use anyhow::{Result, bail, ensure};
use precis_profiles::UsernameCasePreserved;
use precis_profiles::precis_core::Error as PrecisError;
use precis_profiles::precis_core::profile::{Profile, Rules};
use strum::VariantArray;
use unicode_normalization::char::is_combining_mark;
use unicode_security::skeleton;

/// Begins the name of a guest who has not chosen one.
pub const GUEST: &str = "guest-";
pub const MAX_NAME_CHARS: usize = 16;
const PUNCTUATION: &str = "-_.'";
/// The invisible joiners, which some scripts need between letters.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// A user name by RFC 8265, with little punctuation. The result differs from `typed` only in how
/// its accents, apostrophes and full-width letters are encoded.
pub fn well_formed_name(typed: &str) -> Result<String> {
    let typed = with_straight_apostrophes(typed.trim());
    ensure!(!typed.is_empty(), Refusal::EmptyName);
    let name = as_user_name(&typed).map_err(|error| match error {
        PrecisError::BadCodepoint(bad) => refusal_of(char::from_u32(bad.cp).unwrap_or_default()),
        PrecisError::Invalid | PrecisError::Unexpected(_) => Refusal::MixedDirectionsInName,
    })?;
    let is_refused = |it: &char| it.is_ascii_punctuation() && !PUNCTUATION.contains(*it);
    if let Some(character) = name.chars().find(is_refused) {
        bail!(refusal_of(character));
    }
    ensure!(
        name.chars().count() <= MAX_NAME_CHARS,
        Refusal::NameTooLong {
            count: MAX_NAME_CHARS
        }
    );
    ensure!(
        name.starts_with(char::is_alphanumeric),
        Refusal::BadStartOfName
    );
    Ok(name)
}

/// The steps of the crate's `enforce`, which refuses a letter after a mark in right-to-left text.
/// RFC 5893 allows that, so the direction is checked without the marks.
fn as_user_name(typed: &str) -> Result<String, PrecisError> {
    let profile = UsernameCasePreserved::new();
    let name = profile.normalization_rule(profile.prepare(typed)?)?;
    profile.directionality_rule(name.replace(is_combining_mark, ""))?;
    Ok(name.into_owned())
}

fn refusal_of(character: char) -> Refusal {
    let allowed = PUNCTUATION;
    match character {
        ' ' => Refusal::SpaceInName { allowed },
        _ if character.is_ascii_graphic() || character.escape_debug().len() == 1 => {
            Refusal::CharacterInName { character, allowed }
        }
        _ => Refusal::UnseenCharacterInName { character, allowed },
    }
}

pub fn checked_account_name(typed: &str) -> Result<String> {
    ensure!(!is_shaped_like_a_code(typed), Refusal::NameLikeCode);
    let name = well_formed_name(typed)?;
    let appearance = Appearance::of(&name);
    let mut reserved = Level::VARIANTS
        .iter()
        .map(|level| level.key())
        .chain(["you"]);
    let start: String = name.chars().take(GUEST.len()).collect();
    let is_reserved = reserved.any(|word| appearance.is_like(&Appearance::of(word)))
        || Appearance::of(&start).is_like(&Appearance::of(GUEST));
    ensure!(!is_reserved, Refusal::NameReserved { name });
    Ok(name)
}

/// The name with one space between its words. It stands in a link and after `tournament` in a command.
pub fn checked_tournament_name(typed: &str) -> Result<String> {
    const MAX_CHARS: usize = 30;
    ensure!(!is_shaped_like_a_code(typed), Refusal::NameLikeCode);
    let name = joined(typed.split_whitespace(), " ");
    ensure!(
        (1..=MAX_CHARS).contains(&name.chars().count()),
        Refusal::TournamentNameLength { count: MAX_CHARS }
    );
    ensure!(
        name.starts_with(char::is_alphanumeric),
        Refusal::BadStartOfTournamentName
    );
    ensure!(
        strip_controls(&name) == name,
        Refusal::ControlInTournamentName
    );
    ensure!(
        !is_tournament_verb(&name),
        Refusal::TournamentNameIsCommand { name }
    );
    Ok(name)
}

/// What a name looks like, by the skeletons of Unicode's TS #39. A name has two, because letter case
/// must be ignored both before and after taking one: "I" is like "i", and it is also like "l".
#[derive(Clone)]
pub struct Appearance([String; 2]);

impl Appearance {
    pub fn of(name: &str) -> Self {
        let visible = name.replace(JOINERS, "");
        let as_written: String = skeleton(&visible).collect();
        Self([visible, as_written].map(|form| skeleton(&form.to_lowercase()).collect()))
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.0.iter().any(|form| other.0.contains(form))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_in_any_script_is_kept_as_it_was_typed() {
        for name in [
            "Zoë",
            "李雷",
            "Дмитрий",
            "محمد",
            "محمّد",
            "שָׂרָה",
            "हिन्दी",
            "민준",
            "O'Neil",
            "a.b-c_9",
            "007",
        ] {
            assert_eq!(checked_account_name(name).unwrap(), name);
        }
        assert_eq!(checked_account_name(" Zoe\u{308} ").unwrap(), "Zoë");
        assert_eq!(checked_account_name("O’Neil").unwrap(), "O'Neil");
        assert!(crate::text::same_name("o’neil", "O'Neil"));
    }

    #[test]
    fn a_refusal_names_its_cause() {
        for (name, cause) in [
            ("", "empty"),
            ("Mary Ann", "a space"),
            ("A\x07nn", "U+0007"),
            ("A\u{202e}nn", "U+202E"),
            ("A\u{200b}nn", "U+200B"),
            ("Ann\u{3164}", "cannot have"),
            ("Ann⚓", "\"⚓\""),
            ("=1+1", "\"=\""),
            ("-rf", "begins with"),
            ("Annمحمد", "direction"),
            ("محمّدAnn", "direction"),
            ("abcdefghijklmnopq", "at most 16"),
            ("Guest-4", "the game itself"),
            ("\u{410}DMIRAL", "the game itself"),
        ] {
            let refusal = checked_account_name(name).unwrap_err().to_string();
            assert!(refusal.contains(cause), "{name:?}: {refusal}");
        }
    }

    #[test]
    fn names_look_alike_across_scripts_and_letter_case() {
        let are_alike = |one, other| Appearance::of(one).is_like(&Appearance::of(other));
        for (one, other) in [
            ("Ann", "\u{410}nn"),
            ("Bo", "\u{412}\u{43e}"),
            ("BO", "b0"),
            ("Bill", "BiII"),
            ("Ian", "IAN"),
            ("ΣΑΣ", "σας"),
            ("می\u{200c}نا", "مینا"),
        ] {
            assert!(are_alike(one, other), "{one} {other}");
        }
        assert!(!are_alike("Zoë", "Zoe") && !are_alike("Ann", "Anna"));
    }
}
