//! The leaderboards.

use online::{Board, Name, Page, Row};
use sqlx::{query_as, query_scalar};

use super::database::Store;
use super::players::{self, Key};
use super::scores::{self, BAND};

const TOP: i64 = 20;

impl Store {
    /// Endless keeps a player's best, and a day their first.
    pub async fn post(&self, key: Key, board: Board, points: u32) -> sqlx::Result<()> {
        self.account(key).await?;
        let (mut transaction, number) = (self.pool.begin().await?, scores::number(board));
        let Some(player) = players::lock(&mut transaction, key).await? else { return Ok(()) };
        let old = scores::get(&mut transaction, number, player).await?;
        if old.is_none_or(|old| board == Board::Endless && old < points.into()) {
            scores::set(&mut transaction, number, &[(player, points.into())]).await?;
        }
        transaction.commit().await
    }

    /// Looking makes no player.
    pub async fn page(&self, board: Board, key: Key) -> sqlx::Result<Page> {
        let board = scores::number(board);
        let own = query_as(
            "SELECT id, name, score FROM players JOIN scores ON player = id WHERE secret_hash = $1 AND board = $2",
        );
        let own: Option<(i64, i64, i64)> =
            own.bind(key.hex()).bind(board).fetch_optional(&self.pool).await?;
        let best = query_as(
            "SELECT id, name, score FROM scores JOIN players ON id = player WHERE board = $1
             ORDER BY score DESC, player DESC LIMIT $2",
        );
        let best: Vec<(i64, i64, i64)> = best.bind(board).bind(TOP).fetch_all(&self.pool).await?;
        let row = |(id, name, score): (i64, i64, i64), better: u32| Row {
            rank: better + 1,
            name: Name(name as u16),
            score: score as u32,
            is_own: own.is_some_and(|it| it.0 == id),
        };
        let top =
            best.iter().map(|&it| row(it, best.partition_point(|other| other.2 > it.2) as u32));
        let own = match own {
            Some(own) => Some(row(own, self.count_above(board, own.2).await?)),
            None => None,
        };
        Ok(Page { top: top.collect(), own, players: self.count_above(board, -1).await? })
    }

    /// The bands above the score's own are summed, and only the rest of that one is counted.
    async fn count_above(&self, board: i64, score: i64) -> sqlx::Result<u32> {
        let next_band = score.div_euclid(BAND) + 1;
        let count = query_scalar(
            "SELECT (SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM bands WHERE board = $1 AND band >= $2)
                  + (SELECT COUNT(*) FROM scores WHERE board = $1 AND score > $3 AND score < $4)",
        );
        let count = count.bind(board).bind(next_band).bind(score).bind(next_band * BAND);
        count.fetch_one(&self.pool).await.map(|count: i64| count as u32)
    }
}
