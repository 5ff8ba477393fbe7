//! What the page for placing a fleet says and offers.

use super::Placement;
use crate::app::Context;
use crate::app::page::{Button, Keys, Page, Picture, Text};
use crate::app::play::table_page::lesson_text;
use crate::game::{BattleKind, Transpose};
use crate::language::say;
use crate::preferences::Command;
use crate::scenario::Lesson;
use crate::text::sentence;
use crate::words;

impl Placement {
    pub(in crate::app) fn page(&self, context: &Context) -> Page<'_> {
        let table = &self.table;
        let status = match self.hand {
            Some(_) => {
                Text::accent(say!("placement-status")).or_shorter(say!("placement-status-short"))
            }
            None => Text::accent(say!("placement-status-ready")),
        };
        let mut buttons = self.buttons();
        // A finger takes any ship from the board or the dock.
        buttons.retain(|it| !(context.medium.is_touched() && it.gives(Command::Next)));
        let page = table
            .page(say!("placement-help"), buttons, context)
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
                    say!("placement-dead-end-by-touch").into()
                } else {
                    say!("placement-dead-end-by-keys", undo, shuffle)
                };
                Text::bad(format!("{} {way_on}", sentence(say!("game-dead-end"))))
            }
            (_, Some(objection)) => Text::bad(sentence(objection)),
            (Some(hand), None) => {
                let rules = self.board.rules();
                let name = self.board.ships()[hand.ship].name();
                let (ship, gender) = (rules.shown_name_of(name), rules.gender_of(name));
                if is_touched {
                    return Text::normal(say!("placement-drag", ship, gender));
                }
                Text::normal(say!("placement-move", ship, gender, confirm, shuffle))
                    .or_shorter(say!("placement-move-short", ship, gender))
            }
            (None, None) if is_touched => Text::good(say!("placement-ready-by-touch")),
            (None, None) => {
                let ready = match self.table.view.battle.kind() {
                    BattleKind::Hunt => say!("placement-ready-for-code", confirm),
                    BattleKind::TwoSided => say!("placement-ready", confirm),
                };
                Text::good(ready).or_shorter(say!("placement-ready-short"))
            }
        }
    }

    fn buttons(&self) -> Vec<Button> {
        let undo = Button::new(Command::Undo, say!("placement-button-undo"))
            .enabled_if(!self.order.is_empty());
        let Some(hand) = self.hand else {
            return vec![
                Button::new(Command::Confirm, say!("placement-button-start")),
                Button::new(Command::Shuffle, say!("placement-button-shuffle")),
                Button::new(Command::Next, say!("placement-button-move-a-ship")),
                undo,
            ];
        };
        let shape = hand.place.shape();
        let mut buttons = vec![
            Button::moving(Keys::Arrows, say!("placement-button-move")),
            Button::at_cursor(Command::Confirm, say!("placement-button-place")),
            Button::at_cursor(Command::Rotate, say!("placement-button-rotate"))
                .enabled_if(shape.turned() != shape),
            Button::new(Command::Shuffle, say!("placement-button-random")),
            undo,
            Button::new(Command::Next, say!("placement-button-next")),
            Button::new(Command::Type, say!("placement-button-type")),
        ];
        if self.board.rules().has_shapes() {
            let mirror = Button::at_cursor(Command::Mirror, say!("placement-button-mirror"));
            buttons.insert(
                3,
                mirror.enabled_if(shape.as_seen().mirrored() != shape.as_seen()),
            );
        }
        buttons
    }
}
