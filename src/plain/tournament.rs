//! A tournament's screen, line by line.

use crate::app::{Action, NextStep, TournamentPage};
use crate::club::{LobbyOrder, TournamentChange};

pub const QUESTION: &str = "Type join, play, standings, help or quit";

pub const HELP: &str = "\
join       put your name down
play       wait for your next game
post NAME  in a league, play that person by post
standings  the table as it is now
leave      play no more games in it
start, end, remove NAME, void NUMBER   for the organiser
quit       stop following it; you stay in it";

/// What a line asks of the server. `word` is its first word.
pub fn action(page: &TournamentPage, word: &str, rest: &str) -> Option<Action> {
    let order = match (word, rest) {
        ("join", "") => page.order_for(NextStep::Join),
        ("play" | "next", "") => page.order_for(NextStep::Play),
        ("post", name) => {
            LobbyOrder::PostInTournament(page.name.clone(), (!name.is_empty()).then(|| name.into()))
        }
        ("leave", "") => page.changing(TournamentChange::Leave),
        ("start", "") => page.changing(TournamentChange::Start),
        ("end", "") => page.changing(TournamentChange::End),
        ("remove", name) => page.changing(TournamentChange::Remove(name.into())),
        ("void", number) => page.changing(TournamentChange::SetVoid {
            number: number.parse().ok()?,
            is_void: true,
        }),
        _ => return None,
    };
    Some(Action::Order(order))
}
