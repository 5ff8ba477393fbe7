//! A fleet and its rules as a code to send. docs/formats.md has the layout.

use super::places::numbered_places;
use crate::game::{Board, Fleet, Footprint, Rules, RulesSetup};
use crate::language::say;
use crate::text::{decode_code, encode_code, in_code_letters, plain_forms};

use sha2::{Digest, Sha256};

const VERSION: char = '1';
const CHECKSUM_BYTES: usize = 4;
/// This byte, in place of a preset's number, says that the rules themselves follow.
const OWN_RULES: u8 = u8::MAX;
/// The longest code that is read. The largest possible rules need about half of this.
pub const MAX_CODE_CHARS: usize = 16_000;
/// This is enough searching to put the longest code together from pieces of ten characters.
const MAX_SEARCHED_CHARS: usize = 4_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("{}", say!("challenge-code-missing"))]
    Missing,
    #[error("{}", say!("challenge-code-too-long", limit = MAX_CODE_CHARS))]
    TooLong,
    #[error("{}", say!("challenge-code-mistyped"))]
    Slip,
    #[error("{}", say!("challenge-code-newer"))]
    Newer,
    #[error("{}", say!("challenge-code-illegal"))]
    Illegal,
}

/// The line to send to a friend: a link if there is a server, and otherwise a command to run or to
/// paste into the menu.
pub fn challenge_line(fleet: &Fleet, server_address: Option<&str>) -> String {
    let code = challenge_code(fleet);
    match server_address {
        Some(address) => format!("{address}/challenge/{code}"),
        None => format!("battleship challenge {code}"),
    }
}

pub fn challenge_code(fleet: &Fleet) -> String {
    seal(VERSION, &contents_of(fleet))
}

/// Finds the code in whatever a chat program has made of its line.
pub fn read_challenge(text: &str) -> Result<Fleet, CodeError> {
    if text.chars().count() > MAX_CODE_CHARS {
        return Err(CodeError::TooLong);
    }
    let text = plain_forms(text).to_ascii_uppercase();
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let command = words
        .windows(2)
        .position(|pair| pair == ["BATTLESHIP", "CHALLENGE"]);
    let words = match command {
        Some(start) => &words[start + 2..],
        None => words.strip_prefix(&["CHALLENGE"]).unwrap_or(&words),
    };
    if words.is_empty() {
        return Err(CodeError::Missing);
    }
    let words: Vec<String> = words.iter().map(|word| in_code_letters(word)).collect();
    match candidates(&words).find_map(|candidate| unseal(&candidate)) {
        Some((VERSION, contents)) => fleet_in(&contents),
        Some(_) => Err(CodeError::Newer),
        None => Err(CodeError::Slip),
    }
}

/// The texts that might be the code: each word alone, and then each run of words that begins with a
/// digit, as a version does. A code may be in pieces among other words, and only its checksum says
/// where it is.
fn candidates(words: &[String]) -> impl Iterator<Item = String> {
    let starts = (0..words.len()).filter(|&start| words[start].starts_with(char::is_numeric));
    let runs = starts.flat_map(move |start| {
        (start + 1..words.len()).map(move |end| words[start..=end].concat())
    });
    let mut searched_chars = 0;
    let affordable_runs = runs.take_while(move |run| {
        searched_chars += run.len();
        searched_chars <= MAX_SEARCHED_CHARS
    });
    words.iter().cloned().chain(affordable_runs)
}

/// A challenge's id. It is the same for every spelling of a code, and for any way of packing its
/// rules.
pub fn challenge_id(fleet: &Fleet) -> String {
    let rules = Sha256::new_with_prefix(rules_as_json(fleet.rules()));
    let hash = rules.chain_update(fleet.to_string()).finalize();
    format!("challenge-{}", hex::encode(&hash[..8]))
}

fn seal(version: char, contents: &[u8]) -> String {
    let checksum = checksum(version, contents);
    let bytes = [&checksum[..], &masked(contents, &checksum)].concat();
    format!("{version}{}", encode_code(&bytes))
}

