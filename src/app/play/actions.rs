//! What a player can do at a table in any part of a turn, and how each change is stored or sent.

use super::Table;
use crate::app::{Action, Context, Effect, Popup, Question};
use crate::game::{Coord, Fleet, Mark, Move, Side, parse_cells};
use crate::model::{Mode, Note, PeerOrder, Standpoint};
use crate::preferences::Command;
use crate::text::joined;
use crate::words;

impl Table {
    /// Handles what works all through a battle: the cursor, and the switch for the odds. A cell can
    /// be typed at any time too, or its letters would be taken for commands.
    pub(super) fn steer(&mut self, action: &Action, context: &mut Context) {
        if self.game.is_spectated() {
            return;
        }
        let viewer = self.viewer;
        self.cursors[viewer].follow(action, self.game.rules().size(), viewer.other());
        match action {
            Action::Command(Command::Type) => context.ask(Question::Cell),
            Action::Command(Command::Note) => {
                let at = self.cursors[viewer].at;
                let note = Note::after(self.game.notes[viewer].get(&at).copied());
                self.note(&[at], note, context);
            }
            Action::Note(cells, note) => {
                // A refusal takes the place of this.
                context.tell(format!("noted {}", joined(cells, ", ")));
                self.note(cells, *note, context);
            }
            Action::Command(Command::Odds) | Action::ShowOdds if !self.allows_odds() => context
                .refuse(match self.game.mode {
                    Mode::Hunt(_) => "a hunt is played without the odds",
                    Mode::Refereed(_) => "the odds are off in rated games",
                    _ => "the host has not allowed the odds in this game",
                }),
            Action::Command(Command::Odds) if self.shows_odds => self.shows_odds = false,
            Action::Command(Command::Odds) if !self.game.assisted => {
                let text =
                    "The game will be marked as assisted, and left out of your record and rank.";
                let question =
                    Popup::confirm(text, "Play unaided", "Show the odds", Action::ShowOdds);
                context.popup = Some(question);
            }
            Action::Command(Command::Odds) | Action::ShowOdds => self.shows_odds = true,
            _ => {}
        }
    }

    fn note(&mut self, cells: &[Coord], note: Option<Note>, context: &mut Context) {
        if !Command::Note.applies_under(self.game.rules()) {
            return context.refuse("notes are for rules that tell only a salvo's totals");
        }
        let chart = self.chart(self.viewer);
        let is_settled =
            |at: &&Coord| !matches!(chart.mark(**at), Some(Mark::Unknown | Mark::Untold));
        if let Some(at) = cells.iter().find(is_settled) {
            return context.refuse(format!("{at} is not a cell in doubt"));
        }
        let notes = &mut self.game.notes[self.viewer];
        for &at in cells {
            match note {
                Some(note) => notes.insert(at, note),
                None => notes.remove(&at),
            };
        }
        let order = PeerOrder::KeepNotes(notes.clone());
        self.commit(order, context);
    }

    /// Reads typed cells, each of which the viewer could fire at.
    pub(super) fn read_targets(&self, text: &str) -> Result<Vec<Coord>, String> {
        let size = self.game.rules().size();
        let cells = parse_cells(text).map_err(|error| words::bad_notation(&error, size))?;
        self.check_targets(&cells)?;
        Ok(cells)
    }

    pub(super) fn check_targets(&self, cells: &[Coord]) -> Result<(), String> {
        for (index, &at) in cells.iter().enumerate() {
            if cells[..index].contains(&at) {
                return Err(format!("{at} is given twice"));
            }
            let chart = self.game.battle.chart(self.viewer);
            chart.check_target(at).map_err(|error| error.to_string())?;
        }
        Ok(())
    }

    // A network game is changed by telling the network, which answers with the game as it stands.

    pub(super) fn place(&mut self, side: Side, fleet: Fleet, context: &mut Context) {
        self.game.place(side, &fleet);
        self.commit(PeerOrder::Place(fleet), context);
    }

    pub(super) fn mark_assisted(&mut self, context: &mut Context) {
        if !self.game.assisted {
            self.game.assisted = true;
            self.commit(PeerOrder::UseOdds, context);
        }
    }

    pub(super) fn resign(&mut self, context: &mut Context) {
        if !self.game.is_online() {
            self.game.resigned = Some(self.viewer);
        }
        self.commit(PeerOrder::Resign, context);
    }

    pub(super) fn set_par(&mut self, par: usize, context: &mut Context) {
        if let Mode::Hunt(hunt) = &mut self.game.mode {
            hunt.par = Some(par);
            context.emit(Effect::Save(Box::new(self.game.clone())));
        }
    }

    /// Plays a turn that has been checked.
    pub(super) fn play(&mut self, chosen: Move, context: &mut Context) {
        if let Mode::Network(remote) = &mut self.game.mode {
            remote.aimed = chosen.parts();
        } else if let Mode::Refereed(refereed) = &mut self.game.mode {
            refereed.standpoint = Standpoint::AwaitingAnswer;
        } else if let Err(error) = self.game.play(&chosen) {
            return context.refuse(error);
        }
        self.commit(PeerOrder::Play(chosen), context);
    }

    fn commit(&self, order: PeerOrder, context: &mut Context) {
        if self.game.is_online() {
            context.emit(Effect::Peer(order));
        } else if self.game.has_begun() {
            context.emit(Effect::Save(Box::new(self.game.clone())));
        }
    }
}
