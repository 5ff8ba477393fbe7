//! The states in which it is not the player's turn. They can aim and fire in all of them, and the
//! shot waits for their turn.

use super::{Table, advance, advance_by};
use crate::app::{Action, Context, Event, Job, JobId, JobOutput, LearningScope, Playback, State};
use crate::game::{Mark, Side};
use crate::model::{Level, Next, Order};
use crate::preferences::Command;

pub struct AiTurn {
    pub table: Box<Table>,
    job: JobId,
}

impl AiTurn {
    /// Starts the job in which the admiral reads the player's history and then places its fleet.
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
                self.table.aim_ahead(&action, context);
                State::AiTurn(self)
            }
            _ => State::AiTurn(self),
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
    pub(super) fn open(table: Box<Table>, playback: Playback, context: &Context) -> State {
        let mut firing = Self { table, playback };
        firing.hurry_if_a_shot_waits(context);
        State::Firing(firing)
    }

    /// The shot that ends the game keeps its time, as nothing can follow it.
    fn hurry_if_a_shot_waits(&mut self, context: &Context) {
        if !self.table.early_inputs.is_empty() && self.table.view.next != Next::Over {
            self.playback.hurry(context.now);
        }
    }

    /// Follows an action, and gives whether it skips the rest of the animation.
    fn act(&mut self, action: &Action, context: &mut Context) -> bool {
        if self.table.aim_ahead(action, context) {
            self.hurry_if_a_shot_waits(context);
            // Side by side no shot may wait, or the other player's keys would be added to it.
            return self.table.view.is_seen_by_both();
        }
        matches!(
            action,
            Action::Command(Command::Confirm | Command::Select) | Action::Click(_)
        )
    }

    pub(in crate::app) fn update(mut self, event: Event, context: &mut Context) -> State {
        let mut now = context.now;
        if let Event::Input(action) = event
            && self.act(&action, context)
        {
            now = std::time::Duration::MAX;
        }
        self.table.show(self.playback.landed(now), context);
        let is_burning = |side: Side| self.table.chart(side).cells_marked(Mark::Hit).count() > 0;
        if Side::BOTH.into_iter().any(is_burning) {
            self.table.fires_rest_at = context.now + context.animation().scale(AFTERGLOW);
        }
        if self.playback.is_over(now) {
            advance(self.table, context)
        } else {
            State::Firing(self)
        }
    }
}

pub fn wait_for_peer(mut table: Box<Table>, event: Event, context: &mut Context) -> State {
    match event {
        Event::Input(action) => {
            table.aim_ahead(&action, context);
        }
        // The move was not made, so those that were to follow it are not made in its place.
        Event::Failed(_) if table.unanswered.is_some() && table.is_on_a_server() => {
            table.unanswered = None;
            table.early_inputs.clear();
        }
        _ => {}
    }
    State::RemoteTurn(table)
}
