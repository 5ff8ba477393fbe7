//! A tournament's screen, for its players, its organiser and a projector.

mod page;

use crate::app::context::Context;
use crate::app::destination::Destination;
use crate::app::event::{Action, Event};
use crate::app::page::RowId;
use crate::app::popup::{ChoiceOption, Popup};
use crate::app::selection::{RowAction, follow_rows};
use crate::club::{
    Bulletin, FORMER_PLAYER, LobbyOrder, Partner, PlayerState, PostState, Standing, Subject,
    TournamentChange, TournamentFormat, TournamentPhase, TournamentSheet, Visitor,
};
use crate::game::Side;
use crate::language::say;
use crate::preferences::Command;
use std::sync::Arc;

pub struct TournamentScreen {
    /// The tournament's name, as it was typed until the sheet comes.
    pub name: String,
    pub sheet: Option<Arc<TournamentSheet>>,
    /// The selected row of the standings. Someone who only looks on starts with none.
    selected: Option<usize>,
    /// Whether the screen was opened on the way to a game.
    pub is_on_the_way: bool,
}

/// The one thing that a visitor is likeliest to want, which Enter does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum NextStep {
    /// A game whose clock is running comes before all else, even after the tournament's end.
    Resume,
    Join,
    Play,
    /// The visitor's part of a game by post, which can be due even after they have left or the time is
    /// up.
    PlayPart,
}

fn ids_of(sheet: &TournamentSheet) -> Vec<RowId> {
    RowId::distinct(sheet.standings.iter().map(|it| RowId::of(&it.name)))
}

impl TournamentScreen {
    /// Opens the screen, and sends any `order` to the server at once.
    pub(in crate::app) fn open(
        name: String,
        order: Option<LobbyOrder>,
        context: &mut Context,
    ) -> Self {
        let page = Self {
            name,
            sheet: None,
            selected: None,
            is_on_the_way: order.is_some(),
        };
        page.ask_for_sheet(context);
        if let Some(order) = order {
            context.ask_server(order);
        }
        page
    }

    pub(in crate::app) fn ask_for_sheet(&self, context: &mut Context) {
        context.ask_server(LobbyOrder::Look(Subject::Tournament(self.name.clone())));
    }

    fn selected_standing(&self) -> Option<&Standing> {
        self.sheet.as_ref()?.standings.get(self.selected?)
    }

    fn is_waiting(&self, visitor: &Visitor) -> bool {
        let partner = visitor.seek.as_ref().map(|seek| &seek.partner);
        matches!(partner, Some(Partner::Tournament(name)) if *name == self.name)
    }

    fn next_step(&self, visitor: &Visitor) -> Option<NextStep> {
        if visitor.has_game {
            return Some(NextStep::Resume);
        }
        let has_a_part = visitor.post_games.iter().any(|game| {
            game.tournament.as_ref() == Some(&self.name)
                && matches!(game.state, PostState::YourPart | PostState::OfferedToYou)
        });
        if has_a_part {
            return Some(NextStep::PlayPart);
        }
        let sheet = self.sheet.as_ref().filter(|it| it.phase.is_open())?;
        let own = sheet.standing_of(&visitor.name);
        match own.filter(|it| it.state != PlayerState::Left) {
            None => Some(NextStep::Join),
            Some(_) if self.is_waiting(visitor) => None,
            Some(own)
                if sheet.plan.format == TournamentFormat::League && own.to_play.is_empty() =>
            {
                None
            }
            Some(_) => Some(NextStep::Play),
        }
    }

    /// The step that Enter takes. An organiser who is not playing gets the list of choices instead.
    fn step_on_enter(&self, visitor: &Visitor) -> Option<NextStep> {
        let sheet = self.sheet.as_ref()?;
        let is_organiser = sheet.is_organised_by(&visitor.name);
        self.next_step(visitor).filter(|step| match step {
            NextStep::Join => !is_organiser,
            NextStep::Play => !is_organiser || sheet.phase == TournamentPhase::Running,
            NextStep::Resume | NextStep::PlayPart => true,
        })
    }

    fn order_for(&self, step: NextStep) -> LobbyOrder {
        match step {
            NextStep::Resume => LobbyOrder::Resume,
            NextStep::Join => self.changing(TournamentChange::Join),
            NextStep::Play | NextStep::PlayPart => LobbyOrder::PlayTournament(self.name.clone()),
        }
    }

    fn changing(&self, change: TournamentChange) -> LobbyOrder {
        LobbyOrder::ChangeTournament(self.name.clone(), change)
    }

    pub(in crate::app) fn update(&mut self, event: Event, context: &mut Context) {
        let visitor = context.visitor.clone().unwrap_or_default();
        match event {
            Event::Bulletin(Bulletin::Tournament(sheet)) => {
                context.ask_server(LobbyOrder::KeepLooking);
                self.take(sheet, &visitor);
            }
            Event::Input(Action::Command(Command::Back)) => context.go_back(),
            Event::Input(action @ Action::Command(Command::Confirm)) => {
                match self.step_on_enter(&visitor) {
                    Some(step) => context.ask_server(self.order_for(step)),
                    None => self.follow(&action, &visitor, context),
                }
            }
            Event::Input(Action::Command(Command::Review)) => {
                context.open(Destination::Results(self.sheet.clone()))
            }
            Event::Input(Action::Command(Command::Copy)) => {
                if let Some(link) = self.sheet.as_ref().and_then(|it| it.link.as_ref()) {
                    context.copy(link.address.clone());
                }
            }
            Event::Input(action) => self.follow(&action, &visitor, context),
            _ => {}
        }
    }