fn unseal(code: &str) -> Option<(char, Vec<u8>)> {
    let version = code.chars().next()?;
    let bytes = decode_code(&code[1..])?;
    let (given, rest) = bytes.split_at_checked(CHECKSUM_BYTES)?;
    let contents = masked(rest, given);
    (checksum(version, &contents) == given).then_some((version, contents))
}

fn checksum(version: char, contents: &[u8]) -> Vec<u8> {
    let hash = Sha256::new_with_prefix(version.to_string()).chain_update(contents);
    hash.finalize()[..CHECKSUM_BYTES].to_vec()
}

/// Scrambles the bytes by their checksum, so that moving one ship changes the whole code and
/// nothing can be read off by eye. Masking twice gives the bytes back.
fn masked(bytes: &[u8], checksum: &[u8]) -> Vec<u8> {
    let mask = Sha256::digest(checksum);
    bytes
        .iter()
        .zip(mask.iter().cycle())
        .map(|(byte, mask)| byte ^ mask)
        .collect()
}

fn rules_as_json(rules: &Rules) -> Vec<u8> {
    serde_json::to_vec(&RulesSetup::from(rules)).expect("rules are plain data")
}

fn contents_of(fleet: &Fleet) -> Vec<u8> {
    let rules = fleet.rules();
    let mut contents: Vec<u8> = match Rules::presets().position(|preset| preset == *rules) {
        Some(preset) => vec![preset as u8],
        None => {
            let packed = miniz_oxide::deflate::compress_to_vec(&rules_as_json(rules), 9);
            let length = (packed.len() as u16).to_be_bytes();
            [&[OWN_RULES][..], &length, &packed].concat()
        }
    };
    for (places, place) in numbered_places(rules).iter().zip(fleet.footprints()) {
        let number = places
            .iter()
            .position(|it| it == place)
            .expect("a fleet is legal");
        contents.extend(&(number as u16).to_le_bytes()[..bytes_to_number(places)]);
    }
    contents
}

fn bytes_to_number(places: &[Footprint]) -> usize {
    if places.len() <= 256 { 1 } else { 2 }
}

fn fleet_in(contents: &[u8]) -> Result<Fleet, CodeError> {
    let (rules, numbers) = match *contents {
        [OWN_RULES, high, low, ref rest @ ..] => {
            let length = u16::from_be_bytes([high, low]).into();
            let (packed, numbers) = rest.split_at_checked(length).ok_or(CodeError::Illegal)?;
            (unpacked_rules(packed)?, numbers)
        }
        [preset, ref numbers @ ..] => {
            let rules = Rules::presets().nth(preset.into());
            (rules.ok_or(CodeError::Newer)?, numbers)
        }
        [] => return Err(CodeError::Illegal),
    };
    numbered_fleet(&rules, numbers).ok_or(CodeError::Illegal)
}

/// Unpacks a code's own rules. The checksum has passed, so an unknown key must be a later
/// release's.
fn unpacked_rules(packed: &[u8]) -> Result<Rules, CodeError> {
    let json = miniz_oxide::inflate::decompress_to_vec_with_limit(packed, Rules::MAX_FILE_BYTES);
    let json = json.map_err(|_| CodeError::Illegal)?;
    let setup: RulesSetup = serde_json::from_slice(&json).map_err(|_| CodeError::Newer)?;
    setup.check("").map_err(|_| CodeError::Illegal)
}

