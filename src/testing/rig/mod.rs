//! The state machine under a fake clock, with its effects done on the spot and in memory.

mod jobs;
mod storage;

use super::rows_in_front;
use crate::ai::Shooter;
use crate::app::page::{Page, Row};
use crate::app::{
    Action, App, Destination, Edit, Effect, Event, Job, Launch, Medium, Placement, Popup, Purpose,
    State, Table, Target,
};
use crate::club::Visitor;
use crate::game::{Cell, Coord, Letters, Rules, Side};
use crate::history::{Grading, TrainingRecord};
use crate::language::Language;
use crate::model::{Belief, DEFAULT_NAME, Game, GameFactory, Seating};
use crate::preferences::{Command, Preferences, RulesChoice, Settings, Speed, Theme};
use crate::puzzle::Book;
use crate::runtime::{Storage, next_try, open_in_book};
use crate::scenario::Dailies;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::sync::Mutex;
use std::time::Duration;

/// By the id of the game.
type Gradings = BTreeMap<String, Grading>;

pub struct Rig {
    pub app: App,
    pub now: Duration,
    pub local_time: ZonedDateTime,
    /// The last save of each game.
    pub saves: Vec<Game>,
    gradings: Mutex<Gradings>,
    pub training: TrainingRecord,
    pub puzzles: Book,
    /// The effects that were not carried out.
    pub asked: Vec<Effect>,
    /// Whether jobs wait in `asked` and are not run.
    pub is_stalled: bool,
    /// Whether the slow work at the end of a game is done. If not, it waits in `asked`.
    pub debriefs: bool,
    _reset: ResetThread,
}

/// Tests share rayon's threads, which would otherwise keep the language and the letters of their last rig.
struct ResetThread;

impl Drop for ResetThread {
    fn drop(&mut self) {
        LANGUAGE.with_borrow(|language| language.adopt());
        Letters::default().adopt();
    }
}

thread_local! {
    static LANGUAGE: RefCell<Language> = const { RefCell::new(Language::ENGLISH) };
}

impl Rig {
    /// Has every rig that `set_up` makes speak this language from its start.
    pub fn speaking<T>(language: Language, set_up: impl FnOnce() -> T) -> T {
        LANGUAGE.set(language);
        let made = set_up();
        LANGUAGE.set(Language::ENGLISH);
        made
    }

    pub fn new(rules: &Rules, animation: Speed, destination: Destination) -> Self {
        Self::seeded(rules, animation, destination, 7)
    }

    pub fn seeded(rules: &Rules, animation: Speed, destination: Destination, seed: u64) -> Self {
        let preferences = Preferences {
            settings: Settings {
                animation,
                given_name: Some(DEFAULT_NAME.into()),
                ..Settings::default()
            },
            rules: RulesChoice {
                source: rules.name().to_lowercase(),
                rules: rules.clone(),
            },
            theme: Theme::default(),
        };
        let local_time = Timestamp::constant(1_800_000_000, 0).to_zoned_datetime(TimeZone::UTC);
        let launch = Launch {
            preferences,
            factory: GameFactory::new(Some(seed), [0; 32]),
            dailies: Dailies::default(),
            local_time: local_time.clone(),
            describes_new_game: false,
            visitor: None,
            usual_language: LANGUAGE.with_borrow(|language| *language),
            medium: Medium::Terminal,
            warning: None,
        };
        let mut rig = Self {
            app: App::new(launch, destination),
            now: Duration::ZERO,
            local_time,
            saves: Vec::new(),
            gradings: Mutex::default(),
            training: TrainingRecord::default(),
            puzzles: Book::default(),
            asked: Vec::new(),
            is_stalled: false,
            debriefs: true,
            _reset: ResetThread,
        };
        rig.send(Event::Tick);
        rig
    }

    /// A rig on a server's menu. What it asks of the server waits in `asked`.
    pub fn visiting() -> Self {
        let mut rig = Self::new(&Rules::classic(), Speed::Off, Destination::Menu);
        let ratings = vec![("classic".into(), crate::club::Rating::new(1500.0, 60.0))];
        rig.send(Event::Visitor(Box::new(Visitor {
            name: "Ann".into(),
            ratings,
            ..Visitor::default()
        })));
        rig
    }

