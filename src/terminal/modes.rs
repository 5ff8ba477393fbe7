//! The modes that a terminal is in while the game is on it.

use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste};
use crossterm::execute;
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{
    Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
};
use std::io::{self, Write};

/// Pushes the window's title on xterm's stack, so that it can be restored.
const KEEP_TITLE: &str = "\x1b[22;2t";
const RESTORE_TITLE: &str = "\x1b[23;2t";

pub fn enter(writer: &mut impl Write) -> io::Result<()> {
    execute!(writer, EnterAlternateScreen, Hide, Print(KEEP_TITLE))?;
    // Old Windows consoles have no bracketed paste, and pasting works there as typing.
    let _ = execute!(writer, EnableBracketedPaste);
    Ok(())
}

/// Undoes every mode. Each step is tried and errors are ignored, as the terminal may be gone.
pub fn leave(writer: &mut impl Write) {
    let _ = execute!(writer, DisableMouseCapture);
    let _ = execute!(writer, DisableBracketedPaste);
    // The screen is cleared first, so that a terminal with no second screen keeps no fleet on show.
    let _ = execute!(
        writer,
        EndSynchronizedUpdate,
        SetAttribute(Attribute::Reset),
        Clear(ClearType::All),
        Print(RESTORE_TITLE),
        LeaveAlternateScreen,
        Show
    );
}
