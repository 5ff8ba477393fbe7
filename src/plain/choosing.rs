//! What a line does on any page: it names a row or a button, or answers a dialog.

use super::reading::{self, NumberedRow, PageReading};
use super::reply::Reply;
use crate::app::page::{Button, Control, Dialog, DialogContent, Keys, Page, Row, Scope};
use crate::app::{Action, Edit, Target};
use crate::preferences::Command;
use crate::puzzle::is_puzzle_text;
use crate::text::{excerpt, first_word, joined, plain_forms, same_name, sentence};

/// `None` if the line means nothing on the page.
pub fn on_page(page: &Page, reading: &mut PageReading, line: &str) -> Option<Reply> {
    match plain_forms(line).to_lowercase().as_str() {
        "" | "list" => {
            *reading = PageReading::of(page);
            return Some(Reply::Say(reading.lines.join("\n")));
        }
        "help" | "?" => return Some(Reply::Say(reading.help(page))),
        "more" => return Some(Reply::Say(reading.more(page))),
        "picture" | "board" => {
            let pictures = joined(page.pictures().filter_map(|it| it.in_words()), "\n");
            return (!pictures.is_empty()).then_some(Reply::Say(pictures));
        }
        _ => {}
    }
    let rows = &reading.rows;
    let chosen = |row: &Row| Reply::Act(choose(row));
    on_row(page, rows, line, chosen)
        .or_else(|| press(page, rows, line))
        .or_else(|| step(page, rows, line))
        .or_else(|| press_on_row(page, rows, line))
        .or_else(|| give_value(rows, line))
        .or_else(|| type_on(page, line))
        // A row that has come since the page was read has no number yet, but has its label.
        .or_else(|| {
            labelled(&PageReading::of(page).rows, line)?
                .ok()
                .map(chosen)
        })
}

/// Acts on the row that `text` names, unless that has left the page since it was read.
fn on_row(
    page: &Page,
    rows: &[NumberedRow],
    text: &str,
    act: impl Fn(&Row) -> Reply,
) -> Option<Reply> {
    let is_listed = |row: &Row| {
        page.lists()
            .any(|list| list.rows.iter().any(|it| it.id == row.id))
            || page
                .tables()
                .any(|table| (0..table.row_count).any(|it| table.row(it).id == row.id))
    };
    Some(match named_row(rows, text)? {
        Ok(row) if is_listed(row) => act(row),
        Ok(row) => Reply::Say(format!(
            "{} is no longer listed. Type list to hear the page again.",
            row.label
        )),
        Err(reason) => Reply::Say(reason),
    })
}

/// The row with this number or label, or why there is no one such row.
fn named_row<'a>(rows: &'a [NumberedRow], text: &str) -> Option<Result<&'a Row, String>> {
    let Ok(wanted) = plain_forms(text)
        .trim_end_matches(['.', ')'])
        .parse::<usize>()
    else {
        return labelled(rows, text);
    };
    let (first, last) = (rows.first()?.0, rows.last()?.0);
    let row = rows.iter().find(|(number, _)| *number == wanted);
    Some(row.map(|(_, row)| row).ok_or(format!(
        "There is no row {wanted}. The rows go from {first} to {last}."
    )))
}

