//! The table of folders in `docs/architecture.md` is true of the code.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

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
    if path.file_stem().is_some_and(|stem| stem == "tests") {
        return BTreeSet::new();
    }
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries
            .flat_map(|entry| imports(&entry.unwrap().path()))
            .collect();
    }
    let source = fs::read_to_string(path).unwrap();
    let code = source.split("mod tests {").next().unwrap();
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
