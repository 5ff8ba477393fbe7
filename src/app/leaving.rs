//! Leaving a screen, and the question that comes first if something would be lost.

use super::popup::ChoiceOption;
use super::{Action, Context, Destination, Effect, MissionChoice, Popup, Sequel, State, Table};
use crate::game::Side;
use crate::language::say;
use crate::model::{Connection, Meeting, Order, Schedule};
use crate::text::with_commas;

impl State {
    pub(super) fn ask_to_leave(&self, context: &mut Context) {
        match self.question_on_leaving(context) {
            Some(question) => context.popup = Some(question),
            None => self.leave(context),
        }
    }

    /// A server's game is left for its tournament or the lobby, and is called off if it may be. One
    /// with no clock waits, and so does a game by post unless nobody has placed. Any other screen is left
    /// for the main menu. A place that the player has named comes before all of these.
    pub(super) fn leave(&self, context: &mut Context) {
        let unfired = self.table().map(|table| table.plan().cells());
        if let Some(cells) = unfired.filter(|cells| !cells.is_empty()) {
            context.refuse_without_retry(say!("leaving-shots-unfired", cells = with_commas(cells)));
        }
        let named = context.leaving_for.take();
        let Some(table) = self.table().filter(|it| it.is_on_a_server()) else {
            return context.leave_for(named.unwrap_or(self.map_or_menu()));
        };
        let is_placed = |side: Side| table.game().has_placed(side);
        let waits = match table.view.schedule {
            Schedule::Live => table.peer.waits_for_players,
            Schedule::ByPost => Side::BOTH.into_iter().any(is_placed),
        };
        if table.can_abandon() && !waits {
            context.emit(Effect::Peer(Order::Abandon));
        }
        if !waits && table.peer.meeting == Some(Meeting::OfferToAnyone) {
            context.tell(say!("leaving-no-game-by-post"));
        }
        let usual = match table.view.tournament() {
            Some(name) => Destination::Tournament(name.into(), None),
            None => Destination::Lobby(None),
        };
        context.leave_for(named.unwrap_or(usual));
    }

    /// After a lost mission Enter tries again, so the way back leads to the other missions.
    fn map_or_menu(&self) -> Destination {
        if let Self::GameOver(over) = self
            && let Some(Sequel::Retry(index)) = over.sequel()
        {
            return Destination::Campaign(MissionChoice::Select(index));
        }
        Destination::Menu
    }

    /// What would be lost by ending the program now.
    pub(super) fn loss_on_quitting(&self, context: &Context) -> Option<&'static str> {
        let has_draft = context.draft.has_unplayed_clues();
        self.loss_on_leaving(context)
            .or(has_draft.then_some(say!("leaving-loses-draft")))
    }

    /// What would be lost by leaving now.
    pub(super) fn loss_on_leaving(&self, context: &Context) -> Option<&'static str> {
        let is_paused = self.table().is_some_and(|it| it.peer.paused_by.is_some());
        let waits = self.table().is_some_and(|it| it.peer.waits_for_players);
        match (self, self.table().map(|table| &table.view)) {
            (Self::Advisor(advisor), _) if !advisor.chart.shots().is_empty() => {
                Some(say!("leaving-loses-shots"))
            }
            (Self::Editor(editor), _) if editor.is_changed() => Some(say!("leaving-loses-rules")),
            (Self::Puzzle(_), _) if context.is_unsaved() => Some(say!("leaving-loses-marks")),
            (_, Some(view))
                if view.connection == Some(Connection::Server)
                    && view.has_live_opponent()
                    && !waits =>
            {
                if !view.may_play() || !view.is_unfinished {
                    None
                } else if view.may_be_called_off {
                    Some(say!("leaving-is-not-rated"))
                } else {
                    Some(say!("leaving-clock-runs"))
                }
            }
            (Self::Placement(placement), _) if placement.board.placed().next().is_some() => {
                Some(say!("leaving-loses-placed-ships"))
            }
            (_, Some(view))
                if view.shares_keyboard()
                    && !view.has_begun
                    && self
                        .table()
                        .is_some_and(|it| it.game().has_placed(Side::One)) =>
            {
                Some(say!("leaving-loses-placed-ships"))
            }
            (_, Some(view))
                if context.is_unsaved()
                    && !is_paused
                    && view.has_begun
                    && view.winner().is_none() =>
            {
                Some(say!("leaving-loses-game"))
            }
            _ => None,
        }
    }

    fn question_on_leaving(&self, context: &Context) -> Option<Popup> {
        let waiting_table = self.table().filter(|it| it.peer.waits_for_players);
        if let Some(table) = waiting_table.filter(|it| it.view.may_play()) {
            return Some(question_on_a_game_that_waits(
                table,
                self.loss_on_leaving(context),
            ));
        }
        // The computer waits for ever, and a game by post for days, so leaving those needs no question.
        let can_resign = self
            .table()
            .filter(|table| table.view.has_live_opponent())
            .is_some_and(|table| table.view.may_resign());
        let can_abandon = self
            .table()
            .is_some_and(|table| table.view.checks_fleets() && table.can_abandon());
        let text = match self.loss_on_leaving(context) {
            Some(loss) => loss,
            None if can_resign || can_abandon => {
                say!("leaving-game-is-kept")
            }
            None => return None,
        };
        let mut options = vec![
            ChoiceOption::nothing(say!("leaving-stay")),
            ChoiceOption::new(say!("leaving-leave"), Action::Leave),
        ];
        if can_abandon {
            options.push(ChoiceOption::new(say!("leaving-abandon"), Action::Abandon));
        }
        if can_resign {
            options.push(ChoiceOption::new(say!("leaving-resign"), Action::Resign));
        }
        Some(Popup::choice(say!("leaving-title"), text, options))
    }
}

/// `loss` is what leaving would cost.
fn question_on_a_game_that_waits(table: &Table, loss: Option<&str>) -> Popup {
    let stay = if table.is_connected() {
        say!("leaving-stay")
    } else {
        say!("leaving-wait")
    };
    let mut options = vec![
        ChoiceOption::nothing(stay),
        ChoiceOption::new(say!("leaving-for-later"), Action::Leave),
    ];
    if table.peer.may_claim_win {
        options.push(ChoiceOption::new(
            say!("leaving-claim-win"),
            Action::ClaimWin,
        ));
    }
    options.push(if table.can_abandon() {
        ChoiceOption::new(say!("leaving-call-off"), Action::CallOffAndLeave)
    } else {
        ChoiceOption::new(say!("leaving-resign"), Action::Resign)
    });
    let mut sentences = vec![say!("leaving-game-waits")];
    sentences.extend(loss);
    Popup::choice(say!("leaving-title"), sentences.join(" "), options)
}
