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
    for version in [1, 2, 3, 4, 5] {
        let server = Server::in_home(home_with_database(version, ""), "");
        assert_eq!(server.leaders("--rules quick")[0]["name"], "Ann");
        server.visit("Bo", "resume").expect("Ann fired at A1: hit.");
        assert!(server.run("Cy", "resume", "").1.contains("You fired at B2"));
        server
            .visit_as("Cy", Some("Cy"), "", Some((80, 24)))
            .expect("Admiral");
        server.run("Ann", "delete-account Ann", "");
        let query = "SELECT count(*) FROM games WHERE account = 2 AND text LIKE '%Former player%'";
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
fn a_database_of_version_4_keeps_its_recovery_code_its_challenge_and_its_former_winner() {
    let server = Server::in_home(home_with_database(4, ""), "");
    for (command, kept) in [
        ("link 2H27F-AS2FH-J152C-3N9SP", "now Ed's"),
        ("challenges", "Bea sank your Quick fleet in 6 shots (par 8)"),
        ("tournament show spring", "Former player has won spring"),
    ] {
        let (_, text) = server.run("new key", command, "");
        assert!(text.contains(kept), "{command}: {text}");
    }
}

#[test]
fn a_database_of_version_5_keeps_its_invitation_its_offers_its_rematch_and_its_news() {
    let renewed = "UPDATE invitations SET lapses = unixepoch() + 999;";
    let server = Server::in_home(home_with_database(5, renewed), "");
    let hal = server.visit("Hal", "play --typed");
    hal.expect("Waiting for Bea");
    for (name, command, kept) in [
        ("Gus", "who", "Fay offers a rematch"),
        ("Gus", "who", "against Fay has ended in a loss"),
        ("Gus", "who", "left by Ivy"),
        ("Gus", "room den", "Ivy, who has invited you. Pocket"),
        ("Gus", "room akbk9-jbg2q", "from Hal has been cancelled"),
    ] {
        let (_, text) = server.run(name, command, "");
        assert!(text.contains(kept), "{command}: {text}");
    }
}

#[test]
fn an_unseen_result_by_post_of_version_3_becomes_news() {
    let unseen = "INSERT INTO post_results SELECT account, id FROM games
        WHERE account = 2 AND summary ->> '$.won' = 0 AND opponent = 1 LIMIT 1;";
    let server = Server::in_home(home_with_database(3, unseen), "");
    let (_, text) = server.run("Bo", "who", "");
    assert!(text.contains("against Ann has ended in a loss"), "{text}");
}

#[test]
fn a_challenges_result_of_version_3_keeps_its_figures() {
    let hunts = "INSERT INTO challenge_results
            (setter, hunter, id, hunter_name, rules, score, sank_all, text)
        VALUES (1, 2, 'a', 'Bob', 'Classic', '41 shots (par 38)', 1, ''),
            (1, NULL, 'a', 'Visitor', 'Salvo', '1 turn', 0, '');";
    let server = Server::in_home(home_with_database(3, hunts), "");
    assert_eq!(
        server.run("Ann", "challenges", "").1,
        "Visitor gave up on your Salvo fleet after 1 turn.\n\
         Bo sank your Classic fleet in 41 shots (par 38).\n"
    );
    let query = "SELECT turns, par FROM challenge_results WHERE hunter = 2";
    let figures = database_in(&server.home).query_row(query, [], |row| row.try_into());
    assert_eq!(figures, Ok((41, 38)));
}

#[test]
fn each_tournament_of_version_3_is_in_the_phase_that_it_was_shown_in() {
    let tournaments = "INSERT INTO tournaments VALUES
            (2, 'met', 'met', 3, 'league', 'quick', 0, 'normal', 0, 60, 1, unixepoch() + 999),
            (3, 'unmet', 'unmet', 3, 'league', 'quick', 0, 'normal', 0, 60, 1, unixepoch() + 999),
            (4, 'ann’s', 'Ann’s', 3, 'rolling', 'quick', 0, 'normal', 0, 60, 0, unixepoch() + 999),
            (5, 'past', 'past', 3, 'rolling', 'quick', 0, 'normal', 0, 60, 1, unixepoch() - 999);
        INSERT INTO entrants VALUES (2, 1, 'in'), (2, 2, 'in'), (2, 3, 'left'),
            (3, 1, 'in'), (3, 2, 'in'), (3, 3, 'in');
        INSERT INTO results (game, ended, winner, loser, rules, is_rated, is_public, tournament)
            VALUES ('a', 0, 2, 1, 'quick', 0, 1, 2), ('b', 0, 2, 1, 'quick', 0, 1, 3);";
    let server = Server::in_home(home_with_database(3, tournaments), "");
    server.run("Bo", "delete-account Bo", "");
    for (name, shown) in [
        ("met", "Former player has won met."),
        ("unmet", "minutes left"),
        ("Ann's", "not started"),
        ("past", "past: over"),
    ] {
        let (_, text) = server.run("Cy", &format!("tournament show \"{name}\""), "");
        assert!(text.contains(shown), "{text}");
    }
    assert_eq!(server.home.run("serve results \"ann's\"", "").err, "");
    let health =
        database_in(&server.home).query_row("PRAGMA integrity_check", [], |row| row.get(0));
    assert_eq!(health, Ok("ok".to_owned()));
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
