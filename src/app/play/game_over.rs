//! The result, and the way to a rematch or a review.

use super::aiming::Interruption;
use super::held_key::HeldKeyGuard;
use super::{Handover, Table, advance};
use crate::app::medium::Medium;
use crate::app::{
    Action, Context, Destination, Event, Job, JobId, JobOutput, LearningScope, MissionChoice,
    Purpose, State, Target,
};
use crate::club::LobbyOrder;
use crate::game::{Grid, Side};
use crate::history::{DailyRecord, Debrief};
use crate::language::say;
use crate::model::{Audience, Occasion, Order, Verdict};
use crate::preferences::Command;
use crate::scenario::Mission;
use crate::words;
use jiff::civil::Date;
use std::ops::Range;
use std::time::Duration;

const FINALE_MILLISECONDS: u64 = 3200;
/// A player whose keys come closer together than this may not have seen that the game is over.
const FIRING_RHYTHM: Duration = Duration::from_millis(2500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EndView {
    Scene,
    /// Both fleets, revealed.
    Boards,
    /// The viewer's fleet under what the admiral expected of it.
    Expected,
}

/// What Enter leads to after a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    Rematch,
    /// Setting a challenge for the friend who set this one.
    OwnChallenge,
    /// The campaign's map, at the mission with this index.
    Campaign(usize),
    /// Another try at the mission with this index, which was lost.
    Retry(usize),
    /// The fleet of the day that is chosen in the calendar.
    Daily(Date),
    /// Waiting for the next game of the same tournament.
    Tournament,
}

pub enum Coaching {
    /// There is no debrief for a spectator, or of a game with no winner or no fleets.
    Withheld,
    Working(JobId),
    Ready(Box<Debrief>),
}

impl Coaching {
    /// Starts on the debrief. A hunt waits for its par first, as the debrief mentions it.
    pub(super) fn begin(table: &Table, context: &mut Context) -> Self {
        let game = table.game();
        if game.winner().is_none()
            || !game.is_worth_keeping()
            || game.mode.audience() == Audience::Spectator
        {
            return Self::Withheld;
        }
        if let Some(job) = table.par_job {
            return Self::Working(job);
        }
        let job = Job::Debrief {
            game: Box::new(game.clone()),
            scope: LearningScope::of(context.settings()),
            today: context.today(),
        };
        Self::Working(context.start_job(job))
    }

    fn awaits(&self, job: JobId) -> bool {
        matches!(self, Self::Working(awaited) if *awaited == job)
    }
}

pub struct GameOver {
    pub table: Box<Table>,
    /// The time during which the sunset scene plays.
    pub finale: Range<Duration>,
    pub(super) view: EndView,
    pub coaching: Coaching,
    /// The day that is chosen in the calendar that follows a daily.
    pub chosen_day: Option<Date>,
    key_guard: HeldKeyGuard,
    /// Until this time, Enter after a move of the aim is taken for one more shot.
    firing_until: Duration,
    /// A server keeps the result as news until the player has shown that they are there.
    has_seen_input: bool,
}

impl GameOver {
    pub(super) fn open(mut table: Box<Table>, context: &mut Context) -> State {
        table.drop_early_inputs(Interruption::GameOver, context);
        let finale = context.now..context.now + context.animation().scale(FINALE_MILLISECONDS);
        let coaching = Coaching::begin(&table, context);
        State::GameOver(Self {
            table,
            finale,
            view: EndView::Scene,
            coaching,
            chosen_day: None,
            key_guard: HeldKeyGuard::new(context.now),
            firing_until: context.now + FIRING_RHYTHM,
            has_seen_input: false,
        })
    }

    /// The winner whom the sunset scene celebrates, while it is on the screen. A win that is not
    /// verified has no scene.
    pub fn scene_for(&self) -> Option<Side> {
        self.table
            .view
            .counted_winner()
            .filter(|_| self.view == EndView::Scene)
    }

