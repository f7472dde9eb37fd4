//! The site: the web game's files, the players' WebSocket, health and metrics.

use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{Extension, State, WebSocketUpgrade};
use axum::http::header::{CACHE_CONTROL, HOST, ORIGIN};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use online::MOST_BYTES;
use tokio::net::{TcpListener, TcpStream};
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeader;

use crate::addresses::{Permit, Resource};
use crate::connection;
use crate::node::Node;

const HEADER_PATIENCE: Duration = Duration::from_secs(10);
/// Enough to fetch the game on a very slow line. A player's socket is not bound by it.
const LONGEST_CONNECTION: Duration = Duration::from_secs(10 * 60);
const NO_GAME: &str =
    "This is a Reprieve server. The app can play here, but it has no web game to serve.\n";

#[derive(clap::Args, Clone, Debug, Default)]
pub struct SiteConfig {
    /// Serve the web game from this folder, which web/build makes
    #[arg(long, value_name = "DIR")]
    pub web: Option<PathBuf>,
    /// Believe X-Forwarded-For from a proxy at this address. It may be repeated
    #[arg(long, value_name = "ADDRESS")]
    pub trust_proxy: Vec<IpAddr>,
    /// Let in browsers from this site too, such as https://example.org. It may be repeated
    #[arg(long, value_name = "ORIGIN")]
    pub allow_origin: Vec<String>,
}

pub struct Site {
    pub node: Arc<Node>,
    pub config: SiteConfig,
    pub most_sockets: usize,
}

/// Who made a connection. A trusted proxy's are not limited, and have no permit.
#[derive(Clone)]
struct Peer(IpAddr, Option<Arc<Permit>>);

impl Site {
    /// Runs for ever.
    pub async fn serve(self, listener: TcpListener) {
        let site = Arc::new(self);
        let routes = Router::new()
            .route("/play", get(play))
            .route("/health", get(health))
            .route("/metrics", get(metrics));
        let routes = match &site.config.web {
            // The page and its worker name a version, so each use of them must be checked.
            Some(folder) => routes.fallback_service(SetResponseHeader::overriding(
                ServeDir::new(folder).precompressed_br().precompressed_gzip(),
                CACHE_CONTROL,
                HeaderValue::from_static("no-cache"),
            )),
            None => routes.route("/", get(NO_GAME)),
        };
        let routes = routes.with_state(Arc::clone(&site));
        loop {
            match listener.accept().await {
                Ok((stream, from)) => site.accept(stream, from.ip().to_canonical(), &routes),
                Err(error) => {
                    tracing::warn!("a connection could not be accepted: {error}");
                    tokio::time::sleep(Duration::from_millis(200)).await;
                }
            }
        }
    }

    fn accept(&self, stream: TcpStream, ip: IpAddr, routes: &Router) {
        let is_proxy = self.config.trust_proxy.contains(&ip);
        let permit = (!is_proxy).then(|| self.node.addresses.get(ip).hold(Resource::Http));
        let Ok(permit) = permit.transpose() else { return };
        let (peer, routes) =
            (Peer(ip, permit.map(Arc::new)), TowerToHyperService::new(routes.clone()));
        _ = stream.set_nodelay(true);
        let service = service_fn(move |mut request: hyper::Request<_>| {
            request.extensions_mut().insert(peer.clone());
            routes.call(request)
        });
        let connection = hyper::server::conn::http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEADER_PATIENCE)
            .max_buf_size(16 << 10)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades();
        tokio::spawn(tokio::time::timeout(LONGEST_CONNECTION, connection));
    }

    /// Only a browser sends an origin, and only a browser can be made to call by another site.
    fn allows_origin(&self, headers: &HeaderMap) -> bool {
        let text = |name| headers.get(name).map(|it: &HeaderValue| it.to_str().unwrap_or_default());
        text(ORIGIN).is_none_or(|origin| {
            let is_own = origin.split_once("://").is_some_and(|(_, host)| Some(host) == text(HOST));
            let is_named = |it: &String| it.trim_end_matches('/').eq_ignore_ascii_case(origin);
            is_own || self.config.allow_origin.iter().any(is_named)
        })
    }

    /// Each proxy adds whom it heard from to the end, so all before the last stranger may be made up.
    fn player_address(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lists = headers.get_all("x-forwarded-for").into_iter().flat_map(HeaderValue::to_str);
        let forwarded =
            lists.flat_map(|it| it.split(',')).rev().map_while(|it| it.trim().parse().ok());
        let mut chain = [peer].into_iter().chain(forwarded);
        chain.find(|it| !self.config.trust_proxy.contains(it)).unwrap_or(peer)
    }
}

async fn play(
    State(site): State<Arc<Site>>,
    Extension(Peer(peer, turnstile)): Extension<Peer>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !site.allows_origin(&headers) {
        let why = "Pages from that site may not play here. The operator can add --allow-origin.\n";
        return (StatusCode::FORBIDDEN, why).into_response();
    }
    let node = Arc::clone(&site.node);
    let address = node.addresses.get(site.player_address(peer, &headers));
    upgrade
        .read_buffer_size(512)
        .max_message_size(MOST_BYTES)
        .max_frame_size(MOST_BYTES)
        .max_write_buffer_size(2 * MOST_BYTES)
        .on_upgrade(|socket| connection::serve(socket, node, address, turnstile))
}

/// It leaves the database and Valkey out: without them a node still has matches to finish and let
/// players back into, and all nodes would fail at once.
async fn health(State(site): State<Arc<Site>>) -> (StatusCode, &'static str) {
    match site.node.is_draining() {
        true => (StatusCode::SERVICE_UNAVAILABLE, "draining\n"),
        false => (StatusCode::OK, "ok\n"),
    }
}

async fn metrics(State(site): State<Arc<Site>>) -> String {
    let sockets = site.most_sockets - site.node.sockets.available_permits();
    site.node.metrics.render(sockets, site.node.directory.codes().len())
}
