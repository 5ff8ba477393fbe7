//! A server's leaderboards, one at a time.

use crate::app::page::{Arrangement, Button, Column, DataTable, Page, RowId, TableRow, Text};
use crate::app::selection::follow_rows;
use crate::app::{Action, Context, Event};
use crate::club::{Bulletin, Contest, Leader, LobbyOrder, Subject};
use crate::game::Rules;
use crate::language::say;
use crate::preferences::Command;
use crate::words;
use jiff::civil::Date;
use std::sync::Arc;

const COLUMNS: &[Column] = &[
    Column::fixed("", 3),
    Column::wide("", 1),
    Column::fixed("", 0),
];

pub struct Leaderboard {
    pub(in crate::app) contest: Contest,
    today: Date,
    leaders: Arc<[Leader]>,
    selected: usize,
}

impl Leaderboard {
    pub(in crate::app) fn open(contest: Contest, context: &mut Context) -> Self {
        context.ask_server(LobbyOrder::Look(Subject::Leaders(contest.clone())));
        Self {
            contest,
            today: context.today(),
            leaders: Arc::default(),
            selected: 0,
        }
    }

    pub(in crate::app) fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Bulletin(Bulletin::Leaders(contest, leaders)) if contest == self.contest => {
                context.ask_server(LobbyOrder::KeepLooking);
                let selected = self.leaders.get(self.selected);
                let name = selected.map_or(context.settings().name(), |leader| &leader.name);
                self.selected = leaders.iter().position(|it| it.name == name).unwrap_or(0);
                self.leaders = leaders;
            }
            Event::Input(Action::Command(Command::Back)) => context.go_back(),
            Event::Input(Action::Command(Command::Left)) => {
                *self = Self::open(self.neighbour(-1), context)
            }
            Event::Input(Action::Command(Command::Right)) => {
                *self = Self::open(self.neighbour(1), context)
            }
            Event::Input(action) => {
                let ids = self.ids();
                follow_rows(&mut self.selected, &ids, &action);
            }
            _ => {}
        }
    }

    fn ids(&self) -> Vec<RowId> {
        RowId::distinct(self.leaders.iter().map(|it| RowId::of(&it.name)))
    }

    pub(in crate::app) fn page(&self) -> Page<'_> {
        let ids = self.ids();
        let row = move |index: usize| {
            let leader = &self.leaders[index];
            let place = Text::normal(say!("lobby-leaderboard-place", place = leader.place))
                .or_shorter(leader.place.to_string());
            TableRow::new(
                ids[index],
                vec![
                    place,
                    Text::normal(&leader.name),
                    Text::normal(words::score(leader.score)),
                ],
            )
        };
        let table = DataTable::new(COLUMNS, self.leaders.len(), row)
            .titled(words::contest(&self.contest, self.today))
            .selecting(Some(self.selected))
            .or_if_empty(say!("server-no-leaders"));
        Page::new(
            Arrangement::Table,
            say!("lobby-leaderboard-title"),
            say!("lobby-leaderboard-help"),
        )
        .with(table)
        .with_buttons([
            Button::sideways(say!("lobby-button-other-leaderboards")),
            Button::scroll().enabled_if(self.leaders.len() > 1),
        ])
        .saying(words::provisional_note(&self.leaders).map(Text::dim))
    }

    /// The leaderboard to the left or right. Past days are left of today's daily, and the presets
    /// are right of it.
    fn neighbour(&self, step: isize) -> Contest {
        let presets: Vec<&str> = Rules::preset_names().collect();
        let index = match &self.contest {
            Contest::Daily(date) if step < 0 => {
                return Contest::Daily(date.yesterday().unwrap_or(*date));
            }
            Contest::Daily(date) if *date < self.today => {
                return Contest::Daily(date.tomorrow().unwrap_or(*date));
            }
            Contest::Daily(_) => Some(0),
            Contest::Rating(preset) => {
                let own = presets.iter().position(|it| it == preset);
                own.and_then(|index| index.checked_add_signed(step))
            }
        };
        match index.and_then(|index| presets.get(index)) {
            Some(&preset) => Contest::Rating(preset.into()),
            None => Contest::Daily(self.today),
        }
    }
}