    pub fn debrief(&self) -> Option<&Debrief> {
        match &self.coaching {
            Coaching::Ready(debrief) => Some(debrief),
            Coaching::Withheld | Coaching::Working(_) => None,
        }
    }

    /// The admiral's chance of a ship on each cell before its first shot, if it had learned something.
    pub fn expected(&self) -> Option<&Grid<f64>> {
        let admiral = self.debrief()?.admiral.as_ref()?;
        admiral.memory.has_learned().then_some(&admiral.expected)
    }

    /// A hunt's result as lines to share, once the debrief is ready.
    pub fn shared_lines(
        &self,
        is_ascii: bool,
        server_address: Option<&str>,
    ) -> Option<Vec<String>> {
        words::shared_result(&self.table.view, self.debrief()?, is_ascii, server_address)
    }

    /// The days of the calendar, while it is on the screen.
    pub fn calendar_days(&self) -> Vec<Date> {
        let dailies = self.debrief().and_then(|debrief| debrief.dailies.as_ref());
        let shown = dailies.filter(|_| self.view == EndView::Scene);
        shown.map_or(Vec::new(), |dailies| {
            dailies.weeks(DailyRecord::WEEKS_SHOWN).concat()
        })
    }

    /// Moves the choice of day in the calendar. A click on the day that is already chosen opens it.
    fn follow_in_calendar(&mut self, action: &Action, context: &mut Context) {
        let days = self.calendar_days();
        let last = days.len().saturating_sub(1);
        let chosen = days
            .iter()
            .position(|&day| Some(day) == self.chosen_day)
            .unwrap_or(last);
        let wanted = match (action, action.step()) {
            (Action::Click(Target::Part(day)), _) => *day,
            (_, Some((weeks, days))) => chosen.saturating_add_signed(7 * weeks + days),
            _ => return,
        };
        let day = days.get(wanted.min(last)).copied();
        if day.is_some() && day == self.chosen_day && matches!(action, Action::Click(_)) {
            context.leave_for(Destination::Daily(day));
        }
        self.chosen_day = day;
    }

    /// Goes to `view`, or back to the scene from it.
    fn toggle(&mut self, view: EndView) {
        self.view = if self.view == view {
            EndView::Scene
        } else {
            view
        };
    }

    /// Across a network, only someone who has not left and has played fair is offered a rematch.
    fn offers_rematch(&self) -> bool {
        let Table { view, peer, .. } = &*self.table;
        let is_fair = !view.checks_fleets() || view.verdict == Some(Verdict::Verified);
        let is_there = view.may_chat()
            && view.has_live_opponent()
            && self.table.may_reach_peer()
            && !peer.wants_rematch[Side::One];
        view.connection.is_none() || (is_fair && is_there)
    }

    pub fn sequel(&self) -> Option<Sequel> {
        let occasion = &self.table.view.occasion;
        match (occasion, Mission::of(occasion)) {
            (Occasion::Daily(_), _) => self.chosen_day.map(Sequel::Daily),
            (Occasion::Challenge(_), _) => Some(Sequel::OwnChallenge),
            (Occasion::Tournament(_), _) => {
                let view = &self.table.view;
                (view.may_play() && view.has_live_opponent()).then_some(Sequel::Tournament)
            }
            (_, Some(mission)) if self.table.view.winner() == Some(Side::Two) => {
                Some(Sequel::Retry(mission.index()))
            }
            (_, Some(mission)) => Some(Sequel::Campaign(mission.index() + 1)),
            (Occasion::Casual | Occasion::Mission(_), None) => {
                self.offers_rematch().then_some(Sequel::Rematch)
            }
        }
    }

