//! The newspaper puzzle, from the command line.

use crate::support::{Home, eventually, project_file};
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

fn saved_text(home: &Home) -> String {
    std::fs::read_to_string(home.path().join("puzzles.toml")).unwrap_or_default()
}

#[test]
fn a_puzzle_is_open_in_only_one_copy_at_a_time() {
    let home = Home::new();
    let command = format!("puzzle {ID} --plain");
    let mut first = home.spawn(&command);
    first.send("ship D2\n").expect("Ship: D2.");
    let second = home.run(&command, "ship F2\n");
    assert!(
        second.status == 1 && second.err.contains("open in another copy"),
        "{}",
        second.err
    );
    first.kill();
    assert!(home.run(&command, "undo\n").out.contains("Rubbed out: D2."));
}

#[test]
fn a_puzzle_that_is_left_for_the_menu_can_be_opened_in_another_copy() {
    let home = Home::new();
    let mut first = home.terminal("puzzle --seed 1");
    first.expect("hint").press("\x1b").expect("Daily fleet");
    assert_eq!(home.run("puzzle --seed 1 --plain", "").status, 0);
}

#[test]
fn copies_that_mark_different_puzzles_at_once_erase_nothing() {
    let home = Home::new();
    let marks = "water A1-A8\nerase A1-A8\n".repeat(10);
    let mut copies = [1, 2, 3].map(|seed| {
        let copy = home.spawn(&format!(
            "puzzle --size 8 --grade easy --seed {seed} --plain"
        ));
        copy.expect("Type help");
        copy
    });
    for copy in &mut copies {
        copy.send(&format!("water H1-H8\n{marks}quit\n"));
    }
    for copy in &mut copies {
        copy.finish();
    }
    let book: toml::Table = saved_text(&home).parse().unwrap();
    let puzzles = book["puzzles"].as_array().unwrap().iter();
    let strokes: Vec<_> = puzzles.map(|it| it["done"].as_integer()).collect();
    assert_eq!(strokes, [Some(21); 3]);
}

#[test]
fn marks_that_could_not_be_saved_are_saved_once_they_can_be() {
    for quits_at_once in [true, false] {
        let home = Home::new();
        let file = home.path().join("puzzles.toml");
        let mut game = home.spawn(&format!("puzzle {ID} --plain"));
        game.expect("Type help");
        std::fs::remove_file(&file).unwrap();
        std::fs::create_dir(&file).unwrap();
        game.send("ship D2\nship D3\nship D4\n").expect("Ship: D4.");
        game.expect("not being saved");
        std::fs::remove_dir(&file).unwrap();
        if quits_at_once {
            game.send("quit\n").finish();
        } else {
            eventually("the marks are saved", || file.exists());
            game.kill();
        }
        assert!(saved_text(&home).contains("done = 3"));
    }
}

#[test]
fn a_hint_outlasts_a_kill_straight_after_it() {
    let home = Home::new();
    let mut game = home.spawn("puzzle --daily --plain");
    game.send("hint\n").expect("Look at");
    game.kill();
    home.run(&format!("puzzle {ID} --plain"), "ship D2\n");
    assert!(saved_text(&home).contains("hints = 1"));
}

fn printed_ids(html: &str) -> Vec<&str> {
    let figures = html.split("data-id=\"").skip(1);
    figures.map(|it| it.split('"').next().unwrap()).collect()
}

#[test]
fn print_makes_the_puzzles_that_new_makes_or_takes_them_from_a_file() {
    let home = Home::new();
    let flags = "--size 7 --grade hard --seed 5 --count 3";
    let ids = home.run(&format!("puzzle new {flags}"), "").out;
    let page = home.run(&format!("puzzle print {flags}"), "").out;
    assert_eq!(printed_ids(&page), Vec::from_iter(ids.lines()).repeat(2));
    assert_eq!(
        home.run("puzzle print -", format!("# For Monday\n{ids}"))
            .out,
        page
    );
    let refused = home.run("puzzle print -", format!("{ids}3x3f1,2:1,0,1,1,0,1,"));
    assert_eq!((refused.status, refused.out.as_str()), (1, ""));
    assert!(
        refused
            .err
            .contains("line 4: this puzzle has more than one"),
        "{}",
        refused.err
    );
}

#[test]
fn the_menu_saves_pages_in_the_current_folder_and_writes_over_none() {
    let home = Home::new();
    let run = home.run(
        "--plain",
        "menu\nPuzzles\nPrint puzzles\nPuzzles 2\nSave the page\nSave the page\nquit\n",
    );
    let pages = ["puzzles-8x8-easy.html", "puzzles-8x8-easy-2.html"].map(|name| {
        assert!(run.out.contains(name), "{}", run.out);
        std::fs::read_to_string(home.path().join(name)).unwrap()
    });
    assert_eq!(printed_ids(&pages[0]).len(), 4);
    assert_ne!(pages[0], pages[1]);
}

#[test]
fn a_tools_help_lists_no_flag_of_a_game() {
    for (tool, has_seed) in [("new", true), ("print", true), ("solve", false)] {
        let help = Home::new().run(&format!("puzzle {tool} --help"), "").out;
        let listed =
            ["--rules", "--level", "--name", "--theme", "--seed"].map(|it| help.contains(it));
        assert_eq!(listed, [false, false, false, false, has_seed], "{help}");
    }
}

const WITH_A_MIDDLE: &str = "6x6f3,3,2,1:2,1,2,1,2,2,1,3,1,2,2,1,iCmR";

fn printed_grid(id: &str) -> Vec<String> {
    let told = Home::new().run(&format!("puzzle {id} --plain"), "").out;
    let grid = told.lines().skip_while(|line| !line.starts_with("   1"));
    grid.take(8).map(String::from).collect()
}

#[test]
fn plain_mode_takes_its_own_grid_line_by_line_and_after_a_refusal() {
    let grid = printed_grid(WITH_A_MIDDLE);
    let typed = format!(
        "menu\npuzzles\nenter a puzzle\npaste\nhello\n\n{}\n\n",
        grid.join("\n")
    );
    let told = Home::new().run("--plain", typed).out;
    let (_, after_refusal) = told.split_once("is no cell").unwrap();
    assert!(after_refusal.contains(&grid.join("\n")), "{told}");
}

#[test]
fn plain_mode_says_each_clue_back() {
    let typed = "menu\npuzzles\nenter a puzzle\nfill in the grid\nA1 o\n";
    let told = Home::new().run("--plain", typed).out;
    assert!(told.contains("A1 is a whole ship of one cell."), "{told}");
}

#[test]
fn a_comment_may_end_any_line_of_a_grid() {
    let solved =
        |grid: &[String]| answers(&Home::new().run("puzzle solve --json", grid.join("\n")).out);
    let clean = printed_grid(WITH_A_MIDDLE);
    for index in 0..clean.len() {
        let mut commented = clean.clone();
        commented[index] += " # check this, as in #3";
        assert_eq!(solved(&commented), solved(&clean), "line {index}");
    }
}
