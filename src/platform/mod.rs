//! The winit host, and the only code that differs by target.

#[cfg(target_os = "android")]
mod android;
mod crash;
#[cfg_attr(
    any(target_family = "wasm", target_os = "android", target_os = "ios"),
    path = "desktop_nothing.rs"
)]
mod desktop;
mod device;
mod events;
mod folder;
mod graphics;
mod host;
mod inbox;
#[cfg(target_os = "ios")]
mod ios;
mod keys;
mod losses;
#[cfg_attr(target_family = "wasm", path = "network_web.rs")]
mod network;
#[cfg(not(target_family = "wasm"))]
mod reader;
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

use bubbles::duel::internet::Access;
use engine::Traits;
use engine::save::Storage;
use engine::ui::Language;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt::MakeWriter;
use tracing_subscriber::fmt::writer::MakeWriterExt;
use tracing_subscriber::prelude::*;

use crate::app::Launch;

pub use self::desktop::run_window;
pub use self::folder::Folder;
pub use self::host::WindowError;
pub use self::keys::key_named;
pub use self::network::{NETWORK, TRANSPORT};

/// The app as a player starts it: in the system's language, with matches never seen before.
pub fn player_launch(storage: Arc<dyn Storage>) -> Launch {
    let spoken = sys_locale::get_locales().find_map(|locale| Language::of_locale(&locale));
    Launch {
        storage,
        network: NETWORK,
        access: Access {
            transport: Some(TRANSPORT),
            usual_server: option_env!("REPRIEVE_SERVER").and_then(|it| it.parse().ok()),
        },
        traits: Traits {
            has_choice_of_api: cfg!(not(any(target_family = "wasm", target_vendor = "apple"))),
            may_erase_saves: false,
        },
        usual_language: spoken.unwrap_or_default(),
        seed: fresh_seed(),
        ..Launch::default()
    }
}

pub fn fresh_seed() -> u64 {
    web_time::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64
}

/// The game's own notes, and the errors of its libraries, go to standard error.
pub fn start_logging() {
    log_to(std::io::stderr);
}

fn log_to(writer: impl for<'a> MakeWriter<'a> + Send + Sync + 'static) {
    // Libraries warn of much that is in order: winit does so of every event that it does not pass on.
    let filter = Targets::new().with_default(Level::ERROR).with_target("reprieve", Level::INFO);
    let format = tracing_subscriber::fmt().without_time().with_ansi(false).with_target(false);
    _ = format.with_writer(writer.and(|| crash::Recent)).finish().with(filter).try_init();
}
