//! The command line: flags, a file for each subcommand, and how errors end the program.

mod arena;
mod bot;
mod manual;
mod odds;
mod play;
mod puzzle;
mod review;
#[cfg_attr(not(feature = "server"), path = "no_server.rs")]
mod serve;
mod stats;
#[cfg(feature = "server")]
mod web;

use crate::app::Destination;
use crate::arguments::{Audience, Options, PlayCommand};
use crate::model::{Seat, Seating};
use crate::plain::is_dumb_terminal;
use crate::store::UnknownName;
use crate::text::{flag_with_plain_dashes, joined, strip_controls};
use anyhow::Result;
use clap::{ArgMatches, Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::net::IpAddr;
use std::path::PathBuf;
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  battleship                            play, from the menu
  battleship --level admiral --rules salvo
  battleship --hotseat --name Ann --name Bo
  battleship --plain                    line by line, for screen readers and pipes
  battleship host                       shows the line for a friend to run
  battleship daily                      one try at the day's fleet
  battleship challenge                  hide a fleet in a code, for a friend to hunt
  battleship campaign                   twelve missions; the first teaches the game
  battleship puzzle                     the newspaper puzzle, with hints that explain
  battleship review                     grade your last game
  battleship train                      practise finding the best shot
  echo 'E5 hit' | battleship odds       where to fire next
  battleship arena captain admiral      measure two shooters";

const WRONG_FLAG: u8 = 2;

/// Battleship in the terminal: against the computer, at one keyboard, or across a network
#[derive(Parser)]
#[command(name = "battleship", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Task>,
    /// Go straight to the newest unfinished game
    #[arg(long)]
    resume: bool,
    /// Two players at this keyboard
    #[arg(long)]
    hotseat: bool,
    /// Two players at this keyboard who both watch, with the fleets hidden once placed
    #[arg(long)]
    side_by_side: bool,
    #[command(flatten)]
    options: Options,
}

impl Cli {
    /// `--language` and `--letters` are dropped beside `--json`, which is the same for every reader.
    fn read(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut cli = Self::from_arg_matches(matches)?;
        let mut commands = std::iter::successors(Some(matches), |it| Some(it.subcommand()?.1));
        if commands.any(|it| matches!(it.try_get_one("json"), Ok(Some(&true)))) {
            cli.options.language = None;
            cli.options.letters = None;
        }
        Ok(cli)
    }
}

