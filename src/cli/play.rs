//! The commands that open a front end.

use super::{Options, warn};
use crate::app::{App, Destination, Event, Purpose};
use crate::arguments::{Audience, Launching, PlayCommand};
use crate::history::{Archive, Summary};
use crate::language::{Language, say};
use crate::model::{Game, Seating, View};
use crate::plain;
use crate::runtime::Driver;
use crate::scenario::challenge_line;
use crate::store::{Store, load_game};
use crate::terminal;
use crate::words;
use anyhow::{Context, Result};
use std::io::{self, IsTerminal, Write};
use std::net::{IpAddr, Ipv4Addr};
use std::path::Path;

pub fn bind_address(text: &str) -> Result<IpAddr, &'static str> {
    if text == "localhost" {
        return Ok(Ipv4Addr::LOCALHOST.into());
    }
    text.trim_matches(['[', ']'])
        .parse()
        .map_err(|_| "give one of this machine's addresses, such as 127.0.0.1 or ::1")
}

pub fn run(command: PlayCommand, options: &Options, out: &mut impl Write) -> Result<()> {
    let rules_in_use = || {
        let launch = options.launch(&Store::locate())?;
        if let Some(warning) = &launch.warning {
            warn(warning);
        }
        Ok(launch.preferences.rules.rules)
    };
    match command.launching(rules_in_use)? {
        Launching::Open(destination) => open(options, destination),
        Launching::PrintChallenge(fleet) => Ok(writeln!(out, "{}", challenge_line(&fleet, None))?),
    }
}

fn has_unicode() -> bool {
    terminal::detect(|name| std::env::var(name).unwrap_or_default()).has_unicode
}

/// Who a game would be shown to.
pub fn audience() -> Audience {
    if io::stdin().is_terminal() && io::stdout().is_terminal() {
        Audience::Terminal {
            language: Language::of_system(),
            has_unicode: has_unicode(),
        }
    } else {
        Audience::Script
    }
}

pub fn open(options: &Options, destination: Destination) -> Result<()> {
    let store = Store::locate();
    let mut launch = options.launch_at(&destination, &store, audience())?;
    if options.plain {
        if let Some(warning) = launch.warning.take() {
            warn(&warning);
        }
        let mut driver = Driver::new(App::new(launch, destination), store);
        if !has_unicode() {
            driver.dispatch(Event::AsciiTerminal);
        }
        return plain::run(driver, plain::Streams::standard());
    }
    terminal::run(App::new(launch, destination), store)
}

/// Plain mode begins in a game, so that a script needs no lines for the menu.
pub fn local(options: &Options) -> Result<()> {
    if options.plain {
        open(options, Destination::Computer)
    } else {
        open(options, Destination::Menu)
    }
}

pub fn hot_seat(options: &Options, seating: Seating) -> Result<()> {
    if options.plain || options.name.len() >= 2 {
        open(options, Destination::HotSeat(seating, None))
    } else {
        open(options, Destination::HotSeatNames(seating))
    }
}

pub fn resume(options: &Options) -> Result<()> {
    let id = newest(Archive::unfinished).context(say!("command-no-unfinished-game"))?;
    open(options, Destination::Stored { id })
}

pub fn replay(options: &Options, file: Option<&Path>, out: &mut impl Write) -> Result<()> {
    let game = stored_game(file)?;
    if options.plain {
        return Ok(writeln!(
            out,
            "{}",
            words::transcript(&View::for_replay(&game))
        )?);
    }
    open(
        options,
        Destination::Replay(Box::new(game), Purpose::Replay),
    )
}

/// The game in `file`, or the newest finished one.
pub fn stored_game(file: Option<&Path>) -> Result<Game> {
    match file {
        Some(file) => load_game(file),
        None => Store::locate()
            .game(&newest(Archive::finished).context(say!("command-no-finished-game"))?),
    }
}

/// The id of the first game that `among` lists. Warns of files that could not be read, as the
/// newest game may be one of them.
fn newest(among: fn(&Archive) -> Vec<&Summary>) -> Option<String> {
    let archive = Store::locate().archive();
    for problem in &archive.problems {
        warn(problem);
    }
    among(&archive).first().map(|game| game.id.clone())
}
