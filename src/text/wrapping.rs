//! Breaks text into lines of a given width.

use crate::language::is_ideograph;
use std::borrow::Cow;
use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};

pub fn wrapped(text: &str, width: u16) -> Vec<Cow<'_, str>> {
    let options = Options::new(usize::from(width).max(1))
        .word_separator(WordSeparator::Custom(words))
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options)
}

/// Chinese has no spaces, so there a line may also break before any ideograph. Punctuation thus stays with what is before it.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut rest = line;
    Box::new(std::iter::from_fn(move || {
        let mut pairs = rest.chars().zip(rest.char_indices().skip(1));
        let may_break = |&(before, (_, next)): &(char, (usize, char))| {
            (before == ' ' && next != ' ') || (is_ideograph(next) && !"（“\"".contains(before))
        };
        let end = pairs.find(may_break).map_or(rest.len(), |(_, (at, _))| at);
        let word;
        (word, rest) = rest.split_at(end);
        (!word.is_empty()).then(|| Word::from(word))
    }))
}

#[cfg(test)]
mod tests {
    use super::wrapped;

    #[test]
    fn a_line_breaks_at_a_space_or_between_ideographs_and_never_in_a_range_of_cells() {
        assert_eq!(wrapped("ship A1-A5", 8), ["ship", "A1-A5"]);
        assert_eq!(
            wrapped("B4 命中，击沉了。", 8),
            ["B4 命", "中，击沉", "了。"]
        );
    }
}