#[derive(Subcommand)]
enum Task {
    /// Wait for a friend to join across the network
    Host {
        /// The address to listen on [default: all of this machine's]
        #[arg(long, value_name = "ADDRESS", value_parser = play::bind_address)]
        bind: Option<IpAddr>,
        /// The port to listen on; 0 for any free one
        #[arg(long, value_name = "N", default_value_t = Seat::DEFAULT_PORT)]
        port: u16,
        /// Let both players see the odds
        #[arg(long)]
        allow_odds: bool,
    },
    /// Join a friend's game
    Join {
        #[arg(value_name = "ADDRESS:PORT")]
        address: String,
        /// The code on the host's screen
        code: String,
    },
    /// Run a server that people play on in a browser or with ssh
    Serve(Box<serve::Args>),
    #[command(flatten)]
    Play(PlayCommand),
    /// Find a fleet from the totals of its rows and columns, by logic alone
    Puzzle(puzzle::Args),
    /// Step through a game
    Replay {
        /// A saved game [default: the newest finished one]
        file: Option<PathBuf>,
    },
    /// Grade each shot of a finished game
    Review(review::Args),
    /// Show the record so far
    Stats {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Show the odds for a position: one shot a line, such as "B4 miss", or a text board
    Odds(FileArgs),
    /// Play by the bot protocol on standard input and output
    Bot,
    /// Measure shooters, or play them against each other
    Arena(arena::Args),
    /// Print the manual page, in roff
    Manual,
    /// Print shell completions
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

#[derive(clap::Args)]
struct FileArgs {
    /// What to read [default: for review the newest finished game, for odds standard input]
    file: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// The flags for a game are global, and would be listed under commands that have no use for them.
fn command() -> clap::Command {
    const OF_PLAYING_A_PUZZLE: &[&str] = &[
        "seed",
        "theme",
        "plain",
        "ascii",
        "unicode",
        "colours",
        "no_animation",
    ];
    let mut command = Cli::command();
    command.build();
    command
        .mut_subcommand("serve", |serve| with_game_flags_hidden(serve, &[]))
        .mut_subcommand("puzzle", |puzzle| {
            with_game_flags_hidden(puzzle, OF_PLAYING_A_PUZZLE)
                .mut_subcommand("new", |new| with_game_flags_hidden(new, &["seed"]))
                .mut_subcommand("print", |print| with_game_flags_hidden(print, &["seed"]))
                .mut_subcommand("solve", |solve| with_game_flags_hidden(solve, &[]))
        })
}

/// `kept` are the ids of those that stay listed.
fn with_game_flags_hidden(command: clap::Command, kept: &[&str]) -> clap::Command {
    let game_flags = Options::augment_args(clap::Command::new(""));
    let is_hidden = |flag: &clap::Arg| {
        let mut of_a_game = game_flags.get_arguments();
        of_a_game.any(|it| it.get_id() == flag.get_id()) && !kept.contains(&flag.get_id().as_str())
    };
    command
        .mut_args(|flag| {
            if is_hidden(&flag) {
                flag.hide(true)
            } else {
                flag
            }
        })
        .mut_subcommands(|inner| with_game_flags_hidden(inner, kept))
}

/// Runs the `battleship` program with the arguments of this process.
///
/// The status is 0 for success, 2 for a wrong flag and 1 for any other error.
pub fn run() -> ExitCode {
    let matches = command().try_get_matches_from(std::env::args_os().map(with_plain_dashes));
    let cli = match matches.and_then(|matches| Cli::read(&matches)) {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => return fail(&error.to_string(), WRONG_FLAG),
        Err(help) => help.exit(),
    };
    let Err(error) = dispatch(cli, &mut io::stdout()) else {
        return ExitCode::SUCCESS;
    };
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    let status = if error.is::<UnknownName>() {
        WRONG_FLAG
    } else {
        1
    };
    fail(&strip_controls(&format!("battleship: {error:#}")), status)
}

fn with_plain_dashes(argument: OsString) -> OsString {
    let flag = argument.to_str().and_then(flag_with_plain_dashes);
    flag.map_or(argument, OsString::from)
}

fn dispatch(cli: Cli, out: &mut impl Write) -> Result<()> {
    let mut options = cli.options;
    options.plain |= is_dumb_terminal();
    adopt_way_of_reading(cli.command.as_ref(), &options);
    match cli.command {
        None if cli.resume => play::resume(&options),
        None if cli.side_by_side => play::hot_seat(&options, Seating::SideBySide),
        None if cli.hotseat => play::hot_seat(&options, Seating::Passing),
        None => play::local(&options),
        Some(Task::Host {
            bind,
            port,
            allow_odds,
        }) => play::open(
            &options,
            Destination::Host {
                seat: Seat::Host { bind, port },
                odds_allowed: allow_odds,
            },
        ),
        Some(Task::Join { address, code }) => {
            play::open(&options, Destination::Join { address, code })
        }
        Some(Task::Replay { file }) => play::replay(&options, file.as_deref(), out),
        Some(Task::Review(args)) => review::run(&args, &options, out),
        Some(Task::Play(command)) => play::run(command, &options, out),
        Some(Task::Puzzle(args)) => puzzle::run(args, &options, out),
        Some(Task::Serve(args)) => serve::run(*args, &options, out),
        Some(Task::Stats { json }) => stats::run(&options, json, out),
        Some(Task::Odds(args)) => odds::run(&args, &options, out),
        Some(Task::Bot) => bot::run(&options, out),
        Some(Task::Arena(args)) => arena::run(&args, &options, out),
        Some(Task::Manual) => Ok(manual::write(Cli::command(), out)?),
        Some(Task::Completions { shell }) => {
            // The script goes through a buffer, because clap_complete panics if its output closes.
            let mut script: Vec<u8> = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "battleship", &mut script);
            Ok(out.write_all(&script)?)
        }
    }
}

/// The protocol and the operator's commands are in English whatever the flags say.
fn adopt_way_of_reading(task: Option<&Task>, options: &Options) {
    let audience = match task {
        Some(
            Task::Serve(_) | Task::Bot | Task::Arena(_) | Task::Manual | Task::Completions { .. },
        ) => return,
        Some(Task::Stats { .. } | Task::Review(_) | Task::Odds(_) | Task::Puzzle(_)) => {
            Audience::Script
        }
        Some(Task::Replay { .. }) if options.plain => Audience::Script,
        Some(Task::Play(command)) if command.only_prints() => Audience::Script,
        None
        | Some(Task::Host { .. } | Task::Join { .. } | Task::Play(_) | Task::Replay { .. }) => {
            play::audience()
        }
    };
    options.language_for(audience).adopt();
    options.letters.unwrap_or_default().adopt();
}

fn fail(message: &str, status: u8) -> ExitCode {
    warn(message);
    ExitCode::from(status)
}

/// Prints to standard error. Unlike `eprintln!`, it does not panic if that has closed.
fn warn(message: &str) {
    let _ = writeln!(
        io::stderr(),
        "{}",
        joined(message.lines().map(strip_controls), "\n")
    );
}

fn write_json(out: &mut impl Write, value: &impl serde::Serialize) -> Result<()> {
    Ok(writeln!(out, "{}", serde_json::to_string(value)?)?)
}
