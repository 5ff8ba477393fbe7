CREATE TABLE accounts (
    -- Never used again, so that a game cannot pass to a stranger.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    lower_case_name TEXT NOT NULL UNIQUE,
    is_guest INTEGER NOT NULL,
    is_banned INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE keys (
    fingerprint TEXT PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE
) STRICT;
CREATE INDEX keys_by_account ON keys (account);

CREATE TABLE link_codes (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    code TEXT NOT NULL,
    expires TEXT NOT NULL
) STRICT;

-- Settings, training and rules, each with the text that its file has at home.
CREATE TABLE documents (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    name TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (account, name)
) STRICT;

-- Each visitor's logbook. `text` is a saved game, and the other columns follow from it.
CREATE TABLE games (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    id TEXT NOT NULL,
    is_unplayed INTEGER NOT NULL,
    daily_date TEXT,
    daily_shots INTEGER,
    summary TEXT NOT NULL,
    grading TEXT,
    text TEXT NOT NULL,
    PRIMARY KEY (account, id)
) STRICT;
CREATE INDEX games_by_daily ON games (daily_date) WHERE daily_date IS NOT NULL;

-- The refereed games under way, each as a saved game with both fleets.
CREATE TABLE live_games (
    id TEXT PRIMARY KEY,
    first_seat INTEGER NOT NULL,
    second_seat INTEGER NOT NULL,
    preset TEXT NOT NULL,
    is_public INTEGER NOT NULL,
    text TEXT NOT NULL
) STRICT;

CREATE TABLE ratings (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    preset TEXT NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (account, preset)
) STRICT;

CREATE TABLE secrets (
    name TEXT PRIMARY KEY,
    value BLOB NOT NULL
) STRICT;
