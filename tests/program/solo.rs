//! The daily, challenges and the campaign.

use crate::support::*;

const FLEET: &str = "A1-A5 C1-C4 E1-E3 G1-G3 J9-J10";

fn every_cell() -> String {
    cells(10).join("\n") + "\n"
}

#[test]
fn the_daily_is_the_same_in_two_homes_and_has_one_try() {
    let fleet_in = |home: &Home| {
        let out = home
            .run("daily --plain --date 2024-01-01", every_cell())
            .out;
        assert!(
            out.contains("You sank the fleet in ") && out.contains("Par "),
            "{out}"
        );
        let file = std::fs::read_to_string(&home.games()[0]).unwrap();
        file.lines()
            .find(|line| line.starts_with("fleet"))
            .unwrap()
            .to_owned()
    };
    assert_eq!(fleet_in(&Home::new()), fleet_in(&Home::new()));

    let home = Home::new();
    home.run("daily --plain", "A1\nquit\n");
    assert!(
        home.run("daily --plain", every_cell())
            .out
            .contains("The game goes on.")
    );
    assert!(
        home.run("daily --plain", every_cell())
            .out
            .contains("You have had your try.")
    );
    assert_eq!(home.run("stats --json", "").json()["games"], 0);
}

#[test]
fn a_daily_of_the_future_is_refused() {
    let refused = Home::new().run("daily --plain --date 9000-01-01", "");
    assert!(refused.status == 1 && refused.err.contains("has not sailed yet"));
}

#[test]
fn a_challenge_set_in_one_home_is_hunted_in_another() {
    let line = Home::new()
        .run(&format!("challenge --fleet '{FLEET}'"), "")
        .out;
    let arguments = line
        .trim()
        .strip_prefix("battleship ")
        .unwrap()
        .to_lowercase();
    let hits = "A1 A2 A3 A4 A5 C1 C2 C3 C4 E1 E2 E3 G1 G2 G3 J9 J10 ".replace(' ', "\n");
    let friend = Home::new();
    let out = friend.run(&format!("{arguments} --plain"), hits).out;
    assert!(
        out.contains("You sank the fleet in 17 shots") && out.contains("To share:"),
        "{out}"
    );
    assert_eq!(
        friend.run("review --json", "").json()["players"][0]["hits"],
        17
    );
}

#[cfg(unix)]
#[test]
fn a_challenge_is_copied_and_printed_when_the_screen_is_gone() {
    let home = Home::new();
    let mut terminal = home.terminal("challenge");
    terminal
        .expect("Dock")
        .press("s\r")
        .expect("Your challenge")
        .press("c")
        .expect("Copied")
        .press("q");
    assert!(terminal.finish().success());
    let written = terminal.output.whole();
    let line = written.rsplit("\x1b[?25h").next().unwrap().trim();
    assert!(line.starts_with("battleship challenge 1"), "{line}");
    let copied = base64::Engine::encode(&base64::prelude::BASE64_STANDARD, line);
    assert!(written.contains(&format!("\x1b]52;c;{copied}")));
}

#[test]
fn the_campaign_teaches_in_plain_mode_and_keeps_later_missions_shut() {
    let home = Home::new();
    let out = home.run("campaign --plain --seed 1", script(6)).out;
    for line in [
        "0 of 36 stars",
        "First hide your ships",
        "You have a hit!",
        " of 3:",
    ] {
        assert!(out.contains(line), "{line}\n{out}");
    }
    assert!(
        home.run("campaign 3 --plain", "")
            .err
            .contains("mission 3 is not open yet")
    );
    assert_eq!(home.run("campaign 13 --plain", "").status, 2);
}

#[test]
fn the_games_of_format_4_open_whole() {
    let home = Home::new();
    for name in [
        "daily-2024-01-01-practice-1",
        "challenge",
        "mission",
        "side-by-side",
    ] {
        let path = format!("games/{name}.toml");
        let text =
            std::fs::read_to_string(project_file(&format!("tests/fixtures/v4/{path}"))).unwrap();
        home.write(&path, &text);
        let shots = text.parse::<toml::Table>().unwrap()["shots"]
            .as_array()
            .unwrap()
            .len();
        let review = home.run(&format!("review {path} --json"), "").json();
        assert_eq!(review["shots"].as_array().unwrap().len(), shots, "{name}");
    }
    assert!(
        home.run("campaign --plain", "")
            .out
            .contains("Mission 2: Coastal Patrol, 0 stars.")
    );
    assert_eq!(home.run("stats --json", "").json()["hotseat"], 1);
}

#[test]
fn a_line_from_a_chat_opens_its_hunt_with_its_flag() {
    let hunt = Home::new().run("challenge Code: 1366Q8TMHP8TG —plain", "");
    assert!(
        hunt.out.starts_with("Battleship: Challenge."),
        "{}",
        hunt.err
    );
}

#[test]
fn a_mission_of_version_5_opens_and_counts() {
    let home = Home::new();
    let text =
        std::fs::read_to_string(project_file("tests/fixtures/v5/games/mission.toml")).unwrap();
    home.write("games/mission.toml", &text);
    assert_eq!(home.run("stats --json", "").json()["missions_won"], 1);
}
