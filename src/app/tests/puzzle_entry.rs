//! Entering a puzzle on its grid.

use super::puzzle::{GRID, cell, opening, solving};
use crate::app::page::Picture;
use crate::app::{Action, ClueKey, Destination, Edit, Effect, Popup, Spot, State, Target};
use crate::preferences::Command::*;
use crate::puzzle::{Axis, Given, Puzzle};
use crate::testing::Rig;
use crate::text::joined;

const TOTALS: &str = "222130211321";

fn setup() -> Rig {
    let mut rig = opening(Destination::PuzzleMenu);
    rig.choose("Enter a puzzle");
    rig
}

fn six_by_six() -> Rig {
    let mut rig = setup();
    rig.press(&[Left; 4]).choose("Fill in the grid");
    rig
}

fn verdict(rig: &Rig) -> String {
    rig.page().texts().next().unwrap().full.clone()
}

/// The puzzle as it stands, and the cells that are lit.
fn shown(rig: &Rig) -> (Puzzle, String) {
    let page = rig.page();
    let Some(Picture::Puzzle(grid)) = page.pictures().next() else {
        panic!("no grid")
    };
    (
        grid.position.puzzle.clone(),
        joined(grid.lighting.reason.iter(), " "),
    )
}

fn wanted() -> Puzzle {
    Puzzle::read(GRID).unwrap()
}

fn paste(rig: &mut Rig, text: &str) {
    rig.act(Action::Edit(Edit::Insert(text.into())));
}

#[test]
fn it_says_as_the_keys_come_whether_the_totals_add_up_and_how_many_solutions_there_are() {
    let mut rig = six_by_six();
    assert_eq!(
        verdict(rig.type_keys("2 2 2")),
        "The rows have 6 of 10 cells, and the columns 0. There are several solutions so far."
    );
    assert_eq!(
        verdict(rig.type_keys("130211322")),
        "The rows' totals add up to 10, but the columns' add up to 11."
    );
    rig.press(&[Undo]).type_keys("1");
    let (_, in_doubt) = shown(&rig);
    assert_eq!(
        verdict(&rig),
        format!("The totals add up. There are several solutions: {in_doubt} can be ship or water.")
    );
    assert!(rig.press(&[Confirm]).notice().contains(&in_doubt));
    rig.press(&[Down, Down, Right, Right, Right, Right])
        .type_keys("~");
    assert!(verdict(&rig).contains("There is one solution"));
    assert_eq!(solving(rig.press(&[Confirm])).attempt.puzzle, wanted());
}

#[test]
fn whole_rows_can_be_typed_straight_off() {
    let mut rig = six_by_six();
    rig.press(&[Left; 6]).type_keys(&GRID.replace('\r', ""));
    assert_eq!(shown(&rig).0, wanted());
}

#[test]
fn keys_that_are_commands_elsewhere_are_clues_here() {
    let mut rig = setup();
    rig.choose("Fill in the grid")
        .type_keys("+0-+")
        .press(&[Left; 3])
        .type_keys("ovm");
    let (puzzle, _) = shown(&rig);
    let totals = [0, 1, 2].map(|row| puzzle.total(Axis::Row.line(row)));
    assert_eq!(
        (totals, puzzle.givens.len()),
        ([Some(10), None, Some(10)], 3)
    );
}

#[test]
fn a_finger_enters_it_with_the_keypad_or_by_tapping_a_cell_again() {
    let mut rig = six_by_six();
    let key = |key: ClueKey| Action::Click(Target::Part(key.part()));
    for digit in TOTALS.bytes() {
        rig.act(key(ClueKey::Digit(digit - b'0')));
    }
    rig.act(Action::Tap(cell("C5")));
    assert!(shown(&rig).0.givens.is_empty());
    assert_eq!(shown(rig.act(Action::Click(cell("C5")))).0, wanted());
    rig.act(key(ClueKey::Piece(Given::Middle)));
    assert!(verdict(&rig).contains("no solution"));
    assert_eq!(
        shown(rig.act(key(ClueKey::Piece(Given::Water)))).0,
        wanted()
    );
    let total = Spot::target_of_total(Axis::Column.line(1), &wanted());
    rig.act(Action::Click(total)).act(key(ClueKey::Blank));
    assert_eq!(shown(&rig).0.total(Axis::Column.line(1)), None);
}

