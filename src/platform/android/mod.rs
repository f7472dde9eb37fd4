//! Android: a NativeActivity, whose subclass in android/java has no code of its own.

#![allow(unsafe_code)]

mod intents;
mod jvm;
mod system;
mod talkback;
mod views;

use std::ffi::c_void;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use accesskit_android::InjectingAdapter;
use engine::render::Api;
use engine::save::Storage;
use engine::ui::{Export, Haptic, Insets, Outline, Receipt};
use glam::UVec2;
use jni::objects::JObject;
use jni::refs::Global;
use jni::{Env, JavaVM};
use winit::event_loop::EventLoop;
use winit::platform::android::EventLoopBuilderExtAndroid;
use winit::platform::android::activity::{AndroidApp, ndk_sys};
use winit::window::Window;

use self::jvm::{ACTIVITY, with_activity};
use self::talkback::CONTENT_VIEW;
use super::device::{Device, pixels};
use super::host::{Host, WindowError, no_display};
use super::reader::tree;
use super::{Folder, crash, inbox, player_launch, start_logging};
use crate::app::{CRASH_LOG, Delivery};

/// winit reports no change of insets or of the size of text, so they are asked for this often while
/// frames are drawn.
const ASKING_INTERVAL: Duration = Duration::from_millis(250);

unsafe extern "C" {
    /// android-activity's own entry point.
    fn ANativeActivity_onCreate(
        activity: *mut ndk_sys::ANativeActivity,
        state: *mut c_void,
        state_size: usize,
    );
    safe fn _exit(status: i32) -> !;
}

/// The entry point that the manifest names.
///
/// winit never returns from a destroyed activity, and cannot start a second event loop. So the
/// process ends with its activity; the app has saved by then, when it lost its window.
#[unsafe(no_mangle)]
unsafe extern "C" fn reprieve_on_create(
    activity: *mut ndk_sys::ANativeActivity,
    state: *mut c_void,
    state_size: usize,
) {
    extern "C" fn end_process(_: *mut ndk_sys::ANativeActivity) {
        _exit(0)
    }
    start_logging();
    // SAFETY: Android passes a live activity with its table of callbacks, on the thread that reads it.
    unsafe {
        let object: jni::sys::jobject = (*activity).clazz.cast();
        let adopted = JavaVM::from_raw((*activity).vm.cast()).attach_current_thread(|env| {
            let object = env.as_cast_raw::<Global<JObject>>(&object)?;
            adopt(env, &object)
        });
        ANativeActivity_onCreate(activity, state, state_size);
        (*(*activity).callbacks).onDestroy = Some(end_process);
        // Only now does the log lead anywhere.
        adopted.unwrap_or_else(|error| tracing::warn!("a call to Android failed: {error}"));
    }
}

fn adopt(env: &mut Env, activity: &JObject) -> jni::errors::Result<()> {
    _ = ACTIVITY.set(env.new_global_ref(activity)?);
    intents::listen(env, activity)?;
    let view = views::content_view(env, activity)?;
    _ = CONTENT_VIEW.set(env.new_global_ref(view)?);
    Ok(())
}

/// android-activity calls this on a thread of its own, and sends standard error to logcat.
#[unsafe(no_mangle)]
fn android_main(app: AndroidApp) {
    if let Err(error) = run(app) {
        tracing::error!("{error}");
    }
}

fn run(app: AndroidApp) -> Result<(), WindowError> {
    let folder = app.internal_data_path().map_or_else(Folder::usual, Folder::new);
    // A panic has left a fuller account.
    if let (Some(Some(exit)), Ok(None)) =
        (with_activity(system::last_crash), folder.read(CRASH_LOG))
    {
        crash::record(&folder, exit);
    }
    let event_loop =
        EventLoop::builder().with_android_app(app.clone()).build().map_err(no_display)?;
    let android = Android {
        reader: talkback::inject(&app),
        app,
        insets: Insets::default(),
        text_size: 1.0,
        asked: None,
        answers: mpsc::channel(),
    };
    Host::new(player_launch(Arc::new(folder)), android)?.run(event_loop)
}

struct Android {
    app: AndroidApp,
    reader: Option<InjectingAdapter>,
    insets: Insets,
    text_size: f32,
    asked: Option<Instant>,
    answers: (Sender<Insets>, Receiver<Insets>),
}

