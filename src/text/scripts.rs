//! Characters that other keyboards type where ASCII is wanted.

/// The ASCII character for a full-width one or for an Arabic digit; any other is left as it is.
pub fn plain_form(character: char) -> char {
    let counted_from =
        |first: char, plain: u8| char::from(plain + (character as u32 - first as u32) as u8);
    match character {
        '！'..='～' => counted_from('！', b'!'),
        '\u{660}'..='\u{669}' => counted_from('\u{660}', b'0'),
        '\u{6f0}'..='\u{6f9}' => counted_from('\u{6f0}', b'0'),
        '\u{3000}' => ' ',
        _ => character,
    }
}

pub fn plain_forms(text: &str) -> String {
    text.chars().map(plain_form).collect()
}

/// The name of the alphabet, for a letter of a keyboard layout other than the Latin one.
pub fn script_of(letter: char) -> Option<&'static str> {
    match letter {
        '\u{370}'..='\u{3ff}' => Some("Greek"),
        '\u{400}'..='\u{52f}' => Some("Cyrillic"),
        '\u{5d0}'..='\u{5ea}' => Some("Hebrew"),
        '\u{621}'..='\u{64a}' => Some("Arabic"),
        '\u{3131}'..='\u{318e}' | '\u{ac00}'..='\u{d7a3}' => Some("Korean"),
        _ => None,
    }
}
