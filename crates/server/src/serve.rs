//! Starts a node, keeps it tidy, and drains it.

use std::error::Error;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use crate::addresses::Addresses;
use crate::cluster::{Cluster, RENEWAL, receive_visit};
use crate::directory::Directory;
use crate::http::{Site, SiteConfig};
use crate::metrics::Metrics;
use crate::node::Node;
use crate::shipped;
use crate::store::Store;

pub type Failure = Box<dyn Error + Send + Sync>;

/// Longer than any match with both allowances spent.
const LONGEST_DRAIN: Duration = Duration::from_secs(10 * 60);
/// Files that are kept back from players' sockets, for the database and for pages.
const SPARE_FILES: u64 = 64;

#[derive(clap::Parser, Clone)]
pub struct Config {
    /// The address to listen at
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8080")]
    pub bind: SocketAddr,
    /// Where the SQLite database goes, unless there is PostgreSQL
    #[arg(long, value_name = "DIR", default_value = "reprieve-data", global = true)]
    pub data_dir: PathBuf,
    /// Keep records in PostgreSQL, at an address such as postgres://user:password@host/database
    #[arg(long, value_name = "URL", env = "REPRIEVE_POSTGRES", hide_env_values = true)]
    pub postgres: Option<String>,
    /// Be one of several nodes, which share the Valkey at an address such as redis://host:6379
    #[arg(
        long,
        value_name = "URL",
        env = "REPRIEVE_VALKEY",
        hide_env_values = true,
        requires = "postgres"
    )]
    pub valkey: Option<String>,
    #[command(flatten)]
    pub site: SiteConfig,
    /// How many sockets and rooms one address may have, and requests it may make in a minute
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    pub per_address: u32,
    /// How many sockets there may be in all, if the system allows as many files
    #[arg(long, value_name = "N", default_value_t = 25_000)]
    pub sockets: u32,
}

pub struct Server {
    node: Arc<Node>,
    pub address: SocketAddr,
}

impl Server {
    /// It serves for as long as the runtime lives.
    pub async fn start(config: Config) -> Result<Self, Failure> {
        if let Some(folder) = config.site.web.as_ref().filter(|it| !it.join("index.html").is_file())
        {
            return Err(
                format!("{}: it has no index.html; web/build makes one", folder.display()).into()
            );
        }
        let listener = TcpListener::bind(config.bind).await;
        let listener = listener.map_err(|error| format!("{}: {error}", config.bind))?;
        // An address may hold a password, so no message repeats one.
        let store = match &config.postgres {
            Some(url) => {
                Store::postgres(url).await.map_err(|error| format!("PostgreSQL: {error}"))?
            }
            None => Store::sqlite(&config.data_dir)
                .await
                .map_err(|error| format!("{}: {error}", config.data_dir.display()))?,
        };
        let cluster = match &config.valkey {
            Some(url) => {
                Some(Cluster::connect(url).await.map_err(|error| format!("Valkey: {error}"))?)
            }
            None => None,
        };
        let files = rlimit::increase_nofile_limit(u64::MAX)?.saturating_sub(SPARE_FILES);
        let (book, most_sockets) =
            (shipped::rulebook()?, files.min(config.sockets.into()) as usize);
        let node = Arc::new(Node {
            fingerprint: book.fingerprint(),
            book,
            solo_book: shipped::solo_book()?,
            store,
            directory: Directory::new(cluster.map(Arc::new)),
            addresses: Addresses::new(config.per_address),
            metrics: Metrics::default(),
            sockets: Arc::new(Semaphore::new(most_sockets)),
            playback: Semaphore::new(1),
            draining: false.into(),
        });
        let address = listener.local_addr()?;
        tokio::spawn(tidy(Arc::clone(&node)));
        if let Some(cluster) = node.directory.cluster.clone() {
            tokio::spawn(take_part(Arc::clone(&node), cluster));
            while !node.directory.is_whole() {
                sleep(Duration::from_millis(20)).await;
            }
        }
        tokio::spawn(
            Site { node: Arc::clone(&node), config: config.site, most_sockets }.serve(listener),
        );
        Ok(Self { node, address })
    }

    /// Starts no more matches, and waits for those that have begun to be stored.
    pub async fn drain(&self) {
        self.node.draining.store(true, Ordering::Relaxed);
        tracing::info!("draining {} rooms", self.node.directory.codes().len());
        let emptied = async {
            while !self.node.directory.codes().is_empty() {
                sleep(Duration::from_millis(100)).await;
            }
            // The last verdicts are still on their way to the sockets.
            sleep(Duration::from_millis(200)).await;
        };
        _ = timeout(LONGEST_DRAIN, emptied).await;
        self.node.store.close().await;
        tracing::info!("stopped");
    }
}

async fn tidy(node: Arc<Node>) {
    loop {
        sleep(Duration::from_secs(60)).await;
        node.addresses.forget_idle();
        _ = node.stored(node.store.forget_old_verdicts()).await;
    }
}

async fn take_part(node: Arc<Node>, cluster: Arc<Cluster>) {
    let renew = async {
        loop {
            cluster.renew(&node.directory.codes()).await;
            sleep(RENEWAL).await;
        }
    };
    let welcome = |frame| receive_visit(&cluster, frame, |code| node.directory.local(code));
    tokio::join!(renew, cluster.listen(welcome));
}