    /// Stores a new sheet. The selection begins on the visitor, and stays on its player as the
    /// places change.
    fn take(&mut self, sheet: Arc<TournamentSheet>, visitor: &Visitor) {
        let name = self
            .selected_standing()
            .map_or(&visitor.name, |it| &it.name);
        self.selected = sheet.standings.iter().position(|it| it.name == *name);
        self.name.clone_from(&sheet.plan.name);
        self.sheet = Some(sheet);
    }

    fn follow(&mut self, action: &Action, visitor: &Visitor, context: &mut Context) {
        let Some(sheet) = self.sheet.clone() else {
            return;
        };
        let mut row = self.selected.unwrap_or(0);
        let asked = follow_rows(&mut row, &ids_of(&sheet), action);
        if action.target().is_some() || action.step().is_some() {
            // The first arrow key only brings the selection in, at the top.
            let is_first_key = self.selected.is_none() && action.target().is_none();
            self.selected = Some(if is_first_key { 0 } else { row });
        }
        let is_button = matches!(action, Action::Command(Command::Confirm | Command::Select));
        if is_button || asked == Some(RowAction::Choose) {
            let mut options = self.options_on_player(&sheet, visitor);
            options.extend(self.options_on_tournament(&sheet, visitor));
            context.popup = Some(Popup::choice(&self.name, "", options));
        }
    }

    fn options_on_player(&self, sheet: &TournamentSheet, visitor: &Visitor) -> Vec<ChoiceOption> {
        let Some(other) = self
            .selected_standing()
            .filter(|it| it.name != visitor.name && it.name != FORMER_PLAYER)
        else {
            return Vec::new();
        };
        let name = &other.name;
        let mut options: Vec<ChoiceOption> = Vec::new();
        if other.state == PlayerState::Playing {
            options.push(ChoiceOption::ordering(
                &say!("tournament-watch-player", name),
                LobbyOrder::Watch(name.clone()),
            ));
        }
        if sheet.phase == TournamentPhase::Running
            && other.to_play.contains(&visitor.name)
            && !other.is_bot
        {
            let order = LobbyOrder::PostInTournament(self.name.clone(), Some(name.clone()));
            options.push(ChoiceOption::ordering(
                &say!("tournament-play-player-by-post", name),
                order,
            ));
        }
        if sheet.is_organised_by(&visitor.name) && sheet.phase != TournamentPhase::Over {
            let action = Action::OrderIfSure {
                verb: say!("tournament-confirm-remove"),
                warning: say!("tournament-remove-warning"),
                order: self.changing(TournamentChange::Remove(name.clone())),
            };
            options.push(ChoiceOption::new(
                &say!("tournament-remove-player", name),
                action,
            ));
        }
        options
    }

    fn options_on_tournament(
        &self,
        sheet: &TournamentSheet,
        visitor: &Visitor,
    ) -> Vec<ChoiceOption> {
        let is_organiser = sheet.is_organised_by(&visitor.name);
        let own = sheet
            .standing_of(&visitor.name)
            .filter(|it| it.state != PlayerState::Left);
        let mut options: Vec<ChoiceOption> = Vec::new();
        if is_organiser && sheet.phase == TournamentPhase::Gathering {
            options.push(ChoiceOption::ordering(
                say!("tournament-start"),
                self.changing(TournamentChange::Start),
            ));
        }
        if let Some(step) = self.next_step(visitor) {
            let label = match step {
                NextStep::Resume => say!("lobby-back-to-game"),
                NextStep::Join => say!("tournament-join"),
                NextStep::Play => say!("tournament-play-now"),
                NextStep::PlayPart => say!("tournament-play-part"),
            };
            options.push(ChoiceOption::ordering(label, self.order_for(step)));
        }
        if sheet.phase == TournamentPhase::Running && own.is_some_and(|it| !it.to_play.is_empty()) {
            let order = LobbyOrder::PostInTournament(self.name.clone(), None);
            options.push(ChoiceOption::ordering(
                say!("tournament-play-by-post"),
                order,
            ));
        }
        if let Some(view) = sheet
            .featured_game
            .as_ref()
            .filter(|it| it.result.is_none())
        {
            let order = LobbyOrder::Watch(view.name(Side::One).into());
            options.push(ChoiceOption::ordering(
                say!("tournament-watch-top-game"),
                order,
            ));
        }
        options.push(ChoiceOption::new(
            say!("tournament-see-results"),
            Action::Command(Command::Review),
        ));
        if sheet.link.is_some() {
            options.push(ChoiceOption::new(
                say!("tournament-share-link"),
                Action::Command(Command::Copy),
            ));
        }
        if self.is_waiting(visitor) {
            options.push(ChoiceOption::ordering(
                say!("tournament-take-a-break"),
                LobbyOrder::StopSeeking,
            ));
        }
        if own.is_some() && sheet.phase.is_open() {
            let action = Action::OrderIfSure {
                verb: say!("tournament-confirm-leave"),
                warning: say!("tournament-leave-warning"),
                order: self.changing(TournamentChange::Leave),
            };
            options.push(ChoiceOption::new(say!("tournament-leave"), action));
        }
        if is_organiser && sheet.phase.is_open() {
            let action = Action::OrderIfSure {
                verb: say!("tournament-confirm-end"),
                warning: say!("tournament-end-warning"),
                order: self.changing(TournamentChange::End),
            };
            options.push(ChoiceOption::new(say!("tournament-end"), action));
        }
        options
    }
}
