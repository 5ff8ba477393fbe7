//! The lobby's page: its three lists, and the words of each row.

use super::{Entry, Lobby, LobbyList};
use crate::app::Context;
use crate::app::page::{Arrangement, Button, Control, Page, Row, Text};
use crate::app::rules_list::all_rules;
use crate::club::{Visitor, shown_player_name};
use crate::language::say;
use crate::model::TimeControl;
use crate::preferences::Command;
use crate::text::sentence;
use crate::words;
use strum::VariantArray;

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
        play.title = say!("lobby-list-play").into();
        games.title = say!("lobby-list-games", count = attendance.game_count);
        games.if_empty = say!("lobby-no-games");
        people.title = say!("lobby-list-people", count = attendance.people_count);
        let has_other_lists = !games.rows.is_empty() || !people.rows.is_empty();
        let next_list = Button::at_cursor(Command::Next, say!("lobby-button-next-list"))
            .enabled_if(has_other_lists);
        Page::new(Arrangement::Lists, say!("lobby-title"), say!("lobby-help"))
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
            Entry::Queue if visitor.seek.is_some() => bare(say!("lobby-stop-waiting")),
            Entry::Queue => {
                let rating = visitor
                    .ratings
                    .iter()
                    .find(|(preset, _)| *preset == rules.lower_case_name());
                (
                    say!("lobby-rated-game").into(),
                    rating.map_or_else(String::new, |(_, rating)| words::rating(*rating)),
                )
            }
            Entry::Rules => (say!("lobby-rules").into(), rules.shown_name().into()),
            Entry::Clock => (
                say!("lobby-clock").into(),
                words::time_control_name(self.conditions.clock).into(),
            ),
            Entry::Room => bare(say!("lobby-meet-in-a-room")),
            Entry::FindPlayer => bare(say!("lobby-challenge-by-name")),
            Entry::Computer => bare(say!("lobby-play-the-computer")),
            Entry::Leaderboards => bare(say!("lobby-leaderboards")),
            Entry::Results => bare(say!("lobby-results")),
            Entry::NewTournament => bare(say!("lobby-new-tournament")),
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
                say!("lobby-hunt", name = shown_player_name(&hunt.hunter)),
                words::hunt_score(hunt.score),
            ),
            Entry::Game(game) => words::listing(game),
            Entry::Person(name) if *name == visitor.name => {
                (name.clone(), say!("lobby-person-is-you").into())
            }
            Entry::Person(name) if visitor.blocked.contains(name) => {
                (name.clone(), say!("lobby-person-is-blocked").into())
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
                    .map(|it| it.rules.shown_name().into())
                    .collect(),
                Entry::Clock => TimeControl::VARIANTS
                    .iter()
                    .map(|&it| words::time_control_name(it).into())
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
                say!("lobby-about-waiting")
            }
            Entry::Queue if visitor.is_guest => return sentence(say!("server-needs-a-key")),
            Entry::Queue if !visitor.club.rates(rules) => {
                say!("lobby-about-unrated-rules")
            }
            Entry::Queue if self.conditions.clock == TimeControl::Untimed => {
                say!("lobby-about-missing-clock")
            }
            Entry::Queue => say!("lobby-about-rated-game"),
            Entry::Rules => return words::rules_in_a_sentence(rules),
            Entry::Clock => words::time_control(self.conditions.clock),
            Entry::Room => say!("lobby-about-room"),
            Entry::FindPlayer => {
                say!("lobby-about-challenge-by-name")
            }
            Entry::Computer => say!("lobby-about-computer"),
            Entry::Leaderboards => say!("lobby-about-leaderboards"),
            Entry::Results => say!("lobby-about-results"),
            Entry::NewTournament if visitor.is_guest => {
                return sentence(say!("tournament-tournaments-need-an-account"));
            }
            Entry::NewTournament => say!("lobby-about-new-tournament"),
            Entry::Tournament(name) => {
                return context
                    .attendance
                    .tournament(name)
                    .map(words::tournament_invitation)
                    .unwrap_or_default();
            }
            Entry::Hunt(hunt) => {
                return format!(
                    "{} {}",
                    words::challenge_result(hunt),
                    say!("lobby-about-hunt")
                );
            }
            Entry::Game(_) => say!("lobby-about-game"),
            Entry::Person(name) if *name == visitor.name => "",
            Entry::Person(_) => say!("lobby-about-person"),
        };
        description.into()
    }
}
