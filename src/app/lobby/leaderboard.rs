//! A server's leaderboards, one at a time.

use super::Lobby;
use crate::app::cursor::{cycled, move_selection};
use crate::app::{Action, Context, Effect, Event, State};
use crate::game::Rules;
use crate::model::{Contest, Leader, LobbyOrder};
use crate::preferences::Command;

pub struct Leaderboard {
    pub contest: Contest,
    pub leaders: Vec<Leader>,
    pub selected: usize,
}

impl Leaderboard {
    pub(super) fn open(preset: &str, context: &mut Context) -> State {
        Self::of(Contest::Rating(preset.into()), context)
    }

    fn of(contest: Contest, context: &mut Context) -> State {
        context.emit(Effect::Lobby(LobbyOrder::ShowLeaders(contest.clone())));
        State::Leaderboard(Self {
            contest,
            leaders: Vec::new(),
            selected: 0,
        })
    }

    pub(in crate::app) fn update(mut self, event: Event, context: &mut Context) -> State {
        match event {
            Event::Leaders(contest, leaders) if contest == self.contest => {
                let own = leaders
                    .iter()
                    .position(|it| it.name == context.settings().name());
                self.selected = own.unwrap_or(0);
                self.leaders = leaders;
            }
            Event::Input(Action::Command(Command::Back)) => return Lobby::open(context),
            Event::Input(Action::Command(Command::Left)) => {
                return Self::of(self.neighbour(-1), context);
            }
            Event::Input(Action::Command(Command::Right)) => {
                return Self::of(self.neighbour(1), context);
            }
            Event::Input(action) => move_selection(&mut self.selected, self.leaders.len(), &action),
            _ => {}
        }
        State::Leaderboard(self)
    }

    fn neighbour(&self, step: isize) -> Contest {
        let ratings = Rules::preset_names().map(|preset| Contest::Rating(preset.into()));
        let contests: Vec<Contest> = ratings.chain([Contest::Daily]).collect();
        cycled(&contests, &self.contest, step)
    }
}
