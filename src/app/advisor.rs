//! Advice for a game played elsewhere: the player enters each result, and sees the odds.

use super::page::{Arrangement, BoardPicture, Button, Page, Picture, Text};
use super::popup::ChoiceOption;
use super::{Action, Context, Cursor, Event, Job, JobId, JobOutput, Popup, Question, Target};
use crate::ai::{Advice, NoLayout};
use crate::game::{
    Allowance, Chart, Outcome, Reporting, Shot, ShotError, Side, by_line, parse_result_line,
};
use crate::language::say;
use crate::preferences::Command;
use crate::text::{capitalised, with_commas};
use crate::words;

pub struct Advisor {
    pub chart: Chart,
    pub cursor: Cursor,
    /// The advice for the chart, or `None` while it is being worked out.
    pub advice: Option<Advice>,
    /// Whether the cursor goes to the best shot when the advice comes. It does not if the player
    /// has moved it meanwhile.
    cursor_follows_advice: bool,
    job: JobId,
}

impl Advisor {
    pub(super) fn open(context: &mut Context) -> Self {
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
        advisor
    }

    pub(super) fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Input(Action::Command(Command::Back)) => context.go_back(),
            Event::Input(action) => self.act(action, context),
            Event::Job(job, JobOutput::Advice(advice)) if job == self.job => {
                self.take_advice(advice, context)
            }
            _ => {}
        }
    }

    pub(super) fn page(&self) -> Page<'_> {
        let chart = &self.chart;
        let advice = self.advice.as_ref().filter(|_| !chart.all_sunk());
        let board = BoardPicture {
            odds: advice.map(|advice| (&advice.odds.cells, &advice.best[..])),
            ..BoardPicture::aimed_at(chart, self.cursor)
        };
        let text = match advice {
            Some(advice) => Text::accent(say!(
                "advisor-fire-at",
                cells = words::chances(&advice.odds, &advice.best)
            )),
            None if chart.all_sunk() => Text::good(say!("odds-all-sunk")),
            None => Text::dim(say!("advisor-working")),
        };
        let buttons = [
            Button::aim(),
            Button::at_cursor(Command::Confirm, say!("advisor-button-give-result")),
            Button::at_cursor(Command::Type, say!("advisor-button-type")),
            Button::new(Command::Undo, say!("advisor-button-undo"))
                .enabled_if(!chart.shots().is_empty()),
        ];
        Page::new(
            Arrangement::Boards,
            format!("{} · {}", say!("advisor-title"), chart.rules().shown_name()),
            say!("advisor-help"),
        )
        .under_rules(chart.rules())
        .with_status(Text::normal(say!(
            "history-shots",
            shots = chart.shots().len()
        )))
        .with(Picture::Board(Box::new(board)))
        .with(text)
        .with(Picture::ShipsAfloat(chart))
        .with_all(advice.map(|advice| Picture::Likeliest(chart, advice)))
        .with_buttons(buttons)
        .taking_text_such_as(say!("advisor-example"))
        .saying(Some(self.reminder()))
    }

    /// What to do, or else the latest results.
    fn reminder(&self) -> Text {
        let shots = self.chart.shots();
        if shots.is_empty() {
            return Text::dim(say!("advisor-reminder")).or_shorter(say!("advisor-reminder-short"));
        }
        let lines: Vec<&[Shot]> = by_line(shots).collect();
        let latest = |count: usize| {
            let latest = lines.iter().rev().take(count);
            let results = latest.map(|line| words::brief_result(self.chart.rules(), line));
            say!("advisor-latest", shots = with_commas(results))
        };
        [6, 4, 2, 1]
            .map(latest)
            .into_iter()
            .fold(Text::dim(latest(12)), Text::or_shorter)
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
                if let Some(line) = by_line(self.chart.shots()).last() {
                    let shot = words::brief_result(self.chart.rules(), line);
                    context.refuse(say!("advisor-taken-back", shot));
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
            | Action::Tap(Target::Cell(..))
            | Action::Click(Target::Cell(..)) => self.ask_result(context),
            Action::Command(Command::Type) => context.ask(Question::Shot),
            Action::Command(Command::Undo) => self.undo(context),
            Action::Report(shot) => self.record(&[shot], context),
            Action::Reply(_, text) => {
                match parse_result_line(&words::as_notation(&text), self.chart.rules()) {
                    Ok(line) => self.record(&line, context),
                    Err(error) => context.refuse(words::bad_notation(
                        &error.quoting(&text),
                        self.chart.rules().size(),
                    )),
                }
            }
            _ => {}
        }
    }

    /// Asks for the result at the cursor, offering each one that the cell could have had.
    fn ask_result(&self, context: &mut Context) {
        let chart = &self.chart;
        let at = self.cursor.at;
        if let Err(error) = chart.check_target(at) {
            return context.refuse(error);
        }
        if chart.rules().reporting() == Reporting::Totals {
            return context.ask(Question::Shot);
        }
        let option = |outcome: Outcome| {
            let shot = Shot { at, outcome };
            ChoiceOption::new(
                &capitalised(&words::outcome(self.chart.rules(), &shot)),
                Action::Report(shot),
            )
        };
        let options = chart.possible_results(at).into_iter().map(option).collect();
        context.popup = Some(Popup::choice(say!("advisor-shot-at", at), "", options));
    }

    fn record(&mut self, line: &[Shot], context: &mut Context) {
        match self.chart.record_all(line) {
            Ok(()) => self.request_advice(context),
            // The error has the shot as a file would.
            Err(ShotError::Impossible(_, reason)) => {
                let shot = words::brief_result(self.chart.rules(), line);
                context.refuse(ShotError::Impossible(shot, reason));
            }
            Err(error) => context.refuse(error),
        }
    }

    fn undo(&mut self, context: &mut Context) {
        let shots = self.chart.shots();
        if let Some(last) = by_line(shots).last() {
            let kept = shots.len() - last.len();
            self.chart = self.chart.after(kept);
            self.request_advice(context);
        }
    }

    fn request_advice(&mut self, context: &mut Context) {
        let chart = self.chart.clone();
        let allowance = Allowance::of_shots(1);
        self.job = context.start_job(Job::Advise { chart, allowance });
        self.advice = None;
        self.cursor_follows_advice = true;
    }
}
