//! Makes text from outside safe to show.

/// Removes everything that a terminal would obey rather than show. A tab becomes a space.
pub fn strip_controls(text: &str) -> String {
    text.replace('\t', " ")
        .chars()
        .filter(|&character| !character.is_control() && !reorders_text(character))
        .collect()
}

/// Whether this is a mark of writing direction, or a separator of lines or paragraphs.
fn reorders_text(character: char) -> bool {
    matches!(
        character,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    )
}

/// Strips controls, leaves one space between words, and cuts to `max_chars`.
pub fn strip_and_shorten(text: &str, max_chars: usize) -> String {
    let stripped = strip_controls(text);
    let words: Vec<&str> = stripped.split_whitespace().collect();
    let shortened: String = words.join(" ").chars().take(max_chars).collect();
    shortened.trim_end().to_owned()
}

/// Enough of some input to recognise it in an error message.
pub fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 32;
    let mut excerpt = strip_and_shorten(text, MAX_CHARS);
    if text.trim().chars().count() > MAX_CHARS {
        excerpt.push_str("...");
    }
    excerpt
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_stripped() {
        assert_eq!(strip_controls("a\x1b[2J\u{9b}\u{202e}\tb\r\n"), "a[2J b");
    }

    #[test]
    fn shortened_text_has_single_spaces_and_none_at_its_ends() {
        assert_eq!(strip_and_shorten(" one \t two three", 8), "one two");
    }
}
