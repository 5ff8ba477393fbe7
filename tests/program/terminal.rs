use crate::support::*;
use rustix::process::{Pid, Signal, kill_process};
use std::io::Read;

#[test]
fn every_preset_is_played_to_the_end_on_the_full_screen() {
    for (preset, side) in [
        ("classic", 10),
        ("tabletop", 10),
        ("salvo", 10),
        ("russian", 10),
        ("patrol", 10),
        ("quick", 4),
    ] {
        let home = Home::new();
        let mut game = home.terminal(&format!("--rules {preset} --seed 5 --no-animation"));
        let screen = game.expect("Play").press("\rs\r").play_out(&cells(side));
        assert!(
            screen.contains("You won") || screen.contains("Captain won"),
            "{screen}"
        );
        game.press("v").expect("Shot choice");
        assert!(game.press("q").finish().success());
    }
}

#[test]
fn the_terminal_is_restored_on_every_way_out() {
    let mid_animation = |home: &Home| {
        let mut game = home.terminal("");
        game.expect("Play").press("\rs\r\r").expect("skip");
        assert!(!game.is_restored());
        game
    };
    for keys in ["q", "\x03"] {
        let home = Home::new();
        assert!(mid_animation(&home).press(keys).finish().success());
        assert_eq!(home.games().len(), 1);
    }
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let home = Home::new();
        let mut game = mid_animation(&home);
        kill_process(Pid::from_raw(game.id() as i32).unwrap(), signal).unwrap();
        assert!(game.finish().signal().is_some());
        assert_eq!(home.games().len(), 1);
    }
}

#[test]
fn the_program_ends_when_its_terminal_closes() {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};
    // Without a controlling terminal there is no SIGHUP, and the hang-up has to be noticed.
    for controls in [true, false] {
        let home = Home::new();
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(PROGRAM);
        command.env("BATTLESHIP_HOME", home.path());
        command.env("TERM", "xterm");
        command.set_controlling_tty(controls);
        let mut child = pty.slave.spawn_command(command).unwrap();
        pty.master
            .try_clone_reader()
            .unwrap()
            .read_exact(&mut [0; 200])
            .unwrap();
        drop(pty);
        eventually("the program to end", || child.try_wait().unwrap().is_some());
    }
}

#[test]
fn with_no_terminal_it_says_so_without_escape_codes() {
    let outcome = Home::new().run("", "");
    assert_eq!((outcome.status, outcome.out.as_str()), (1, ""));
    assert!(
        outcome.err.contains("needs a terminal")
            && outcome.err.contains("--plain")
            && !outcome.err.contains('\x1b')
    );
}

#[test]
fn a_small_window_says_what_it_needs_and_the_game_goes_on_when_it_grows() {
    let home = Home::new();
    let mut game = home.terminal("--no-animation");
    game.expect("Play")
        .press("\rs\r")
        .expect("Your shot")
        .resize(10, 70)
        .expect("needs 40x20");
    game.resize(48, 160)
        .expect("Your shot")
        .press("\r")
        .expect("You fired at E5");
}

#[test]
fn the_mouse_plays() {
    let home = Home::new();
    let mut game = home.terminal("--no-animation");
    game.expect("Play")
        .press("\r")
        .expect("Dock")
        .press("\x1b[<35;8;5M\x1b[<35;7;5M\x1b[<2;7;5M")
        .expect("B2-F2");
    game.press("\x1b[<0;7;5M\x1b[<0;7;5m")
        .expect("Move the Battleship")
        .press("s\r")
        .expect("Your shot");
    let tap = "\x1b[<0;52;4M\x1b[<0;52;4m";
    game.press(tap).expect("Enemy waters · A1");
    game.press(tap).expect("You fired at A1");
}

#[test]
fn only_what_the_terminal_can_show_is_sent() {
    let sent = |arguments: &str, variables: &[(&str, &str)]| {
        // Each run has a home of its own, or the menu would open on Continue.
        let home = Home::new();
        let mut game = home.terminal_with(PROGRAM, arguments, (36, 120), variables);
        game.expect("Play")
            .press("\rs\r\r")
            .expect("Turn 2")
            .press("q")
            .finish();
        game.output.whole()
    };
    assert!(sent("--ascii", &[]).is_ascii());
    let indexed = sent("", &[("COLORTERM", "")]);
    assert!(indexed.contains("38;5;") && !indexed.contains("38;2;"));
    let basic = sent("", &[("COLORTERM", ""), ("TERM", "xterm")]);
    assert!(basic.contains("[35m") && !basic.contains("[38;5;") && !basic.contains("[48;5;"));
    let mono = sent("", &[("NO_COLOR", "1")]);
    assert!(mono.contains("\x1b[7m") && !mono.contains("[38;") && !mono.contains("[48;"));
}

#[test]
fn the_menu_saves_its_choices_and_no_flag() {
    let home = Home::new();
    home.write("config.toml", "# Mine.\nname = 'Zoë'\n[keys]\nquit = 'x'\n");
    home.terminal("--rules quick")
        .expect("Quick")
        .press("ljl")
        .expect("Admiral")
        .press("x")
        .finish();
    let config = std::fs::read_to_string(home.path().join("config.toml")).unwrap();
    assert_eq!(
        config,
        "# Mine.\nname = 'Zoë'\nlevel = \"admiral\"\n[keys]\nquit = 'x'\n"
    );
    home.terminal("").expect("Admiral").expect("Classic");
}

#[test]
fn a_flag_beats_the_settings() {
    let home = Home::new();
    home.write("config.toml", "level = 'admiral'");
    home.terminal("--level cadet").expect("Cadet");
}

