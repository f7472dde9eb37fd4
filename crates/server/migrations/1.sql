-- The same text runs on SQLite and PostgreSQL. A released migration never changes: add another.

CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    -- SHA-256, in hex.
    secret_hash TEXT NOT NULL UNIQUE,
    name BIGINT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    wins BIGINT NOT NULL DEFAULT 0,
    losses BIGINT NOT NULL DEFAULT 0,
    draws BIGINT NOT NULL DEFAULT 0,
    -- Of the code that moves the player to another device, and when that expires, in Unix seconds.
    move_hash TEXT UNIQUE,
    move_until BIGINT
);

-- It names no player. Its key is what counts a match once.
CREATE TABLE matches (
    room BIGINT NOT NULL,
    nonce BIGINT NOT NULL,
    ended BIGINT NOT NULL,
    verdict TEXT NOT NULL,
    PRIMARY KEY (room, nonce)
);
CREATE INDEX matches_by_age ON matches (ended);

-- Board -1 is the ratings, -2 is Endless, and any other is a day.
CREATE TABLE scores (
    player BIGINT NOT NULL REFERENCES players (id),
    board BIGINT NOT NULL,
    score BIGINT NOT NULL,
    PRIMARY KEY (player, board)
);
CREATE INDEX scores_by_rank ON scores (board, score, player);

-- How many scores lie in each band of 16 points, so that a rank need not count a million rows.
CREATE TABLE bands (
    board BIGINT NOT NULL,
    band BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (board, band)
);
