//! What the game asks of Android's system services. A call that needs more than API 26 says so.

use jni::errors::Result;
use jni::objects::{JObject, JObjectArray};
use jni::{Env, jni_sig, jni_str};
use winit::platform::android::activity::AndroidApp;

use super::jvm::{call, system_service, text_of};

pub(super) fn font_scale(env: &mut Env, activity: &JObject) -> Result<f32> {
    let resources =
        call!(env, activity, "getResources", "()Landroid/content/res/Resources;").l()?;
    let configuration =
        call!(env, resources, "getConfiguration", "()Landroid/content/res/Configuration;").l()?;
    env.get_field(configuration, jni_str!("fontScale"), jni_sig!("F"))?.f()
}

pub(super) fn clipboard_text(env: &mut Env, activity: &JObject) -> Result<Option<String>> {
    let clipboard = system_service(env, activity, "clipboard")?;
    let clip = call!(env, clipboard, "getPrimaryClip", "()Landroid/content/ClipData;").l()?;
    if clip.is_null() {
        return Ok(None);
    }
    let item = call!(env, clip, "getItemAt", "(I)Landroid/content/ClipData$Item;", 0).l()?;
    let text = call!(env, item, "getText", "()Ljava/lang/CharSequence;").l()?;
    text_of(env, text)
}

/// On a Wi-Fi network with no internet, Android sends everything over mobile data, even what is for
/// a neighbour. In that case this ties the sockets that are opened from now on to the Wi-Fi.
pub(super) fn prefer_wi_fi(env: &mut Env, activity: &JObject) -> Result<()> {
    let manager = system_service(env, activity, "connectivity")?;
    let usual = call!(env, &manager, "getActiveNetwork", "()Landroid/net/Network;").l()?;
    let mut chosen = JObject::null();
    if !is_wi_fi(env, &manager, &usual)? {
        let networks = call!(env, &manager, "getAllNetworks", "()[Landroid/net/Network;").l()?;
        let networks = env.cast_local::<JObjectArray>(networks)?;
        for index in 0..networks.len(env)? {
            let network = networks.get_element(env, index)?;
            if is_wi_fi(env, &manager, &network)? {
                chosen = network;
            }
        }
    }
    call!(env, manager, "bindProcessToNetwork", "(Landroid/net/Network;)Z", &chosen);
    Ok(())
}

pub(super) fn use_any_network(env: &mut Env, activity: &JObject) -> Result<()> {
    let manager = system_service(env, activity, "connectivity")?;
    call!(env, manager, "bindProcessToNetwork", "(Landroid/net/Network;)Z", &JObject::null());
    Ok(())
}

fn is_wi_fi(env: &mut Env, manager: &JObject, network: &JObject) -> Result<bool> {
    const TRANSPORT_WIFI: i32 = 1;
    let abilities = call!(
        env,
        manager,
        "getNetworkCapabilities",
        "(Landroid/net/Network;)Landroid/net/NetworkCapabilities;",
        network
    )
    .l()?;
    Ok(!abilities.is_null() && call!(env, abilities, "hasTransport", "(I)Z", TRANSPORT_WIFI).z()?)
}

/// From API 30: Android's account of the last process, if that crashed or hung. It covers what no
/// panic tells of, such as a fault in a driver.
pub(super) fn last_crash(env: &mut Env, activity: &JObject) -> Result<Option<String>> {
    // ApplicationExitInfo.REASON_: CRASH, CRASH_NATIVE and ANR.
    const CRASHES: [i32; 3] = [4, 5, 6];
    if AndroidApp::sdk_version() < 30 {
        return Ok(None);
    }
    let manager = system_service(env, activity, "activity")?;
    let exits = call!(
        env,
        manager,
        "getHistoricalProcessExitReasons",
        "(Ljava/lang/String;II)Ljava/util/List;",
        &JObject::null(),
        0,
        1
    )
    .l()?;
    if call!(env, &exits, "isEmpty", "()Z").z()? {
        return Ok(None);
    }
    let exit = call!(env, exits, "get", "(I)Ljava/lang/Object;", 0).l()?;
    let is_crash = CRASHES.contains(&call!(env, &exit, "getReason", "()I").i()?);
    Ok(text_of(env, exit)?.filter(|_| is_crash))
}
