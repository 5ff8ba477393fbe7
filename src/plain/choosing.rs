//! What a line does on any page: it names a row or a button, or answers a dialog.

use super::reading::PageReading;
use super::reply::Reply;
use crate::app::page::{Control, DialogContent, Keys, Page, Row, Scope};
use crate::app::{Action, Edit, Target};
use crate::preferences::Command;
use crate::text::{excerpt, first_word, joined, plain_forms, same_name, sentence};

/// `None` if the line means nothing on the page.
pub fn on_page(page: &Page, reading: &mut PageReading, line: &str) -> Option<Reply> {
    let (word, rest) = first_word(line);
    let step = match plain_forms(word).to_lowercase().as_str() {
        "" | "list" if rest.is_empty() => return Some(Reply::Say(reading.afresh(page))),
        "help" | "?" if rest.is_empty() => return Some(Reply::Say(reading.help(page))),
        "more" if rest.is_empty() => return Some(Reply::Say(reading.more(page))),
        "picture" | "board" if rest.is_empty() => {
            let pictures = joined(page.pictures().filter_map(|it| it.in_words()), "\n");
            return (!pictures.is_empty()).then_some(Reply::Say(pictures));
        }
        "next" => Some((1, Command::Right)),
        "previous" => Some((-1, Command::Left)),
        _ => None,
    };
    let rows = &reading.rows;
    let on_row = |text: &str, act: &dyn Fn(&Row) -> Reply| {
        Some(match named_row(rows, text)? {
            Ok(row) if is_on(page, row) => act(row),
            Ok(row) => Reply::Say(format!(
                "{} is no longer listed. Type list to hear the page again.",
                row.label
            )),
            Err(reason) => Reply::Say(reason),
        })
    };
    on_row(line, &|row| Reply::Act(choose(row)))
        .or_else(|| press(page, rows, line))
        .or_else(|| {
            let (step, command) = step?;
            let is_sideways = page
                .buttons
                .iter()
                .any(|it| it.keys.commands().contains(&command) && it.scope == Scope::Page);
            match rest {
                "" => is_sideways.then(|| Reply::command(command)),
                _ => on_row(rest, &|row| adjust(row, step)),
            }
        })
        .or_else(|| {
            let mut of_rows = page
                .buttons
                .iter()
                .filter(|it| it.scope == Scope::SelectedRow);
            let button = of_rows.find(|it| same_name(it.label, word))?;
            let press = Action::Command(button.keys.commands()[0]);
            on_row(rest, &|row| Reply::Act(vec![select(row), press.clone()]))
        })
        .or_else(|| give_value(rows, line))
        .or_else(|| type_on(page, line))
}

/// The row with this number or label, or why there is no one such row.
fn named_row<'a>(rows: &'a [Row], text: &str) -> Option<Result<&'a Row, String>> {
    let text = plain_forms(text);
    if let (Ok(number), Some(_)) = (
        text.trim_end_matches(['.', ')']).parse::<usize>(),
        rows.first(),
    ) {
        let row = number.checked_sub(1).and_then(|index| rows.get(index));
        return Some(row.ok_or(format!(
            "There is no row {number}. The rows go from 1 to {}.",
            rows.len()
        )));
    }
    let matching = (1..)
        .zip(rows)
        .filter(|(_, row)| is_label(&row.label, &text));
    match &matching.collect::<Vec<(usize, &Row)>>()[..] {
        [] => None,
        [(_, row)] => Some(Ok(row)),
        several => {
            let numbers = joined(several.iter().map(|(number, _)| number), ", ");
            Some(Err(format!(
                "Several rows have that name. Type one of their numbers: {numbers}."
            )))
        }
    }
}

/// Letter case, spacing and the marks round words make no difference.
fn is_label(label: &str, typed: &str) -> bool {
    let words = |text: &str| {
        let bare = text
            .split_whitespace()
            .map(|word| word.trim_matches(['+', ',', '.', ':']));
        joined(bare.filter(|word| !word.is_empty()), " ")
    };
    same_name(&words(label), &words(typed))
}

fn is_on(page: &Page, row: &Row) -> bool {
    page.lists()
        .any(|list| list.rows.iter().any(|it| it.id == row.id))
        || page
            .tables()
            .any(|table| (0..table.row_count).any(|it| table.row(it).id == row.id))
}

fn select(row: &Row) -> Action {
    Action::Click(Target::WayTo(row.id))
}

fn choose(row: &Row) -> Vec<Action> {
    vec![select(row), Action::Click(Target::Row(row.id))]
}

fn adjust(row: &Row, step: isize) -> Reply {
    match row.control {
        Control::Steps => Reply::act(Action::Click(Target::Arrow { row: row.id, step })),
        _ => Reply::Say(format!("{} has no values to step through.", row.label)),
    }
}

fn press(page: &Page, rows: &[Row], line: &str) -> Option<Reply> {
    let is_more =
        |row: &&Row| matches!(row.control, Control::ButtonAndMore(label) if is_label(label, line));
    if let Some(row) = rows.iter().find(is_more) {
        return Some(Reply::act(Action::Click(Target::Arrow {
            row: row.id,
            step: 1,
        })));
    }
    let button = page
        .buttons
        .iter()
        .find(|it| it.scope != Scope::Cursor && is_label(it.label, line))?;
    Some(match (button.scope, button.keys) {
        (Scope::SelectedRow, _) => Reply::Say(format!(
            "Give a row's number too, such as {} 1.",
            button.label
        )),
        _ if !button.is_enabled => Reply::say("That cannot be done now."),
        (_, Keys::One(command)) => Reply::command(command),
        (_, _) => Reply::command(Command::Right),
    })
}

/// A row's label or number and then a value, such as `Name Ann`.
fn give_value(rows: &[Row], line: &str) -> Option<Reply> {
    line.match_indices(' ').find_map(|(end, _)| {
        let row = named_row(rows, &line[..end])?.ok()?;
        let label = &row.label;
        match row.control {
            Control::Field => Some(Reply::Fill(choose(row), line[end..].trim().into())),
            Control::Steps => Some(Reply::Say(format!(
                "Type next {label} or previous {label} to change it."
            ))),
            Control::Button | Control::ButtonAndMore(_) => None,
        }
    })
}

/// A page that takes typed text, such as a cell, is given any other line as that.
fn type_on(page: &Page, line: &str) -> Option<Reply> {
    let button = page.buttons.iter().find(|it| it.gives(Command::Type))?;
    let (word, rest) = first_word(line);
    let text = if is_label(button.label, word) {
        rest
    } else {
        line
    };
    Some(Reply::Fill(
        vec![Action::Command(Command::Type)],
        text.into(),
    ))
}

pub fn in_dialog(content: &DialogContent, line: &str) -> Reply {
    match content {
        DialogContent::Choice { options, .. } => match named_row(&options.rows, line) {
            Some(Ok(row)) => Reply::Act(choose(row)),
            Some(Err(reason)) => Reply::Say(reason),
            None => {
                let labels = joined(options.rows.iter().map(|row| &row.label), "; ");
                Reply::Say(format!(
                    "\"{}\" is not a choice. Type back, or one of these: {labels}.",
                    excerpt(line)
                ))
            }
        },
        DialogContent::KeyFor(_) => match line.parse() {
            Ok(key) => Reply::act(Action::Key(key)),
            Err(reason) => Reply::Say(sentence(reason)),
        },
        _ if line.is_empty() => Reply::command(Command::Confirm),
        _ => Reply::Act(vec![
            Action::Edit(Edit::Insert(line.into())),
            Action::Command(Command::Confirm),
        ]),
    }
}
