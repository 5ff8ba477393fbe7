//! Plain mode on a visitor's terminal. Their `ssh` has put it in raw mode, so the server does what a
//! terminal otherwise would: it echoes, rubs out, and ends lines with a carriage return.

use std::io::{self, Bytes, Cursor, Read, Write};
use unicode_width::UnicodeWidthChar;

const MAX_LINE_BYTES: usize = 8192;
const CTRL_D: u8 = 0x04;
const BACKSPACE: u8 = 0x08;
const CTRL_U: u8 = 0x15;
const ESCAPE: u8 = 0x1b;
const DELETE: u8 = 0x7f;

/// Reads keys, and gives whole lines.
pub struct LineEditor<R, W> {
    keys: Bytes<R>,
    echo: W,
    previous_key: u8,
    finished_line: Cursor<Vec<u8>>,
}

impl<R: io::BufRead, W: Write> LineEditor<R, W> {
    pub fn new(keys: R, echo: W) -> Self {
        Self {
            keys: keys.bytes(),
            echo,
            previous_key: 0,
            finished_line: Cursor::default(),
        }
    }

    /// Reads keys up to the end of a line. The line is empty at the end of the input.
    fn edit_line(&mut self) -> io::Result<Vec<u8>> {
        let mut line: Vec<u8> = Vec::new();
        while let Some(key) = self.keys.next().transpose()? {
            let previous_key = std::mem::replace(&mut self.previous_key, key);
            match key {
                b'\n' if previous_key == b'\r' => {}
                b'\r' | b'\n' => {
                    self.echo.write_all(b"\r\n")?;
                    self.echo.flush()?;
                    line.push(b'\n');
                    break;
                }
                CTRL_D if line.is_empty() => break,
                BACKSPACE | DELETE => self.rub_out(&mut line)?,
                CTRL_U => {
                    while !line.is_empty() {
                        self.rub_out(&mut line)?;
                    }
                }
                // These begin an escape sequence, such as an arrow key's ESC, [ and a letter.
                b'[' | b'O' if previous_key == ESCAPE => self.skip_sequence(),
                _ if key.is_ascii_control() || line.len() >= MAX_LINE_BYTES => {}
                _ => {
                    line.push(key);
                    self.echo.write_all(&[key])?;
                }
            }
            self.echo.flush()?;
        }
        Ok(line)
    }

    fn skip_sequence(&mut self) {
        let is_last = |key: &io::Result<u8>| !matches!(key, Ok(b' '..=b'?'));
        self.keys.find(is_last);
    }

    fn rub_out(&mut self, line: &mut Vec<u8>) -> io::Result<()> {
        let mut text = String::from_utf8_lossy(line).into_owned();
        let width = text.pop().and_then(UnicodeWidthChar::width).unwrap_or(0);
        *line = text.into_bytes();
        self.echo.write_all(&b"\x08 \x08".repeat(width))
    }
}

impl<R: io::BufRead, W: Write> Read for LineEditor<R, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.finished_line.position() == self.finished_line.get_ref().len() as u64 {
            self.finished_line = Cursor::new(self.edit_line()?);
        }
        self.finished_line.read(buffer)
    }
}

/// Writes each line's end as a terminal in raw mode needs it.
pub struct RawLines<W>(pub W);

impl<W: Write> Write for RawLines<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for &byte in bytes {
            if byte == b'\n' {
                self.0.write_all(b"\r")?;
            }
            self.0.write_all(&[byte])?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_become_the_lines_that_a_terminal_would_give() {
        let keys = "B5\x7f4\r\nsay é界\x08\x1b[1;5A!\rwrong\x15quit\n\x04never\r";
        let mut lines = String::new();
        let mut echo: Vec<u8> = Vec::new();
        let mut editor = LineEditor::new(keys.as_bytes(), &mut echo);
        editor.read_to_string(&mut lines).unwrap();
        assert_eq!(lines, "B4\nsay é!\nquit\n");
        assert!(echo.starts_with(b"B5\x08 \x084\r\nsay") && !echo.contains(&ESCAPE));
    }
}
