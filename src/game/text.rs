//! Text from files, names and peers: decoded, made safe for a terminal, and read as TOML.

use serde::de::DeserializeOwned;
use std::fmt;

/// Removes everything that a terminal would obey rather than show.
pub fn clean(text: &str) -> String {
    let reorders = |c: char| matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| if c == '\t' { ' ' } else { c })
        .filter(|&c| !c.is_control() && !reorders(c))
        .collect()
}

/// Cleaned, with single spaces between words, and cut to `most` characters.
pub fn tidy(text: &str, most: usize) -> String {
    let words = clean(text)
        .split_whitespace()
        .collect::<Vec<&str>>()
        .join(" ");
    words
        .chars()
        .take(most)
        .collect::<String>()
        .trim_end()
        .to_owned()
}

/// Enough of some input to recognise it in an error message.
pub fn excerpt(text: &str) -> String {
    const MOST: usize = 32;
    let mut excerpt = tidy(text, MOST);
    if text.trim().chars().nth(MOST).is_some() {
        excerpt.push_str("...");
    }
    excerpt
}

/// An error's message as a sentence of its own.
pub fn sentence(message: impl fmt::Display) -> String {
    let message = capitalised(&message.to_string());
    if message.ends_with(['.', '?', '!']) {
        message
    } else {
        message + "."
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

/// `1 shot`, `2 shots`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn joined<T: fmt::Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<String>>()
        .join(separator)
}

/// A file's bytes as text with plain spaces and `\n` line ends: UTF-8, or UTF-16 behind its mark.
pub fn decode(bytes: &[u8]) -> Result<String, Mistake> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, rest) = bytes.as_chunks::<2>();
        let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
        String::from_utf16(&units)
            .ok()
            .filter(|_| rest.is_empty())
            .ok_or(None)
    };
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => str::from_utf8(bytes)
            .map(str::to_owned)
            .map_err(|error| Some(line_at(bytes, error.valid_up_to()))),
    };
    let text = text.and_then(|text| {
        if text.contains('\0') {
            Err(None)
        } else {
            Ok(text)
        }
    });
    let text = text.map_err(|line| Mistake {
        line,
        message: "this is not UTF-8 text; save it as UTF-8".into(),
    })?;
    if text.is_ascii() && !text.contains('\r') {
        return Ok(text);
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    Ok(text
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

fn line_at(bytes: &[u8], offset: usize) -> usize {
    1 + bytes
        .iter()
        .take(offset)
        .filter(|&&byte| byte == b'\n')
        .count()
}

/// Something wrong in a file, and the line that it is on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Mistake {
    pub line: Option<usize>,
    pub message: String,
}

impl Mistake {
    /// A mistake in the value that `path` leads to, such as `["ships", "2", "length"]`.
    pub fn in_toml(text: &str, path: &[&str], message: impl fmt::Display) -> Self {
        let line = || {
            let document = toml_edit::Document::parse(text).ok()?;
            let mut item = document.as_item();
            for key in path {
                let inner = key
                    .parse()
                    .map_or_else(|_| item.get(key), |index: usize| item.get(index));
                item = inner.unwrap_or(item);
            }
            Some(line_at(text.as_bytes(), item.span()?.start))
        };
        Self {
            line: line(),
            message: clean(&message.to_string()),
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}

pub fn from_toml<T: DeserializeOwned>(text: &str) -> Result<T, Mistake> {
    toml::from_str(text).map_err(|error| {
        let line = error
            .span()
            .map(|span| line_at(text.as_bytes(), span.start));
        let mend = if error.message().starts_with("missing field") {
            "; add it"
        } else {
            ""
        };
        Mistake {
            line,
            message: tidy(error.message(), 300) + mend,
        }
    })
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
        assert_eq!(decode(b"a\n\xe9").unwrap_err().line, Some(2));
    }

    #[test]
    fn control_characters_are_stripped() {
        assert_eq!(tidy(" a\x1b[2J\u{9b}\u{202e}\t b\r\n", 20), "a[2J b");
    }
}
