//! Opens the database, brings it up to date, and copies it.

use std::error::Error;
use std::fs::{self, File};
use std::path::Path;

use sqlx::any::{AnyPoolOptions, install_default_drivers};
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AnyPool, ConnectOptions, Executor};

type Failure = Box<dyn Error + Send + Sync>;

const FILE: &str = "reprieve.sqlite";
/// The database's version is how many of these it has had.
const MIGRATIONS: [&str; 1] = [include_str!("../../migrations/1.sql")];

pub struct Store {
    pub(super) pool: AnyPool,
    /// A second server on one folder would take this one's matches for dead.
    _lock: Option<File>,
}

impl Store {
    /// It has one connection, since SQLite takes one writer at a time.
    pub async fn sqlite(folder: &Path) -> Result<Self, Failure> {
        fs::create_dir_all(folder)?;
        let lock = File::create(folder.join("lock"))?;
        lock.try_lock().map_err(|_| "another server is using this folder")?;
        let file = SqliteConnectOptions::new().filename(std::path::absolute(folder.join(FILE))?);
        let options = AnyPoolOptions::new().max_connections(1).after_connect(|connection, _| {
            let durable =
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON";
            Box::pin(async move { connection.execute(durable).await.map(drop) })
        });
        Self::open(options, file.create_if_missing(true).to_url_lossy().as_str(), Some(lock)).await
    }

    pub async fn postgres(url: &str) -> Result<Self, Failure> {
        if !url.starts_with("postgres") {
            return Err("its address starts with postgres://".into());
        }
        Self::open(AnyPoolOptions::new().max_connections(8), url, None).await
    }

    async fn open(options: AnyPoolOptions, url: &str, lock: Option<File>) -> Result<Self, Failure> {
        install_default_drivers();
        let pool = options.acquire_timeout(std::time::Duration::from_secs(5)).connect(url).await?;
        let migrations = (1..).zip(MIGRATIONS).map(|(version, sql)| {
            Migration::new(version, "".into(), MigrationType::Simple, sql.into(), false)
        });
        let migrator =
            Migrator { migrations: Vec::from_iter(migrations).into(), ..Migrator::DEFAULT };
        match migrator.run(&pool).await {
            Ok(()) => Ok(Self { pool, _lock: lock }),
            Err(MigrateError::VersionMissing(version)) => {
                Err(format!("the database has version {version}, from a newer release").into())
            }
            Err(error) => Err(error.into()),
        }
    }

    /// SQLite refuses to write over a file that holds anything.
    pub async fn back_up(folder: &Path, copy: &Path) -> sqlx::Result<()> {
        let mut connection =
            SqliteConnectOptions::new().filename(folder.join(FILE)).connect().await?;
        sqlx::query("VACUUM INTO $1")
            .bind(copy.to_string_lossy())
            .execute(&mut connection)
            .await
            .map(drop)
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }
}

pub(super) fn unix_seconds() -> i64 {
    chrono::Utc::now().timestamp()
}
