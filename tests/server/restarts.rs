use crate::FLEET;
use crate::ssh::*;
use crate::support::*;

#[test]
fn a_kill_after_each_shown_shot_loses_none_and_the_result_is_rated_once() {
    let mut server = Server::start("");
    let mut command = "match --rules quick";
    let mut input = FLEET;
    let mut last_shown = "Waiting for".to_owned();
    for (hit, miss) in crate::EVERY_HIT.lines().zip(crate::ONLY_MISSES.lines()) {
        let ann = server.visit("Ann", command);
        ann.expect(&last_shown).send(&format!("{input}{hit}\n"));
        let bo = server.visit("Bo", command);
        bo.send(&format!("{input}{miss}\n"));
        last_shown = format!("You fired at {hit}");
        ann.expect(&last_shown);
        if hit != "C2" {
            bo.expect(&format!("You fired at {miss}"));
        }
        server.kill_and_restart();
        (command, input) = ("resume", "");
    }
    let leaders = server.leaders("--rules quick");
    assert!(leaders[0]["name"] == "Ann" && leaders.iter().all(|it| it["games"] == 1));
    assert!(
        server
            .run("Bo", "resume", "")
            .1
            .contains("no unfinished game")
    );
}

#[test]
fn a_second_server_on_one_folder_is_refused() {
    let server = Server::start("");
    assert!(
        server
            .home
            .run("serve --bind 127.0.0.1 --port 0", "")
            .err
            .contains("another server")
    );
}

fn home_with_database(extra_sql: &str) -> Home {
    let home = Home::new();
    home.write("server/server.db", "");
    let dump = std::fs::read_to_string(project_file("tests/fixtures/server-v1.sql")).unwrap();
    let database = rusqlite::Connection::open(home.path().join("server/server.db")).unwrap();
    database.execute_batch(&(dump + extra_sql)).unwrap();
    home
}

#[test]
fn a_database_of_version_1_opens_whole() {
    let server = Server::in_home(home_with_database(""), "");
    assert_eq!(server.leaders("--rules quick")[0]["name"], "Ann");
    server.visit("Bo", "resume").expect("Ann fired at A1: hit.");
    assert!(server.run("Cy", "resume", "").1.contains("You fired at B2"));
    server
        .visit_as("Cy", Some("Cy"), "", Some((80, 24)))
        .expect("Admiral");
}

#[test]
fn a_newer_database_is_refused() {
    let refused =
        home_with_database("PRAGMA user_version = 99;").run("serve --bind 127.0.0.1 --port 0", "");
    assert!(refused.status == 1 && refused.err.contains("newer battleship"));
}
