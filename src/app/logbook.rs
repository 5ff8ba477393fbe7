//! The list of stored games.

use super::page::{
    Arrangement, Button, Column, DataTable, Keys, Page, RowId, TableRow, Text, WhenNarrow,
};
use super::popup::ChoiceOption;
use super::selection::{RowAction, follow_rows};
use super::{Action, Context, Effect, Event, Job, Popup, Purpose};
use crate::game::BattleKind;
use crate::history::{Archive, Opponent, Summary};
use crate::language::say;
use crate::model::{HuntTarget, shown_local_name};
use crate::preferences::Command;
use crate::text::strip_controls;
use crate::words;
use jiff::{Timestamp, ToSpan};

/// How many games left and right move the selection by.
const LEAP: isize = 15;
fn columns() -> [Column; 5] {
    [
        Column::fixed(say!("logbook-heading-begun"), 14).when_narrow(WhenNarrow::MovesUnder),
        Column::wide(say!("logbook-heading-against"), 7),
        Column::wide(say!("logbook-heading-rules"), 5).when_narrow(WhenNarrow::MovesUnder),
        Column::fixed(say!("logbook-heading-shots"), 5).when_narrow(WhenNarrow::MovesUnder),
        Column::wide(say!("logbook-heading-result"), 8),
    ]
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameList {
    /// The index of the selected game, counted from the newest.
    selected: usize,
}

/// The stored games, the oldest first.
fn games(context: &Context) -> &[Summary] {
    context
        .archive
        .as_ref()
        .map_or(&[], |archive| &archive.games)
}

impl GameList {
    /// The selected index, kept within a list that may have become shorter.
    fn selected_among(self, games: &[Summary]) -> usize {
        self.selected.min(games.len().saturating_sub(1))
    }

    pub(super) fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Input(Action::Command(Command::Back)) => context.go_back(),
            Event::Input(Action::Delete(id)) => {
                context.emit(Effect::Delete(id));
                context.start_job(Job::ReadArchive);
            }
            // The list scrolls with the selection, so following the pointer would run away with it.
            Event::Input(Action::Point(_)) => {}
            Event::Input(action) => self.follow(&action, context),
            _ => {}
        }
    }

    fn follow(&mut self, action: &Action, context: &mut Context) {
        let games = games(context);
        let ids: Vec<RowId> = games.iter().rev().map(|game| RowId::of(&game.id)).collect();
        self.selected = self.selected_among(games);
        let asked = follow_rows(&mut self.selected, &ids, action);
        let Some(game) = games.iter().nth_back(self.selected) else {
            return;
        };
        let id = game.id.clone();
        match (asked, action) {
            (Some(RowAction::Adjust(step)), _) => {
                self.selected = self.selected.saturating_add_signed(step * LEAP)
            }
            (Some(RowAction::Choose), _) if game.unfinished => {
                let options = vec![
                    ChoiceOption::new(
                        say!("logbook-continue"),
                        Action::Open(id.clone(), Purpose::Continue),
                    ),
                    ChoiceOption::new(
                        say!("logbook-replay-so-far"),
                        Action::Open(id, Purpose::Replay),
                    ),
                ];
                context.popup = Some(Popup::choice(say!("logbook-unfinished-game"), "", options));
            }
            (Some(RowAction::Choose), _) => context.emit(Effect::Open {
                id,
                purpose: Purpose::Replay,
            }),
            (None, Action::Command(Command::Review)) if !game.unfinished => {
                context.emit(Effect::Open {
                    id,
                    purpose: Purpose::Review,
                })
            }
            (None, Action::Command(Command::Review)) => {
                context.refuse(say!("logbook-no-review-yet"))
            }
            (None, Action::Command(Command::Discard)) => match reason_to_keep(game, context) {
                Some(reason) => context.refuse(reason),
                None => {
                    let text = say!(
                        "logbook-confirm-delete",
                        players = words::players(game),
                        rules = words::rules_called(&game.rules),
                        ago = words::ago(game.started, context.time())
                    );
                    context.popup = Some(Popup::confirm(
                        &text,
                        say!("logbook-keep"),
                        say!("logbook-delete"),
                        Action::Delete(id),
                    ));
                }
            },
            (None, _) => {}
        }
    }

    pub(super) fn page<'a>(&self, context: &'a Context) -> Page<'a> {
        let games = games(context);
        let selected = self.selected_among(games);
        let if_empty = match context.archive {
            Some(_) => say!("logbook-empty"),
            None => say!("logbook-loading"),
        };
        let row = |index: usize| row(&games[games.len() - 1 - index], context.time());
        let table = DataTable::new(&columns(), games.len(), row)
            .selecting(Some(selected))
            .with_choices_if(true)
            .or_if_empty(if_empty);
        let buttons = games.iter().nth_back(selected).map(|game| {
            [
                Button::moving_up_and_down().enabled_if(games.len() > 1),
                Button::moving(Keys::LeftRight, say!("logbook-button-leap"))
                    .enabled_if(games.len() > 1),
                Button::at_cursor(
                    Command::Confirm,
                    if game.unfinished {
                        say!("logbook-button-open")
                    } else {
                        say!("logbook-button-replay")
                    },
                ),
                Button::on_row(Command::Review, say!("logbook-button-review"))
                    .enabled_if(!game.unfinished),
                Button::on_row(Command::Discard, say!("logbook-button-delete")),
            ]
        });
        Page::new(
            Arrangement::Table,
            say!("logbook-title"),
            say!("logbook-help"),
        )
        .with_status(Text::normal(say!("history-games", games = games.len())))
        .with(table)
        .with_buttons(buttons.into_iter().flatten())
        .saying(context.archive.as_ref().and_then(unreadable_files))
    }
}

