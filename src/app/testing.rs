//! The state machine under a fake clock, with its effects done on the spot and in memory.

use super::*;
use crate::ai::{Learner, Prior, Review, SeedStream, Shooter, advise};
use crate::game::{Coord, Rules, Side};
use crate::history::{Archive, Stats, Summary};
use crate::model::{Game, GameFactory, Timestamp};
use crate::preferences::{RulesChoice, Settings, Speed, Theme};
use std::collections::VecDeque;

pub struct Rig {
    pub app: App,
    pub now: Duration,
    /// The last save of each game.
    pub saves: Vec<Game>,
    /// The effects that were not carried out.
    pub asked: Vec<Effect>,
    /// While set, background work waits in `asked`.
    pub is_stalled: bool,
}

impl Rig {
    pub fn new(rules: &Rules, animation: Speed, start_screen: StartScreen) -> Self {
        let launch = Launch {
            settings: Settings {
                animation,
                ..Settings::default()
            },
            rules: RulesChoice {
                source: rules.name().to_lowercase(),
                rules: rules.clone(),
            },
            theme: Theme::default(),
            factory: GameFactory::new(Some(7), [0; 32]),
            time: Timestamp(Duration::from_secs(1_800_000_000)),
            warning: None,
        };
        let mut rig = Self {
            app: App::new(launch, start_screen),
            now: Duration::ZERO,
            saves: Vec::new(),
            asked: Vec::new(),
            is_stalled: false,
        };
        rig.send(Event::Tick);
        rig
    }

    /// A game against the computer, with the fleets placed.
    pub fn battle(preset: &str, animation: Speed) -> Self {
        let mut rig = Self::new(
            &Rules::preset(preset).unwrap(),
            animation,
            StartScreen::Computer,
        );
        rig.press(&[Command::Shuffle, Command::Confirm]);
        rig
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        let mut events = VecDeque::from([event]);
        while let Some(event) = events.pop_front() {
            for effect in self.app.update(event, self.now) {
                events.extend(self.perform(effect));
            }
        }
        self
    }

    pub fn unstall(&mut self) {
        self.is_stalled = false;
        for effect in std::mem::take(&mut self.asked) {
            self.perform(effect).map(|event| self.send(event));
        }
    }

    fn archive(&self) -> Archive {
        Archive {
            games: self
                .saves
                .iter()
                .map(|game| Summary::of(game, game.started, 0))
                .collect(),
            problems: Vec::new(),
        }
    }

    fn perform(&mut self, effect: Effect) -> Option<Event> {
        Some(match effect {
            Effect::Save(game) => {
                self.saves.retain(|old| old.id != game.id);
                self.saves.push(*game);
                return None;
            }
            Effect::Aim {
                job,
                level,
                chart,
                shots,
                seed,
                belief,
            } if !self.is_stalled => Event::Answer(
                job,
                Answer::Aimed(Shooter::Level(level).aim(&chart, shots, seed, &belief)),
            ),
            Effect::Hide {
                job, rules, seed, ..
            } if !self.is_stalled => {
                let mut learner = Learner::new(&rules, Prior::Person);
                Event::Answer(
                    job,
                    Answer::Hidden(
                        learner.hide(&mut SeedStream::Fleet.rng(seed)),
                        learner.belief(),
                    ),
                )
            }
            Effect::Advise { job, chart, shots } if !self.is_stalled => {
                Event::Answer(job, Answer::Advice(advise(&chart, shots)))
            }
            Effect::Review { job, game } => {
                Event::Answer(job, Answer::Reviewed(Review::of(&game.battle, || true)?))
            }
            Effect::Statistics { job, .. } => Event::Answer(
                job,
                Answer::Statistics(Box::new(Stats::of(&self.archive())), false),
            ),
            Effect::ReadArchive => Event::Archive(self.archive()),
            Effect::Open(id, purpose) => Event::Opened(
                Box::new(self.saves.iter().find(|game| game.id == id)?.clone()),
                purpose,
            ),
            other => {
                self.asked.push(other);
                return None;
            }
        })
    }

    pub fn act(&mut self, action: Action) -> &mut Self {
        self.send(Event::Input(action))
    }

    pub fn press(&mut self, commands: &[Command]) -> &mut Self {
        commands
            .iter()
            .fold(self, |rig, &command| rig.act(Action::Command(command)))
    }

    /// Types into a prompt, opening one if none is open.
    pub fn enter(&mut self, text: &str) -> &mut Self {
        if self.app.context.popup.is_none() {
            self.press(&[Command::Type]);
        }
        self.act(Action::Edit(Edit::Insert(text.into())))
            .press(&[Command::Confirm])
    }

    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.now += Duration::from_millis(milliseconds);
        self.send(Event::Tick)
    }

    /// Chooses the menu's item with this label.
    pub fn choose(&mut self, label: &str) -> &mut Self {
        let State::Menu(menu) = &self.app.state else {
            panic!("not on the menu")
        };
        let context = &self.app.context;
        let row = menu
            .items(context)
            .0
            .iter()
            .position(|item| item.words(context).0 == label)
            .unwrap();
        self.act(Action::Click(Target::Row(row)))
    }

    pub fn table(&self) -> &Table {
        self.app.state.table().unwrap()
    }

    pub fn notice(&self) -> &str {
        self.app
            .context
            .notice
            .as_ref()
            .map_or("", |notice| &notice.text)
    }

    /// The unfired cells of the viewer's opponent that hold a ship, or those that do not.
    pub fn cells(&self, with_ship: bool) -> Vec<Coord> {
        let board = self.table().game.players[self.table().viewer.other()].board();
        let suits = |at: &Coord| {
            board
                .cell(*at)
                .is_some_and(|cell| !cell.is_fired_upon() && cell.is_empty() != with_ship)
        };
        board.rules().size().coords().filter(suits).collect()
    }

    /// Fires single shots until the game is over, taking every `misses_every`th at water.
    pub fn play_out(&mut self, misses_every: usize) -> &mut Self {
        while !matches!(self.app.state, State::GameOver(_)) {
            if matches!(self.app.state, State::PlayerTurn(_)) {
                let misses = self
                    .table()
                    .game
                    .battle
                    .chart(Side::One)
                    .shots()
                    .len()
                    .is_multiple_of(misses_every);
                let at = *self.cells(!misses).first().unwrap_or(&self.cells(true)[0]);
                self.enter(&at.to_string());
            } else {
                self.act(Action::Proceed).wait(100);
            }
        }
        self
    }
}
