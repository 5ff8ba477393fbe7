//! The modes that a terminal is in while the game is on it.

use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste};
use crossterm::execute;
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{
    Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
};
use std::io::{self, Write};

/// xterm's stack of titles, so that the player's own comes back.
const KEEP_TITLE: &str = "\x1b[22;2t";
const RESTORE_TITLE: &str = "\x1b[23;2t";

pub fn enter(writer: &mut impl Write) -> io::Result<()> {
    execute!(writer, EnterAlternateScreen, Hide, Print(KEEP_TITLE))?;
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
        Print(RESTORE_TITLE),
        LeaveAlternateScreen,
        Show
    );
}
