//! The record of training.

use super::*;

#[test]
fn a_training_record_of_version_1_opens_and_grows() {
    use crate::history::{Solved, StoredShot};
    let home = tempfile::tempdir().unwrap();
    let fixture = include_str!("../../../tests/fixtures/training-v1.toml");
    fs::write(home.path().join("training.toml"), fixture).unwrap();
    let store = Store::at(home.path());
    store.add_to_training(Solved::Generated).unwrap();
    let record = store.training().unwrap();
    let corrected = StoredShot {
        game: "2026-01-31-180000-0a1b2c".into(),
        shot: 23,
    };
    assert_eq!((record.solved, record.corrected), (5, vec![corrected]));
}

#[test]
fn a_training_record_that_cannot_be_used_is_named_and_left_alone() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("training.toml");
    for text in ["rubbish", "version = 2\nsolved = 1"] {
        fs::write(&path, text).unwrap();
        let added = Store::at(home.path()).add_to_training(crate::history::Solved::Generated);
        assert!(format!("{:#}", added.unwrap_err()).contains("training.toml"));
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}
