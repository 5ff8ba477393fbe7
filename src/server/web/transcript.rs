//! The latest text of a visit, so that a page in plain mode can be given what it has missed.

use std::collections::VecDeque;

/// The oldest text gives way. A game in plain mode takes about a fifth of this.
const MAX_BYTES: usize = 48 * 1024;

pub struct Transcript {
    pieces: VecDeque<Piece>,
    bytes: usize,
    /// Each piece has the next number. They start anywhere, so that a page's number from another visit
    /// is not taken for one of these.
    last_number: u64,
}

struct Piece {
    text: String,
    /// A page shows what is typed on it by itself.
    is_typed: bool,
}

impl Transcript {
    pub fn new() -> Self {
        Self {
            pieces: VecDeque::new(),
            bytes: 0,
            last_number: rand::random::<u32>().into(),
        }
    }

    pub fn add_output(&mut self, text: String) {
        self.add(text, false);
    }

    /// The visit ends the line itself only if it has a prompt open.
    pub fn add_typed(&mut self, mut text: String) {
        if self
            .pieces
            .back()
            .is_none_or(|last| last.text.ends_with('\n'))
        {
            text.push('\n');
        }
        self.add(text, true);
    }

    fn add(&mut self, text: String, is_typed: bool) {
        if text.is_empty() {
            return;
        }
        while self.bytes + text.len() > MAX_BYTES
            && let Some(oldest) = self.pieces.pop_front()
        {
            self.bytes -= oldest.text.len();
        }
        self.bytes += text.len();
        self.last_number += 1;
        self.pieces.push_back(Piece { text, is_typed });
    }

    /// Before any text, it is a number that the first follows.
    pub fn last_number(&self) -> u64 {
        self.last_number
    }

    pub fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    /// What a page lacks that has the text up to that number. With none of it, that is all of it.
    pub fn after(&self, heard: Option<u64>) -> String {
        let missed_count = heard.and_then(|heard| self.last_number.checked_sub(heard));
        let first_missed =
            missed_count.and_then(|count| self.pieces.len().checked_sub(count as usize));
        let Some(first_missed) = first_missed else {
            return self.pieces.iter().map(|it| it.text.as_str()).collect();
        };
        let missed = self.pieces.range(first_missed..);
        missed
            .filter(|it| !it.is_typed)
            .map(|it| it.text.as_str())
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_gets_what_it_has_missed_and_a_reloaded_one_gets_what_was_typed_too() {
        let mut transcript = Transcript::new();
        transcript.add_output("Your shot> ".into());
        let heard = Some(transcript.last_number());
        transcript.add_typed("B4".into());
        transcript.add_output("\nA hit.".into());
        assert_eq!(transcript.after(heard), "\nA hit.");
        assert_eq!(transcript.after(None), "Your shot> B4\nA hit.");
        assert_eq!(transcript.after(Some(transcript.last_number())), "");
    }

    #[test]
    fn the_oldest_text_gives_way() {
        let mut transcript = Transcript::new();
        for number in 0..20_000 {
            transcript.add_output(format!("line {number}\n"));
        }
        let kept = transcript.after(None);
        assert!(kept.len() <= MAX_BYTES && kept.ends_with("line 19999\n"));
    }
}
