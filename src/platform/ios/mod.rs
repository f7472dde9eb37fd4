//! iOS. ios/main.m only calls in here.

#![allow(unsafe_code)]

mod display_link;
mod scene;
mod sharing;

use std::net::{Ipv6Addr, SocketAddrV6, UdpSocket};
use std::sync::Arc;

use engine::render::Api;
use engine::ui::{Export, Haptic, Insets, Outline};
use glam::UVec2;
use objc2::rc::Retained;
use objc2_avf_audio::{AVAudioSession, AVAudioSessionCategoryAmbient};
use objc2_foundation::{MainThreadMarker, NSString};
use objc2_ui_kit::{
    UIAlertController, UIAlertControllerStyle, UIApplication, UIFontMetrics,
    UIImpactFeedbackGenerator, UIImpactFeedbackStyle, UIPasteboard,
};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::platform::ios::{ScreenEdge, WindowAttributesExtIOS};
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::{Window, WindowAttributes};

use self::display_link::DisplayLink;
use self::sharing::Sharing;
use super::device::{Device, pixels};
use super::host::{Host, WindowError, no_display};
use super::reader::{Listener, tree};
use super::{Folder, inbox, player_launch, start_logging};
use crate::app::Delivery;

/// Takes over the main thread. It returns only if the app cannot start.
#[unsafe(no_mangle)]
extern "C" fn reprieve_main() {
    start_logging();
    if let Err(error) = run() {
        tracing::error!("{error}");
    }
}

fn run() -> Result<(), WindowError> {
    let main_thread = MainThreadMarker::new().ok_or_else(|| no_display("not the main thread"))?;
    scene::register();
    choose_ambient_sound();
    let sharing = Sharing::new(main_thread);
    let ios = Ios { main_thread, sharing, display_link: None, reader: None, generator: None };
    let host = Host::new(player_launch(Arc::new(Folder::usual())), ios)?;
    host.run(EventLoop::new().map_err(no_display)?)
}

/// It follows the silent switch, and lets the player's own music go on.
fn choose_ambient_sound() {
    // SAFETY: the category is one of the framework's constants.
    let chosen = unsafe {
        AVAudioSessionCategoryAmbient
            .map(|it| AVAudioSession::sharedInstance().setCategory_error(it))
    };
    if let Some(Err(error)) = chosen {
        tracing::warn!("the audio session keeps its usual category: {error}");
    }
}

struct Ios {
    main_thread: MainThreadMarker,
    sharing: Retained<Sharing>,
    display_link: Option<DisplayLink>,
    reader: Option<accesskit_winit::Adapter>,
    /// Made on first use, when UIKit is running.
    generator: Option<Retained<UIImpactFeedbackGenerator>>,
}

impl Device for Ios {
    const WAITS_ON_FAILURE: bool = true;

    fn stretches(_: Api) -> bool {
        true
    }

    fn window_attributes(&self, _: &ActiveEventLoop) -> WindowAttributes {
        // The launcher is at the bottom edge, where a drag must not send the app home.
        Window::default_attributes()
            .with_prefers_status_bar_hidden(true)
            .with_preferred_screen_edges_deferring_system_gestures(ScreenEdge::BOTTOM)
    }

    fn opened(&mut self, event_loop: &ActiveEventLoop, window: &Arc<Window>) {
        self.display_link = Some(DisplayLink::new(Arc::clone(window), self.main_thread));
        self.reader = Some(accesskit_winit::Adapter::with_direct_handlers(
            event_loop, window, Listener, Listener, Listener,
        ));
    }

    fn shown(&mut self, window: &Window) {
        if let Ok(RawWindowHandle::UiKit(handle)) = window.window_handle().map(|it| it.as_raw()) {
            // SAFETY: the handle is of a live UIView.
            scene::adopt(unsafe { handle.ui_view.cast().as_ref() });
        }
    }

    fn want_frame(&mut self, _: &Window, is_wanted: bool) {
        self.display_link.iter().for_each(|link| link.set_running(is_wanted));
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

    fn text_size(&self) -> f32 {
        const BODY_POINTS: f64 = 17.0;
        // SAFETY: this is the main thread.
        let scaled = unsafe { UIFontMetrics::defaultMetrics().scaledValueForValue(BODY_POINTS) };
        (scaled / BODY_POINTS) as f32
    }

    fn show_outline(&mut self, outline: &Outline, pixels_per_dp: f32) {
        self.reader.iter_mut().for_each(|it| it.update_if_active(|| tree(outline, pixels_per_dp)));
    }

    fn share_text(&mut self, text: String) {
        self.sharing.share_text(&text);
    }

    fn share_file(&mut self, file: Export) {
        self.sharing.share_file(&file);
    }

    /// Reading it may put up a question, which would send events to winit.
    fn paste(&mut self) {
        scene::later(|| {
            // SAFETY: it is a plain getter.
            let text = unsafe { UIPasteboard::generalPasteboard().string() };
            inbox::post(Delivery::Pasted(text.map(|it| it.to_string()).unwrap_or_default()));
        });
    }

    fn pick_file(&mut self) {
        self.sharing.pick_file();
    }

    /// iOS asks the player when a socket is first aimed at a neighbour. Connecting one sends nothing,
    /// and gets the question out of the way before a call is being timed.
    fn reach_local_network(&mut self) {
        const NEIGHBOUR: Ipv6Addr = Ipv6Addr::new(0xFE80, 0, 0, 0, 0, 0, 0, 0xD1E);
        const DISCARD_PORT: u16 = 9;
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let wi_fi = interfaces.iter().filter(|it| it.name.starts_with("en"));
        for index in wi_fi.filter_map(|it| it.index) {
            let address = SocketAddrV6::new(NEIGHBOUR, DISCARD_PORT, 0, index);
            _ = UdpSocket::bind((Ipv6Addr::UNSPECIFIED, 0)).and_then(|it| it.connect(address));
        }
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

    /// An iOS app cannot end itself politely, so the message stays until the player leaves.
    fn fail(&mut self, cause: &str, message: &str) {
        tracing::error!("{cause}");
        self.display_link.iter().for_each(|link| link.set_running(false));
        let (message, style) = (NSString::from_str(message), UIAlertControllerStyle::Alert);
        // SAFETY: this is the main thread.
        let alert = unsafe {
            UIAlertController::alertControllerWithTitle_message_preferredStyle(
                None,
                Some(&message),
                style,
                self.main_thread,
            )
        };
        scene::present(Retained::into_super(alert));
    }
}
