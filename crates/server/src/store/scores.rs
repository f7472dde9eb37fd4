//! Changes scores, and keeps the count of each band in step. The caller has locked the players.

use std::collections::BTreeMap;

use online::Board;
use rules::play::Day;
use sqlx::{AnyConnection, query, query_as, query_scalar};

/// In points.
pub const BAND: i64 = 16;

pub fn number(board: Board) -> i64 {
    match board {
        Board::Rating => -1,
        Board::Endless => -2,
        Board::Daily(Day(day)) => day.max(0).into(),
    }
}

pub async fn get(
    database: &mut AnyConnection,
    board: i64,
    player: i64,
) -> sqlx::Result<Option<i64>> {
    let score = query_scalar("SELECT score FROM scores WHERE player = $1 AND board = $2");
    score.bind(player).bind(board).fetch_optional(database).await
}

/// Each is a player and their score.
pub async fn set(
    database: &mut AnyConnection,
    board: i64,
    scores: &[(i64, i64)],
) -> sqlx::Result<()> {
    let mut changes = Vec::new();
    for &(player, score) in scores {
        changes.extend(get(database, board, player).await?.map(|old| (board, old, -1)));
        changes.push((board, score, 1));
        let write = query(
            "INSERT INTO scores (player, board, score) VALUES ($1, $2, $3)
             ON CONFLICT (player, board) DO UPDATE SET score = excluded.score",
        );
        write.bind(player).bind(board).bind(score).execute(&mut *database).await?;
    }
    count(database, changes).await
}

pub async fn remove_all(database: &mut AnyConnection, player: i64) -> sqlx::Result<()> {
    let remove = query_as("DELETE FROM scores WHERE player = $1 RETURNING board, score");
    let removed: Vec<(i64, i64)> = remove.bind(player).fetch_all(&mut *database).await?;
    count(database, removed.into_iter().map(|(board, score)| (board, score, -1)).collect()).await
}

/// Each change is a board, a score, and 1 or -1. Bands are taken in order, so that no two writers deadlock.
async fn count(database: &mut AnyConnection, changes: Vec<(i64, i64, i64)>) -> sqlx::Result<()> {
    let mut bands = BTreeMap::<_, i64>::new();
    for (board, score, change) in changes {
        *bands.entry((board, score / BAND)).or_default() += change;
    }
    for ((board, band), change) in bands {
        let write = query(
            "INSERT INTO bands (board, band, players) VALUES ($1, $2, $3)
             ON CONFLICT (board, band) DO UPDATE SET players = bands.players + excluded.players",
        );
        write.bind(board).bind(band).bind(change).execute(&mut *database).await?;
    }
    Ok(())
}
