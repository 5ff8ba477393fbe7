//! Every screen, in every language.

use super::screens::{self, checks::text_lost_in_small_windows};
use super::{frame, lines};
use crate::app::page::Picture;
use crate::language::Language;
use crate::testing::walk::ROUTES;
use crate::testing::{Rig, rows_in_front};
use crate::ui::ColourDepth;
use crate::ui::art::large_text::LargeText;
use crate::ui::figures::{self, Easel, Window};
use rayon::prelude::*;
use serde_json::Value;
use std::collections::BTreeSet;
use std::path::Path;

/// Words that are the same in every language.
const NOT_TRANSLATED: [&str; 6] = [
    // The keys that every keyboard names alike.
    "Shift Tab",
    // The themes that have proper names.
    "Catppuccin mocha Gruvbox Nord Tokyo night",
    // The program, its commands and its formats. A puzzle is read out in the notation in which it is typed.
    "battleship challenge join ASCII Unicode Fleet Given",
    // The way to the languages, for someone who cannot read the present one.
    "Settings Language English Deutsch Espa Fran ais",
    // The faces in symbols.
    "nHn xmx",
    // What the tests call their players and tournaments, and type into fields.
    "Ann Robo Zed Friday Cup oak abcdefghij",
];

/// The screens whose names begin so show text from an operator, a bot's log or a player's own rules.
const THEIR_OWN_TEXT: [(&str, &str); 5] = [
    (
        "club_menu",
        "Harbour Games Club The begins eight Bring phone",
    ),
    ("bot_forfeit", "did not answer place within"),
    ("crowded_", "the very long"),
    ("wide_", "Wide Carrier Tug Fort Cruiser Raft"),
    ("tiny", "small"),
];

/// Each screen that has a snapshot or that a walk from the menu finds, in each of these languages.
fn on_every_screen(
    languages: &[Language],
    faults_of: impl Fn(&str, &Rig) -> Vec<String> + Sync,
) -> Vec<String> {
    let in_each = |&language: &Language| {
        let check = |name: &str, rig: Rig| faults_of(&format!("{language} {name}"), &rig);
        let named = screens::all().into_par_iter();
        let named =
            named.flat_map_iter(|(name, set_up)| check(name, Rig::speaking(language, set_up)));
        let walked = ROUTES
            .par_iter()
            .enumerate()
            .flat_map_iter(|(number, route)| {
                let rig = Rig::speaking(language, || route.walk());
                // One route chooses English.
                let is_in_language = rig.app.language() == language;
                let faults = is_in_language.then(|| check(&format!("walk_{number:03}"), rig));
                faults.unwrap_or_default()
            });
        named.chain(walked).collect::<Vec<String>>()
    };
    languages.iter().flat_map(in_each).collect()
}

#[test]
fn no_text_is_lost_in_a_small_window_in_any_language() {
    let languages: Vec<Language> = Language::all().skip(1).collect();
    let losses = on_every_screen(&languages, |name, rig| {
        if let Some(folder) = std::env::var_os("PICTURES") {
            let screen = lines(&frame(rig, ColourDepth::Mono, 80, 24)).join("\n");
            std::fs::write(Path::new(&folder).join(format!("{name}.txt")), screen).unwrap();
        }
        text_lost_in_small_windows(name, rig)
    });
    assert!(losses.is_empty(), "{}", losses.join("\n"));
}

fn add_strings(value: &Value, strings: &mut Vec<String>) {
    const FOR_THE_SCRIPT: [&str; 4] = ["kind", "colour", "tone", "handling"];
    match value {
        Value::String(text) => strings.push(text.clone()),
        Value::Array(items) => items.iter().for_each(|it| add_strings(it, strings)),
        Value::Object(fields) => {
            let shown = fields
                .iter()
                .filter(|(key, _)| !FOR_THE_SCRIPT.contains(&key.as_str()));
            shown.for_each(|(_, it)| add_strings(it, strings));
        }
        _ => {}
    }
}

/// What a terminal, a browser and plain mode could show of the screen.
fn all_text_of(rig: &Rig) -> Vec<String> {
    let mut text = lines(&frame(rig, ColourDepth::Mono, 200, 60));
    text.extend(lines(&frame(rig, ColourDepth::Rgb, 160, 48)));
    let page = rig.page();
    text.extend(page.help.paragraphs().into_iter().map(|it| it.full));
    text.extend(
        rows_in_front(&rig.app)
            .into_iter()
            .flat_map(|row| [row.description, row.values.join(" ")]),
    );
    let mut easel = Easel::new(&rig.app, Window::default(), &[]);
    for picture in page.pictures() {
        text.extend(picture.in_words());
        add_strings(
            &serde_json::to_value(figures::figures(&mut easel, picture)).unwrap(),
            &mut text,
        );
    }
    text
}

#[test]
fn no_english_is_left_in_the_code() {
    let english_in = |name: &str, rig: &Rig| {
        let text = all_text_of(rig);
        // An address, a code and a puzzle's ID have digits or signs in them.
        let words = text.iter().flat_map(|line| line.split_whitespace());
        let plain = words
            .filter(|word| !word.contains(|it: char| it.is_ascii_digit() || "/=@".contains(it)));
        let runs = plain.flat_map(|word| word.split(|it: char| !it.is_ascii_alphabetic()));
        let screen = name.rsplit(' ').next().unwrap();
        let own_text = THEIR_OWN_TEXT
            .iter()
            .filter(|(start, _)| screen.starts_with(start));
        let allowed = NOT_TRANSLATED
            .into_iter()
            .chain(own_text.map(|&(_, text)| text));
        let allowed: Vec<&str> = allowed.flat_map(str::split_whitespace).collect();
        let is_english =
            |run: &&str| run.len() > 2 && !allowed.iter().any(|it| it.eq_ignore_ascii_case(run));
        let english: BTreeSet<&str> = runs.filter(is_english).collect();
        english
            .into_iter()
            .map(|word| {
                format!(
                    "{name}: {word} in {:?}",
                    text.iter().find(|it| it.contains(word))
                )
            })
            .collect()
    };
    let english = on_every_screen(&[Language::pseudo()], english_in);
    assert!(english.is_empty(), "{}", english.join("\n"));
}

#[test]
fn every_result_can_be_drawn_in_large_letters() {
    let unlettered = |name: &str, rig: &Rig| {
        let page = rig.page();
        let words = page.pictures().filter_map(|picture| match picture {
            Picture::Sunset(scene) => scene.words.last(),
            _ => None,
        });
        let unlettered = words.filter(|word| LargeText::fitting(word, 76, 10).is_none());
        unlettered
            .map(|word| format!("{name}: {word}"))
            .collect::<Vec<String>>()
    };
    let in_each = |language: Language| {
        let screens = screens::all().into_iter();
        screens.flat_map(move |(name, set_up)| unlettered(name, &Rig::speaking(language, set_up)))
    };
    let faults: Vec<String> = Language::all().flat_map(in_each).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
