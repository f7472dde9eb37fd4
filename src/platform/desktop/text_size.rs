//! The size of text that the desktop's owner has chosen, where 1 is the usual. It is read once.

/// On X11 it is part of `Xft.dpi`, by which winit already scales the whole window.
#[cfg(target_os = "linux")]
pub(super) fn chosen() -> Option<f32> {
    if !super::libraries::uses_wayland() {
        return None;
    }
    let query = ["get", "org.gnome.desktop.interface", "text-scaling-factor"];
    let answer = std::process::Command::new("gsettings").args(query).output().ok()?;
    String::from_utf8_lossy(&answer.stdout).trim().parse().ok()
}

#[cfg(windows)]
pub(super) fn chosen() -> Option<f32> {
    let settings = windows_registry::CURRENT_USER.open(r"Software\Microsoft\Accessibility").ok()?;
    Some(settings.get_u32("TextScaleFactor").ok()? as f32 / 100.0)
}

/// macOS tells only Apple's own apps.
#[cfg(not(any(target_os = "linux", windows)))]
pub(super) fn chosen() -> Option<f32> {
    None
}
