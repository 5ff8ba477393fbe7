//! Commands that are typed at a prompt in plain mode, and not in a shell.

use super::{PlayCommand, TournamentCommand};
use crate::language::say;
use crate::text::{joined, sentence};
use clap::error::{ContextKind, ErrorKind};
use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(no_binary_name = true)]
struct PlayLine {
    #[command(subcommand)]
    command: PlayCommand,
}

impl PlayCommand {
    /// `None` unless the words begin with such a command.
    pub fn typed(words: &str) -> Option<Result<Self, String>> {
        words
            .split_whitespace()
            .next()
            .filter(|it| Self::has_subcommand(it))?;
        Some(
            PlayLine::try_parse_from(words.split_whitespace())
                .map(|line| line.command)
                .map_err(cause_of),
        )
    }
}

impl TournamentCommand {
    /// Reads a verb that is typed on a tournament's screen, where its name goes without saying.
    pub fn typed(verb: &str, tournament: &str, rest: &str) -> Result<Self, String> {
        let words = [verb, tournament]
            .into_iter()
            .chain(rest.split_whitespace());
        Self::try_parse_from(words).map_err(cause_of)
    }
}

/// The cause alone, as clap's usage line is for a shell.
fn cause_of(error: clap::Error) -> String {
    if let (ErrorKind::MissingRequiredArgument, Some(missing)) =
        (error.kind(), error.get(ContextKind::InvalidArg))
    {
        let what = missing.to_string().trim_matches(['<', '>']).to_lowercase();
        return say!("command-needs-more", what);
    }
    let text = error.to_string();
    let cause = text.split("\n\n").next().unwrap_or_default();
    let cause = joined(cause.trim_start_matches("error: ").split_whitespace(), " ");
    sentence(say!("command-not-understood", cause))
}
