//! One of the engine's own shooters as a contestant.

use super::contestant::{Contestant, ForfeitReason};
use crate::ai::{Bot, Prior, Shooter};
use crate::game::{Coord, Fleet, Move, Rules, Shot};

pub struct BuiltIn<'a> {
    shooter: Shooter,
    prior: Option<Prior>,
    rules: &'a Rules,
    bot: Option<Bot>,
}

impl<'a> BuiltIn<'a> {
    pub fn new(shooter: Shooter, prior: Option<Prior>, rules: &'a Rules) -> Self {
        Self {
            shooter,
            prior,
            rules,
            bot: None,
        }
    }

    fn bot(&mut self) -> &mut Bot {
        self.bot.as_mut().expect("the referee starts a game first")
    }
}

impl Contestant for BuiltIn<'_> {
    fn new_game(&mut self, seed: u64) -> Result<(), ForfeitReason> {
        match &mut self.bot {
            Some(bot) => bot.next_game(seed),
            None => self.bot = Some(Bot::new(self.shooter, self.prior, self.rules, seed)),
        }
        Ok(())
    }

    fn place(&mut self) -> Result<Fleet, ForfeitReason> {
        Ok(self.bot().place())
    }

    fn shoot(&mut self, shots: usize) -> Result<Move, ForfeitReason> {
        Ok(self.bot().shoot(shots))
    }

    fn result(&mut self, line: &[Shot]) {
        self.bot()
            .result(line)
            .expect("the referee's results are true");
    }

    fn incoming(&mut self, at: Coord) {
        self.bot()
            .incoming(at)
            .expect("the referee passes on legal shots");
    }

    fn reveal(&mut self, fleet: &Fleet) {
        self.bot().reveal(fleet.clone());
    }
}
