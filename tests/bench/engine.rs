//! Measures the engine's claims in `docs/engine.md`.
//!
//! `cargo bench --features measurements --bench engine` runs every part; add `-- NAME...` to run those named.

use battleship::measurements::{calibration, missions, ranks, weapons};

fn main() {
    let parts: [(&str, fn()); 4] = [
        ("weapons", weapons),
        ("calibration", calibration),
        ("ranks", ranks),
        ("missions", missions),
    ];
    let named: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    for (name, part) in parts {
        if named.is_empty() || named.iter().any(|word| word == name) {
            part();
        }
    }
}
