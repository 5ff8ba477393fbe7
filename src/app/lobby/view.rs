//! What the lobby says.

use super::{Entry, Lobby, Section};
use crate::app::Arrows;
use crate::app::{Context, Form, Row};
use crate::game::Rules;
use crate::model::{Activity, Visitor};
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
        let first_person = first_game + context.attendance.games.len();
        LobbyView {
            form: self
                .selection
                .form(&entries, |entry| self.row(entry, &visitor)),
            play: 0..first_game,
            games: first_game..first_person,
            people: first_person..entries.len(),
            game_count: context.attendance.game_count,
            people_count: context.attendance.people_count,
            description: self.description(&entries[selected], &visitor),
            visitor,
        }
    }

    fn row(&self, entry: &Entry, visitor: &Visitor) -> Row {
        let bare = |label: &str| (label.to_owned(), String::new());
        let (label, value) = match entry {
            Entry::Resume => bare("Back to your game"),
            Entry::Offer(offer) => (words::offer(offer), String::new()),
            Entry::Queue if visitor.seek.is_some() => bare("Stop waiting"),
            Entry::Queue => {
                let rating = visitor
                    .ratings
                    .iter()
                    .find(|(preset, _)| preset == self.preset);
                (
                    "Rated game".into(),
                    rating.map_or_else(String::new, |(_, rating)| words::rating(*rating)),
                )
            }
            Entry::Rules => ("Rules".into(), capitalised(self.preset)),
            Entry::Room => bare("Meet in a room"),
            Entry::Challenge => bare("Challenge by name"),
            Entry::Computer => bare("Play the computer"),
            Entry::Leaderboards => bare("Leaderboards"),
            Entry::Hunt(hunt) => (format!("{}'s hunt", hunt.hunter), hunt.score.clone()),
            Entry::Game(game) => words::listing(game),
            Entry::Person(person) if person.name == visitor.name => {
                (person.name.clone(), "you".into())
            }
            Entry::Person(person) => (person.name.clone(), words::activity(&person.activity)),
        };
        Row {
            group: None,
            label,
            value,
            arrows: Arrows::changing_if(*entry == Entry::Rules),
        }
    }

    fn description(&self, entry: &Entry, visitor: &Visitor) -> String {
        let description = match entry {
            Entry::Resume => "Your clock is running.",
            Entry::Offer(_) => "Accept or decline.",
            Entry::Queue if visitor.seek.is_some() => {
                "You can go anywhere while you wait. The game will come to you."
            }
            Entry::Queue if visitor.is_guest => return sentence(words::NEEDS_A_KEY),
            Entry::Queue => "Against the next who asks for the same rules.",
            Entry::Rules => {
                return Rules::preset(self.preset)
                    .as_ref()
                    .map(words::rules_in_a_sentence)
                    .map(sentence)
                    .unwrap_or_default();
            }
            Entry::Room => "An unrated, private game with whoever names the same word.",
            Entry::Challenge => "An unrated game with someone who is here.",
            Entry::Computer => "You keep your place in any queue, and the game is saved.",
            Entry::Leaderboards => "For each set of rules, and for today's fleet.",
            Entry::Hunt(hunt) => {
                return format!("{} Watch it again.", words::challenge_result(hunt));
            }
            Entry::Game(_) => "Watch it live. The fleets stay hidden until the end.",
            Entry::Person(person) if person.name == visitor.name => "",
            Entry::Person(person) => match person.activity {
                Activity::Queueing(_) => "Take them on in a rated game.",
                Activity::Free => "Challenge them to an unrated game.",
                Activity::Playing => "Watch their game, if it is public.",
            },
        };
        description.into()
    }
}
