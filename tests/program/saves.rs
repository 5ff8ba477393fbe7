use crate::support::*;

fn shots(text: &str) -> Vec<&str> {
    text.lines()
        .filter(|line| {
            line.contains(" fired at ") && line.ends_with('.') && !line.contains("goes on")
        })
        .collect()
}

#[test]
fn after_a_kill_at_any_moment_the_game_has_every_shot_shown_and_goes_on_the_same() {
    let whole = Home::new()
        .run("--plain --seed 9 --level officer", script(10))
        .out;
    for kill in 0..40 {
        let home = Home::new();
        let mut game = home.spawn("--plain --seed 9 --level officer");
        game.send(&script(10))
            .output
            .until(|seen| (shots(&seen.text()).len() > kill).then_some(()));
        std::thread::sleep(std::time::Duration::from_micros(kill as u64 * 37));
        let shown = game.kill();
        let [file] = &home.games()[..] else {
            panic!("one game, one file")
        };
        let replay = || {
            home.run(&format!("replay --plain '{}'", file.display()), "")
                .out
        };
        assert!(shots(&replay()).starts_with(&shots(&shown)));
        if kill % 8 == 0 {
            home.run("--plain --resume", script(10));
            assert_eq!(shots(&replay()), shots(&whole));
        }
    }
}

#[test]
fn two_copies_run_at_once_but_not_on_one_game() {
    let home = Home::new();
    let mut first = home.spawn("--plain");
    first.send("random\nA1\n").expect("Captain fired");
    let second = home.run("--plain --resume", "");
    assert!(
        second.status == 1 && second.err.contains("open in another copy"),
        "{}",
        second.err
    );
    assert_eq!(
        (
            home.run("--plain --rules quick", script(4)).status,
            home.games().len()
        ),
        (0, 2)
    );
    first.kill();
    assert!(
        home.run("--plain --resume", "")
            .out
            .contains("The game goes on. You fired at A1")
    );
}

#[test]
fn enter_starts_the_game_that_the_flags_describe_and_otherwise_continues() {
    let home = Home::new();
    home.run("--plain", "random\nA1\n");
    for (flags, expected) in [
        ("--level cadet --rules quick", "Quick · Cadet"),
        ("--rules quick", "rotate"),
        ("--level cadet", "rotate"),
        ("--seed 1", "rotate"),
        ("--name Bo", "rotate"),
        ("--theme nord --no-animation", "You fired at A1"),
    ] {
        let mut game = home.terminal(flags);
        game.expect("Continue").press("\r").expect(expected);
    }
}

#[test]
fn the_games_of_format_1_open_whole() {
    let home = Home::with_released_games();
    for name in ["computer", "admiral-unfinished", "hotseat-salvo", "network"] {
        insta::assert_snapshot!(
            name,
            home.run(&format!("replay --plain games/{name}.toml"), "")
                .out
        );
    }
}

#[test]
fn the_settings_rules_and_themes_of_format_1_open_whole() {
    let home = Home::new();
    for name in ["config.toml", "rules/harbour.toml", "themes/dusk.toml"] {
        home.write(
            name,
            std::fs::read(project_file(&format!("tests/fixtures/v1/{name}"))).unwrap(),
        );
    }
    let outcome = home.run("--plain", "");
    assert!(
        outcome.err.is_empty()
            && outcome
                .out
                .contains("against Officer.\nHarbour: Two ships on a 12x8"),
        "{}{}",
        outcome.out,
        outcome.err
    );
}

#[test]
fn an_unfinished_game_of_format_1_goes_on() {
    let home = Home::with_released_games();
    assert!(
        home.run("--plain --resume", "J10\n")
            .out
            .contains("You fired at J10")
    );
}

#[test]
fn a_review_grades_both_players() {
    let review = Home::with_released_games()
        .run("review games/computer.toml --json", "")
        .json();
    let ann = &review["players"][0];
    let captain = &review["players"][1];
    assert!(ann["name"] == "Ann" && captain["name"] == "Captain" && captain["hits"] == 17);
    assert!(ann["accuracy"].as_f64() < captain["accuracy"].as_f64() && ann["luck"].is_f64());
}

#[test]
fn a_review_in_words_names_the_mistakes() {
    let outcome = Home::with_released_games().run("review games/computer.toml", "");
    assert!(outcome.out.contains("leaves that ship unfinished"));
}

