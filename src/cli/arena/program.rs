//! An outside bot: a child process that speaks the protocol, and is trusted with nothing.

use super::entrant::{Entrant, Forfeit};
use super::referee::Referee;
use crate::game::{Coord, Fleet, Shot, parse_cells};
use crate::runtime::{Line, detach, read_line};
use crate::text::excerpt;
use anyhow::Context;
use std::io::{self, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

/// How often a wait looks up to see whether the arena was interrupted.
const GLANCE: Duration = Duration::from_millis(50);
/// How long a bot has to leave by itself after `quit`.
const GRACE: Duration = Duration::from_millis(200);

pub struct Program<'a> {
    words: &'a [String],
    referee: &'a Referee<'a>,
    process: Option<Process>,
}

/// Both pipes are served by threads, so a bot that neither reads nor writes cannot block the arena.
struct Process {
    child: Child,
    input: Sender<String>,
    output: Receiver<Line>,
}

impl Process {
    fn start(words: &[String]) -> io::Result<Self> {
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn()?;
        let (mut stdin, stdout) = child
            .stdin
            .take()
            .zip(child.stdout.take())
            .expect("both were piped");
        let (input, to_write) = mpsc::channel::<String>();
        let (was_read, output) = mpsc::sync_channel(1);
        // Made first, so that a refused thread drops it and ends the child.
        let process = Self {
            child,
            input,
            output,
        };
        detach(move || {
            to_write
                .iter()
                .try_for_each(|line| stdin.write_all((line + "\n").as_bytes()))
        })?;
        detach(move || {
            let mut stdout = BufReader::new(stdout);
            std::iter::from_fn(|| read_line(&mut stdout)).try_for_each(|line| was_read.send(line))
        })?;
        Ok(process)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.child),
            rustix::process::Signal::KILL,
        );
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl<'a> Program<'a> {
    pub fn new(words: &'a [String], referee: &'a Referee) -> Self {
        Self {
            words,
            referee,
            process: None,
        }
    }

    /// Starts the command once, so that a mistyped name is an error and not a thousand forfeits.
    pub fn check(words: &[String]) -> anyhow::Result<()> {
        let name = &words[0];
        Process::start(words).map(drop).with_context(|| format!("\"{name}\" is not a level or a baseline (see battleship arena --help), and cannot be run"))
    }

    fn tell(&self, line: String) {
        // A bot that has died is found out by the next question.
        let _ = self
            .process
            .as_ref()
            .map(|process| process.input.send(line));
    }

    fn ask(&mut self, question: String) -> Result<String, Forfeit> {
        let topic = question.split(' ').next().unwrap_or_default().to_owned();
        self.tell(question);
        let deadline = Instant::now() + self.referee.timeout;
        let failure = loop {
            let Some(process) = &self.process else {
                break "stopped".to_owned();
            };
            match process
                .output
                .recv_timeout(GLANCE.min(self.referee.timeout))
            {
                Ok(Ok(line)) if !line.trim().is_empty() => return Ok(line),
                Ok(Err(error)) => break format!("answered {topic} badly: {error}"),
                Err(RecvTimeoutError::Disconnected) => {
                    break format!("ended without answering {topic}");
                }
                _ if Instant::now() >= deadline || self.referee.is_interrupted() => {
                    break format!(
                        "did not answer {topic} within {} s",
                        self.referee.timeout.as_secs_f64()
                    );
                }
                _ => {}
            }
        };
        self.process = None;
        Err(failure)
    }
}

impl Entrant for Program<'_> {
    fn new_game(&mut self, seed: u64) -> Result<(), Forfeit> {
        if self.process.is_none() {
            self.process = Some(
                Process::start(self.words)
                    .map_err(|error| format!("could not be started: {error}"))?,
            );
        }
        let answer = self.ask(format!("new {seed} {}", self.referee.rules_word))?;
        if answer.trim() == "ready" {
            Ok(())
        } else {
            Err(format!(
                "answered new with \"{}\", not ready",
                excerpt(&answer)
            ))
        }
    }

    fn place(&mut self) -> Result<Fleet, Forfeit> {
        Fleet::parse(&self.ask("place".into())?, self.referee.rules)
            .map_err(|error| format!("placed an illegal fleet: {error}"))
    }

    fn shoot(&mut self, shots: usize) -> Result<Vec<Coord>, Forfeit> {
        parse_cells(&self.ask(format!("shoot {shots}"))?)
            .map_err(|error| format!("made an illegal move: {error}"))
    }

    fn result(&mut self, shot: &Shot) {
        self.tell(format!("result {shot}"));
    }

    fn incoming(&mut self, at: Coord) {
        self.tell(format!("incoming {at}"));
    }

    fn reveal(&mut self, fleet: &Fleet) {
        self.tell(format!("reveal {fleet}"));
    }
}

impl Drop for Program<'_> {
    fn drop(&mut self) {
        self.tell("quit".into());
        // Its output closes when it leaves.
        let _ = self
            .process
            .as_ref()
            .map(|process| process.output.recv_timeout(GRACE));
    }
}
