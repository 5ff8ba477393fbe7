//! Reads out pages and dialogs, and obeys the lines that are typed.

use super::reading::{self, Reading};
use super::reply::Reply;
use super::{CHOICE, Plain, commands};
use crate::app::page::DialogContent;
use crate::app::{Action, Edit, Event, State};
use crate::preferences::Command;
use crate::runtime::InputLine;
use crate::text::sentence;
use anyhow::Result;
use std::time::Duration;

/// How often a page that is due to be read checks whether the work for it is done.
const JOB_POLL: Duration = Duration::from_millis(2);

impl Plain {
    pub(super) fn browse(&mut self) -> Result<()> {
        self.read_and_ask(CHOICE, |reading| reading.lines.clone())
    }

    /// Reads out only the commands of a page that has been told as news.
    pub(super) fn offer_buttons_or_end(&mut self) -> Result<()> {
        if !self.is_browsing {
            self.act(Action::Exit);
            return Ok(());
        }
        self.read_and_ask(CHOICE, |reading| {
            reading.lines.last().cloned().into_iter().collect()
        })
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
        self.reading = Reading::default();
        self.ask(question)
    }

    /// A page is read on arrival, and its changes after each action. What changes by itself is not
    /// read, as a busy lobby would never be quiet. `opening` picks what to say on arrival.
    fn read_and_ask(&mut self, question: &str, opening: fn(&Reading) -> Vec<String>) -> Result<()> {
        let is_new = self
            .driver
            .app()
            .page()
            .is_some_and(|page| !self.reading.is_of(&page));
        if !is_new && !self.is_reading_due {
            return self.ask(question);
        }
        let is_working = self.driver.has_jobs();
        if self.wake(Some(if is_working { JOB_POLL } else { Duration::ZERO })) || is_working {
            return Ok(());
        }
        self.is_reading_due = false;
        let changes = self
            .driver
            .app()
            .page()
            .map(|page| self.reading.follow(&page));
        let lines = if is_new {
            opening(&self.reading)
        } else {
            changes.unwrap_or_default()
        };
        if lines.is_empty() && !self.has_told_news {
            self.console.say("The page reads as before.")?;
        }
        Ok(lines.iter().try_for_each(|line| self.console.say(line))?)
    }

    pub(super) fn follow_dialog(&mut self) -> Result<()> {
        let app = self.driver.app();
        // The lesson's opening question has been told with the puzzle, and a script has no answer ready.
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
            self.has_told_news = true;
        }
        match question {
            Some(question) => self.ask(&question)?,
            None => self.act(Action::Command(Command::Back)),
        }
        Ok(())
    }

    pub(super) fn obey(&mut self, line: InputLine) -> Result<()> {
        self.has_told_news = false;
        let app = self.driver.app();
        let reply = match line {
            Ok(line) => {
                commands::respond(app, &mut self.reading, &mut self.is_browsing, line.trim())
            }
            Err(error) => Reply::Say(sentence(error)),
        };
        match reply {
            Reply::Say(text) => return Ok(self.console.say(&text)?),
            Reply::Act(actions) => self.act_in_turn(actions)?,
            Reply::Fill(mut actions, text) => {
                actions.extend([
                    Action::Edit(Edit::Insert(text)),
                    Action::Command(Command::Confirm),
                ]);
                self.act_in_turn(actions)?;
                self.close_refused_field();
            }
            Reply::GoTo(destination) => {
                self.is_browsing = true;
                self.reading = Reading::default();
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

    /// Refused text comes back in its field, but the player has given it without opening one.
    fn close_refused_field(&mut self) {
        let dialog = self.driver.app().page().and_then(|page| page.dialog);
        if dialog.is_some_and(|it| matches!(it.content, DialogContent::Field(_))) {
            self.act(Action::Command(Command::Back));
        }
    }
}