    /// Whether the event is a shot from a player who has gone on aiming and firing past the end.
    fn is_late_shot(&mut self, event: &Event, now: Duration) -> bool {
        let Event::Input(action) = event else {
            return false;
        };
        let is_typed_cell = matches!(action, Action::Character(_));
        if now >= self.firing_until && !is_typed_cell {
            return false;
        }
        let trigger = &mut self.table.trigger;
        let is_shot = matches!(action, Action::Command(Command::Confirm | Command::Select))
            && std::mem::take(&mut trigger.has_aimed);
        if is_shot {
            self.key_guard = HeldKeyGuard::new(now);
        } else if is_typed_cell || action.step().is_some() {
            trigger.note_aim();
        } else {
            return false;
        }
        self.firing_until = now + FIRING_RHYTHM;
        is_shot
    }

    pub(in crate::app) fn update(mut self, event: Event, context: &mut Context) -> State {
        let is_first_input =
            matches!(event, Event::Input(_)) && !std::mem::replace(&mut self.has_seen_input, true);
        if is_first_input && self.table.is_on_a_server() {
            context.ask_server(LobbyOrder::SeeEnd);
        }
        if context.medium != Medium::Lines && self.is_late_shot(&event, context.now) {
            context.refuse(say!("battle-shot-after-the-end"));
            return State::GameOver(self);
        }
        // A key or a click skips the scene, and still has its usual effect.
        if matches!(
            event,
            Event::Input(Action::Command(_) | Action::Tap(_) | Action::Click(_))
        ) {
            self.finale.end = self.finale.end.min(context.now);
        }
        let is_deliberate = self.key_guard.proceeds(&event, context);
        match event {
            Event::Input(Action::Command(Command::Select)) if is_deliberate => {
                self.toggle(EndView::Boards);
            }
            Event::Input(Action::Command(Command::Odds)) if self.expected().is_some() => {
                self.toggle(EndView::Expected);
            }
            Event::Input(Action::Command(Command::Copy)) => {
                if let Some(lines) = self.shared_lines(context.is_ascii(), context.shared_address())
                {
                    context.copy(lines.join("\n"));
                }
            }
            Event::Job(job, JobOutput::Debrief(debrief)) if self.coaching.awaits(job) => {
                self.coaching = Coaching::Ready(debrief);
            }
            _ if is_deliberate => match self.sequel() {
                Some(Sequel::Rematch) => return self.rematch(context),
                Some(Sequel::Campaign(index)) => {
                    context.leave_for(Destination::Campaign(MissionChoice::Select(index)));
                }
                Some(Sequel::Retry(index)) => {
                    context.leave_for(Destination::Campaign(MissionChoice::Begin(index)));
                }
                Some(Sequel::OwnChallenge) => {
                    let rules = self.table.view.rules().clone();
                    context.leave_for(Destination::SetChallenge(Some(rules)));
                }
                Some(Sequel::Daily(day)) => {
                    context.leave_for(Destination::Daily(Some(day)));
                }
                Some(Sequel::Tournament) => {
                    let name = self.table.view.tournament().unwrap_or_default();
                    let order = LobbyOrder::PlayTournament(name.into());
                    context.leave_for(Destination::Tournament(name.into(), Some(order)));
                }
                None => {}
            },
            Event::Input(Action::Command(Command::Review)) => {
                let game = Box::new(self.table.game().clone());
                context.open(Destination::Replay(game, Purpose::Review));
            }
            Event::Input(action) if !self.calendar_days().is_empty() => {
                self.follow_in_calendar(&action, context);
            }
            Event::Input(
                action @ Action::Command(
                    Command::Up | Command::Down | Command::Left | Command::Right,
                ),
            ) => {
                self.table.follow_cursor_and_odds(&action, context);
            }
            _ => {}
        }
        State::GameOver(self)
    }

    fn rematch(mut self, context: &mut Context) -> State {
        if self.table.view.connection.is_some() {
            self.table.order(Side::One, Order::Rematch, context);
            return State::GameOver(self);
        }
        let time = context.time();
        let next = context.factory.rematch(self.table.game(), time);
        self.table.restart(next);
        let viewer = self.table.viewer;
        if self.table.view.shares_keyboard() {
            Handover::open(self.table, viewer, None, context)
        } else {
            advance(self.table, context)
        }
    }
}
