//! `results`, as a table, JSON or CSV.

use crate::club::GameRecord;
use crate::language::say;
use crate::server::database::{Database, Reader, Selection};
use crate::server::request::ResultsRequest;
use crate::text::{joined, table};
use crate::words;
use anyhow::Result;

/// Excel reads a file as UTF-8 only if it begins with this.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const MONTHS: [&str; 12] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
];

#[derive(serde::Serialize)]
struct JsonResults {
    games: Vec<GameRecord>,
}

impl ResultsRequest {
    pub fn answer(&self, database: &Database, reader: Reader) -> Result<String> {
        let selection = self.whose.clone().map_or(Selection::All, Selection::Named);
        let records = database.results(&selection, reader, i64::MAX)?;
        if self.json {
            Ok(serde_json::to_string(&JsonResults { games: records })?)
        } else if self.csv {
            as_csv(&records)
        } else {
            Ok(as_table(&records))
        }
    }
}

fn as_table(records: &[GameRecord]) -> String {
    if records.is_empty() {
        return say!("server-no-results").into();
    }
    let headings = [
        say!("output-heading-number"),
        say!("output-heading-ended"),
        say!("output-heading-winner"),
        say!("output-heading-loser"),
        say!("output-heading-game"),
    ];
    let mut rows = vec![headings.map(String::from)];
    rows.extend(records.iter().map(|record| {
        [
            record.number.to_string(),
            words::local_time(record.ended),
            record.winner.clone(),
            record.loser.clone(),
            words::kind_of_game(record),
        ]
    }));
    table(&rows)
}

fn as_csv(records: &[GameRecord]) -> Result<String> {
    let mut writer = csv::WriterBuilder::new()
        .has_headers(false)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record([
        "ended",
        "winner",
        "loser",
        "rules",
        "rated",
        "tournament",
        "void",
        "number",
    ])?;
    for record in records {
        writer.serialize(GameRecord {
            winner: as_spreadsheet_text(&record.winner),
            loser: as_spreadsheet_text(&record.loser),
            rules: as_spreadsheet_text(&record.rules),
            tournament: record.tournament.as_deref().map(as_spreadsheet_text),
            ..record.clone()
        })?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?.trim_end().into())
}

/// Where the decimal mark is a comma, a spreadsheet starts a new cell at each semicolon, even within
/// quotes. So each part between semicolons is made safe.
fn as_spreadsheet_text(name: &str) -> String {
    joined(name.split(';').map(as_text_cell), ";")
}

/// An apostrophe keeps a spreadsheet from taking text for a formula, a number, a date or a truth.
fn as_text_cell(text: &str) -> String {
    let lower_case = text.trim().to_lowercase();
    let is_like_a_date = MONTHS.iter().any(|month| lower_case.starts_with(month))
        && lower_case.ends_with(char::is_numeric);
    let is_a_truth = ["true", "false"].contains(&lower_case.as_str());
    let is_a_word = lower_case.starts_with(char::is_alphabetic) && !is_like_a_date && !is_a_truth;
    if is_a_word || text.is_empty() {
        text.into()
    } else {
        format!("'{text}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_stays_text_in_a_spreadsheet() {
        let record = |winner: &str, loser: &str, rules: &str| GameRecord {
            ended: jiff::Timestamp::UNIX_EPOCH,
            winner: winner.into(),
            loser: loser.into(),
            rules: rules.into(),
            rated: false,
            tournament: None,
            void: false,
            number: 1,
        };
        let records = [
            record("Zoë", "007", "=a1,\"x\""),
            record("Mar-1", "True", "@sum"),
            record("Mark", "1e5", "-1"),
            record("Ann", "Bo", "cup;=1+1; final; @a1;"),
        ];
        assert_eq!(
            as_csv(&records).unwrap(),
            "\u{feff}ended,winner,loser,rules,rated,tournament,void,number\n\
             1970-01-01T00:00:00Z,Zoë,'007,\"'=a1,\"\"x\"\"\",false,,false,1\n\
             1970-01-01T00:00:00Z,'Mar-1,'True,'@sum,false,,false,1\n\
             1970-01-01T00:00:00Z,Mark,'1e5,'-1,false,,false,1\n\
             1970-01-01T00:00:00Z,Ann,Bo,cup;'=1+1; final;' @a1;,false,,false,1"
        );
    }
}
