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

/// A line such as `B4 tocado` or `A1 abajo`, with its results and directions in English.
pub fn english_notation(line: &str) -> String {
    with_words_replaced(line, |word| english_among(NOTATION, word, translations))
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
    let typed = folded(typed);
    if typed.len() <= 1 || vocabulary.iter().any(|it| it.eq_ignore_ascii_case(&typed)) {
        return None;
    }
    let is_meant = |english: &&str| alternatives(translations(english)).any(|it| it == typed);
    vocabulary.iter().copied().find(is_meant)
}

/// Without accents, and in capitals, in which "ß" and "ss" are alike.
fn folded(word: &str) -> String {
    let letters = word.nfkd().filter(|&it| !is_combining_mark(it));
    letters.flat_map(char::to_uppercase).collect()
}

fn with_words_replaced(line: &str, replacement: impl Fn(&str) -> Option<&'static str>) -> String {
    let is_of_a_word = |it: char| it.is_alphabetic() || is_combining_mark(it);
    let characters: Vec<char> = line.chars().collect();
    let mut replaced = String::new();
    for run in characters.chunk_by(|&one, &next| is_of_a_word(one) == is_of_a_word(next)) {
        let run = String::from_iter(run);
        match replacement(&run) {
            // Chinese has no space between a cell and its result.
            Some(word) if replaced.ends_with(char::is_numeric) => replaced.extend([" ", word]),
            Some(word) => replaced.push_str(word),
            None => replaced.push_str(&run),
        }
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
        assert_eq!(english("B4击中"), "B4 hit");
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
                        let is_one_word = word.len() > 1
                            && word.chars().all(|it| {
                                it.is_alphabetic() || (it == '-' && vocabulary == COMMANDS)
                            });
                        assert!(is_one_word, "{language}: {word} is not one word");
                        let meaning = *meanings.entry(word.clone()).or_insert(english);
                        assert_eq!(meaning, english, "{language}: {word} has two meanings");
                    }
                }
            }
        }
    }
}
