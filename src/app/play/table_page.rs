//! What the page of a game has from placing to the result: its title, clock, chat and way out.

use super::Table;
use crate::app::Context;
use crate::app::page::{Arrangement, Button, Page, Text};
use crate::game::Side;
use crate::language::say;
use crate::model::Schedule;
use crate::preferences::Command;
use crate::scenario::{Lesson, Mission};
use crate::words;
use std::time::Duration;

impl Table {
    /// A page with an empty body. `buttons` are followed by those that work all through a game.
    pub(super) fn page(
        &self,
        help: &'static str,
        mut buttons: Vec<Button>,
        context: &Context,
    ) -> Page<'_> {
        buttons.extend(
            self.view
                .may_chat()
                .then_some(Button::new(Command::Chat, say!("battle-button-talk"))),
        );
        match self.mute_button(context) {
            Some(mute) if context.medium.is_browser() => buttons.push(mute),
            // Near the front, so that it is never crowded out when it is needed.
            Some(mute) => buttons.insert(buttons.len().min(2), mute),
            None => {}
        }
        let mut page = Page::new(Arrangement::Boards, self.title(), help)
            .under_rules(self.view.rules())
            .with_buttons(buttons);
        if self.peer.may_claim_win {
            page.buttons.pop();
            page.buttons.insert(
                0,
                Button::new(Command::Back, say!("battle-button-leave-or-claim")),
            );
        } else {
            page = page.left_by(self.way_back());
        }
        page.clock = self.running_clock(context.now);
        page
    }

    /// Adds what a game under way must say before anything else.
    pub(super) fn with_pressing_news<'a>(&self, mut page: Page<'a>, context: &Context) -> Page<'a> {
        let hurry = self
            .low_time_left(context.now)
            .map(|left| say!("battle-time-running-out", time = words::clock(left)));
        let trouble = words::link_trouble(&self.view, &self.peer);
        page.alert.clone_from(&trouble);
        page.saying(hurry.or(trouble).map(Text::bad))
            .saying(words::post_part(&self.view, &self.peer).map(Text::accent))
            .saying(words::waiting_moves(self.view.rules(), &self.plan().moves).map(Text::accent))
    }

    fn title(&self) -> String {
        let view = &self.view;
        let opponent = match view.you() {
            Some(_) => words::opponent_name(view),
            None => say!(
                "game-versus",
                first = view.name(Side::One),
                second = view.name(Side::Two)
            ),
        };
        let setting = Mission::of(&view.occasion)
            .map_or(view.rules().shown_name(), |mission| mission.shown_name());
        let mut parts = vec![setting.to_owned(), opponent];
        parts.extend(self.remarks());
        parts.join(" · ")
    }

    /// A word or two for each thing that sets the game apart, such as the score of a series.
    pub fn remarks(&self) -> Vec<String> {
        let view = &self.view;
        let score = self.score();
        let mut remarks: Vec<String> = Vec::new();
        if view.is_practice {
            remarks.push(say!("battle-remark-practice").into());
        }
        if self.keeps_score() && score[Side::One] + score[Side::Two] > 0 {
            remarks.push(format!("{}-{}", score[Side::One], score[Side::Two]));
        }
        if let Some(code) = self
            .peer
            .return_code
            .as_ref()
            .filter(|_| view.is_unfinished)
        {
            remarks.push(say!("battle-remark-resume", code));
        }
        match view.schedule {
            Schedule::Live => {}
            Schedule::ByPost => remarks.push(say!("battle-remark-by-post").into()),
        }
        if view.ratings.is_some() {
            remarks.push(say!("battle-remark-rated").into());
        }
        if view.assisted {
            remarks.push(say!("battle-remark-assisted").into());
        }
        remarks
    }

    /// The viewer's own clock if that is running, or else the other one.
    fn running_clock(&self, now: Duration) -> Option<Text> {
        let running = |side: Side| Some((side, self.time_left(side, now)?));
        let (side, left) = Side::BOTH.into_iter().find_map(running)?;
        let [full, brief] = words::running_clock(&self.view, side, left);
        Some(Text::normal(full).or_shorter(brief))
    }

    fn mute_button(&self, context: &Context) -> Option<Button> {
        // A browser has sounds to mute too.
        let (mute, unmute) = if context.medium.is_browser() {
            (
                say!("battle-button-mute-chat"),
                say!("battle-button-unmute-chat"),
            )
        } else {
            (say!("battle-button-mute"), say!("battle-button-unmute"))
        };
        if self.is_muted {
            return Some(Button::new(Command::Mute, unmute));
        }
        let has_spoken = self.chat.iter().any(|line| line.speaker == Side::Two);
        has_spoken.then_some(Button::new(Command::Mute, mute))
    }

    fn way_back(&self) -> Button {
        if self.view.tournament().is_some() {
            Button::new(Command::Back, say!("battle-button-standings"))
        } else if self.is_on_a_server() {
            Button::new(Command::Back, say!("battle-button-lobby"))
        } else {
            Button::menu()
        }
    }

    pub(super) fn teaches(&self) -> bool {
        Mission::of(&self.view.occasion).is_some_and(|mission| mission.teaches)
    }
}

/// A lesson, with the keys or the taps that it needs.
pub(super) fn lesson_text(lesson: Lesson, context: &Context) -> Text {
    let confirm = context.key_name(Command::Confirm);
    let rotate = context.key_name(Command::Rotate);
    let how = match (lesson, context.medium.is_touched()) {
        (Lesson::Place, true) => say!("battle-lesson-place-by-touch").into(),
        (Lesson::Place, false) => {
            say!("battle-lesson-place-by-keys", confirm)
        }
        (Lesson::Rotate, true) => say!("battle-lesson-rotate-by-touch").into(),
        (Lesson::Rotate, false) => {
            say!("battle-lesson-rotate-by-keys", rotate, confirm)
        }
        (Lesson::Fire, true) => say!("battle-lesson-fire-by-touch").into(),
        (Lesson::Fire, false) => {
            say!("battle-lesson-fire-by-keys", confirm)
        }
        _ => return Text::accent(words::lesson(lesson)),
    };
    Text::accent(format!("{}\n{how}", words::lesson(lesson)))
}
