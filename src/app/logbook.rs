//! The list of stored games.

use super::cursor::{chooses_selection, move_selection};
use super::popup::ChoiceOption;
use super::{Action, Context, Effect, Event, Job, Popup, Purpose, Target};
use crate::history::{Archive, Opponent, Summary};
use crate::preferences::Command;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameList {
    /// Counted from the newest game.
    pub selected: usize,
}

impl GameList {
    /// The newest first.
    pub fn games(archive: Option<&Archive>) -> Vec<&Summary> {
        match archive {
            Some(archive) => archive.games.iter().rev().collect(),
            None => Vec::new(),
        }
    }

    /// The selection, on a list that may have become shorter.
    pub fn selected_among(self, games: usize) -> usize {
        self.selected.min(games.saturating_sub(1))
    }

    pub(super) fn update(&mut self, event: Event, context: &mut Context) {
        const PAGE: usize = 15;
        let Event::Input(action) = event else {
            return;
        };
        match action {
            Action::Command(Command::Back) => return context.go_back(),
            Action::Delete(ref id) => {
                context.emit(Effect::Delete(id.clone()));
                context.start_job(Job::ReadArchive);
            }
            Action::Command(Command::Left) => self.selected = self.selected.saturating_sub(PAGE),
            Action::Command(Command::Right) => self.selected += PAGE,
            // The list scrolls with the selection, so following the pointer would run away with it.
            Action::Point(Target::Row(_)) => return,
            _ => {}
        }
        let games = Self::games(context.archive.as_ref());
        self.selected = self.selected_among(games.len());
        move_selection(&mut self.selected, games.len(), &action);
        let Some(game) = games.get(self.selected) else {
            return;
        };
        let id = game.id.clone();
        if chooses_selection(&action) && game.unfinished {
            let options = vec![
                ChoiceOption::new("Continue", Action::Open(id.clone(), Purpose::Continue)),
                ChoiceOption::new("Replay so far", Action::Open(id, Purpose::Replay)),
            ];
            context.popup = Some(Popup::choice("Unfinished game", "", options));
        } else if chooses_selection(&action) {
            context.emit(Effect::Open {
                id,
                purpose: Purpose::Replay,
            });
        } else if action == Action::Command(Command::Discard) && is_todays_try(game, context) {
            context.refuse(
                "that is your one try at the day's fleet, so it stays until the day is over",
            );
        } else if action == Action::Command(Command::Discard) {
            let text = "It leaves the logbook, the statistics and the admiral's memory, for good.";
            context.popup = Some(Popup::confirm(
                text,
                "Keep it",
                "Delete",
                Action::Delete(id),
            ));
        } else if action == Action::Command(Command::Review) && !game.unfinished {
            context.emit(Effect::Open {
                id,
                purpose: Purpose::Review,
            });
        }
    }
}

fn is_todays_try(game: &Summary, context: &Context) -> bool {
    matches!(game.opponent, Opponent::Hunt(hunt) if hunt.counted_day() >= Some(context.today()))
}
