//! What a replay says: the latest shot and its grade, or the summary of the review.

use super::{Analysis, Replay};
use crate::ai::Review;
use crate::app::Context;
use crate::app::medium::Medium;
use crate::app::page::{Arrangement, Balance, Button, Page, Picture, Section, Text, Tone};
use crate::game::{BattleKind, Side};
use crate::language::say;
use crate::preferences::Command;
use crate::text::capitalised;
use crate::words;

impl Replay {
    pub(in crate::app) fn page(&self, context: &Context) -> Page<'_> {
        let page = if self.shows_summary {
            self.summary_page()
        } else {
            self.boards_page(context)
        };
        page.under_rules(self.view.rules())
    }

    fn boards_page(&self, context: &Context) -> Page<'_> {
        Page::new(
            Arrangement::Boards,
            self.title(say!("review-replay-title")),
            say!("review-help"),
        )
        .with_status(Text::accent(say!(
            "review-turn-of",
            turn = self.turn(),
            last = self.last_turn()
        )))
        .with(Picture::Replay(self))
        .with(self.story())
        .with_all(self.comment())
        .with(Picture::Balance(self.balance()))
        .with_buttons(self.buttons(context))
    }

    fn summary_page(&self) -> Page<'_> {
        let view = &self.view;
        let onward = match self.worst_mistake() {
            Some(_) => say!("review-button-worst-mistake"),
            None => say!("review-button-moves"),
        };
        let mut page = Page::new(
            Arrangement::Report,
            self.title(say!("review-title")),
            say!("review-help"),
        )
        .with_buttons([
            Button::new(Command::Confirm, onward),
            Button::new(Command::Right, say!("review-button-step")),
        ]);
        let Some(review) = self.review() else {
            page.arrangement = Arrangement::Placeholder;
            return page.with_all(self.progress().map(Text::dim));
        };
        let shooters = view.battle.shooters().iter();
        page.with_status(Text::accent(words::ending(view)))
            .with(Picture::Balance(self.balance()))
            .with_all(words::course(view, &review.win_chances).map(Text::normal))
            .with_all(shooters.map(|&side| self.how_they_played(side, review)))
    }

    fn title(&self, heading: &str) -> String {
        let view = &self.view;
        let occasion = match view.battle.kind() {
            BattleKind::Hunt => words::occasion_name(view),
            BattleKind::TwoSided => None,
        };
        let players = || {
            say!(
                "history-versus",
                one = view.name(Side::One),
                two = view.name(Side::Two)
            )
        };
        format!(
            "{heading} · {} · {}",
            view.rules().shown_name(),
            occasion.unwrap_or_else(players)
        )
    }

    fn how_they_played(&self, side: Side, review: &Review) -> Section<'static> {
        let standing = &review.standings[side];
        let is_blunder = |&&index: &&usize| review.grades[index].is_blunder();
        let blunders = standing.mistakes.iter().filter(is_blunder).count();
        let lines = [
            Text::accent(capitalised(&words::accuracy(standing.accuracy))),
            Text::normal(capitalised(&words::luck(standing.luck_shots))),
            Text::normal(say!(
                "review-shots-and-hits",
                shots = standing.shots,
                hits = standing.hits
            )),
            Text::normal(capitalised(&words::mistake_count(
                standing.mistakes.len(),
                blunders,
            ))),
        ];
        Section::new(words::subject(&self.view, side), lines)
    }

    fn balance(&self) -> Balance {
        let balance = match (self.view.battle.kind(), self.review()) {
            (BattleKind::Hunt, _) => Balance::of_hunt(&self.view),
            (BattleKind::TwoSided, None) => Balance::of_hits(&self.view.battle),
            (BattleKind::TwoSided, Some(review)) => {
                let chance = words::percent(review.win_chances[self.step]);
                let name = self.view.name(Side::One);
                let you = self.view.you() == Some(Side::One);
                let title = if self.shows_summary {
                    say!("review-win-chance-title", name, you)
                } else {
                    say!("review-win-chance", name, you, chance)
                };
                Balance::new(
                    Text::dim(title).or_shorter(say!("review-win-chance-short", chance)),
                    review.win_chances.clone(),
                )
            }
        };
        Balance {
            step: Some(self.step),
            mistakes: self.mistakes(),
            ..balance
        }
    }

    /// Why there is no review of a finished game yet.
    fn progress(&self) -> Option<String> {
        let volleys = self.view.battle.volleys().len();
        match self.analysis {
            Analysis::Working { volleys_graded, .. } => Some(say!(
                "review-progress",
                percent = 100 * volleys_graded / volleys.max(1)
            )),
            Analysis::TooLong => Some(say!("review-too-large").into()),
            Analysis::Withheld | Analysis::Ready(_) => None,
        }
    }

    /// The latest shot and its grade. The shorter wording keeps the grade.
    fn story(&self) -> Text {
        let view = &self.view;
        let Some((side, shot)) = self.shot() else {
            return Text::normal(say!("review-fleets-in-place"));
        };
        if self.is_asking() {
            return Text::normal(say!(
                "review-fired-here",
                name = view.name(side),
                you = view.you() == Some(side),
                at = shot.at
            ));
        }
        let weapon_volley = view
            .battle
            .volley_of(self.step - 1)
            .filter(|volley| volley.weapon.is_some());
        let told = match weapon_volley {
            Some(volley) => words::volley(
                view,
                side,
                volley.weapon.as_ref(),
                view.battle.shots_of(volley),
            ),
            None => words::shot(view, side, shot),
        };
        let Some(grade) = self.grade().map(|it| words::grade(view.rules(), it)) else {
            return Text::normal(told);
        };
        Text::normal(format!("{told} {grade}")).or_shorter(match weapon_volley {
            Some(_) => grade,
            None => say!("review-cell-and-grade", at = shot.at, grade),
        })
    }

    fn comment(&self) -> Option<Text> {
        if self.is_asking() {
            return Some(Text::accent(say!("review-find-a-better-shot")));
        }
        if let Some(grade) = self.grade()
            && let Some(remarks) = words::remarks(grade)
        {
            return Some(Text::new(
                grade.mistake.map_or(Tone::Dim, |_| Tone::Bad),
                remarks,
            ));
        }
        let is_at_the_end = self.step == self.view.battle.shot_count();
        Some(Text::dim(match &self.analysis {
            Analysis::Working { .. } | Analysis::TooLong => self.progress()?,
            Analysis::Withheld => say!("review-ships-stay-hidden").into(),
            Analysis::Ready(_) if is_at_the_end => words::ending(&self.view),
            Analysis::Ready(_) => return None,
        }))
    }

    fn buttons(&self, context: &Context) -> Vec<Button> {
        let has_shots = self.view.battle.shot_count() > 0;
        let has_other_mistakes = self.mistakes() != [self.step];
        // In words, the picture always has the odds.
        let has_odds_to_switch =
            self.grade().is_some() && self.playback.is_none() && context.medium != Medium::Lines;
        let step = Button::sideways(say!("review-button-step")).enabled_if(has_shots);
        let summary = Button::new(Command::Review, say!("review-button-summary"));
        if self.is_asking() {
            return vec![
                Button::new(Command::Confirm, say!("review-button-try-it")),
                Button::new(Command::Odds, say!("review-button-tell-me")),
                step,
                Button::new(Command::Next, say!("review-button-next-mistake"))
                    .enabled_if(has_other_mistakes),
                summary,
            ];
        }
        let mut buttons = vec![step];
        if self.offers_retry() {
            buttons.push(Button::new(
                Command::Rotate,
                say!("review-button-try-again"),
            ));
        }
        if self.review().is_some() {
            buttons.extend([
                Button::new(Command::Next, say!("review-button-mistake"))
                    .enabled_if(has_other_mistakes),
                Button::new(Command::Odds, say!("review-button-odds"))
                    .enabled_if(has_odds_to_switch),
                summary,
            ]);
        }
        let play = Button::new(
            Command::Confirm,
            if self.playback.is_some() {
                say!("review-button-pause")
            } else {
                say!("review-button-play")
            },
        );
        buttons.push(play.enabled_if(has_shots && context.medium != Medium::Lines));
        buttons.push(Button::new(Command::Type, say!("review-button-jump")));
        buttons
    }
}
