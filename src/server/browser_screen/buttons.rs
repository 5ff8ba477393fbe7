//! A page's buttons as a browser has them: a main one, others that keep their places, help and back.

use crate::app::App;
use crate::app::page::{Arrangement, Button, Keys, Page, Scope};
use crate::language::say;
use crate::preferences::Command;
use serde::Serialize;

/// The first of these that a page has is its main button.
const MAIN_COMMANDS: [Command; 4] = [
    Command::Confirm,
    Command::Hint,
    Command::Copy,
    Command::Review,
];

#[derive(Clone, PartialEq, Serialize)]
pub struct SentButton {
    label: &'static str,
    command: Command,
    /// `None` for a finger.
    key: Option<String>,
    is_enabled: bool,
    /// Whether it only keeps the place of a button that the page no longer has.
    has_gone: bool,
    /// Whether it is one of a pair with the same label, for the previous and the next of something.
    is_one_of_a_pair: bool,
    /// Whether it asks for text. A phone opens its keyboard only in direct answer to the tap.
    opens_field: bool,
    /// Where it leads, if it is a link.
    path: Option<String>,
    opens_tab: bool,
}

#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Bar {
    main: Option<SentButton>,
    others: Vec<SentButton>,
    /// These are seldom wanted, and stand at the end of the body.
    lesser: Vec<SentButton>,
    help: Option<SentButton>,
    back: Option<SentButton>,
}

impl SentButton {
    /// A button for each command that it gives.
    pub fn all_of(button: &Button, app: &App) -> Vec<Self> {
        let keys = &app.preferences().settings.keys;
        let sent = |&command: &Command| Self {
            label: button.label,
            command,
            key: (!app.medium().is_touched()).then(|| keys.key_name(command)),
            is_enabled: button.is_enabled,
            has_gone: false,
            is_one_of_a_pair: button.keys == Keys::LeftRight,
            opens_field: matches!(command, Command::Chat | Command::Type),
            path: None,
            opens_tab: false,
        };
        button.keys.commands().iter().map(sent).collect()
    }

    pub fn gives(&self, command: Command) -> bool {
        self.command == command
    }

    fn disabled(self) -> Self {
        Self {
            is_enabled: false,
            has_gone: true,
            ..self
        }
    }
}

impl Bar {
    pub fn of(page: &Page, app: &App) -> Self {
        let wanted = page.buttons.iter().filter(|it| is_wanted(it, page, app));
        let mut others: Vec<SentButton> =
            wanted.flat_map(|it| SentButton::all_of(it, app)).collect();
        let mut take = |command: Command| {
            let index = others.iter().position(|it| it.gives(command))?;
            Some(others.remove(index))
        };
        let main = MAIN_COMMANDS.into_iter().find_map(&mut take);
        let main = main.map(|button| SentButton {
            path: page.link.clone(),
            opens_tab: page.link.is_some(),
            ..button
        });
        let help = take(Command::Help);
        let back = take(Command::Back);
        let lesser = Vec::from_iter(take(Command::Mute));
        // A way back that is not the last button offers more than leaving, so its label must be seen.
        if page
            .buttons
            .last()
            .is_some_and(|it| !it.gives(Command::Back))
        {
            others.extend(back.clone());
        }
        Self {
            main,
            others,
            lesser,
            help,
            back,
        }
    }

    /// For someone who only looks on, and whose one button is a link.
    pub fn for_onlooker(self, joining_path: &str) -> Self {
        let joins = self
            .main
            .filter(|it| it.label == say!("tournament-button-join"));
        let link = |button: SentButton| SentButton {
            path: Some(joining_path.into()),
            key: None,
            ..button
        };
        Self {
            main: joins.map(link),
            ..Self::default()
        }
    }

    /// Puts each button where it stood earlier on the same screen. One that has gone stays, disabled.
    pub fn keeping_places_of(mut self, earlier: Self) -> Self {
        let mut kept: Vec<SentButton> = Vec::new();
        for old in earlier.others {
            let index = self.others.iter().position(|it| it.gives(old.command));
            kept.push(index.map_or(old.disabled(), |index| self.others.remove(index)));
        }
        kept.append(&mut self.others);
        Self {
            main: self.main.or(earlier.main.map(SentButton::disabled)),
            others: kept,
            ..self
        }
    }
}

/// Whether a tap on a row only selects it, as there is more to see of it or to do with it.
pub fn selects_first(page: &Page) -> bool {
    page.lists().any(|list| list.has_previews)
        || page.buttons.iter().any(|it| it.scope == Scope::SelectedRow)
}

/// A pointer goes straight to a cell or a row, and a browser has its own way to quit.
fn is_wanted(button: &Button, page: &Page, app: &App) -> bool {
    let has_rows = page.arrangement != Arrangement::Boards
        && (page.lists().next().is_some() || page.tables().next().is_some());
    match (button.keys, button.scope) {
        (Keys::One(Command::Quit), _) => false,
        (Keys::One(Command::Type), _) => !app.medium().is_touched(),
        (_, Scope::Page | Scope::SelectedRow) => true,
        (Keys::One(Command::Confirm), Scope::Cursor) => !has_rows || selects_first(page),
        (Keys::One(_), Scope::Cursor) => !has_rows,
        (Keys::LeftRight | Keys::UpDown | Keys::Arrows, Scope::Cursor) => false,
    }
}
