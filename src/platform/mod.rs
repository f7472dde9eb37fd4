//! The winit host, and the only code that differs by target.

mod events;
mod graphics;
mod keys;
mod task;
#[cfg_attr(
    any(target_family = "wasm", target_os = "android", target_os = "ios"),
    path = "watch_nothing.rs"
)]
mod watch;
mod window;

pub use keys::key_named;
pub use window::{WindowError, run_window};

use crate::ui::Language;

pub fn system_language() -> Language {
    sys_locale::get_locales().find_map(|locale| Language::of_locale(&locale)).unwrap_or_default()
}

/// Differs from run to run.
pub fn fresh_seed() -> u64 {
    web_time::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64
}