fn numbered_fleet(rules: &Rules, mut numbers: &[u8]) -> Option<Fleet> {
    let mut board = Board::new(rules);
    for (ship, places) in numbered_places(rules).iter().enumerate() {
        let bytes = numbers.split_off(..bytes_to_number(places))?;
        let number = u16::from_le_bytes([bytes[0], bytes.get(1).copied().unwrap_or(0)]);
        board
            .place_on(ship, *places.get(usize::from(number))?)
            .ok()?;
    }
    board.fleet().filter(|_| numbers.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{any_rules, for_all};
    use proptest::prelude::*;

    fn classic() -> Fleet {
        Fleet::random(&Rules::classic(), 1)
    }

    #[test]
    fn the_codes_of_version_1_keep_their_fleets() {
        let pinned = include_str!("../../tests/fixtures/challenges.txt");
        assert_eq!(pinned.lines().count(), Rules::presets().count() + 1);
        for line in pinned.lines() {
            let (code, meaning) = line.split_once(' ').unwrap();
            let fleet = read_challenge(code).unwrap();
            let rules = crate::words::named_rules(fleet.rules());
            assert_eq!(format!("{fleet} {rules}"), meaning);
        }
    }

    #[test]
    fn a_code_is_found_among_any_words() {
        let code = challenge_code(&classic());
        let (front, back) = code.split_at(7);
        for text in [
            format!("Code: {code}"),
            format!("I hid 5 ships in {code}, can you find them?"),
            format!("[12:01] Ann: try this 1 {front}\n{back} good luck"),
        ] {
            assert_eq!(read_challenge(&text), Ok(classic()), "{text}");
        }
    }

    #[test]
    fn any_rules_travel_in_a_code() {
        for_all(100, any_rules(20, 20, 4), |rules| {
            let fleet = Fleet::random(&rules, 1);
            for address in [None, Some("https://battleship.example.org:8443")] {
                assert_eq!(
                    read_challenge(&challenge_line(&fleet, address)),
                    Ok(fleet.clone())
                );
            }
        });
    }

    #[test]
    fn the_code_of_a_preset_is_short() {
        assert_eq!(challenge_code(&classic()).len(), 17);
        for rules in Rules::presets() {
            assert!(challenge_code(&Fleet::random(&rules, 1)).len() <= 26);
        }
    }

    #[test]
    fn a_code_survives_a_chat_program() {
        let code = challenge_code(&classic());
        let (front, back) = code.split_at(7);
        for text in [
            code.to_lowercase(),
            format!(" \u{201c}{code}\u{201d}."),
            format!("{front} \u{200b}\r\n{back}"),
            format!("challenge {front}-{back}"),
            format!("[10:31] Ann: I challenge you! `Battleship  challenge {code}` good luck"),
            code.replace('1', "l").replace('0', "O"),
        ] {
            assert_eq!(read_challenge(&text), Ok(classic()), "{text}");
        }
    }

    #[test]
    fn every_single_slip_is_caught() {
        let code = challenge_code(&classic());
        for index in 0..code.len() {
            let (front, back) = (&code[..index], &code[index + 1..]);
            let others = "0123456789ABCDEFGHJKMNPQRSTUVWXYZ"
                .matches(|_| true)
                .chain([""]);
            for slip in others.map(|other| format!("{front}{other}{back}")) {
                assert!(
                    slip == code || read_challenge(&slip) == Err(CodeError::Slip),
                    "{slip}"
                );
            }
        }
    }

    #[test]
    fn a_later_version_asks_for_an_upgrade_and_an_endless_code_is_refused() {
        assert_eq!(read_challenge(&seal('2', &[0])), Err(CodeError::Newer));
        assert_eq!(
            read_challenge(&seal(VERSION, &[99, 1])),
            Err(CodeError::Newer)
        );
        assert_eq!(
            read_challenge(&"A".repeat(MAX_CODE_CHARS + 1)),
            Err(CodeError::TooLong)
        );
        assert_eq!(
            read_challenge("battleship challenge ''"),
            Err(CodeError::Missing)
        );
    }

    #[test]
    fn whatever_is_sealed_gives_a_legal_fleet_or_an_error() {
        let first = prop_oneof![0..12_u8, Just(OWN_RULES)];
        for_all(
            500,
            (first, prop::collection::vec(any::<u8>(), 0..8)),
            |(first, rest)| {
                if let Ok(fleet) = read_challenge(&seal(VERSION, &[vec![first], rest].concat())) {
                    assert_eq!(Fleet::parse(&fleet.to_string(), fleet.rules()), Ok(fleet));
                }
            },
        );
    }
}
