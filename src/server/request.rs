//! What a visitor may put after `ssh HOST`. It is parsed here, and never reaches a shell.

use crate::arguments::{TournamentCommand, TournamentOpening, TournamentText, is_tournament_verb};

use crate::arguments::{Audience, Options, PlayCommand, PuzzleFlags};
use crate::club::PostOffer;
use crate::language::Language;
use crate::model::{TimeControl, parse_date};
use crate::scenario::MAX_CODE_CHARS;
use crate::text::flag_with_plain_dashes;
use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use jiff::civil::Date;

const MAX_BYTES: usize = MAX_CODE_CHARS + 1000;

/// Battleship. With a terminal (ssh -t) it is full screen, and without one it is line by line
#[derive(Parser)]
#[command(name = "ssh HOST", no_binary_name = true)]
pub struct Request {
    #[command(subcommand)]
    pub task: Option<Task>,
    /// Without a terminal: a person is typing, so take chat at any time and offer a rematch
    #[arg(long, global = true)]
    pub typed: bool,
    /// Whether a browser with no account is let in only to follow a tournament.
    #[arg(skip)]
    pub is_onlooker: bool,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Subcommand)]
pub enum Task {
    #[command(flatten)]
    Online(OnlineCommand),
    #[command(flatten)]
    Play(PlayCommand),
    #[command(flatten)]
    Text(TextCommand),
    /// Make, join, play in or watch a tournament
    #[command(subcommand)]
    Tournament(TournamentCommand),
    /// Find a fleet from the totals of its rows and columns, by logic alone
    Puzzle(PuzzleFlags),
    /// Let a program play each challenge that this account gets; with --rules, only under those
    Bot,
}

/// These commands lead to a game, or back to one.
#[derive(Subcommand)]
pub enum OnlineCommand {
    /// Queue for a rated game
    Match {
        /// Take up the oldest game that someone has left by post, or else leave one
        #[arg(long, conflicts_with = "clock")]
        post: bool,
        #[command(flatten)]
        clock: ClockFlag,
    },
    /// Invite a friend to an unrated game, or take up the invitation in that room
    Room {
        /// [default: a new room, with a link to send]
        word: Option<String>,
        /// How long each turn may take [default: none]
        #[arg(long, value_enum, ignore_case = true)]
        clock: Option<TimeControl>,
    },
    /// Challenge someone, and wait for them; or accept their challenge as it is
    Versus {
        opponent: String,
        /// Let the game change your ratings
        #[arg(long)]
        rated: bool,
        #[command(flatten)]
        clock: ClockFlag,
    },
    /// Offer a game by post, or do your next part of the one between you
    Post {
        opponent: String,
        /// Let the game change your ratings
        #[arg(long)]
        rated: bool,
        /// The days allowed for each part
        #[arg(long, value_name = "N", default_value_t = PostOffer::USUAL_DAYS, value_parser = clap::value_parser!(u8).range(1..=30))]
        days: u8,
    },
    /// Watch someone's public game
    Watch { player: String },
    /// Play the computer
    Play,
    /// Go back to your unfinished game
    Resume {
        /// The id of a game, or the code that a guest was given with theirs
        game: Option<String>,
    },
}

#[derive(clap::Args)]
pub struct ClockFlag {
    /// How long each turn may take
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    pub clock: TimeControl,
}

/// These commands print an answer, and leave any visit of the account alone.
#[derive(Subcommand)]
pub enum TextCommand {
    /// List who is here and what is being played
    Who,
    /// List the ratings under --rules
    Leaderboard {
        /// List today's daily instead
        #[arg(long)]
        daily: bool,
        /// List the daily of an earlier day, such as 2027-01-31
        #[arg(long, value_parser = parse_date)]
        date: Option<Date>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// List who has beaten whom, the latest first
    Results(ResultsRequest),
    /// List how people did at the challenges that you set
    Challenges,
    /// Get a code for another key; or give such a code, or your recovery code, with this key
    Link { code: Option<String> },
    /// Get a new code that lets you back in if you lose your keys. Any earlier one stops working
    RecoveryCode,
    /// List the keys that open your account, or remove one
    Keys {
        #[command(subcommand)]
        change: Option<KeyChange>,
    },
    /// Turn down someone's challenge or game by post, or take back your own offer by post
    Decline { person: String },
    /// Take back what you have left for others to find
    Cancel {
        #[arg(value_enum, ignore_case = true)]
        what: Cancellable,
    },
    /// Stop someone's chat and challenges
    Block {
        /// [default: list the people that you have blocked]
        person: Option<String>,
    },
    /// Let them through again
    Unblock { person: String },
    /// Change your name
    Rename { new_name: String },
    /// Delete your account and all that is kept with it
    DeleteAccount {
        /// Your name, to show that you mean it
        your_name: String,
    },
}

#[derive(clap::Args)]
pub struct ResultsRequest {
    /// Only the games of this player or tournament
    #[arg(value_name = "NAME")]
    pub whose: Option<String>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// Print CSV, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Cancellable {
    /// Your invitation to a room
    Room,
    /// The games that you have left by post for whoever comes next
    Post,
}

#[derive(Subcommand)]
pub enum KeyChange {
    /// Remove the key whose fingerprint begins so, and end any visit with it
    Remove { fingerprint: String },
}

impl Task {
    fn only_prints(&self) -> bool {
        match self {
            Self::Text(_) | Self::Tournament(TournamentCommand::Text(_)) => true,
            Self::Play(command) => command.only_prints(),
            Self::Online(_)
            | Self::Puzzle(_)
            | Self::Bot
            | Self::Tournament(TournamentCommand::Screen(_)) => false,
        }
    }

