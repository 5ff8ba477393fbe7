//! Who has beaten whom, on a whole server or in one tournament.

use crate::app::context::Context;
use crate::app::event::{Action, Event};
use crate::app::page::{Arrangement, Button, Column, DataTable, Page, RowId, TableRow, Text, Tone};
use crate::app::popup::Popup;
use crate::app::selection::{RowAction, follow_rows};
use crate::club::{
    Bulletin, GameRecord, LobbyOrder, Subject, TournamentChange, TournamentPhase, TournamentSheet,
    shown_player_name,
};
use crate::language::say;
use crate::preferences::Command;
use crate::text::{sentence, with_commas};
use crate::words;
use jiff::Timestamp;
use std::sync::Arc;

const COLUMNS: &[Column] = &[Column::wide("", 1), Column::fixed("", 0)];

pub struct Results {
    /// The tournament whose results these are, as it stood when they were opened.
    pub(in crate::app) sheet: Option<Arc<TournamentSheet>>,
    /// Whether the visitor is that tournament's organiser, and it is not over.
    may_void: bool,
    records: Arc<[GameRecord]>,
    selected: usize,
}

impl Results {
    pub(in crate::app) fn open(sheet: Option<Arc<TournamentSheet>>, context: &mut Context) -> Self {
        let tournament = sheet.as_ref().map(|it| it.plan.name.clone());
        context.ask_server(LobbyOrder::Look(Subject::Results(tournament)));
        Self {
            may_void: sheet.as_ref().is_some_and(|it| {
                it.is_organised_by(context.settings().name()) && it.phase != TournamentPhase::Over
            }),
            sheet,
            records: Arc::default(),
            selected: 0,
        }
    }

    fn tournament(&self) -> Option<String> {
        Some(self.sheet.as_ref()?.plan.name.clone())
    }

    pub(in crate::app) fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Bulletin(Bulletin::Results(records)) => {
                context.ask_server(LobbyOrder::KeepLooking);
                let number = self.records.get(self.selected).map(|it| it.number);
                self.selected = records
                    .iter()
                    .position(|it| Some(it.number) == number)
                    .unwrap_or(0);
                self.records = records;
            }
            Event::Input(Action::Command(Command::Back)) => context.go_back(),
            Event::Input(action) => {
                let ids: Vec<RowId> = self.records.iter().map(|it| RowId::of(it.number)).collect();
                let asked = follow_rows(&mut self.selected, &ids, &action);
                if self.may_void && asked == Some(RowAction::Choose) {
                    context.popup = self.question_on_voiding();
                }
            }
            _ => {}
        }
    }

    pub(in crate::app) fn page(&self, context: &Context) -> Page<'_> {
        let time = context.time();
        let table = DataTable::new(COLUMNS, self.records.len(), move |index| {
            row(&self.records[index], time)
        })
        .titled(say!("lobby-results"))
        .selecting(Some(self.selected))
        .with_choices_if(self.may_void)
        .or_if_empty(say!("server-no-results"));
        let mut buttons = vec![Button::moving_up_and_down().enabled_if(self.records.len() > 1)];
        if let Some(record) = self.records.get(self.selected).filter(|_| self.may_void) {
            let label = if record.void {
                say!("lobby-button-count")
            } else {
                say!("lobby-button-void")
            };
            buttons.push(Button::on_row(Command::Confirm, label));
        }
        let title = self.tournament().unwrap_or_default();
        Page::new(Arrangement::Table, title, say!("lobby-results-help"))
            .with(table)
            .with_buttons(buttons)
    }

    fn question_on_voiding(&self) -> Option<Popup> {
        let record = self.records.get(self.selected)?;
        let change = TournamentChange::SetVoid {
            number: record.number,
            is_void: !record.void,
        };
        let order = LobbyOrder::ChangeTournament(self.tournament()?, change);
        let (verb, effect) = if record.void {
            (say!("lobby-confirm-count"), say!("lobby-count-warning"))
        } else {
            (say!("lobby-confirm-void"), say!("lobby-void-warning"))
        };
        let text = format!(
            "{} {effect}",
            say!("common-sentence", text = who_beat_whom(record))
        );
        Some(Popup::confirm(
            &text,
            say!("lobby-leave-result"),
            verb,
            Action::Order(order),
        ))
    }
}

fn who_beat_whom(record: &GameRecord) -> String {
    say!(
        "lobby-result",
        winner = shown_player_name(&record.winner),
        loser = shown_player_name(&record.loser)
    )
}

fn row(record: &GameRecord, time: Timestamp) -> TableRow {
    let (tone, mark) = if record.void {
        (Tone::Dim, say!("lobby-result-is-void"))
    } else {
        (Tone::Normal, "")
    };
    let players = who_beat_whom(record);
    let details = with_commas([words::kind_of_game(record), words::ago(record.ended, time)]);
    TableRow {
        id: RowId::of(record.number),
        cells: vec![Text::new(tone, players), Text::dim(mark)],
        description: Some(sentence(details)),
        // The organiser voids a result by this number.
        number: record.number.try_into().ok(),
    }
}
