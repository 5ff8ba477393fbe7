//! Turns the words that a player types in their language into the English ones that the code reads.
//!
//! Each English word has the message `typed-WORD`, which lists its translations with commas.

use super::Language;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The words that begin a line.
const COMMANDS: &[&str] = &[
    "quit",
    "help",
    "back",
    "menu",
    "list",
    "more",
    "picture",
    "next",
    "previous",
    "yes",
    "no",
    "board",
    "row",
    "column",
    "hits",
    "fleet",
    "last",
    "weapons",
    "salvos",
    "hint",
    "random",
    "undo",
    "suspect",
    "clear",
    "erase",
    "resign",
    "abandon",
    "claim",
    "say",
    "mute",
    "unmute",
    "rematch",
    "again",
    "set",
    "ship",
    "water",
    "fill",
    "learn",
    "redo",
    "guess",
    "keep",
    "id",
    "rows",
    "columns",
    "cancel",
    "post",
    "resume",
    "decline",
    "rename",
    "block",
    "unblock",
    "delete",
    "join",
    "play",
    "watch",
    "standings",
    "results",
    "choices",
    "leave",
    "start",
    "end",
    "remove",
    "void",
];

/// The words that follow a cell. They are kept apart from the commands, as many languages call a miss
/// "water".
const NOTATION: &[&str] = &[
    "hit", "miss", "sunk", "contact", "clear", "across", "down", "up", "left", "right",
];

/// The English for a command in the thread's language. Any other text is given back as it is.
pub fn english_command(word: &str) -> &str {
    english_among(COMMANDS, word, translations).unwrap_or(word)
}

/// A line's first word, in English if it is a command, and the rest of the line.
pub fn command_and_rest(line: &str) -> (&str, &str) {
    let line = line.trim();
    // Chinese has no space between a command and a cell.
    let cell = line.find(|it: char| it.is_ascii_alphanumeric());
    let unspaced = cell.map(|start| line.split_at(start));
    let unspaced = unspaced.filter(|(word, _)| word.ends_with(is_ideograph));
    let spaced = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let translated = |(word, rest)| Some((english_among(COMMANDS, word, translations)?, rest));
    let (word, rest) = translated(spaced)
        .or_else(|| translated(unspaced?))
        .unwrap_or(spaced);
    (word, rest.trim_start())
}

/// A line such as `B4 tocado` or `A1 abajo`, with its results and directions in English.
pub fn english_notation(line: &str) -> String {
    let line = line.replace(['，', '、'], ",").replace('；', ";");
    with_words_replaced(&with_cells_set_apart(&line), |word| {
        english_among(NOTATION, word, translations)
    })
}

/// Letter case and accents make no difference.
pub fn is_typed_as(word: &str, typed: &str) -> bool {
    folded(word) == folded(typed)
}

/// The thread's words for an English one, as they are listed.
fn translations(english: &str) -> &'static str {
    let listed = Language::current().text_if_any(&format!("typed-{english}"));
    listed.unwrap_or_default()
}

fn alternatives(listed: &str) -> impl Iterator<Item = String> {
    listed.split([',', '，', '、']).map(|it| folded(it.trim()))
}

/// `None` for a word that is English already, and for one letter, which may be a row's.
fn english_among(
    vocabulary: &[&'static str],
    typed: &str,
    translations: impl Fn(&str) -> &'static str,
) -> Option<&'static str> {
    let is_english = vocabulary.iter().any(|it| it.eq_ignore_ascii_case(typed));
    let typed = folded(typed);
    if is_english || typed.len() <= 1 {
        return None;
    }
    let is_meant = |english: &&str| alternatives(translations(english)).any(|it| it == typed);
    vocabulary.iter().copied().find(is_meant)
}

/// Without accents, and in capitals, in which "ß" and "ss" are alike.
fn folded(word: &str) -> String {
    // A phone's keyboard curls an apostrophe.
    let word = word.replace('’', "'");
    let letters = word.nfkd().filter(|&it| !is_combining_mark(it));
    letters.flat_map(char::to_uppercase).collect()
}

pub fn is_ideograph(character: char) -> bool {
    ('\u{4e00}'..='\u{9fff}').contains(&character)
}

fn is_of_a_word(character: char) -> bool {
    character.is_alphabetic() || is_combining_mark(character)
}

/// Chinese has no spaces round a cell, as in `炸弹E5`.
fn with_cells_set_apart(line: &str) -> String {
    let mut spaced = String::new();
    for (at, next) in line.char_indices() {
        let after = &line[at + next.len_utf8()..];
        let starts_a_cell = next.is_ascii_alphabetic() && after.starts_with(char::is_numeric);
        let ends_a_cell = is_ideograph(next) && spaced.ends_with(char::is_numeric);
        if ends_a_cell || (starts_a_cell && spaced.ends_with(is_ideograph)) {
            spaced.push(' ');
        }
        spaced.push(next);
    }
    spaced
}