    /// A game against the computer, with the fleets placed.
    pub fn battle(preset: &str, animation: Speed) -> Self {
        let mut rig = Self::new(
            &Rules::preset(preset).unwrap(),
            animation,
            Destination::Computer,
        );
        rig.press(&[Command::Shuffle, Command::Confirm]);
        rig
    }

    /// A game side by side, with these two fleets placed.
    pub fn side_by_side(preset: &str, fleets: [&str; 2]) -> Self {
        let destination = Destination::HotSeat(Seating::SideBySide, None);
        let mut rig = Self::new(&Rules::preset(preset).unwrap(), Speed::Normal, destination);
        rig.act(Action::Proceed)
            .enter(fleets[0])
            .press(&[Command::Confirm])
            .act(Action::Proceed);
        rig.enter(fleets[1]).press(&[Command::Confirm]);
        rig
    }

    pub fn without_debriefs(mut self) -> Self {
        self.debriefs = false;
        self
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        let mut events = VecDeque::from([event]);
        while let Some(event) = events.pop_front() {
            for effect in self.app.update(event, self.now, self.local_time.clone()) {
                events.extend(self.perform(effect));
            }
        }
        self
    }

    pub fn unstall(&mut self) -> &mut Self {
        self.is_stalled = false;
        for effect in std::mem::take(&mut self.asked) {
            for event in self.perform(effect) {
                self.send(event);
            }
        }
        self
    }

    fn perform(&mut self, effect: Effect) -> Vec<Event> {
        match effect {
            Effect::Save(game) => {
                self.saves.retain(|old| old.id != game.id);
                self.saves.push(*game);
            }
            Effect::Open { id, purpose } => {
                return vec![match self.game(&id) {
                    Ok(game) => Event::Opened(Box::new(game), purpose),
                    Err(error) => Event::Failed(error.to_string()),
                }];
            }
            Effect::OpenHunt(fresh) => {
                let game = next_try(self, *fresh).unwrap();
                return vec![Event::Opened(Box::new(game), Purpose::Continue)];
            }
            effect @ Effect::StartJob(_, Job::Debrief { .. } | Job::Par(_)) if !self.debriefs => {
                self.asked.push(effect)
            }
            Effect::StartJob(id, job) if !self.is_stalled => {
                let outputs = self.outputs_of(job);
                return outputs
                    .into_iter()
                    .map(|output| Event::Job(id, output))
                    .collect();
            }
            Effect::StopJob(id) => self
                .asked
                .retain(|effect| !matches!(effect, Effect::StartJob(job, _) if *job == id)),
            Effect::Delete(id) => self.saves.retain(|game| game.id != id),
            Effect::OpenPuzzle(prepared) => {
                let opened = open_in_book(*prepared, self.puzzles.clone());
                return vec![Event::PuzzleOpened(opened)];
            }
            Effect::ClosePuzzle => {}
            Effect::SavePuzzle(attempt) => self.puzzles.keep(&attempt),
            Effect::AddToTraining(solved) => self.training.add(solved),
            other => self.asked.push(other),
        }
        Vec::new()
    }

    pub fn settings(&mut self) -> &mut Settings {
        &mut self.app.preferences_mut().settings
    }

    pub fn state(&self) -> &State {
        self.app.state()
    }

    pub fn act(&mut self, action: Action) -> &mut Self {
        self.send(Event::Input(action))
    }

    pub fn press(&mut self, commands: &[Command]) -> &mut Self {
        for &command in commands {
            self.act(Action::Command(command));
        }
        self
    }

    /// Types into a prompt, opening one if none is open.
    pub fn enter(&mut self, text: &str) -> &mut Self {
        if self.app.popup().is_none() {
            self.press(&[Command::Type]);
        }
        self.act(Action::Edit(Edit::Insert(text.into())))
            .press(&[Command::Confirm])
    }

