//! The states in which the player has nothing to decide. The cursor still moves in all of them,
//! and a typed shot is kept for the player's next turn.

use super::table::Queued;
use super::{Table, advance, advance_by};
use crate::app::{
    Action, Context, Cursor, Event, Job, JobId, JobOutput, LearningScope, Playback, Question,
    State, Target,
};
use crate::game::{Mark, ShotError, Side, Turn, parse_weapon_use};
use crate::model::{Level, Order};
use crate::preferences::{Command, Speed};

/// More presses than this, ahead of a turn, are a held key.
const MAX_QUEUED: usize = 1024;

pub struct AiTurn {
    pub table: Box<Table>,
    job: JobId,
}

impl AiTurn {
    /// The admiral reads the player's history before it places its fleet.
    pub(super) fn prepare_admiral(table: Box<Table>, context: &mut Context) -> State {
        let job = context.start_job(Job::PrepareAdmiral {
            scope: LearningScope::of(context.settings()),
            rules: table.view.rules().clone(),
            seed: table.game().seed,
        });
        State::AiTurn(Self { table, job })
    }

    pub(super) fn aim(table: Box<Table>, level: Level, context: &mut Context) -> State {
        let game = table.game();
        let job = context.start_job(Job::Aim {
            level,
            chart: game.battle.chart(Side::Two).clone(),
            allowance: game.battle.allowance(Side::Two),
            seed: game.seed,
            belief: game.beliefs()[Side::Two].clone(),
        });
        State::AiTurn(Self { table, job })
    }

    pub(in crate::app) fn update(mut self, event: Event, context: &mut Context) -> State {
        match event {
            Event::Job(job, JobOutput::Aimed(chosen)) if job == self.job => {
                advance_by(self.table, Side::Two, Order::Play(chosen), context)
            }
            Event::Job(job, JobOutput::AdmiralPrepared { fleet, belief }) if job == self.job => {
                self.table.set_belief(belief);
                advance_by(self.table, Side::Two, Order::Place(*fleet), context)
            }
            Event::Input(action) => {
                aim_ahead(&mut self.table, &action, context);
                self.queue_press(&action, context);
                State::AiTurn(self)
            }
            _ => State::AiTurn(self),
        }
    }

    /// Where no animation stands between the player and their turn, a shot keyed in a moment early
    /// is meant as a shot, and is kept for that turn.
    fn queue_press(&mut self, action: &Action, context: &Context) {
        let table = &mut self.table;
        let is_instant = context.settings().animation == Speed::Off
            || (!table.view.has_begun && table.view.battle.first() == Side::One);
        let fires = matches!(
            action,
            Action::Command(Command::Confirm | Command::Select)
                | Action::Click(Target::Cell(Side::Two, _))
        );
        if is_instant && fires && table.queued.len() < MAX_QUEUED {
            table
                .queued
                .push_back(Queued::Pressed(table.cursors[Side::One].at));
        }
    }
}

pub struct Firing {
    pub table: Box<Table>,
    pub playback: Playback,
}

/// How long fires go on moving after a shot, in milliseconds at the normal speed.
const AFTERGLOW: u64 = 3000;

impl Firing {
    pub(in crate::app) fn update(mut self, event: Event, context: &mut Context) -> State {
        let mut now = context.now;
        if let Event::Input(action) = event {
            aim_ahead(&mut self.table, &action, context);
            if matches!(
                action,
                Action::Command(Command::Confirm | Command::Select) | Action::Click(_)
            ) {
                now = std::time::Duration::MAX;
            }
        }
        self.table.show(self.playback.landed(now), context);
        let is_burning = |side: Side| self.table.chart(side).cells_marked(Mark::Hit).count() > 0;
        if Side::BOTH.into_iter().any(is_burning) {
            self.table.fires_rest_at = context.now + context.settings().animation.scale(AFTERGLOW);
        }
        if self.playback.is_over(now) {
            advance(self.table, context)
        } else {
            State::Firing(self)
        }
    }
}

pub fn wait_for_peer(mut table: Box<Table>, event: Event, context: &mut Context) -> State {
    if let Event::Input(action) = event {
        aim_ahead(&mut table, &action, context);
    }
    State::RemoteTurn(table)
}

fn aim_ahead(table: &mut Table, action: &Action, context: &mut Context) {
    table.steer(action, context);
    match action {
        Action::Reply(Question::Cell, text) => {
            if let Err(reason) = queue_typed(table, text) {
                context.refuse(reason);
            }
        }
        Action::Command(Command::Undo) => {
            table.queued.pop_back();
        }
        _ => {}
    }
}

fn queue_typed(table: &mut Table, text: &str) -> Result<(), String> {
    if parse_weapon_use(text, table.view.rules()).is_some() {
        return Err("a weapon can be used only on your turn".into());
    }
    let cells = table.read_targets(text)?;
    let queued = table.queued_cells();
    if let Some(at) = cells.iter().find(|at| queued.contains(at)) {
        return Err(format!("{at} is already waiting to be fired at"));
    }
    if table.view.rules().turn() != Turn::Salvo && cells.len() > 1 {
        return Err(ShotError::WrongCount {
            allowed: 1,
            given: cells.len(),
        }
        .to_string());
    }
    table.cursors[table.viewer] = Cursor::at(cells[cells.len() - 1]);
    table.queued.push_back(Queued::Typed(cells));
    Ok(())
}
