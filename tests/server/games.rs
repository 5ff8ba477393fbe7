use crate::ssh::*;
use crate::support::*;
use crate::{FLEET, ONLY_MISSES, play_a_game};

#[test]
fn a_rated_game_is_piped_in_and_changes_the_leaderboard_of_its_rules() {
    let server = Server::start("");
    let [ann, bo] = play_a_game(&server, "match --rules quick");
    assert!(
        ann.contains("You won.") && ann.contains("You 1662 (+162)"),
        "{ann}"
    );
    assert!(
        bo.contains("You lost.") && bo.contains("Ann fired at A1: hit."),
        "{bo}"
    );
    let leaders = server.leaders("--rules quick");
    assert!(leaders[0]["name"] == "Ann" && leaders[1]["name"] == "Bo" && leaders[1]["games"] == 1);
    assert_eq!(leaders[0]["rating"].as_f64().unwrap().round(), 1662.0);
    assert_eq!(leaders[0]["provisional"], true);
    assert!(server.leaders("").is_empty());
}

#[test]
fn a_game_in_a_room_is_not_rated() {
    let server = Server::start("");
    assert!(play_a_game(&server, "room reef --rules quick")[0].contains("You won."));
    assert!(server.leaders("--rules quick").is_empty());
}

/// All that Ann and a spectator are sent while Bo has this fleet, which is hit only at A1. Each step
/// waits for the last, so that nothing but the fleet differs between two runs.
fn bytes_sent_while_bo_hides(fleet: &str) -> [String; 2] {
    let server = Server::start("");
    let lobby = server.visit_as("Bo", Some("Bo"), "", Some((80, 24)));
    lobby.expect("Play people").send("j\r").expect("Rated game");
    let ann = server.visit("Ann", "versus Bo --rules quick");
    lobby
        .expect("challenges you")
        .send("\r")
        .expect("Accept")
        .send("\r")
        .expect("Dock");
    lobby.send(&format!("/{fleet}\r\r"));

    lobby.expect("Waiting for Ann to place");
    ann.send(FLEET).expect("Your shot");
    let spectator = server.visit("Di", "watch Bo --typed");
    spectator.expect("Type help");
    for (shot, answer) in ["A1", "D4"].into_iter().zip(ONLY_MISSES.lines()) {
        ann.send(&format!("{shot}\n"))
            .expect(&format!("You fired at {shot}"));
        spectator.expect(&format!("Ann fired at {shot}"));
        lobby.send(&format!("/{answer}\r"));
        spectator.expect(&format!("Bo fired at {answer}"));
        ann.expect(&format!("Bo fired at {answer}"));
    }
    [&ann, &spectator].map(|visitor| {
        let (_, text) = visitor.send("board\nfleet\nhits\nquit\n").finish();
        assert!(text.contains("Enemy Submarine"), "{text}");
        assert!(text.ends_with('\n'), "the last prompt is left open: {text}");
        // How long the clock has run is all that may differ.
        text.lines()
            .filter(|line| !line.contains("clocks"))
            .collect()
    })
}

#[test]
fn no_byte_sent_to_an_opponent_or_a_spectator_depends_on_a_hidden_fleet() {
    assert_eq!(
        bytes_sent_while_bo_hides("A1-A3 C1-C2"),
        bytes_sent_while_bo_hides("A1-C1 B3-B4")
    );
}

#[test]
fn a_dropped_visitor_resumes_and_one_who_lets_the_clock_run_loses() {
    let server = Server::start("--turn-time 6");
    let ann = server.visit("Ann", "room reef --rules quick --clock normal");
    ann.send(FLEET)
        .send("A1\n")
        .expect("Waiting for an opponent");
    let bo = server.visit("Bo", "room reef");
    bo.send(FLEET).expect("Ann fired at A1");
    drop(ann);
    bo.expect("Ann is away");
    let (status, text) = server.visit("Ann", "resume").finish();
    assert!(
        status == 0
            && text.contains("You fired at A1")
            && text.contains("You won. Bo ran out of time."),
        "{text}"
    );
}

#[test]
fn each_account_has_a_daily_of_its_own_with_one_try_and_a_leaderboard() {
    let server = Server::start("");
    let every_cell = cells(10).join("\n") + "\n";
    let wrecks = |text: &str| {
        text.lines()
            .filter(|line| line.contains("It lay on"))
            .collect::<String>()
    };
    let past = "daily --plain --date 2024-01-01";
    let [ann, bo] = ["Ann", "Bo"].map(|name| wrecks(&server.run(name, past, &every_cell).1));
    let public = wrecks(&server.home.run(past, every_cell.clone()).out);
    assert!(ann != bo && ann != public && bo != public);
    let guest = server.visit_as("x", None, past, None);
    assert_eq!(
        wrecks(&guest.send(&every_cell).end_input().finish().1),
        public
    );

    assert!(
        server
            .run("Ann", "daily", &every_cell)
            .1
            .contains("You sank the fleet in")
    );
    assert!(
        server
            .run("Ann", "daily", &every_cell)
            .1
            .contains("You have had your try")
    );
    let leaders = server.leaders("--daily");
    assert!(leaders.len() == 1 && leaders[0]["name"] == "Ann" && leaders[0]["place"] == 1);
    assert!(leaders[0]["shots"].is_u64() && leaders[0]["par"].is_u64());
}

#[test]
fn each_visitor_has_their_own_games_and_settings() {
    let server = Server::start("");
    server.run("Ann", "--rules quick --level cadet", "random\nA1\nquit\n");
    assert!(
        server
            .run("Ann", "resume", "")
            .1
            .contains("You fired at A1")
    );
    assert_eq!(server.run("Bo", "resume", "").0, 1);

    let menu_of = |name: &str| server.visit_as(name, Some(name), "", Some((80, 24)));
    menu_of("Bo")
        .expect("Captain")
        .send("ljl")
        .expect("Admiral")
        .send("q")
        .finish();
    menu_of("Bo").expect("Admiral");
    menu_of("Cy").expect("Captain");
    assert!(
        server
            .run("Cy", "campaign --seed 1", &script(6))
            .1
            .contains(" of 3:")
    );
    assert!(
        server
            .run("Cy", "train --seed 1", &script(6))
            .1
            .contains("Position 2.")
    );
}

#[test]
fn a_refusal_in_a_plain_game_is_told_and_the_visit_goes_on() {
    let server = Server::start("");
    let ann = server.visit("Ann", "room reef --rules quick --typed");
    ann.expect("Waiting for an opponent");
    let bo = server.visit("Bo", "room reef");
    ann.expect("against Bo").send(&"say hello\n".repeat(7));
    ann.expect("too fast").send(FLEET);
    bo.send(FLEET);
    ann.expect("Your shot")
        .send("A1\n")
        .expect("You fired at A1");
}

#[test]
fn a_puzzle_is_kept_with_the_account_and_no_file_of_the_servers_is_read() {
    let mut server = Server::start("");
    server
        .visit("Ann", "puzzle --daily")
        .send("hint\nhint\nhint\nundo\n")
        .expect("Rubbed out");
    server.kill_and_restart();
    assert!(
        !server
            .run("Ann", "puzzle --daily", "redo\n")
            .1
            .contains("nothing to redo")
    );
    server.home.write("paper.txt", "3x3f1,1:1,0,0,1,0,0,");
    assert_eq!(server.run("Ann", "puzzle paper.txt", "").0, 1);
}
