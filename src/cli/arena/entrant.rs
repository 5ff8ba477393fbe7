//! Who can enter the arena, behind one interface that follows the bot protocol.

use super::program::Program;
use super::referee::Referee;
use crate::ai::{Bot, Prior, Shooter};
use crate::game::{Coord, Fleet, Rules, Shot};
use crate::model::Level;
use crate::text::strip_controls;
use anyhow::{Context, Result};

/// Why a player lost a game without finishing it.
pub type Forfeit = String;

pub trait Entrant {
    fn new_game(&mut self, seed: u64) -> Result<(), Forfeit>;
    fn place(&mut self) -> Result<Fleet, Forfeit>;
    fn shoot(&mut self, shots: usize) -> Result<Vec<Coord>, Forfeit>;
    fn result(&mut self, shot: &Shot);
    fn incoming(&mut self, at: Coord);
    fn reveal(&mut self, fleet: &Fleet);
}

/// A player as the command line names it.
pub struct Entry {
    pub name: String,
    kind: Kind,
}

enum Kind {
    BuiltIn(Shooter, Option<Prior>),
    Command(Vec<String>),
}

impl Entry {
    pub fn everyone() -> Vec<Self> {
        let names = [
            "random", "cadet", "officer", "captain", "density", "admiral",
        ];
        names
            .iter()
            .filter_map(|name| Self::parse(name).ok())
            .collect()
    }

    pub fn parse(name: &str) -> Result<Self> {
        let admiral = Shooter::Level(Level::Admiral);
        let kind = match (
            name,
            Level::ALL.into_iter().find(|level| level.key() == name),
        ) {
            (_, Some(level)) => Kind::BuiltIn(Shooter::Level(level), Prior::of_bot(level)),

            ("random", _) => Kind::BuiltIn(Shooter::Random, None),
            ("density", _) => Kind::BuiltIn(Shooter::Density, None),
            ("admiral-neutral", _) => Kind::BuiltIn(admiral, None),
            ("admiral-person", _) => Kind::BuiltIn(admiral, Some(Prior::Person)),
            _ => {
                let words = shlex::split(name).filter(|words| !words.is_empty());
                let words = words.with_context(|| {
                    format!("\"{name}\" is not a command line; check its quotes")
                })?;
                Program::check(&words)?;
                Kind::Command(words)
            }
        };
        Ok(Self {
            name: strip_controls(name),
            kind,
        })
    }

    /// The player at the start of a match, knowing nothing of its opponent.
    pub fn enter<'a>(&'a self, referee: &'a Referee) -> Box<dyn Entrant + 'a> {
        match &self.kind {
            &Kind::BuiltIn(shooter, start) => Box::new(BuiltIn {
                shooter,
                start,
                rules: referee.rules,
                bot: None,
            }),
            Kind::Command(words) => Box::new(Program::new(words, referee)),
        }
    }
}

struct BuiltIn<'a> {
    shooter: Shooter,
    start: Option<Prior>,
    rules: &'a Rules,
    bot: Option<Bot>,
}

impl BuiltIn<'_> {
    fn bot(&mut self) -> &mut Bot {
        self.bot.as_mut().expect("the referee starts a game first")
    }
}

impl Entrant for BuiltIn<'_> {
    fn new_game(&mut self, seed: u64) -> Result<(), Forfeit> {
        match &mut self.bot {
            Some(bot) => bot.next_game(seed),
            None => self.bot = Some(Bot::new(self.shooter, self.start, self.rules, seed)),
        }
        Ok(())
    }

    fn place(&mut self) -> Result<Fleet, Forfeit> {
        Ok(self.bot().place())
    }

    fn shoot(&mut self, shots: usize) -> Result<Vec<Coord>, Forfeit> {
        Ok(self.bot().shoot(shots))
    }

    fn result(&mut self, shot: &Shot) {
        self.bot()
            .result(shot.clone())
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
