//! The computer as a character at the table.

use super::table::EarlierGames;
use super::{GameOver, Table};
use crate::app::page::Character;
use crate::app::{Context, Job};
use crate::model::Reaction;
use crate::words;

impl Table {
    /// Does nothing once the count has been asked for, or if nobody is going to speak.
    pub(super) fn count_earlier_games(&mut self, context: &mut Context) {
        let is_due = self.earlier_games == EarlierGames::NotCounted && context.settings().remarks;
        if let Some(level) = self.view.computer.filter(|_| is_due) {
            let job = Job::CountEarlierGames {
                level,
                id: self.view.id.clone(),
                started: self.game().started,
            };
            self.earlier_games = EarlierGames::Counting(context.start_job(job));
        }
    }

    /// `None` while the character is silent, or does not yet know which lines are its own in this game.
    fn earlier_games_if_speaking(&self, context: &Context) -> Option<usize> {
        match self.earlier_games {
            EarlierGames::Counted(games) if context.settings().remarks => Some(games),
            _ => None,
        }
    }

    /// The character as the shots that the player has watched leave it.
    pub(super) fn character(&self, context: &Context) -> Option<Character> {
        let reaction = Reaction::after(&self.view.battle, self.seen[self.viewer]);
        self.character_showing(reaction, context)
    }

    fn character_showing(&self, reaction: Reaction, context: &Context) -> Option<Character> {
        let level = self.view.computer?;
        let speaking = reaction.moment.zip(self.earlier_games_if_speaking(context));
        Some(Character {
            level,
            expression: reaction.expression,
            may_speak: context.settings().remarks,
            line: speaking
                .map(|(moment, games)| words::character_line(level, moment, games).into()),
        })
    }
}

impl GameOver {
    /// The character with its last word, to which the admiral may add what he had noticed.
    pub(super) fn character(&self, context: &Context) -> Option<Character> {
        let table = &self.table;
        let reaction = Reaction::to_win_of(table.view.winner()?);
        let mut character = table.character_showing(reaction, context)?;
        if let Some(line) = &mut character.line
            && let Some(admiral) = self.debrief().and_then(|it| it.admiral.as_ref())
            && let Some(games) = table.earlier_games_if_speaking(context)
            && let Some(observation) = words::admirals_observation(&admiral.memory, games)
        {
            *line = format!("{line} {observation}");
        }
        Some(character)
    }
}
