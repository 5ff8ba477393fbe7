//! Every page can be read out, and takes what it says that it takes.

use super::choosing::{in_dialog, on_page};
use super::reading::PageReading;
use super::reply::Reply;
use crate::app::{Action, Destination, Event, Target};
use crate::language::Language;
use crate::testing::Rig;
use crate::testing::rows_in_front;
use crate::testing::walk::ROUTES;
use rayon::prelude::*;

/// The lines that a reading's last sentence tells a person to type.
fn told_commands(reading: &PageReading) -> Vec<String> {
    let sentence = reading.lines.last().unwrap();
    let list = sentence
        .strip_prefix("You can type ")
        .unwrap()
        .trim_end_matches('.');
    let commands = list
        .split(", ")
        .filter(|it| !["a row's number or name", "back"].contains(it));
    let bare = commands.map(|it| {
        it.split(" (")
            .next()
            .unwrap()
            .trim_end_matches(" to change a value")
    });
    let typed = bare.flat_map(|it| match it {
        _ if it.starts_with("text such as ") => vec![it.trim_start_matches("text such as ")],
        _ if it.starts_with("next ") && it.contains(" or previous") => it.split(" or ").collect(),
        _ => vec![it],
    });
    typed.map(String::from).collect()
}

#[test]
fn each_row_is_chosen_by_its_number_and_its_label_and_each_command_that_is_told_is_taken() {
    ROUTES.par_iter().for_each(|route| {
        let rig = route.walk();
        let page = rig.page();
        let mut reading = PageReading::of(&page);
        let text = reading.lines.join("\n");
        let rows = rows_in_front(&rig.app);
        for (number, row) in (1..).zip(&rows).take(20) {
            let is_unique = rows.iter().filter(|it| it.label == row.label).count() == 1;
            // These words are commands on every page, so only a number chooses such a row.
            let is_a_command = row.label == "Help";
            let mut lines = vec![row.number.unwrap_or(number).to_string()];
            lines.extend((is_unique && !is_a_command).then(|| row.label.to_uppercase()));
            for line in lines {
                let reply = match &page.dialog {
                    Some(dialog) => Some(in_dialog(dialog, &line)),
                    None => on_page(&page, None, &mut reading, &line),
                };
                let click = Action::Click(Target::Row(row.id));
                assert!(
                    matches!(reply, Some(Reply::Act(it)) if it.contains(&click)),
                    "{line} in\n{text}"
                );
            }
        }
        for line in told_commands(&reading) {
            let is_taken = match on_page(&page, None, &mut reading, &line) {
                Some(Reply::Say(_)) => ["help", "picture"].contains(&line.as_str()),
                reply => reply.is_some(),
            };
            assert!(is_taken, "{line} in\n{text}");
        }
    });
}

#[test]
fn a_row_is_chosen_by_its_translated_label_and_by_its_english_one() {
    let mut rig = Rig::visiting();
    rig.app.preferences_mut().settings.language = Some(Language::pseudo());
    rig.send(Event::GoTo(Destination::Techniques));
    let page = rig.page();
    let english = rig.app.page_in_english();
    let mut reading = PageReading::of(&page);
    let row = reading.rows[0].1.clone();
    assert_ne!(row.label, "Full line");
    for line in [row.label.as_str(), "full line"] {
        let reply = on_page(&page, english.as_ref(), &mut reading, line);
        let click = Action::Click(Target::Row(row.id));
        assert!(
            matches!(reply, Some(Reply::Act(it)) if it.contains(&click)),
            "{line}"
        );
    }
}
