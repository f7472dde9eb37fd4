//! Players: finding one by their secret, and renaming, moving and erasing them.

use online::{MoveCode, Name, Profile, Rating, Secret};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use skillratings::glicko2::Glicko2Rating;
use sqlx::{AnyConnection, query, query_as, query_scalar};

use super::database::{Store, unix_seconds};
use crate::random;

const MOVE_SECONDS: i64 = 10 * 60;

/// The hash of a secret. A secret is 128 random bits, so a fast hash with no salt is enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key([u8; 32]);

impl Key {
    pub fn of(secret: Secret) -> Self {
        Self(Sha256::digest(secret.0).into())
    }

    pub(super) fn hex(self) -> String {
        self.0.map(|byte| format!("{byte:02x}")).concat()
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Account {
    pub id: i64,
    pub profile: Profile,
}

fn move_hash(code: MoveCode) -> String {
    Key(Sha256::digest(code.to_string()).into()).hex()
}

pub(super) fn shown(rating: f64) -> Rating {
    Rating(rating.round() as u16)
}

impl Store {
    /// A secret that is not known makes a new player.
    pub async fn account(&self, key: Key) -> sqlx::Result<Account> {
        loop {
            let known = query_as(
                "SELECT id, name, rating, wins, losses, draws FROM players WHERE secret_hash = $1",
            );
            let row: Option<(i64, i64, f64, i64, i64, i64)> =
                known.bind(key.hex()).fetch_optional(&self.pool).await?;
            if let Some((id, name, rating, wins, losses, draws)) = row {
                let [wins, losses, draws] = [wins, losses, draws].map(|it| it as u32);
                let (name, rating) = (Name(name as u16), shown(rating));
                return Ok(Account { id, profile: Profile { name, rating, wins, losses, draws } });
            }
            let Glicko2Rating { rating, deviation, volatility } = Glicko2Rating::new();
            query(
                "INSERT INTO players (id, secret_hash, name, rating, deviation, volatility)
                 VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING",
            )
            .bind((random::bits() >> 1) as i64)
            .bind(key.hex())
            .bind(i64::from(random::bits() as u16))
            .bind(rating)
            .bind(deviation)
            .bind(volatility)
            .execute(&self.pool)
            .await?;
        }
    }

    pub async fn rename(&self, key: Key, Name(name): Name) -> sqlx::Result<()> {
        let (id, rename) =
            (self.account(key).await?.id, query("UPDATE players SET name = $1 WHERE id = $2"));
        rename.bind(i64::from(name)).bind(id).execute(&self.pool).await.map(drop)
    }

    pub async fn erase(&self, key: Key) -> sqlx::Result<()> {
        let mut transaction = self.pool.begin().await?;
        erase(&mut transaction, key).await?;
        transaction.commit().await
    }

    /// It takes the place of any earlier code.
    pub async fn offer_move(&self, key: Key, code: MoveCode) -> sqlx::Result<()> {
        let id = self.account(key).await?.id;
        let offer = query("UPDATE players SET move_hash = $1, move_until = $2 WHERE id = $3");
        let until = unix_seconds() + MOVE_SECONDS;
        offer.bind(move_hash(code)).bind(until).bind(id).execute(&self.pool).await.map(drop)
    }

    /// The code's player takes the place of the one that `key` had. False if the code is no good.
    pub async fn redeem(&self, key: Key, code: MoveCode) -> sqlx::Result<bool> {
        let mut transaction = self.pool.begin().await?;
        // A used code still answers the device that used it, whose first answer may have been lost.
        let spend = query_as(
            "UPDATE players SET move_until = 0 WHERE move_hash = $1 AND (move_until > $2 OR secret_hash = $3)
             RETURNING id, secret_hash",
        );
        let spend = spend.bind(move_hash(code)).bind(unix_seconds()).bind(key.hex());
        let found: Option<(i64, String)> = spend.fetch_optional(&mut *transaction).await?;
        let Some((id, holder)) = found else { return Ok(false) };
        if holder != key.hex() {
            erase(&mut transaction, key).await?;
            let hand_over = query("UPDATE players SET secret_hash = $1 WHERE id = $2");
            hand_over.bind(key.hex()).bind(id).execute(&mut *transaction).await?;
        }
        transaction.commit().await.map(|()| true)
    }
}

/// Gives their id, and keeps any other writer from them until the transaction ends.
pub(super) async fn lock(database: &mut AnyConnection, key: Key) -> sqlx::Result<Option<i64>> {
    let touch = query_scalar("UPDATE players SET name = name WHERE secret_hash = $1 RETURNING id");
    touch.bind(key.hex()).fetch_optional(database).await
}

async fn erase(database: &mut AnyConnection, key: Key) -> sqlx::Result<()> {
    let Some(id) = lock(database, key).await? else { return Ok(()) };
    super::scores::remove_all(database, id).await?;
    query("DELETE FROM players WHERE id = $1").bind(id).execute(database).await.map(drop)
}
