//! What a visitor may put after `ssh HOST tournament`.

use crate::club::{Conditions, TournamentFormat, TournamentPlan};
use crate::game::Rules;
use crate::model::TimeControl;
use clap::Subcommand;

#[derive(Subcommand)]
pub enum TournamentCommand {
    #[command(flatten)]
    Text(TournamentText),
    #[command(flatten)]
    Screen(TournamentScreen),
}

/// These print an answer.
#[derive(Subcommand)]
pub enum TournamentText {
    /// Make a tournament, with you as its organiser
    Create(PlanFlags),
    /// Put your name down, before the start or after it
    Join { tournament: String },
    /// Play no more games in it. Your points stand
    Leave { tournament: String },
    /// List the standings
    Show {
        tournament: String,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// For the organiser: let the games begin
    Start { tournament: String },
    /// For the organiser: let no more games begin
    End { tournament: String },
    /// For the organiser: take a player out of it for good
    Remove { tournament: String, player: String },
    /// For the organiser: strike a result from the standings
    Void {
        tournament: String,
        /// Its number, as the results command lists it
        number: i64,
        /// Let it count again
        #[arg(long)]
        undo: bool,
    },
}

/// These lead to a game, or to the tournament's screen.
#[derive(Subcommand)]
pub enum TournamentScreen {
    /// Play your next game in it
    Play { tournament: String },
    /// Offer a league game by post, or do your next part of one
    Post {
        tournament: String,
        /// [default: anyone that you have yet to play]
        opponent: Option<String>,
    },
    /// Follow the standings and the best live game. The word watch can be left out
    Watch { tournament: String },
}

#[derive(clap::Args)]
pub struct PlanFlags {
    tournament: String,
    #[arg(long, value_enum, ignore_case = true)]
    format: TournamentFormat,
    /// How long it runs [default: 30 for a league]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=365))]
    days: Option<u32>,
    /// How long it runs [default: 60 for a rolling one]
    #[arg(long, value_name = "N", conflicts_with = "days", value_parser = clap::value_parser!(u32).range(1..=10_000))]
    minutes: Option<u32>,
    /// Let its games change the players' ratings
    #[arg(long)]
    rated: bool,
    /// How long each turn may take
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    clock: TimeControl,
    /// Let bots join
    #[arg(long)]
    bots: bool,
}

impl PlanFlags {
    pub fn plan(self, rules: Rules) -> TournamentPlan {
        let of_days = self
            .days
            .map(|days| days * TournamentFormat::MINUTES_IN_A_DAY);
        TournamentPlan {
            name: self.tournament,
            format: self.format,
            conditions: Conditions {
                rules,
                is_rated: self.rated,
                clock: self.clock,
            },
            allows_bots: self.bots,
            minutes: self
                .minutes
                .or(of_days)
                .unwrap_or(self.format.usual_minutes()),
        }
    }
}

/// Whether the word is a command after `tournament`, and so cannot be a tournament's name.
pub fn is_tournament_verb(word: &str) -> bool {
    let word = word.to_lowercase();
    word == "help" || TournamentCommand::has_subcommand(&word)
}
