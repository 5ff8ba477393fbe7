use crate::app::page::Row;
use crate::app::{Action, Destination, Effect, Event, Target};
use crate::game::Rules;
use crate::language::{Language, say};
use crate::preferences::Command::*;
use crate::preferences::{Speed, Value};
use crate::testing::{Rig, rows_in_front};

fn menu_in(language: Option<Language>) -> Rig {
    let mut rig = Rig::new(&Rules::classic(), Speed::Off, Destination::Menu);
    rig.settings().language = language;
    rig.send(Event::Tick);
    rig
}

/// Chooses a row as someone does who knows only this word on it.
fn choose_row_with(rig: &mut Rig, word: &str) {
    let has_word = |row: &Row| row.label.contains(word) || row.value.contains(word);
    let row = rows_in_front(&rig.app).into_iter().find(has_word);
    let row = row.unwrap_or_else(|| panic!("no row says {word} in {}", Language::current()));
    rig.act(Action::Click(Target::Row(row.id)));
}

fn open_languages(rig: &mut Rig) {
    choose_row_with(rig, "Settings");
    choose_row_with(rig, "Language");
}

fn labels(rig: &Rig) -> Vec<String> {
    let rows = rows_in_front(&rig.app).into_iter();
    rows.map(|row| row.label).collect()
}

fn saved_language(rig: &Rig) -> Option<&Value> {
    rig.asked.iter().rev().find_map(|effect| match effect {
        Effect::ChangeSetting(change) if change.key == "language" => Some(&change.value),
        _ => None,
    })
}

#[test]
fn the_english_words_lead_to_the_list_of_languages_from_any_language() {
    let names: Vec<&str> = Language::all().map(Language::name).collect();
    for language in Language::all().chain([Language::pseudo()]) {
        let mut rig = menu_in(Some(language));
        open_languages(&mut rig);
        assert_eq!(labels(&rig)[0], say!("menu-language-of-system"));
        assert_eq!(labels(&rig)[1..], names);
    }
}

#[test]
fn a_chosen_language_is_used_at_once_and_saved_by_its_tag() {
    for language in Language::all() {
        let mut rig = menu_in(Some(Language::pseudo()));
        open_languages(&mut rig);
        rig.choose(language.name());
        assert_eq!(rig.app.language(), language);
        assert_eq!(rig.page().title, language.text("menu-page-settings"));
        assert_eq!(rows_in_front(&rig.app)[1].value, language.name());
        let tag = Value::Text(language.tag().into());
        assert_eq!(saved_language(&rig), Some(&tag));
    }
}

#[test]
fn following_the_system_takes_the_setting_out() {
    let mut rig = menu_in(Language::all().last());
    open_languages(&mut rig);
    rig.press(&[First, Confirm]);
    assert_eq!(rig.settings().language, None);
    assert_eq!(saved_language(&rig), Some(&Value::Unset));
}

#[test]
fn going_back_from_the_list_leads_to_the_settings_and_changes_nothing() {
    let mut rig = menu_in(None);
    open_languages(&mut rig);
    rig.press(&[Down, Back]);
    assert_eq!(rig.page().title, "Settings");
    assert_eq!(saved_language(&rig), None);
}

#[test]
fn an_ascii_terminal_lists_tags_and_says_that_it_shows_only_english() {
    let mut rig = menu_in(Language::all().last());
    rig.settings().ascii = Some(true);
    rig.send(Event::Tick);
    open_languages(&mut rig);
    let tags: Vec<&str> = Language::all().map(Language::tag).collect();
    assert_eq!(labels(&rig)[1..], tags);
    for row in rows_in_front(&rig.app) {
        assert!(row.description.contains("only English"), "{row:?}");
    }
}
