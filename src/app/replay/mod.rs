//! Stepping through a stored game, with its review if it is finished.

mod page;

use crate::ai::{Grade, Review};
use crate::app::{
    Action, Context, Destination, Event, Job, JobId, JobOutput, Playback, Purpose, Question, Target,
};
use crate::game::{Coord, Direction, Shot, Side, Volley};
use crate::language::say;
use crate::model::{Audience, Game, View};
use crate::preferences::{Command, Speed};
use std::collections::BTreeSet;
use std::ops::Range;

pub enum Analysis {
    /// An unfinished game has no review, as its grades would be hints.
    Withheld,
    Working {
        job: JobId,
        volleys_graded: usize,
    },
    /// The review was stopped at a server's limit on one job.
    TooLong,
    Ready(Box<Review>),
}

pub struct Replay {
    pub(super) game: Box<Game>,
    pub(super) purpose: Purpose,
    pub view: View,
    /// How many shots are on the boards.
    pub step: usize,
    /// The shot in the air, while the game is playing by itself.
    pub playback: Option<Playback>,
    pub analysis: Analysis,
    pub shows_odds: bool,
    /// Whether the summary of the review is in front of the boards.
    pub shows_summary: bool,
    /// The steps of the mistakes that the player has tried again, or asked to be told.
    answered: BTreeSet<usize>,
}

impl Replay {
    pub(super) fn open(game: Box<Game>, purpose: Purpose, context: &mut Context) -> Box<Self> {
        let analysis = match game.winner() {
            Some(_) => Analysis::Working {
                job: context.start_job(Job::Review(game.clone())),
                volleys_graded: 0,
            },
            None => Analysis::Withheld,
        };
        let reviews = purpose == Purpose::Review && game.winner().is_some();
        let mut view = View::for_replay(&game);
        if purpose == Purpose::Spectate {
            view.audience = Audience::Spectator;
        }
        Box::new(Self {
            view,
            game,
            purpose,
            step: 0,
            playback: None,
            analysis,
            shows_odds: reviews,
            shows_summary: reviews,
            answered: BTreeSet::new(),
        })
    }

    pub fn review(&self) -> Option<&Review> {
        if let Analysis::Ready(review) = &self.analysis {
            Some(review)
        } else {
            None
        }
    }

    /// The latest shot on the boards, and who fired it.
    pub fn shot(&self) -> Option<(Side, &Shot)> {
        self.game.battle.log().nth(self.step.checked_sub(1)?)
    }

    /// The grade of the latest shot on the boards.
    pub fn grade(&self) -> Option<&Grade> {
        self.review()?.grades.get(self.step.checked_sub(1)?)
    }

    /// The steps that end on the mistakes of the people at this keyboard, in order.
    pub fn mistakes(&self) -> Vec<usize> {
        let Some(review) = self.review() else {
            return Vec::new();
        };
        let mut indices = review.standings[Side::One].mistakes.clone();
        if self.view.shares_keyboard() {
            indices.extend(&review.standings[Side::Two].mistakes);
        }
        indices.sort();
        indices.into_iter().map(|index| index + 1).collect()
    }

    /// Whether a second try is offered, as it is when the replay has stopped on a mistake.
    pub fn offers_retry(&self) -> bool {
        let is_mistake = self.grade().is_some_and(|grade| grade.mistake.is_some());
        is_mistake && self.playback.is_none() && !self.shows_summary
    }

    /// Whether the latest shot is a mistake of the player's own whose answer is still held back.
    pub fn is_asking(&self) -> bool {
        self.offers_retry()
            && self.mistakes().contains(&self.step)
            && !self.answered.contains(&self.step)
    }

    /// The turn of the latest shot on the boards.
    pub fn turn(&self) -> usize {
        let turns = self.game.battle.turn_numbers();
        self.step.checked_sub(1).map_or(0, |index| turns[index])
    }

    pub fn last_turn(&self) -> usize {
        self.game
            .battle
            .turn_numbers()
            .into_iter()
            .max()
            .unwrap_or(0)
    }

    fn retry(&mut self, aim: Option<Coord>, context: &mut Context) {
        self.answered.insert(self.step);
        context.open(Destination::Retry {
            game: self.game.clone(),
            shot: self.step,
            aim,
        });
    }

    /// The salvo that the latest shot is from, if it is to be shown with its grade on the board
    /// that it was aimed at. The last step without the odds shows the game's ending instead.
    pub fn judged_salvo(&self) -> Option<&Volley> {
        let battle = &self.game.battle;
        let volley = battle.volley_of(self.step.checked_sub(1)?)?;
        let is_judged = self.grade().is_some() && self.playback.is_none();
        let shows_ending = self.step == battle.shot_count() && !self.shows_odds;
        (is_judged && volley.shots.len() > 1 && !shows_ending).then_some(volley)
    }

