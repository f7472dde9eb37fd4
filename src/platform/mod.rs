//! The winit host, and the only code that differs by target.

#[cfg(target_os = "android")]
mod android;
mod desktop;
mod device;
mod events;
mod folder;
#[cfg_attr(
    any(
        not(feature = "gamepad"),
        target_family = "wasm",
        target_os = "android",
        target_os = "ios"
    ),
    path = "gamepad_nothing.rs"
)]
mod gamepad;
mod graphics;
mod host;
#[cfg(target_os = "ios")]
mod ios;
mod keys;
mod losses;
#[cfg_attr(target_family = "wasm", path = "network_nothing.rs")]
mod network;
#[cfg_attr(not(feature = "speaker"), path = "speaker_nothing.rs")]
mod speaker;
mod task;
#[cfg_attr(
    any(target_family = "wasm", target_os = "android", target_os = "ios"),
    path = "watch_nothing.rs"
)]
mod watch;
#[cfg(target_family = "wasm")]
mod web;

use std::sync::Arc;

use engine::save::Storage;
use engine::ui::Language;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt::MakeWriter;
use tracing_subscriber::prelude::*;

use crate::app::Launch;

pub use self::desktop::run_window;
pub use self::folder::Folder;
pub use self::host::WindowError;
pub use self::keys::key_named;
pub use self::network::NETWORK;

/// The app as a player starts it: in the system's language, with matches never seen before.
pub fn player_launch(storage: Arc<dyn Storage>) -> Launch {
    let spoken = sys_locale::get_locales().find_map(|locale| Language::of_locale(&locale));
    Launch {
        storage,
        network: NETWORK,
        usual_language: spoken.unwrap_or_default(),
        seed: fresh_seed(),
        ..Launch::default()
    }
}

pub fn fresh_seed() -> u64 {
    web_time::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64
}

/// Warnings, errors and the game's own notes go to standard error.
pub fn start_logging() {
    log_to(std::io::stderr);
}

fn log_to(writer: impl for<'a> MakeWriter<'a> + Send + Sync + 'static) {
    // On phones winit warns of every event that it does not pass on, on iOS once a frame.
    let levels = [("winit", Level::ERROR), ("reprieve", Level::INFO)];
    let filter = Targets::new().with_default(Level::WARN).with_targets(levels);
    let format = tracing_subscriber::fmt().without_time().with_target(false);
    _ = format.with_writer(writer).finish().with(filter).try_init();
}
