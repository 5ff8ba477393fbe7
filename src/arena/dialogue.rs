//! The referee's side of the bot protocol. The bot may be slow, silent or wrong.

use super::contestant::{ForfeitReason, illegal_move};
use crate::game::{Coord, Fleet, Move, Rules, Shot, result_lines};
use crate::runtime::{InputLine, detach, read_line};
use crate::text::excerpt;
use std::io::{self, BufRead};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, TryRecvError};
use std::time::{Duration, Instant};

/// How often a wait for the bot checks whether the arena has been interrupted.
const INTERRUPT_CHECK: Duration = Duration::from_millis(50);

pub struct Dialogue<'a> {
    /// Sends a line to the bot. It cannot fail, as the next question finds out a bot that has gone.
    send: Box<dyn Fn(String) + Send + 'a>,
    lines: Receiver<InputLine>,
    /// A line that the bot sent before it was asked a question.
    early_line: Option<InputLine>,
    timeout: Duration,
    interrupted: &'a AtomicBool,
    is_broken: bool,
}

impl<'a> Dialogue<'a> {
    /// Starts a thread that reads the bot's lines, so that a silent bot blocks nobody.
    pub fn new(
        send: impl Fn(String) + Send + 'a,
        mut from_bot: impl BufRead + Send + 'static,
        timeout: Duration,
        interrupted: &'a AtomicBool,
    ) -> io::Result<Self> {
        let (was_read, lines) = mpsc::sync_channel(1);
        detach(move || {
            std::iter::from_fn(|| read_line(&mut from_bot)).try_for_each(|line| was_read.send(line))
        })?;
        Ok(Self {
            send: Box::new(send),
            lines,
            early_line: None,
            timeout,
            interrupted,
            is_broken: false,
        })
    }

    /// Whether a question has gone unanswered, so that no later line can be matched to its question.
    pub fn is_broken(&self) -> bool {
        self.is_broken
    }

    pub fn has_hung_up(&mut self) -> bool {
        if self.early_line.is_some() {
            return false;
        }
        let next = self.lines.try_recv();
        let has_hung_up = next == Err(TryRecvError::Disconnected);
        self.early_line = next.ok();
        has_hung_up
    }

    fn ask(&mut self, verb: &str, arguments: &str) -> Result<String, ForfeitReason> {
        (self.send)(format!("{verb} {arguments}").trim_end().to_owned());
        let answer = self.next_line(verb);
        self.is_broken |= answer.is_err();
        answer
    }

    fn next_line(&mut self, verb: &str) -> Result<String, ForfeitReason> {
        let deadline = Instant::now() + self.timeout;
        loop {
            let next = match self.early_line.take() {
                Some(line) => Ok(line),
                None => self.lines.recv_timeout(INTERRUPT_CHECK.min(self.timeout)),
            };
            match next {
                Ok(Ok(line)) if !line.trim().is_empty() => return Ok(line),
                Ok(Err(error)) => return Err(format!("answered {verb} badly: {error}")),
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(format!("ended without answering {verb}"));
                }
                Ok(Ok(_)) | Err(RecvTimeoutError::Timeout) => {}
            }
            if Instant::now() >= deadline || self.interrupted.load(Ordering::Relaxed) {
                let seconds = self.timeout.as_secs_f64();
                return Err(format!("did not answer {verb} within {seconds} s"));
            }
        }
    }

    /// Starts a game. `rules_source` is the name of a preset or the path of a rules file.
    pub fn new_game(&mut self, seed: u64, rules_source: &str) -> Result<(), ForfeitReason> {
        let answer = self.ask("new", &format!("{seed} {rules_source}"))?;
        if answer.trim() == "ready" {
            Ok(())
        } else {
            Err(format!(
                "answered new with \"{}\", not ready",
                excerpt(&answer)
            ))
        }
    }

    pub fn place(&mut self, rules: &Rules) -> Result<Fleet, ForfeitReason> {
        Fleet::parse(&self.ask("place", "")?, rules)
            .map_err(|error| format!("placed an illegal fleet: {error}"))
    }

    pub fn shoot(&mut self, shots: usize, rules: &Rules) -> Result<Move, ForfeitReason> {
        let answer = self.ask("shoot", &shots.to_string())?;
        Move::parse(&answer, rules).map_err(illegal_move)
    }

    /// Tells the bot the shots of one result line.
    pub fn result(&self, line: &[Shot]) {
        (self.send)(format!("result {}", result_lines(line).concat()));
    }

    pub fn incoming(&self, at: Coord) {
        (self.send)(format!("incoming {at}"));
    }

    pub fn reveal(&self, fleet: &Fleet) {
        (self.send)(format!("reveal {fleet}"));
    }

    /// Tells the bot to quit, and waits at most `grace` for it to do so.
    pub fn quit(&self, grace: Duration) {
        (self.send)("quit".into());
        // The bot's output closes when it exits, which ends this wait.
        let _ = self.lines.recv_timeout(grace);
    }
}
