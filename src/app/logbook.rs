//! The list of stored games.

use super::page::{
    Arrangement, Button, Column, DataTable, Keys, Page, RowId, TableRow, Text, WhenNarrow,
};
use super::popup::ChoiceOption;
use super::selection::{RowAction, follow_rows};
use super::{Action, Context, Effect, Event, Job, Popup, Purpose};
use crate::game::BattleKind;
use crate::history::{Archive, Opponent, Summary};
use crate::model::HuntTarget;
use crate::preferences::Command;
use crate::text::{counted, strip_controls};
use crate::words;
use jiff::{Timestamp, ToSpan};

const HELP: &str =
    "Every game that you have played. Choose one to watch it again or to go on with it.";
/// How many games left and right move the selection by.
const LEAP: isize = 15;
const COLUMNS: &[Column] = &[
    Column::fixed("Begun", 14).when_narrow(WhenNarrow::MovesUnder),
    Column::wide("Against", 7),
    Column::wide("Rules", 5).when_narrow(WhenNarrow::MovesUnder),
    Column::fixed("Shots", 5).when_narrow(WhenNarrow::MovesUnder),
    Column::wide("Result", 8),
];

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
    /// The selection, on a list that may have become shorter.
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
                    ChoiceOption::new("Continue", Action::Open(id.clone(), Purpose::Continue)),
                    ChoiceOption::new("Replay so far", Action::Open(id, Purpose::Replay)),
                ];
                context.popup = Some(Popup::choice("Unfinished game", "", options));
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
                context.refuse("that game is not finished, so it has no review yet")
            }
            (None, Action::Command(Command::Discard)) => match reason_to_keep(game, context) {
                Some(reason) => context.refuse(reason),
                None => {
                    let text = format!(
                        "{}, {}, begun {}. It leaves the logbook, the statistics and the admiral's memory, for good.",
                        words::players(game),
                        game.rules,
                        words::ago(game.started, context.time())
                    );
                    context.popup = Some(Popup::confirm(
                        &text,
                        "Keep it",
                        "Delete",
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
            Some(_) => "No games yet. Every game that you play is kept here.",
            None => "Reading your games.",
        };
        let row = |index: usize| row(&games[games.len() - 1 - index], context.time());
        let table = DataTable::new(COLUMNS, games.len(), row)
            .selecting(Some(selected))
            .with_choices_if(true)
            .or_if_empty(if_empty);
        let buttons = games.iter().nth_back(selected).map(|game| {
            [
                Button::moving_up_and_down().enabled_if(games.len() > 1),
                Button::moving(Keys::LeftRight, "leap").enabled_if(games.len() > 1),
                Button::at_cursor(
                    Command::Confirm,
                    if game.unfinished { "open" } else { "replay" },
                ),
                Button::on_row(Command::Review, "review").enabled_if(!game.unfinished),
                Button::on_row(Command::Discard, "delete"),
            ]
        });
        Page::new(Arrangement::Table, "Games", HELP)
            .with_status(Text::normal(counted(games.len(), "game")))
            .with(table)
            .with_buttons(buttons.into_iter().flatten())
            .saying(context.archive.as_ref().and_then(unreadable_files))
    }
}

fn unreadable_files(archive: &Archive) -> Option<Text> {
    let first = strip_controls(archive.problems.first()?);
    let files = counted(archive.problems.len(), "unreadable file");
    Some(Text::bad(format!("{files} left untouched. {first}")))
}

fn row(game: &Summary, now: Timestamp) -> TableRow {
    let cells = vec![
        Text::normal(words::ago(game.started, now)),
        Text::normal(words::players(game)),
        Text::normal(&game.rules),
        Text::normal(counted(game.shots, "shot")).or_shorter(game.shots.to_string()),
        result(game),
    ];
    TableRow::new(RowId::of(&game.id), cells)
}

fn result(game: &Summary) -> Text {
    let mut result = match (game.won, game.kind()) {
        (Some(first), _) if game.shares_keyboard() => {
            Text::normal(format!("{} won", game.names[usize::from(!first)]))
        }
        (Some(true), BattleKind::Hunt) => Text::good("Sunk"),
        (Some(false), BattleKind::Hunt) => Text::bad("Given up"),
        (Some(true), BattleKind::TwoSided) => Text::good("Won"),
        (Some(false), BattleKind::TwoSided) => Text::bad("Lost"),
        (None, _) if game.is_decided => Text::dim("Not verified"),
        (None, _) if game.unfinished => Text::accent("Unfinished"),
        (None, _) => Text::dim("Abandoned"),
    };
    if game.is_practice() {
        result.full += ", practice";
    } else if game.assisted {
        result.full += ", assisted";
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
        HuntTarget::Challenge => Some("that is your first try at the challenge, so it stays"),
        HuntTarget::Daily(date) if date >= context.today() => {
            Some("that is your one try at the day's fleet, so it stays until the day is over")
        }
        // A server goes by the browser's time zone, and zones are up to two dates apart.
        HuntTarget::Daily(date) => {
            let could_be_today = date.saturating_add(2.days()) >= context.today();
            (context.visitor.is_some() && could_be_today)
                .then_some("that is your one try at the day's fleet, so it stays for two more days")
        }
    }
}
