//! The address of a page. Its path is an SSH command, and its query is that command's flags.

use crate::app::Bookmark;
use crate::language::Language;
use crate::server::request::Request;
use crate::server::site::path_of;
use axum::http::Uri;
use clap::CommandFactory;
use percent_encoding::percent_decode_str;

#[derive(Clone, Debug, Default)]
pub struct Address {
    words: Vec<String>,
    query: Vec<(String, String)>,
}

impl Address {
    /// Parses a path, with any query.
    pub fn parse(text: &str) -> Self {
        // A sentence may have put these after a link. The server's own links have them escaped.
        let text = text.trim_end_matches(['.', ';', '!', ')']);
        let (path, query) = text.split_once('?').unwrap_or((text, ""));
        let decoded = |word: &str| percent_decode_str(word).decode_utf8_lossy().into_owned();
        let words = path.split('/').filter(|word| !word.is_empty());
        let mut words: Vec<String> = words.map(decoded).collect();
        if let Some(command) = words.first_mut() {
            command.make_ascii_lowercase();
        }
        let query = form_urlencoded::parse(query.as_bytes())
            .map(|(flag, value)| (flag.to_lowercase(), value.into_owned()))
            .collect();
        Self { words, query }
    }

    pub fn of(uri: &Uri) -> Self {
        Self::parse(uri.path_and_query().map_or("/", |it| it.as_str()))
    }

    /// The path's first word, which is empty for the front page.
    pub fn command(&self) -> &str {
        self.words.first().map_or("", String::as_str)
    }

    pub fn flag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.query.iter().find(|(flag, _)| flag == name)?;
        Some(value)
    }

    pub fn language(&self) -> Option<Language> {
        self.flag("language")?.parse().ok()
    }

    /// The front page, with the same flags.
    pub fn front_page(&self) -> Self {
        Self {
            words: Vec::new(),
            query: self.query.clone(),
        }
    }

    pub fn has_path_of(&self, other: &Self) -> bool {
        self.words == other.words
    }

    pub fn adds_no_flag_to(&self, other: &Self) -> bool {
        let others = other.flags();
        self.flags().iter().all(|flag| others.contains(flag))
    }

    /// As a command line has them. One that the command does not have is left out, as chat programs
    /// add their own to links.
    fn flags(&self) -> Vec<String> {
        let root = Request::command();
        let mut commands = vec![&root];
        for word in &self.words {
            commands.extend(commands.last().and_then(|it| it.find_subcommand(word)));
        }
        let mut flags: Vec<String> = Vec::new();
        for argument in commands.iter().flat_map(|it| it.get_arguments()) {
            let Some(flag) = argument.get_long().filter(|&flag| flag != "name") else {
                continue;
            };
            match self.flag(flag) {
                Some(value) if argument.get_action().takes_values() => {
                    flags.push(format!("--{flag}={value}"));
                }
                Some(_) => flags.push(format!("--{flag}")),
                None => {}
            }
        }
        flags
    }

    pub fn request(&self) -> Result<Request, clap::Error> {
        Request::of_words([self.words.clone(), self.flags()].concat())
    }

    /// The address that leads back to the bookmark, or else to the front page, with the flags of this
    /// one that still apply.
    pub fn leading_to(&self, bookmark: Option<&Bookmark>) -> String {
        const OF_ONE_COMMAND: [&str; 7] =
            ["join", "rated", "clock", "post", "daily", "size", "grade"];
        let path = match bookmark {
            None => "/".into(),
            Some(Bookmark::Game(id) | Bookmark::Invitation(id)) => path_of(&["resume", id]),
            Some(Bookmark::Puzzle(id)) => path_of(&["puzzle", id]),
            Some(Bookmark::Tournament(name)) => path_of(&["tournament", name]),
        };
        let still_applies = |(flag, _): &&(String, String)| match flag.as_str() {
            "rules" => bookmark.is_none(),
            flag => !OF_ONE_COMMAND.contains(&flag),
        };
        let query = form_urlencoded::Serializer::new(String::new())
            .extend_pairs(self.query.iter().filter(still_applies))
            .finish();
        format!("{path}?{query}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::server::request::{OnlineCommand, Task};

    #[test]
    fn a_path_is_a_command_and_a_chat_programs_flags_are_left_out() {
        let address = Address::parse("/Room/high%20seas/?fbclid=x&Rules=quick&plain&date=x");
        let request = address.request().unwrap();
        assert!(request.options.plain && request.options.rules == Some("quick".into()));
        assert!(matches!(
            request.task,
            Some(Task::Online(OnlineCommand::Room { word: Some(word), .. })) if word == "high seas"
        ));
    }

    #[test]
    fn the_end_of_a_sentence_is_no_part_of_a_link() {
        for (link, last_word) in [("/daily.", "daily"), ("/tournament/cup%21).", "cup!")] {
            assert_eq!(Address::parse(link).words.last().unwrap(), last_word);
        }
    }

    #[test]
    fn a_bookmark_keeps_the_flags_but_for_rules_that_no_longer_apply() {
        let address = Address::parse("/room/a?rules=quick&no-animation");
        let game = Bookmark::Game("a/b".into());
        assert_eq!(
            address.leading_to(Some(&game)),
            "/resume/a%2Fb?no-animation="
        );
    }
}
