//! An outside bot: a child process that speaks the protocol, and is trusted with nothing.

use super::contestant::{Contestant, ForfeitReason, illegal_move};
use super::plan::Schedule;
use crate::game::{Coord, Fleet, Move, Shot, result_lines};
use crate::runtime::{InputLine, detach, read_line};
use crate::text::excerpt;
use std::io::{self, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

/// How often a wait looks up to see whether the arena was interrupted.
const INTERRUPT_CHECK: Duration = Duration::from_millis(50);
/// How long a bot has to leave by itself after `quit`.
const GRACE: Duration = Duration::from_millis(200);

pub struct Program<'a> {
    words: &'a [String],
    plan: &'a Schedule,
    interrupted: &'a AtomicBool,
    process: Option<Process>,
}

/// Both pipes are served by threads, so a bot that neither reads nor writes cannot block the arena.
struct Process {
    child: Child,
    input: Sender<String>,
    output: Receiver<InputLine>,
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
        let mut stdin = child.stdin.take().expect("it was piped");
        let mut stdout = BufReader::new(child.stdout.take().expect("it was piped"));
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
    pub fn new(words: &'a [String], plan: &'a Schedule, interrupted: &'a AtomicBool) -> Self {
        Self {
            words,
            plan,
            interrupted,
            process: None,
        }
    }

    /// Starts the command once, so that a mistyped name is an error and not a thousand forfeits.
    pub fn check(words: &[String]) -> io::Result<()> {
        Process::start(words).map(drop)
    }

    fn tell(&self, line: String) {
        if let Some(process) = &self.process {
            // A bot that has died is found out by the next question.
            let _ = process.input.send(line);
        }
    }

    /// A bot that gives no answer is ended.
    fn ask(&mut self, verb: &str, arguments: &str) -> Result<String, ForfeitReason> {
        self.tell(format!("{verb} {arguments}").trim_end().to_owned());
        let answer = self.next_line(verb);
        if answer.is_err() {
            self.process = None;
        }
        answer
    }

    fn next_line(&self, verb: &str) -> Result<String, ForfeitReason> {
        let process = self.process.as_ref().ok_or("stopped")?;
        let timeout = self.plan.timeout;
        let deadline = Instant::now() + timeout;
        loop {
            match process.output.recv_timeout(INTERRUPT_CHECK.min(timeout)) {
                Ok(Ok(line)) if !line.trim().is_empty() => return Ok(line),
                Ok(Err(error)) => return Err(format!("answered {verb} badly: {error}")),
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(format!("ended without answering {verb}"));
                }
                Ok(Ok(_)) | Err(RecvTimeoutError::Timeout) => {}
            }
            if Instant::now() >= deadline || self.interrupted.load(Ordering::Relaxed) {
                let seconds = timeout.as_secs_f64();
                return Err(format!("did not answer {verb} within {seconds} s"));
            }
        }
    }
}

impl Contestant for Program<'_> {
    fn new_game(&mut self, seed: u64) -> Result<(), ForfeitReason> {
        if self.process.is_none() {
            self.process = Some(
                Process::start(self.words)
                    .map_err(|error| format!("could not be started: {error}"))?,
            );
        }
        let answer = self.ask("new", &format!("{seed} {}", self.plan.rules_source))?;
        if answer.trim() == "ready" {
            Ok(())
        } else {
            Err(format!(
                "answered new with \"{}\", not ready",
                excerpt(&answer)
            ))
        }
    }

    fn place(&mut self) -> Result<Fleet, ForfeitReason> {
        Fleet::parse(&self.ask("place", "")?, &self.plan.rules)
            .map_err(|error| format!("placed an illegal fleet: {error}"))
    }

    fn shoot(&mut self, shots: usize) -> Result<Move, ForfeitReason> {
        let answer = self.ask("shoot", &shots.to_string())?;
        Move::parse(&answer, &self.plan.rules).map_err(illegal_move)
    }

    fn result(&mut self, line: &[Shot]) {
        self.tell(format!("result {}", result_lines(line).concat()));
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
        if let Some(process) = &self.process {
            // Its output closes when it leaves.
            let _ = process.output.recv_timeout(GRACE);
        }
    }
}
