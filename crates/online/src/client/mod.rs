//! The game's end of a connection. It is handed the time, and never waits.

#[cfg(feature = "native")]
mod native;
mod pacing;
mod query;
mod session;
mod socket;
mod table;
mod timeline;

#[cfg(feature = "native")]
pub use native::NATIVE;
pub use query::Query;
pub use session::{Caller, Problem};
pub use socket::{Closed, Socket, Transport};
pub use table::{Game, Table};
pub use timeline::Timeline;
