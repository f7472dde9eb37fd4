//! The activity's window and views, for Java's main thread alone. A call that needs more than API 26 says so.

use engine::ui::{Haptic, Insets};
use jni::errors::Result;
use jni::objects::JObject;
use jni::strings::JNIStr;
use jni::{Env, JValue, jni_sig, jni_str};
use winit::platform::android::activity::AndroidApp;

use super::jvm::call;

fn window<'a>(env: &mut Env<'a>, activity: &JObject) -> Result<JObject<'a>> {
    call!(env, activity, "getWindow", "()Landroid/view/Window;").l()
}

fn decor_view<'a>(env: &mut Env<'a>, activity: &JObject) -> Result<JObject<'a>> {
    let window = window(env, activity)?;
    call!(env, window, "getDecorView", "()Landroid/view/View;").l()
}

/// The view that NativeActivity fills its window with.
pub(super) fn content_view<'a>(env: &mut Env<'a>, activity: &JObject) -> Result<JObject<'a>> {
    const ID_CONTENT: i32 = 0x0102_0002;
    let frame = call!(env, activity, "findViewById", "(I)Landroid/view/View;", ID_CONTENT).l()?;
    call!(env, frame, "getChildAt", "(I)Landroid/view/View;", 0).l()
}

/// Hides the system's bars until they are swiped in, and draws under a notch.
pub(super) fn fill_screen(env: &mut Env, activity: &JObject) -> Result<()> {
    // View.SYSTEM_UI_FLAG_: IMMERSIVE_STICKY, LAYOUT_FULLSCREEN, LAYOUT_HIDE_NAVIGATION,
    // FULLSCREEN and HIDE_NAVIGATION.
    const IMMERSIVE: i32 = 0x1000 | 0x400 | 0x200 | 0x4 | 0x2;
    const CUTOUT_MODE_SHORT_EDGES: i32 = 1;

    let view = decor_view(env, activity)?;
    call!(env, view, "setSystemUiVisibility", "(I)V", IMMERSIVE);
    if AndroidApp::sdk_version() >= 28 {
        let window = window(env, activity)?;
        let getter = jni_sig!("()Landroid/view/WindowManager$LayoutParams;");
        let attributes = env.call_method(&window, jni_str!("getAttributes"), getter, &[])?.l()?;
        let mode = CUTOUT_MODE_SHORT_EDGES.into();
        env.set_field(&attributes, jni_str!("layoutInDisplayCutoutMode"), jni_sig!("I"), mode)?;
        let setter = jni_sig!("(Landroid/view/WindowManager$LayoutParams;)V");
        env.call_method(window, jni_str!("setAttributes"), setter, &[JValue::Object(&attributes)])?;
    }
    Ok(())
}

/// What the notch and any visible bars cover.
pub(super) fn insets(env: &mut Env, activity: &JObject) -> Result<Insets> {
    let view = decor_view(env, activity)?;
    let getter = jni_sig!("()Landroid/view/WindowInsets;");
    let insets = env.call_method(view, jni_str!("getRootWindowInsets"), getter, &[])?.l()?;
    if insets.is_null() {
        // The view is not attached yet.
        return Ok(Insets::default());
    }
    let mut edges = four(env, &insets, SYSTEM_WINDOW_INSETS)?;
    if AndroidApp::sdk_version() >= 28 {
        let getter = jni_sig!("()Landroid/view/DisplayCutout;");
        let cutout = env.call_method(insets, jni_str!("getDisplayCutout"), getter, &[])?.l()?;
        if !cutout.is_null() {
            edges = edges.max(four(env, &cutout, SAFE_INSETS)?);
        }
    }
    let [top, right, bottom, left] = edges.as_vec4().to_array();
    Ok(Insets { top, right, bottom, left })
}

const SYSTEM_WINDOW_INSETS: [&JNIStr; 4] = [
    jni_str!("getSystemWindowInsetTop"),
    jni_str!("getSystemWindowInsetRight"),
    jni_str!("getSystemWindowInsetBottom"),
    jni_str!("getSystemWindowInsetLeft"),
];
const SAFE_INSETS: [&JNIStr; 4] = [
    jni_str!("getSafeInsetTop"),
    jni_str!("getSafeInsetRight"),
    jni_str!("getSafeInsetBottom"),
    jni_str!("getSafeInsetLeft"),
];

fn four(env: &mut Env, object: &JObject, getters: [&JNIStr; 4]) -> Result<glam::IVec4> {
    let mut values = glam::IVec4::ZERO;
    for (index, getter) in getters.into_iter().enumerate() {
        values[index] = env.call_method(object, getter, jni_sig!("()I"), &[])?.i()?;
    }
    Ok(values)
}

/// It needs no permission, and follows the system's setting for touch feedback.
pub(super) fn haptic(env: &mut Env, activity: &JObject, haptic: Haptic) -> Result<()> {
    // HapticFeedbackConstants: CLOCK_TICK, VIRTUAL_KEY and LONG_PRESS.
    let feedback: i32 = match haptic {
        Haptic::Light => 4,
        Haptic::Medium => 1,
        Haptic::Heavy => 0,
    };
    let view = decor_view(env, activity)?;
    call!(env, view, "performHapticFeedback", "(I)Z", feedback);
    Ok(())
}

pub(super) fn keep_screen_on(env: &mut Env, activity: &JObject, on: bool) -> Result<()> {
    const FLAG_KEEP_SCREEN_ON: i32 = 0x80;
    let window = window(env, activity)?;
    let method = if on { jni_str!("addFlags") } else { jni_str!("clearFlags") };
    env.call_method(window, method, jni_sig!("(I)V"), &[FLAG_KEEP_SCREEN_ON.into()])?;
    Ok(())
}

pub(super) fn move_to_back(env: &mut Env, activity: &JObject) -> Result<()> {
    call!(env, activity, "moveTaskToBack", "(Z)Z", true);
    Ok(())
}

pub(super) fn alert(env: &mut Env, activity: &JObject, message: &str) -> Result<()> {
    const STRING_OK: i32 = 0x0104_000A;
    let (class, signature) =
        (jni_str!("android/app/AlertDialog$Builder"), jni_sig!("(Landroid/content/Context;)V"));
    let (builder, message) =
        (env.new_object(class, signature, &[activity.into()])?, env.new_string(message)?);
    call!(
        env,
        &builder,
        "setMessage",
        "(Ljava/lang/CharSequence;)Landroid/app/AlertDialog$Builder;",
        &message
    );
    call!(
        env,
        &builder,
        "setPositiveButton",
        "(ILandroid/content/DialogInterface$OnClickListener;)Landroid/app/AlertDialog$Builder;",
        STRING_OK,
        &JObject::null()
    );
    call!(env, builder, "show", "()Landroid/app/AlertDialog;");
    Ok(())
}
