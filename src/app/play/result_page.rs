//! The page at the end of a game: the result at sunset, both fleets, or what the admiral expected.

use super::game_over::EndView;
use super::{GameOver, Sequel, Table};
use crate::app::Context;
use crate::app::page::{
    Arrangement, Balance, BattlePhase, Block, BoardPicture, Button, Mood, Page, Picture, Sunset,
    Text, Tone,
};
use crate::game::{BattleKind, Chart, Grid, Side};
use crate::history::Debrief;
use crate::language::say;
use crate::model::{Verdict, View};
use crate::preferences::Command;
use crate::scenario::Mission;
use crate::text::{joined, sentence};
use crate::words;
use std::borrow::Cow;
use std::cmp::Ordering;

impl GameOver {
    pub(in crate::app) fn page(&self, context: &Context) -> Page<'_> {
        let view = &self.table.view;
        let tone = if view.you().is_none() || view.winner() == Some(self.table.viewer) {
            Tone::Good
        } else {
            Tone::Bad
        };
        let mut page = self
            .table
            .page(say!("result-help"), self.buttons(context), context)
            .saying(self.news(tone, context));
        page.help.rules = None;
        page.clock = None;
        if let Some(Sequel::Retry(_)) = self.sequel() {
            page = page.left_by(Button::new(Command::Back, say!("result-button-missions")));
        }
        match (self.scene_for(), self.shown_expectation()) {
            (Some(winner), _) => {
                page.arrangement = Arrangement::Sunset;
                page.title = self.title();
                page.with(Picture::Sunset(self.sunset(winner)))
                    .with_all(self.report(context))
            }
            (None, Some(expected)) => {
                page.title = say!("result-game-over").into();
                page.with_all(self.expectation(expected))
            }
            (None, None) => page
                .with_status(Text::new(tone, say!("result-game-over")))
                .with(Picture::Battle(&self.table, BattlePhase::Revealed)),
        }
    }

    fn shown_expectation(&self) -> Option<&Grid<f64>> {
        self.expected().filter(|_| self.view == EndView::Expected)
    }

    fn title(&self) -> String {
        let mut parts: Vec<String> = vec![say!("result-game-over").into()];
        parts.extend(words::occasion_name(&self.table.view));
        parts.extend(self.table.remarks());
        parts.join(" · ")
    }

    fn buttons(&self, context: &Context) -> Vec<Button> {
        let mut buttons: Vec<Button> = Vec::new();
        if self.shared_lines(true, None).is_some() {
            buttons.push(Button::new(
                Command::Copy,
                say!("result-button-copy-result"),
            ));
        }
        let sequel = self.sequel().map(|sequel| match sequel {
            Sequel::Rematch => say!("result-button-rematch"),
            Sequel::Tournament => say!("result-button-next-game"),
            Sequel::Campaign(_) => say!("result-button-missions"),
            Sequel::Retry(_) => say!("result-button-try-again"),
            Sequel::Daily(_) => say!("result-button-play-that-day"),
            Sequel::OwnChallenge => say!("result-button-hide-a-fleet"),
        });
        buttons.extend(sequel.map(|label| Button::new(Command::Confirm, label)));
        if self.table.view.counted_winner().is_some() {
            let label = if self.view == EndView::Boards {
                say!("result-button-result")
            } else {
                say!("result-button-boards")
            };
            buttons.push(Button::new(Command::Select, label));
        }
        buttons.insert(
            buttons.len().min(1),
            Button::new(Command::Review, say!("result-button-review")),
        );
        // In a browser each day is a button.
        if !self.calendar_days().is_empty() && !context.medium.is_browser() {
            buttons.push(Button::sideways(say!("result-button-day")));
        }
        if self.view == EndView::Expected {
            buttons.push(Button::new(Command::Odds, say!("result-button-result")));
        } else if self.expected().is_some() {
            buttons.push(Button::new(Command::Odds, say!("result-button-his-guess")));
        }
        buttons
    }

    /// The ending where no scene tells it, and then any chat and any news of the other player.
    fn news(&self, tone: Tone, context: &Context) -> Option<Text> {
        let mut news: Vec<String> = Vec::new();
        if self.scene_for().is_none() && self.shown_expectation().is_none() {
            news.push(words::ending(&self.table.view));
        } else if self.sequel() == Some(Sequel::OwnChallenge) {
            news.push(say!("hunt-send-back").into());
        }
        news.extend(self.table.fresh_chat().map(|chat| chat.full));
        let of_peer = news_of_peer(&self.table);
        let tone = of_peer.as_ref().map_or(tone, |text| text.tone);
        news.extend(of_peer.map(|text| text.full));
        let gap = if context.medium.is_browser() {
            "\n"
        } else {
            "  "
        };
        (!news.is_empty()).then(|| Text::new(tone, news.join(gap)))
    }

    fn sunset(&self, winner: Side) -> Sunset {
        let view = &self.table.view;
        let name = view.name(winner);
        let named = say!("result-large-winner", name);
        let (words, mood): (&[&str], Mood) = match view.battle.kind() {
            BattleKind::Hunt => match view.turns_against_par() {
                _ if view.is_forfeited() => (&[say!("result-large-gave-up")], Mood::Loss),
                Some(Ordering::Less) => (&[say!("result-large-under-par")], Mood::Triumph),
                Some(Ordering::Equal) => (&[say!("result-large-on-par")], Mood::Triumph),
                Some(Ordering::Greater) => (&[say!("result-large-over-par")], Mood::Calm),
                None => (&[say!("result-large-sunk")], Mood::Calm),
            },
            BattleKind::TwoSided => match (view.computer, is_lost(view)) {
                (Some(_), true) => (&[say!("result-large-defeat")], Mood::Loss),
                (Some(_), false) => (&[say!("result-large-victory")], Mood::Triumph),
                (None, true) => (&[&named, name, say!("result-large-defeat")], Mood::Loss),
                (None, false) => (&[&named, name, say!("result-large-victory")], Mood::Triumph),
            },
        };
        let panel_rows = match (view.battle.kind(), Mission::of(&view.occasion)) {
            (BattleKind::Hunt, _) | (BattleKind::TwoSided, Some(_)) => 20,
            (BattleKind::TwoSided, None) => 14,
        };
        Sunset {
            words: words.iter().map(|&it| it.to_owned()).collect(),
            mood,
            playing: self.finale.clone(),
            panel_rows,
        }
    }

    /// The result, and then whatever the debrief has to add once it has come.
    fn report(&self, context: &Context) -> Vec<Block<'_>> {
        let view = &self.table.view;
        let tone = match view.turns_against_par() {
            _ if is_lost(view) => Tone::Bad,
            Some(Ordering::Greater) => Tone::Accent,
            _ => Tone::Good,
        };
        let mut blocks: Vec<Block> = vec![Text::new(tone, words::headline(view)).into()];
        match view.battle.kind() {
            BattleKind::Hunt => {}
            BattleKind::TwoSided => {
                let records = Side::BOTH.map(|side| words::shooting_record(view, side));
                blocks.push(Text::normal(records.join("\n")).into());
            }
        }
        blocks.extend(
            self.character(context)
                .map(Picture::Character)
                .map(Block::from),
        );
        blocks.extend(words::new_ratings(view).map(Text::accent).map(Block::from));
        let Some(debrief) = self.debrief() else {
            return blocks;
        };
        blocks.extend(stars(view, debrief).map(Block::from));
        blocks.extend(balance(view, debrief).map(Block::from));
        blocks.extend(
            words::advice(view, debrief)
                .map(Text::normal)
                .map(Block::from),
        );
        let mut news: Vec<String> = words::milestone(view, debrief).into_iter().collect();
        if debrief.dailies.is_some() {
            news.push(words::next_fleet(context.time_until_tomorrow()));
        }
        if !news.is_empty() {
            blocks.push(Text::accent(news.join("\n")).into());
        }
        if let Some(dailies) = &debrief.dailies {
            blocks.push(Picture::Calendar(dailies, self.chosen_day).into());
        }
        blocks
    }

    /// The viewer's fleet as it was placed, under the admiral's map.
    fn expectation<'a>(&'a self, expected: &'a Grid<f64>) -> [Block<'a>; 5] {
        let Table {
            view,
            viewer,
            cursors,
            ..
        } = &*self.table;
        let board = BoardPicture {
            title: words::fleet_title(view, *viewer),
            owner: *viewer,
            chart: Cow::Owned(Chart::new(view.rules())),
            fleet: view.own_fleet(),
            cursor: cursors[*viewer],
            shows_cursor: false,
            marks_latest_shot: false,
            odds: Some((expected, &[])),
        };
        let admiral = self.debrief().and_then(|debrief| debrief.admiral.as_ref());
        let memory = admiral.map_or(String::new(), |admiral| words::memory(&admiral.memory));
        let fairness = say!("result-expected-fairness");
        [
            Picture::Board(Box::new(board)).into(),
            Text::accent(say!("result-expected-title")).into(),
            Text::normal(memory).into(),
            Text::normal(say!("result-expected-key")).into(),
            Text::dim(fairness).into(),
        ]
    }
}

