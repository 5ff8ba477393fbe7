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

fn home_with_database(version: u32, extra_sql: &str) -> Home {
    let home = Home::new();
    home.write("server/server.db", "");
    let dump = project_file(&format!("tests/fixtures/server-v{version}.sql"));
    let dump = std::fs::read_to_string(dump).unwrap();
    database_in(&home)
        .execute_batch(&(dump + extra_sql))
        .unwrap();
    home
}

fn database_in(home: &Home) -> rusqlite::Connection {
    rusqlite::Connection::open(home.path().join("server/server.db")).unwrap()
}

#[test]
fn a_database_of_each_version_opens_whole() {
    for version in [1, 2, 3] {
        let server = Server::in_home(home_with_database(version, ""), "");
        assert_eq!(server.leaders("--rules quick")[0]["name"], "Ann");
        server.visit("Bo", "resume").expect("Ann fired at A1: hit.");
        assert!(server.run("Cy", "resume", "").1.contains("You fired at B2"));
        server
            .visit_as("Cy", Some("Cy"), "", Some((80, 24)))
            .expect("Admiral");
        server.run("Ann", "delete-account Ann", "");
        let query = "SELECT count(*) FROM games WHERE text LIKE '%Former player%'";
        let renamed = database_in(&server.home).query_row(query, [], |row| row.get(0));
        assert_eq!(renamed, Ok(2), "version {version}");
    }
}

#[test]
fn a_database_of_version_3_keeps_its_tournament_its_game_by_post_its_block_and_its_puzzle() {
    let server = Server::in_home(home_with_database(3, ""), "");
    for (command, kept) in [
        ("tournament show cup", "Its organiser is Cy"),
        ("who", "Your offer waits for Ann"),
        ("block", "Bo"),
        ("puzzle 6x6f3:0,3,2,2,0,3,2,0,1,4,0,3,bR", "A  .  #  >"),
    ] {
        let (_, text) = server.run("Cy", command, "");
        assert!(text.contains(kept), "{command}: {text}");
    }
}

#[test]
fn no_operators_command_upgrades_the_database() {
    let home = home_with_database(1, "");
    for chore in [
        "accounts",
        "link Bo",
        "ban Bo",
        "unban Bo",
        "rename Cy Cyrus",
        "backup copy.db",
        "restore copy.db",
    ] {
        assert_eq!(home.run(&format!("serve {chore}"), "").err, "");
        let version = database_in(&home).pragma_query_value(None, "user_version", |row| row.get(0));
        assert_eq!(version, Ok(1), "{chore}");
    }
}

#[test]
fn a_restore_of_anything_but_a_backup_changes_nothing() {
    let home = home_with_database(1, "");
    home.write("empty.db", "");
    home.write(
        "notes.txt",
        "These are not the bytes of a database, however long they go on.".repeat(99),
    );
    for file in ["empty.db", "notes.txt", "missing.db"] {
        let refused = home.run(&format!("serve restore {file}"), "");
        assert!(
            refused.status == 1 && refused.err.contains(file),
            "{}",
            refused.err
        );
    }
    assert_eq!(crate::account_names(&home), ["Ann", "Bo", "Cy"]);
}

#[cfg(unix)]
#[test]
fn what_root_restores_belongs_to_the_owner_of_the_folder() {
    use std::os::unix::fs::{MetadataExt, chown};
    const SERVICE: u32 = 61234;
    let home = home_with_database(1, "");
    home.write("server/host_key", "a key");
    let folder = home.path().join("server");
    if chown(&folder, Some(SERVICE), None).is_err() {
        eprintln!("skipped: only root can give a folder away");
        return;
    }
    for chore in ["backup copy.db", "restore copy.db"] {
        assert_eq!(home.run(&format!("serve {chore}"), "").err, "");
    }
    for name in ["server.db", "host_key", "lock"] {
        let owner = folder.join(name).metadata().unwrap().uid();
        assert_eq!(owner, SERVICE, "{name}");
    }
}

#[cfg(unix)]
#[test]
fn after_a_clean_stop_the_database_alone_is_whole() {
    use rustix::process::Signal;
    for signal in [Signal::TERM, Signal::INT] {
        let mut server = Server::start("");
        crate::play_a_game(&server, "match --rules quick");
        assert_eq!(server.stop_with(signal), Some(0));
        let elsewhere = Home::new();
        let database = std::fs::read(server.home.path().join("server/server.db")).unwrap();
        elsewhere.write("server/server.db", database);
        assert_eq!(
            Server::in_home(elsewhere, "")
                .leaders("--rules quick")
                .len(),
            2
        );
    }
}

#[test]
fn a_newer_database_is_refused() {
    let refused = home_with_database(1, "PRAGMA user_version = 99;")
        .run("serve --bind 127.0.0.1 --port 0", "");
    assert!(refused.status == 1 && refused.err.contains("newer battleship"));
}
