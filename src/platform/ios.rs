//! iOS. ios/main.m starts the audio session, holds the scene delegate, and calls in here.

#![allow(unsafe_code)]

use std::ffi::c_void;
use std::sync::Arc;

use engine::render::Api;
use engine::ui::{Haptic, Insets};
use glam::UVec2;
use objc2::rc::Retained;
use objc2_foundation::MainThreadMarker;
use objc2_ui_kit::{UIApplication, UIImpactFeedbackGenerator, UIImpactFeedbackStyle};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::platform::ios::{ScreenEdge, WindowAttributesExtIOS};
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::{Window, WindowAttributes};

use super::device::{Device, pixels};
use super::host::{Host, WindowError, no_display};
use super::{Folder, player_launch, start_logging};

/// Puts the window of a `UIView` into the app's scene. winit knows nothing of scenes.
type AdoptView = extern "C" fn(view: *mut c_void);

/// Takes over the main thread. It returns only if the app cannot start.
#[unsafe(no_mangle)]
extern "C" fn reprieve_main(adopt_view: AdoptView) {
    start_logging();
    if let Err(error) = run(adopt_view) {
        tracing::error!("{error}");
    }
}

fn run(adopt_view: AdoptView) -> Result<(), WindowError> {
    let main_thread = MainThreadMarker::new().ok_or_else(|| no_display("not the main thread"))?;
    let ios = Ios { main_thread, adopt_view, generator: None };
    let mut folder = Folder::usual();
    // The Files app shows this folder.
    folder.exports = std::env::home_dir().map_or(folder.exports, |home| home.join("Documents"));
    Host::new(player_launch(Arc::new(folder)), ios)?.run(EventLoop::new().map_err(no_display)?)
}

struct Ios {
    main_thread: MainThreadMarker,
    adopt_view: AdoptView,
    /// Made on first use, when UIKit is running.
    generator: Option<Retained<UIImpactFeedbackGenerator>>,
}

impl Device for Ios {
    const NEEDS_POLLING: bool = true;

    fn stretches(_: Api) -> bool {
        true
    }

    fn window_attributes(&self, _: &ActiveEventLoop) -> WindowAttributes {
        // The launcher is at the bottom edge, where a drag must not send the app home.
        Window::default_attributes()
            .with_prefers_status_bar_hidden(true)
            .with_preferred_screen_edges_deferring_system_gestures(ScreenEdge::BOTTOM)
    }

    fn shown(&mut self, window: &Window) {
        if let Ok(RawWindowHandle::UiKit(handle)) = window.window_handle().map(|it| it.as_raw()) {
            (self.adopt_view)(handle.ui_view.as_ptr());
        }
    }

    /// winit's inner rectangle is the safe area, and its outer one the whole window.
    fn surface(&mut self, window: &Window) -> (UVec2, Insets) {
        let (whole, safe) = (pixels(window.outer_size()), pixels(window.inner_size()));
        let (Ok(outer), Ok(inner)) = (window.outer_position(), window.inner_position()) else {
            return (whole, Insets::default());
        };
        let before = glam::ivec2(inner.x - outer.x, inner.y - outer.y).as_vec2();
        let after = whole.as_vec2() - safe.as_vec2() - before;
        (whole, Insets { top: before.y, right: after.x, bottom: after.y, left: before.x })
    }

    fn haptic(&mut self, haptic: Haptic) {
        let intensity = match haptic {
            Haptic::Light => 0.4,
            Haptic::Medium => 0.7,
            Haptic::Heavy => 1.0,
        };
        // Its replacement needs iOS 17.5.
        #[allow(deprecated)]
        // SAFETY: this is the main thread. A device with no haptics ignores both calls.
        unsafe {
            let make = || {
                UIImpactFeedbackGenerator::initWithStyle(
                    self.main_thread.alloc(),
                    UIImpactFeedbackStyle::Heavy,
                )
            };
            self.generator.get_or_insert_with(make).impactOccurredWithIntensity(intensity);
        }
    }

    fn keep_awake(&mut self, awake: bool) {
        // SAFETY: this is the main thread, and the application is running.
        unsafe { UIApplication::sharedApplication(self.main_thread).setIdleTimerDisabled(awake) }
    }

    /// An iOS app cannot end itself politely, and must not sit there blank.
    fn fail(&mut self, message: &str) {
        tracing::error!("{message}");
        std::process::exit(1);
    }
}
