//! Looks for the libraries that winit loads as it runs, since it panics without some of them.

#![allow(unsafe_code)]

use std::env;

use crate::platform::WindowError;

/// Each with its package in Debian and Ubuntu.
type Needs = &'static [(&'static str, &'static str)];

const KEYBOARD: (&str, &str) = ("libxkbcommon.so.0", "libxkbcommon0");
const WAYLAND: Needs = &[KEYBOARD, ("libwayland-client.so.0", "libwayland-client0")];
const X11: Needs = &[
    KEYBOARD,
    ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
    ("libX11.so.6", "libx11-6"),
    ("libX11-xcb.so.1", "libx11-xcb1"),
    ("libXcursor.so.1", "libxcursor1"),
    ("libXi.so.6", "libxi6"),
];

fn is_set(name: &str) -> bool {
    env::var_os(name).is_some_and(|value| !value.is_empty())
}

/// As winit chooses.
pub(super) fn uses_wayland() -> bool {
    is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET")
}

pub(super) fn check() -> Result<(), WindowError> {
    let needs = match (uses_wayland(), is_set("DISPLAY")) {
        (true, _) => WAYLAND,
        (false, true) => X11,
        (false, false) => &[],
    };
    for &(library, package) in needs {
        // SAFETY: these are the system's own, and winit is about to load them too.
        let loaded = unsafe { libloading::Library::new(library) };
        std::mem::forget(loaded.map_err(|_| WindowError::NoLibrary { library, package })?);
    }
    Ok(())
}