#[test]
fn an_unfinished_game_gets_no_review() {
    let outcome = Home::with_released_games().run("review games/admiral-unfinished.toml", "");
    assert!(outcome.err.contains("not finished"));
}

#[test]
fn the_statistics_name_a_file_that_they_cannot_read_and_count_the_rest() {
    let home = Home::with_released_games();
    home.write("games/future.toml", "version = 99\n");
    let outcome = home.run("stats --json", "");
    let stats = outcome.json();
    assert_eq!(outcome.status, 0);
    assert_eq!(
        [&stats["games"], &stats["hotseat"], &stats["unfinished"]],
        [3, 1, 1]
    );
    assert!(
        outcome
            .err
            .contains("future.toml: saved by a newer battleship")
    );
}

#[test]
fn the_statistics_in_words_give_each_pairing() {
    let outcome = Home::with_released_games().run("stats", "");
    assert!(outcome.out.contains("captain, Classic: 0 won, 1 lost"));
}

/// The admiral's hits in its first ten shots, at the one fleet that these tests use.
fn early_hits(home: &Home, name: &str, turns: usize) -> usize {
    let shots = cells(10)[..turns].join("\n");
    let input = format!("A1-A5\nC10-F10\nJ1-J3\nE1-G1\nJ9-J10\n{shots}\n");
    let out = home
        .run(
            &format!("--plain --level admiral --seed 4 --name {name}"),
            input,
        )
        .out;
    let early = out
        .lines()
        .filter(|line| line.starts_with("Admiral fired"))
        .take(10);
    early.filter(|line| !line.ends_with("miss.")).count()
}

fn after_three_games_of_ann() -> Home {
    let home = Home::new();
    for _ in 0..3 {
        early_hits(&home, "Ann", 100);
    }
    home
}

#[test]
fn the_admiral_learns_a_players_fleet() {
    assert!(early_hits(&Home::new(), "Ann", 10) < 8);
    assert_eq!(early_hits(&after_three_games_of_ann(), "Ann", 10), 10);
}

#[test]
fn the_statistics_say_what_the_admiral_has_noticed() {
    let outcome = after_three_games_of_ann().run("stats --name Ann", "");
    assert!(outcome.out.contains("you use the same fleet every game"));
}

#[test]
fn the_admiral_starts_afresh_with_another_player_or_when_told_to() {
    let fresh = early_hits(&Home::new(), "Ann", 10);
    let home = after_three_games_of_ann();
    assert_eq!(early_hits(&home, "Bo", 10), fresh);
    for config in ["learning = false", "forget_before = '2999-01-01T00:00:00Z'"] {
        home.write("config.toml", config);
        assert_eq!(early_hits(&home, "Ann", 10), fresh, "{config}");
    }
}

#[cfg(unix)]
#[test]
fn a_pipe_in_place_of_one_of_the_programs_files_holds_nothing_up() {
    if !is_installed("mkfifo") {
        return;
    }
    for name in [
        "config.toml",
        "index-2.json",
        "last-played",
        "games/pipe.toml",
        "locks/admiral-unfinished",
        "pipe",
    ] {
        let home = Home::with_released_games();
        home.write("locks/other", "");
        if name == "pipe" {
            home.write("config.toml", "rules = './pipe'\ntheme = './pipe'");
        }
        assert_eq!(home.spawn_with("mkfifo", name).finish().0, Some(0));
        let outcome = home.run("--plain --resume", "J10\n");
        assert!(
            outcome.out.contains("You fired at J10"),
            "{name}: {}",
            outcome.err
        );
        let is_a_setting = name == "config.toml" || name == "pipe";
        assert_eq!(
            outcome.err.contains("not an ordinary file"),
            is_a_setting,
            "{name}"
        );
    }
}

#[test]
fn the_games_of_format_2_open_whole() {
    let home = Home::new();
    for name in ["abandoned", "unconfirmed"] {
        let file = std::fs::read(project_file(&format!(
            "tests/fixtures/v2/games/{name}.toml"
        )));
        home.write(&format!("games/{name}.toml"), file.unwrap());
        let replay = home.run(&format!("replay --plain games/{name}.toml"), "");
        insta::assert_snapshot!(name, replay.out);
    }
    let stats = home.run("stats --json", "").json();
    assert_eq!([&stats["games"], &stats["abandoned"]], [1, 1]);
}
