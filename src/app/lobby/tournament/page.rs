//! What a tournament's screen says: its standings, the link that joins it, and its best live game.

use super::{NextStep, TournamentScreen, ids_of};
use crate::app::Context;
use crate::app::page::{
    Arrangement, Button, Column, DataTable, Page, Picture, RowId, Share, TableRow, Text, Tone,
    WhenNarrow,
};
use crate::club::{PlayerState, Standing, TournamentPhase, TournamentSheet, Visitor};
use crate::language::say;
use crate::preferences::Command;
use crate::words;
use jiff::Timestamp;

fn columns() -> [Column; 5] {
    [
        Column::fixed("", 2),
        Column::wide("", 1),
        Column::fixed("", 0).when_narrow(WhenNarrow::Goes),
        Column::fixed(say!("tournament-heading-won-lost"), 5).when_narrow(WhenNarrow::Goes),
        Column::fixed(say!("tournament-heading-points"), 2),
    ]
}

impl TournamentScreen {
    pub(in crate::app) fn page(&self, context: &Context) -> Page<'_> {
        let nobody = Visitor::default();
        let visitor = context.visitor.as_ref().unwrap_or(&nobody);
        let mut page = Page::new(
            Arrangement::TableAndAside,
            &self.name,
            say!("tournament-help"),
        )
        .with_buttons(self.buttons(visitor));
        let Some(sheet) = &self.sheet else {
            return page;
        };
        let winners = words::tournament_winners(sheet);
        page.alert.clone_from(&winners);
        page.with_status(status(sheet, context.time()))
            .with(self.standings(sheet))
            .with_all(link(sheet, visitor))
            .with(Text::normal(words::tournament_plan(sheet)))
            .with_all(sheet.featured_game.as_ref().map(Picture::LiveGame))
            .with_all(winners.clone().map(Picture::Winners))
            .saying(
                visitor
                    .has_game
                    .then(|| Text::bad(say!("lobby-about-back-to-game"))),
            )
            .saying(self.waiting_message(sheet, visitor).map(Text::accent))
            .saying(winners.map(Text::good))
            .saying(words::league_played_out(sheet).map(Text::normal))
    }

    fn buttons(&self, visitor: &Visitor) -> Vec<Button> {
        let on_enter = self.step_on_enter(visitor).map(|step| match step {
            NextStep::Join => say!("tournament-button-join"),
            NextStep::Resume | NextStep::Play => say!("tournament-button-play"),
            NextStep::PlayPart => say!("tournament-button-play-part"),
        });
        let mut buttons = match on_enter {
            Some(label) => vec![
                Button::new(Command::Confirm, label),
                Button::new(Command::Select, say!("tournament-button-choices")),
            ],
            None => vec![
                Button::new(Command::Confirm, say!("tournament-button-choices"))
                    .enabled_if(self.sheet.is_some()),
            ],
        };
        let players = self.sheet.as_ref().map_or(0, |it| it.standings.len());
        buttons.push(
            Button::moving_up_and_down().enabled_if(players > usize::from(self.selected.is_some())),
        );
        buttons.push(Button::new(
            Command::Review,
            say!("tournament-button-results"),
        ));
        buttons
    }

    fn standings<'a>(&self, sheet: &'a TournamentSheet) -> DataTable<'a> {
        let ids = ids_of(sheet);
        let row = move |index: usize| row(ids[index], &sheet.standings[index]);
        let mut table = DataTable::new(&columns(), sheet.standings.len(), row)
            .titled(say!("tournament-standings"))
            .selecting(self.selected)
            .with_choices_if(true)
            .or_if_empty(say!("tournament-no-entrants"));
        table.note = Some(say!("tournament-tie-breaks"));
        table
    }

    fn waiting_message(&self, sheet: &TournamentSheet, visitor: &Visitor) -> Option<String> {
        let seek = visitor.seek.as_ref().filter(|_| self.is_waiting(visitor))?;
        Some(match sheet.phase {
            TournamentPhase::Gathering => say!("tournament-waiting-for-the-start").into(),
            _ => words::seeking(seek),
        })
    }
}

/// An organiser waits until everyone has joined, and so needs their number.
fn status(sheet: &TournamentSheet, time: Timestamp) -> Text {
    let clock = words::tournament_clock(sheet, time);
    match (sheet.phase, sheet.standings.len()) {
        (TournamentPhase::Gathering, count @ 1..) => {
            Text::accent(say!("tournament-clock-gathering", count)).or_shorter(clock)
        }
        _ => Text::accent(clock),
    }
}

/// Once the tournament has started, a player has more use for the room than for the link.
fn link<'a>(sheet: &'a TournamentSheet, visitor: &Visitor) -> Option<Share<'a>> {
    let is_wanted = match sheet.phase {
        TournamentPhase::Gathering => true,
        TournamentPhase::Running => sheet.standing_of(&visitor.name).is_none(),
        TournamentPhase::Finishing | TournamentPhase::Over => false,
    };
    let link = sheet.link.as_ref().filter(|_| is_wanted)?;
    Some(Share {
        text: Text::accent(words::joining_link(link)),
        qr_code: link.qr_code.as_ref(),
    })
}

fn row(id: RowId, standing: &Standing) -> TableRow {
    let Standing {
        place,
        points,
        wins,
        losses,
        ..
    } = *standing;
    let tone = match standing.state {
        PlayerState::Left => Tone::Dim,
        _ if place == 1 && wins > 0 => Tone::Accent,
        _ => Tone::Normal,
    };
    let cells = vec![
        Text::new(tone, say!("tournament-place", place)).or_shorter(place.to_string()),
        Text::new(tone, words::entrant(standing)),
        Text::dim(words::player_state(standing.state)),
        Text::dim(say!("tournament-won-and-lost", wins, losses))
            .or_shorter(format!("{wins}-{losses:<2}")),
        Text::new(tone, say!("tournament-points", points))
            .or_shorter(points.to_string())
            .bold(),
    ];
    TableRow {
        id,
        cells,
        description: words::still_to_play(standing),
        number: None,
    }
}
