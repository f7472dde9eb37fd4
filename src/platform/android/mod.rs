//! Android: a NativeActivity, with no Java of our own.

#![allow(unsafe_code)]

mod java;

use std::ffi::c_void;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use engine::render::Api;
use engine::ui::{Haptic, Insets};
use glam::UVec2;
use jni::Env;
use jni::objects::JObject;
use jni::refs::Global;
use winit::event_loop::EventLoop;
use winit::platform::android::EventLoopBuilderExtAndroid;
use winit::platform::android::activity::{AndroidApp, ndk_sys};
use winit::window::Window;

use super::device::{Device, pixels};
use super::host::{Host, WindowError, no_display};
use super::{Folder, player_launch, start_logging};

/// winit reports no change of insets, so they are asked for this often while frames are drawn.
const INSETS_INTERVAL: Duration = Duration::from_millis(250);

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
    // SAFETY: Android passes a live activity with its table of callbacks, on the thread that reads it.
    unsafe {
        ANativeActivity_onCreate(activity, state, state_size);
        (*(*activity).callbacks).onDestroy = Some(end_process);
    }
}

/// android-activity calls this on a thread of its own, and sends standard error to logcat.
#[unsafe(no_mangle)]
fn android_main(app: AndroidApp) {
    start_logging();
    if let Err(error) = run(app) {
        tracing::error!("{error}");
    }
}

fn run(app: AndroidApp) -> Result<(), WindowError> {
    let mut folder = app.internal_data_path().map_or_else(Folder::usual, Folder::new);
    folder.exports = app.external_data_path().unwrap_or(folder.exports);
    let event_loop =
        EventLoop::builder().with_android_app(app.clone()).build().map_err(no_display)?;
    let android = Android { app, insets: Insets::default(), asked: None, answers: mpsc::channel() };
    Host::new(player_launch(Arc::new(folder)), android)?.run(event_loop)
}

struct Android {
    app: AndroidApp,
    insets: Insets,
    asked: Option<Instant>,
    answers: (Sender<Insets>, Receiver<Insets>),
}

impl Android {
    /// Views may only be touched on Java's main thread, so `call` runs there, a moment later.
    /// An exception is caught and logged.
    fn call(
        &self,
        call: impl FnOnce(&mut Env, &JObject) -> jni::errors::Result<()> + Send + 'static,
    ) {
        let app = self.app.clone();
        self.app.run_on_java_main_thread(Box::new(move || {
            // SAFETY: the pointer is this process's virtual machine.
            let machine = unsafe { jni::JavaVM::from_raw(app.vm_as_ptr().cast()) };
            let result = machine.attach_current_thread(|env| {
                let raw: jni::sys::jobject = app.activity_as_ptr().cast();
                // SAFETY: it is a global reference, which `app` keeps alive and the cast only borrows.
                let activity = unsafe { env.as_cast_raw::<Global<JObject>>(&raw)? };
                call(env, &activity)
            });
            if let Err(error) = result {
                tracing::warn!("a call to Android failed: {error}");
            }
        }));
    }
}

impl Device for Android {
    const LOSES_WINDOW: bool = true;

    /// On GLES, wgpu copies the frame into a corner of the window instead.
    fn stretches(api: Api) -> bool {
        api == Api::Native
    }

    fn shown(&mut self, _: &Window) {
        self.call(java::fill_screen);
    }

    fn surface(&mut self, window: &Window) -> (UVec2, Insets) {
        self.insets = self.answers.1.try_iter().last().unwrap_or(self.insets);
        if self.asked.is_none_or(|asked| asked.elapsed() >= INSETS_INTERVAL) {
            self.asked = Some(Instant::now());
            let answer = self.answers.0.clone();
            self.call(move |env, activity| {
                java::insets(env, activity).map(|it| _ = answer.send(it))
            });
        }
        (pixels(window.inner_size()), self.insets)
    }

    fn haptic(&mut self, haptic: Haptic) {
        self.call(move |env, activity| java::haptic(env, activity, haptic));
    }

    fn keep_awake(&mut self, awake: bool) {
        self.call(move |env, activity| java::keep_screen_on(env, activity, awake));
    }

    fn leave(&mut self) {
        self.call(java::move_to_back);
    }
}