fn is_lost(view: &View) -> bool {
    view.you().is_some() && view.winner() != view.you()
}

fn stars(view: &View, debrief: &Debrief) -> Option<Picture<'static>> {
    let (_, grading) = debrief.gradings.first()?;
    let goals = Mission::of(&view.occasion)?.goals();
    Some(Picture::Stars(
        debrief.stars?,
        goals.map(|goal| words::goal_in_review(goal, grading)),
    ))
}

/// How the game swung. One that was given up at once has no chart.
fn balance(view: &View, debrief: &Debrief) -> Option<Picture<'static>> {
    const MIN_SHOTS: usize = 4;
    let balance = match view.battle.kind() {
        BattleKind::Hunt => view.par.map(|_| Balance::of_hunt(view))?,
        BattleKind::TwoSided => {
            let title = say!(
                "result-chance-of-winning",
                name = view.name(Side::One),
                you = view.you() == Some(Side::One)
            );
            Balance::new(Text::dim(title), debrief.win_chances.clone())
        }
    };
    (balance.shares.len() > MIN_SHOTS).then_some(Picture::Balance(balance))
}

fn news_of_peer(table: &Table) -> Option<Text> {
    let view = &table.view;
    let rematch = table
        .peer
        .rematch_asker()
        .map(|asker| words::rematch(view, asker));
    let trouble = words::link_trouble(view, &table.peer);
    if !view.checks_fleets() {
        let text = joined([rematch, trouble].into_iter().flatten(), " ");
        return (!text.is_empty()).then(|| Text::accent(text));
    }
    let verdict = words::verdict(view, &table.peer.link)?;
    if view.verdict != Some(Verdict::Verified) {
        return Some(Text::bad(verdict));
    }
    Some(Text::good(match trouble.or(rematch) {
        Some(news) => format!("{} {news}", sentence(say!("network-fair-play"))),
        None => verdict,
    }))
}
