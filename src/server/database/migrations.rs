//! Brings a database of any earlier version up to the current one.

use anyhow::{Result, ensure};
use rusqlite::Connection;

/// Each takes the database from the version of its index to the next.
const MIGRATIONS: [&str; 5] = [
    include_str!("schema_1.sql"),
    include_str!("schema_2.sql"),
    include_str!("schema_3.sql"),
    include_str!("schema_4.sql"),
    include_str!("schema_5.sql"),
];

/// Earlier versions may have stale copies of rows in the spare room of their pages.
const FIRST_VERSION_WITH_CLEAN_PAGES: usize = 4;

pub fn version_of(connection: &Connection) -> Result<usize> {
    let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    ensure!(
        version as usize <= MIGRATIONS.len(),
        "it is from a newer battleship (version {version}); upgrade to use it"
    );
    Ok(version as usize)
}

/// For an operator's command, which never upgrades the database.
pub fn require_version(connection: &Connection, least: usize) -> Result<()> {
    ensure!(
        version_of(connection)? >= least,
        "this database is from an earlier release; start the server once to upgrade it"
    );
    Ok(())
}

pub fn migrate(connection: &mut Connection) -> Result<()> {
    let version = version_of(connection)?;
    if (1..FIRST_VERSION_WITH_CLEAN_PAGES).contains(&version) {
        connection.execute_batch("VACUUM")?;
    }
    let transaction = connection.transaction()?;
    for (next, migration) in (1_u32..).zip(MIGRATIONS).skip(version) {
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", next)?;
    }
    Ok(transaction.commit()?)
}
