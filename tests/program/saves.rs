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
fn the_files_of_format_1_open_whole() {
    let home = Home::with_released_games();
    for name in ["computer", "admiral-unfinished", "hotseat-salvo", "network"] {
        insta::assert_snapshot!(
            name,
            home.run(&format!("replay --plain games/{name}.toml"), "")
                .out
        );
    }
    for name in ["config.toml", "rules/harbour.toml", "themes/dusk.toml"] {
        home.write(
            name,
            std::fs::read(project_file(&format!("tests/fixtures/v1/{name}"))).unwrap(),
        );
    }
    let outcome = home.run("--plain", "");
    assert!(
        outcome.err.is_empty() && outcome.out.contains("against Officer.\nHarbour: 12x8"),
        "{}{}",
        outcome.out,
        outcome.err
    );
    assert!(
        home.run("--plain --resume", "J10\n")
            .out
            .contains("You fired at J10")
    );
}

#[test]
fn review_and_stats_report_on_the_stored_games_and_name_a_file_that_they_cannot_read() {
    let home = Home::with_released_games();
    home.write("games/future.toml", "version = 2\n");
    let review = home.run("review games/computer.toml --json", "").json();
    let [ann, captain] = [&review["players"][0], &review["players"][1]];
    assert_eq!(
        (&ann["name"], &captain["name"], &captain["hits"]),
        (&"Ann".into(), &"Captain".into(), &17.into())
    );
    assert!(ann["accuracy"].as_f64() < captain["accuracy"].as_f64() && ann["luck"].is_f64());
    assert!(
        home.run("review games/computer.toml", "")
            .out
            .contains("was left unfinished")
    );
    assert!(
        home.run("review games/admiral-unfinished.toml", "")
            .err
            .contains("not finished")
    );

    let outcome = home.run("stats --json", "");
    let stats = outcome.json();
    assert_eq!(
        [&stats["games"], &stats["hotseat"], &stats["unfinished"]],
        [3, 1, 1]
    );
    assert!(
        outcome.status == 0
            && outcome
                .err
                .contains("future.toml: saved by a newer battleship")
    );
    assert!(
        home.run("stats", "")
            .out
            .contains("captain, Classic: 0 won, 1 lost")
    );
}

#[test]
fn the_admiral_learns_a_players_fleet_unless_told_not_to() {
    let home = Home::new();
    let hits_in_ten = |name: &str, turns: usize| {
        let input = format!(
            "A1-A5\nC10-F10\nJ1-J3\nE1-G1\nJ9-J10\n{}\n",
            cells(10)[..turns].join("\n")
        );
        let out = home
            .run(
                &format!("--plain --level admiral --seed 4 --name {name}"),
                input,
            )
            .out;
        out.lines()
            .filter(|line| line.starts_with("Admiral fired"))
            .take(10)
            .filter(|line| !line.ends_with("miss."))
            .count()
    };
    let fresh = hits_in_ten("Ann", 100);
    assert_eq!(
        [
            hits_in_ten("Ann", 100),
            hits_in_ten("Ann", 100),
            hits_in_ten("Ann", 10)
        ][2],
        10
    );
    assert!(
        home.run("stats --name Ann", "")
            .out
            .contains("you use the same fleet every game")
    );
    assert!(fresh < 8 && hits_in_ten("Bo", 10) == fresh);
    for config in ["learning = false", "forget_before = '2999-01-01T00:00:00Z'"] {
        home.write("config.toml", config);
        assert_eq!(hits_in_ten("Ann", 10), fresh, "{config}");
    }
}
