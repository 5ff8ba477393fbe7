//! The address of a page. Its path is an SSH command, and its query is that command's flags.

use crate::app::Bookmark;
use crate::model::{Conditions, Partner, TimeControl};
use crate::server::request::Request;
use crate::server::site::path_of;
use crate::store::file_stem_for;
use clap::CommandFactory;
use percent_encoding::percent_decode_str;

#[derive(Clone, Debug, Default)]
pub struct Address {
    words: Vec<String>,
    query: Vec<(String, String)>,
}

impl Address {
    /// `text` is a path, with any query.
    pub fn parse(text: &str) -> Self {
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

    /// Empty for the front page.
    pub fn command(&self) -> &str {
        self.words.first().map_or("", String::as_str)
    }

    pub fn flag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.query.iter().find(|(flag, _)| flag == name)?;
        Some(value)
    }

    /// The front page, with the same flags.
    pub fn front_page(&self) -> Self {
        Self {
            words: Vec::new(),
            query: self.query.clone(),
        }
    }

    /// A flag that the command does not have is left out, as chat programs add their own to links.
    pub fn request(&self) -> Result<Request, clap::Error> {
        let root = Request::command();
        let mut commands = vec![&root];
        for word in &self.words {
            commands.extend(commands.last().and_then(|it| it.find_subcommand(word)));
        }
        let mut words = self.words.clone();
        for argument in commands.iter().flat_map(|it| it.get_arguments()) {
            let Some(flag) = argument.get_long().filter(|&flag| flag != "name") else {
                continue;
            };
            match self.flag(flag) {
                Some(value) if argument.get_action().takes_values() => {
                    words.push(format!("--{flag}={value}"));
                }
                Some(_) => words.push(format!("--{flag}")),
                None => {}
            }
        }
        Request::of_words(words)
    }

    /// The address that leads back to the bookmark, with the flags of this one that still apply.
    pub fn leading_to(&self, bookmark: &Bookmark) -> String {
        let mut flags: Vec<(&str, String)> = Vec::new();
        let path = match bookmark {
            Bookmark::Menu => "/".into(),
            Bookmark::Computer => path_of(&["play"]),
            Bookmark::Game(id) => path_of(&["resume", id]),
            Bookmark::Mission(index) => format!("/campaign/{}", index + 1),
            Bookmark::Tournament(name) => path_of(&["tournament", name]),
            Bookmark::Puzzle(id) => path_of(&["puzzle", id]),
            Bookmark::Watching(name) => path_of(&["watch", name]),
            Bookmark::Waiting(seek) => {
                flags = flags_of(&seek.conditions);
                match &seek.partner {
                    Partner::Anyone => path_of(&["match"]),
                    Partner::Person(name) => path_of(&["versus", name]),
                    Partner::Tournament(name) => path_of(&["tournament", "play", name]),
                }
            }
        };
        if matches!(bookmark, Bookmark::Menu | Bookmark::Computer) {
            flags.extend(self.flag("rules").map(|rules| ("rules", rules.into())));
        }
        let kept = self.query.iter().filter(|(flag, _)| {
            !["rules", "rated", "clock", "daily", "size", "grade"].contains(&flag.as_str())
        });
        let query = form_urlencoded::Serializer::new(String::new())
            .extend_pairs(kept)
            .extend_pairs(flags)
            .finish();
        format!("{path}?{query}")
    }
}

fn flags_of(conditions: &Conditions) -> Vec<(&'static str, String)> {
    let Conditions {
        rules,
        is_rated,
        clock,
    } = conditions;
    // A visitor's own rules go by the name that their file would have.
    let source = file_stem_for(rules).unwrap_or_else(|_| rules.lower_case_name());
    let mut flags = vec![("rules", source)];
    flags.extend(is_rated.then(|| ("rated", String::new())));
    flags.extend((*clock != TimeControl::default()).then(|| ("clock", clock.to_string())));
    flags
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
    fn a_bookmark_keeps_the_flags_but_for_rules_that_no_longer_apply() {
        let address = Address::parse("/room/a?rules=quick&no-animation");
        let game = Bookmark::Game("a/b".into());
        assert_eq!(address.leading_to(&game), "/resume/a%2Fb?no-animation=");
    }
}
