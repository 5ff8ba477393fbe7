-- Who last hid the fleet of each challenge. `id` is the one that a first try at it has in `games`.
CREATE TABLE challenges (
    id TEXT PRIMARY KEY,
    setter INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE
) STRICT;
CREATE INDEX challenges_by_setter ON challenges (setter);

-- The finished first tries at them, for their setters. `hunter` is null for a guest.
CREATE TABLE challenge_results (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    setter INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    hunter INTEGER REFERENCES accounts ON DELETE CASCADE,
    id TEXT NOT NULL,
    is_new INTEGER NOT NULL DEFAULT 1,
    -- These four follow from `text`, which is a saved game.
    hunter_name TEXT NOT NULL,
    rules TEXT NOT NULL,
    score TEXT NOT NULL,
    sank_all INTEGER NOT NULL,
    text TEXT NOT NULL,
    UNIQUE (setter, id, hunter_name)
) STRICT;
CREATE INDEX challenge_results_by_hunter ON challenge_results (hunter);

ALTER TABLE accounts ADD COLUMN is_bot INTEGER NOT NULL DEFAULT 0;
-- In seconds since 1970, as every time below is.
ALTER TABLE accounts ADD COLUMN last_visit INTEGER;
UPDATE accounts SET last_visit =
    (SELECT max(unixepoch(summary ->> '$.saved')) FROM games WHERE account = accounts.id);
-- A guest's way back to their game.
ALTER TABLE accounts ADD COLUMN return_code TEXT;

CREATE TABLE blocks (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    blocked INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    PRIMARY KEY (account, blocked)
) STRICT;
CREATE INDEX blocks_by_blocked ON blocks (blocked);

-- The rules are in `text`. `timing` is JSON.
ALTER TABLE live_games DROP COLUMN preset;
ALTER TABLE live_games ADD COLUMN timing TEXT NOT NULL DEFAULT '{"live": "normal"}';
ALTER TABLE live_games ADD COLUMN tournament INTEGER REFERENCES tournaments;

CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    lower_case_name TEXT NOT NULL,
    name TEXT NOT NULL,
    organiser INTEGER REFERENCES accounts ON DELETE SET NULL,
    format TEXT NOT NULL,
    preset TEXT NOT NULL,
    is_rated INTEGER NOT NULL,
    clock TEXT NOT NULL,
    allows_bots INTEGER NOT NULL,
    minutes INTEGER NOT NULL,
    has_started INTEGER NOT NULL DEFAULT 0,
    -- Until it has started, this is when it lapses.
    ends INTEGER NOT NULL
) STRICT;
CREATE INDEX tournaments_by_name ON tournaments (lower_case_name);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser);

CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    state TEXT NOT NULL,
    PRIMARY KEY (tournament, account)
) STRICT;
CREATE INDEX entrants_by_account ON entrants (account);

-- Who beat whom. An account's name is looked up, so that it follows a rename and goes with the account.
CREATE TABLE results (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL UNIQUE,
    ended INTEGER NOT NULL,
    winner INTEGER REFERENCES accounts ON DELETE SET NULL,
    loser INTEGER REFERENCES accounts ON DELETE SET NULL,
    guest_winner TEXT,
    guest_loser TEXT,
    rules TEXT NOT NULL,
    is_rated INTEGER NOT NULL,
    is_public INTEGER NOT NULL,
    tournament INTEGER REFERENCES tournaments,
    is_void INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX results_by_winner ON results (winner);
CREATE INDEX results_by_loser ON results (loser);
CREATE INDEX results_by_tournament ON results (tournament) WHERE tournament IS NOT NULL;

-- The logbooks do not say which unrated games were public, so all of those are taken to be private.
WITH played AS (
    SELECT *, summary ->> '$.won' AS has_won, instr(text, 'new_ratings = ') > 0 AS is_rated,
        iif(opponent IS NULL, summary ->> '$.names[1]', NULL) AS guest
    FROM games WHERE summary ->> '$.opponent' = 'Network'
)
INSERT OR IGNORE INTO results (game, ended, winner, loser, guest_winner, guest_loser, rules, is_rated, is_public)
SELECT id, unixepoch(summary ->> '$.saved'), iif(has_won, account, opponent), iif(has_won, opponent, account),
    iif(has_won, NULL, guest), iif(has_won, guest, NULL), lower(summary ->> '$.rules'), is_rated, is_rated
FROM played WHERE has_won IS NOT NULL ORDER BY summary ->> '$.saved';

-- In a game by post, as a saved hunt.
ALTER TABLE live_games ADD COLUMN first_hunt TEXT;

-- The games by post that have ended since each player's last visit.
CREATE TABLE post_results (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game TEXT NOT NULL,
    PRIMARY KEY (account, game)
) STRICT;
