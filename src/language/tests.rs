//! The messages, held against the code that uses them and against each other.

use super::*;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// The ids of messages, each with the names of its arguments.
type Signatures = BTreeMap<String, BTreeSet<String>>;

/// Messages whose ids begin so are for things that are named in data, and are looked up by those names.
const NAMED_IN_DATA: [&str; 6] = [
    "character-",
    "keys-name-",
    "mission-",
    "name-",
    "typed-",
    "web-",
];

fn add_arguments(pattern: &Pattern<&str>, names: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let (inline, variants) = match element {
            PatternElement::TextElement { .. } => continue,
            PatternElement::Placeable { expression } => match expression {
                Expression::Inline(inline) => (inline, &[][..]),
                Expression::Select { selector, variants } => (selector, &variants[..]),
            },
        };
        if let InlineExpression::VariableReference { id } = inline {
            names.insert(id.name.into());
        }
        variants
            .iter()
            .for_each(|it| add_arguments(&it.value, names));
    }
}

fn messages_of(language: Language) -> Signatures {
    let mut messages = Signatures::new();
    for (name, file) in &language.folder().files {
        let source = std::str::from_utf8(file.source).unwrap();
        let parsed = fluent_syntax::parser::parse(source);
        let resource =
            parsed.unwrap_or_else(|(_, errors)| panic!("{language}/{name}.ftl: {errors:?}"));
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                let id = message.id.name;
                assert!(
                    id.starts_with(&format!("{name}-")),
                    "{id} is in {language}/{name}.ftl"
                );
                let mut arguments = BTreeSet::new();
                add_arguments(&message.value.unwrap(), &mut arguments);
                assert!(
                    messages.insert(id.into(), arguments).is_none(),
                    "{language} has {id} twice"
                );
            }
        }
    }
    messages
}

/// Finds each `say!`, within other macros and attributes too.
fn add_uses(code: TokenStream, uses: &mut Vec<(String, BTreeSet<String>)>) {
    let tokens: Vec<TokenTree> = code.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else {
            continue;
        };
        let before: String = tokens[index.saturating_sub(2)..index]
            .iter()
            .map(|it| it.to_string())
            .collect();
        let inside: Vec<TokenTree> = group.stream().into_iter().collect();
        if let ("say!", [TokenTree::Literal(id), rest @ ..]) = (before.as_str(), &inside[..]) {
            let is_comma = |it: &TokenTree| it.to_string() == ",";
            let names = rest.split(is_comma).filter_map(|argument| match argument {
                [name] => Some(name.to_string()),
                [name, equals, ..] if equals.to_string() == "=" => Some(name.to_string()),
                _ => None,
            });
            uses.push((id.to_string().trim_matches('"').into(), names.collect()));
        }
        add_uses(group.stream(), uses);
    }
}

fn uses_under(folder: &Path) -> Vec<(String, BTreeSet<String>)> {
    let mut uses = Vec::new();
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            uses.extend(uses_under(&path));
        } else if path.extension().is_some_and(|it| it == "rs") {
            add_uses(
                std::fs::read_to_string(path).unwrap().parse().unwrap(),
                &mut uses,
            );
        }
    }
    uses
}

#[test]
fn the_code_uses_every_english_message_and_gives_it_its_arguments() {
    let english = messages_of(Language::ENGLISH);
    let uses = uses_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    for (id, given) in &uses {
        let wanted = english
            .get(id)
            .unwrap_or_else(|| panic!("{id} has no message"));
        assert!(wanted.is_subset(given), "{id} needs {wanted:?}");
    }
    let is_used = |id: &String| {
        uses.iter().any(|(used, _)| used == id) || NAMED_IN_DATA.iter().any(|it| id.starts_with(it))
    };
    let unused: Vec<&String> = english.keys().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn every_language_has_every_message_and_asks_for_no_argument_that_is_not_given() {
    let english = messages_of(Language::ENGLISH);
    let uses = uses_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    for language in Language::all() {
        let messages = messages_of(language);
        let missing: Vec<&String> = english
            .keys()
            .filter(|id| !messages.contains_key(*id))
            .collect();
        assert!(missing.is_empty(), "{language} lacks {missing:?}");
        for (id, wanted) in &messages {
            let in_english = english
                .get(id)
                .unwrap_or_else(|| panic!("only {language} has {id}"));
            let mut given = uses.iter().filter(|(used, _)| used == id).peekable();
            let is_given = match given.peek() {
                Some(_) => given.all(|(_, names)| wanted.is_subset(names)),
                None => wanted.is_subset(in_english),
            };
            assert!(is_given, "{language}: {id} asks for {wanted:?}");
        }
    }
}

#[test]
fn a_players_text_stays_text_in_a_message() {
    let last = "{ $others } 007";
    assert_eq!(
        say!("common-list", others = "A1", last),
        "A1 and { $others } 007"
    );
}
