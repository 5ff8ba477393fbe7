//! The list of stored games, and the statistics drawn from them.

use super::cursor::select;
use super::{
    Action, Answer, Context, Effect, Event, Item, JobId, LearningScope, Menu, Page, Popup, Purpose,
    State, Target,
};
use crate::history::{Stats, Summary};
use crate::preferences::Command;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// Counted from the newest game.
    pub selected: usize,
}

impl History {
    pub fn games(context: &Context) -> impl ExactSizeIterator<Item = &Summary> {
        context
            .archive
            .as_ref()
            .map_or(&[][..], |archive| &archive.games)
            .iter()
            .rev()
    }

    pub(super) fn update(mut self, event: Event, context: &mut Context) -> State {
        const PAGE: usize = 15;
        let Event::Input(action) = event else {
            return State::History(self);
        };
        match action {
            Action::Command(Command::Back) => return Menu::at(Page::Logbook, Item::Games),
            Action::Command(Command::Left) => self.selected = self.selected.saturating_sub(PAGE),
            Action::Command(Command::Right) => self.selected += PAGE,
            // The list scrolls with the selection, so following the pointer would run away with it.
            Action::Point(Target::Row(_)) => return State::History(self),
            _ => {}
        }
        let is_chosen = select(&mut self.selected, Self::games(context).len(), &action);
        let Some((id, unfinished)) = Self::games(context)
            .nth(self.selected)
            .map(|game| (game.id.clone(), game.unfinished))
        else {
            return State::History(self);
        };
        let open = |label: &str, purpose: Purpose| {
            (label.to_owned(), Some(Action::Open(id.clone(), purpose)))
        };
        if is_chosen && unfinished {
            let options = vec![
                open("Continue", Purpose::Continue),
                open("Replay so far", Purpose::Replay),
            ];
            context.popup = Some(Popup::choice("Unfinished game", "", options));
        } else if is_chosen {
            context.emit(Effect::Open(id, Purpose::Replay));
        } else if action == Action::Command(Command::Review) && !unfinished {
            context.emit(Effect::Open(id, Purpose::Review));
        }
        State::History(self)
    }
}

pub struct Statistics {
    pub stats: Option<Box<Stats>>,
    /// Accuracy and the admiral's notes come after the rest.
    pub is_working: bool,
    /// How many lines of the record have been scrolled past.
    pub scroll: usize,
    job: JobId,
}

impl Statistics {
    pub(super) fn open(context: &mut Context) -> State {
        let scope = LearningScope::of(&context.settings);
        let rules = context.rules().clone();
        let job = context.request(|job| Effect::Statistics { job, scope, rules });
        State::Statistics(Self {
            stats: None,
            is_working: true,
            scroll: 0,
            job,
        })
    }

    pub(super) fn update(mut self, event: Event, _: &mut Context) -> State {
        match event {
            Event::Answer(job, Answer::Statistics(stats, is_working)) if job == self.job => {
                self.stats = Some(stats);
                self.is_working = is_working;
            }
            Event::Input(Action::Command(Command::Back)) => {
                return Menu::at(Page::Logbook, Item::Statistics);
            }
            Event::Input(action) => drop(select(
                &mut self.scroll,
                self.stats.as_ref().map_or(0, |stats| stats.pairings.len()),
                &action,
            )),
            _ => {}
        }
        State::Statistics(self)
    }
}
