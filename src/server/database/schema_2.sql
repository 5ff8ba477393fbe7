-- A daily is ranked by its shots against its own fleet's par.
ALTER TABLE games ADD COLUMN daily_par INTEGER;
UPDATE games SET daily_par = summary ->> '$.opponent.Hunt.par' WHERE daily_shots IS NOT NULL;
CREATE INDEX games_without_par ON games (daily_date) WHERE daily_shots IS NOT NULL AND daily_par IS NULL;

-- The other player of a refereed game, whose name leaves it when their account is deleted.
ALTER TABLE games ADD COLUMN opponent INTEGER REFERENCES accounts ON DELETE SET NULL;
CREATE INDEX games_by_id ON games (id);
UPDATE games SET opponent = coalesce(
    (SELECT other.account FROM games AS other WHERE other.id = games.id AND other.account != games.account),
    (SELECT accounts.id FROM accounts WHERE name = games.summary ->> '$.names[1]')
) WHERE summary ->> '$.opponent' = 'Network';
DROP INDEX games_by_id;
CREATE INDEX games_by_opponent ON games (opponent) WHERE opponent IS NOT NULL;

-- The time of the last rated game, in seconds since 1970. `deviation` is as it stood then.
ALTER TABLE ratings ADD COLUMN last_played INTEGER NOT NULL DEFAULT 0;
UPDATE ratings SET last_played = coalesce(
    (SELECT max(unixepoch(summary ->> '$.saved')) FROM games
        WHERE games.account = ratings.account AND summary ->> '$.opponent' = 'Network'
            AND lower(summary ->> '$.rules') = ratings.preset),
    unixepoch()
);

-- Has a row while the files may still hold traces of a deleted key or account.
CREATE TABLE erasures (is_pending INTEGER PRIMARY KEY) STRICT;
INSERT INTO erasures SELECT 1 FROM sqlite_sequence WHERE seq > (SELECT count(*) FROM accounts);
CREATE TRIGGER erase_deleted_keys AFTER DELETE ON keys BEGIN
    INSERT OR IGNORE INTO erasures VALUES (1);
END;
