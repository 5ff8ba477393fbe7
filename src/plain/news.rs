//! Keeps track of what has been said, so that each thing that happens is said once.

use super::describe;
use crate::app::{App, Placement, State, Table, narrate};
use crate::game::{Outcome, Side};
use crate::model::{Awaited, Next};

#[derive(Default)]
pub struct News {
    has_invited: bool,
    /// The game that has been introduced, and the one whose end has been told.
    introduced: String,
    ended: String,
    shots: usize,
    chat_count: usize,
    trouble: Option<String>,
    /// The last passing state of affairs that was mentioned.
    situation: Option<String>,
}

impl News {
    /// After the screen has been wiped, shots from this one on are told again.
    pub fn retell_from(&mut self, shots: usize) {
        self.shots = shots;
    }

    pub fn since_last_time(&mut self, app: &mut App) -> Vec<String> {
        let mut lines: Vec<String> = app
            .context
            .notice
            .take()
            .map(|notice| notice.text)
            .into_iter()
            .collect();
        if let State::Lobby(lobby) = &app.state
            && !std::mem::replace(&mut self.has_invited, true)
        {
            lines.extend(describe::lobby(lobby));
        }
        let Some(table) = app.state.table() else {
            return lines;
        };
        let game = &table.game;
        let seen = table.seen[table.viewer];
        if self.introduced != game.id {
            self.introduced = game.id.clone();
            self.shots = seen;
            lines.extend(describe::introduction(table));
        }
        for (side, shot) in game.battle.log().take(seen).skip(self.shots) {
            lines.push(narrate::shot(game, side, shot));
            if let Outcome::Sunk {
                span: Some(span), ..
            } = shot.outcome
            {
                lines.push(format!("It lay on {span}."));
            }
        }
        self.shots = self.shots.max(seen);
        let unheard = table.chat_count - std::mem::replace(&mut self.chat_count, table.chat_count);
        let chat_count = table
            .chat
            .iter()
            .skip(table.chat.len().saturating_sub(unheard))
            .filter(|line| line.speaker == Side::Two);
        lines
            .extend(chat_count.map(|line| format!("{} says: {}", game.name(Side::Two), line.text)));

        let trouble = narrate::link_trouble(table);
        if trouble != self.trouble && game.winner().is_none() {
            lines.push(trouble.clone().unwrap_or("Connected.".into()));
        }
        self.trouble = trouble;
        let situation = situation(&app.state, table);
        lines.extend(situation.clone().filter(|_| situation != self.situation));
        self.situation = situation;
        lines
    }

    /// The result, the first time that it is asked for.
    pub fn ending(&mut self, table: &Table) -> Vec<String> {
        let is_new = std::mem::replace(&mut self.ended, table.game.id.clone()) != table.game.id;
        if is_new {
            describe::ending(table)
        } else {
            Vec::new()
        }
    }
}

fn situation(state: &State, table: &Table) -> Option<String> {
    let name = table.game.name(Side::Two);
    match state {
        State::Placement(placement) if placement.is_dead_end => Some(format!(
            "{}. Type undo, or random to start afresh.",
            Placement::DEAD_END
        )),
        State::GameOver(_) if table.peer.rematch_asked => {
            Some(format!("Waiting for {name} to accept a rematch."))
        }
        State::GameOver(_) if table.peer.rematch_offered => {
            Some(format!("{name} offers a rematch."))
        }
        // An answer comes at once, or the link is in trouble and that is said instead.
        _ if table.game.next() == Next::Peer(Awaited::Answer) => None,
        _ => narrate::waiting(&table.game).map(|waiting| waiting + "."),
    }
}
