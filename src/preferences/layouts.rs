//! Where the letters of other keyboard layouts lie, so that a shortcut works without switching.

use crate::text::plain_form;

const QWERTY: &str = "qwertyuiopasdfghjklzxcvbnm/?";

/// Each layout's characters in the order of [`QWERTY`]. A space stands for a key that gives an
/// ASCII character or two letters, as that cannot be told from what another layout means by them.
const LAYOUTS: [&str; 7] = [
    // Russian, and the one letter in which Ukrainian differs.
    "йцукенгшщзфывапролдячсмить",
    "           і",
    // Greek.
    " ςερτυθιοπασδφγηξκλζχψωβνμ",
    // Hebrew.
    "  קראטוןםפשדגכעיחלךזסבהנמצ",
    // Arabic.
    "ضصثقفغعهخحشسيبلاتنمئءؤر ىةظ؟",
    // Korean, without and with Shift.
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",
    "ㅃㅉㄸㄲㅆ   ㅒㅖ",
];

/// The lower-case character that a US keyboard has where `typed` is, or else `typed` itself.
pub fn latin_key_at(typed: char) -> char {
    let plain = plain_form(typed);
    let lower = plain.to_lowercase().next().unwrap_or(plain);
    if lower.is_ascii() {
        return lower;
    }
    let mut keys = LAYOUTS
        .iter()
        .flat_map(|layout| layout.chars().zip(QWERTY.chars()));
    keys.find(|&(other, _)| other == lower)
        .map_or(lower, |(_, latin)| latin)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_layout_gives_the_shortcuts_by_position() {
        for typed in [
            "кыгщмеролдс",
            "КЫГЩМЕРОЛДС",
            "ρσθοωτηξκλψ",
            "רדוםהאיחלךב",
            "قسعخرفاتنمؤ",
            "ㄱㄴㅕㅐㅍㅅㅗㅓㅏㅣㅊ",
            "ｒｓｕｏｖｔＨＪＫＬｃ",
        ] {
            let latin: String = typed.chars().map(latin_key_at).collect();
            assert_eq!(latin, "rsuovthjklc", "{typed}");
        }
    }
}
