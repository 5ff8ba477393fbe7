//! The volleys and the chat of a table, as far as its viewer has watched.

use super::Table;
use super::table::ChatLine;
use crate::app::page::{LogEntry, Text, Tone};
use crate::game::{Shot, Side, WeaponUse};
use crate::language::say;
use crate::words;

/// The part of a volley that has landed.
pub struct SeenVolley<'a> {
    pub side: Side,
    weapon: Option<&'a WeaponUse>,
    pub shots: &'a [Shot],
    /// How many shots of the game had landed by its end.
    end: usize,
}

impl Table {
    pub fn seen_volleys(&self) -> Vec<SeenVolley<'_>> {
        let battle = &self.view.battle;
        let mut volleys: Vec<SeenVolley> = Vec::new();
        let mut end = 0;
        for volley in battle.volleys() {
            let landed = volley.shots.len().min(self.seen[self.viewer] - end);
            if landed == 0 {
                break;
            }
            end += landed;
            volleys.push(SeenVolley {
                side: volley.side,
                weapon: volley.weapon.as_ref(),
                shots: &battle.shots_of(volley)[..landed],
                end,
            });
        }
        volleys
    }

    /// The chat, and at most `max_volleys` of the latest volleys, in the order that they came.
    pub fn log(&self, max_volleys: usize) -> Vec<LogEntry> {
        let volleys = self.seen_volleys();
        let latest = &volleys[volleys.len().saturating_sub(max_volleys)..];
        // Each entry is paired with how many shots of the game came before it.
        let mut entries: Vec<(usize, LogEntry)> = Vec::new();
        for volley in latest {
            entries.push((
                volley.end,
                LogEntry {
                    text: self.told(volley),
                    is_chat: false,
                },
            ));
        }
        for line in &self.chat {
            entries.push((
                line.after,
                LogEntry {
                    text: self.with_speaker(line),
                    is_chat: true,
                },
            ));
        }
        entries.sort_by_key(|(after, _)| *after);
        entries.into_iter().map(|(_, entry)| entry).collect()
    }

    /// The last line of chat, if no shot has landed since.
    pub fn fresh_chat(&self) -> Option<Text> {
        let line = self.chat.back()?;
        (line.after == self.seen[self.viewer]).then(|| self.with_speaker(line))
    }

    fn with_speaker(&self, line: &ChatLine) -> Text {
        Text::accent(say!(
            "battle-chat-line",
            player = words::subject(&self.view, line.speaker),
            text = line.text
        ))
    }

    fn told(&self, volley: &SeenVolley) -> Text {
        let view = &self.view;
        let tone = if !volley.shots.iter().any(|shot| shot.hits() > 0) {
            Tone::Normal
        } else if volley.side == self.viewer || view.own_side.is_none() {
            Tone::Good
        } else {
            Tone::Bad
        };
        Text::new(
            tone,
            words::volley(view, volley.side, volley.weapon, volley.shots),
        )
        .or_shorter(words::brief_volley(
            view,
            volley.side,
            volley.weapon,
            volley.shots,
        ))
    }
}
