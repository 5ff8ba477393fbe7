//! Names that a server stores and sends in English, and how a visitor reads them.

use crate::game::Rules;

/// For rules that are known only by their name. Only a preset's is translated.
pub fn shown_rules_name(name: &str) -> String {
    let preset = Rules::preset(name).filter(|it| it.name() == name);
    preset.as_ref().map_or(name, Rules::shown_name).into()
}
