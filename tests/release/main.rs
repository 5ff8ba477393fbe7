//! What has been promised to programs and scripts. The expected values were recorded from the
//! first release, so a change that needs one of them edited is a breaking change.

#[path = "../support/mod.rs"]
mod support;

mod json;
mod library;
#[cfg(unix)]
mod protocol;
mod seeds;

fn recording(name: &str) -> String {
    std::fs::read_to_string(support::project_file(&format!("tests/fixtures/v1/{name}"))).unwrap()
}
