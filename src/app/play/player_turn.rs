//! A person aims: one shot, or the marks of a salvo.

use super::{Table, advance};
use crate::ai::Advice;
use crate::app::{Action, Answer, Context, Cursor, Effect, Event, JobId, State, Target};
use crate::game::{Coord, Mark, Turn, parse_cells};
use crate::preferences::Command;

pub struct PlayerTurn {
    pub table: Box<Table>,
    /// The cells of the salvo so far.
    pub marks: Vec<Coord>,
    advice: Option<Advice>,
    /// Set once the odds have been asked for.
    job: Option<JobId>,
}

impl PlayerTurn {
    pub(super) fn open(table: Box<Table>, context: &mut Context) -> State {
        let mut turn = Self {
            table,
            marks: Vec::new(),
            advice: None,
            job: None,
        };
        while let Some(at) = turn.table.queued.pop_front() {
            if turn.pick(at, true, context) {
                return turn.fire(context);
            }
        }
        turn.stay(context)
    }

    /// The odds, if they are wanted and ready.
    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref().filter(|_| self.table.shows_odds)
    }

    pub fn is_salvo(&self) -> bool {
        self.table.game.rules().turn() == Turn::Salvo
    }

    pub fn shots(&self) -> usize {
        self.table.game.battle.shots_allowed()
    }

    pub(in crate::app) fn update(mut self, event: Event, context: &mut Context) -> State {
        match event {
            Event::Answer(job, Answer::Advice(advice)) if Some(job) == self.job => {
                self.advice = advice.map_err(|error| context.refuse(error)).ok();
            }
            Event::Input(action) => {
                self.table.steer(&action, context);
                if self.act(action, context) {
                    return self.fire(context);
                }
            }
            _ => {}
        }
        self.stay(context)
    }

    /// Says whether to fire.
    fn act(&mut self, action: Action, context: &mut Context) -> bool {
        let viewer = self.table.viewer;
        let at = self.table.cursors[viewer].at;
        match action {
            Action::Command(Command::Confirm) => return self.pick(at, true, context),
            Action::Command(Command::Select) => return self.pick(at, false, context),
            Action::Click(Target::Cell(waters, _)) if waters != viewer => {
                return self.pick(at, false, context);
            }
            Action::Command(Command::Undo) => drop(self.marks.pop()),

            Action::Reply(_, text) => {
                return self
                    .typed(&text)
                    .map_err(|reason| context.refuse(reason))
                    .unwrap_or(false);
            }
            _ => {}
        }
        false
    }

    /// Marks or unmarks a cell, and says whether to fire: at once for a single shot, and for a salvo
    /// when it was already whole and this is a press that `may_fire`.
    fn pick(&mut self, at: Coord, may_fire: bool, context: &mut Context) -> bool {
        if may_fire && self.marks.len() == self.shots() {
            return true;
        } else if self.marks.contains(&at) {
            self.marks.retain(|&mark| mark != at);
            return false;
        }
        match self.check(&[&self.marks[..], &[at]].concat()) {
            Ok(()) => self.marks.push(at),
            Err(reason) => context.refuse(reason),
        }
        !self.is_salvo() && !self.marks.is_empty()
    }

    /// Typed cells are taken all or none, and fire as soon as they make a whole turn.
    fn typed(&mut self, text: &str) -> Result<bool, String> {
        let cells = parse_cells(text).map_err(|error| error.to_string())?;
        let kept = if cells.len() == self.shots() {
            &[][..]
        } else {
            &self.marks
        };
        let marks = [kept, &cells].concat();
        self.check(&marks)?;
        self.table.cursors[self.table.viewer] = Cursor::at(marks[marks.len() - 1]);
        self.marks = marks;
        Ok(self.marks.len() == self.shots())
    }

    /// Whether these cells could be the start of this turn.
    fn check(&self, marks: &[Coord]) -> Result<(), String> {
        let chart = self.table.game.battle.chart(self.table.viewer);
        chart
            .check_volley(marks, marks.len().min(self.shots()))
            .map_err(|error| error.to_string())?;
        // The rules allow a shot at clear water, but it is only ever wanted to fill a last salvo.
        let is_needless = chart
            .cells_marked(Mark::Unknown)
            .nth(self.shots() - 1)
            .is_some();
        match marks
            .iter()
            .find(|&&at| is_needless && chart.marks()[at] == Mark::Clear)
        {
            Some(at) => Err(format!("{at} touches a sunk ship, so no ship can be there")),
            None => Ok(()),
        }
    }

    fn fire(mut self, context: &mut Context) -> State {
        self.table.fire(self.marks, context);
        advance(self.table, context)
    }

    fn stay(mut self, context: &mut Context) -> State {
        if self.table.shows_odds && self.job.is_none() {
            self.table.mark_assisted(context);
            let chart = self.table.game.battle.chart(self.table.viewer).clone();
            let shots = self.shots();
            self.job = Some(context.request(|job| Effect::Advise { job, chart, shots }));
        }
        State::PlayerTurn(self)
    }
}
