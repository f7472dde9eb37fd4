//! Reaches Java from any thread. An exception is caught and logged.

use std::sync::OnceLock;

use jni::errors::Result;
use jni::objects::{JObject, JString};
use jni::refs::Global;
use jni::{Env, JavaVM};

/// Calls a method, and returns from the enclosing function if it throws.
macro_rules! call {
    ($env:expr, $object:expr, $name:tt, $signature:tt $(, $argument:expr)*) => {
        $env.call_method(
            $object,
            jni::jni_str!($name),
            jni::jni_sig!($signature),
            &[$(jni::JValue::from($argument)),*],
        )?
    };
}
pub(super) use call;

/// The process ends with its activity, so there is only ever one.
pub(super) static ACTIVITY: OnceLock<Global<JObject<'static>>> = OnceLock::new();

/// Views may only be touched on Java's main thread. Anything else may be called from any.
pub(super) fn with_activity<T>(act: impl FnOnce(&mut Env, &JObject) -> Result<T>) -> Option<T> {
    let activity = ACTIVITY.get()?;
    let result =
        JavaVM::singleton().and_then(|vm| vm.attach_current_thread(|env| act(env, activity)));
    result.inspect_err(|error| tracing::warn!("a call to Android failed: {error}")).ok()
}

pub(super) fn system_service<'a>(
    env: &mut Env<'a>,
    activity: &JObject,
    name: &str,
) -> Result<JObject<'a>> {
    let name = env.new_string(name)?;
    call!(env, activity, "getSystemService", "(Ljava/lang/String;)Ljava/lang/Object;", &name).l()
}

/// What `toString` gives, or `None` for null.
pub(super) fn text_of(env: &mut Env, object: JObject) -> Result<Option<String>> {
    if object.is_null() {
        return Ok(None);
    }
    let text = call!(env, object, "toString", "()Ljava/lang/String;").l()?;
    env.cast_local::<JString>(text)?.try_to_string(env).map(Some)
}
