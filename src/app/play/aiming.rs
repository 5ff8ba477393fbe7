//! Takes the player's presses towards a move, on their turn or ahead of it. An early press is kept,
//! and goes through the same [`DraftMove`] when the turn comes. So the pace of the keys does not
//! change what they fire.

use super::Table;
use super::draft_move::{DraftMove, MoveInput, MoveLimits};
use crate::app::{Action, Context, Cursor};
use crate::game::{Coord, Move, WeaponUse};
use crate::language::say;
use crate::text::with_commas;

/// This many early presses are more than any game needs.
const MAX_EARLY_INPUTS: usize = 1024;

/// What the early presses come to, as far as can be told before the turn.
pub struct Plan {
    /// The moves that wait, in the order that they will be made.
    pub moves: Vec<Move>,
    /// The move that is being chosen to follow them.
    pub draft: DraftMove,
    limits: MoveLimits,
}

impl Plan {
    /// The number of cells in the move that is being chosen.
    pub fn shots(&self) -> usize {
        self.limits.shots()
    }

    /// The cells that the waiting moves are aimed at, and then the marks.
    pub fn cells(&self) -> Vec<Coord> {
        let waiting = self.moves.iter().flat_map(aimed_cells);
        waiting.chain(&self.draft.marks).copied().collect()
    }

    pub fn is_empty(&self) -> bool {
        self.moves.is_empty() && self.draft.is_empty()
    }
}

fn aimed_cells(chosen: &Move) -> &[Coord] {
    match chosen {
        Move::Fire(cells) => cells,
        Move::Use(used) => std::slice::from_ref(&used.at),
    }
}

/// Why the shots that were chosen ahead will never be fired.
#[derive(Clone, Copy)]
pub(super) enum Interruption {
    /// Side by side, the keys have gone to the next shooter.
    TurnPassed,
    TurnOver,
    GameOver,
}

/// An input that has changed a draft, and the move that it finished, if it did.
type Taken = (MoveInput, Option<Move>);

impl Table {
    pub fn plan(&self) -> Plan {
        let mut plan = Plan {
            moves: Vec::new(),
            draft: DraftMove::default(),
            limits: self.limits(),
        };
        if let Some(sent) = &self.unanswered {
            plan.limits.reserve(sent);
        }
        for input in &self.early_inputs {
            if let Ok(Some(chosen)) = plan.draft.follow(input, &plan.limits) {
                plan.limits.reserve(&chosen);
                plan.moves.push(chosen);
            }
        }
        plan
    }

    /// Whether the player has moved their aim since their last move, or has chosen something ahead.
    pub fn is_aiming_ahead(&self) -> bool {
        self.trigger.has_aimed || !self.early_inputs.is_empty()
    }

    /// Whether Enter, pressed ahead of the turn, would go towards a move.
    pub fn fires_ahead(&self, draft: &DraftMove) -> bool {
        self.trigger.has_aimed || !draft.is_empty()
    }

    /// The draft's weapon, as it would be used at the cursor.
    pub fn aimed_weapon(&self, draft: &DraftMove) -> Option<WeaponUse> {
        draft.weapon_through(self.cursors[self.viewer].at, self.view.rules().size())
    }

    fn limits(&self) -> MoveLimits {
        MoveLimits::of(&self.view.battle, self.viewer)
    }

    fn input_of(&mut self, action: &Action, context: &mut Context) -> Option<MoveInput> {
        self.follow_cursor_and_odds(action, context);
        MoveInput::of(action, self.cursors[self.viewer].at, self.viewer.other())
            .filter(|_| self.view.may_play())
    }

    /// Follows an action on the viewer's turn. Gives the move that it finishes, if it does.
    pub(super) fn aim(
        &mut self,
        action: &Action,
        draft: &mut DraftMove,
        context: &mut Context,
    ) -> Option<Move> {
        let input = self.input_of(action, context)?;
        self.take(input, draft, &self.limits(), context)?.1
    }

