//! What the lobby says.

use super::{Entry, Lobby, LobbyList};
use crate::app::Context;
use crate::app::page::{Arrangement, Button, Control, Page, Row, Text};
use crate::app::rules_list::all_rules;
use crate::club::Visitor;
use crate::language::say;
use crate::model::TimeControl;
use crate::preferences::Command;
use crate::text::{capitalised, sentence};
use crate::words;
use strum::VariantArray;

const HELP: &str = "Find someone to play, or watch a game. A rated game changes your rating, which rises as you win.";

impl Lobby {
    pub(in crate::app) fn page(&self, context: &Context) -> Page<'_> {
        let nobody = Visitor::default();
        let visitor = context.visitor.as_ref().unwrap_or(&nobody);
        let attendance = &context.attendance;
        let entries = self.entries(context);
        let mut play = self
            .selection
            .list(&entries, |entry| self.row(entry, visitor, context));
        let mut people =
            play.split_off(entries.partition_point(|it| it.list() != LobbyList::People));
        let mut games = play.split_off(entries.partition_point(|it| it.list() == LobbyList::Play));
        play.title = "Play".into();
        games.title = format!("Games: {}", attendance.game_count);
        games.if_empty = "No public game is being played.";
        people.title = format!("People: {}", attendance.people_count);
        let has_other_lists = !games.rows.is_empty() || !people.rows.is_empty();
        let next_list = Button::at_cursor(Command::Next, "next list").enabled_if(has_other_lists);
        Page::new(Arrangement::Lists, "Lobby", HELP)
            .with_status(Text::accent(&visitor.name))
            .with_all([play, games, people])
            .with_buttons([
                Button::moving_up_and_down(),
                Button::choose(),
                Button::change(),
                next_list,
            ])
            .left_by(Button::menu())
            .saying(visitor.seek.as_ref().map(words::seeking).map(Text::accent))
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
            label,
            value,
            values: match entry {
                Entry::Rules => all_rules(context)
                    .iter()
                    .map(|it| it.rules.name().into())
                    .collect(),
                Entry::Clock => TimeControl::VARIANTS
                    .iter()
                    .map(|it| capitalised(&it.to_string()))
                    .collect(),
                _ => Vec::new(),
            },
            description: self.description(entry, visitor, context),
            control: match entry {
                Entry::Rules | Entry::Clock => Control::Steps,
                Entry::Room | Entry::FindPlayer => Control::Field,
                _ => Control::Button,
            },
            ..Row::default()
        }
    }

    fn description(&self, entry: &Entry, visitor: &Visitor, context: &Context) -> String {
        let rules = &self.conditions.rules;
        let description = match entry {
            Entry::Pending(pending) => return pending.description(context.time()),
            Entry::Queue if visitor.seek.is_some() => {
                "You can go anywhere while you wait. The game will come to you."
            }
            Entry::Queue if visitor.is_guest => return sentence(say!("server-needs-a-key")),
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
                return sentence(say!("tournament-tournaments-need-an-account"));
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
