//! A page's dialog, as a browser is sent it.

use super::blocks::SentBlock;
use super::buttons::SentButton;
use super::rows::SentList;
use crate::app::App;
use crate::app::page::{Button, Dialog, DialogContent, Keys, Page, Scope, Text};
use crate::language::say;
use crate::text::joined;
use crate::ui::figures::{self, Easel, Figure};
use serde::Serialize;

#[derive(PartialEq, Serialize)]
pub struct SentDialog {
    title: String,
    body: Vec<SentBlock>,
    field: Option<SentField>,
    buttons: Vec<SentButton>,
    /// Whether it is the help, to which the page adds its own switches.
    is_help: bool,
    /// Whether it waits for any key at all, Tab too.
    takes_any_key: bool,
}

#[derive(PartialEq, Serialize)]
struct SentField {
    text: String,
    example: Option<&'static str>,
    /// Whether typing replaces the text.
    is_suggested: bool,
    /// Whether the question is about the page behind, which must then stay in view.
    keeps_page_in_view: bool,
}

impl SentDialog {
    pub fn new(dialog: &Dialog, page: &Page, app: &App, easel: &mut Easel) -> Self {
        let text = |text: &str| (!text.is_empty()).then(|| SentBlock::Text(Text::normal(text)));
        let mut body: Vec<SentBlock> = Vec::new();
        let mut sent_field: Option<SentField> = None;
        match &dialog.content {
            DialogContent::Help | DialogContent::Buttons => body = help(page, app, easel),
            DialogContent::Choice {
                text: question,
                options,
            } => {
                body.extend(text(question));
                body.push(SentBlock::List(SentList::new(options, None)));
            }
            DialogContent::Field(field) => {
                body.extend(field.explanation.and_then(text));
                sent_field = Some(SentField {
                    text: field.input.value().into(),
                    example: field.example,
                    is_suggested: field.is_suggested,
                    keeps_page_in_view: field.explanation.is_none(),
                });
            }
            DialogContent::KeyFor(meaning) => {
                body.extend(text(&say!("web-press-the-key", meaning)))
            }
            DialogContent::Copied { text: copied, .. } => body.extend(text(copied)),
            DialogContent::Log { entries, .. } => {
                let lines = entries.iter().rev().map(|it| it.text.clone());
                body.push(SentBlock::Figure(Figure::lines(lines)));
                body.extend(text(say!("web-log-empty")).filter(|_| entries.is_empty()));
            }
        }
        let buttons = dialog.buttons.iter().filter(|it| it.scope == Scope::Page);
        Self {
            title: dialog.title.into(),
            body,
            field: sent_field,
            buttons: buttons.flat_map(|it| SentButton::all_of(it, app)).collect(),
            is_help: matches!(dialog.content, DialogContent::Help),
            takes_any_key: matches!(dialog.content, DialogContent::KeyFor(_)),
        }
    }
}

fn help(page: &Page, app: &App, easel: &mut Easel) -> Vec<SentBlock> {
    let paragraphs = page.help.paragraphs().into_iter();
    let mut body: Vec<SentBlock> = paragraphs.map(SentBlock::Text).collect();
    if page.help.rules.is_some() {
        body.push(SentBlock::Figure(figures::legend_of_marks(easel)));
    }
    if !app.medium().is_touched() {
        let lines = page.buttons.iter().map(|it| Text::normal(keys_of(it, app)));
        body.push(SentBlock::Section {
            title: say!("web-keys").into(),
            body: vec![SentBlock::Figure(Figure::lines(lines))],
        });
    }
    body
}

fn keys_of(button: &Button, app: &App) -> String {
    let bindings = &app.preferences().settings.keys;
    let keys = match button.keys {
        Keys::One(command) => joined(bindings.shown_keys(command), say!("web-key-separator")),
        keys => joined(keys.commands().iter().map(|&it| bindings.key_name(it)), " "),
    };
    say!("web-keys-and-use", keys, label = button.label)
}
