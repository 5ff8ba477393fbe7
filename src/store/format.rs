//! A game as a file. Reading one plays it through the rules, so it cannot hold an illegal state.

use super::belief::BeliefFile;
use super::log;
use crate::game::{Board, BySide, Fleet, Player, Rules, RulesSetup, Side, parse_cells};
use crate::language::say;
use crate::model::{
    Awaited, Belief, Game, Hunt, HuntTarget, Level, Mode, Next, Note, Notes, Refereed, Remote,
    Seating, Verdict, checked_name,
};
use crate::text::{self, LocatedError, joined, strip_controls};
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::fmt::Display;

/// The version of the format. Every earlier one is this one without some of its keys.
const VERSION: u32 = 5;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GameFile {
    version: u32,
    #[serde(with = "crate::model::timestamp")]
    started: Timestamp,
    /// The seed is written as text, because TOML's integers stop at 63 bits.
    seed: String,
    mode: ModeName,
    level: Option<Level>,
    mission: Option<String>,
    has_aim: Option<bool>,
    /// The date of a daily.
    date: Option<Date>,
    /// Whether a hunt is only for practice.
    practice: Option<bool>,
    /// A hunt's par, in shots.
    par: Option<usize>,
    /// The player who fires first: 1 or 2.
    first: u8,
    assisted: bool,
    /// The player who resigned: 1 or 2.
    resigned: Option<u8>,
    shots: Vec<String>,
    players: [PlayerFile; 2],
    belief: Option<BeliefFile>,
    network: Option<Remote>,
    refereed: Option<Refereed>,
    /// The rules come last, so that a file cut short lacks them and is seen to be damaged.
    rules: RulesSetup,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum ModeName {
    Computer,
    Hotseat,
    #[serde(rename = "side-by-side")]
    SideBySide,
    Network,
    Refereed,
    Daily,
    Challenge,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlayerFile {
    name: String,
    fleet: Option<String>,
    /// The cells that the player has noted as suspected, with spaces between them.
    suspected: Option<String>,
    clear: Option<String>,
}

pub fn write(game: &Game) -> Result<String, toml::ser::Error> {
    let noted = |side: Side, note: Note| {
        Some(joined(note.cells_in(&game.notes[side]), " ")).filter(|cells| !cells.is_empty())
    };
    let player = |side: Side| PlayerFile {
        suspected: noted(side, Note::Suspected),
        clear: noted(side, Note::Clear),
        name: game.name(side).into(),
        fleet: game.fleet(side).map(|fleet| fleet.to_string()),
    };
    let mut file = GameFile {
        version: VERSION,
        started: game.started,
        seed: game.seed.to_string(),
        mode: ModeName::Hotseat,
        level: None,
        mission: game.mission.clone(),
        has_aim: game.has_aim.then_some(true),
        date: None,
        practice: None,
        par: None,
        first: number_of(game.battle.first()),
        assisted: game.assisted,
        resigned: game.resigned.map(number_of),
        shots: log::lines(&game.battle),
        players: Side::BOTH.map(player),
        belief: None,
        network: None,
        refereed: game.refereed().cloned(),
        rules: game.rules().into(),
    };
    match &game.mode {
        Mode::HotSeat(Seating::Passing) => {}
        Mode::HotSeat(Seating::SideBySide) => file.mode = ModeName::SideBySide,
        Mode::Computer(level, belief) => {
            file.mode = ModeName::Computer;
            file.level = Some(*level);
            if !belief.is_neutral() {
                file.belief = Some(BeliefFile::of(belief));
            }
        }
        Mode::Network(remote) => {
            file.mode = ModeName::Network;
            file.network = Some((**remote).clone());
        }
        Mode::Refereed(_) => file.mode = ModeName::Refereed,
        Mode::Hunt(hunt) => {
            (file.mode, file.date) = match hunt.target {
                HuntTarget::Daily(date) => (ModeName::Daily, Some(date)),
                HuntTarget::Challenge => (ModeName::Challenge, None),
            };
            file.practice = Some(hunt.is_practice);
            file.par = hunt.par;
        }
    }
    toml::to_string_pretty(&file)
}

fn stated_version(text: &str) -> Option<u32> {
    let document: toml_edit::DocumentMut = text.parse().ok()?;
    document.get("version")?.as_integer()?.try_into().ok()
}

pub fn read(id: &str, text: &str) -> Result<Game, LocatedError> {
    let file = text::from_toml::<GameFile>(text);
    // A file of a newer format may not parse as a `GameFile`, but still states its version.
    let version = match &file {
        Ok(file) => file.version,
        Err(_) => stated_version(text).unwrap_or(VERSION),
    };
    if version > VERSION {
        let message = say!("file-game-from-newer-version", version, newest = VERSION);
        return Err(LocatedError {
            line: None,
            message,
        });
    }
    let game = file.and_then(|file| file.to_game(id).map_err(|damage| damage.located_in(text)));
    game.map_err(|error| LocatedError {
        message: say!("file-game-damaged", reason = error.message),
        ..error
    })
}

/// What is wrong with a file, and the key that it is under, such as `shots.4`.
struct Damage {
    key: String,
    message: String,
}

impl Damage {
    fn at(key: impl Display, message: impl Display) -> Self {
        Self {
            key: key.to_string(),
            message: message.to_string(),
        }
    }

    fn located_in(self, text: &str) -> LocatedError {
        let path: Vec<&str> = self.key.split('.').collect();
        text::error_at_key(text, &path, self.message)
    }
}

fn number_of(side: Side) -> u8 {
    side as u8 + 1
}

fn side_numbered(number: u8, key: &str) -> Result<Side, Damage> {
    let side = Side::BOTH
        .into_iter()
        .find(|&side| number_of(side) == number);
    side.ok_or_else(|| Damage::at(key, say!("file-damage-player-number")))
}

impl GameFile {
    fn to_game(&self, id: &str) -> Result<Game, Damage> {
        let rules = self
            .rules
            .check("")
            .map_err(|error| Damage::at("rules", error))?;
        let mode = self.to_mode(&rules)?;
        let seed = self
            .seed
            .parse()
            .map_err(|_| Damage::at("seed", say!("file-damage-seed")))?;
        let first = side_numbered(self.first, "first")?;
        let mut game = Game {
            id: id.to_owned(),
            started: self.started,
            seed,
            battle: mode.battle(&rules, first),
            mode,
            players: BySide::new(
                self.to_player(Side::One, &rules)?,
                self.to_player(Side::Two, &rules)?,
            ),

            mission: self.mission.clone(),
            has_aim: self.has_aim.unwrap_or(false),
            assisted: self.assisted,
            resigned: None,
            notes: BySide::new(self.to_notes(Side::One)?, self.to_notes(Side::Two)?),
        };
        // Only a game against a remote player is saved before both fleets are placed.
        if !game.has_begun() && (game.mode.connection().is_none() || !self.shots.is_empty()) {
            return Err(Damage::at("players", say!("file-damage-fleet-missing")));
        }
        log::replay(&self.shots, &mut game)
            .map_err(|line| Damage::at(format!("shots.{}", line.index), line.message))?;
        if game.remote().is_some_and(|remote| !remote.aimed.is_empty()) {
            let damage = |message: &dyn Display| Damage::at("network.aimed", message);
            let aimed = game
                .aimed()
                .ok_or_else(|| damage(&say!("file-damage-not-a-move")))?;
            if game.next() == Next::Peer(Side::Two, Awaited::Answer) {
                game.battle.check_move(&aimed).map_err(|it| damage(&it))?;
            }
        }
        if let Some(number) = self.resigned {
            game.resigned = Some(side_numbered(number, "resigned")?);
        }
        Ok(game)
    }

    fn to_mode(&self, rules: &Rules) -> Result<Mode, Damage> {
        match (self.mode, self.level, self.network.clone()) {
            (ModeName::Computer, Some(level), None) => {
                let Some(file) = &self.belief else {
                    return Ok(Mode::Computer(level, Belief::default()));
                };
                match file.to_belief(rules) {
                    Some(belief) => Ok(Mode::Computer(level, belief)),
                    None => Err(Damage::at("belief", say!("file-damage-belief"))),
                }
            }
            (ModeName::Hotseat, None, None) => Ok(Mode::HotSeat(Seating::Passing)),
            (ModeName::SideBySide, None, None) => Ok(Mode::HotSeat(Seating::SideBySide)),
            (ModeName::Network, None, Some(mut remote)) => {
                remote.code = strip_controls(&remote.code);
                if let Some(Verdict::Lie(lie)) = &mut remote.verdict {
                    *lie = strip_controls(lie);
                }
                Ok(Mode::Network(Box::new(remote)))
            }
            (ModeName::Refereed, None, None) => match &self.refereed {
                Some(refereed) => Ok(Mode::Refereed(Box::new(Refereed {
                    tournament: refereed.tournament.as_deref().map(strip_controls),
                    fault: refereed.fault.as_deref().map(strip_controls),
                    ..refereed.clone()
                }))),
                None => Err(Damage::at("mode", say!("file-damage-refereed"))),
            },
            (ModeName::Daily, None, None) => match self.date {
                Some(date) => Ok(self.hunt_of(HuntTarget::Daily(date))),
                None => Err(Damage::at("mode", say!("file-damage-daily-without-date"))),
            },
            (ModeName::Challenge, None, None) => Ok(self.hunt_of(HuntTarget::Challenge)),
            _ => Err(Damage::at("mode", say!("file-damage-mode"))),
        }
    }

    fn hunt_of(&self, target: HuntTarget) -> Mode {
        Mode::Hunt(Hunt {
            target,
            is_practice: self.practice == Some(true),
            par: self.par,
        })
    }

    fn to_notes(&self, side: Side) -> Result<Notes, Damage> {
        let index = side as usize;
        let player = &self.players[index];
        let mut notes = Notes::new();
        for (key, note, text) in [
            ("suspected", Note::Suspected, &player.suspected),
            ("clear", Note::Clear, &player.clear),
        ] {
            let cells = text.as_deref().map_or(Ok(Vec::new()), parse_cells);
            let cells = cells.map_err(|it| Damage::at(format!("players.{index}.{key}"), it))?;
            notes.extend(cells.into_iter().map(|at| (at, note)));
        }
        Ok(notes)
    }

    fn to_player(&self, side: Side, rules: &Rules) -> Result<Player, Damage> {
        let index = side as usize;
        let player = &self.players[index];
        let name = checked_name(&player.name)
            .map_err(|reason| Damage::at(format!("players.{index}.name"), reason))?;
        let Some(fleet) = &player.fleet else {
            return Ok(Player::new(&name, Board::new(rules)));
        };
        let fleet = Fleet::parse(fleet, rules)
            .map_err(|error| Damage::at(format!("players.{index}.fleet"), error))?;
        Ok(Player::new(&name, Board::with_fleet(&fleet)))
    }
}