/// A label may be given without what follows its comma.
fn labelled<'a>(rows: &'a [NumberedRow], text: &str) -> Option<Result<&'a Row, String>> {
    let is_named = |label: &str| {
        let head = label.split_once(',').map_or(label, |(head, _)| head);
        is_label(label, text) || is_label(head, text)
    };
    let matching: Vec<&NumberedRow> = rows
        .iter()
        .filter(|(_, row)| is_named(&row.label))
        .collect();
    match matching[..] {
        [] => None,
        [(_, row)] => Some(Ok(row)),
        _ => {
            let numbers = joined(matching.iter().map(|(number, _)| number), ", ");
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
    same_name(&words(&plain_forms(label)), &words(&plain_forms(typed)))
}

fn select(row: &Row) -> Action {
    Action::Click(Target::WayTo(row.id))
}

fn choose(row: &Row) -> Vec<Action> {
    vec![select(row), Action::Click(Target::Row(row.id))]
}

/// Takes this many steps through a row's values, backwards if it is negative.
fn adjust(row: &Row, steps: isize) -> Reply {
    let arrow = Target::Arrow {
        row: row.id,
        step: steps.signum(),
    };
    Reply::Act(vec![Action::Click(arrow); steps.unsigned_abs()])
}

fn press(page: &Page, rows: &[NumberedRow], line: &str) -> Option<Reply> {
    let is_more =
        |row: &Row| matches!(row.control, Control::ButtonAndMore(it) if is_label(it, line));
    if let Some((_, row)) = rows.iter().find(|(_, row)| is_more(row)) {
        return Some(adjust(row, 1));
    }
    let is_named = |button: &&Button| button.scope != Scope::Cursor && is_label(button.label, line);
    let button = page.buttons.iter().find(is_named)?;
    Some(match (button.scope, button.keys) {
        (Scope::SelectedRow, _) => {
            Reply::Say(format!("Give a row's number after {}.", button.label))
        }
        _ if !button.is_enabled => Reply::say("That cannot be done now."),
        (_, Keys::One(command)) => Reply::command(command),
        (_, _) => Reply::command(Command::Right),
    })
}

/// `next` or `previous`, alone or before a row or a button, as in `next 3` and `previous day`.
fn step(page: &Page, rows: &[NumberedRow], line: &str) -> Option<Reply> {
    let (word, rest) = first_word(line);
    let (steps, sideways, onward) = match word.to_lowercase().as_str() {
        "next" => (1, Command::Right, Command::Next),
        "previous" => (-1, Command::Left, Command::Previous),
        _ => return None,
    };
    for button in page.buttons.iter().filter(|it| it.scope == Scope::Page) {
        let is_named = is_label(button.label.trim_start_matches("next "), rest);
        if button.keys.commands().contains(&sideways) && (is_named || rest.is_empty()) {
            return Some(Reply::command(sideways));
        } else if button.gives(Command::Next) && is_named {
            return Some(Reply::command(onward));
        }
    }
    on_row(page, rows, rest, |row| match row.control {
        Control::Steps => adjust(row, steps),
        _ => Reply::Say(format!("{} has no values to step through.", row.label)),
    })
}

/// A button and then a row, as in `review 2`. The first word of the button's label is enough.
fn press_on_row(page: &Page, rows: &[NumberedRow], line: &str) -> Option<Reply> {
    let (word, rest) = first_word(line);
    let mut buttons = page
        .buttons
        .iter()
        .filter(|it| it.scope == Scope::SelectedRow);
    let button = buttons.find(|it| is_label(first_word(it.label).0, word))?;
    let row = rest.trim_start_matches(first_word(button.label).1).trim();
    let press = Action::Command(button.keys.commands()[0]);
    on_row(page, rows, row, |row| {
        Reply::Act(vec![select(row), press.clone()])
    })
}

/// A row and then a value, as in `Name Ann` and `Level admiral`.
fn give_value(rows: &[NumberedRow], line: &str) -> Option<Reply> {
    line.match_indices(' ').find_map(|(end, _)| {
        let row = named_row(rows, &line[..end])?.ok()?;
        let value = line[end..].trim();
        match row.control {
            Control::Field => Some(Reply::Fill(choose(row), value.into())),
            Control::Steps => Some(match steps_to(value, row) {
                Some(steps) => adjust(row, steps),
                None if row.values.is_empty() => Reply::Say(format!(
                    "Type next {0} or previous {0} to change it.",
                    row.label
                )),
                None => Reply::Say(format!(
                    "{} cannot be \"{}\". {}",
                    row.label,
                    excerpt(value),
                    reading::values_of(row)
                )),
            }),
            Control::Button | Control::ButtonAndMore(_) => None,
        }
    })
}

/// The value of a row with no list of values may begin with a small number, which each step
/// changes by one.
fn steps_to(wanted: &str, row: &Row) -> Option<isize> {
    if row.values.is_empty() {
        let number = |text: &str| text.parse::<u8>().ok().map(isize::from);
        return Some(number(wanted)? - number(first_word(&row.value).0)?);
    }
    let place_of = |value: &str| row.values.iter().position(|it| is_label(it, value));
    Some(place_of(wanted)? as isize - place_of(&row.value)? as isize)
}

/// Gives text to the page's field: text that the page takes as it is, or a number.
fn type_on(page: &Page, line: &str) -> Option<Reply> {
    let button = page.buttons.iter().find(|it| it.gives(Command::Type))?;
    let text = match first_word(line) {
        (word, rest) if is_label(button.label, word) => rest,
        _ if page.typing_example.is_some() || line.parse::<usize>().is_ok() => line,
        _ => return None,
    };
    Some(Reply::Fill(
        vec![Action::Command(Command::Type)],
        text.into(),
    ))
}

/// The lines of a grid are gathered until an empty one.
pub fn in_dialog(dialog: &Dialog, line: &str) -> Reply {
    let takes_a_grid = matches!(&dialog.content, DialogContent::Field(it) if it.takes_a_grid);
    let asks_for_help = is_label("help", line) || is_label("list", line);
    if takes_a_grid && !line.is_empty() && !asks_for_help && !is_puzzle_text(line) {
        return Reply::act(Action::Edit(Edit::Insert(format!("{line} / "))));
    }
    answer_dialog(dialog, line)
}

pub fn answer_dialog(dialog: &Dialog, line: &str) -> Reply {
    match &dialog.content {
        _ if is_label("help", line) || is_label("list", line) => {
            Reply::Say(reading::dialog(dialog.title, &dialog.content).0)
        }
        DialogContent::Choice { options, .. } => choose_option(&options.rows, line),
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

/// The first word of an option is enough, if no other begins with it.
fn choose_option(options: &[Row], line: &str) -> Reply {
    let rows: Vec<NumberedRow> = (1..).zip(options.iter().cloned()).collect();
    let begun: Vec<&Row> = options
        .iter()
        .filter(|it| is_label(first_word(&it.label).0, line))
        .collect();
    match (named_row(&rows, line), &begun[..]) {
        (Some(Ok(row)), _) | (None, &[row]) => Reply::Act(choose(row)),
        (Some(Err(reason)), _) => Reply::Say(reason),
        (None, _) => {
            let labels = joined(options.iter().map(|row| &row.label), "; ");
            Reply::Say(format!(
                "\"{}\" is not a choice. Type back, or one of these: {labels}.",
                excerpt(line)
            ))
        }
    }
}
