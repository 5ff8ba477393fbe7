//! What the page for placing a fleet says and offers.

use super::Placement;
use crate::app::Context;
use crate::app::page::{Button, Keys, Page, Picture, Text};
use crate::app::play::table_page::lesson_text;
use crate::game::BattleKind;
use crate::language::say;
use crate::preferences::Command;
use crate::scenario::Lesson;
use crate::text::sentence;
use crate::words;

const HELP: &str =
    "Hide your ships. Move each one, turn it if you like, and put it down. You can drag them too.";

impl Placement {
    pub(in crate::app) fn page(&self, context: &Context) -> Page<'_> {
        let table = &self.table;
        let status = match self.hand {
            Some(_) => Text::accent("Place your ships").or_shorter("Placing"),
            None => Text::accent("Ready"),
        };
        let mut buttons = self.buttons();
        // A finger takes any ship from the board or the dock.
        buttons.retain(|it| !(context.medium.is_touched() && it.gives(Command::Next)));
        let page = table
            .page(HELP, buttons, context)
            .with_status(status)
            .with(Picture::Placement(self))
            .with(Text::dim(words::named_rules(self.board.rules())));
        let mut page = table
            .with_pressing_news(page, context)
            .saying(table.fresh_chat())
            .saying(self.lesson().map(|lesson| lesson_text(lesson, context)))
            .saying(Some(self.guidance(context)));
        // There is no log yet, so the message is the only place for chat.
        page.alert = page.alert.or(table.fresh_chat().map(|chat| chat.full));
        page
    }

    pub(in crate::app) fn lesson(&self) -> Option<Lesson> {
        Lesson::while_placing(&self.board).filter(|_| self.table.teaches())
    }

    fn guidance(&self, context: &Context) -> Text {
        let is_touched = context.medium.is_touched();
        let confirm = context.key_name(Command::Confirm);
        let shuffle = context.key_name(Command::Shuffle);
        let undo = context.key_name(Command::Undo);
        match (self.hand, self.objection()) {
            _ if self.is_dead_end => {
                let way_on = if is_touched {
                    "Tap Undo to take one back, or Random to place them all.".into()
                } else {
                    format!(
                        "Press {undo} to take one back, or {shuffle} to place them all at random."
                    )
                };
                Text::bad(format!("{}. {way_on}", say!("game-dead-end")))
            }
            (_, Some(objection)) => Text::bad(sentence(objection)),
            (Some(hand), None) => {
                let name = self.board.ships()[hand.ship].name();
                if is_touched {
                    return Text::normal(format!("Drag the {name} into place, or tap Random."));
                }
                let keys = format!("press {confirm}, or {shuffle} for a random fleet");
                Text::normal(format!("Move the {name} into place and {keys}."))
                    .or_shorter(format!("Move the {name} into place."))
            }
            (None, None) if is_touched => Text::good("The fleet is ready. Drag a ship to move it."),
            (None, None) => {
                let purpose = match self.table.view.battle.kind() {
                    BattleKind::Hunt => "for its code",
                    BattleKind::TwoSided => "to start",
                };
                Text::good(format!("The fleet is ready. Press {confirm} {purpose}."))
                    .or_shorter("The fleet is ready.")
            }
        }
    }

    fn buttons(&self) -> Vec<Button> {
        let undo = Button::new(Command::Undo, "undo").enabled_if(!self.order.is_empty());
        let Some(hand) = self.hand else {
            return vec![
                Button::new(Command::Confirm, "start"),
                Button::new(Command::Shuffle, "shuffle"),
                Button::new(Command::Next, "move a ship"),
                undo,
            ];
        };
        let shape = hand.place.shape();
        let mut buttons = vec![
            Button::moving(Keys::Arrows, "move"),
            Button::at_cursor(Command::Confirm, "place"),
            Button::at_cursor(Command::Rotate, "rotate").enabled_if(shape.turned() != shape),
            Button::new(Command::Shuffle, "random"),
            undo,
            Button::new(Command::Next, "next"),
            Button::new(Command::Type, "type"),
        ];
        if self.board.rules().has_shapes() {
            let mirror = Button::at_cursor(Command::Mirror, "mirror");
            buttons.insert(3, mirror.enabled_if(shape.mirrored() != shape));
        }
        buttons
    }
}
