//! Other apps: the share sheet, the system's file picker, and links.

use std::fs::{self, File};
use std::io::{self, Write};
use std::os::fd::FromRawFd;
use std::path::PathBuf;
use std::thread;

use engine::ui::{Export, Receipt};
use jni::errors::Result;
use jni::objects::JObject;
use jni::sys::{JNIEnv, jint};
use jni::{Env, NativeMethod, jni_sig, jni_str};

use super::jvm::{call, text_of, with_activity};
use crate::app::Delivery;
use crate::platform::inbox;

// Request codes.
const OPEN: jint = 1;
const CREATE: jint = 2;

/// NativeActivity passes on neither results nor new intents, so our activity declares both native.
pub(super) fn listen(env: &mut Env, activity: &JObject) -> Result<()> {
    const FLAG_LAUNCHED_FROM_HISTORY: i32 = 0x0010_0000;
    let class = env.get_object_class(activity)?;
    // SAFETY: each function takes what its signature says.
    unsafe {
        let methods = [
            (
                jni_str!("onNewIntent"),
                jni_str!("(Landroid/content/Intent;)V"),
                on_new_intent as *mut _,
            ),
            (
                jni_str!("onActivityResult"),
                jni_str!("(IILandroid/content/Intent;)V"),
                on_result as *mut _,
            ),
        ];
        let methods = methods.map(|(name, signature, function)| {
            NativeMethod::from_raw_parts(name, signature, function)
        });
        env.register_native_methods(class, &methods)?;
    }
    let first = call!(env, activity, "getIntent", "()Landroid/content/Intent;").l()?;
    // From the list of recent apps, the link that once started the task comes again.
    match call!(env, &first, "getFlags", "()I").i()? & FLAG_LAUNCHED_FROM_HISTORY {
        0 => follow_link(env, &first),
        _ => Ok(()),
    }
}

extern "system" fn on_new_intent(_: *mut JNIEnv, _: JObject, intent: JObject) {
    with_activity(|env, _| follow_link(env, &intent));
}

fn follow_link(env: &mut Env, intent: &JObject) -> Result<()> {
    let link = call!(env, intent, "getData", "()Landroid/net/Uri;").l()?;
    text_of(env, link)?.into_iter().for_each(|link| inbox::post(Delivery::Link(link)));
    Ok(())
}

pub(super) fn share_text(env: &mut Env, activity: &JObject, text: &str) -> Result<()> {
    let intent = new_intent(env, "android.intent.action.SEND", "text/plain")?;
    put_extra(env, &intent, "android.intent.extra.TEXT", text)?;
    let chooser = env.call_static_method(
        jni_str!("android/content/Intent"),
        jni_str!("createChooser"),
        jni_sig!("(Landroid/content/Intent;Ljava/lang/CharSequence;)Landroid/content/Intent;"),
        &[(&intent).into(), (&JObject::null()).into()],
    )?;
    call!(env, activity, "startActivity", "(Landroid/content/Intent;)V", &chooser.l()?);
    Ok(())
}

pub(super) fn pick_file(env: &mut Env, activity: &JObject) -> Result<()> {
    // A level set or a backup has whatever type the app that brought it has given it.
    let intent = new_intent(env, "android.intent.action.OPEN_DOCUMENT", "*/*")?;
    start_picker(env, activity, &intent, OPEN)
}

/// Asks where it is to go: Downloads, a card, or a cloud drive.
pub(super) fn save_file(env: &mut Env, activity: &JObject, file: &Export) -> Result<Option<()>> {
    if let Err(error) = fs::write(outgoing(env, activity)?, &file.text) {
        tracing::warn!("{} was not saved: {error}", file.name);
        return Ok(None);
    }
    // With any other type, the picker may add that type's ending to the name.
    let intent =
        new_intent(env, "android.intent.action.CREATE_DOCUMENT", "application/octet-stream")?;
    put_extra(env, &intent, "android.intent.extra.TITLE", &file.name)?;
    start_picker(env, activity, &intent, CREATE).map(Some)
}

/// Where an export waits, since the process may be ended while the picker is open.
fn outgoing(env: &mut Env, activity: &JObject) -> Result<PathBuf> {
    let folder = call!(env, activity, "getCacheDir", "()Ljava/io/File;").l()?;
    Ok(PathBuf::from(text_of(env, folder)?.unwrap_or_default()).join("outgoing"))
}

