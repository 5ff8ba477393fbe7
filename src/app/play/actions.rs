//! What a player can do at a table in any part of a turn, and how each change is stored or sent.

use super::Table;
use super::aiming::Interruption;
use super::table::Authority;
use crate::app::{Action, Context, Effect, Popup, Question, Target};
use crate::game::{Coord, Mark, Side};
use crate::language::say;
use crate::model::{Belief, Next, Note, Order};
use crate::preferences::Command;
use crate::text::with_commas;

impl Table {
    /// Handles what works all through a battle: the cursor, notes, and the switch for the odds. A
    /// cell can be typed at any time too, or its letters would be taken for commands.
    pub(super) fn follow_cursor_and_odds(&mut self, action: &Action, context: &mut Context) {
        if !self.view.may_play() {
            return;
        }
        let viewer = self.viewer;
        let before = self.cursors[viewer].at;
        self.cursors[viewer].follow(action, self.view.rules().size(), viewer.other());
        let is_pointed = matches!(
            *action,
            Action::Point(Target::Cell(waters, _)) | Action::Tap(Target::Cell(waters, _))
                if waters != viewer
        );
        if is_pointed || self.cursors[viewer].at != before {
            self.trigger.note_aim();
        }
        match action {
            Action::Command(Command::Type) => context.ask(Question::Cell),
            Action::Command(Command::Note) => {
                let at = self.cursors[viewer].at;
                let note = Note::after(self.view.notes.get(&at).copied());
                self.note(&[at], note, context);
            }
            Action::Note(cells, note) => {
                // If the note is refused, the refusal replaces this message.
                context.tell(say!(
                    "battle-noted",
                    cells = with_commas(cells),
                    count = cells.len()
                ));
                self.note(cells, *note, context);
            }
            Action::Command(Command::Odds) | Action::ShowOdds => self.switch_odds(action, context),
            _ => {}
        }
    }

    /// Side by side, the keys are the next shooter's from the moment that a shot is fired.
    pub(super) fn follow_turn(&mut self, context: &mut Context) {
        if let Next::Aim(side) = self.view.next
            && self.view.is_seen_by_both()
            && side != self.viewer
        {
            self.drop_early_inputs(Interruption::TurnPassed, context);
            self.seen[side] = self.seen[self.viewer];
            self.turn_to(side);
        }
    }

    fn switch_odds(&mut self, action: &Action, context: &mut Context) {
        if let Err(refusal) = self.game().mode.check_odds() {
            return context.refuse(refusal);
        }
        match action {
            Action::Command(Command::Odds) if self.shows_odds => self.shows_odds = false,
            Action::Command(Command::Odds) if !self.view.assisted => {
                let text = say!("battle-odds-question");
                let question = Popup::confirm(
                    text,
                    say!("battle-odds-declined"),
                    say!("battle-odds-accepted"),
                    Action::ShowOdds,
                );
                context.popup = Some(question);
            }
            _ => self.shows_odds = true,
        }
    }

    fn note(&mut self, cells: &[Coord], note: Option<Note>, context: &mut Context) {
        if !Command::Note.applies_under(self.view.rules()) {
            return context.refuse(say!("battle-no-notes"));
        }
        let chart = self.chart(self.viewer);
        let is_settled =
            |at: &&Coord| !matches!(chart.mark(**at), Some(Mark::Unknown | Mark::Untold));
        if let Some(at) = cells.iter().find(is_settled) {
            return context.refuse(say!("battle-needs-no-note", at));
        }
        let mut notes = self.view.notes.clone();
        for &at in cells {
            match note {
                Some(note) => notes.insert(at, note),
                None => notes.remove(&at),
            };
        }
        self.order(self.viewer, Order::KeepNotes(notes), context);
    }

    /// Gives an order to the game's authority. One that is elsewhere answers later, with the game
    /// as it then stands.
    pub(super) fn order(&mut self, side: Side, order: Order, context: &mut Context) {
        let Authority::Here(referee) = &mut self.authority else {
            if let Order::Play(chosen) = &order {
                self.unanswered = Some(chosen.clone());
            }
            return context.emit(Effect::Peer(order));
        };
        match referee.apply(side, order) {
            Ok(()) => self.save(context),
            Err(error) => context.refuse(error),
        }
    }

    pub(super) fn set_belief(&mut self, belief: Belief) {
        if let Authority::Here(referee) = &mut self.authority {
            referee.set_belief(belief);
        }
    }

    pub(super) fn set_par(&mut self, par: usize, context: &mut Context) {
        if let Authority::Here(referee) = &mut self.authority {
            referee.set_par(par);
            self.save(context);
        }
    }

    /// Refreshes the view, and saves the game if both fleets are down.
    fn save(&mut self, context: &mut Context) {
        self.refresh_view();
        if self.view.has_begun {
            context.emit(Effect::Save(Box::new(self.game().clone())));
        }
    }
}
