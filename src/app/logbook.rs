//! The list of stored games.

use super::cursor::{chooses_selection, move_selection};
use super::popup::ChoiceOption;
use super::{Action, Context, Effect, Event, Job, Popup, Purpose, Target};
use crate::history::{Archive, Opponent, Summary};
use crate::model::HuntTarget;
use crate::preferences::Command;
use jiff::ToSpan;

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
        } else if action == Action::Command(Command::Discard)
            && let Some(reason) = reason_to_keep(game, context)
        {
            context.refuse(reason);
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
