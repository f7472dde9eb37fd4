//! A server's address, and the links that lead to its rooms.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Entry, RoomCode};

/// The address that a browser opens, with no slash at its end.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ServerUrl(String);

impl ServerUrl {
    pub const LONGEST: usize = 100;

    /// Of its WebSocket.
    pub fn socket(&self) -> String {
        format!("{}/play", self.0.replacen("http", "ws", 1))
    }
}

impl FromStr for ServerUrl {
    type Err = &'static str;

    /// A bare name is taken to have TLS.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().split(['#', '?']).next().unwrap_or_default();
        let (scheme, rest) = text.split_once("://").unwrap_or(("https", text));
        let (host, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let (scheme, host) = (scheme.to_ascii_lowercase(), host.to_ascii_lowercase());
        let is_made_of = |text: &str, signs: &str| {
            text.chars().all(|it| it.is_ascii_alphanumeric() || signs.contains(it))
        };
        let usual_port = match scheme.as_str() {
            "http" => ":80",
            "https" => ":443",
            _ => return Err("an address starts with https:// or http://"),
        };
        let host = host.strip_suffix(usual_port).unwrap_or(&host);
        if host.is_empty() || !is_made_of(host, ".-:[]") || !is_made_of(path, "/.-_~%") {
            return Err("that is not an address such as https://example.org");
        }
        let path = path.trim_end_matches("index.html").trim_end_matches('/');
        let url = format!("{scheme}://{host}{path}");
        (url.len() <= Self::LONGEST).then_some(Self(url)).ok_or("it is over 100 characters")
    }
}

impl TryFrom<String> for ServerUrl {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<ServerUrl> for String {
    fn from(url: ServerUrl) -> Self {
        url.0
    }
}

impl fmt::Display for ServerUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// A link such as `https://example.org/#room/12345678`. A browser opens it as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub server: ServerUrl,
    pub room: RoomCode,
    pub is_to_watch: bool,
}

impl Invitation {
    /// The first in a message, wherever in it that stands.
    pub fn find_in(message: &str) -> Option<Self> {
        message.split_whitespace().find_map(|word| {
            let (server, place) =
                word[word.to_ascii_lowercase().find("http")?..].split_once('#')?;
            let (place, rest) = place.split_once('/')?;
            let is_to_watch = place.eq_ignore_ascii_case("watch");
            let room = rest.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()?;
            let invitation = Self { server: server.parse().ok()?, room, is_to_watch };
            (is_to_watch || place.eq_ignore_ascii_case("room")).then_some(invitation)
        })
    }

    pub fn entry(&self) -> Entry {
        if self.is_to_watch { Entry::Watch(self.room) } else { Entry::Join(self.room) }
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = if self.is_to_watch { "watch" } else { "room" };
        write!(formatter, "{}/#{place}/{}", self.server, self.room)
    }
}
