//! Verdicts, and the ratings that follow from them.

use online::{Board, MatchId, Verdict};
use rules::duel::Seat;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use sqlx::{AnyConnection, query, query_as, query_scalar};

use super::database::{Store, unix_seconds};
use super::players::shown;
use super::scores;

/// A player who comes back within this time can still be told how their match ended.
const KEPT_SECONDS: i64 = 30 * 86_400;

fn columns(MatchId { room, nonce }: MatchId) -> (i64, i64) {
    (u64::from(room) as i64, nonce.into())
}

impl Store {
    pub async fn verdict(&self, id: MatchId) -> sqlx::Result<Option<Verdict>> {
        let ((room, nonce), read) = (
            columns(id),
            query_scalar("SELECT verdict FROM matches WHERE room = $1 AND nonce = $2"),
        );
        let text: Option<String> = read.bind(room).bind(nonce).fetch_optional(&self.pool).await?;
        let verdict = text.map(|it| serde_json::from_str(&it)).transpose();
        verdict.map_err(|error| sqlx::Error::Decode(error.into()))
    }

    /// Gives the verdict that stands, which is the first that was stored. The ratings of the `rated`
    /// players change in the same transaction, and so exactly once.
    pub async fn record(
        &self,
        id: MatchId,
        mut verdict: Verdict,
        rated: Option<[i64; 2]>,
    ) -> sqlx::Result<Verdict> {
        let mut transaction = self.pool.begin().await?;
        if let Some(players) = rated.filter(|_| !verdict.is_void()) {
            rate(&mut transaction, players, &mut verdict).await?;
        }
        let text =
            serde_json::to_string(&verdict).map_err(|error| sqlx::Error::Encode(error.into()))?;
        let ((room, nonce), write) = (
            columns(id),
            query(
                "INSERT INTO matches (room, nonce, ended, verdict) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
            ),
        );
        let write = write.bind(room).bind(nonce).bind(unix_seconds()).bind(text);
        if write.execute(&mut *transaction).await?.rows_affected() == 1 {
            return transaction.commit().await.map(|()| verdict);
        }
        transaction.rollback().await?;
        self.verdict(id).await?.ok_or(sqlx::Error::RowNotFound)
    }

    pub async fn forget_old_verdicts(&self) -> sqlx::Result<()> {
        let forget = query("DELETE FROM matches WHERE ended < $1");
        forget.bind(unix_seconds() - KEPT_SECONDS).execute(&self.pool).await.map(drop)
    }
}

/// Each match is a rating period of its own. One who has erased themselves since is rated as a newcomer,
/// so that doing so does not take their rival's win away.
async fn rate(
    database: &mut AnyConnection,
    players: [i64; 2],
    verdict: &mut Verdict,
) -> sqlx::Result<()> {
    let (mut before, mut seats) = ([None; 2], Seat::BOTH);
    // In one order everywhere, so that no two writers deadlock.
    seats.sort_by_key(|&seat| players[seat]);
    for seat in seats {
        let lock = query_as(
            "UPDATE players SET name = name WHERE id = $1 RETURNING rating, deviation, volatility",
        );
        let row = lock.bind(players[seat]).fetch_optional(&mut *database).await?;
        before[seat] = row.map(|(rating, deviation, volatility)| Glicko2Rating {
            rating,
            deviation,
            volatility,
        });
    }
    let outcome = match verdict.winner {
        Some(Seat::First) => Outcomes::WIN,
        Some(Seat::Second) => Outcomes::LOSS,
        None => Outcomes::DRAW,
    };
    let old = before.map(Option::unwrap_or_default);
    let new: [_; 2] = glicko2(&old[0], &old[1], &outcome, &Glicko2Config::new()).into();
    let mut listed = Vec::new();
    for seat in Seat::BOTH.into_iter().filter(|&seat| before[seat].is_some()) {
        let [wins, losses, draws] =
            [Some(seat), Some(seat.rival()), None].map(|it| i64::from(it == verdict.winner));
        query(
            "UPDATE players SET rating = $1, deviation = $2, volatility = $3,
             wins = wins + $4, losses = losses + $5, draws = draws + $6 WHERE id = $7",
        )
        .bind(new[seat].rating)
        .bind(new[seat].deviation)
        .bind(new[seat].volatility)
        .bind(wins)
        .bind(losses)
        .bind(draws)
        .bind(players[seat])
        .execute(&mut *database)
        .await?;
        listed.push((players[seat], shown(new[seat].rating).0.into()));
    }
    verdict.ratings = Some(Seat::BOTH.map(|seat| [old, new].map(|it| shown(it[seat].rating))));
    scores::set(database, scores::number(Board::Rating), &listed).await
}
