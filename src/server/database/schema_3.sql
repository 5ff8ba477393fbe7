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
