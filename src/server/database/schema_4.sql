-- These tables outlive an account: results and entrants for good, and games until they are erased.
-- An id that is no longer in `accounts` is a former player. This is SQLite's documented way to drop
-- a foreign key without copying the table.
PRAGMA writable_schema = ON;
UPDATE sqlite_schema
    SET sql = replace(replace(sql, ' REFERENCES accounts ON DELETE CASCADE', ''), ' REFERENCES accounts ON DELETE SET NULL', '')
    WHERE type = 'table' AND name IN ('games', 'results', 'entrants');
PRAGMA writable_schema = RESET;

-- The deleted accounts whose games are still to be erased.
DROP TRIGGER erase_deleted_keys;
DROP TABLE erasures;
CREATE TABLE erasures (account INTEGER PRIMARY KEY, name TEXT NOT NULL, is_guest INTEGER NOT NULL) STRICT;
CREATE TRIGGER erase_deleted_account AFTER DELETE ON accounts BEGIN
    INSERT INTO erasures VALUES (old.id, old.name, old.is_guest);
END;

CREATE INDEX accounts_by_return_code ON accounts (return_code) WHERE return_code IS NOT NULL;
CREATE INDEX unplayed_games ON games (account) WHERE is_unplayed;
DROP INDEX games_by_daily;
CREATE INDEX ranked_dailies ON games (daily_date, account, daily_shots, daily_par) WHERE daily_par IS NOT NULL;
DROP INDEX results_by_tournament;
CREATE INDEX results_by_tournament ON results (tournament, number, winner, loser, is_void) WHERE tournament IS NOT NULL;
CREATE INDEX public_results ON results (number) WHERE is_public;
CREATE INDEX results_by_guest_winner ON results (guest_winner COLLATE NOCASE) WHERE guest_winner IS NOT NULL;
CREATE INDEX results_by_guest_loser ON results (guest_loser COLLATE NOCASE) WHERE guest_loser IS NOT NULL;

-- Names are now compared with their apostrophes straight.
UPDATE tournaments SET lower_case_name = replace(replace(lower_case_name, '‘', ''''), '’', '''');

-- A challenge's result is numbers, where it was a sentence such as "41 shots (par 38)". It belongs to
-- the hunter's account, whatever that is called. `hunter` is null for a guest, who has `guest_name`.
ALTER TABLE challenge_results RENAME TO old_challenge_results;
CREATE TABLE challenge_results (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    setter INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    hunter INTEGER REFERENCES accounts ON DELETE CASCADE,
    guest_name TEXT,
    id TEXT NOT NULL,
    is_new INTEGER NOT NULL DEFAULT 1,
    -- These five follow from `text`, which is a saved game. `unit` is shot or turn.
    rules TEXT NOT NULL,
    turns INTEGER NOT NULL,
    par INTEGER,
    unit TEXT NOT NULL,
    sank_all INTEGER NOT NULL,
    text TEXT NOT NULL
) STRICT;
INSERT INTO challenge_results
    SELECT number, setter, hunter, iif(hunter IS NULL, hunter_name, NULL), id, is_new, rules,
        CAST(score AS INTEGER),
        iif(score LIKE '%(par %', CAST(substr(score, instr(score, '(par ') + 5) AS INTEGER), NULL),
        iif(score LIKE '% turn%', 'turn', 'shot'), sank_all, text
    FROM old_challenge_results;
DROP TABLE old_challenge_results;
CREATE INDEX challenge_results_by_setter ON challenge_results (setter);
CREATE INDEX challenge_results_by_hunter ON challenge_results (hunter);

-- An entrant is as they were when their tournament ended, whatever becomes of their account.
ALTER TABLE entrants ADD COLUMN is_struck_out INTEGER NOT NULL DEFAULT 0;
UPDATE entrants SET is_struck_out = 1 WHERE account IN (SELECT id FROM accounts WHERE is_banned);

-- The phase only ever moves on: gathering, running, finishing, over. Version 3 worked it out from the
-- clock, and ended a league once all its players had met. What it showed as over stays over.
ALTER TABLE tournaments ADD COLUMN phase TEXT NOT NULL DEFAULT 'gathering';
WITH players AS (SELECT tournament, account FROM entrants WHERE state = 'in' AND NOT is_struck_out),
    counted AS (SELECT tournament, winner, loser FROM results WHERE tournament IS NOT NULL AND NOT is_void)
UPDATE tournaments SET phase = CASE
    WHEN ends > unixepoch() AND NOT has_started THEN 'gathering'
    WHEN ends > unixepoch() AND (
        format != 'league'
        OR id NOT IN (SELECT tournament FROM counted)
        OR EXISTS (
            SELECT one.account, other.account FROM players AS one JOIN players AS other USING (tournament)
                WHERE tournament = tournaments.id AND one.account < other.account
            EXCEPT SELECT min(winner, loser), max(winner, loser) FROM counted WHERE tournament = tournaments.id
        )
    ) THEN 'running'
    WHEN id IN (SELECT tournament FROM live_games) THEN 'finishing'
    ELSE 'over'
END;
ALTER TABLE tournaments DROP COLUMN has_started;

CREATE TRIGGER strike_out_banned_entrant AFTER UPDATE OF is_banned ON accounts BEGIN
    UPDATE entrants SET is_struck_out = new.is_banned
        WHERE account = new.id AND (SELECT phase FROM tournaments WHERE id = tournament) != 'over';
END;
CREATE TRIGGER withdraw_deleted_entrant AFTER DELETE ON accounts BEGIN
    UPDATE entrants SET state = 'left' WHERE account = old.id AND state = 'in'
        AND (SELECT phase FROM tournaments WHERE id = tournament) != 'over';
END;

-- The latest change to each account and tournament, by which a running server hears of the operator's.
CREATE TABLE changes (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    account INTEGER UNIQUE REFERENCES accounts ON DELETE CASCADE,
    tournament INTEGER UNIQUE REFERENCES tournaments
) STRICT;
CREATE TRIGGER note_changed_account AFTER UPDATE OF name, is_banned ON accounts BEGIN
    INSERT OR REPLACE INTO changes (account) VALUES (new.id);
END;
CREATE TRIGGER note_ended_tournament AFTER UPDATE OF phase ON tournaments WHEN new.phase = 'finishing' BEGIN
    INSERT OR REPLACE INTO changes (tournament) VALUES (new.id);
END;

-- When the server was last known to be running and able to store a move. It has one row.
CREATE TABLE uptime (able_at INTEGER NOT NULL) STRICT;
INSERT INTO uptime VALUES (0);

-- The SHA-256 hash of the account's recovery code, once it has been given one.
ALTER TABLE accounts ADD COLUMN recovery_hash BLOB;
CREATE INDEX accounts_by_recovery_hash ON accounts (recovery_hash) WHERE recovery_hash IS NOT NULL;
ALTER TABLE keys ADD COLUMN last_used INTEGER NOT NULL DEFAULT 0;