    /// Follows an action ahead of the viewer's turn. Gives whether it was kept for that turn.
    pub(super) fn aim_ahead(&mut self, action: &Action, context: &mut Context) -> bool {
        let Some(input) = self.input_of(action, context) else {
            return false;
        };
        let mut plan = self.plan();
        if input == MoveInput::Undo && plan.draft.is_empty() {
            self.take_last_move_back(plan.moves.len());
        } else if input.pulls_trigger() && !self.fires_ahead(&plan.draft) {
            // The press still counts towards a held key, which must not fire when the turn comes.
            self.trigger.is_held(context.now);
        } else if self.early_inputs.len() == MAX_EARLY_INPUTS {
            context.refuse_without_retry(say!("battle-too-many-waiting"));
        } else if let Some((input, _)) = self.take(input, &mut plan.draft, &plan.limits, context) {
            self.early_inputs.push_back(input);
            return true;
        }
        false
    }

    /// Applies an input to the draft, unless it is refused or comes from a held key.
    fn take(
        &mut self,
        input: MoveInput,
        draft: &mut DraftMove,
        limits: &MoveLimits,
        context: &mut Context,
    ) -> Option<Taken> {
        let is_held = input.pulls_trigger() && self.trigger.is_held(context.now);
        let mut changed = draft.clone();
        let followed = changed.follow(&input, limits);
        let chosen = followed.map_err(|reason| context.refuse(reason)).ok()?;
        let is_unmeant = is_held && (chosen.is_some() || !self.fires_ahead(draft));
        if is_unmeant || (chosen.is_none() && changed == *draft) {
            return None;
        }
        *draft = changed;
        let cells = chosen.as_ref().map_or(&draft.marks[..], aimed_cells);
        let cursor = &mut self.cursors[self.viewer];
        // A torpedo's cell is at the edge, and not where the player was looking.
        let is_torpedo = matches!(&chosen, Some(Move::Use(used)) if used.heading.is_some());
        if let (MoveInput::Typed(_), Some(&last), false) = (&input, cells.last(), is_torpedo) {
            *cursor = Cursor::at(last);
        }
        if chosen.is_some() {
            // A salvo can be fired with the aim already on a cell for the next one.
            self.trigger.has_aimed &= !is_torpedo && !cells.contains(&cursor.at);
            self.trigger.guard(context.now);
        } else if !input.pulls_trigger() {
            self.trigger.note_aim();
        }
        Some((input, chosen))
    }

    /// Drops the press that finished the last waiting move. A salvo keeps its marks.
    fn take_last_move_back(&mut self, waiting_moves: usize) {
        while self.early_inputs.pop_back().is_some() && self.plan().moves.len() == waiting_moves {}
        self.trigger.release();
    }

    /// Begins the viewer's turn with their early presses. Gives the move that they finish, if they do.
    pub(super) fn replay_early_inputs(
        &mut self,
        draft: &mut DraftMove,
        context: &mut Context,
    ) -> Option<Move> {
        let limits = self.limits();
        while let Some(input) = self.early_inputs.pop_front() {
            match (draft.follow(&input, &limits), input.target()) {
                (Ok(None), _) => {}
                (Ok(chosen), _) => return chosen,
                (Err(reason), None) => context.refuse_without_retry(reason),
                (Err(reason), Some(target)) if reason.contains(&target) => {
                    context.refuse_without_retry(say!("battle-waiting-shot-dropped", reason))
                }
                (Err(reason), Some(target)) => {
                    context.refuse_without_retry(say!("battle-nothing-fired-at", target, reason))
                }
            }
        }
        None
    }

    /// Says so, if shots that were chosen ahead can no longer be fired.
    pub(super) fn drop_early_inputs(&mut self, interruption: Interruption, context: &mut Context) {
        let cells = with_commas(self.plan().cells());
        if !cells.is_empty() {
            context.refuse_without_retry(match interruption {
                Interruption::TurnPassed => say!("battle-unfired-as-turn-passed", cells),
                Interruption::TurnOver => say!("battle-unfired-as-turn-over", cells),
                Interruption::GameOver => say!("battle-unfired-as-game-over", cells),
            });
        }
        self.early_inputs.clear();
    }
}
