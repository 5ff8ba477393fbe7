//! Who has beaten whom, on a whole server or in one tournament.

use crate::app::context::Context;
use crate::app::cursor::{chooses_selection, move_selection};
use crate::app::event::{Action, Event};
use crate::app::popup::Popup;
use crate::club::{
    Bulletin, GameRecord, LobbyOrder, Subject, TournamentChange, TournamentPhase, TournamentSheet,
};
use crate::preferences::Command;
use std::sync::Arc;

pub struct Results {
    pub tournament: Option<String>,
    /// Whether the visitor is that tournament's organiser, and it is not over.
    pub may_void: bool,
    pub records: Arc<[GameRecord]>,
    pub selected: usize,
}

impl Results {
    pub(in crate::app) fn open(sheet: Option<&TournamentSheet>, context: &mut Context) -> Self {
        let tournament = sheet.map(|it| it.plan.name.clone());
        context.ask_server(LobbyOrder::Look(Subject::Results(tournament.clone())));
        Self {
            tournament,
            may_void: sheet.is_some_and(|it| {
                it.is_organised_by(context.settings().name()) && it.phase != TournamentPhase::Over
            }),
            records: Arc::default(),
            selected: 0,
        }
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
                move_selection(&mut self.selected, self.records.len(), &action);
                if self.may_void && chooses_selection(&action) {
                    context.popup = self.question_on_voiding();
                }
            }
            _ => {}
        }
    }

    fn question_on_voiding(&self) -> Option<Popup> {
        let record = self.records.get(self.selected)?;
        let change = TournamentChange::SetVoid {
            number: record.number,
            is_void: !record.void,
        };
        let order = LobbyOrder::ChangeTournament(self.tournament.clone()?, change);
        let (verb, effect) = if record.void {
            ("Count it", "It will count in the standings again.")
        } else {
            (
                "Void it",
                "It will not count in the standings. In a league, the two can play again.",
            )
        };
        let text = format!("{} beat {}. {effect}", record.winner, record.loser);
        Some(Popup::confirm(
            &text,
            "Leave it",
            verb,
            Action::Order(order),
        ))
    }
}