#[test]
fn clues_can_be_typed_as_lines() {
    let mut rig = six_by_six();
    for line in [
        "Rows: 2, 2, 2, 1, 3, 0",
        "columns 211329",
        "column 6 1",
        "c5 a1-a2 ~",
        "A1 A2 .",
    ] {
        rig.enter(line);
    }
    assert_eq!(shown(&rig).0, wanted());
    for (line, cause) in [
        ("rows 1 2", "6 rows"),
        ("B4 x", "no piece"),
        ("Z9 o", "off the grid"),
        ("row A x", "no total"),
    ] {
        assert!(rig.enter(line).notice().contains(cause), "{line}");
        rig.press(&[Back]);
    }
    assert_eq!(shown(&rig).0, wanted());
}

#[test]
fn a_pasted_puzzle_is_played_at_once_and_one_that_is_refused_is_kept_on_the_grid() {
    let mut rig = setup();
    paste(&mut rig, GRID);
    assert_eq!(solving(&rig).attempt.puzzle, wanted());
    for (mistake, cause) in [
        ("....~.3", "add up to 11"),
        ("......2", "more than one solution"),
    ] {
        let mut rig = setup();
        paste(&mut rig, &GRID.replace("....~.2", mistake));
        assert!(rig.notice().contains(cause), "{}", rig.notice());
        rig.enter("row C 2").enter("C5 ~");
        assert_eq!(shown(&rig).0, wanted());
    }
}

#[test]
fn text_that_cannot_be_read_stays_in_its_field_and_a_key_adds_to_it() {
    let mut rig = setup();
    let text = "......2 / ......2 / ....~.2 / ......1 / ......3 / ......0 / 21132";
    paste(rig.choose("Paste"), text);
    assert!(matches!(
        rig.press(&[Confirm]).app.popup(),
        Some(Popup::Prompt(_))
    ));
    paste(&mut rig, "1");
    assert_eq!(solving(rig.press(&[Confirm])).attempt.puzzle, wanted());
}

#[test]
fn nothing_is_lost_by_leaving_resizing_starting_again_or_pasting() {
    let mut rig = six_by_six();
    rig.type_keys(TOTALS).enter("C5 ~");
    rig.press(&[Back, Back, Quit]);
    assert!(rig.app.popup().is_some(), "quitting asks first");
    rig.press(&[Back]).choose("Enter a puzzle");
    rig.press(&[First, Left, Left, Right, Right])
        .choose("Fill in the grid");
    assert_eq!(shown(&rig).0, wanted());
    rig.press(&[Back])
        .choose("Start again")
        .choose("Fill in the grid");
    assert_eq!(shown(rig.press(&[Undo])).0, wanted());
    paste(&mut rig, "3x3f1,2:1,0,1,1,0,1,");
    assert_eq!(shown(rig.press(&[Undo])).0, wanted());
    rig.press(&[Confirm, Quit]);
    assert!(matches!(rig.state(), State::Closed));
}

#[test]
fn enter_waits_for_the_check_and_a_change_stops_the_check_before_it() {
    let mut rig = six_by_six();
    rig.is_stalled = true;
    rig.type_keys(TOTALS).enter("C5 ~").press(&[Confirm]);
    let is_a_job = |it: &&Effect| matches!(it, Effect::StartJob(..));
    assert_eq!(rig.asked.iter().filter(is_a_job).count(), 1);
    assert_eq!(solving(rig.unstall()).attempt.puzzle, wanted());
}
