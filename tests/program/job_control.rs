//! Stopping, continuing and signalling the program from a shell.

use crate::support::*;
use rustix::process::{Pid, Signal, kill_process};
use std::os::unix::process::ExitStatusExt;

struct Shell {
    terminal: Terminal,
    home: Home,
}

impl Shell {
    /// An interactive shell with a battle running in it.
    fn with_game() -> Option<Self> {
        if !is_installed("bash") {
            return None;
        }
        let home = Home::new();
        let variables = [("PS1", "ready$ "), ("HISTFILE", "/dev/null")];
        let mut terminal =
            home.terminal_with("bash", "--norc --noediting -i", (24, 80), &variables);
        home.write(
            "run.sh",
            format!("echo $$ > pid; exec '{PROGRAM}' --no-animation"),
        );
        terminal
            .expect("ready$")
            .press("bash run.sh\r")
            .expect("Play");
        terminal.press("\rs\r").expect("Enemy waters");
        Some(Self { terminal, home })
    }

    fn signal_game(&self, signal: Signal) {
        let id = std::fs::read_to_string(self.home.path().join("pid")).unwrap();
        kill_process(Pid::from_raw(id.trim().parse().unwrap()).unwrap(), signal).unwrap();
    }

    fn expect_stopped(&mut self) {
        self.terminal.expect("Stopped");
        assert!(self.terminal.is_restored());
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_fg_redraws() {
    let Some(mut shell) = Shell::with_game() else {
        return;
    };
    shell.terminal.press("\x1a");
    shell.expect_stopped();
    shell.terminal.press("fg\r").expect("Enemy waters");
    shell.terminal.press("\r").expect("You fired at E5");
}

#[test]
fn a_stop_from_outside_gives_the_terminal_back() {
    let Some(mut shell) = Shell::with_game() else {
        return;
    };
    shell.signal_game(Signal::TSTP);
    shell.expect_stopped();
    shell.terminal.press("fg\r").expect("Enemy waters");
}

#[test]
fn kill_ends_a_suspended_game() {
    let Some(mut shell) = Shell::with_game() else {
        return;
    };
    shell.terminal.press("\x1a");
    shell.expect_stopped();
    // An idle bash can miss the end of a job, even of `sleep`, so it is kept asking.
    shell
        .terminal
        .press("kill %1; while kill -0 $(cat pid); do sleep 0.01; done\r")
        .expect("Terminated");
    assert!(shell.terminal.is_restored());
}

#[test]
fn a_game_sent_to_the_background_leaves_the_terminal_alone() {
    let Some(mut shell) = Shell::with_game() else {
        return;
    };
    shell.terminal.press("\x1a");
    shell.expect_stopped();
    shell
        .terminal
        .press("bg; wait %1; echo stopped$((1 + 1))\r")
        .expect("stopped2");
    assert!(shell.terminal.is_restored());
    shell.terminal.press("fg\r").expect("Enemy waters");
}

#[test]
fn ctrl_z_with_no_shell_to_go_back_to_leaves_the_game_running() {
    let home = Home::new();
    let mut game = home.terminal("");
    game.expect("Play").press("\x1a");
    game.output
        .until(|seen| (seen.text().matches("\x1b[?1049h").count() == 2).then_some(()));
    game.press("\r").expect("Dock");
}

/// The arena, started through `launcher`, once its bot is waiting for a file called `go`.
fn waiting_arena(home: &Home, launcher: &str) -> Piped {
    let wait = "echo waiting >&2; until [ -e go ]; do sleep 0.01; done";
    home.write("bot.sh", format!("read line || exit; {wait}"));
    let arena = format!("exec '{PROGRAM}' arena 'sh bot.sh' --games 1 --timeout 60");
    let process = home.spawn_with("sh", &format!("-c \"{launcher} {arena}\""));
    process.expect("waiting");
    process
}

#[test]
fn the_arena_goes_on_after_a_hang_up_that_it_was_started_to_ignore() {
    if !is_installed("sh") || !is_installed("sleep") {
        return;
    }
    let home = Home::new();
    let mut arena = waiting_arena(&home, "trap '' HUP;");
    kill_process(Pid::from_child(&arena.child), Signal::HUP).unwrap();
    home.write("go", "");
    let (status, out) = arena.finish();
    assert!(
        status == Some(0) && out.contains("ended without answering"),
        "{out}"
    );
}

#[test]
fn an_interrupted_arena_dies_of_the_signal_so_that_a_loop_stops() {
    if !is_installed("sh") || !is_installed("sleep") {
        return;
    }
    let home = Home::new();
    let mut arena = waiting_arena(&home, "");
    kill_process(Pid::from_child(&arena.child), Signal::TERM).unwrap();
    assert_eq!(
        arena.child.wait().unwrap().signal(),
        Some(Signal::TERM.as_raw())
    );
}
