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

/// Words that are the same in every language: names, keys, themes, and what is typed into a shell.
const NOT_TRANSLATED: &str = "";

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
                let mut rig = route.walk();
                rig.settings().language = Some(language);
                // What was worded on the way there is still in English.
                let is_fresh = rig.app.notice().is_none() && rig.app.popup().is_none();
                if is_fresh {
                    check(&format!("walk_{number:03}"), rig)
                } else {
                    Vec::new()
                }
            });
        named.chain(walked).collect::<Vec<String>>()
    };
    // Threads of its own, as a thread keeps the language of the last rig that it ran.
    let pool = rayon::ThreadPoolBuilder::new().build().unwrap();
    pool.install(|| languages.iter().flat_map(in_each).collect())
}

#[test]
fn no_text_is_lost_in_a_small_window_in_any_language() {
    let languages: Vec<Language> = Language::all().skip(1).collect();
    let losses = on_every_screen(&languages, text_lost_in_small_windows);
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
        let is_english = |run: &&str| {
            run.len() > 2
                && !NOT_TRANSLATED
                    .split_whitespace()
                    .any(|it| it.eq_ignore_ascii_case(run))
        };
        let english: BTreeSet<&str> = runs.filter(is_english).collect();
        english
            .into_iter()
            .map(|word| format!("{name}: {word}"))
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
        unlettered.map(|word| format!("{name}: {word}")).collect()
    };
    let faults = on_every_screen(&Vec::from_iter(Language::all()), unlettered);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
