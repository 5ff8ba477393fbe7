//! A server's leaderboards, one at a time.

use crate::app::cursor::{cycled, move_selection};
use crate::app::{Action, Context, Effect, Event};
use crate::game::Rules;
use crate::model::{Contest, Leader, LobbyOrder};
use crate::preferences::Command;

pub struct Leaderboard {
    pub contest: Contest,
    pub leaders: Vec<Leader>,
    pub selected: usize,
}

impl Leaderboard {
    pub(in crate::app) fn open(preset: &str, context: &mut Context) -> Self {
        Self::of(Contest::Rating(preset.into()), context)
    }

    fn of(contest: Contest, context: &mut Context) -> Self {
        context.emit(Effect::Lobby(LobbyOrder::ShowLeaders(contest.clone())));
        Self {
            contest,
            leaders: Vec::new(),
            selected: 0,
        }
    }

    pub(in crate::app) fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Leaders(contest, leaders) if contest == self.contest => {
                let own = leaders
                    .iter()
                    .position(|it| it.name == context.settings().name());
                self.selected = own.unwrap_or(0);
                self.leaders = leaders;
            }
            Event::Input(Action::Command(Command::Back)) => context.go_back(),
            Event::Input(Action::Command(Command::Left)) => {
                *self = Self::of(self.neighbour(-1), context);
            }
            Event::Input(Action::Command(Command::Right)) => {
                *self = Self::of(self.neighbour(1), context);
            }
            Event::Input(action) => move_selection(&mut self.selected, self.leaders.len(), &action),
            _ => {}
        }
    }

    fn neighbour(&self, step: isize) -> Contest {
        let ratings = Rules::preset_names().map(|preset| Contest::Rating(preset.into()));
        let contests: Vec<Contest> = ratings.chain([Contest::Daily]).collect();
        cycled(&contests, &self.contest, step)
    }
}
