//! Text from files, people and peers: decoded, made safe for a terminal, and read as TOML.

mod codes;
mod dashes;
mod decode;
mod grammar;
mod located;
mod sanitize;
mod scripts;
mod table;
mod toml_file;
mod toml_mistakes;
mod wrapping;

pub use codes::{decode_code, encode_code, in_code_letters};
pub use dashes::flag_with_plain_dashes;
pub use decode::{content_lines, decode};
pub use grammar::{
    capitalised, comparable, counted, first_word, joined, listed, same_in_any_case, same_name,
    sentence, sentence_unless_path, with_commas, with_straight_apostrophes,
};
pub use located::LocatedError;
pub use sanitize::{excerpt, strip_and_shorten, strip_controls};
pub use scripts::{plain_form, plain_forms, script_of};
pub use table::{padded, table};
pub use toml_file::{AnyCase, any_case, error_at_key, from_toml, with_lower_case_switches};
pub use toml_mistakes::{PartlyRead, read_skipping_mistakes, restore_skipped_lines};
pub use wrapping::wrapped;
