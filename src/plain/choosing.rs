//! What a line does on any page: it names a row or a button, or answers a dialog.

use super::reading::{self, NumberedRow, PageReading};
use super::reply::Reply;
use crate::app::page::{Button, Control, Dialog, DialogContent, Keys, Page, Row, Scope};
use crate::app::{Action, Edit, Target};
use crate::language::{english_command, say};
use crate::preferences::Command;
use crate::puzzle::is_puzzle_text;
use crate::text::{excerpt, first_word, joined, plain_forms, same_name, sentence, with_commas};

/// In English and in lower case, if the text is a command in any language.
pub fn as_command(text: &str) -> String {
    english_command(&plain_forms(text)).to_lowercase()
}

/// `None` if the line means nothing on the page. `english` is the same page in English, if the player
/// has another language.
pub fn on_page(
    page: &Page,
    english: Option<&Page>,
    reading: &mut PageReading,
    line: &str,
) -> Option<Reply> {
    match as_command(line).as_str() {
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
    let in_english = || {
        let rows = reading.rows_in_english(english?);
        // A command's translation need not be the label of the button that it presses.
        let (word, rest) = first_word(line);
        let as_commanded = format!("{} {rest}", as_command(word));
        by_name(english?, &rows, line).or_else(|| by_name(english?, &rows, as_commanded.trim_end()))
    };
    let reply = match by_name(page, &reading.rows, line) {
        // A label may be the same in English, and be followed by an English value.
        Some(refusal @ Reply::Say(_)) => in_english()
            .filter(|it| !matches!(it, Reply::Say(_)))
            .or(Some(refusal)),
        reply => reply.or_else(in_english),
    };
    reply
        .or_else(|| type_on(page, line))
        // A row that has come since the page was read has no number yet, but has its label.
        .or_else(|| {
            labelled(&PageReading::of(page).rows, line)?
                .ok()
                .map(|row| Reply::Act(choose(row)))
        })
}

/// For a line that names a row or a button.
fn by_name(page: &Page, rows: &[NumberedRow], line: &str) -> Option<Reply> {
    on_row(page, rows, line, |row| Reply::Act(choose(row)))
        .or_else(|| press(page, rows, line))
        .or_else(|| step(page, rows, line))
        .or_else(|| press_on_row(page, rows, line))
        .or_else(|| give_value(rows, line))
        .or_else(|| type_after_label(page, line))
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
        Ok(row) => Reply::Say(say!("plain-row-has-gone", label = row.label)),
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
    Some(row.map(|(_, row)| row).ok_or(say!(
        "plain-no-such-row",
        wanted = wanted.to_string(),
        first,
        last
    )))
}

/// A label may be given without what follows its comma.
fn labelled<'a>(rows: &'a [NumberedRow], text: &str) -> Option<Result<&'a Row, String>> {
    let is_named = |label: &str| {
        let head = label
            .split_once([',', '，'])
            .map_or(label, |(head, _)| head);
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
            let numbers = with_commas(matching.iter().map(|(number, _)| number));
            Some(Err(say!("plain-several-rows", numbers)))
        }
    }
}

/// Letter case, spacing and the marks round words make no difference.
pub fn is_label(label: &str, typed: &str) -> bool {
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
            Reply::Say(say!("plain-button-needs-a-row", button = button.label))
        }
        _ if !button.is_enabled => Reply::say(say!("plain-button-is-disabled")),
        (_, Keys::One(command)) => Reply::command(command),
        (_, _) => Reply::command(Command::Right),
    })
}

/// `next` or `previous`, alone or before a row or a button, as in `next 3` and `previous day`.
fn step(page: &Page, rows: &[NumberedRow], line: &str) -> Option<Reply> {
    let (word, rest) = first_word(line);
    let (steps, sideways, onward) = match as_command(word).as_str() {
        "next" => (1, Command::Right, Command::Next),
        "previous" => (-1, Command::Left, Command::Previous),
        _ => return None,
    };
    for button in page.buttons.iter().filter(|it| it.scope == Scope::Page) {
        let name = match first_word(button.label) {
            (first, name) if as_command(first) == "next" && !name.is_empty() => name,
            _ => button.label,
        };
        let is_named = is_label(name, rest);
        if button.keys.commands().contains(&sideways) && (is_named || rest.is_empty()) {
            return Some(Reply::command(sideways));
        } else if button.gives(Command::Next) && is_named {
            return Some(Reply::command(onward));
        }
    }
    on_row(page, rows, rest, |row| match row.control {
        Control::Steps => adjust(row, steps),
        _ => Reply::Say(say!("plain-row-has-no-values", label = row.label)),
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
                None if row.values.is_empty() => {
                    Reply::Say(say!("plain-step-to-change", label = row.label))
                }
                None => Reply::Say(format!(
                    "{} {}",
                    say!(
                        "plain-no-such-value",
                        label = row.label,
                        text = excerpt(value)
                    ),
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

fn fill_field(text: &str) -> Reply {
    Reply::Fill(vec![Action::Command(Command::Type)], text.into())
}

/// The label of the button that opens the page's field, and then text for it.
fn type_after_label(page: &Page, line: &str) -> Option<Reply> {
    let button = page.buttons.iter().find(|it| it.gives(Command::Type))?;
    let (word, rest) = first_word(line);
    is_label(button.label, word).then(|| fill_field(rest))
}

/// Gives text to the page's field: text that the page takes as it is, or a number.
fn type_on(page: &Page, line: &str) -> Option<Reply> {
    let has_field = page.buttons.iter().any(|it| it.gives(Command::Type));
    let is_taken = page.typing_example.is_some() || line.parse::<usize>().is_ok();
    (has_field && is_taken).then(|| fill_field(line))
}

fn asks_for_help(line: &str) -> bool {
    let command = as_command(line);
    is_label("help", &command) || is_label("list", &command)
}

/// The lines of a grid are gathered until an empty one.
pub fn in_dialog(dialog: &Dialog, line: &str) -> Reply {
    let takes_a_grid = matches!(&dialog.content, DialogContent::Field(it) if it.takes_a_grid);

    if takes_a_grid && !line.is_empty() && !asks_for_help(line) && !is_puzzle_text(line) {
        return Reply::act(Action::Edit(Edit::Insert(format!("{line} / "))));
    }
    answer_dialog(dialog, line)
}

pub fn answer_dialog(dialog: &Dialog, line: &str) -> Reply {
    match &dialog.content {
        _ if asks_for_help(line) => Reply::Say(reading::dialog(dialog.title, &dialog.content).0),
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

/// The first word of an option is enough, if no other begins with it. So is the English for that word,
/// if it is a command.
fn choose_option(options: &[Row], line: &str) -> Reply {
    let rows: Vec<NumberedRow> = (1..).zip(options.iter().cloned()).collect();
    let begun: Vec<&Row> = options
        .iter()
        .filter(|it| {
            let word = first_word(&it.label).0.trim_end_matches(',');
            is_label(&as_command(word), &as_command(line))
        })
        .collect();
    match (named_row(&rows, line), &begun[..]) {
        (Some(Ok(row)), _) | (None, &[row]) => Reply::Act(choose(row)),
        (Some(Err(reason)), _) => Reply::Say(reason),
        (None, _) => {
            let labels = joined(options.iter().map(|row| &row.label), "; ");
            Reply::Say(say!("plain-no-such-choice", text = excerpt(line), labels))
        }
    }
}
