//! Makes the database of a large club. It is of version 3, so a server upgrades it as it starts.

use crate::ssh::{Server, key_named};
use crate::support::{Home, project_file, script};
use rusqlite::Connection;
use russh::keys::HashAlg;

pub const ACCOUNTS: u32 = 10_000;
pub const RESULTS: u32 = 200_000;
pub const LOGBOOK: u32 = 5000;
/// Has the long logbook. Each of its games is in an opponent's logbook too.
pub const VETERAN: &str = "Methuselah";
/// So many members have a key that can be logged in with, and a second one called `spare:key`.
const MEMBERS_WITH_KEYS: u32 = 400;
/// A rolling tournament that is running, with 900 entrants and a tenth of the results.
pub const CUP: &str = "marathon";

/// The fixture has four accounts and a tournament, so the ids here begin at 10. The veteran's is 9.
const ROWS: &str = "
    CREATE TEMP VIEW numbers AS
        WITH RECURSIVE numbers (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < $results)
        SELECT n FROM numbers;
    INSERT INTO accounts (id, name, lower_case_name, is_guest) VALUES (9, '$veteran', lower('$veteran'), 0);
    INSERT INTO accounts (id, name, lower_case_name, is_guest, last_visit)
        SELECT 10 + n, 'member' || n, 'member' || n, 0, unixepoch() - n FROM numbers LIMIT $accounts;
    INSERT INTO keys SELECT 'spare:key' || hex(randomblob(16)), id FROM accounts WHERE id >= 10;
    INSERT INTO ratings SELECT id, 'classic', 1200 + random() % 400, 80, 0.06, 40, unixepoch()
        FROM accounts WHERE id >= 9;

    INSERT INTO tournaments SELECT 10 + n, 'cup ' || n, 'Cup ' || n, 10, 'rolling', 'quick', 0, 'normal', 0, 60, 1, 0
        FROM numbers LIMIT 100;
    INSERT INTO tournaments VALUES
        (110, '$cup', '$cup', 10, 'rolling', 'quick', 1, 'normal', 0, 600, 1, unixepoch() + 36000);
    INSERT INTO entrants SELECT 10 + n / 100, 10 + n % 100, 'in' FROM numbers LIMIT 100 * 100;
    INSERT INTO entrants SELECT 110, 10 + n, 'in' FROM numbers LIMIT 900;

    WITH games (n, tournament, players) AS (
        SELECT n, CASE n % 10 WHEN 0 THEN 110 WHEN 1 THEN 10 + n / 10 % 100 END,
            CASE n % 10 WHEN 0 THEN 900 WHEN 1 THEN 100 ELSE $accounts END FROM numbers)
    INSERT INTO results (game, ended, winner, loser, rules, is_rated, is_public, tournament)
        SELECT 'game-' || n, unixepoch() - $results + n, iif(n % 40 = 2, 9, 10 + n / 7 % players),
            10 + (n / 7 + 1 + n % 89) % players, 'classic', 1, n % 3 != 2 OR tournament IS NOT NULL, tournament
        FROM games;

    WITH copies (n, owner, opponent, own_name, other_name) AS (
        SELECT * FROM (SELECT n, 9, 10 + n, '$veteran', 'member' || n FROM numbers LIMIT $logbook)
        UNION ALL SELECT * FROM (SELECT n, 10 + n, 9, 'member' || n, '$veteran' FROM numbers LIMIT $logbook))
    INSERT INTO games (account, id, is_unplayed, summary, text, opponent)
        SELECT owner, 'game-' || n, 0,
            json_set(summary, '$.id', 'game-' || n, '$.names', json_array(own_name, other_name)),
            replace(replace(text, 'SampleOne', own_name), 'SampleTwo', other_name), opponent
        FROM copies, sample;
    INSERT INTO games (account, id, is_unplayed, daily_date, daily_shots, daily_par, summary, text)
        SELECT 10 + n, 'daily', 0, date('now', 'localtime'), 30 + n % 40, 40, summary, text
        FROM numbers, sample LIMIT 2000;";

/// The summary and the text of a whole rated game of classic.
fn sample_game() -> (String, String) {
    let server = Server::start("");
    let one = server.visit("SampleOne", "match");
    one.send(&script(10)).expect("Waiting for an opponent");
    server.run("SampleTwo", "match", &script(10));
    let database = Connection::open(server.home.path().join("server/server.db")).unwrap();
    let query = "SELECT summary, text FROM games WHERE account = 1";
    database.query_row(query, [], |row| row.try_into()).unwrap()
}

pub fn home_of_a_large_club() -> Home {
    let home = Home::new();
    home.write("server/server.db", "");
    let mut database = Connection::open(home.path().join("server/server.db")).unwrap();
    let fixture = std::fs::read_to_string(project_file("tests/fixtures/server-v3.sql"));
    database.execute_batch(&fixture.unwrap()).unwrap();
    let transaction = database.transaction().unwrap();
    let sample = "CREATE TEMP TABLE sample AS SELECT ? AS summary, ? AS text";
    transaction.execute(sample, sample_game()).unwrap();
    let rows = ROWS
        .replace("$accounts", &ACCOUNTS.to_string())
        .replace("$results", &RESULTS.to_string())
        .replace("$logbook", &LOGBOOK.to_string())
        .replace("$veteran", VETERAN)
        .replace("$cup", CUP);
    transaction.execute_batch(&rows).unwrap();
    let members = (0..MEMBERS_WITH_KEYS).map(|number| format!("member{number}"));
    for name in members.chain([VETERAN.into()]) {
        let fingerprint = key_named(&name).fingerprint(HashAlg::Sha256).to_string();
        let insert = "INSERT INTO keys SELECT ?, id FROM accounts WHERE name = ?";
        transaction.execute(insert, (fingerprint, name)).unwrap();
    }
    transaction.commit().unwrap();
    home
}