#[test]
fn plain_hot_seat_clears_the_screen_and_scrollback_at_the_handover() {
    let home = Home::new();
    let mut game = home.terminal("--plain --hotseat --name Ann --name Bo --rules quick");
    game.expect("Ann's Cruiser")
        .press("D1-D3\rboard\r")
        .expect("D S S S")
        .press("random\r");
    assert!(!game.any_of(&["Bo's Cruiser"]).contains("D1"));
    game.press("A1-A3\rB1-B2\r")
        .expect("Ann's shot")
        .press("A1\r")
        .expect("Ann fired at A1: hit.")
        .press("\r");
    let screen = game.any_of(&["Bo's shot"]);
    assert!(screen.contains("Ann fired at A1: hit.") && !screen.contains("Ann's shot"));
    assert_eq!(game.output.so_far().matches("\x1b[3J").count(), 4);
}

#[test]
fn a_dumb_terminal_gets_plain_mode() {
    let home = Home::new();
    let mut game = home.terminal_with(PROGRAM, "", (24, 80), &[("TERM", "dumb")]);
    assert!(
        game.expect("or random> ")
            .press("quit\r")
            .finish()
            .success()
    );
    assert!(!game.output.whole().contains('\x1b'));
}

#[test]
fn two_full_screens_play_chat_resign_and_rematch_across_the_network() {
    let homes = [Home::new(), Home::new()];
    let mut host =
        homes[0].terminal("host --bind 127.0.0.1 --port 0 --rules quick --name Ann --no-animation");
    let screen = host.any_of(&["battleship join"]);
    let line: Vec<&str> = screen
        .split_once("battleship join")
        .unwrap()
        .1
        .split_whitespace()
        .take(2)
        .collect();
    let mut guest = homes[1].terminal("--name Bo");
    guest
        .expect("Play")
        .press(&format!("jjjjj\rjjjj\r{}\r", line.join(" ")))
        .expect("Quick: Two ships");
    guest
        .press("s\r")
        .expect("Waiting for Ann to place")
        .press("tahoy\r");
    // Until the battle has begun, news of it would take the place of a refusal.
    host.expect("Bo: ahoy")
        .press("s\r")
        .any_of(&["Your shot", "to fire"]);
    host.press("o").expect("not allowed the odds");
    guest.any_of(&["Your shot", "to fire"]);
    guest
        .press("\x1b")
        .expect("Resign")
        .press("k\r")
        .expect("You lost. You resigned.");
    host.expect("You won. Bo resigned.")
        .expect("Fair play verified");
    for player in [&mut host, &mut guest] {
        eventually("the rematch to be asked for", || {
            std::thread::sleep(std::time::Duration::from_millis(300));
            !player.press("\r").any_of(&[""]).contains("Enter rematch")
        });
    }
    host.expect("Dock").expect("1-0");
    guest.expect("Dock").expect("0-1");
}

#[test]
fn esc_stops_hosting_and_frees_the_port_at_once() {
    let home = Home::new();
    let mut host = home.terminal("host --bind 127.0.0.1 --port 0");
    host.expect("Your name").press("Ann\r");
    let screen = host.any_of(&["battleship join"]);
    let port = screen
        .split_once("127.0.0.1:")
        .unwrap()
        .1
        .split(' ')
        .next()
        .unwrap();
    let again = format!("host --plain --bind 127.0.0.1 --port {port}");
    let refused = home.run(&again, "");
    assert!(
        refused.status == 1
            && refused.err.contains("is in use")
            && refused.err.contains("--port 0")
    );
    let _caller = std::net::TcpStream::connect(format!("127.0.0.1:{port}")).unwrap();
    host.press("\x1b").expect("Logbook");
    home.spawn(&again).expect(&format!("join 127.0.0.1:{port}"));
}

#[test]
fn a_terminal_that_reports_no_size_is_played_on_at_80_by_24() {
    let home = Home::new();
    let mut game = home.terminal("");
    let before = game.expect("Play").output.so_far().len();
    game.report_size(0, 0).press("?").expect("Help");
    assert!(!game.output.so_far()[before..].contains("needs 40x20"));
    assert!(game.press("q").finish().success());
}

#[test]
fn a_terminal_without_unicode_gets_ascii_and_is_told_how_to_override_that() {
    for variable in [("LC_ALL", "C"), ("TERM", "linux")] {
        let home = Home::new();
        let mut game = home.terminal_with(PROGRAM, "", (24, 80), &[variable]);
        game.expect("--unicode")
            .press("\rs\r")
            .expect("Your shot")
            .press("q")
            .finish();
        assert!(game.output.whole().is_ascii());
    }
}

#[test]
fn flags_and_settings_override_what_the_terminal_seems_to_have() {
    for (arguments, config) in [
        ("--unicode --colours full", ""),
        ("", "ascii = false\ncolours = 'Full'"),
    ] {
        let home = Home::new();
        home.write("config.toml", config);
        let mut game = home.terminal_with(PROGRAM, arguments, (24, 80), &[("TERM", "linux")]);
        let sent = game.expect("Play").output.so_far();
        assert!(!sent.is_ascii() && sent.contains("38;2;") && !sent.contains("--unicode"));
    }
}

#[test]
fn a_lone_esc_is_a_key_once_nothing_follows_it() {
    let home = Home::new();
    let mut game = home.terminal("");
    game.expect("Play")
        .press("\r")
        .expect("Dock")
        .press("\x1b")
        .expect("Logbook");
}
