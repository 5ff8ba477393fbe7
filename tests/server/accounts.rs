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
    assert!(welcome(&server, "aNN", Some("two")).contains("none of your keys opens it"));
    assert!(welcome(&server, "Bo", Some("two")).contains("Welcome, Bo."));
    assert!(!welcome(&server, "Other", Some("one")).contains("Welcome"));
    let guest = welcome(&server, "Ann", None);
    assert!(guest.contains("Welcome, guest-") && guest.contains("The name Ann is taken."));
    assert!(welcome(&server, "\x1b]0;x\x07'); --\n", Some("three")).contains("U+001B"));
    assert!(welcome(&server, "\u{410}nn", Some("three")).contains("looks too like Ann"));
    assert!(welcome(&server, "Zoë", Some("three")).contains("Welcome, Zoë."));
    assert!(welcome(&server, "Cy", None).contains("Welcome, Cy."));
    assert!(server.run("two", "rename ANN", "").1.contains("is taken"));
    server.run("one", "watch '\x1b[2J\nforged'", "");
    let log = server.process.expect("forged");
    assert!(!log.contains('\x1b') && !log.contains("\nforged"), "{log}");
    assert_eq!(crate::account_names(&server.home), ["Ann", "Bo", "Zoë"]);
}

#[test]
fn a_second_key_is_linked_and_the_account_deleted() {
    let server = Server::start("");
    play_a_game(&server, "match --rules quick");
    let advice = server.run("Ann", "link", "").1;
    let command = advice.split_once("command: ").unwrap().1;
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
    let copy = server.home.path().join("copy.db");
    let restore = format!("serve restore '{}'", copy.display());
    assert!(
        server
            .home
            .run(&restore, "")
            .err
            .contains("stop the server")
    );
    assert_eq!(elsewhere.run(&restore, "").err, "");
    let host_key = |home: &Home| std::fs::read(home.path().join("server/host_key")).unwrap();
    assert_eq!(host_key(&elsewhere), host_key(&server.home));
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
    let ann = server.visit("Ann", "room reef");
    ann.expect("Waiting");
    server.home.write("keys", line("Bo"));
    assert!(ann.finish().1.contains("has been removed"));
    assert_eq!([Some("Ann"), Some("Bo")].map(is_admitted), [false, true]);
}

#[test]
fn a_bad_line_among_the_authorized_keys_costs_only_itself() {
    let line = |name: &str| key_named(name).public_key().to_openssh().unwrap();
    let home = Home::new();
    let lines = [
        format!("environment=\"A=b c\" {}", line("Ann")),
        "ssh-ed25519 AAAA cut short".into(),
        format!("expiry-time=\"20200101\" {}", line("Bo")),
        format!("{} Jos", line("Cy")),
    ];
    home.write("keys", [lines.join("\n").as_bytes(), b"\xe9\n"].concat());
    let server = Server::in_home(home, "--authorized-keys keys");
    let is_admitted = |key| {
        RUNTIME
            .block_on(log_in(server.port, "x", Some(key)))
            .is_some()
    };
    assert_eq!(["Ann", "Bo", "Cy"].map(is_admitted), [true, false, true]);
    assert_eq!(
        server
            .process
            .output
            .so_far()
            .matches("line 2 is skipped")
            .count(),
        1
    );
}

#[test]
fn a_client_that_offers_another_key_first_reaches_its_account() {
    let server = Server::start("");
    welcome(&server, "Ann", Some("Ann"));
    assert!(!welcome(&server, "Ann", Some("work Ann")).contains("Welcome"));
    assert_eq!(crate::account_names(&server.home), ["Ann"]);
}

#[test]
fn a_password_is_ignored_and_makes_a_guest_who_is_told_why() {
    let server = Server::start("");
    let guest = RUNTIME.block_on(async {
        let mut connection = connect(server.port).await.unwrap();
        let answer = connection.authenticate_password("Ann", "hunter2").await;
        assert!(answer.unwrap().success());
        let channel = begin(&connection, "", None).await;
        Visitor::on(connection, channel)
    });
    guest.expect("Welcome, Ann. No password is used here.");
    assert!(!server.process.expect("arrived").contains("hunter2"));
}

