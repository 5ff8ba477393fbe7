//! The modes that a terminal is in while the game is on it.

use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste};
use crossterm::execute;
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
};
use std::io::{self, Write};

pub fn enter(writer: &mut impl Write) -> io::Result<()> {
    execute!(writer, EnterAlternateScreen, Hide)?;
    // Old Windows consoles have no such mode, and pasting works there as typing.
    let _ = execute!(writer, EnableBracketedPaste);
    Ok(())
}

/// Each step is tried whatever became of the last, and none reports: the terminal may be gone.
pub fn leave(writer: &mut impl Write) {
    let _ = execute!(writer, DisableMouseCapture);
    let _ = execute!(writer, DisableBracketedPaste);
    // Cleared first, so that a terminal with no second screen keeps no fleet on show.
    let _ = execute!(
        writer,
        EndSynchronizedUpdate,
        SetAttribute(Attribute::Reset),
        Clear(ClearType::All),
        LeaveAlternateScreen,
        Show
    );
}
