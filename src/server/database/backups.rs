//! A backup is a copy of the database, with the host key among its secrets.

use super::migrations::version_of;
use anyhow::{Context, Result, ensure};
use rusqlite::{Connection, OpenFlags, OptionalExtension};
use std::path::{Path, absolute};

/// Checks `source`, and copies it to the empty file `copy`. A server's writes go on meanwhile.
pub fn copy_database(source: &Path, copy: &Path, host_key: Option<&str>) -> Result<()> {
    let copy = absolute(copy)?;
    let source = Connection::open_with_flags(absolute(source)?, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    let has_accounts = source.table_exists(None, "accounts")?;
    ensure!(
        has_accounts && version_of(&source)? > 0,
        "it is not a battleship server's database"
    );
    let path = copy.to_str().context("the path is not UTF-8")?;
    // The copy takes this setting over, and so has no stale rows in the spare room of its pages.
    source.pragma_update(None, "secure_delete", true)?;
    source.execute("VACUUM INTO ?", [path])?;

    let connection = Connection::open(&copy)?;
    let health: String = connection.query_row("PRAGMA integrity_check", [], |row| row.get(0))?;
    ensure!(health == "ok", "it is damaged: {health}");
    if let Some(key) = host_key {
        let insert = "INSERT OR REPLACE INTO secrets VALUES ('host_key', ?)";
        connection.execute(insert, [key.as_bytes()])?;
    }
    drop(connection);
    Ok(std::fs::File::options()
        .append(true)
        .open(copy)?
        .sync_all()?)
}

/// If the database is a backup, gives its host key to `keep`, and then deletes the key from it.
pub fn take_host_key(database: &Path, keep: impl FnOnce(&str) -> Result<()>) -> Result<()> {
    let connection = Connection::open(absolute(database)?)?;
    connection.pragma_update(None, "secure_delete", true)?;
    let query = "SELECT CAST(value AS TEXT) FROM secrets WHERE name = 'host_key'";
    let key: Option<String> = connection
        .query_row(query, [], |row| row.get(0))
        .optional()?;
    if let Some(key) = key {
        keep(&key)?;
        connection.execute("DELETE FROM secrets WHERE name = 'host_key'", [])?;
    }
    Ok(())
}
