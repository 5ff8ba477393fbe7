//! Has Cargo build the game again when a language is added. It notices only changes to files that it knows.

fn main() {
    println!("cargo::rerun-if-changed=assets/languages");
}
