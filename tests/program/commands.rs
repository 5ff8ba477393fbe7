use crate::support::*;

const POND: &str =
    "# A pond.\nwidth = 3\nheight = 2\n\n[[ships]]\nname = \"Ünï boat\"\nlength = 2\n";

#[test]
fn odds_are_printed_as_a_map() {
    let outcome = Home::new().run("odds --rules quick", "b2 HIT\nA1 miss # a comment\n");
    insta::assert_snapshot!(outcome.out);
}

#[test]
fn the_odds_of_the_empty_board_are_counted() {
    let odds = Home::new().run("odds --json", "").json();
    assert_eq!(odds["exact"], true);
    assert_eq!(odds["layouts"], 30_093_975_536_u64);
    assert_eq!(odds["best"], "E5");
}

#[test]
fn sampled_odds_give_no_count_of_layouts() {
    let odds = Home::new().run("--rules russian odds --json", "").json();
    assert!(odds["exact"] == false && odds["layouts"].is_null());
}

#[test]
fn a_finished_position_has_no_best_shot() {
    let position = "A1 hit\nA2 hit\nA3 sunk Cruiser A1-A3\nC1 hit\nD1 sunk Submarine C1-D1";
    let odds = Home::new()
        .run("odds --rules quick --json", position)
        .json();
    assert!(odds["best"].is_null() && odds["layouts"] == 1 && odds["odds"][0][0] == 1.0);
}

#[test]
fn an_impossible_position_is_refused_with_its_first_impossible_line() {
    for (position, report) in [
        (
            "A1 hit\n\nD4 hit\nA4 hit\nB2 miss\nB2 miss",
            "line 4: \"A4 hit\" is impossible",
        ),
        ("A1 miss\nA1 hit", "line 2: A1 has already been fired at"),
        (
            "A1 hit\nA2 sunk Sloop A1-A2",
            "line 2: \"Sloop A1-A2\" names no ship",
        ),
    ] {
        let outcome = Home::new().run("odds --rules quick", position);
        assert!(
            outcome.status == 1 && outcome.out.is_empty() && outcome.err.contains(report),
            "{}",
            outcome.err
        );
    }
}

#[test]
fn files_are_read_the_same_however_windows_saved_them() {
    let home = Home::new();
    let encodings = |text: &str| -> [Vec<u8>; 3] {
        let windows = format!("\u{feff}{}", text.replace('\n', " \r\n"));
        let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        [text.into(), windows.into(), utf16]
    };
    let positions = encodings("A1 miss\nB2 hit\nB3 sunk ünï BOAT B2-B3\n");
    for (rules, position) in encodings(POND).into_iter().zip(positions) {
        home.write("pond.toml", rules);
        home.write("position.txt", position);
        assert_eq!(
            home.run("odds position.txt --rules pond.toml --json", "")
                .json()["odds"],
            serde_json::json!([[0.0, 0.0, 0.0], [0.0, 1.0, 1.0]])
        );
    }
}

#[test]
fn a_wrong_flag_is_status_2_and_any_other_error_is_status_1() {
    let home = Home::new();
    home.write("wide.toml", POND.replace("= 3", "= 30"));
    home.write("huge.toml", "#".repeat(70_000));
    for (arguments, status, report) in [
        ("--level general", 2, "cadet, officer, captain, admiral"),
        ("--plain --rules chess", 2, "choose classic, tabletop"),
        ("--plain --theme \x1b[31m", 2, "choose sea, light"),
        (
            "--plain --rules wide.toml",
            1,
            "wide.toml: line 2: width is 30; make it 2 to 26",
        ),
        (
            "odds --rules huge.toml",
            1,
            "huge.toml: too large; keep it to 64 KiB",
        ),
        ("odds missing.txt", 1, "missing.txt: cannot be opened"),
        ("--resume --plain", 1, "no unfinished game"),
        ("review", 1, "no finished game"),
        ("arena no-such-bot", 1, "not a level or a baseline"),
    ] {
        let outcome = home.run(arguments, "");
        assert!(
            outcome.status == status
                && outcome.err.contains(report)
                && !outcome.err.contains('\x1b'),
            "{arguments}: {}",
            outcome.err
        );
    }
}

#[test]
#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
fn a_refused_thread_is_an_error_and_not_a_panic() {
    let home = Home::new();
    for arguments in ["--plain", &format!("arena \"'{PROGRAM}' bot\"")] {
        // No system has room for a stack this large.
        let output = home
            .command(arguments)
            .env("RUST_MIN_STACK", (1_u64 << 60).to_string())
            .output()
            .unwrap();
        let report = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(1) && report.contains("cannot start a thread"),
            "{arguments}: {report}"
        );
    }
}

#[test]
fn the_help_has_examples() {
    assert!(Home::new().run("--help", "").out.contains("Examples:"));
}

#[test]
fn the_version_is_the_packages() {
    let expected = format!("battleship {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(Home::new().run("--version", "").out, expected);
}

#[test]
fn each_shell_gets_completions() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = Home::new().run(&format!("completions {shell}"), "").out;
        assert!(script.contains("no-animation"), "{shell}");
    }
}

#[test]
fn a_closed_output_pipe_ends_the_program_quietly() {
    let home = Home::new();
    for arguments in [
        "odds",
        "--plain",
        "stats --json",
        "completions zsh",
        "--help",
        "arena cadet --games 1",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = std::process::Command::new(PROGRAM);
        let output = command
            .args(arguments.split(' '))
            .env("BATTLESHIP_HOME", home.path())
            .stdout(writer)
            .output()
            .unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{arguments}: {output:?}"
        );
    }
}

#[test]
fn the_games_own_text_board_gives_the_odds_of_its_shots() {
    let home = Home::new();
    let board = home
        .run("--plain --seed 11", "random\nB4\nE4\nC7\nboard\n")
        .out;
    let shots: String = board
        .lines()
        .filter_map(|line| line.strip_prefix("You fired at "))
        .map(|shot| shot.replace([':', '.'], "") + "\n")
        .collect();
    let board = &board[board.find("Enemy waters:").unwrap()..];
    assert_eq!(
        home.run("odds --json", board).json(),
        home.run("odds --json", shots).json()
    );
}

#[test]
fn the_manual_page_has_every_command_and_its_flags() {
    let home = Home::new();
    let page = home.run("manual", "").out;
    let help = home.run("--help", "").out;
    let commands = help.split_once("Commands:\n").unwrap().1.lines();
    for line in commands.take_while(|line| !line.starts_with("  help")) {
        let name = line.split_whitespace().next().unwrap();
        assert!(page.contains(&format!(".SS battleship {name}\n")), "{name}");
    }
    assert!(page.contains(".TH battleship 1") && page.contains(r"\-\-allow\-odds"));
}

#[cfg(not(feature = "server"))]
#[test]
fn a_build_without_the_server_says_how_to_get_it() {
    let refused = Home::new().run("serve --port 0", "");
    assert!(refused.status == 1 && refused.err.contains("--features server"));
}
