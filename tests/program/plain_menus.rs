//! The pages of plain mode, through a pipe.

use crate::support::*;

fn browse(home: &Home, lines: &str) -> String {
    let input = format!("menu|{lines}|").replace('|', "\n");
    let outcome = home.run("--plain --rules quick --seed 1", input);
    assert_eq!((outcome.status, outcome.err.as_str()), (0, ""));
    outcome.out
}

fn assert_says(out: &str, texts: &[&str]) {
    let mut rest = out;
    for text in texts {
        (_, rest) = rest
            .split_once(text)
            .unwrap_or_else(|| panic!("{text} is not next in\n{out}"));
    }
}

#[test]
fn settings_are_changed_by_number_label_and_value_and_are_kept() {
    let home = Home::new();
    let out = browse(
        &home,
        "9|  NAME |Ann|theme nord|animation sloow|previous 5|keys|rotate e|back|back|back",
    );
    assert_says(
        &out,
        &[
            "1. Play",
            "9. Settings",
            "5. Animation: Normal",
            "Your name> ",
            "1. Name: Ann",
            "4. Theme: Nord",
            "It can be Off, Fast, Normal, Slow.",
            "5. Animation: Fast",
            "Rotate: e",
            "Redo: e",
            "This is the main menu",
        ],
    );
    assert_says(
        &browse(&home, "Settings"),
        &["Name: Ann", "Theme: Nord", "Animation: Fast"],
    );
}

#[test]
fn a_game_that_is_left_for_the_menu_goes_on_and_is_reviewed_from_the_logbook() {
    let lines = "play|random|A1|menu|logbook|games|review 1|menu|continue|resign|back|logbook|games|review 1|moves|next|next step|what";
    assert_says(
        &browse(&Home::new(), lines),
        &[
            "You fired at A1",
            "1. Continue",
            "no review yet",
            "The game goes on",
            "You resigned",
            "You can type rematch",
            "Lost",
            "Shot choice",
            "Turn 0 of 1",
            "Turn 1 of 1",
            "Captain fired at",
            "That is no command here",
        ],
    );
}

#[test]
fn work_that_would_be_lost_is_asked_about_however_it_is_left_and_the_question_can_be_heard_again() {
    let out = browse(
        &Home::new(),
        "coach|advisor|B2 miss|quit|help|stay|menu|menu|leave",
    );
    let question = "will be lost";
    assert_says(
        &out,
        &[
            "1 shot",
            question,
            question,
            question,
            question,
            "Main menu",
        ],
    );
}

#[test]
fn rules_are_made_and_saved() {
    let lines = "level and rules|rules|make rules|width 6|land|A6 z9|A6|done|save and use|start";
    assert_says(
        &browse(&Home::new(), lines),
        &[
            "2. Width: 6",
            "Z9 is off the grid",
            "Filled: A6.",
            "Saved as",
            "on a 6x4 board, with islands",
        ],
    );
}

#[test]
fn a_line_that_is_given_as_the_way_to_a_mission_is_taken() {
    let outcome = Home::new().run(
        "--plain campaign",
        "battleship campaign 2\nbattleship campaign 1\n",
    );
    assert_says(
        &outcome.out,
        &[
            "give its number: battleship campaign 1",
            "Mission 2 is not open yet",
            "Your Cruiser",
        ],
    );
}

#[test]
fn a_rule_takes_its_value_and_leaves_the_others_alone() {
    let lines = "level and rules|rules|make rules|ships may touch|after a hit told which ship|\
                 after a hit told only that|list";
    let out = browse(&Home::new(), lines);
    assert_says(
        &out,
        &[
            "Ships: may touch",
            "After a hit: told which ship",
            "After a hit: told only that",
            "A turn is: one shot",
        ],
    );
}

#[test]
fn a_question_that_ends_says_which_page_is_left() {
    let out = browse(&Home::new(), "settings|name|back");
    assert_says(&out, &["Your name> ", "Back at Settings.", "Your choice> "]);
}

#[test]
fn a_first_puzzle_is_read_only_once_the_offer_of_a_lesson_is_answered() {
    for answer in ["show me", "i know how"] {
        let out = browse(&Home::new(), &format!("daily puzzle|{answer}"));
        assert_says(&out, &["Your first puzzle", "Battleship puzzle, "]);
        assert_eq!(out.matches("Battleship puzzle, ").count(), 1, "{out}");
    }
}
