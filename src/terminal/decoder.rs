//! Cuts a terminal's bytes into whole sequences, the same however the bytes were split or joined
//! on their way here.

use super::sequences::input_of;
use crate::ui::Input;
use std::time::Duration;

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// A limit that is longer than any key or mouse report.
const MAX_SEQUENCE_BYTES: usize = 64;
/// A limit that is more than any prompt holds. The rest of a paste is dropped.
const MAX_PASTE_BYTES: usize = 20_000;
/// A lone ESC is a key unless more follows this soon.
const ESC_WAIT: Duration = Duration::from_millis(50);
/// The wait for the rest of a sequence. It is long because the rest is almost sure to come, even
/// over a bad link.
const SEQUENCE_WAIT: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Decoder {
    /// The start of a sequence or of a UTF-8 character, or in a paste the start of its end marker.
    pending: Vec<u8>,
    paste: Option<Vec<u8>>,
    inputs: Vec<Input>,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Input> {
        for &byte in bytes {
            if self.paste.is_some() {
                self.push_pasted(byte);
            } else {
                self.push(byte);
            }
        }
        std::mem::take(&mut self.inputs)
    }

    /// How long to wait for more bytes before calling [`Self::give_up`]; `None` if none are due.
    pub fn time_to_wait(&self) -> Option<Duration> {
        match (&self.paste, &self.pending[..]) {
            (None, []) => None,
            (None, [ESC]) => Some(ESC_WAIT),
            _ => Some(SEQUENCE_WAIT),
        }
    }

    /// Makes what it can of the bytes that are waiting.
    pub fn give_up(&mut self) -> Vec<Input> {
        self.end_paste();
        self.break_off();
        std::mem::take(&mut self.inputs)
    }

    fn push(&mut self, byte: u8) {
        if !continues(&self.pending, byte) {
            self.break_off();
        }
        self.pending.push(byte);
        if self.pending == PASTE_START {
            self.pending.clear();
            self.paste = Some(Vec::new());
        } else if is_whole(&self.pending) {
            self.inputs.extend(input_of(&self.pending));
            self.pending.clear();
        } else if self.pending.len() > MAX_SEQUENCE_BYTES {
            // An overlong sequence is still read to its end, so that none of it is taken for keys.
            self.pending.pop();
        }
    }

    /// Ends an unfinished sequence. Esc, alone or before `[` or `O`, is taken as typed, and any
    /// other fragment is dropped.
    fn break_off(&mut self) {
        if let [ESC] | [ESC, _] = self.pending[..] {
            let keys = self.pending.chunks(1).filter_map(input_of);
            self.inputs.extend(keys);
        }
        self.pending.clear();
    }

    fn push_pasted(&mut self, byte: u8) {
        if byte == CTRL_C {
            self.end_paste();
            return self.push(byte);
        }
        self.pending.push(byte);
        if self.pending == PASTE_END {
            return self.end_paste();
        }
        while !PASTE_END.starts_with(&self.pending) {
            let pasted = self.pending.remove(0);
            if let Some(paste) = &mut self.paste
                && paste.len() < MAX_PASTE_BYTES
            {
                paste.push(pasted);
            }
        }
    }

    fn end_paste(&mut self) {
        if let Some(paste) = self.paste.take() {
            self.pending.clear();
            let text = String::from_utf8_lossy(&paste).into_owned();
            self.inputs.push(Input::Paste(text));
        }
    }
}

/// Whether `byte` can come next in a sequence. After ESC any other key is a key of its own, and not
/// one with Alt: tmux holds an Esc back, and sends it joined to the next key.
fn continues(pending: &[u8], byte: u8) -> bool {
    match pending {
        [] => true,
        [ESC] => matches!(byte, b'[' | b'O'),
        // The old mouse report has three raw bytes, with 0 for a column too far to the right.
        [ESC, b'[', b'M', ..] => byte >= b' ' || byte == 0,
        [ESC, ..] => (b' '..=b'~').contains(&byte),
        _ => (0x80..=0xbf).contains(&byte),
    }
}

fn is_whole(sequence: &[u8]) -> bool {
    match sequence {
        [ESC] | [ESC, _] => false,
        [ESC, b'[', b'M', report @ ..] => report.len() == 3,
        // The Linux console's function keys.
        [ESC, b'[', b'[', key @ ..] => !key.is_empty(),
        // rxvt ends its shifted keys with `$`.
        [ESC, b'[', _, b'$'] => true,
        [ESC, .., last] => *last >= b'@',
        _ => match str::from_utf8(sequence) {
            Ok(_) => true,
            Err(error) => error.error_len().is_some(),
        },
    }
}
