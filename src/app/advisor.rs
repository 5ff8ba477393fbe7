//! Advice for a game played elsewhere: the player enters each result, and sees the odds.

use super::menu::Item;
use super::popup::ChoiceOption;
use super::{
    Action, Context, Cursor, Event, Job, JobId, JobOutput, Menu, Page, Popup, Question, State,
    Target,
};
use crate::ai::{Advice, NoLayout};
use crate::game::{Chart, Outcome, Shot, Side, Sinking};
use crate::preferences::Command;
use crate::text::capitalised;
use crate::words;

pub struct Advisor {
    pub chart: Chart,
    pub cursor: Cursor,
    /// `None` while it is being worked out.
    pub advice: Option<Advice>,
    /// The cursor goes to the best shot, unless the player has taken hold of it meanwhile.
    cursor_follows_advice: bool,
    job: JobId,
}

impl Advisor {
    pub(super) fn open(context: &mut Context) -> State {
        let chart = Chart::new(context.rules());
        let cursor = Cursor::at(context.rules().size().centre());
        let mut advisor = Self {
            chart,
            cursor,
            advice: None,
            cursor_follows_advice: true,
            job: JobId::default(),
        };
        advisor.request_advice(context);
        State::Advisor(advisor)
    }

    pub(super) fn update(mut self, event: Event, context: &mut Context) -> State {
        match event {
            Event::Input(Action::Command(Command::Back)) => {
                return Menu::at(Page::Main, Item::Advisor);
            }
            Event::Input(action) => self.act(action, context),
            Event::Job(job, JobOutput::Advice(advice)) if job == self.job => {
                self.take_advice(advice, context)
            }
            _ => {}
        }
        State::Advisor(self)
    }

    fn take_advice(&mut self, advice: Result<Advice, NoLayout>, context: &mut Context) {
        match advice {
            Ok(advice) => {
                if self.cursor_follows_advice
                    && context.popup.is_none()
                    && let Some(&best) = advice.best.first()
                {
                    self.cursor = Cursor::at(best);
                }
                self.advice = Some(advice);
            }
            Err(NoLayout) => {
                if let Some(shot) = self.chart.shots().last() {
                    context.refuse(format!(
                        "no layout of the fleet fits \"{shot}\", so it was taken back"
                    ));
                }
                self.undo(context);
            }
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let before = self.cursor;
        self.cursor
            .follow(&action, self.chart.rules().size(), Side::Two);
        if self.cursor != before {
            self.cursor_follows_advice = false;
        }
        match action {
            Action::Command(Command::Confirm | Command::Select)
            | Action::Click(Target::Cell(..)) => self.ask_result(context),
            Action::Command(Command::Type) => context.ask(Question::Shot),
            Action::Command(Command::Undo) => self.undo(context),
            Action::Report(shot) => self.record(shot, context),
            Action::Reply(_, text) => match Shot::parse(&text, self.chart.rules()) {
                Ok(shot) => self.record(shot, context),
                Err(error) => {
                    context.refuse(words::bad_notation(&error, self.chart.rules().size()))
                }
            },
            _ => {}
        }
    }

    /// Offers each result that the cell could have had.
    fn ask_result(&self, context: &mut Context) {
        let chart = &self.chart;
        let at = self.cursor.at;
        if let Err(error) = chart.check_target(at) {
            return context.refuse(error);
        }
        let shows_outline = chart.rules().sinking() == Sinking::Outline;
        let mut outcomes = vec![Outcome::Miss, Outcome::Hit];
        for ship in chart.afloat() {
            for wreck in chart.wrecks_through(at, ship.length()) {
                let sunk = Outcome::Sunk {
                    name: ship.name().into(),
                    span: shows_outline.then_some(wreck),
                };
                if !outcomes.contains(&sunk) {
                    outcomes.push(sunk);
                }
            }
        }
        let option = |outcome: Outcome| {
            let label = capitalised(&outcome.to_string());
            ChoiceOption::new(&label, Action::Report(Shot { at, outcome }))
        };
        let options = outcomes.into_iter().map(option).collect();
        context.popup = Some(Popup::choice(format!("The shot at {at}"), "", options));
    }

    fn record(&mut self, shot: Shot, context: &mut Context) {
        match self.chart.record(shot) {
            Ok(()) => self.request_advice(context),
            Err(error) => context.refuse(error),
        }
    }

    fn undo(&mut self, context: &mut Context) {
        if let Some(kept) = self.chart.shots().len().checked_sub(1) {
            self.chart = self.chart.after(kept);
            self.request_advice(context);
        }
    }

    fn request_advice(&mut self, context: &mut Context) {
        let chart = self.chart.clone();
        self.job = context.start_job(Job::Advise { chart, shots: 1 });
        self.advice = None;
        self.cursor_follows_advice = true;
    }
}