#[test]
fn keys_are_listed_and_removing_one_ends_its_visit() {
    let server = Server::start("");
    welcome(&server, "Ann", Some("Ann"));
    let only_key = server.run("Ann", "keys", "").1.replace(" (this one)\n", "");
    assert!(
        server
            .run("Ann", &format!("keys remove {only_key}"), "")
            .1
            .contains("only key")
    );
    let advice = server.run("Ann", "link", "").1;
    server.run("laptop", advice.split_once("command: ").unwrap().1, "");
    assert_eq!(
        server.run("laptop", "keys", "").1.lines().next(),
        Some(&*only_key)
    );

    let stolen = server.visit("Ann", "room reef");
    stolen.expect("Waiting");
    let start_of_key = &only_key["SHA256:".len()..][..8];
    assert_eq!(
        server
            .run("laptop", &format!("keys remove {start_of_key}"), "")
            .0,
        0
    );
    assert!(stolen.finish().1.contains("has been removed"));
    assert!(welcome(&server, "Ann", Some("Ann")).contains("none of your keys"));
}

#[test]
fn a_deleted_account_leaves_nothing_in_the_files() {
    let server = Server::start("");
    play_a_game(&server, "match --rules quick");
    server.run("Ann", "rename Annunziata", "");
    play_a_game(&server, "match --rules quick");
    let key = server.run("Ann", "keys", "").1.replace(" (this one)\n", "");
    assert_eq!(server.run("Ann", "delete-account Annunziata", "").0, 0);
    for file in std::fs::read_dir(server.home.path().join("server")).unwrap() {
        let bytes = std::fs::read(file.unwrap().path()).unwrap();
        let text = String::from_utf8_lossy(&bytes);
        assert!(!text.contains("nnunziata") && !text.contains("\"Ann\"") && !text.contains(&key));
    }
}

#[test]
fn a_wrong_command_leaves_the_accounts_other_visit_alone() {
    let server = Server::start("");
    let first = server.visit("Ann", "");
    first.expect("Welcome");
    for command in [
        "watch Nobody",
        "versus ann",
        "resume",
        "daily --date 2999-01-01",
        "--rules nothing",
    ] {
        assert_eq!(server.run("Ann", command, "").0, 1, "{command}");
    }
    first.send("random\n").expect("Your fleet is placed");
}

#[test]
fn a_guest_comes_back_to_a_game_with_its_code_and_with_nothing_less() {
    let mut server = Server::start("");
    let ann = server.visit("Ann", "room reef --rules quick");
    ann.send(crate::FLEET).send("A1\n").expect("Waiting");
    let guest = server.visit_as("Cy", None, "room reef", None);
    guest.send(crate::FLEET).expect("Ann fired at A1");
    let told = guest.output.so_far();
    let (_, rest) = told.split_once("drops, the command ").unwrap();
    let (command, _) = rest.split_once(" brings").unwrap();
    server.kill_and_restart();
    for wrong in ["resume", "resume 7K2QF-M9XWD"] {
        assert_eq!(server.visit_as("Cy", None, wrong, None).finish().0, 1);
    }
    let guest = server.visit_as("Cy", None, &command.to_lowercase(), None);
    guest.send("resign\n").expect("Ann fired at A1: hit.");
    assert!(guest.finish().1.contains("You lost"));
    assert!(welcome(&server, "Cy", Some("Cy")).contains("Welcome, Cy."));
}

#[test]
fn the_operator_sees_visits_and_games_and_lets_in_someone_who_lost_their_key() {
    let server = Server::start("");
    play_a_game(&server, "match --rules quick");
    let listing = server.home.run("serve accounts", "").out;
    let ann = listing.lines().next().unwrap();
    assert!(
        ann.starts_with("Ann  last visit 20") && ann.ends_with("  1 game"),
        "{listing}"
    );
    let advice = server.home.run("serve link ann", "").out;
    let command = advice.split_once("command: ").unwrap().1;
    assert!(server.run("new-key", command, "").1.contains("now Ann's"));
}
