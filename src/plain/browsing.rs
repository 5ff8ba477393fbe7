//! Reads out pages and dialogs, and obeys the lines that are typed.

use super::reading::{self, PageReading};
use super::reply::Reply;
use super::{Plain, choosing, commands};
use crate::app::page::{DialogContent, Page};
use crate::app::{Action, Event, State};
use crate::language::say;
use crate::preferences::Command;
use crate::runtime::InputLine;
use crate::text::sentence;
use anyhow::Result;
use std::time::Duration;

/// How often a page that is due to be read checks whether the work for it is done.
const JOB_POLL: Duration = Duration::from_millis(2);

impl Plain {
    /// For a player who has come for one game, the program ends here.
    pub(super) fn browse_or_end(&mut self) -> Result<()> {
        if !self.is_browsing {
            self.act(Action::Exit);
            return Ok(());
        }
        self.browse()
    }

    /// Asks on a page that is told as news, with a question that names its commands.
    pub(super) fn ask_on_told_page(&mut self, question: &str) -> Result<()> {
        if let Some(page) = self.driver.app().page() {
            self.reading.follow(&page);
        }
        self.ask(question)
    }

    /// Asks on a screen that is not read as a page, so that the next one is read whole.
    pub(super) fn ask_afresh(&mut self, question: &str) -> Result<()> {
        self.reading = PageReading::default();
        self.ask(question)
    }

    /// A page is read on arrival, and its changes after each action. What changes by itself is not
    /// read, as a busy lobby would never be quiet.
    pub(super) fn browse(&mut self) -> Result<()> {
        let is_read = |page: Page| self.reading.is_of(&page);
        if !self.is_reading_due && self.driver.app().page().is_some_and(is_read) {
            return self.ask(say!("plain-your-choice"));
        }
        let is_working = self.driver.has_jobs();
        if self.wait_for_event(Some(if is_working { JOB_POLL } else { Duration::ZERO }))
            || is_working
        {
            return Ok(());
        }
        self.is_reading_due = false;
        let Some(page) = self.driver.app().page() else {
            return Ok(());
        };
        let is_told_as_news = match self.driver.app().state() {
            State::GameOver(over) => over.scene_for().is_some(),
            state => matches!(state, State::Puzzle(_) | State::Room(_)),
        };
        let is_arrival = !self.reading.is_of(&page);
        let mut lines = self.reading.follow(&page);
        if is_arrival && is_told_as_news {
            // Only the title and the commands are left.
            lines.drain(1..lines.len() - 1);
        } else if !is_arrival && self.has_left_dialog {
            lines.push(say!("plain-back-at-page", title = self.reading.lines[0]));
        } else if lines.is_empty() && self.fresh_news.is_empty() {
            lines.push(say!(
                "plain-nothing-has-changed",
                title = self.reading.lines[0]
            ));
        }
        lines.retain(|line| !self.fresh_news.contains(line));
        Ok(lines.iter().try_for_each(|line| self.console.say(line))?)
    }

    pub(super) fn follow_dialog(&mut self) -> Result<()> {
        let app = self.driver.app();
        // A script has no answer ready for the lesson's opening question.
        if !self.is_browsing && matches!(app.state(), State::Puzzle(_)) {
            self.act(Action::Command(Command::Confirm));
            return Ok(());
        }
        let Some(dialog) = app.page().and_then(|page| page.dialog) else {
            return Ok(());
        };
        let (text, question) = reading::dialog(dialog.title, &dialog.content);
        if self.dialog_told.replace(dialog.title.into()).as_deref() != Some(dialog.title) {
            self.console.say(&text)?;
        }
        match question {
            Some(question) => self.ask(&question)?,
            None => self.act(Action::Command(Command::Back)),
        }
        Ok(())
    }

    pub(super) fn obey(&mut self, line: InputLine) -> Result<()> {
        self.fresh_news.clear();
        self.has_left_dialog = false;
        let app = self.driver.app();
        let reply = match line {
            Ok(line) => {
                commands::respond(app, &mut self.reading, &mut self.is_browsing, line.trim())
            }
            Err(error) => Reply::Say(sentence(error)),
        };
        self.carry_out(reply)
    }

    fn carry_out(&mut self, reply: Reply) -> Result<()> {
        match reply {
            Reply::Say(text) => return Ok(self.console.say(&text)?),
            Reply::Act(actions) => self.act_in_turn(actions)?,
            Reply::Fill(actions, text) => {
                self.act_in_turn(actions)?;
                self.fill_dialog(&text)?;
            }
            Reply::GoTo(destination) => {
                self.is_browsing = true;
                self.dialog_told = None;
                self.reading = PageReading::default();
                self.driver.dispatch(Event::GoTo(destination));
            }
            Reply::Hint => {
                if let Some(hint) = self.hint() {
                    self.console.say(&hint)?;
                }
            }
        }
        self.is_reading_due = true;
        Ok(())
    }

    /// Each action clears the last one's notice, which is therefore told first.
    fn act_in_turn(&mut self, actions: Vec<Action>) -> Result<()> {
        for action in actions {
            self.act(action);
            self.tell()?;
        }
        Ok(())
    }

    /// Refused text leaves its dialog open, which is then closed, as the player never saw it open.
    fn fill_dialog(&mut self, text: &str) -> Result<()> {
        let dialog = self.driver.app().page().and_then(|page| page.dialog);
        if let Some(reply) = dialog.map(|dialog| choosing::answer_dialog(&dialog, text)) {
            self.carry_out(reply)?;
        }
        let dialog = self.driver.app().page().and_then(|page| page.dialog);
        if dialog.is_some_and(|it| !matches!(it.content, DialogContent::Choice { .. })) {
            self.act(Action::Command(Command::Back));
        }
        Ok(())
    }
}