    pub(super) fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Input(Action::Command(Command::Back)) => context.go_back(),
            Event::Input(Action::Command(Command::Rotate)) if self.offers_retry() => {
                self.retry(None, context)
            }
            Event::Input(Action::Command(Command::Confirm)) if self.is_asking() => {
                self.retry(None, context)
            }
            Event::Input(Action::Tap(Target::Cell(_, at)) | Action::Click(Target::Cell(_, at)))
                if self.is_asking() =>
            {
                self.retry(Some(at), context)
            }
            Event::Input(Action::Command(Command::Odds)) if self.is_asking() => {
                self.answered.insert(self.step);
                self.shows_odds = true;
            }
            Event::Input(action) => self.act(action, context),
            Event::Job(job, output) if self.awaits(job) => self.follow_review(output),
            _ => {}
        }
        if let Some(playback) = &self.playback {
            self.step = playback.landed(context.now);
            if playback.is_over(context.now) {
                self.play(context);
            }
        }
    }

    pub(super) fn awaits(&self, job: JobId) -> bool {
        matches!(self.analysis, Analysis::Working { job: awaited, .. } if awaited == job)
    }

    fn follow_review(&mut self, output: JobOutput) {
        let Analysis::Working { volleys_graded, .. } = &mut self.analysis else {
            return;
        };
        match output {
            // Volleys are graded on several threads, so the counts may come out of order.
            JobOutput::ReviewProgress {
                volleys_graded: count,
            } => *volleys_graded = count.max(*volleys_graded),
            JobOutput::Reviewed(review) => {
                self.analysis = review.map_or(Analysis::TooLong, Analysis::Ready)
            }
            _ => {}
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let last = self.game.battle.shot_count();
        let step = match action {
            Action::Command(Command::Left) => self.latest_move().start,
            Action::Command(Command::Right) => self.step + 1,
            Action::Command(Command::Up) | Action::Scroll(Direction::Up) => {
                self.neighbour_in_column((1..=self.latest_move().start).rev())
            }
            Action::Command(Command::Down) | Action::Scroll(Direction::Down) => {
                self.neighbour_in_column(self.step + 1..=last)
            }
            Action::Click(Target::Part(shot)) => shot + 1,
            Action::Command(Command::First) => 0,
            Action::Command(Command::Last) => last,
            Action::Command(command @ (Command::Next | Command::Previous)) => {
                self.neighbouring_mistake(command, context)
            }
            Action::Command(Command::Confirm | Command::Select) if self.shows_summary => {
                self.worst_mistake().unwrap_or(0)
            }
            Action::Command(Command::Confirm | Command::Select) if self.playback.is_some() => {
                self.step
            }
            Action::Command(Command::Confirm | Command::Select) => {
                if self.step == last {
                    self.step = 0;
                }
                return self.play(context);
            }
            Action::Command(Command::Review) if self.game.winner().is_some() => {
                self.shows_summary = !self.shows_summary;
                self.playback = None;
                return;
            }
            Action::Command(Command::Odds) => {
                self.shows_odds = !self.shows_odds;
                return;
            }
            Action::Command(Command::Type) => return context.ask(Question::Jump),
            Action::Reply(_, text) => match text.trim().parse() {
                Ok(0) => 0,
                Ok(turn) if turn <= self.last_turn() => {
                    let turns = self.game.battle.turn_numbers();
                    1 + turns.iter().take_while(|&&it| it < turn).count()
                }
                _ => {
                    return context.refuse(say!("review-give-a-turn", last = self.last_turn()));
                }
            },
            _ => return,
        };
        self.step = step.min(last);
        self.step = self.latest_move().end;
        self.playback = None;
        self.shows_summary = false;
    }

    /// The entries of the log that make up the move of the latest shot on the boards.
    fn latest_move(&self) -> Range<usize> {
        match self.step.checked_sub(1) {
            Some(index) => self.game.battle.move_around(index),
            None => 0..0,
        }
    }

    /// The step that ends on the first player's worst mistake while the game was open.
    pub fn worst_mistake(&self) -> Option<usize> {
        Some(
            self.review()?.standings[Side::One]
                .worst_mistakes()
                .first()?
                + 1,
        )
    }

    /// The first of `steps` whose shot is by the same side as the latest shot, and so is in the
    /// same column of the list of moves.
    fn neighbour_in_column(&self, mut steps: impl Iterator<Item = usize>) -> usize {
        let sides: Vec<Side> = self.game.battle.log().map(|(side, _)| side).collect();
        let side = self.shot().map(|(side, _)| side);
        let is_in_column = |&step: &usize| side.is_none_or(|side| sides[step - 1] == side);
        steps.find(is_in_column).unwrap_or(self.step)
    }

    /// The step of the next or the previous mistake, going round at the ends.
    fn neighbouring_mistake(&mut self, direction: Command, context: &mut Context) -> usize {
        let steps = self.mistakes();
        let found = if direction == Command::Next {
            steps
                .iter()
                .find(|&&step| step > self.step)
                .or(steps.first())
        } else {
            steps
                .iter()
                .rfind(|&&step| step < self.step)
                .or(steps.last())
        };
        if let Some(&step) = found {
            self.shows_odds = true;
            return step;
        }
        if self.review().is_some() {
            context.tell(say!("review-no-real-mistake"));
        }
        self.step
    }

    /// Launches the next shot, or stops if there is none.
    fn play(&mut self, context: &Context) {
        // With animation off, playing would be a jump to the end.
        let speed = match context.animation() {
            Speed::Off => Speed::Fast,
            speed => speed,
        };
        self.playback = Playback::of_one_shot(&self.game.battle, self.step, speed, context.now);
    }
}
