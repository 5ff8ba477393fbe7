//! The latest text of a visit, so that a page in plain mode can be given what it has missed.

use std::collections::VecDeque;

/// The oldest text gives way. A game in plain mode takes about a fifth of this.
const MAX_BYTES: usize = 48 * 1024;

pub struct Transcript {
    pieces: VecDeque<Piece>,
    bytes: usize,
    /// It starts anywhere, so that a page's number from another visit is not taken for one of these.
    last_number: u64,
}

struct Piece {
    number: u64,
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

    pub fn add_typed(&mut self, text: String) {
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
        self.pieces.push_back(Piece {
            number: self.last_number,
            text,
            is_typed,
        });
    }

    /// `None` until there is any text.
    pub fn last_number(&self) -> Option<u64> {
        Some(self.pieces.back()?.number)
    }

    /// What a page lacks that has the text up to that number. With none of it, that is all of it.
    pub fn after(&self, heard: Option<u64>) -> String {
        let is_heard = |piece: &Piece| Some(piece.number) == heard;
        let Some(last_heard) = self.pieces.iter().rposition(is_heard) else {
            return self.pieces.iter().map(|it| it.text.as_str()).collect();
        };
        let missed = self.pieces.range(last_heard + 1..);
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
        let heard = transcript.last_number();
        transcript.add_typed("B4".into());
        transcript.add_output("\nA hit.".into());
        assert_eq!(transcript.after(heard), "\nA hit.");
        assert_eq!(transcript.after(None), "Your shot> B4\nA hit.");
        assert_eq!(transcript.after(transcript.last_number()), "");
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
