//! The presets with land, shapes, weapons and totals, played in the real program by following its
//! hints.

use crate::network::assert_fair_ending;
use crate::support::*;

const PRESETS: [&str; 6] = [
    "named",
    "pencil",
    "german",
    "pocket",
    "archipelago",
    "arsenal",
];

/// The move in a hint such as `E5 (21%), F6 (20%)` or `Bomb E5`.
fn move_in(advice: &str) -> String {
    let words = advice.split_whitespace();
    let words: Vec<&str> = words.filter(|word| !word.starts_with('(')).collect();
    words.join(" ")
}

fn follow_hints(game: &mut Piped) {
    game.send("random\n");
    for turn in 1.. {
        game.send("hint\n");
        let advice = game.output.until(|seen| {
            let text = seen.text();
            match text.split("The best shot is ").nth(turn) {
                Some(hint) => Some(Some(hint.split_once(".\n")?.0.to_owned())),
                None => text.contains(" shots, ").then_some(None),
            }
        });
        let Some(advice) = advice else { return };
        game.send(&format!("{}\n", move_in(&advice)));
    }
}

#[test]
fn each_is_played_through_a_pipe_and_then_replayed_and_reviewed() {
    for preset in PRESETS {
        let home = Home::new();
        let mut game = home.spawn(&format!(
            "--plain --rules {preset} --level admiral --seed 1"
        ));
        follow_hints(&mut game);
        let (status, out) = game.finish();
        assert!(
            status == Some(0) && (out.contains("You won") || out.contains("You lost")),
            "{out}"
        );
        assert!(
            home.run("replay --plain", "")
                .out
                .contains("Admiral fired at")
        );
        let review = home.run("review --json", "").json();
        assert!(
            review["players"][0]["accuracy"].as_f64().unwrap() > 90.0,
            "{preset}"
        );
    }
}

#[test]
fn each_is_played_across_loopback() {
    for preset in PRESETS {
        let homes = [Home::new(), Home::new()];
        let arguments =
            format!("host --plain --bind 127.0.0.1 --port 0 --allow-odds --rules {preset}");
        let mut host = homes[0].spawn(&arguments);
        let (address, code) = host.output.invitation();
        let mut guest = homes[1].spawn(&format!("join {address} {code} --plain"));
        std::thread::scope(|scope| {
            scope.spawn(|| follow_hints(&mut host));
            follow_hints(&mut guest);
        });
        assert_fair_ending([(&mut host, &homes[0]), (&mut guest, &homes[1])]);
    }
}

#[cfg(unix)]
#[test]
fn each_is_played_on_the_full_screen() {
    for preset in PRESETS {
        let home = Home::new();
        let mut game = home.terminal(&format!("--rules {preset} --seed 5 --no-animation"));
        game.expect("Play")
            .press("\rs\r")
            .expect("Your s")
            .press("oo");
        let mut taken = String::new();
        loop {
            let advice = game.output.until(|seen| {
                let is_drawn = seen.bytes.ends_with(b"\x1b[?2026l");
                let screen = Some(seen.screen().contents()).filter(|_| is_drawn)?;
                if screen.contains("Game over") {
                    return Some(None);
                }
                let (advice, _) = screen.split_once("Best: ")?.1.split_once('\n')?;
                (advice != taken).then(|| Some(advice.to_owned()))
            });
            let Some(advice) = advice else { break };
            game.press(&format!("/{}\r", move_in(&advice)));
            taken = advice;
        }
        game.expect(" turns.").press("v").expect("Shot choice");
    }
}

#[test]
fn a_bot_plays_each_in_the_arena_without_a_forfeit() {
    for preset in PRESETS {
        let bot = format!("\"'{PROGRAM}' bot --level admiral\"");
        let arguments = format!("arena --versus {bot} officer --rules {preset} --games 2 --json");
        let report = Home::new().run(&arguments, "").json();
        assert_eq!(
            report["players"][0]["forfeits"],
            serde_json::json!({}),
            "{preset}"
        );
        assert!(report["starter_wins"]["mean"].is_f64());
    }
}

#[test]
fn odds_reads_every_kind_of_result_line() {
    for (preset, position, cell, chance) in [
        ("named", "A1 hit destroyer\nB1 miss", [0, 1], 1.0),
        (
            "pencil",
            "A1 A2 J10: Destroyer 2; sunk Destroyer",
            [9, 9],
            0.0,
        ),
        ("arsenal", "Sonar B2 clear", [2, 2], 0.0),
        (
            "archipelago",
            "J1 hit\nJ2 hit\nI2 sunk Tender I2+J1+J2",
            [8, 0],
            0.0,
        ),
    ] {
        let odds = Home::new()
            .run(&format!("odds --json --rules {preset}"), position)
            .json();
        assert_eq!(odds["odds"][cell[0]][cell[1]], chance, "{preset}");
    }
}

#[test]
fn odds_names_the_salvo_that_no_layout_fits() {
    let position = "B2 C3: miss\nA1 J10: Cruiser 2\nE5: miss";
    let error = Home::new().run("odds --rules pencil", position).err;
    assert!(
        error.contains("line 2: \"A1 J10: Cruiser 2\" is impossible"),
        "{error}"
    );
}

#[test]
fn plain_mode_has_the_papers_tools_and_the_weapons_in_words() {
    let home = Home::new();
    let input = "random\nA1 B2 C3 D4 E5\nsuspect J1 J2\nclear j2\nsalvos\nrow J\nfleet\nquit\n";
    let pencil = home.run("--plain --rules pencil --seed 1", input).out;
    let input = "random\nweapons\nsonar e5\ntorpedo a1 down\nrow E\nlast\nweapons\nquit\n";
    let arsenal = home.run("--plain --rules arsenal --seed 1", input).out;
    insta::assert_snapshot!(pencil + &arsenal);
}

#[test]
fn the_stored_games_of_format_3_open() {
    for (name, line) in [
        ("arsenal", "You used Torpedo "),
        ("archipelago", "+"),
        ("pencil", "You fired at A1 B2 C3 D4 E5: "),
    ] {
        let file = project_file(&format!("tests/fixtures/v3/games/{name}.toml"));
        let replay = Home::new().run(&format!("replay --plain '{file}'"), "");
        assert!(
            replay.status == 0 && replay.out.contains(line),
            "{}",
            replay.err
        );
    }
}