    /// Whether it answers in JSON, CSV or the bot protocol.
    fn answers_with_data(&self) -> bool {
        match self {
            Self::Bot => true,
            Self::Text(TextCommand::Results(request)) => request.json || request.csv,
            Self::Text(TextCommand::Leaderboard { json, .. })
            | Self::Tournament(TournamentCommand::Text(TournamentText::Show { json, .. })) => *json,
            _ => false,
        }
    }

    /// Whether the task changes an account at once, with no screen on which to think better of it.
    pub fn makes_a_change(&self) -> bool {
        let command = match self {
            Self::Text(command) => command,
            Self::Bot => return true,
            Self::Tournament(TournamentCommand::Text(command)) => {
                return !matches!(command, TournamentText::Show { .. });
            }
            Self::Online(_)
            | Self::Play(_)
            | Self::Puzzle(_)
            | Self::Tournament(TournamentCommand::Screen(_)) => {
                return false;
            }
        };
        match command {
            TextCommand::Who
            | TextCommand::Results(_)
            | TextCommand::Challenges
            | TextCommand::Leaderboard { .. } => false,
            // A browser is asked before either of these changes anything.
            TextCommand::Link { .. } | TextCommand::RecoveryCode => false,
            TextCommand::Keys { change } => change.is_some(),
            TextCommand::Block { person } => person.is_some(),
            TextCommand::Cancel { .. }
            | TextCommand::Decline { .. }
            | TextCommand::Unblock { .. }
            | TextCommand::Rename { .. }
            | TextCommand::DeleteAccount { .. } => true,
        }
    }
}

impl Request {
    /// The language until the visitor's settings have been read.
    pub fn language_for(&self, audience: Audience) -> Language {
        match &self.task {
            Some(task) if task.answers_with_data() => Language::ENGLISH,
            Some(task) if task.only_prints() => self.options.language_for(Audience::Script),
            _ => self.options.language_for(audience),
        }
    }

    /// The word of the room that it leads to.
    pub fn room(&self) -> Option<&str> {
        match &self.task {
            Some(Task::Online(OnlineCommand::Room { word, .. })) => word.as_deref(),
            _ => None,
        }
    }

    /// The name of the tournament that it asks to follow.
    pub fn watched_tournament(&self) -> Option<&str> {
        match &self.task {
            Some(Task::Tournament(TournamentCommand::Screen(TournamentOpening::Watch {
                tournament,
            }))) => Some(tournament),
            _ => None,
        }
    }

    pub fn read(line: &[u8]) -> Result<Self, clap::Error> {
        if line.len() > MAX_BYTES {
            return Err(Self::command().error(
                ErrorKind::TooManyValues,
                format!("a command has at most {MAX_BYTES} bytes"),
            ));
        }
        let Some(words) = shlex::split(&String::from_utf8_lossy(line)) else {
            let cause = "a quotation mark is not closed";
            return Err(Self::command().error(ErrorKind::InvalidValue, cause));
        };
        Self::of_words(words)
    }

    pub fn of_words(words: Vec<String>) -> Result<Self, clap::Error> {
        let hide = |flag: clap::Arg| flag.hide(true);
        let command = Self::command().mut_arg("name", hide).mut_arg("seed", hide);
        let plain = |word: String| flag_with_plain_dashes(&word).unwrap_or(word);
        let mut words: Vec<String> = words.into_iter().map(plain).collect();
        // `tournament NAME` watches it, which keeps the link to a tournament short.
        if let [first, name, ..] = &words[..]
            && first == "tournament"
            && !name.starts_with('-')
            && !is_tournament_verb(name)
        {
            words.insert(1, "watch".into());
        }
        Self::from_arg_matches(&command.try_get_matches_from(words)?)
    }
}
