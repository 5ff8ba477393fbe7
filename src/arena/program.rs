//! An outside bot, as a child process.

use super::contestant::{Contestant, ForfeitReason};
use super::dialogue::Dialogue;
use super::plan::Schedule;
use crate::game::{Coord, Fleet, Move, Shot};
use crate::runtime::detach;
use std::io::{self, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::AtomicBool;
use std::sync::mpsc;
use std::time::Duration;

/// How long a bot has to leave by itself after `quit`.
const GRACE: Duration = Duration::from_millis(200);

pub struct Program<'a> {
    words: &'a [String],
    plan: &'a Schedule,
    interrupted: &'a AtomicBool,
    running: Option<(Process, Dialogue<'a>)>,
}

/// A bot's process. Dropping it kills the process, and on Unix any that it has started.
struct Process(Child);

impl Process {
    fn start(words: &[String]) -> io::Result<Self> {
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command.spawn().map(Self)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.0),
            rustix::process::Signal::KILL,
        );
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl<'a> Program<'a> {
    pub fn new(words: &'a [String], plan: &'a Schedule, interrupted: &'a AtomicBool) -> Self {
        Self {
            words,
            plan,
            interrupted,
            running: None,
        }
    }

    /// Starts the command once, so that a mistyped name is an error and not a thousand forfeits.
    pub fn check(words: &[String]) -> io::Result<()> {
        Process::start(words).map(drop)
    }

    /// Starts the bot. A thread writes to it, so a bot that does not read cannot block the arena.
    fn start(&self) -> io::Result<(Process, Dialogue<'a>)> {
        let mut process = Process::start(self.words)?;
        let mut stdin = process.0.stdin.take().expect("it was piped");
        let stdout = BufReader::new(process.0.stdout.take().expect("it was piped"));
        let (input, to_write) = mpsc::channel::<String>();
        detach(move || {
            to_write
                .iter()
                .try_for_each(|line| stdin.write_all((line + "\n").as_bytes()))
        })?;
        let send = move |line: String| drop(input.send(line));
        let dialogue = Dialogue::new(send, stdout, self.plan.timeout, self.interrupted)?;
        Ok((process, dialogue))
    }

    /// Asks the bot a question, and ends its process if it gives no answer.
    fn ask<T>(
        &mut self,
        question: impl FnOnce(&mut Dialogue) -> Result<T, ForfeitReason>,
    ) -> Result<T, ForfeitReason> {
        let (_, dialogue) = self.running.as_mut().ok_or("stopped")?;
        let answer = question(dialogue);
        if dialogue.is_broken() {
            self.running = None;
        }
        answer
    }

    fn tell(&self, news: impl FnOnce(&Dialogue)) {
        if let Some((_, dialogue)) = &self.running {
            news(dialogue);
        }
    }
}

impl Contestant for Program<'_> {
    fn new_game(&mut self, seed: u64) -> Result<(), ForfeitReason> {
        if self.running.is_none() {
            let started = self.start();
            self.running = Some(started.map_err(|error| format!("could not be started: {error}"))?);
        }
        self.ask(|bot| bot.new_game(seed, &self.plan.rules_source))
    }

    fn place(&mut self) -> Result<Fleet, ForfeitReason> {
        self.ask(|bot| bot.place(&self.plan.rules))
    }

    fn shoot(&mut self, shots: usize) -> Result<Move, ForfeitReason> {
        self.ask(|bot| bot.shoot(shots, &self.plan.rules))
    }

    fn result(&mut self, line: &[Shot]) {
        self.tell(|bot| bot.result(line));
    }

    fn incoming(&mut self, at: Coord) {
        self.tell(|bot| bot.incoming(at));
    }

    fn reveal(&mut self, fleet: &Fleet) {
        self.tell(|bot| bot.reveal(fleet));
    }
}

impl Drop for Program<'_> {
    fn drop(&mut self) {
        self.tell(|bot| bot.quit(GRACE));
    }
}