/// Replaces the longest phrase that it can, at the start of each word.
fn with_words_replaced(line: &str, replacement: impl Fn(&str) -> Option<&'static str>) -> String {
    const LONGEST_PHRASE: usize = 24;
    let mut replaced = String::new();
    let mut rest = line;
    while let Some(next) = rest.chars().next() {
        let starts_a_word = is_of_a_word(next) && !replaced.ends_with(is_of_a_word);
        let ends = rest.char_indices().map(|(at, it)| at + it.len_utf8());
        let longest = ends
            .take(if starts_a_word { LONGEST_PHRASE } else { 0 })
            .map(|end| rest.split_at(end))
            .filter(|(phrase, after)| {
                phrase.ends_with(is_ideograph) || !after.starts_with(is_of_a_word)
            })
            .filter_map(|(phrase, after)| Some((replacement(phrase)?, after)))
            .last();
        let Some((word, after)) = longest else {
            replaced.push(next);
            rest = &rest[next.len_utf8()..];
            continue;
        };
        replaced.push_str(word);
        // Chinese has no space between a result and a ship.
        if after.starts_with(is_of_a_word) {
            replaced.push(' ');
        }
        rest = after;
    }
    replaced
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::{BTreeSet, HashMap};

    fn sample(english: &str) -> &'static str {
        match english {
            "quit" => "schließen, выйти",
            "menu" => "menú",
            "back" => "help",
            "hit" => "tocado，击中",
            "down" => "abajo, b",
            "miss" => "à l'eau, eau",
            _ => "",
        }
    }

    #[test]
    fn a_command_is_known_by_any_of_its_words_in_any_case_and_without_its_accents() {
        let english = |typed: &str| english_among(COMMANDS, typed, sample);
        assert_eq!(english("SCHLIESSEN"), Some("quit"));
        assert_eq!(english("Выйти"), Some("quit"));
        assert_eq!(english("MENÚ"), Some("menu"));
        assert_eq!(english("help"), None);
        assert_eq!(english("tocado"), None);
        assert_eq!(english(""), None);
    }

    #[test]
    fn notation_keeps_its_cells_its_names_and_its_marks() {
        let english =
            |line: &str| with_words_replaced(line, |it| english_among(NOTATION, it, sample));
        assert_eq!(english("b4 Tocado Menú"), "b4 hit Menú");
        assert_eq!(
            english("A1 abajo; B3-B5, c7 down"),
            "A1 down; B3-B5, c7 down"
        );
        assert_eq!(english("B4 À l’eau"), "B4 miss");
        assert_eq!(english("B4 tocado Bateau eaux"), "B4 hit Bateau eaux");
    }

    #[test]
    fn chinese_needs_no_spaces() {
        let chinese: Language = "zh".parse().unwrap();
        chinese.during(|| {
            assert_eq!(command_and_rest("行B"), ("row", "B"));
            assert_eq!(command_and_rest(" 行  B "), ("row", "B"));
            assert_eq!(command_and_rest("小明2 b"), ("小明2", "b"));
            assert_eq!(english_notation("鱼雷A1向右"), "鱼雷 A1 right");
            assert_eq!(
                english_notation("C6击沉巡洋舰C4-C6"),
                "C6 sunk 巡洋舰 C4-C6"
            );
        });
    }

    #[test]
    fn the_words_are_those_of_the_threads_language() {
        assert_eq!(english_command("ϙυιτ"), "ϙυιτ");
        Language::pseudo().during(|| {
            assert_eq!(english_command("ϙυιτ"), "quit");
            assert_eq!(english_command("quit"), "quit");
            assert_eq!(english_notation("B4 ηιτ"), "B4 hit");
        });
    }

    #[test]
    fn the_english_file_has_each_word_and_no_other() {
        let source = std::str::from_utf8(Language::ENGLISH.folder().files["typed"].source).unwrap();
        let in_file = source
            .lines()
            .filter(|it| it.starts_with("typed-"))
            .map(String::from);
        let wanted = COMMANDS
            .iter()
            .chain(NOTATION)
            .map(|it| format!("typed-{it} = {it}"));
        assert_eq!(BTreeSet::from_iter(in_file), BTreeSet::from_iter(wanted));
    }

    #[test]
    fn no_two_typed_words_of_a_language_collide() {
        for language in Language::all() {
            for vocabulary in [COMMANDS, NOTATION] {
                let mut meanings: HashMap<String, &str> =
                    vocabulary.iter().map(|&it| (folded(it), it)).collect();
                for &english in vocabulary {
                    for word in alternatives(language.during(|| translations(english))) {
                        let is_a_phrase = word.len() > 1 && !word.contains(char::is_numeric);
                        let may_have_spaces = vocabulary == NOTATION;
                        assert!(is_a_phrase, "{language}: {word} could be taken for a cell");
                        assert!(
                            may_have_spaces || !word.contains(' '),
                            "{language}: {word} is not one word"
                        );
                        let meaning = *meanings.entry(word.clone()).or_insert(english);
                        assert_eq!(meaning, english, "{language}: {word} has two meanings");
                    }
                }
            }
        }
    }
}
