//! A file's bytes as text.

use super::located::LocatedError;
use crate::language::say;

/// Reads UTF-8, or UTF-16 behind its byte order mark, and gives plain spaces and `\n` line ends.
pub fn decode(bytes: &[u8]) -> Result<String, LocatedError> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let not_text = |offset| LocatedError::at_offset(&text, offset, say!("file-not-text").into());
    if is_malformed {
        return Err(not_text(text.find(char::REPLACEMENT_CHARACTER)));
    }
    // UTF-16 without its mark is valid UTF-8, with a zero after each letter.
    if text.contains('\0') {
        return Err(not_text(None));
    }
    if text.is_ascii() && !text.contains('\r') {
        return Ok(text.into_owned());
    }
    Ok(text
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace(['\u{feff}', '\u{200b}'], "")
        .replace(['\u{a0}', '\u{202f}'], " "))
}

/// The lines that say something, numbered from 1, without `#` comments and outer spaces.
pub fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text
        .lines()
        .map(|line| line.split('#').next().unwrap_or_default().trim());
    (1..).zip(lines).filter(|(_, line)| !line.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_decodes_to_the_same_text() {
        let marked = "\u{feff}é\u{a0}1\r\nb\r";
        let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [marked.as_bytes(), &little, &big] {
            assert_eq!(decode(bytes).unwrap(), "é 1\nb\n");
        }
    }

    #[test]
    fn a_byte_of_another_encoding_is_refused_with_its_line() {
        assert_eq!(decode(b"a\n\xe9").unwrap_err().line, Some(2));
    }
}
