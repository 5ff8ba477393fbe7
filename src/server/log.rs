//! The operator's log, which is in English whatever the language of the thread that writes to it.

use crate::language::Language;
use std::fmt::{self, Debug};
use tracing_subscriber::field::RecordFields;
use tracing_subscriber::fmt::format::{DefaultFields, FormatFields, Writer};

/// An error as a field of the log. It is worded only as the line is written, and is quoted.
pub struct Reason<'a>(pub &'a anyhow::Error);

impl Debug for Reason<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        format!("{:#}", self.0).fmt(f)
    }
}

struct EnglishFields;

impl<'writer> FormatFields<'writer> for EnglishFields {
    fn format_fields<R: RecordFields>(&self, writer: Writer<'writer>, fields: R) -> fmt::Result {
        Language::ENGLISH.during(|| DefaultFields::new().format_fields(writer, fields))
    }
}

pub fn start_log() {
    tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_target(false)
        .log_internal_errors(false)
        .fmt_fields(EnglishFields)
        .init();
}
