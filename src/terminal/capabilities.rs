//! Judges what a terminal can show from the variables of its environment.

use crate::ui::{Capabilities, ColourDepth};

/// Terminals with 256 colours that do not say so in `TERM`.
const MODERN: [&str; 5] = ["kitty", "alacritty", "foot", "ghostty", "wezterm"];

/// Judges the terminal by `variable`, which must give an empty string for an unset variable.
pub fn detect(variable: impl Fn(&str) -> String) -> Capabilities {
    Capabilities {
        colours: colours(&variable),
        has_unicode: has_unicode(&variable),
    }
}

/// RGB garbles a terminal that lacks it, so RGB is chosen only where there is a sure sign of it.
fn colours(variable: &impl Fn(&str) -> String) -> ColourDepth {
    let is_set = |name: &str| !variable(name).is_empty();
    let term = variable("TERM");
    let claims_rgb = matches!(
        variable("COLORTERM").to_lowercase().as_str(),
        "truecolor" | "24bit"
    ) || term.ends_with("-direct")
        || is_set("WT_SESSION");
    // GNU screen 4 passes on the variables of the terminal outside it, but not RGB.
    let is_gnu_screen = is_set("STY") || (term.starts_with("screen") && !is_set("TMUX"));
    let has_256 = term.contains("256") || MODERN.iter().any(|name| term.contains(name));
    if is_set("NO_COLOR") || is_serial_terminal(&term) {
        ColourDepth::Mono
    } else if is_linux_console(&term) {
        ColourDepth::Basic
    } else if claims_rgb && !is_gnu_screen {
        ColourDepth::Rgb
    } else if claims_rgb || has_256 || cfg!(windows) {
        ColourDepth::Indexed
    } else {
        ColourDepth::Basic
    }
}

/// Whether the terminal can show Unicode. One with no locale, as in most containers, probably can.
fn has_unicode(variable: &impl Fn(&str) -> String) -> bool {
    let term = variable("TERM");
    // The Linux console's font has at most 512 characters, and draws a miss, a hit and
    // a wreck alike.
    if is_linux_console(&term) || is_serial_terminal(&term) {
        return false;
    }
    let mut locales = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().map(variable);
    match locales.find(|locale| !locale.is_empty()) {
        Some(locale) => locale.to_lowercase().replace('-', "").contains("utf8"),
        None => true,
    }
}

/// Recognises the Linux console under GNU screen too, where `TERM` is `screen.linux`.
fn is_linux_console(term: &str) -> bool {
    term.trim_start_matches("screen.").starts_with("linux")
}

fn is_serial_terminal(term: &str) -> bool {
    matches!(term, "vt100" | "vt102" | "vt220")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `variables` are written as in a shell: `TERM=xterm LANG=C`.
    fn detected(variables: &str) -> Capabilities {
        detect(|name| {
            let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
            pairs
                .find(|(key, _)| *key == name)
                .unwrap_or_default()
                .1
                .to_owned()
        })
    }

    #[test]
    fn colours_follow_the_terminal() {
        for (variables, colours) in [
            ("TERM=xterm COLORTERM=truecolor", ColourDepth::Rgb),
            ("TERM=xterm-256color WT_SESSION=1f", ColourDepth::Rgb),
            ("WT_SESSION=1f", ColourDepth::Rgb),
            (
                "TERM=screen-256color TMUX=/tmp/t COLORTERM=24bit",
                ColourDepth::Rgb,
            ),
            ("TERM=screen COLORTERM=truecolor", ColourDepth::Indexed),
            (
                "TERM=xterm-256color STY=1.pts COLORTERM=truecolor",
                ColourDepth::Indexed,
            ),
            (
                "TERM=screen.xterm-256color WT_SESSION=1f",
                ColourDepth::Indexed,
            ),
            ("TERM=xterm-kitty", ColourDepth::Indexed),
            ("TERM=linux COLORTERM=truecolor", ColourDepth::Basic),
            ("TERM=vt100", ColourDepth::Mono),
            ("NO_COLOR=1 COLORTERM=truecolor", ColourDepth::Mono),
        ] {
            assert_eq!(detected(variables).colours, colours, "{variables}");
        }
    }

    #[test]
    fn characters_follow_the_locale_and_the_terminal() {
        for (variables, has_unicode) in [
            ("TERM=xterm", true),
            ("LANG=de_DE.utf8", true),
            ("LC_ALL= LC_CTYPE=UTF-8 LANG=C", true),
            ("LC_ALL=C LANG=en_GB.UTF-8", false),
            ("LANG=POSIX", false),
            ("LANG=ru_RU.KOI8-R", false),
            ("TERM=linux LANG=C.UTF-8", false),
            ("TERM=screen.linux", false),
        ] {
            assert_eq!(detected(variables).has_unicode, has_unicode, "{variables}");
        }
    }
}
