//! A game as a file. Reading one plays it through the rules, so it cannot hold an illegal state.

use crate::game::{Battle, Board, BySide, Fleet, Grid, Player, Rules, RulesSetup, Shot, Side};
use crate::model::{
    Awaited, Belief, Game, Leaning, Level, Mode, Next, Remote, Timestamp, Verdict, checked_name,
};
use crate::text::{self, LocatedError, strip_controls};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
/// The letter for a pull of 0; the others lie on either side of it.
const NO_PULL: u8 = b'm';

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GameFile {
    version: u32,
    started: Timestamp,
    /// Text, because TOML's integers stop at 63 bits.
    seed: String,
    mode: ModeName,
    level: Option<Level>,
    /// 1 or 2, as is `resigned`.
    first: u8,
    assisted: bool,
    resigned: Option<u8>,
    shots: Vec<String>,
    players: [PlayerFile; 2],
    belief: Option<BeliefFile>,
    network: Option<Remote>,
    /// Last, so that a file cut short has no rules and is seen to be damaged.
    rules: RulesSetup,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum ModeName {
    Computer,
    Hotseat,
    Network,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlayerFile {
    name: String,
    fleet: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BeliefFile {
    neutral: f64,
    leanings: Vec<LeaningFile>,
    fleets: Vec<FleetFile>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LeaningFile {
    weight: f64,
    across: f64,
    side: f64,
    corner: f64,
    pull: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct FleetFile {
    weight: f64,
    fleet: String,
}

pub fn write(game: &Game) -> Result<String, toml::ser::Error> {
    let (mode, level, belief) = match &game.mode {
        Mode::Computer(level, belief) => (
            ModeName::Computer,
            Some(*level),
            (!belief.is_neutral()).then(|| BeliefFile::of(belief)),
        ),
        Mode::HotSeat => (ModeName::Hotseat, None, None),
        Mode::Network(_) => (ModeName::Network, None, None),
    };
    let player = |side: Side| PlayerFile {
        name: game.name(side).into(),
        fleet: game.fleet(side).map(|fleet| fleet.to_string()),
    };
    toml::to_string_pretty(&GameFile {
        version: VERSION,
        started: game.started,
        seed: game.seed.to_string(),
        mode,
        level,
        first: game.battle.first() as u8 + 1,
        assisted: game.assisted,
        resigned: game.resigned.map(|side| side as u8 + 1),
        shots: game
            .battle
            .log()
            .map(|(_, shot)| shot.to_string())
            .collect(),
        players: Side::BOTH.map(player),
        belief,
        network: game.remote().cloned(),
        rules: game.rules().into(),
    })
}

pub fn read(id: &str, text: &str) -> Result<Game, LocatedError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let file = text::from_toml::<GameFile>(text);
    let version = file
        .as_ref()
        .map(|file| file.version)
        .or_else(|_| text::from_toml(text).map(|it: Versioned| it.version));
    if let Ok(version) = version
        && version > VERSION
    {
        let message = format!(
            "saved by a newer battleship (format {version}, and this one reads up to {VERSION}); upgrade to open it"
        );
        return Err(LocatedError {
            line: None,
            message,
        });
    }
    let damaged = |error: LocatedError| LocatedError {
        message: format!("the game is damaged: {}", error.message),
        ..error
    };
    file.and_then(|file| file.into_game(id, text))
        .map_err(damaged)
}

impl GameFile {
    fn into_game(self, id: &str, text: &str) -> Result<Game, LocatedError> {
        let blame = |key: &str, message: &dyn std::fmt::Display| {
            text::error_at_key(text, &key.split('.').collect::<Vec<&str>>(), message)
        };
        let side = |key: &str, number: u8| {
            Side::BOTH
                .into_iter()
                .find(|&side| side as u8 + 1 == number)
                .ok_or_else(|| blame(key, &"a player is 1 or 2"))
        };
        let rules = self
            .rules
            .check("")
            .map_err(|fault| blame("rules", &fault))?;
        let mode = match (self.mode, self.level, self.network) {
            (ModeName::Computer, Some(level), None) => {
                let belief = self
                    .belief
                    .map_or(Some(Belief::default()), |belief| belief.check(&rules));
                Mode::Computer(
                    level,
                    belief.ok_or_else(|| blame("belief", &"the belief does not suit the rules"))?,
                )
            }
            (ModeName::Hotseat, None, None) => Mode::HotSeat,
            (ModeName::Network, None, Some(mut remote)) => {
                remote.code = strip_controls(&remote.code);
                if let Some(Verdict::Lie(lie)) = &mut remote.verdict {
                    *lie = strip_controls(lie);
                }
                Mode::Network(Box::new(remote))
            }
            _ => {
                return Err(blame(
                    "mode",
                    &"only a computer game has a level, and only a network game has [network]",
                ));
            }
        };
        let mut game = Game {
            id: id.to_owned(),
            started: self.started,
            seed: self
                .seed
                .parse()
                .map_err(|_| blame("seed", &"the seed is not a number"))?,
            mode,
            players: BySide::from_fn(|side| {
                Player::new(&self.players[side as usize].name, Board::new(&rules))
            }),
            battle: Battle::new(&rules, side("first", self.first)?),
            assisted: self.assisted,
            resigned: None,
        };
        for (side, player) in Side::BOTH.into_iter().zip(&self.players) {
            checked_name(&player.name)
                .map_err(|reason| blame(&format!("players.{}.name", side as u8), &reason))?;
            let Some(fleet) = &player.fleet else { continue };
            game.place(
                side,
                &Fleet::parse(fleet, &rules)
                    .map_err(|error| blame(&format!("players.{}.fleet", side as u8), &error))?,
            );
        }
        if !game.has_begun() && (game.remote().is_none() || !self.shots.is_empty()) {
            return Err(blame("players", &"a fleet is missing"));
        }

        let shot = |(index, shot): (usize, &String)| {
            Shot::parse(shot, &rules).map_err(|error| blame(&format!("shots.{index}"), &error))
        };
        let shots: Vec<Shot> = self
            .shots
            .iter()
            .enumerate()
            .map(shot)
            .collect::<Result<_, _>>()?;
        while let played = game.battle.shot_count()
            && played < shots.len()
        {
            let turn = &shots[played..shots.len().min(played + game.battle.shots_allowed())];
            game.replay(turn)
                .map_err(|error| blame(&format!("shots.{played}"), &error))?;
        }
        if let (Some(remote), Next::Peer(Awaited::Answer)) = (game.remote(), game.next()) {
            game.battle
                .check_aim(&remote.aimed)
                .map_err(|error| blame("network.aimed", &error))?;
        }
        game.resigned = self
            .resigned
            .map(|number| side("resigned", number))
            .transpose()?;
        Ok(game)
    }
}

impl BeliefFile {
    fn of(belief: &Belief) -> Self {
        let letters = |row: &[i8]| {
            row.iter()
                .map(|&pull| char::from(NO_PULL.wrapping_add_signed(pull)))
                .collect()
        };
        let leaning = |&(
            weight,
            Leaning {
                ref pull,
                across,
                side,
                corner,
            },
        ): &(f64, Leaning)| {
            LeaningFile {
                weight,
                across,
                side,
                corner,
                pull: pull.rows().map(letters).collect(),
            }
        };
        Self {
            neutral: belief.neutral,
            leanings: belief.leanings.iter().map(leaning).collect(),
            fleets: belief
                .fleets
                .iter()
                .map(|(weight, fleet)| FleetFile {
                    weight: *weight,
                    fleet: fleet.to_string(),
                })
                .collect(),
        }
    }

    fn check(self, rules: &Rules) -> Option<Belief> {
        // More than the admiral ever keeps, and few enough that a move stays quick.
        const MAX_PARTS: usize = 64;
        let size = rules.size();
        let weight = |weight: f64| (weight.is_finite() && weight >= 0.0).then_some(weight);
        let factor = |factor: f64| (1e-6..=1e6).contains(&factor).then_some(factor);
        let leaning = |file: &LeaningFile| {
            let pulls: Vec<i8> = file
                .pull
                .concat()
                .bytes()
                .map(|letter| letter.wrapping_sub(NO_PULL) as i8)
                .collect();
            let is_whole = pulls.len() == size.area()
                && pulls
                    .iter()
                    .all(|pull| (-Leaning::MAX_PULL..=Leaning::MAX_PULL).contains(pull));
            let pull = is_whole.then(|| Grid::from_fn(size, |at| pulls[size.index(at)]))?;
            Some((
                weight(file.weight)?,
                Leaning {
                    pull,
                    across: factor(file.across)?,
                    side: factor(file.side)?,
                    corner: factor(file.corner)?,
                },
            ))
        };
        let fleet =
            |file: &FleetFile| Some((weight(file.weight)?, Fleet::parse(&file.fleet, rules).ok()?));
        let belief = Belief {
            neutral: weight(self.neutral)?,
            leanings: self.leanings.iter().map(leaning).collect::<Option<_>>()?,
            fleets: self.fleets.iter().map(fleet).collect::<Option<_>>()?,
        };
        (belief.leanings.len() + belief.fleets.len() <= MAX_PARTS).then_some(belief)
    }
}
