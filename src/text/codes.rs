//! The letters of the codes that people pass to each other.

use super::plain_forms;

/// Crockford's base 32, which has no I, L, O or U, as those are misread.
pub const CODE_ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// A typed code in upper case, with each letter that looks like a digit taken for it.
pub fn in_code_letters(typed: &str) -> String {
    plain_forms(typed)
        .to_uppercase()
        .replace(['I', 'L'], "1")
        .replace('O', "0")
}
