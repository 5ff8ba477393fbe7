//! What the page and the server say to each other in JSON. `assets/web/connection.js` is the other end.

use super::wording::Messages;
use crate::language::Language;
use crate::server::browser_screen::{PlayerInput, Surroundings};
use axum::extract::ws::Message;
use jiff::tz::{Offset, TimeZone};
use serde::{Deserialize, Serialize};

/// A message must have room for the longest challenge code.
pub const MAX_MESSAGE_BYTES: usize = 64 * 1024;

#[derive(Deserialize)]
pub struct FromPage {
    /// When the message was sent, in milliseconds by the page's clock.
    pub at: f64,
    /// The player's inputs on one socket are numbered from 1.
    #[serde(default)]
    pub number: u32,
    #[serde(flatten)]
    pub message: PageMessage,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum PageMessage {
    Hello(Hello),
    Surroundings(Surroundings),
    /// Asks for the rows of a long table from this one on.
    Rows {
        first: usize,
    },
    /// A line that was typed in plain mode.
    Line {
        text: String,
    },
    /// The tab has been hidden, or shown again.
    Visibility {
        is_shown: bool,
    },
    /// Asks for a heartbeat.
    Ping,
    /// Answers a heartbeat.
    Alive,
    /// Answers [`ToPage::TooLate`], to show how the page's clock now stands.
    Clock,
    #[serde(untagged)]
    Player(PlayerInput),
}

/// The first message, which comes again with the answer to each question.
#[derive(Default, Deserialize)]
pub struct Hello {
    /// The page's path, with any query.
    pub address: String,
    /// A random id of the tab, which outlasts a reload.
    pub tab: Option<String>,
    /// Whether the tab has had a visit, and has come back with no word from the player.
    #[serde(default)]
    pub is_returning: bool,
    /// The number of the last text that the page still shows.
    pub heard: Option<u64>,
    /// A name, or yes or no, for the question that the server last asked.
    pub answer: Option<String>,
    /// The text of the question that a yes or no is for.
    pub question: Option<String>,
    /// A recovery code or a link code. It comes again with the answer to any question about it.
    pub code: Option<String>,
    #[serde(default)]
    pub surroundings: Surroundings,
    /// The version of the script, which must be the one that this server serves.
    pub version: Option<String>,
    /// The tag of the language that the page is in.
    pub language: Option<String>,
    /// How far the browser's clock is ahead of UTC.
    pub utc_offset_minutes: Option<i32>,
}

impl Hello {
    pub fn language(&self) -> Option<Language> {
        self.language.as_ref()?.parse().ok()
    }

    /// `None` for an offset that no place on Earth has.
    pub fn time_zone(&self) -> Option<TimeZone> {
        let minutes = self
            .utc_offset_minutes
            .filter(|it| (-12 * 60..=14 * 60).contains(it))?;
        Some(TimeZone::fixed(Offset::from_seconds(60 * minutes).ok()?))
    }
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum QuestionKind {
    /// A new name, or else a code.
    NameOrCode,
    Code,
    YesOrNo,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ToPage<'a> {
    /// The page says hello again with an answer, on this socket or on a new one.
    Question {
        kind: QuestionKind,
        text: &'a str,
        refusal: Option<&'a str>,
    },
    /// The address to come back to, and the title of the tab.
    Place {
        address: &'a str,
        title: &'a str,
    },
    /// The visitor's language is not the one that the page is in.
    Language {
        tag: &'a str,
        messages: Messages<'a>,
    },
    /// Plain mode's lines, or the last words of a visit.
    Text {
        text: &'a str,
        /// `None` for the reason that a visit ends with, which begins a line of its own.
        number: Option<u64>,
    },
    RecoveryCode {
        name: &'a str,
        code: &'a str,
        is_asked_for: bool,
        id: u32,
    },
    /// The id of the account's recovery code. The page puts away any other that it shows.
    CodeInUse {
        id: Option<u32>,
    },
    /// The server has another version of the script, so the page must load that.
    Outdated,
    Heartbeat,
    /// Input was held up on its way, and has been dropped.
    TooLate,
    /// The last message. The page connects again by itself only if the server `is_restarting`.
    End {
        is_restarting: bool,
    },
}

impl From<ToPage<'_>> for Message {
    fn from(message: ToPage) -> Self {
        Self::text(serde_json::to_string(&message).unwrap_or_default())
    }
}
