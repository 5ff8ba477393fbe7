//! The letters of the codes that people pass to each other: Crockford's base 32, which has no I, L,
//! O or U, as those are misread.

use super::plain_forms;
use base32::Alphabet;

pub fn encode_code(bytes: &[u8]) -> String {
    base32::encode(Alphabet::Crockford, bytes)
}

/// Decodes a code. Returns `None` unless `letters` are exactly what [`encode_code`] gives, so that
/// a slip in the bits that pad the last letter is caught.
pub fn decode_code(letters: &str) -> Option<Vec<u8>> {
    base32::decode(Alphabet::Crockford, letters).filter(|bytes| encode_code(bytes) == letters)
}

/// A typed code in upper case, with each letter that looks like a digit taken for it.
pub fn in_code_letters(typed: &str) -> String {
    plain_forms(typed)
        .to_uppercase()
        .replace(['I', 'L'], "1")
        .replace('O', "0")
}
