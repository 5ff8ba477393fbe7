//! The documented JSON and the network's messages. The expected values were recorded from a
//! release, so a change that needs one of them edited is a breaking change.

#[path = "../support/mod.rs"]
mod support;

mod json;
#[cfg(unix)]
mod protocol;

fn recording(name: &str) -> String {
    std::fs::read_to_string(support::project_file(&format!("tests/fixtures/v1/{name}"))).unwrap()
}
