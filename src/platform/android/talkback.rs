//! The screen reader's way into a NativeActivity.

use std::sync::OnceLock;

use accesskit_android::{InjectingAdapter, jni as their_jni};
use jni::objects::JObject;
use jni::refs::Global;
use winit::platform::android::activity::{AndroidApp, ndk_sys};

use crate::platform::reader::Listener;

/// Found on Java's main thread, as the activity is made.
pub(super) static CONTENT_VIEW: OnceLock<Global<JObject<'static>>> = OnceLock::new();

/// It does nothing until a screen reader first asks for the tree.
pub(super) fn inject(app: &AndroidApp) -> Option<InjectingAdapter> {
    // SAFETY: these are this process's virtual machine, and a global reference that is never deleted.
    let (machine, view) = unsafe {
        let view = their_jni::objects::JObject::from_raw(CONTENT_VIEW.get()?.as_raw().cast());
        (their_jni::JavaVM::from_raw(app.vm_as_ptr().cast()).ok()?, view)
    };
    Some(InjectingAdapter::new(&mut machine.get_env().ok()?, &view, Listener, Listener))
}

unsafe extern "C" {
    fn __real_AInputQueue_finishEvent(
        queue: *mut ndk_sys::AInputQueue,
        event: *mut ndk_sys::AInputEvent,
        is_handled: i32,
    );
}

/// A finger that explores the screen arrives as hovering. winit claims every motion event, so that
/// none would reach the view. The linker's `--wrap` sends its call here, which gives those back.
#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap_AInputQueue_finishEvent(
    queue: *mut ndk_sys::AInputQueue,
    event: *mut ndk_sys::AInputEvent,
    is_handled: i32,
) {
    use ndk_sys::{
        AINPUT_EVENT_TYPE_MOTION, AMOTION_EVENT_ACTION_HOVER_ENTER,
        AMOTION_EVENT_ACTION_HOVER_EXIT, AMOTION_EVENT_ACTION_HOVER_MOVE,
    };
    // SAFETY: the event is live until it has been finished.
    unsafe {
        let is_hover = ndk_sys::AInputEvent_getType(event) as u32 == AINPUT_EVENT_TYPE_MOTION
            && matches!(
                ndk_sys::AMotionEvent_getAction(event) as u32,
                AMOTION_EVENT_ACTION_HOVER_ENTER
                    | AMOTION_EVENT_ACTION_HOVER_MOVE
                    | AMOTION_EVENT_ACTION_HOVER_EXIT
            );
        __real_AInputQueue_finishEvent(queue, event, if is_hover { 0 } else { is_handled });
    }
}
