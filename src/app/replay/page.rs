//! What a replay says: the latest shot and its grade, or the summary of the review.

use super::{Analysis, Replay};
use crate::ai::Review;
use crate::app::Context;
use crate::app::medium::Medium;
use crate::app::page::{Arrangement, Balance, Button, Page, Picture, Section, Text, Tone};
use crate::game::{BattleKind, Side};
use crate::preferences::Command;
use crate::text::{capitalised, counted};
use crate::words;

const HELP: &str = "Step through the game. A ? marks a mistake, and ?? a bad one. A number on the water is the chance, out of 100, that a ship was there. Shot choice says how good your shots were, whether or not they hit: 100 is perfect.";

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
        Page::new(Arrangement::Boards, self.title("Replay"), HELP)
            .with_status(Text::accent(format!(
                "Turn {} of {}",
                self.turn(),
                self.last_turn()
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
            Some(_) => "worst mistake",
            None => "moves",
        };
        let mut page = Page::new(Arrangement::Report, self.title("Review"), HELP).with_buttons([
            Button::new(Command::Confirm, onward),
            Button::new(Command::Right, "step"),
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
        let players = || format!("{} v {}", view.name(Side::One), view.name(Side::Two));
        format!(
            "{heading} · {} · {}",
            view.rules().name(),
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
            Text::normal(format!(
                "{}, {}",
                counted(standing.shots, "shot"),
                counted(standing.hits, "hit")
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
                let mut title = format!(
                    "{} chance of winning",
                    words::possessive(&self.view, Side::One)
                );
                if !self.shows_summary {
                    title += &format!(": {chance}");
                }
                Balance::new(
                    Text::dim(title).or_shorter(format!("Win: {chance}")),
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
            Analysis::Working { volleys_graded, .. } => Some(format!(
                "Reviewing: {}% done.",
                100 * volleys_graded / volleys.max(1)
            )),
            Analysis::TooLong => Some("This game is too large for the server to review.".into()),
            Analysis::Withheld | Analysis::Ready(_) => None,
        }
    }

    /// The latest shot and its grade. The shorter wording keeps the grade.
    fn story(&self) -> Text {
        let view = &self.view;
        let Some((side, shot)) = self.shot() else {
            return Text::normal("The fleets are in place.");
        };
        if self.is_asking() {
            return Text::normal(format!(
                "{} fired at {} here.",
                words::subject(view, side),
                shot.at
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
        let Some(grade) = self.grade().map(words::grade) else {
            return Text::normal(told);
        };
        Text::normal(format!("{told} {grade}")).or_shorter(match weapon_volley {
            Some(_) => grade,
            None => format!("{}: {grade}", shot.at),
        })
    }

    fn comment(&self) -> Option<Text> {
        if self.is_asking() {
            return Some(Text::accent("There was a better shot. Can you find it?"));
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
            Analysis::Withheld => {
                "The game is not finished, so the hidden ships stay hidden.".into()
            }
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
        let step = Button::sideways("step").enabled_if(has_shots);
        let summary = Button::new(Command::Review, "summary");
        if self.is_asking() {
            return vec![
                Button::new(Command::Confirm, "try it"),
                Button::new(Command::Odds, "tell me"),
                step,
                Button::new(Command::Next, "next mistake").enabled_if(has_other_mistakes),
                summary,
            ];
        }
        let mut buttons = vec![step];
        if self.offers_retry() {
            buttons.push(Button::new(Command::Rotate, "try again"));
        }
        if self.review().is_some() {
            buttons.extend([
                Button::new(Command::Next, "mistake").enabled_if(has_other_mistakes),
                Button::new(Command::Odds, "odds").enabled_if(has_odds_to_switch),
                summary,
            ]);
        }
        let play = Button::new(
            Command::Confirm,
            if self.playback.is_some() {
                "pause"
            } else {
                "play"
            },
        );
        buttons.push(play.enabled_if(has_shots && context.medium != Medium::Lines));
        buttons.push(Button::new(Command::Type, "jump"));
        buttons
    }
}
