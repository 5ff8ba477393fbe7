//! Puts the messages of `web.ftl` into the files of `assets/web/`.
//!
//! A template names a message as `{web-play}`. A script asks for one with `say("play")`, and an element
//! with `data-say="play"` is worded again when the language changes.

use crate::language::{Argument, Language};
use std::collections::BTreeMap;

const IN_A_TEMPLATE: &str = "{web-";
/// The arguments that a script fills in. It finds each by its name in braces.
const PLACEHOLDERS: [&str; 8] = [
    "code", "example", "label", "line", "name", "number", "reason", "value",
];

/// Messages by their ids, without `web-`.
pub type Messages<'a> = BTreeMap<&'a str, String>;

fn message(id: &str, language: Language) -> String {
    let placeholders = PLACEHOLDERS.map(|name| (name, format!("{{{name}}}")));
    let arguments = placeholders
        .each_ref()
        .map(|(name, text)| (*name, text as &dyn Argument));
    language.text_with(&format!("web-{id}"), &arguments)
}

pub fn messages<'a>(ids: impl Iterator<Item = &'a str>, language: Language) -> Messages<'a> {
    ids.map(|id| (id, message(id, language))).collect()
}

/// The ids that follow each `opening`.
fn ids_after<'a>(opening: &'a str, text: &'a str) -> impl Iterator<Item = &'a str> {
    let rests = text.split(opening).skip(1);
    rests.filter_map(|rest| rest.split(['"', '}']).next())
}

pub fn ids_in_script(script: &str) -> impl Iterator<Item = &str> {
    ids_after("say(\"", script)
}

pub fn ids_of_elements(html: &str) -> impl Iterator<Item = &str> {
    ids_after("data-say=\"", html)
}

pub fn filled(template: &str, language: Language, escaped: fn(&str) -> String) -> String {
    let mut pieces = template.split(IN_A_TEMPLATE);
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for (id, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
        text += &escaped(&message(id, language));
        text += rest;
    }
    text
}

/// For a place between the quotes of a string.
pub fn escaped_for_json(text: &str) -> String {
    let quoted = serde_json::json!(text).to_string();
    quoted[1..quoted.len() - 1].into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::path::Path;

    #[test]
    fn every_message_that_a_file_asks_for_exists_and_has_only_known_placeholders() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/web");
        for entry in std::fs::read_dir(folder).unwrap() {
            let bytes = std::fs::read(entry.unwrap().path()).unwrap();
            let text = &String::from_utf8_lossy(&bytes);
            let in_html = ids_after(IN_A_TEMPLATE, text).chain(ids_of_elements(text));
            for id in in_html.chain(ids_in_script(text)) {
                for worded in Language::all().map(|language| message(id, language)) {
                    assert!(
                        !worded.starts_with("web-") && !worded.contains("{$"),
                        "{id}: {worded}"
                    );
                }
            }
        }
    }
}