fn unreadable_files(archive: &Archive) -> Option<Text> {
    let first = strip_controls(archive.problems.first()?);
    Some(Text::bad(say!(
        "logbook-unreadable-files",
        files = archive.problems.len(),
        first
    )))
}

fn row(game: &Summary, now: Timestamp) -> TableRow {
    let cells = vec![
        Text::normal(words::ago(game.started, now)),
        Text::normal(words::players(game)),
        Text::normal(words::rules_called(&game.rules)),
        Text::normal(say!("history-shots", shots = game.shots)).or_shorter(game.shots.to_string()),
        result(game),
    ];
    TableRow::new(RowId::of(&game.id), cells)
}

fn result(game: &Summary) -> Text {
    let mut result = match (game.won, game.kind()) {
        (Some(first), _) if game.shares_keyboard() => Text::normal(say!(
            "logbook-result-winner",
            name = shown_local_name(&game.names[usize::from(!first)])
        )),
        (Some(true), BattleKind::Hunt) => Text::good(say!("logbook-result-sunk")),
        (Some(false), BattleKind::Hunt) => Text::bad(say!("logbook-result-given-up")),
        (Some(true), BattleKind::TwoSided) => Text::good(say!("logbook-result-won")),
        (Some(false), BattleKind::TwoSided) => Text::bad(say!("logbook-result-lost")),
        (None, _) if game.is_decided => Text::dim(say!("logbook-result-not-verified")),
        (None, _) if game.unfinished => Text::accent(say!("logbook-result-unfinished")),
        (None, _) => Text::dim(say!("logbook-result-abandoned")),
    };
    if game.is_practice() {
        result.full = say!("logbook-result-of-practice", result = result.full);
    } else if game.assisted {
        result.full = say!("logbook-result-assisted", result = result.full);
    }
    result
}

/// Deleting a first try would give the player another, at a fleet that they now know.
fn reason_to_keep(game: &Summary, context: &Context) -> Option<&'static str> {
    let Opponent::Hunt(hunt) = game.opponent else {
        return None;
    };
    match hunt.target {
        _ if hunt.is_practice => None,
        HuntTarget::Challenge => Some(say!("logbook-keeps-challenge")),
        HuntTarget::Daily(date) if date >= context.today() => {
            Some(say!("logbook-keeps-daily-today"))
        }
        // A server goes by the browser's time zone, and zones are up to two dates apart.
        HuntTarget::Daily(date) => {
            let could_be_today = date.saturating_add(2.days()) >= context.today();
            (context.visitor.is_some() && could_be_today)
                .then_some(say!("logbook-keeps-daily-two-days"))
        }
    }
}
