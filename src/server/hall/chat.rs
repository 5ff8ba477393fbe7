//! The chat of a table. It is kept for as long as the table is, and only in memory.

use super::Hall;
use crate::app::Table;
use crate::club::Refusal;
use crate::game::Side;
use crate::model::{Remark, Schedule};
use crate::server::database::AccountId;
use crate::text::strip_and_shorten;
use anyhow::{Result, ensure};
use std::collections::VecDeque;
use std::time::Instant;

#[derive(Default)]
pub struct Chat(VecDeque<Line>);

struct Line {
    remark: Remark,
    /// Whether the other player had blocked its speaker, who alone sees it.
    is_withheld: bool,
}

impl Chat {
    /// The chat, with the listener as [`Side::One`].
    pub fn as_heard_by(&self, listener: Side) -> Vec<Remark> {
        let heard = |line: &Line| {
            let is_own = line.remark.speaker == listener;
            (is_own || !line.is_withheld).then(|| Remark {
                speaker: if is_own { Side::One } else { Side::Two },
                ..line.remark.clone()
            })
        };
        self.0.iter().filter_map(heard).collect()
    }

    pub fn forget_lines_of(&mut self, speaker: Side) {
        self.0.retain(|line| line.remark.speaker != speaker);
    }

    /// All of it then comes before the first shot.
    pub fn carried_to_a_rematch(mut self) -> Self {
        for line in &mut self.0 {
            line.remark.after = 0;
        }
        self
    }
}

impl Hall {
    /// The speaker too sees the line only once the hall has it.
    pub(super) fn say(
        &mut self,
        id: AccountId,
        game_id: &str,
        speaker: Side,
        text: &str,
        now: Instant,
    ) -> Result<()> {
        let text = strip_and_shorten(text, Table::MAX_CHAT_CHARS);
        if text.is_empty() {
            return Ok(());
        }
        self.rate_limit_chat(id, now)?;
        let live = self.game(game_id)?;
        let game = live.referee.game();
        let listener = speaker.other();
        ensure!(
            !(live.referee.is_over() && live.terms.sitting.has_left[listener]),
            Refusal::ListenerHasLeft {
                name: game.name(listener).into()
            }
        );
        // By post the two count different shots, so the line follows all that its reader has seen.
        let after = match game.mode.schedule() {
            Schedule::Live => game.battle.shot_count(),
            Schedule::ByPost => usize::MAX,
        };
        let line = Line {
            is_withheld: self
                .database
                .has_blocked(live.terms.account_at(listener), id)?,
            remark: Remark {
                number: self.remarks_made + 1,
                speaker,
                text,
                after,
            },
        };
        self.remarks_made += 1;
        let Chat(lines) = &mut self.game_mut(game_id)?.chat;
        if lines.len() == Table::MAX_CHAT_LINES {
            lines.pop_front();
        }
        lines.push_back(line);
        self.announce(game_id, now);
        Ok(())
    }
}