    /// Presses a key for each character, with `\r` for Enter.
    pub fn type_keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.act(match (key, self.app.popup()) {
                ('\r', _) => Action::Command(Command::Confirm),
                (_, Some(Popup::Prompt(_))) => Action::Edit(Edit::Insert(key.into())),
                _ => Action::Character(key),
            });
        }
        self
    }

    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.now += Duration::from_millis(milliseconds);
        self.local_time += Duration::from_millis(milliseconds);
        self.send(Event::Tick)
    }

    pub fn page(&self) -> Page<'_> {
        self.app.page().unwrap()
    }

    /// The row with this English label, in the dialog if there is one and otherwise on the page.
    pub fn row(&self, label: &str) -> Row {
        let mut wordings = self.app.language().translations_of(label);
        wordings.push(label);
        let mut rows = rows_in_front(&self.app).into_iter();
        // The way to the languages has its English name beside its own.
        let is_named = |row: &Row| {
            wordings.contains(&row.label.as_str()) || row.label.ends_with(&format!(" · {label}"))
        };
        rows.find(is_named)
            .unwrap_or_else(|| panic!("there is no row called {label}"))
    }

    pub fn choose(&mut self, label: &str) -> &mut Self {
        self.act(Action::Click(Target::Row(self.row(label).id)))
    }

    /// Does a random action. Its click on a numbered part goes to the row with that number, if
    /// there is one, as it cannot know the ids of the rows.
    pub fn act_at_random(&mut self, action: Action) -> &mut Self {
        match action {
            Action::Click(Target::Part(number)) => match rows_in_front(&self.app).get(number) {
                Some(row) => self.act(Action::Click(Target::Row(row.id))),
                None => self.act(action),
            },
            _ => self.act(action),
        }
    }

    /// Opens the list of rules from the main menu.
    pub fn open_rules(&mut self) -> &mut Self {
        self.press(&[Command::First]);
        if !self.archive().unfinished().is_empty() {
            self.press(&[Command::Down]);
        }
        self.press(&[Command::Right]).choose("Rules")
    }

    pub fn table(&self) -> &Table {
        self.app.state().table().unwrap()
    }

    pub fn placement(&self) -> &Placement {
        let State::Placement(placement) = self.state() else {
            panic!("not placing")
        };
        placement
    }

    /// Types the move that `shooter` would make in the viewer's place.
    pub fn play_as(&mut self, shooter: Shooter, seed: u64) -> &mut Self {
        let Table { view, viewer, .. } = self.table();
        let allowance = view.battle.allowance(*viewer);
        let chart = view.battle.chart(*viewer);
        let chosen = shooter.choose(chart, &allowance, seed, &Belief::default());
        self.enter(&chosen.to_string())
    }

    /// Presses Enter as a key that is held down does.
    pub fn hold_enter(&mut self) -> &mut Self {
        for _ in 0..100 {
            self.press(&[Command::Confirm]).wait(30);
        }
        self
    }

    pub fn notice(&self) -> &str {
        self.app.notice().map_or("", |notice| &notice.text)
    }

    /// The cells of the viewer's opponent that hold a ship and have not been fired at.
    pub fn ship_cells(&self) -> Vec<Coord> {
        self.unfired_cells(|cell| !cell.is_empty())
    }

    pub fn water_cells(&self) -> Vec<Coord> {
        self.unfired_cells(Cell::is_empty)
    }

    fn unfired_cells(&self, is_wanted: fn(&Cell) -> bool) -> Vec<Coord> {
        let table = self.table();
        let board = table.hidden_game().players[table.viewer.other()].board();
        let cells = board
            .rules()
            .size()
            .coords()
            .filter_map(|at| board.cell(at));
        cells
            .filter(|cell| !cell.is_fired_upon() && is_wanted(cell))
            .map(Cell::coordinate)
            .collect()
    }

    /// The cells that a side has fired at, in order.
    pub fn fired(&self, side: Side) -> Vec<String> {
        let shots = self.table().hidden_game().battle.chart(side).shots();
        shots.iter().map(|shot| shot.at.to_string()).collect()
    }

    /// Fires single shots until the game is over, and misses on purpose once in `misses_every`.
    pub fn play_out(&mut self, misses_every: usize) -> &mut Self {
        while !matches!(self.app.state(), State::GameOver(_)) {
            if matches!(self.app.state(), State::PlayerTurn(_)) {
                let misses = self.fired(Side::One).len().is_multiple_of(misses_every);
                let at = match self.water_cells().first() {
                    Some(&water) if misses => water,
                    _ => self.ship_cells()[0],
                };
                self.enter(&at.to_string());
            } else {
                self.act(Action::Proceed).wait(100);
            }
        }
        self
    }
}
