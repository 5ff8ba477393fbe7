//! Stepping through a stored game, with its review if it is finished.

use super::{
    Action, Answer, Context, Effect, Event, JobId, Playback, Popup, Purpose, Question, State,
};
use crate::ai::{Grade, Review};
use crate::game::Side;
use crate::model::Game;
use crate::preferences::{Command, Speed};

pub enum Analysis {
    /// Grades of an unfinished game would be hints.
    Withheld,
    /// With the number of turns graded so far.
    Working(JobId, usize),
    Ready(Review),
}

pub struct Replay {
    pub game: Box<Game>,
    /// How many shots are on the boards.
    pub step: usize,
    /// The shot in the air, while the game is playing by itself.
    pub playback: Option<Playback>,
    pub analysis: Analysis,
    pub shows_odds: bool,
    /// Whether to go to the worst mistake when the review arrives.
    seeks_mistake: bool,
    back: State,
}

impl Replay {
    pub(super) fn open(
        game: Box<Game>,
        purpose: Purpose,
        back: State,
        context: &mut Context,
    ) -> State {
        let analysis = match game.winner() {
            Some(_) => Analysis::Working(
                context.request(|job| Effect::Review {
                    job,
                    game: game.clone(),
                }),
                0,
            ),
            None => Analysis::Withheld,
        };
        let reviews = purpose == Purpose::Review;
        State::Replay(Box::new(Self {
            game,
            step: 0,
            playback: None,
            analysis,
            shows_odds: reviews,
            seeks_mistake: reviews,
            back,
        }))
    }

    /// An unfinished game shows only the fleet of its one local player.
    pub fn reveals(&self, side: Side) -> bool {
        self.game.winner().is_some() || (side == Side::One && !self.game.is_hot_seat())
    }

    pub fn review(&self) -> Option<&Review> {
        if let Analysis::Ready(review) = &self.analysis {
            Some(review)
        } else {
            None
        }
    }

    /// The grade of the latest shot on the boards.
    pub fn grade(&self) -> Option<&Grade> {
        self.review()?.grades.get(self.step.checked_sub(1)?)
    }

    /// The steps that end on the worst mistakes of the people at this keyboard, the worst first.
    pub fn mistakes(&self) -> Vec<usize> {
        let sides = Side::BOTH
            .into_iter()
            .filter(|&side| side == Side::One || self.game.is_hot_seat());
        sides
            .flat_map(|side| self.review().map(|review| review.mistakes(side)))
            .flatten()
            .map(|index| index + 1)
            .collect()
    }

    pub(super) fn update(mut self: Box<Self>, event: Event, context: &mut Context) -> State {
        match (event, &mut self.analysis) {
            (Event::Input(Action::Command(Command::Back)), _) => {
                context.emit(Effect::Cancel);
                return self.back;
            }
            (Event::Input(action), _) => self.act(action, context),
            (Event::Answer(job, answer), Analysis::Working(awaited, done)) if job == *awaited => {
                match answer {
                    Answer::Progress(turns) => *done = turns.max(*done),
                    Answer::Reviewed(review) => {
                        self.analysis = Analysis::Ready(review);
                        if self.seeks_mistake {
                            self.step = self
                                .mistakes()
                                .first()
                                .copied()
                                .unwrap_or(self.game.battle.shot_count());
                        }
                    }
                    _ => {}
                }
            }
            // A network game goes on behind its review.
            (event @ (Event::Peer(..) | Event::Chat(_)), _) => {
                self.back = super::state::transition(
                    std::mem::replace(&mut self.back, State::Closed),
                    event,
                    context,
                );
            }
            _ => {}
        }
        if let Some(playback) = &self.playback {
            self.step = playback.landed(context.now);
            if playback.is_over(context.now) {
                self.play(context);
            }
        }
        State::Replay(self)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        const LEAP: usize = 10;
        let last = self.game.battle.shot_count();
        let step = match action {
            Action::Command(Command::Left) => self.step.saturating_sub(1),
            Action::Command(Command::Right) => self.step + 1,
            Action::Command(Command::Up) => self.step.saturating_sub(LEAP),
            Action::Command(Command::Down) => self.step + LEAP,
            Action::Command(Command::First) => 0,
            Action::Command(Command::Last) => last,
            Action::Command(command @ (Command::Next | Command::Previous)) => {
                self.mistake(command == Command::Next, context)
            }
            Action::Command(Command::Confirm | Command::Select) if self.playback.is_some() => {
                self.step
            }
            Action::Command(Command::Confirm | Command::Select) => {
                self.step = if self.step == last { 0 } else { self.step };
                self.seeks_mistake = false;
                return self.play(context);
            }
            Action::Command(Command::Odds | Command::Review) => return self.shows_odds ^= true,
            Action::Command(Command::Type) => {
                return context.popup = Some(Popup::prompt(Question::Jump, ""));
            }
            Action::Reply(_, text) => match text.trim().parse().ok().filter(|&step| step <= last) {
                Some(step) => step,
                None => {
                    return context.refuse(format!("give the number of a shot, from 0 to {last}"));
                }
            },
            _ => return,
        };
        self.step = step.min(last);
        self.playback = None;
        self.seeks_mistake = false;
    }

    /// The step of the next or the previous mistake, going round at the ends.
    fn mistake(&mut self, forwards: bool, context: &mut Context) -> usize {
        let mut steps = self.mistakes();
        steps.sort_unstable();
        let found = if forwards {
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
        if found.is_none() && self.review().is_some() {
            context.tell("the review found no real mistake");
        }
        self.shows_odds |= found.is_some();
        found.copied().unwrap_or(self.step)
    }

    /// Launches the next shot, or stops if there is none.
    fn play(&mut self, context: &Context) {
        // With animation off, playing would be a jump to the end.
        let speed = Some(context.settings.animation)
            .filter(|&speed| speed != Speed::Off)
            .unwrap_or(Speed::Fast);
        self.playback = Playback::new(&self.game.battle, self.step, 1, true, speed, context.now);
    }
}
