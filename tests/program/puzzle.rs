//! The newspaper puzzle, from the command line.

use crate::support::{Home, project_file};
use serde_json::{Value, json};

const ID: &str = "6x6f3,3,2,1:0,3,2,2,0,3,2,0,1,4,0,3,bR";

fn answers(text: &str) -> Vec<Value> {
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn new_puzzles_are_repeatable_and_their_steps_decide_every_cell_that_is_not_given() {
    let home = Home::new();
    let command = "puzzle new --size 7 --grade HARD --seed 5 --count 3";
    let ids = home.run(command, "").out;
    assert_eq!(ids, home.run(command, "").out);
    let solved = answers(&home.run("puzzle solve --json --explain", ids.clone()).out);
    assert_eq!(solved.len(), 3);
    for (id, answer) in ids.lines().zip(&solved) {
        assert_eq!(
            [&answer["id"], &answer["solutions"], &answer["grade"]],
            [&json!(id), &json!(1), &json!("hard")]
        );
        let cells = |step: &Value| {
            step["ship"].as_array().unwrap().len() + step["water"].as_array().unwrap().len()
        };
        let decided: usize = answer["steps"].as_array().unwrap().iter().map(cells).sum();
        assert_eq!(decided + id.matches(char::is_uppercase).count(), 49);
    }
}

#[test]
fn a_line_that_is_no_puzzle_is_named_and_stops_no_other() {
    let lines = [
        "3x3f1,2:1,0,1,1,0,1,",
        "nonsense",
        "",
        "3x3f1,2:1,0,1,1,0,2,",
    ];
    let run = Home::new().run("puzzle solve --json --count", lines.join("\r\n"));
    let answers = answers(&run.out);
    assert!(
        run.status == 1 && run.err.contains("line 2: \"nonsense\""),
        "{}",
        run.err
    );
    assert_eq!(
        [
            &answers[0]["solutions"],
            &answers[2]["solutions"],
            &answers[2]["grid"]
        ],
        [&json!(2), &json!(0), &Value::Null]
    );
    assert!(
        answers[2]["cause"]
            .as_str()
            .unwrap()
            .contains("add up to 3")
    );
}

#[test]
fn a_puzzle_is_played_in_plain_mode_and_outlasts_a_kill() {
    let home = Home::new();
    home.write("paper.txt", ". . > . . . 2\n. . . . . . 0\n. . . . . . 1\n. . . . . . 4\n. . . . . . 0\n. . . . . . 3\n0 3 2 2 0 3\n");
    let mut first = home.spawn("puzzle paper.txt --plain");
    first
        .send("ship a2, D2-d4\nship B1\n")
        .expect("Two ships touch");
    first.kill();
    let second = home.run(
        &format!("puzzle {ID} --plain"),
        "undo\nfill row b\nship C6 D6 F2 F4 F6\n",
    );
    assert!(
        second.out.contains("Rubbed out: B1.") && second.out.contains("Solved!"),
        "{}",
        second.out
    );
    assert!(home.run("stats", "").out.contains("6x6 easy (1): 0:0"));
}

#[test]
fn saved_puzzles_of_version_1_open_whole_and_a_newer_file_is_left_alone() {
    let home = Home::new();
    let fixture = std::fs::read_to_string(project_file("tests/fixtures/puzzles-v1.toml")).unwrap();
    home.write("puzzles.toml", &fixture);
    let run = home
        .run(&format!("puzzle {ID} --plain"), "redo\nback\n")
        .out;
    assert!(
        run.contains("Water: B1.") && run.contains("Rubbed out: B1, D2."),
        "{run}"
    );
    assert!(
        home.run("stats", "")
            .out
            .contains("10x10 hard (3): 4:05, 1 hint")
    );
    let newer = fixture.replace("version = 1", "version = 2");
    home.write("puzzles.toml", &newer);
    assert!(
        home.run("puzzle --seed 1 --plain", "")
            .out
            .contains("newer battleship")
    );
    assert_eq!(
        std::fs::read_to_string(home.path().join("puzzles.toml")).unwrap(),
        newer
    );
}

#[test]
fn a_puzzle_that_cannot_be_played_is_refused_before_the_screen_opens() {
    for (argument, cause) in [
        (ID.replace("bR", "gS"), "no solution"),
        ("3x3f1,2:1,0,1,1,0,1,".into(), "more than one solution"),
        ("missing.txt".into(), "is no file"),
        ("--size 16".into(), "6 to 15"),
    ] {
        let run = Home::new().run(&format!("puzzle {argument}"), "");
        assert!(
            run.status != 0 && run.err.contains(cause),
            "{argument}: {}",
            run.err
        );
    }
}
