//! A server's leaderboards, one at a time.

use crate::app::cursor::move_selection;
use crate::app::{Action, Context, Event};
use crate::club::{Bulletin, Contest, Leader, LobbyOrder, Subject};
use crate::game::Rules;
use crate::preferences::Command;
use jiff::civil::Date;
use std::sync::Arc;

pub struct Leaderboard {
    pub contest: Contest,
    pub today: Date,
    pub leaders: Arc<[Leader]>,
    pub selected: usize,
}

impl Leaderboard {
    pub(in crate::app) fn open(contest: Contest, context: &mut Context) -> Self {
        context.ask_server(LobbyOrder::Look(Subject::Leaders(contest.clone())));
        Self {
            contest,
            today: context.today(),
            leaders: Arc::default(),
            selected: 0,
        }
    }

    pub(in crate::app) fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Bulletin(Bulletin::Leaders(contest, leaders)) if contest == self.contest => {
                context.ask_server(LobbyOrder::KeepLooking);
                let selected = self.leaders.get(self.selected);
                let name = selected.map_or(context.settings().name(), |leader| &leader.name);
                self.selected = leaders.iter().position(|it| it.name == name).unwrap_or(0);
                self.leaders = leaders;
            }
            Event::Input(Action::Command(Command::Back)) => context.go_back(),
            Event::Input(Action::Command(Command::Left)) => {
                *self = Self::open(self.neighbour(-1), context)
            }
            Event::Input(Action::Command(Command::Right)) => {
                *self = Self::open(self.neighbour(1), context)
            }
            Event::Input(action) => move_selection(&mut self.selected, self.leaders.len(), &action),
            _ => {}
        }
    }

    /// The days stand to the left of today's daily, and the presets to its right.
    fn neighbour(&self, step: isize) -> Contest {
        let presets: Vec<&str> = Rules::preset_names().collect();
        let index = match &self.contest {
            Contest::Daily(date) if step < 0 => {
                return Contest::Daily(date.yesterday().unwrap_or(*date));
            }
            Contest::Daily(date) if *date < self.today => {
                return Contest::Daily(date.tomorrow().unwrap_or(*date));
            }
            Contest::Daily(_) => Some(0),
            Contest::Rating(preset) => {
                let own = presets.iter().position(|it| it == preset);
                own.and_then(|index| index.checked_add_signed(step))
            }
        };
        match index.and_then(|index| presets.get(index)) {
            Some(&preset) => Contest::Rating(preset.into()),
            None => Contest::Daily(self.today),
        }
    }
}
