-- What two players share beyond the game itself, as JSON: `Sitting` in live_games.rs.
ALTER TABLE live_games ADD COLUMN sitting TEXT NOT NULL DEFAULT '{}';

-- The games that are over and may have a rematch, for as long as both players keep their seats.
CREATE TABLE finished_tables (
    id TEXT PRIMARY KEY,
    first_seat INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    second_seat INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    is_public INTEGER NOT NULL,
    text TEXT NOT NULL,
    timing TEXT NOT NULL,
    sitting TEXT NOT NULL
) STRICT;

-- What each player has not seen yet. `other` is the account that it is about, which may have gone.
CREATE TABLE news (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    kind TEXT NOT NULL,
    other INTEGER,
    guest_name TEXT,
    game TEXT,
    UNIQUE (account, game)
) STRICT;
INSERT INTO news (account, kind, other, game)
    SELECT games.account, iif(summary ->> '$.won', 'won', 'lost'), opponent, game
    FROM post_results JOIN games ON games.account = post_results.account AND games.id = game
    WHERE summary ->> '$.won' IS NOT NULL;
DROP TABLE post_results;

-- What each visitor is waiting for. `rules` is a rules file, and `partner` is JSON.
CREATE TABLE seeks (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    rules TEXT NOT NULL,
    is_rated INTEGER NOT NULL,
    clock TEXT NOT NULL,
    partner TEXT NOT NULL
) STRICT;

-- The rooms whose hosts wait for a friend. `is_named` is false where the server chose the word.
CREATE TABLE invitations (
    host INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    word TEXT NOT NULL,
    is_named INTEGER NOT NULL,
    rules TEXT NOT NULL,
    clock TEXT NOT NULL,
    lapses INTEGER NOT NULL
) STRICT;

-- What became of the latest invitations, for whoever opens an old link.
CREATE TABLE closed_rooms (
    number INTEGER PRIMARY KEY,
    word TEXT NOT NULL UNIQUE,
    is_named INTEGER NOT NULL,
    host INTEGER NOT NULL,
    friend INTEGER,
    has_lapsed INTEGER NOT NULL
) STRICT;
