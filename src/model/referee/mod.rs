//! Applies orders to a game whose fleets are both on this machine: every local game, and a server's.

mod copies;
mod post;

pub use post::check_rules_for_post;

use crate::game::{BySide, Fleet, Move, ShotError, Side};
use crate::model::{Belief, Game, Mode, Notes, Schedule, Stoppage};

/// What a player asks to have done in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Place(Fleet),
    Play(Move),
    KeepNotes(Notes),
    UseOdds,
    Resign,
    Abandon,
    /// Wins a game with no clock whose other player has stayed away.
    ClaimWin,
    Rematch,
    Chat(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Referee {
    pub(super) game: Game,
    /// The first hunt of a game by post, which `post.rs` explains.
    pub(super) first_hunt: Option<Box<Game>>,
}

impl Referee {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            first_hunt: None,
        }
    }

    /// The game with both fleets. A screen gets only a [`super::View`] of it.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_over(&self) -> bool {
        self.game.result().is_some()
    }

    /// Whether the game is waiting for this side's fleet or move.
    pub fn awaits(&self, side: Side) -> bool {
        if self.is_in_first_hunt() {
            side == Side::Two
        } else if self.game.has_begun() {
            !self.is_over() && self.game.battle.turn() == Some(side)
        } else {
            !self.game.has_placed(side)
        }
    }

    /// Applies an order. One that is out of turn is ignored. An illegal move is an error, and
    /// changes nothing.
    pub fn apply(&mut self, side: Side, order: Order) -> Result<(), ShotError> {
        let has_begun = self.game.has_begun();
        match order {
            _ if self.is_over() => {}
            Order::Place(fleet) => {
                if self.awaits(side) && !has_begun && fleet.rules() == self.game.rules() {
                    self.game.place(side, &fleet);
                }
            }
            Order::Play(_) if !self.awaits(side) || !has_begun => {}
            Order::Play(chosen) => match self.game.mode.schedule() {
                Schedule::Live => {
                    self.game.play(&chosen)?;
                }
                Schedule::ByPost => self.play_by_post(side, &chosen)?,
            },
            Order::KeepNotes(notes) => self.game.notes[side] = notes,
            Order::UseOdds => self.note_use_of_odds(side),
            Order::Resign => self.forfeit(side, None),
            Order::Abandon if self.game.may_be_called_off() => self.call_off(),
            // These orders change nothing in this game.
            Order::Abandon | Order::ClaimWin | Order::Rematch | Order::Chat(_) => {}
        }
        Ok(())
    }

    fn note_use_of_odds(&mut self, side: Side) {
        if self.game.mode.check_odds().is_err() {
            return;
        }
        match self.game.refereed_mut() {
            Some(refereed) => refereed.has_used_odds[side] = true,
            None => self.game.assisted = true,
        }
    }

    /// Ends the game against `loser`, or calls it off if that is still allowed.
    pub fn forfeit(&mut self, loser: Side, cause: Option<Stoppage>) {
        if self.game.may_be_called_off() {
            return self.call_off();
        }
        if let Some(refereed) = self.game.refereed_mut() {
            refereed.stoppage = cause;
        }
        self.game.resigned = Some(loser);
    }

    /// Ends the game against a bot that has broken the protocol. It loses even before the first shot.
    pub fn disqualify(&mut self, loser: Side, fault: &str) {
        if let Some(refereed) = self.game.refereed_mut() {
            refereed.fault = Some(fault.into());
        }
        self.game.resigned = Some(loser);
    }

    /// Ends a server's game with no winner. Any other game is left as it is.
    pub fn call_off(&mut self) {
        if let Some(refereed) = self.game.refereed_mut() {
            refereed.stoppage = Some(Stoppage::CalledOff);
        }
    }

    pub fn rename(&mut self, side: Side, name: &str) {
        self.game.rename(side, name);
    }

    /// Records the ratings before and after the game. `before` is given again because other games
    /// may have moved the ratings since this one began.
    pub fn set_ratings(&mut self, before: BySide<f64>, after: BySide<f64>) {
        if let Some(refereed) = self.game.refereed_mut() {
            refereed.ratings = Some(before);
            refereed.new_ratings = Some(after);
        }
    }

    /// Sets what the computer expects of its opponent's fleet.
    pub fn set_belief(&mut self, expected: Belief) {
        if let Mode::Computer(_, belief) = &mut self.game.mode {
            *belief = expected;
        }
    }

    pub fn set_par(&mut self, par: usize) {
        if let Mode::Hunt(hunt) = &mut self.game.mode {
            hunt.par = Some(par);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Rules;
    use crate::testing::{at, refereed};

    #[test]
    fn orders_out_of_turn_or_against_the_rules_change_nothing() {
        let fleets = [1, 2].map(|seed| Fleet::random(&Rules::classic(), seed));
        let mut referee = refereed(&fleets);
        let fire = |cell: &str| Order::Play(Move::Fire(vec![at(cell)]));
        referee.apply(Side::One, fire("A1")).unwrap();
        let before = referee.clone();
        referee.apply(Side::One, fire("A2")).unwrap();
        assert!(referee.apply(Side::Two, fire("K1")).is_err());
        referee
            .apply(Side::Two, Order::Place(fleets[0].clone()))
            .unwrap();
        referee.apply(Side::Two, Order::Abandon).unwrap();
        referee.apply(Side::Two, Order::UseOdds).unwrap();
        assert_eq!(referee, before);
    }

    #[test]
    fn resigning_loses_only_after_the_first_shot() {
        let mut early = refereed(&[1, 2].map(|seed| Fleet::random(&Rules::classic(), seed)));
        let mut late = early.clone();
        early.apply(Side::Two, Order::Resign).unwrap();
        assert!(early.is_over() && early.game.winner().is_none());
        late.apply(Side::One, Order::Play(Move::Fire(vec![at("A1")])))
            .unwrap();
        late.apply(Side::Two, Order::Resign).unwrap();
        assert_eq!(late.copy_for_seat(Side::Two, 0).winner(), Some(Side::Two));
        assert!(late.copy_for_spectators().fleet(Side::Two).is_some());
    }
}
