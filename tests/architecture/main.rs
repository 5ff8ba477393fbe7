//! What `docs/architecture.md` says of imports is true of the code.

mod circles;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Each folder with those that it is said to use, from the top of the table.
fn documented() -> Vec<(String, BTreeSet<String>)> {
    let page = fs::read_to_string(Path::new(ROOT).join("docs/architecture.md")).unwrap();
    let mut rows = Vec::new();
    for line in page.lines() {
        if let ["", folder, _, uses, ""] = line.split('|').map(str::trim).collect::<Vec<_>>()[..]
            && let Some(folder) = folder.strip_prefix('`')
            && let Some(folder) = folder.strip_suffix("/`")
        {
            let uses = uses.split('`').skip(1).step_by(2).map(str::to_owned);
            rows.push((folder.to_owned(), uses.collect()));
        }
    }
    rows
}

/// What follows `crate::` in the code under `path`, leaving tests out.
fn imports(path: &Path) -> BTreeSet<String> {
    let code: String = sources(path).into_iter().map(|(_, code)| code).collect();
    let mut folders = BTreeSet::new();
    for rest in code.replace("pub(in crate::", "").split("crate::").skip(1) {
        let names = match rest.strip_prefix('{') {
            Some(list) => list.split('}').next().unwrap(),
            None => rest.split([':', ';', ' ']).next().unwrap(),
        };
        folders.extend(names.split(", ").map(str::to_owned));
    }
    folders
}

#[test]
fn each_folder_uses_what_the_table_says() {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(Path::new(ROOT).join("src")).unwrap() {
        let path = entry.unwrap().path();
        let folder = path.file_name().unwrap().to_str().unwrap().to_owned();
        if path.is_dir() && folder != "testing" {
            let mut uses = imports(&path);
            uses.remove(&folder);
            found.insert(folder, uses);
        }
    }
    assert_eq!(found, BTreeMap::from_iter(documented()));
}

#[test]
fn a_folder_uses_only_those_above_it_in_the_table() {
    let mut above = BTreeSet::new();
    for (folder, uses) in documented() {
        assert!(uses.is_subset(&above), "{folder} uses {uses:?}");
        above.insert(folder);
    }
}

/// Each file under `path` with its code, leaving out tests and comments.
fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    if path.file_stem().is_some_and(|stem| stem == "tests") {
        return Vec::new();
    }
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect();
    }
    let source = fs::read_to_string(path).unwrap();
    let lines = source.split("mod tests {").next().unwrap().lines();
    let code: Vec<&str> = lines
        .filter(|line| !line.trim_start().starts_with("//"))
        .collect();
    vec![(path.to_owned(), code.join("\n"))]
}

/// The words of some code that are outside its strings.
fn names_in(code: &str) -> BTreeSet<String> {
    let code = code.replace("\\\"", "").replace("'\"'", "");
    let outside_strings = code.split('"').step_by(2);
    let words =
        outside_strings.flat_map(|part| part.split(|it: char| !it.is_alphanumeric() && it != '_'));
    words.map(str::to_owned).collect()
}

#[test]
fn the_front_ends_see_only_views_and_never_ask_for_the_mode() {
    let hidden = [
        "Game",
        "HuntTarget",
        "Mode",
        "Referee",
        "Refereed",
        "Remote",
    ];
    for folder in ["ui", "plain", "words"] {
        for (path, code) in sources(&Path::new(ROOT).join("src").join(folder)) {
            let names = names_in(&code);
            let found: Vec<&str> = hidden
                .into_iter()
                .filter(|&it| names.contains(it))
                .collect();
            assert!(found.is_empty(), "{} uses {found:?}", path.display());
            let asks = code.contains("Opponent::")
                || (code.contains("Occasion::") && !path.ends_with("words/occasion.rs"));
            assert!(!asks, "{} asks what kind of game it is", path.display());
        }
    }
}

#[test]
fn the_terminal_knows_no_screen_and_no_screens_buttons() {
    for (path, code) in sources(&Path::new(ROOT).join("src/ui")) {
        assert!(
            !names_in(&code).contains("State"),
            "{} asks which screen it is",
            path.display()
        );
        let is_a_layout = path.starts_with(Path::new(ROOT).join("src/ui/screens"));
        let makes_its_own = ["Button::new(", " Row {"]
            .iter()
            .any(|it| code.contains(it));
        assert!(
            !(is_a_layout && makes_its_own),
            "{} makes a button or a row",
            path.display()
        );
    }
}
