//! Flags as a chat program or a word processor leaves them.

/// Whether this is a hyphen, dash or minus sign that a word processor may put in place of `-` or
/// `--`.
fn is_typographic_dash(character: char) -> bool {
    matches!(character, '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{ff0d}')
}

/// Mends a flag such as `—no–animation`. Returns `None` unless the word is a flag with a
/// typographic dash in it.
pub fn flag_with_plain_dashes(word: &str) -> Option<String> {
    let after_dashes = word.trim_start_matches(|it| it == '-' || is_typographic_dash(it));
    let is_flag =
        after_dashes != word && after_dashes.starts_with(|it: char| it.is_ascii_lowercase());
    let (name, value) = after_dashes.split_at(after_dashes.find('=').unwrap_or(after_dashes.len()));
    let has_such_a_dash = word[..word.len() - value.len()].contains(is_typographic_dash);
    let dashes = if name.len() == 1 { "-" } else { "--" };
    let name = name.replace(is_typographic_dash, "-");
    (is_flag && has_such_a_dash).then(|| format!("{dashes}{name}{value}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_dashes_of_a_flag_are_mended() {
        for (word, flag) in [
            ("—plain", Some("--plain")),
            ("-–plain", Some("--plain")),
            ("--no‑animation", Some("--no-animation")),
            ("–name=Ann–Marie", Some("--name=Ann–Marie")),
            ("−h", Some("-h")),
            ("--name=Ann–Marie", None),
            ("a1–a3", None),
            ("—Ann", None),
            ("—", None),
        ] {
            assert_eq!(flag_with_plain_dashes(word).as_deref(), flag, "{word}");
        }
    }
}
