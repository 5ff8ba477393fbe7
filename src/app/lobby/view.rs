//! What the lobby says.

use super::{Entry, Lobby, Section};
use crate::app::{Arrows, Context, Form, Row};
use crate::club::Visitor;
use crate::model::TimeControl;
use crate::text::{capitalised, sentence};
use crate::words;
use std::ops::Range;

pub struct LobbyView {
    pub visitor: Visitor,
    pub form: Form,
    /// The rows of each list.
    pub play: Range<usize>,
    pub games: Range<usize>,
    pub people: Range<usize>,
    /// On the whole server.
    pub game_count: usize,
    pub people_count: usize,
    /// Describes the selected row.
    pub description: String,
}

impl Lobby {
    pub(in crate::app) fn view(&self, context: &Context) -> LobbyView {
        let visitor = context.visitor.clone().unwrap_or_default();
        let entries = self.entries(context);
        let selected = self.selection.index_in(&entries);
        let first_game = entries.partition_point(|it| it.section() == Section::Play);
        let first_person = entries.partition_point(|it| it.section() != Section::People);
        LobbyView {
            form: self
                .selection
                .form(&entries, |entry| self.row(entry, &visitor, context)),
            play: 0..first_game,
            games: first_game..first_person,
            people: first_person..entries.len(),
            game_count: context.attendance.game_count,
            people_count: context.attendance.people_count,
            description: self.description(&entries[selected], &visitor, context),
            visitor,
        }
    }

    fn row(&self, entry: &Entry, visitor: &Visitor, context: &Context) -> Row {
        let bare = |label: &str| (label.to_owned(), String::new());
        let rules = &self.conditions.rules;
        let (label, value) = match entry {
            Entry::Pending(pending) => pending.row(),
            Entry::Queue if visitor.seek.is_some() => bare("Stop waiting"),
            Entry::Queue => {
                let rating = visitor
                    .ratings
                    .iter()
                    .find(|(preset, _)| *preset == rules.lower_case_name());
                (
                    "Rated game".into(),
                    rating.map_or_else(String::new, |(_, rating)| words::rating(*rating)),
                )
            }
            Entry::Rules => ("Rules".into(), rules.name().into()),
            Entry::Clock => (
                "Clock".into(),
                capitalised(&self.conditions.clock.to_string()),
            ),
            Entry::Room => bare("Meet in a room"),
            Entry::FindPlayer => bare("Challenge by name"),
            Entry::Computer => bare("Play the computer"),
            Entry::Leaderboards => bare("Leaderboards"),
            Entry::Results => bare("Results"),
            Entry::NewTournament => bare("New tournament"),
            Entry::Tournament(name) => {
                let listing = context.attendance.tournament(name);
                (
                    name.clone(),
                    listing
                        .map_or("", |it| words::tournament_phase(it.phase))
                        .into(),
                )
            }
            Entry::Hunt(hunt) => (
                format!("{}'s hunt", hunt.hunter),
                words::hunt_score(hunt.score),
            ),
            Entry::Game(game) => words::listing(game),
            Entry::Person(name) if *name == visitor.name => (name.clone(), "you".into()),
            Entry::Person(name) if visitor.blocked.contains(name) => {
                (name.clone(), "blocked".into())
            }
            Entry::Person(name) => {
                let presence = context.attendance.people.iter().find(|it| it.name == *name);
                (
                    name.clone(),
                    presence.map(words::activity).unwrap_or_default(),
                )
            }
        };
        Row {
            group: None,
            label,
            value,
            arrows: Arrows::changing_if(matches!(entry, Entry::Rules | Entry::Clock)),
        }
    }

    fn description(&self, entry: &Entry, visitor: &Visitor, context: &Context) -> String {
        let rules = &self.conditions.rules;
        let description = match entry {
            Entry::Pending(pending) => return pending.description(context.time()),
            Entry::Queue if visitor.seek.is_some() => {
                "You can go anywhere while you wait. The game will come to you."
            }
            Entry::Queue if visitor.is_guest => return sentence(words::NEEDS_A_KEY),
            Entry::Queue if !visitor.club.rates(rules) => {
                "These rules are not rated here. Choose others, or challenge someone."
            }
            Entry::Queue if self.conditions.clock == TimeControl::Untimed => {
                "A rated game needs a clock. Choose one, or challenge someone."
            }
            Entry::Queue => "Against the next who asks for the same rules and clock.",
            Entry::Rules => return words::rules_in_a_sentence(rules),
            Entry::Clock => words::time_control(self.conditions.clock),
            Entry::Room => "An unrated, private game with whoever names the same word.",
            Entry::FindPlayer => {
                "Play someone now or by post, even if they are away. Or block them."
            }
            Entry::Computer => "You keep your place in any queue, and the game is saved.",
            Entry::Leaderboards => "For each set of rules, and for each day's fleet.",
            Entry::Results => "Who has beaten whom lately.",
            Entry::NewTournament if visitor.is_guest => {
                return sentence(words::TOURNAMENTS_NEED_AN_ACCOUNT);
            }
            Entry::NewTournament => "Run one for an evening, or a league for a month.",
            Entry::Tournament(name) => {
                return context
                    .attendance
                    .tournament(name)
                    .map(words::tournament_invitation)
                    .unwrap_or_default();
            }
            Entry::Hunt(hunt) => {
                return format!("{} Watch it again.", words::challenge_result(hunt));
            }
            Entry::Game(_) => "Watch it live. The fleets stay hidden until the end.",
            Entry::Person(name) if *name == visitor.name => "",
            Entry::Person(_) => "Challenge them, watch them or block them.",
        };
        description.into()
    }
}