fn new_intent<'a>(env: &mut Env<'a>, action: &str, media_type: &str) -> Result<JObject<'a>> {
    let (action, media_type) = (env.new_string(action)?, env.new_string(media_type)?);
    let (class, signature) =
        (jni_str!("android/content/Intent"), jni_sig!("(Ljava/lang/String;)V"));
    let intent = env.new_object(class, signature, &[(&action).into()])?;
    call!(env, intent, "setType", "(Ljava/lang/String;)Landroid/content/Intent;", &media_type).l()
}

fn put_extra(env: &mut Env, intent: &JObject, name: &str, value: &str) -> Result<()> {
    let (name, value) = (env.new_string(name)?, env.new_string(value)?);
    call!(
        env,
        intent,
        "putExtra",
        "(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;",
        &name,
        &value
    );
    Ok(())
}

fn start_picker(env: &mut Env, activity: &JObject, intent: &JObject, request: jint) -> Result<()> {
    let category = env.new_string("android.intent.category.OPENABLE")?;
    call!(env, intent, "addCategory", "(Ljava/lang/String;)Landroid/content/Intent;", &category);
    call!(env, activity, "startActivityForResult", "(Landroid/content/Intent;I)V", intent, request);
    Ok(())
}

extern "system" fn on_result(
    _: *mut JNIEnv,
    _: JObject,
    request: jint,
    result: jint,
    intent: JObject,
) {
    const RESULT_OK: jint = -1;
    if result != RESULT_OK {
        return inbox::post(Delivery::Shared(Receipt::Cancelled));
    }
    let document = with_activity(|env, _| {
        let uri = call!(env, intent, "getData", "()Landroid/net/Uri;").l()?;
        env.new_global_ref(uri)
    });
    // A cloud drive may take long to answer.
    thread::spawn(move || {
        let name = with_activity(|env, activity| match &document {
            Some(uri) => display_name(env, activity, uri),
            None => Ok(None),
        });
        let name = name.flatten().unwrap_or_else(|| "Reprieve".into());
        let open = |mode| {
            let file = document
                .as_ref()
                .and_then(|uri| with_activity(|env, activity| open(env, activity, uri, mode)));
            file.ok_or_else(|| io::Error::other("Android would not open it"))
        };
        inbox::post(match request {
            OPEN => Delivery::of_stream(&name, open("r")),
            _ => Delivery::Shared(send(open("w"), name)),
        });
    });
}

fn send(document: io::Result<File>, name: String) -> Receipt {
    let waiting = with_activity(outgoing).unwrap_or_default();
    let sent = document.and_then(|mut document| document.write_all(&fs::read(&waiting)?));
    _ = fs::remove_file(waiting);
    let sent = sent.inspect_err(|error| tracing::warn!("{name} was not saved: {error}"));
    sent.map_or(Receipt::Failed, |()| Receipt::Saved(name))
}

fn resolver<'a>(env: &mut Env<'a>, activity: &JObject) -> Result<JObject<'a>> {
    call!(env, activity, "getContentResolver", "()Landroid/content/ContentResolver;").l()
}

fn open(env: &mut Env, activity: &JObject, uri: &JObject, mode: &str) -> Result<File> {
    let (resolver, mode) = (resolver(env, activity)?, env.new_string(mode)?);
    let descriptor = call!(
        env,
        resolver,
        "openFileDescriptor",
        "(Landroid/net/Uri;Ljava/lang/String;)Landroid/os/ParcelFileDescriptor;",
        uri,
        &mode
    )
    .l()?;
    let descriptor = call!(env, descriptor, "detachFd", "()I").i()?;
    // SAFETY: a detached descriptor is the caller's to close.
    Ok(unsafe { File::from_raw_fd(descriptor) })
}

fn display_name(env: &mut Env, activity: &JObject, uri: &JObject) -> Result<Option<String>> {
    let (resolver, none, column) =
        (resolver(env, activity)?, JObject::null(), env.new_string("_display_name")?);
    let rows = call!(
        env,
        resolver,
        "query",
        "(Landroid/net/Uri;[Ljava/lang/String;Landroid/os/Bundle;Landroid/os/CancellationSignal;)Landroid/database/Cursor;",
        uri,
        &none,
        &none,
        &none
    )
    .l()?;
    let column = call!(env, &rows, "getColumnIndex", "(Ljava/lang/String;)I", &column).i()?;
    let name = match call!(env, &rows, "moveToFirst", "()Z").z()? && column >= 0 {
        true => call!(env, &rows, "getString", "(I)Ljava/lang/String;", column).l()?,
        false => none,
    };
    call!(env, rows, "close", "()V");
    text_of(env, name)
}
