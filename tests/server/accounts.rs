use crate::play_a_game;
use crate::ssh::*;
use crate::support::*;

fn welcome(server: &Server, user: &str, key: Option<&str>) -> String {
    server.visit_as(user, key, "", None).end_input().finish().1
}

#[test]
fn a_name_is_unique_in_any_case_and_stays_text() {
    let server = Server::start("");
    assert!(welcome(&server, "Ann", Some("one")).contains("Welcome, Ann."));
    assert!(welcome(&server, "aNN", Some("two")).contains("Welcome, aNN2."));
    assert!(!welcome(&server, "Other", Some("one")).contains("Welcome"));
    assert!(welcome(&server, "Ann", None).contains("Welcome, guest-"));
    assert!(welcome(&server, "\x1b]0;x\x07'); --\n", Some("three")).contains("Welcome, 0x--."));
    assert!(server.run("two", "rename ANN", "").1.contains("is taken"));
    server.run("one", "watch '\x1b[2J\nforged'", "");
    let log = server.process.expect("forged");
    assert!(!log.contains('\x1b') && !log.contains("\nforged"), "{log}");
    assert_eq!(
        server.home.run("serve accounts", "").out,
        "0x--\nAnn\naNN2\n"
    );
}

#[test]
fn a_second_key_is_linked_and_the_account_deleted() {
    let server = Server::start("");
    play_a_game(&server, "match --rules quick");
    let advice = server.run("Ann", "link", "").1;
    let command = advice.split_once("with: ").unwrap().1;
    assert!(server.run("Bo", command, "").1.contains("games of its own"));
    assert!(server.run("laptop", command, "").1.contains("now Ann's"));
    assert_eq!(server.run("laptop", "delete-account Bo", "").0, 1);
    assert_eq!(server.run("laptop", "delete-account ann", "").0, 0);
    assert_eq!(server.leaders("--rules quick").len(), 1);
    assert!(welcome(&server, "Ann", Some("Ann")).contains("Welcome, Ann."));
}

#[test]
fn the_operator_renames_bans_and_backs_up_while_it_runs() {
    let server = Server::start("");
    play_a_game(&server, "match --rules quick");
    let bo = server.visit("Bo", "room reef");
    bo.expect("Waiting");
    for chore in ["rename ann Anna", "ban bo", "backup copy.db"] {
        assert_eq!(server.home.run(&format!("serve {chore}"), "").err, "");
    }
    assert!(bo.finish().1.contains("banned") && server.run("Bo", "", "").1.contains("banned"));
    assert_eq!(server.home.run("serve backup copy.db", "").status, 1);

    let elsewhere = Home::new();
    elsewhere.write(
        "server/server.db",
        std::fs::read(server.home.path().join("copy.db")).unwrap(),
    );
    let leaders = Server::in_home(elsewhere, "").leaders("--rules quick");
    assert!(leaders.len() == 1 && leaders[0]["name"] == "Anna");
}

#[test]
fn an_authorized_keys_file_admits_only_its_keys_and_needs_no_restart() {
    let line = |name: &str| key_named(name).public_key().to_openssh().unwrap();
    let home = Home::new();
    home.write(
        "keys",
        format!("# The class\r\n\r\nno-pty  {} ann@laptop\r\n", line("Ann")),
    );
    let server = Server::in_home(home, "--authorized-keys keys");
    let is_admitted = |key: Option<&str>| RUNTIME.block_on(log_in(server.port, "x", key)).is_some();
    assert_eq!(
        [Some("Ann"), Some("Bo"), None].map(is_admitted),
        [true, false, false]
    );
    server.home.write("keys", line("Bo"));
    assert_eq!([Some("Ann"), Some("Bo")].map(is_admitted), [false, true]);
}