impl Android {
    /// Runs `act` a moment later, where views may be touched.
    fn on_main_thread(
        &self,
        act: impl FnOnce(&mut Env, &JObject) -> jni::errors::Result<()> + Send + 'static,
    ) {
        self.app.run_on_java_main_thread(Box::new(|| _ = with_activity(act)));
    }
}

impl Device for Android {
    const LOSES_WINDOW: bool = true;
    const WAITS_ON_FAILURE: bool = true;

    /// On GLES, wgpu copies the frame into a corner of the window instead.
    fn stretches(api: Api) -> bool {
        api == Api::Native
    }

    fn shown(&mut self, _: &Window) {
        self.on_main_thread(views::fill_screen);
    }

    /// From Android 15, a game that does not ask gets 60 frames a second on any display.
    fn set_frame_rate(&mut self, hertz: f32) {
        type SetFrameRate = unsafe extern "C" fn(*mut ndk_sys::ANativeWindow, f32, i8) -> i32;
        const COMPATIBILITY_DEFAULT: i8 = 0;
        let Some(window) = self.app.native_window().filter(|_| AndroidApp::sdk_version() >= 30)
        else {
            return;
        };
        // SAFETY: this is the function's type, and the window is live. It is looked up, since Android 8
        // would not load a library that was linked with it.
        let status = unsafe {
            libloading::Library::new("libnativewindow.so").and_then(|library| {
                let set = library.get::<SetFrameRate>(b"ANativeWindow_setFrameRate\0")?;
                Ok(set(window.ptr().as_ptr(), hertz, COMPATIBILITY_DEFAULT))
            })
        };
        if !matches!(status, Ok(0)) {
            tracing::warn!("the display keeps its usual rate: {status:?}");
        }
    }

    fn surface(&mut self, window: &Window) -> (UVec2, Insets) {
        self.insets = self.answers.1.try_iter().last().unwrap_or(self.insets);
        if self.asked.is_none_or(|asked| asked.elapsed() >= ASKING_INTERVAL) {
            self.asked = Some(Instant::now());
            self.text_size = with_activity(system::font_scale).unwrap_or(self.text_size);
            let answer = self.answers.0.clone();
            self.on_main_thread(move |env, activity| {
                views::insets(env, activity).map(|it| _ = answer.send(it))
            });
        }
        (pixels(window.inner_size()), self.insets)
    }

    fn text_size(&self) -> f32 {
        self.text_size
    }

    fn show_outline(&mut self, outline: &Outline, pixels_per_dp: f32) {
        self.reader.iter_mut().for_each(|it| it.update_if_active(|| tree(outline, pixels_per_dp)));
    }

    fn share_text(&mut self, text: String) {
        self.on_main_thread(move |env, activity| intents::share_text(env, activity, &text));
    }

    fn share_file(&mut self, file: Export) {
        self.app.run_on_java_main_thread(Box::new(move || {
            if with_activity(|env, activity| intents::save_file(env, activity, &file))
                .flatten()
                .is_none()
            {
                inbox::post(Delivery::Shared(Receipt::Failed));
            }
        }));
    }

    /// Android 8 can make its clipboard manager only on a thread that has a Java looper.
    fn paste(&mut self) {
        self.app.run_on_java_main_thread(Box::new(|| {
            let text = with_activity(system::clipboard_text).flatten();
            inbox::post(Delivery::Pasted(text.unwrap_or_default()));
        }));
    }

    fn pick_file(&mut self) {
        self.on_main_thread(intents::pick_file);
    }

    fn reach_local_network(&mut self) {
        with_activity(system::prefer_wi_fi);
    }

    fn reach_internet(&mut self) {
        with_activity(system::use_any_network);
    }

    fn haptic(&mut self, haptic: Haptic) {
        self.on_main_thread(move |env, activity| views::haptic(env, activity, haptic));
    }

    fn keep_awake(&mut self, awake: bool) {
        self.on_main_thread(move |env, activity| views::keep_screen_on(env, activity, awake));
    }

    fn leave(&mut self) {
        self.on_main_thread(views::move_to_back);
    }

    fn fail(&mut self, cause: &str, message: &str) {
        tracing::error!("{cause}");
        let message = message.to_owned();
        self.on_main_thread(move |env, activity| views::alert(env, activity, &message));
    }
}
