//! Plain mode's input and output: prompts, and lines that are read on another thread.

use crate::runtime::{InputLine, detach, read_line};
use std::io::{self, BufRead, BufReader, IsTerminal, Write};
use std::sync::mpsc::{self, Sender};

pub struct Streams {
    pub input: Box<dyn BufRead + Send>,
    pub output: Box<dyn Write>,
    /// Whether a person is typing the input.
    pub is_interactive: bool,
    pub is_output_a_terminal: bool,
    pub takes_escape_codes: bool,
}

impl Streams {
    pub fn standard() -> Self {
        Self {
            input: Box::new(BufReader::new(io::stdin())),
            output: Box::new(io::stdout()),
            is_interactive: io::stdin().is_terminal(),
            is_output_a_terminal: io::stdout().is_terminal(),
            takes_escape_codes: !is_dumb_terminal(),
        }
    }
}

pub struct Console {
    output: Box<dyn Write>,
    is_interactive: bool,
    is_output_a_terminal: bool,
    takes_escape_codes: bool,
    /// Asks the reading thread for one more line, so that a pipe is read no further than needed.
    requests: Sender<()>,
    is_reading: bool,
    /// Input that has been read and not yet used: a line, or `Some(None)` for the end of the input.
    kept: Option<Option<InputLine>>,
    /// The question on the last line of output, which has no line end yet.
    open_prompt: Option<String>,
}

impl Console {
    pub fn new(
        streams: Streams,
        send: impl Fn(Option<InputLine>) -> bool + Send + 'static,
    ) -> io::Result<Self> {
        let (requests, requested) = mpsc::channel();
        let mut input = streams.input;
        detach(move || requested.iter().all(|()| send(read_line(&mut input))))?;
        Ok(Self {
            output: streams.output,
            is_interactive: streams.is_interactive,
            is_output_a_terminal: streams.is_output_a_terminal,
            takes_escape_codes: streams.takes_escape_codes,
            requests,
            is_reading: false,
            kept: None,
            open_prompt: None,
        })
    }

    pub fn is_interactive(&self) -> bool {
        self.is_interactive
    }

    /// Whether two people could be looking at one screen.
    pub fn is_shared(&self) -> bool {
        self.is_interactive() && self.is_output_a_terminal
    }

    pub fn say(&mut self, text: &str) -> io::Result<()> {
        self.end_open_prompt()?;
        writeln!(self.output, "{text}")?;
        self.output.flush()
    }

    pub fn end_line(&mut self) -> io::Result<()> {
        self.end_open_prompt()?;
        self.output.flush()
    }

    fn end_open_prompt(&mut self) -> io::Result<()> {
        if self.open_prompt.take().is_some() {
            writeln!(self.output)?;
        }
        Ok(())
    }

    pub fn ring(&mut self) -> io::Result<()> {
        if self.is_output_a_terminal {
            write!(self.output, "\x07")
        } else {
            Ok(())
        }
    }

    /// Clears the screen and the scrollback. A dumb terminal can only be scrolled clean.
    pub fn wipe(&mut self) -> io::Result<()> {
        use crossterm::terminal::{Clear, ClearType};
        if !self.takes_escape_codes {
            return self.say(&"\n".repeat(100));
        }
        crossterm::execute!(
            self.output,
            crossterm::cursor::MoveTo(0, 0),
            Clear(ClearType::All),
            Clear(ClearType::Purge)
        )
    }

    /// Shows the question, unless it is already the open prompt.
    pub fn prompt(&mut self, question: &str) -> io::Result<()> {
        if self.open_prompt.as_deref() != Some(question) {
            self.end_open_prompt()?;
            self.open_prompt = Some(question.to_owned());
            write!(self.output, "{question}> ")?;
            self.output.flush()?;
        }
        Ok(())
    }

    /// Starts reading a line, unless one is kept or is already being read.
    pub fn listen(&mut self) {
        if self.kept.is_none() && !self.is_reading {
            self.is_reading = self.requests.send(()).is_ok();
        }
    }

    pub fn keep(&mut self, line: Option<InputLine>) {
        self.is_reading = false;
        self.kept = Some(line);
    }

    pub fn take_line(
        &mut self,
        is_wanted: impl Fn(&Option<InputLine>) -> bool,
    ) -> io::Result<Option<Option<InputLine>>> {
        let Some(line) = self.kept.take_if(|line| is_wanted(line)) else {
            return Ok(None);
        };
        // A terminal has echoed the line's end already.
        if self.open_prompt.take().is_some() && (line.is_none() || !self.is_shared()) {
            writeln!(self.output)?;
            self.output.flush()?;
        }
        Ok(Some(line))
    }
}

pub fn is_dumb_terminal() -> bool {
    std::env::var_os("TERM").is_some_and(|term| term == "dumb")
}
